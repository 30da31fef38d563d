#![doc = include_str!("../README.md")]

mod advice;
pub mod bits;
mod budget;
pub mod config;
mod effort;
mod error;
mod excerpt;
pub mod group;
mod label;
pub mod limits;
mod moves;
pub mod pages;
pub mod parallel;
pub mod permutation;
mod random;
mod route;
mod search;
mod space;
pub mod text;

pub use advice::{Advice, Setting};
pub use budget::{Budget, Progress, Reservation, Stop};
pub use effort::{Effort, SearchResult};
pub use error::InputError;
pub use label::Label;
pub use moves::{Direction, IllegalMove, Replay};
pub use random::Random;
pub use route::{Route, Stage};
pub use search::*;
pub use space::{Graph, LowerBound, PerfectIndex, PuzzleSpace, Solvability, Undo};

/// An exact count of codes, positions or solutions. It never overflows.
pub type Count = num_bigint::BigUint;
