//! Sliding tiles in play.

use puzzle_toolkit_core::{Budget, Direction, Random};
use puzzle_toolkit_draw::Grid;
use puzzle_toolkit_fifteen::{Board, Class, Slide};

use super::space::TileSpace;
use crate::error::Error;
use crate::puzzle::{Arrows, Controls, Interface, Presentation};

impl Controls for TileSpace {
    const ARROWS: Arrows = Arrows::AnyPiece;

    fn slide(&self, board: &Board, id: usize, way: Direction) -> Option<Slide> {
        board.slides().find(|slide| slide.way() == way && board.piece(slide.cell()) == id)
    }

    fn interface(&self, board: &Board) -> Interface {
        let goal = self.goal_board();
        // With several blanks, a direction does not say which tile slides.
        let (arrows, keys) = match goal.blanks().len() {
            1 => (Self::ARROWS, "An arrow key slides a tile that way, into the gap."),
            _ => (Arrows::PickedPiece, "Tab picks a tile, and an arrow key slides it that way."),
        };
        let (names, gap) = (if goal.is_numbered() { "numbers" } else { "labels" }, goal.label(0));
        Interface {
            heading: format!("Sliding tiles, {}", board.size()),
            arrows,
            key_help: format!("Put the tiles in the order of the goal.\n{keys}"),
            typing_help: format!(
                "Type the {names} of tiles to slide them into the gap, which is {gap}. The goal:\n{goal:#}"
            ),
            blocked: "No tile can slide",
        }
    }

    fn goal(&self, _: &Board) -> Option<Grid> {
        Some(self.grid(self.goal_board()))
    }

    fn describe(&self, board: &Board, steps: &[Slide]) -> String {
        board.describe(steps[0])
    }

    fn new_game(&self, _: &Board, random: &mut Random, _: &Budget) -> Result<Board, Error> {
        loop {
            let board = self.puzzle.random_board(Class::Solvable, random)?;
            if board != *self.goal_board() || board.slides().next().is_none() {
                return Ok(board);
            }
        }
    }
}
