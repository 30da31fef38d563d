#![doc = include_str!("../README.md")]

mod config;
mod folded;
mod generate;
mod geometry;
mod grid;
mod notation;
mod puzzle;
mod search;
mod space;
#[cfg(test)]
mod tests;

pub use geometry::Direction;
pub use notation::{Metric, Move, read_moves};
pub use puzzle::{Cell, IllegalMove, Puzzle};
