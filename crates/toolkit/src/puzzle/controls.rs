//! What a puzzle may add for play.

use puzzle_toolkit_core::{Budget, Direction, Random, Route};
use puzzle_toolkit_draw::Grid;

use super::jobs::Puzzle;
use super::presentation::length;
use crate::error::Error;

/// A new game is the hardest of this many positions, where they are quick to solve.
const CANDIDATES: usize = 8;
const CANDIDATE_BYTES: usize = 4 << 20;

/// What the arrow keys do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrows {
    /// Nothing: moves are typed.
    Unused,
    /// They slide whichever piece can go that way.
    AnyPiece,
    /// They slide the piece that the player has picked.
    PickedPiece,
}

/// The texts and the keys of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Interface {
    /// A line for the top of the screen.
    pub heading: String,
    /// What the arrow keys do: [`Controls::ARROWS`], unless that depends on the rules.
    pub arrows: Arrows,
    /// The aim, and how to move with the arrow keys.
    pub key_help: String,
    /// The aim, and how to type moves.
    pub typing_help: String,
    /// The message when an arrow key moves nothing. The direction follows it.
    pub blocked: &'static str,
}

/// A [`Puzzle`] that can be played. No method is required.
pub trait Controls: Puzzle {
    /// What the arrow keys do. Unless they are unused, write [`slide`](Self::slide).
    const ARROWS: Arrows = Arrows::Unused;

    /// The step that takes the piece with the number `id` one cell that `way`, if it can go.
    fn slide(&self, _position: &Self::State, _id: usize, _way: Direction) -> Option<Self::Move> {
        None
    }

    /// The texts and the keys of a game in `position`.
    fn interface(&self, position: &Self::State) -> Interface {
        let (rows, cols) = self.size(position);
        let example = self.moves(position).next().map(|step| self.name(position, &[step]));
        let example = example.map_or(String::new(), |it| format!(", such as {it}"));
        let help = format!("Type your moves{example}.");
        Interface {
            heading: self.title(position).unwrap_or(format!("A {rows}x{cols} puzzle")),
            arrows: Self::ARROWS,
            key_help: help.clone(),
            typing_help: help,
            blocked: "No piece can go",
        }
    }

    /// The goal, to show beside the board.
    fn goal(&self, _position: &Self::State) -> Option<Grid> {
        None
    }

    /// The move that `steps` make, for a hint.
    fn describe(&self, position: &Self::State, steps: &[Self::Move]) -> String {
        self.name(position, steps).to_string()
    }

    /// The move as a line of instructions, for someone who follows a solution on a toy.
    fn instruction(&self, position: &Self::State, steps: &[Self::Move]) -> String {
        let verb = if Self::ARROWS == Arrows::Unused { "" } else { "slide " };
        format!("{verb}{}", self.describe(position, steps))
    }

    /// The solution that hints follow. Write your own where a shortest one may take too long.
    fn guide<'a>(
        &'a self,
        position: &Self::State,
        budget: &'a Budget,
    ) -> Result<Option<Route<'a, Self::Move>>, Error> {
        self.solve(position, budget)
    }

    /// A position like `model` that is solvable, and not already solved if possible.
    fn new_game(
        &self,
        model: &Self::State,
        random: &mut Random,
        budget: &Budget,
    ) -> Result<Self::State, Error> {
        let (mut hardest, brief) = (None, budget.clone().with_memory_allowance(CANDIDATE_BYTES));
        for _ in 0..CANDIDATES {
            let Some(position) = self.scramble(model, 1, random, budget)? else { break };
            let Ok(Some(Ok(steps))) = self.solve(&position, &brief).map(|it| Some(it?.steps()))
            else {
                return Ok(position);
            };
            let moves = length(self, &steps);
            if hardest.as_ref().is_none_or(|(most, _)| moves > *most) {
                hardest = Some((moves, position));
            }
        }
        Ok(hardest.ok_or(Error::input("no other puzzle can be made from these pieces"))?.1)
    }
}
