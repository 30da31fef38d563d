//! Sliding blocks of any shape.
//!
//! ```
//! use puzzle_toolkit::{Blocks, Budget, Family};
//!
//! let solution = Blocks::preset("ane-rouge")?.start()?.solve(&Budget::unlimited())?;
//! assert_eq!(solution.length, Some(81));
//! # Ok::<(), puzzle_toolkit::Error>(())
//! ```

mod controls;
mod family;
mod jobs;
mod options;
mod space;

pub use puzzle_toolkit_blocks::{Method, Metric, Puzzle as Layout};

pub use self::family::Blocks;
pub use self::options::{MethodOptions, RuleOptions};
pub use self::space::{BlockSpace, Step};
