//! The verbs that every puzzle but Mastermind has.

pub(super) mod boards;
mod each_board;
pub(super) mod examples;
mod one_board;

use self::each_board::{Solvable, Solve, Verify};
use self::examples::examples;
use self::one_board::{Census, Draw, Generate, Play};
use super::failure::Exit;
use crate::options::Configurable;

#[derive(clap::Subcommand)]
#[command(after_help = examples::<F>(""))]
pub(in crate::cli) enum Verb<F: Configurable> {
    Solvable(Solvable<F>),
    Solve(Solve<F>),
    Verify(Verify<F>),
    Census(Census<F>),
    Generate(Generate<F>),
    Play(Play<F>),
    Draw(Draw<F>),
}

impl<F: Configurable> Verb<F> {
    pub(in crate::cli) fn run(self) -> Exit {
        match self {
            Self::Solvable(verb) => verb.run(),
            Self::Solve(verb) => verb.run(),
            Self::Verify(verb) => verb.run(),
            Self::Census(verb) => verb.run(),
            Self::Generate(verb) => verb.run(),
            Self::Play(verb) => verb.run(),
            Self::Draw(verb) => verb.run(),
        }
    }
}
