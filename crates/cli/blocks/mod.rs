//! `toolkit blocks`.

use puzzle_toolkit_core::InputError;

use crate::failure::Outcome;

#[derive(clap::Subcommand)]
pub(crate) enum Command {}

impl Command {
    pub(crate) fn run(self) -> Outcome {
        match self {}
    }
}

/// Checks a config, and sums up its rules in a few words.
pub(crate) fn describe_config(_text: &str) -> Result<String, InputError> {
    Err(InputError::new("this build cannot read blocks configs"))
}
