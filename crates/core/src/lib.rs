//! The [`PuzzleSpace`] trait, and search, counting and parity written once against it.
//!
//! ```
//! use puzzle_toolkit_core::{Budget, PuzzleSpace, count_shortest};
//!
//! /// Climb ten stairs, one or two at a time.
//! struct Stairs;
//!
//! impl PuzzleSpace for Stairs {
//!     type State = u8;
//!     type Move = u8;
//!
//!     fn moves<'a>(&'a self, &left: &u8) -> impl Iterator<Item = u8> + use<'a> {
//!         1..=left.min(2)
//!     }
//!     fn apply(&self, left: &u8, step: u8) -> u8 {
//!         left - step
//!     }
//!     fn is_goal(&self, &left: &u8) -> bool {
//!         left == 0
//!     }
//! }
//!
//! let shortest = count_shortest(&Stairs, 9, &Budget::unlimited())?.unwrap();
//! assert_eq!((shortest.length, shortest.count), (5, 5u8.into()));
//! # Ok::<(), puzzle_toolkit_core::Stop>(())
//! ```

mod budget;
pub mod config;
mod error;
mod informed;
pub mod limits;
pub mod permutation;
mod random;
mod search;
mod space;
pub mod text;

pub use budget::{Budget, Progress, Reservation, Stop};
pub use error::InputError;
pub use informed::{
    Beam, Deepened, IdaStar, LowerBound, PerfectIndex, Undo, compact_census, compact_layer,
};
pub use random::Random;
pub use search::*;
pub use space::{Graph, PuzzleSpace, Solvability};

/// An exact count of codes, positions or solutions. It never overflows.
pub type Count = num_bigint::BigUint;
