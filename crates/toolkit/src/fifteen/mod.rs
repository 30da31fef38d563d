//! Sliding tiles of any size.
//!
//! ```
//! use puzzle_toolkit::{Budget, Family, Tiles};
//!
//! let solution = Tiles::default().board("4 1 3/7 0 5/8 2 6")?.solve(&Budget::unlimited())?;
//! assert_eq!((solution.to_string().as_str(), solution.optimal), ("2 8 7 4 1 2 5 6", true));
//! # Ok::<(), puzzle_toolkit::Error>(())
//! ```

mod compare;
mod controls;
mod family;
mod jobs;
mod options;
mod solvers;
mod space;
mod tables;

pub use puzzle_toolkit_fifteen::textbook::{self, NamedHeuristic};
pub use puzzle_toolkit_fifteen::{Board, Method, Notation, Size, Slide, TableCache};

pub use self::compare::{Compared, Comparison, Heuristic, OwnSearch};
pub use self::family::Tiles;
pub use self::options::{
    CompareOptions, MethodOptions, NotationOptions, ReplayOptions, RuleOptions,
};
pub use self::space::TileSpace;
pub use self::tables::{StoredTables, clear_tables, list_tables};
