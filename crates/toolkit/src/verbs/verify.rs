//! `verify`.

use std::fmt;

use puzzle_toolkit_core::{IllegalMove, InputError};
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
        self.with_goal()?;
        Ok(self.verified(moves.into().parse(|text| self.replay(text))?))
    }

    /// Like [`verify`](Self::verify), but a move that cannot be read is reported as an illegal one, so
    /// that it is not an error. The moves before it are played.
    pub fn judge(&self, moves: &Input) -> Result<Verified<P>, Error> {
        self.with_goal()?;
        let text = moves.text()?;
        let fault = match self.replay(text) {
            Ok(replay) => return Ok(self.verified(replay)),
            Err(fault) => fault.located_in(text),
        };
        let lines = text.split_inclusive('\n').take(fault.line().map_or(0, |line| line - 1));
        let start = lines.map(str::len).sum::<usize>();
        let line = text[start..].chars().take(fault.column().map_or(0, |column| column - 1));
        let before = &text[..start + line.map(char::len_utf8).sum::<usize>()];
        let mut replay = self.replay(before).or_else(|_| self.replay(""))?;
        let number = replay.written.unwrap_or(replay.length) + 1;
        replay.illegal.get_or_insert_with(|| IllegalMove::new(number, fault.cause()));
        Ok(self.verified(replay))
    }

    fn replay(&self, text: &str) -> Result<Replay<P::State>, InputError> {
        // `solve` prints this for an unsolvable board, and its output must read back.
        let text = if text.trim() == solvability(false) { "" } else { text };
        self.puzzle().replay(self.position(), text)
    }

    fn verified(&self, replay: Replay<P::State>) -> Verified<P> {
        let Replay { position, length, has_arrived, illegal, .. } = replay;
        let solved = has_arrived && illegal.is_none();
        Verified { solved, length, board: self.at(position), illegal }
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
