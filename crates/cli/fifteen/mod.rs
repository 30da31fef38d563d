//! `toolkit fifteen`.

mod args;
mod census;
mod generate;
mod one_board;
mod solvable;
mod solve;
mod tables;
mod verify;

use puzzle_toolkit_core::InputError;
use puzzle_toolkit_fifteen::Rules;

pub(crate) use self::args::{BoardArgs, RuleArgs};
pub(crate) use self::one_board::OneBoard;
pub(crate) use self::tables::solver;
use crate::contest::validate;
use crate::failure::Outcome;
use crate::{draw, play};

#[derive(clap::Subcommand)]
#[command(after_help = "Example:\n  toolkit fifteen solvable --board '1 2 3/4 5 6/8 7 0'")]
pub(crate) enum Command {
    Solvable(solvable::Solvable),
    Solve(solve::Solve),
    Verify(verify::Verify),
    Census(census::Census),
    Generate(generate::Generate),
    #[command(subcommand)]
    Tables(tables::Command),
    Validate(validate::Boards),
    Play(play::Fifteen),
    Draw(draw::Fifteen),
}

impl Command {
    pub(crate) fn run(self) -> Outcome {
        match self {
            Self::Solvable(command) => command.run(),
            Self::Solve(command) => command.run(),
            Self::Verify(command) => command.run(),
            Self::Census(command) => command.run(),
            Self::Generate(command) => command.run(),
            Self::Tables(command) => command.run(),
            Self::Validate(command) => command.run(),
            Self::Play(command) => command.run(),
            Self::Draw(command) => command.run(),
        }
    }
}

/// Checks a config, and sums up its rules in a few words.
pub(crate) fn describe_config(text: &str) -> Result<String, InputError> {
    let rules = Rules::from_toml(text)?;
    let size = rules.size().map_or("any size".to_owned(), |size| size.to_string());
    Ok(format!("{size}, {} goal", rules.goal().name().unwrap_or("its own")))
}
