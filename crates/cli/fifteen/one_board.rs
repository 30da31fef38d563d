//! The one tile board that `play` and `draw` take.

use std::path::{Path, PathBuf};

use puzzle_toolkit_fifteen::{Board, Puzzle};

use super::args::{BOARDS, RuleArgs, boards_of, puzzle_of};
use crate::failure::{Failure, note};
use crate::input::Input;

#[derive(clap::Args)]
#[command(next_help_heading = None)]
pub(crate) struct OneBoard {
    /// A file with one board
    #[arg(value_name = "FILE")]
    pub(crate) file: Option<PathBuf>,
    /// The board itself, such as '1 2 3/4 5 6/0 7 8'
    #[arg(long, value_name = "TEXT", conflicts_with = "file", allow_hyphen_values = true)]
    board: Option<String>,
    #[command(flatten)]
    pub(crate) rules: RuleArgs,
}

impl OneBoard {
    pub(crate) fn is_given(&self) -> bool {
        self.file.is_some() || self.board.is_some()
    }

    /// The board given, or else the one on standard input.
    pub(crate) fn read(&self) -> Result<(Puzzle, Board), Failure> {
        let rules = self.rules.rules()?;
        let input = match &self.board {
            Some(text) => Input::from_flag("--board", text)?,
            None => Input::read(self.file.as_deref().unwrap_or(Path::new("-")), BOARDS)?,
        };
        let (boards, _memory) = boards_of(&input, &rules)?;
        boards.notes().for_each(note);
        input.parse(|_| {
            let board = boards.single()?;
            puzzle_of(&rules, board.size()).map(|puzzle| (puzzle, board))
        })
    }
}
