//! `toolkit mastermind`.

pub(crate) mod count;
mod evaluate;
mod explain;
mod generate;
mod hint;
pub(crate) mod player;
pub(crate) mod rules;
mod score;

use puzzle_toolkit_core::InputError;
use puzzle_toolkit_mastermind::{Config, Error};

use crate::contest::validate;
use crate::failure::{Failure, Outcome};
use crate::{draw, play};

#[derive(clap::Subcommand)]
#[command(after_help = "Example:\n  toolkit mastermind count krlogika.dat")]
pub(crate) enum Command {
    Count(count::Count),
    Score(score::Score),
    Generate(generate::Generate),
    Hint(hint::Hint),
    Break(hint::Break),
    Evaluate(evaluate::Evaluate),
    Validate(validate::Clues),
    Play(play::Mastermind),
    Draw(draw::Mastermind),
}

impl Command {
    pub(crate) fn run(self) -> Outcome {
        match self {
            Self::Count(command) => command.run(),
            Self::Score(command) => command.run(),
            Self::Generate(command) => command.run(),
            Self::Hint(command) => command.run(),
            Self::Break(command) => command.run(),
            Self::Evaluate(command) => command.run(),
            Self::Validate(command) => command.run(),
            Self::Play(command) => command.run(),
            Self::Draw(command) => command.run(),
        }
    }
}

/// Checks a config, and sums up its rules in a few words.
pub(crate) fn describe_config(text: &str) -> Result<String, InputError> {
    Ok(Config::from_toml(text)?.rules.summary())
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match error {
            Error::Stopped(stop) => stop.into(),
            Error::Input(error) => error.into(),
            other => Self::usage(other.to_string()),
        }
    }
}
