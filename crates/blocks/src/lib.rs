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

pub use notation::{Metric, Move, read_moves};
/// The name that programs know [`Obstacle`] by.
pub use puzzle::Obstacle as IllegalMove;
pub use puzzle::{Cell, Obstacle, Puzzle};
pub use puzzle_toolkit_core::Direction;
