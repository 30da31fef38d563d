#![doc = include_str!("../README.md")]

mod annealing;
mod characters;
mod code;
mod colour;
mod config;
mod count;
mod deduction;
mod error;
mod game;
mod generate;
mod palette;
mod parse;
mod read;
mod rules;
mod space;
mod strategy;
#[cfg(test)]
mod testing;

pub use annealing::Estimate;
pub use code::{Answer, Clue, Code};
pub use colour::Colour;
pub use config::Config;
pub use count::{Clash, Repair, Repairs, Sample};
pub use deduction::{Deduction, Facts, Level, RiddleMaker, Step, StepKind, Words};
pub use error::Error;
pub use game::Game;
pub use generate::Generated;
pub use palette::Palette;
pub use read::Reading;
pub use rules::Rules;
pub use space::{CodeSpace, Demands};
pub use strategy::{Evaluation, Hint, Player, Strategy, Suggestion, Tree};
