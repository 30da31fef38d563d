//! `play`, for each puzzle.
