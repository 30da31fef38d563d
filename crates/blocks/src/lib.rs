#![doc = include_str!("../README.md")]

mod bits;
mod generate;
mod geometry;
mod legal;
mod moves;
mod notation;
mod packed;
mod puzzle;
mod read;
mod rules;
mod search;
#[cfg(test)]
mod tests;
mod write;

pub use moves::{Metric, Move};
pub use notation::read_moves;
pub use puzzle::{Cell, Obstacle, Puzzle};
pub use puzzle_toolkit_core::Direction;
pub use read::{Config, Layouts};
pub use search::{Method, SolutionPath};
