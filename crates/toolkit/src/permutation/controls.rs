//! Permutation puzzles in play.

use std::fmt;

use puzzle_toolkit_core::text::excerpt_up_to;
use puzzle_toolkit_core::{Budget, Direction, PuzzleSpace, Random};
use puzzle_toolkit_draw::Grid;
use puzzle_toolkit_permutation::{Board, Step};

use super::space::PermutationSpace;
use crate::error::Error;
use crate::puzzle::{Arrows, Controls, Interface, Presentation};

impl Controls for PermutationSpace {
    fn slide(&self, board: &Board, id: usize, way: Direction) -> Option<Step> {
        let fits = |(cell, goes)| goes == Some(way) && self.piece(board, cell) == id;
        self.moves(board).find(|&step| self.rules().slide(step).is_some_and(fits))
    }

    fn interface(&self, board: &Board) -> Interface {
        let rules = self.rules();
        let how = match rules.has_blank() {
            true => "Type the labels of tiles to slide them into the gap, which is _.".to_owned(),
            false => {
                let names: Vec<_> =
                    self.moves(board).map(|it| rules.name(board, it).to_string()).collect();
                format!("Type your moves: {}", excerpt_up_to(300, &names.join(" ")))
            }
        };
        let (arrows, keys) = match rules.slides_on_grid() {
            true => (Arrows::AnyPiece, "An arrow key slides a tile that way, into the gap."),
            false => (Arrows::Unused, &*how),
        };
        let goal = fmt::from_fn(|f| self.write(rules.goal(), f));
        Interface {
            heading: self.title(board).unwrap_or("A permutation puzzle".into()),
            arrows,
            key_help: format!("Put the pieces in the order of the goal.\n{keys}"),
            typing_help: format!("{how}\nThe goal:\n{goal:#}"),
            blocked: "No tile can slide",
        }
    }

    fn goal(&self, _: &Board) -> Option<Grid> {
        Some(self.grid(self.rules().goal()))
    }

    fn instruction(&self, board: &Board, steps: &[Step]) -> String {
        let verb = if self.rules().has_blank() { "slide " } else { "" };
        format!("{verb}{}", self.name(board, steps))
    }

    fn new_game(&self, _: &Board, random: &mut Random, _: &Budget) -> Result<Board, Error> {
        loop {
            let board = self.puzzle.random_solvable(random);
            if !self.is_goal(&board) || self.puzzle.reachable() == 1u8.into() {
                return Ok(board);
            }
        }
    }
}
