//! A position with its named pieces, and the rules as a person would apply them.

use std::fmt;

use crate::config::Matching;
use crate::geometry::{Cells, Tray, members};
use crate::{Direction, Move, grid};

#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Piece {
    pub(crate) name: String,
    pub(crate) cells: Cells,
}

/// A board, its pieces where they stand now, and a goal. `Display` draws the board.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Puzzle {
    pub(crate) title: Option<String>,
    pub(crate) tray: Tray,
    pub(crate) pieces: Vec<Piece>,
    pub(crate) goal: Vec<Piece>,
    pub(crate) matching: Matching,
}

/// What is on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell<'a> {
    /// Nothing.
    Empty,
    /// A wall.
    Wall,
    /// Part of the piece of this name.
    Piece(&'a str),
}

impl<'a> Cell<'a> {
    /// The cell as a config writes it: `.`, `#` or a name.
    pub fn symbol(self) -> &'a str {
        match self {
            Self::Empty => ".",
            Self::Wall => "#",
            Self::Piece(name) => name,
        }
    }
}

/// Why a move cannot be made.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Obstacle {
    /// No piece has this name.
    #[error("there is no piece `{0}`")]
    NoSuchPiece(String),
    /// The piece would leave the board, or hit a wall.
    #[error("a wall is in the way")]
    Wall,
    /// The piece would hit the piece of this name.
    #[error("piece `{0}` is in the way")]
    Piece(String),
}

impl Puzzle {
    /// The line that describes the puzzle, if its config has one.
    pub fn title(&self) -> Option<&str> {
        self.title.as_deref()
    }

    /// The names of the pieces, in an order that no move changes.
    pub fn pieces(&self) -> impl ExactSizeIterator<Item = &str> {
        self.pieces.iter().map(|piece| piece.name.as_str())
    }

    /// The rows of the board.
    pub fn board(&self) -> Vec<Vec<Cell<'_>>> {
        self.rows_of(&self.pieces)
    }

    /// The rows of the goal, with only the pieces that it places.
    pub fn goal(&self) -> Vec<Vec<Cell<'_>>> {
        self.rows_of(&self.goal)
    }

    fn rows_of<'a>(&self, pieces: &'a [Piece]) -> Vec<Vec<Cell<'a>>> {
        let mut cells = vec![Cell::Empty; self.tray.cells()];
        members(self.tray.walls).for_each(|cell| cells[cell] = Cell::Wall);
        for piece in pieces {
            members(piece.cells).for_each(|cell| cells[cell] = Cell::Piece(&piece.name));
        }
        cells.chunks(self.tray.cols).map(<[_]>::to_vec).collect()
    }

    /// Whether every place that the goal draws is taken.
    pub fn is_solved(&self) -> bool {
        let takes = |piece: &Piece, place: &Piece| match self.matching {
            Matching::Name => piece == place,
            Matching::Shape => piece.cells == place.cells,
        };
        self.goal.iter().all(|place| self.pieces.iter().any(|piece| takes(piece, place)))
    }

    /// The position after `step`.
    pub fn after(&self, step: &Move) -> Result<Self, Obstacle> {
        let Some(moved) = self.pieces().position(|name| name == step.piece()) else {
            return Err(Obstacle::NoSuchPiece(step.piece().to_owned()));
        };
        let mut cells = self.pieces[moved].cells;
        for &direction in step.path() {
            cells = self.slide(moved, cells, direction)?;
        }
        let mut after = self.clone();
        after.pieces[moved].cells = cells;
        Ok(after)
    }

    /// Takes the piece `moved`, which has got as far as `cells`, one cell further.
    pub(crate) fn slide(
        &self,
        moved: usize,
        cells: Cells,
        direction: Direction,
    ) -> Result<Cells, Obstacle> {
        let cells = self.tray.shift(cells, direction).ok_or(Obstacle::Wall)?;
        let mut others = self.pieces.iter().enumerate().filter(|other| other.0 != moved);
        match others.find(|(_, other)| other.cells & cells != 0) {
            Some((_, other)) => Err(Obstacle::Piece(other.name.clone())),
            None => Ok(cells),
        }
    }
}

impl fmt::Display for Puzzle {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&grid::write(&self.board()))
    }
}
