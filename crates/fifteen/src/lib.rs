//! Sliding tiles of any size: solvability, random boards and solvers.
//!
//! ```
//! use puzzle_toolkit_fifteen::{Board, Puzzle};
//!
//! let board: Board = "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 *".parse()?;
//! assert!(!Puzzle::standard(board.size()).is_solvable(&board));
//! # Ok::<(), puzzle_toolkit_core::InputError>(())
//! ```

mod board;
mod census;
mod distance;
mod explain;
mod generate;
mod grid;
mod lines;
mod notation;
mod optimal;
mod puzzle;
mod read;
mod rules;
mod size;
mod solution;
mod solver;
mod tables;

pub use board::Board;
pub use distance::{AtDistance, NoBoard};
pub use explain::Explanation;
pub use generate::Class;
pub use notation::{IllegalMove, MoveWriter, Notation, Replay};
pub use puzzle::Puzzle;
pub use read::Boards;
pub use rules::{Goal, Rules};
pub use size::{Direction, Size};
pub use solution::{Solution, Stage, StageKind};
pub use solver::{Method, Solver};
pub use tables::{CachedTables, TableCache};
