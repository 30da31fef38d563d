//! Puzzles that permute their pieces: any moves, or a blank on any graph.
//!
//! ```
//! use puzzle_toolkit::{Budget, Family, Permutations};
//!
//! let board = Permutations::preset("magic-squares")?.board("2 6 8 4/1 3 7 5")?;
//! assert_eq!(board.solve(&Budget::unlimited())?.to_string(), "C C B C B B B");
//! # Ok::<(), puzzle_toolkit::Error>(())
//! ```

mod controls;
mod count;
mod family;
mod jobs;
mod options;
mod space;

pub use puzzle_toolkit_permutation::{Board, Method, Step};

pub use self::count::Counted;
pub use self::family::Permutations;
pub use self::options::{MethodOptions, RuleOptions};
pub use self::space::PermutationSpace;
