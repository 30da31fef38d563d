//! `play`: a session of the engine, on a screen or in plain lines.

mod allowance;
mod canvas;
mod grid;
mod help;
mod lines;
mod pegs;
mod screen;
mod terminal;
#[cfg(test)]
mod tests;

use std::io::{self, IsTerminal};

use self::allowance::Allowance;
use super::failure::Failure;
use super::files::{claim_standard_input, claim_standard_output};
use super::limits::LimitArgs;
use super::seed::SeedArgs;
use crate::play::Session;
use crate::{Budget, Error};

#[derive(clap::Args)]
#[command(next_help_heading = None)]
pub(super) struct PlayArgs {
    /// Use plain lines of text instead of the full-screen display, for example with a screen reader
    #[arg(long)]
    plain: bool,
    #[command(flatten)]
    seed: SeedArgs,
    #[command(flatten)]
    limits: LimitArgs,
}

impl PlayArgs {
    /// Plays the game that `begin` makes of a seed until the player leaves, and returns it.
    pub(super) fn play(
        &self,
        begin: impl FnOnce(u64, &Budget) -> Result<Session, Error>,
    ) -> Result<Session, Failure> {
        claim_standard_input()?;
        claim_standard_output()?;
        let allowance = Allowance::new(&self.limits)?;
        let mut session = begin(self.seed.reported(), &allowance.start())?;
        let is_dumb = std::env::var_os("TERM").is_some_and(|name| name == "dumb");
        let has_screen = io::stdin().is_terminal() && io::stdout().is_terminal() && !is_dumb;
        match has_screen && !self.plain {
            true => terminal::play(&mut session, &allowance)?,
            false => lines::play(&mut session, &allowance)?,
        }
        Ok(session)
    }
}
