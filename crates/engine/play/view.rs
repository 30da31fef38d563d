//! A game as plain data, for a front end to draw.

use puzzle_toolkit_core::Count;
use puzzle_toolkit_draw::{Grid, Paint};
use serde::Serialize;

use crate::outcome::decimal;

/// All that there is to show of a game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct View {
    /// A line for the top.
    pub title: String,
    /// The counters, on one line.
    pub status: String,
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
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Board {
    /// Pieces on a grid.
    Grid(GridBoard),
    /// Mastermind's rows of pegs.
    Pegs(PegBoard),
}

/// Pieces on a grid.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct GridBoard {
    /// The position.
    pub squares: Grid,
    /// The goal, if it can be shown.
    pub goal: Option<Grid>,
    /// The piece that the arrow keys move, if one must be picked.
    pub picked: Option<usize>,
    /// The row and the column to keep in sight.
    pub focus: (usize, usize),
}

/// Mastermind's rows of pegs. A peg is an index into `colours`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct PegBoard {
    /// The colours, in order.
    pub colours: Vec<Peg>,
    /// The pegs in a code.
    pub length: usize,
    /// Whether answers have white pegs.
    pub has_whites: bool,
    /// Whether a secret lies on the board, and not only in the player's mind.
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

/// A colour of peg.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Peg {
    /// What stands for it in a code.
    pub symbol: String,
    /// Its name, if it has one.
    pub name: Option<String>,
    /// How it looks.
    pub paint: Paint,
}

/// A guess and its answer.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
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
#[non_exhaustive]
pub struct Review {
    /// The codes that it left.
    #[serde(serialize_with = "decimal")]
    pub left: Count,
    /// The most codes that the best guess could have left.
    #[serde(serialize_with = "decimal")]
    pub guaranteed: Count,
    /// Whether every guess was weighed to find the best.
    pub is_exact: bool,
}
