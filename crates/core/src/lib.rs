#![doc = include_str!("../README.md")]

mod advice;
pub mod bits;
mod budget;
pub mod config;
mod effort;
mod error;
mod graph;
mod informed;
pub mod limits;
mod moves;
pub mod permutation;
mod random;
mod search;
mod space;
pub mod text;

pub use advice::{Advice, Setting};
pub use budget::{Budget, Progress, Reservation, Stop};
pub use effort::{Deepened, Effort};
pub use error::InputError;
pub use graph::{
    Algorithm, Estimate, Features, a_star, a_star_within, bidirectional, greedy, moves_along,
    novelty_search, shorten,
};
pub use informed::{
    Beam, IdaStar, Iteration, LowerBound, PerfectIndex, Subtree, Undo, compact_census,
    compact_layer,
};
pub use moves::{Direction, IllegalMove};
pub use random::Random;
pub use search::{
    Census, LawError, PatternDatabase, Shortest, Unfinished, census, check_laws, check_lower_bound,
    check_undo, count_shortest, is_solvable, random_farthest, random_instance, shortest_path,
    shortest_path_within, walk,
};
pub use space::{Graph, PuzzleSpace, Solvability};

/// An exact count of codes, positions or solutions. It never overflows.
pub type Count = num_bigint::BigUint;
