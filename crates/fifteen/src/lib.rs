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
mod explain;
mod generate;
mod notation;
mod puzzle;
mod read;
mod rules;
mod size;

pub use board::Board;
pub use explain::Explanation;
pub use generate::Class;
pub use notation::{IllegalMove, MoveWriter, Notation, Replay};
pub use puzzle::Puzzle;
pub use read::Boards;
pub use rules::{Goal, Rules};
pub use size::{Direction, Size};
