//! SVG pictures of puzzles.
