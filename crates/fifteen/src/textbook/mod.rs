//! Sliding tiles for the textbook searches of core, with the classic heuristics or your own.
//!
//! A [`Space`] is a puzzle with a [`Heuristic`], and any function of the cells is one. This is
//! Gaschnig's: the swaps that would solve the board if any tile could jump into the blank.
//!
//! ```
//! use puzzle_toolkit_core::{Algorithm, Budget, Effort};
//! use puzzle_toolkit_fifteen::Board;
//! use puzzle_toolkit_fifteen::textbook::{Distance, Heuristic, Space};
//!
//! fn gaschnig(cells: &[u8]) -> usize {
//!     let (mut cells, mut swaps) = (cells.to_vec(), 0);
//!     while let Some(misplaced) = (0..cells.len()).find(|&cell| cells[cell] != cell as u8) {
//!         let place = |tile| cells.iter().position(|&it| usize::from(it) == tile).unwrap();
//!         let blank = place(0);
//!         let from = if blank == 0 { misplaced } else { place(blank) };
//!         cells.swap(blank, from);
//!         swaps += 1;
//!     }
//!     swaps
//! }
//!
//! fn expanded(goal: &Board, board: &Board, heuristic: impl Heuristic) -> u64 {
//!     let (space, mut effort) = (Space::<_, 9>::new(goal, heuristic).unwrap(), Effort::default());
//!     let path = space.search(Algorithm::AStar, board, &mut effort, &Budget::unlimited());
//!     assert_eq!(path.unwrap().unwrap().len(), 26);
//!     effort.expanded
//! }
//!
//! let (goal, board) = ("0 1 2/3 4 5/6 7 8".parse()?, "7 2 4/5 0 6/8 3 1".parse()?);
//! assert!(expanded(&goal, &board, gaschnig) < expanded(&goal, &board, Distance::misplaced(&goal)?));
//! assert!(expanded(&goal, &board, gaschnig) > expanded(&goal, &board, Distance::manhattan(&goal)?));
//! # Ok::<(), puzzle_toolkit_core::InputError>(())
//! ```

mod distance;
mod heuristic;
mod named;
mod space;

pub use self::distance::Distance;
pub(crate) use self::distance::manhattan;
pub use self::heuristic::Heuristic;
pub use self::named::{NamedHeuristic, SearchError};
pub use self::space::{Position, Space};
