//! Test plans, judge packages and stress tests for puzzle tasks.
