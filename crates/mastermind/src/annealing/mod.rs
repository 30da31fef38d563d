//! Monte Carlo methods for games that are too big to count: an estimate of the count, and a search
//! for codes that fit. Their effort is a number of steps, so a seed gives one result.

mod estimate;
mod metropolis;
mod search;
#[cfg(test)]
mod tests;

pub use self::estimate::Estimate;
pub(crate) use self::search::{Found, search};
