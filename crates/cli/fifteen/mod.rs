//! `toolkit fifteen`.

mod args;
mod census;
mod generate;
mod solvable;
mod solve;
mod tables;
mod verify;

use puzzle_toolkit_core::InputError;
use puzzle_toolkit_fifteen::Rules;

pub(crate) use self::args::{BoardArgs, RuleArgs};
pub(crate) use self::tables::solver;
use crate::failure::Outcome;

/// Sliding tiles of any size: solvability, solutions and random boards
#[derive(clap::Subcommand)]
#[command(after_help = "Example:\n  toolkit fifteen solvable --board '1 2 3/4 5 6/8 7 0'")]
pub(crate) enum Command {
    Solvable(solvable::Args),
    Solve(solve::Args),
    Verify(verify::Args),
    Census(census::Args),
    Generate(generate::Args),
    #[command(subcommand)]
    Tables(tables::Command),
}

impl Command {
    pub(crate) fn run(self) -> Outcome {
        match self {
            Self::Solvable(args) => args.run(),
            Self::Solve(args) => args.run(),
            Self::Verify(args) => args.run(),
            Self::Census(args) => args.run(),
            Self::Generate(args) => args.run(),
            Self::Tables(command) => command.run(),
        }
    }
}

/// Checks a config, and sums up its rules in a few words.
pub(crate) fn describe_config(text: &str) -> Result<String, InputError> {
    let rules = Rules::from_toml(text)?;
    let size = rules.size().map_or("any size".to_owned(), |size| size.to_string());
    Ok(format!("{size}, {} goal", rules.goal().name().unwrap_or("its own")))
}

fn verdict(solvable: bool) -> &'static str {
    if solvable { "solvable" } else { "unsolvable" }
}
