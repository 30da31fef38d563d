//! Each puzzle's own verbs, joined with those that the puzzles share.

use crate::contest::validate;
use crate::failure::Outcome;
use crate::{draw, fifteen, mastermind, play};

#[derive(clap::Subcommand)]
pub(crate) enum Mastermind {
    #[command(flatten)]
    Own(mastermind::Command),
    Validate(validate::Clues),
    Play(play::Mastermind),
    Draw(draw::Mastermind),
}

impl Mastermind {
    pub(crate) fn run(self) -> Outcome {
        match self {
            Self::Own(command) => command.run(),
            Self::Validate(command) => command.run(),
            Self::Play(command) => command.run(),
            Self::Draw(command) => command.run(),
        }
    }
}

#[derive(clap::Subcommand)]
pub(crate) enum Fifteen {
    #[command(flatten)]
    Own(fifteen::Command),
    Validate(validate::Boards),
    Play(play::Fifteen),
    Draw(draw::Fifteen),
}

impl Fifteen {
    pub(crate) fn run(self) -> Outcome {
        match self {
            Self::Own(command) => command.run(),
            Self::Validate(command) => command.run(),
            Self::Play(command) => command.run(),
            Self::Draw(command) => command.run(),
        }
    }
}
