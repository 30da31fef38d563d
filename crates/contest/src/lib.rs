#![doc = include_str!("../README.md")]

mod codes;
mod contest;
mod error;
mod escape;
mod groups;
mod metadata;
mod package;
mod plan;
mod programs;
mod settings;
mod setup;
mod shrink;
mod sizes;
mod statement;
mod strict;
mod task;
#[cfg(test)]
mod tests;
mod tiles;

pub use codes::{Dialogue, validate_clues};
pub use contest::Contest;
pub use error::Error;
pub use metadata::{DEFAULT_MEBIBYTES, DEFAULT_SECONDS};
pub use package::{Build, Format, Package, STATEMENT_FILES};
pub use plan::{Mistake, Plan, Test};
pub use settings::Subtask;
pub use tiles::BoardFormat;
