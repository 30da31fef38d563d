//! Shortest solutions: IDA*, with ever stronger admissible heuristics as the work grows.
//!
//! Every search here returns the same solution: the first shortest one when moves are ordered as in
//! `Direction::ALL`. An admissible heuristic cuts off no shortest solution, and the duplicate
//! pruner never removes the first. What is left of it after some moves is the first shortest
//! solution of the board then reached, since an earlier one would make the whole earlier too.

mod batch_of_boards;
mod catalogue;
mod distances;
mod duplicates;
mod heuristics;
mod kernel;
mod manhattan;
mod patterns;
mod search;
#[cfg(test)]
mod tests;
mod upgrades;

pub(crate) use self::batch_of_boards::SolvedAhead;
pub(crate) use self::distances::Distances;
pub(crate) use self::heuristics::SharedState;
pub(crate) use self::patterns::{PatternSpace, Position as PatternPosition};
pub(crate) use self::search::{CachedHeuristics, Search};
pub(crate) use self::upgrades::Upgrades;
