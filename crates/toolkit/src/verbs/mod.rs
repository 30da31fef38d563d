//! The verbs that every [`Puzzle`](crate::Puzzle) has, and their results.
//!
//! Each is a method of [`Instance`](crate::Instance).

mod census;
mod distinct;
mod draw;
mod generate;
mod heuristic;
mod solution;
mod solvable;
mod solve;
mod stream;
mod verify;

pub use self::census::Census;
pub use self::generate::Generated;
pub use self::heuristic::Found;
pub(crate) use self::solution::caption;
pub use self::solution::{Moves, Solution, StageReached, Stats};
pub use self::solvable::Verdict;
pub use self::solve::{Details, ShortestCount, Solved, in_turn};
pub use self::stream::LongSolution;
pub use self::verify::Verified;
