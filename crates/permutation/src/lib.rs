#![doc = include_str!("../README.md")]

mod board;
mod bounds;
mod census;
mod explain;
mod generate;
mod notation;
mod optimal;
mod pruner;
mod puzzle;
mod read;
mod rules;
mod solve;
#[cfg(test)]
mod tests;
mod textbook;
mod walks;

pub use self::board::{Board, Shape};
pub use self::generate::NoBoard;
pub use self::puzzle::Puzzle;
pub use self::read::{Boards, Config};
pub use self::rules::{Rules, Step};
pub use self::solve::Method;
