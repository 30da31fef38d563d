//! Searches that need nothing but [`PuzzleSpace`](crate::PuzzleSpace).

mod sweep;
mod walk;

pub use sweep::{Census, Shortest, census, count_shortest, is_solvable};
pub use walk::walk;
