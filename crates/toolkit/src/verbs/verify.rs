//! `verify`.

use std::fmt;

use puzzle_toolkit_core::IllegalMove;
use serde::Serialize;

use super::solvable::solvability;
use crate::error::Error;
use crate::input::Input;
use crate::outcome::Outcome;
use crate::puzzle::{Instance, Presentation, Replay};

/// The result of `verify`.
#[derive(Clone, Debug, Serialize)]
#[serde(bound = "")]
pub struct Verified<P: Presentation> {
    /// Whether the moves solve the puzzle.
    pub solved: bool,
    /// How many of them were made.
    pub length: u64,
    /// The board after those.
    pub board: Instance<P>,
    /// The first that cannot be made.
    pub illegal: Option<IllegalMove>,
}

impl<P: Presentation> Instance<P> {
    /// Plays `moves`, written as [`solve`](Self::solve) displays them.
    pub fn verify(&self, moves: impl Into<Input>) -> Result<Verified<P>, Error> {
        let puzzle = self.with_goal()?;
        let Replay { position, length, has_arrived, illegal, .. } = moves.into().parse(|text| {
            // `solve` prints this for an unsolvable board, and its output must read back.
            let text = if text.trim() == solvability(false) { "" } else { text };
            puzzle.replay(self.position(), text)
        })?;
        Ok(Verified {
            solved: has_arrived && illegal.is_none(),
            length,
            board: self.at(position),
            illegal,
        })
    }
}

impl<P: Presentation> fmt::Display for Verified<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (board, length) = (&self.board, self.board.puzzle().count(self.length));
        match &self.illegal {
            Some(IllegalMove { number, reason, .. }) => {
                write!(
                    f,
                    "not solved: move {number} is illegal, as {reason} on this board\n{board:#}"
                )
            }
            None if self.solved => write!(f, "solved in {length}"),
            None => write!(f, "not solved: after {length} the board is\n{board:#}"),
        }
    }
}

impl<P: Presentation> Outcome for Verified<P> {
    fn is_yes(&self) -> bool {
        self.solved
    }
}
