//! `toolkit contest`.

use puzzle_toolkit_core::InputError;

use crate::failure::Outcome;

#[derive(clap::Subcommand)]
pub(crate) enum Command {}

impl Command {
    pub(crate) fn run(self) -> Outcome {
        match self {}
    }
}

/// Checks the `[contest]` table of a config, if it has one.
pub(crate) fn check_config(_text: &str) -> Result<(), InputError> {
    Ok(())
}
