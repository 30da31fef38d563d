//! A game as plain data, for a front end to draw.

use std::collections::HashSet;

use puzzle_toolkit_core::{Count, Direction, limits};
use puzzle_toolkit_draw::{Grid, Paint, Square};
use puzzle_toolkit_mastermind::{Clue, Colour, Game};
use serde::Serialize;

use crate::outcome::decimal;
use crate::puzzle::{Controls, Instance};

/// All that there is to show of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct View {
    /// A line for the top.
    pub title: String,
    /// The counters, on one line.
    pub status: String,
    /// The moves made, or the rows played.
    pub moves: usize,
    /// What to type now.
    pub prompt: String,
    /// Whether what is typed now must not be shown.
    pub is_secret: bool,
    /// Whether no move is left to make.
    pub is_over: bool,
    /// Whether pieces slide under the arrow keys. If not, moves are typed.
    pub has_arrows: bool,
    /// The board.
    pub board: Board,
}

/// The board of a [`View`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Board {
    /// Pieces on a grid.
    Grid(GridBoard),
    /// Mastermind's rows of pegs.
    Pegs(PegBoard),
}

/// Pieces on a grid.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct GridBoard {
    /// The position.
    pub squares: Grid,
    /// The goal, if it can be shown.
    pub goal: Option<Grid>,
    /// The piece that the arrow keys move, if one must be picked.
    pub picked: Option<usize>,
    /// The row and the column to keep in sight.
    pub focus: (usize, usize),
    /// The move to point out.
    pub next: Option<Motion>,
}

impl GridBoard {
    pub(super) fn of<P: Controls>(puzzle: &P, position: &P::State, picked: Option<usize>) -> Self {
        let squares = puzzle.grid(position);
        let is_focus = |square: &Square| square.id() == picked && *square != Square::Wall;
        let mut rows = squares.iter().enumerate();
        let focus = rows.find_map(|(row, cells)| Some((row, cells.iter().position(is_focus)?)));
        let (goal, focus) = (puzzle.goal(position), focus.unwrap_or_default());
        Self { squares, goal, picked, focus, next: None }
    }
}

impl<P: Controls> From<&Instance<P>> for GridBoard {
    fn from(instance: &Instance<P>) -> Self {
        Self::of(instance.puzzle(), instance.position(), None)
    }
}

/// The way that a piece goes in one move.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Motion {
    /// Its number on the grid.
    pub piece: usize,
    /// The rows down and the columns to the right of each step.
    pub steps: Vec<(i32, i32)>,
}

impl Motion {
    /// None where pieces do not slide.
    pub(super) fn of<P: Controls>(puzzle: &P, start: &P::State, steps: &[P::Move]) -> Option<Self> {
        let way = |position: &P::State, piece, step| {
            Direction::ALL.into_iter().find(|&way| puzzle.slide(position, piece, way) == Some(step))
        };
        let mut pieces = puzzle.grid(start).into_iter().flatten().filter_map(|square| square.id());
        let piece = pieces.find(|&piece| way(start, piece, steps[0]).is_some())?;
        let (mut position, mut id) = (start.clone(), piece);
        let offset = |&step: &P::Move| {
            let offset = way(&position, id, step)?.offset();
            id = id_after(puzzle, &position, id, step);
            puzzle.make(&mut position, step);
            Some(offset)
        };
        Some(Self { piece, steps: steps.iter().map(offset).collect::<Option<_>>()? })
    }
}

/// The number of the piece `id` after it makes `step` from `position`. It changes if pieces are
/// numbered by their cells, as equal tiles are.
pub(super) fn id_after<P: Controls>(
    puzzle: &P,
    position: &P::State,
    id: usize,
    step: P::Move,
) -> usize {
    let ids = |position: &P::State| -> HashSet<_> {
        puzzle.grid(position).iter().flatten().filter_map(Square::id).collect()
    };
    let after = ids(&puzzle.apply(position, step));
    if after.contains(&id) {
        return id;
    }
    after.difference(&ids(position)).copied().min().unwrap_or(id)
}

/// Mastermind's rows of pegs. A peg is an index into `colours`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PegBoard {
    /// The colours, in order.
    pub colours: Vec<Peg>,
    /// The pegs in a code.
    pub length: usize,
    /// Whether answers have white pegs.
    pub has_whites: bool,
    /// Whether the game knows the secret. It does not when the player keeps it in mind.
    pub has_secret: bool,
    /// That secret, once the game is over.
    pub secret: Option<Vec<u8>>,
    /// The guesses that are answered.
    pub rows: Vec<PegRow>,
    /// The guess that waits for its answer.
    pub waiting: Option<Vec<u8>>,
    /// The guesses allowed.
    pub most_rows: usize,
}

/// The rows of a game, with no secret and room for any number more.
impl From<&Game> for PegBoard {
    fn from(game: &Game) -> Self {
        let (rules, palette) = (game.rules(), game.rules().palette());
        let peg = |(number, colour): (u8, &Colour)| Peg {
            symbol: colour.label().to_owned(),
            name: colour.name().map(str::to_owned),
            paint: Paint::peg(palette, number),
        };
        let row = |Clue { guess, answer }: &Clue| PegRow {
            guess: guess.pegs().to_vec(),
            black: answer.black,
            white: answer.white,
            is_suspect: false,
            review: None,
        };
        Self {
            colours: (0..).zip(palette.colours()).map(peg).collect(),
            length: rules.length(),
            has_whites: !rules.black_only(),
            has_secret: false,
            secret: None,
            rows: game.clues().iter().map(row).collect(),
            waiting: None,
            most_rows: limits::CLUES,
        }
    }
}

/// A colour of peg.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Peg {
    /// What stands for it in a code.
    pub symbol: String,
    /// Its name, if it has one.
    pub name: Option<String>,
    /// How it looks.
    #[cfg_attr(feature = "typescript", ts(as = "String"))]
    pub paint: Paint,
}

/// A guess and its answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PegRow {
    /// The guess.
    pub guess: Vec<u8>,
    /// Pegs of the right colour in the right place.
    pub black: u8,
    /// Other pegs of a right colour.
    pub white: u8,
    /// Whether no code fits, and this answer may be the wrong one.
    pub is_suspect: bool,
    /// How the guess did, once the game is over.
    pub review: Option<Review>,
}

/// How one guess did.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Review {
    /// The codes that it left.
    #[serde(serialize_with = "decimal")]
    #[cfg_attr(feature = "typescript", ts(as = "String"))]
    pub left: Count,
    /// The most codes that the best guess could have left.
    #[serde(serialize_with = "decimal")]
    #[cfg_attr(feature = "typescript", ts(as = "String"))]
    pub guaranteed: Count,
    /// Whether every guess was weighed to find the best.
    pub is_exact: bool,
}
