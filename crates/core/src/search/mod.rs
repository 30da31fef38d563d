//! Searches that need nothing but [`PuzzleSpace`](crate::PuzzleSpace).

mod count;
mod frontier;
mod instance;
mod laws;
mod path;
mod path_counts;
mod pattern_database;
mod shard;
#[cfg(test)]
mod tests;
mod walk;

pub use count::{Census, Shortest, census, count_shortest};
pub use instance::{random_farthest, random_instance};
pub use laws::{LawError, check_laws, check_lower_bound, check_undo};
pub use path::{Unfinished, is_solvable, shortest_path, shortest_path_within};
pub use pattern_database::PatternDatabase;
pub(crate) use shard::hash;
pub use walk::walk;
