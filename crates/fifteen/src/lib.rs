//! Sliding tiles of any size: solvability, random boards and solvers.
