//! From text to puzzles.

use puzzle_toolkit_core::{Budget, limits};

use super::controls::Controls;
use super::instance::Instance;
use crate::error::Error;
use crate::input::{Input, Reading};

/// The rules that hold before any board is seen. A board then determines the rest, such as the size.
pub trait Family {
    /// The puzzle of one board.
    type Puzzle: Controls;

    /// Its name in configs and commands.
    const NAME: &'static str;
    /// What it reads, in words that finish the sentence "type …".
    const INPUT: &'static str = "a board, a row on each line";
    /// The maximum number of bytes in a file of boards.
    const BOARD_BYTES: usize = limits::CONFIG_BYTES;
    /// The maximum number of bytes in a file of moves.
    const MOVE_BYTES: usize = limits::BLOCK_MOVES_BYTES;

    /// The instances in `text`.
    fn parse(
        &self,
        text: &str,
        budget: &Budget,
    ) -> Result<
        Reading<impl ExactSizeIterator<Item = Instance<Self::Puzzle>> + Clone + use<Self>>,
        Error,
    >;

    /// The model for `generate`, `census` and `play`, where no board is given.
    fn model(&self, budget: &Budget) -> Result<Instance<Self::Puzzle>, Error>;

    /// What to read where no board is given, if the rules came with one.
    fn own_board(&self) -> Option<Input> {
        None
    }

    /// The instances in `input`. An error names it, and quotes the line.
    fn read(
        &self,
        input: &Input,
        budget: &Budget,
    ) -> Result<
        Reading<impl ExactSizeIterator<Item = Instance<Self::Puzzle>> + Clone + use<Self>>,
        Error,
    > {
        input.parse(|text| self.parse(text, budget))
    }

    /// The one instance in `input`.
    fn board(&self, input: impl Into<Input>) -> Result<Instance<Self::Puzzle>, Error> {
        input.into().parse(|text| self.parse(text, &Budget::unlimited())?.single())
    }

    /// The rules' [own board](Self::own_board), or else their [model](Self::model).
    fn start(&self) -> Result<Instance<Self::Puzzle>, Error> {
        self.own_board().map_or_else(|| self.model(&Budget::unlimited()), |own| self.board(own))
    }
}
