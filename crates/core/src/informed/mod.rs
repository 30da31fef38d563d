//! Searches that need more than `PuzzleSpace`: a lower bound, moves in place or a perfect index.
