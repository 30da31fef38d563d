//! The verbs that every puzzle but Mastermind has.

pub(super) mod boards;
mod each_board;
mod one_board;

use self::each_board::{Solvable, Solve, Verify};
use self::one_board::{Census, Draw, Generate, Play};
use super::dialect::Dialect;
use super::failure::Exit;

#[derive(clap::Subcommand)]
#[command(after_help = D::examples(""))]
pub(super) enum Verb<D: Dialect> {
    Solvable(Solvable<D>),
    Solve(Solve<D>),
    Verify(Verify<D>),
    Census(Census<D>),
    Generate(Generate<D>),
    Play(Play<D>),
    Draw(Draw<D>),
}

impl<D: Dialect> Verb<D> {
    pub(super) fn run(self) -> Exit {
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
