//! `draw`, for each puzzle.
