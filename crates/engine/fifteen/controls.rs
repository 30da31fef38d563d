//! Sliding tiles in play.

use puzzle_toolkit_core::text::excerpt;
use puzzle_toolkit_core::{Budget, Direction, InputError, Random};
use puzzle_toolkit_draw::Grid;
use puzzle_toolkit_fifteen::{Board, Class};

use super::space::{TileSpace, tile_slid};
use crate::error::Error;
use crate::puzzle::{Arrows, Controls, Presentation};

impl Controls for TileSpace {
    const ARROWS: Arrows = Arrows::AnyPiece;
    const STUCK: &'static str = "No tile can slide";

    fn slide(&self, board: &Board, tile: usize, way: Direction) -> Option<Direction> {
        board.direction_of(tile as u32).filter(|&step| step == way.opposite())
    }

    fn heading(&self, board: &Board) -> String {
        format!("Sliding tiles, {}", board.size())
    }

    fn instructions(&self, _: &Board, has_keys: bool) -> String {
        if has_keys {
            return "Put the tiles in the order of the goal.\n\
                    An arrow key slides a tile that way, into the gap."
                .into();
        }
        let goal = self.puzzle.goal();
        format!(
            "Type the numbers of tiles to slide them into the gap, which is 0. The goal:\n{goal:#}"
        )
    }

    fn goal(&self, _: &Board) -> Option<Grid> {
        Some(self.grid(self.puzzle.goal()))
    }

    fn describe(&self, board: &Board, steps: &[Direction]) -> String {
        format!("{} {}", tile_slid(board, steps[0]), steps[0].opposite())
    }

    /// Tiles by their numbers, or the ways that they slide.
    fn read_typed(&self, board: &Board, text: &str) -> Result<Vec<Direction>, InputError> {
        let mut board = board.clone();
        let step = |word: &str| {
            let way =
                Direction::ALL.into_iter().find(|way| way.to_string().eq_ignore_ascii_case(word));
            let step = match (word.parse(), way) {
                (Ok(tile), _) => {
                    board.direction_of(tile).ok_or(format!("{tile} is not next to the gap"))?
                }
                (_, Some(way)) => way.opposite(),
                _ => return Err(format!("`{}` is neither a tile nor a command", excerpt(word))),
            };
            board.slide(step).map(|_| step).ok_or(format!("no tile can slide {}", step.opposite()))
        };
        let words = text.split(|c: char| c.is_whitespace() || c == ',' || c == '-');
        words
            .filter(|word| !word.is_empty())
            .map(step)
            .collect::<Result<_, _>>()
            .map_err(InputError::new)
    }

    fn new_game(&self, _: &Board, random: &mut Random, _: &Budget) -> Result<Board, Error> {
        loop {
            let board = self.puzzle.random_board(Class::Solvable, random)?;
            if board != *self.puzzle.goal() || board.size().cells() == 1 {
                return Ok(board);
            }
        }
    }
}
