#![doc = include_str!("../README.md")]

mod codes;
mod contest;
mod escape;
mod package;
mod plan;
mod python;
mod settings;
mod shrink;
mod strict;
mod task;
#[cfg(test)]
mod tests;
mod tiles;

pub use codes::validate_clues;
pub use contest::{Contest, Error};
pub use plan::{Mistake, Plan, Test};
pub use tiles::BoardFormat;
