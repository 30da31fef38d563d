//! A position with its named pieces, and the rules as a person would apply them.

use std::sync::Arc;

use puzzle_toolkit_core::Direction;

use crate::bits::{Cells, Set};
use crate::geometry::Tray;
use crate::moves::Move;
use crate::rules::{Matching, Movement, Rules};

/// A piece where it stands. The cells of one kind of door are held in the same way.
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
    /// Empty if there is none.
    pub(crate) goal: Vec<Piece>,
    pub(crate) doors: Vec<Piece>,
    pub(crate) rules: Arc<Rules>,
}

/// What is on a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cell<'a> {
    /// Nothing. It may be a [door](Puzzle::doors).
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
    /// The piece would cover a door, which only the piece of this name may.
    #[error("only piece `{0}` may pass the door")]
    Door(String),
    /// The piece of this name would move sideways.
    #[error("piece `{0}` moves only along its length")]
    Axis(String),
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
        self.tray.walls.members().for_each(|cell| cells[cell] = Cell::Wall);
        for piece in pieces {
            piece.cells.members().for_each(|cell| cells[cell] = Cell::Piece(&piece.name));
        }
        cells.chunks(self.tray.cols).map(<[_]>::to_vec).collect()
    }

    /// The row, the column and the symbol of each door, whether a piece covers it or not.
    pub fn doors(&self) -> impl Iterator<Item = (usize, usize, &str)> {
        let cols = self.tray.cols;
        self.doors.iter().flat_map(move |door| {
            door.cells.members().map(move |at| (at / cols, at % cols, &*door.name))
        })
    }

    /// Whether it has a goal. Without one, no position is solved.
    pub fn has_goal(&self) -> bool {
        !self.goal.is_empty()
    }

    /// Whether every place that the goal draws is taken.
    pub fn is_solved(&self) -> bool {
        let is_taken = |place: &Piece| {
            self.pieces.iter().any(|it| it.cells == place.cells && self.may_take(it, place))
        };
        self.has_goal() && self.goal.iter().all(is_taken)
    }

    /// Whether `piece` is one that the goal would have at its `place`.
    pub(crate) fn may_take(&self, piece: &Piece, place: &Piece) -> bool {
        match self.rules.matching {
            Matching::Name => piece.name == place.name,
            Matching::Shape => self.tray.shape_of(piece.cells) == self.tray.shape_of(place.cells),
        }
    }

    /// Whether the goal or a door names `piece`. If not, any other such piece of its shape would do.
    pub(crate) fn is_named(&self, piece: &Piece) -> bool {
        let is_in_goal = self.goal.iter().any(|place| place.name == piece.name);
        (self.rules.matching == Matching::Name && is_in_goal)
            || self.rules.doors.values().any(|owner| *owner == piece.name)
    }

    /// The same layout with its pieces in the order of their names, so that equal layouts compare equal.
    #[must_use]
    pub fn sorted(mut self) -> Self {
        self.pieces.sort_unstable();
        self
    }

    /// A value that is equal for layouts that differ only by exchanging interchangeable pieces. Those
    /// have lost their names in it, so it is only for comparing.
    #[must_use]
    pub fn anonymous(&self) -> Self {
        let mut copy = self.clone();
        copy.pieces.iter_mut().filter(|it| !self.is_named(it)).for_each(|it| it.name.clear());
        copy.sorted()
    }

    /// The position after `step`.
    pub fn after(&self, step: &Move) -> Result<Self, Obstacle> {
        let ((moved, cells), mut after) = (self.destination(step)?, self.clone());
        after.pieces[moved].cells = cells;
        Ok(after)
    }

    /// Fails unless `step` is legal.
    pub fn check(&self, step: &Move) -> Result<(), Obstacle> {
        self.destination(step).map(drop)
    }

    /// The number of the piece that `step` moves, and its cells afterwards.
    fn destination(&self, step: &Move) -> Result<(usize, Cells), Obstacle> {
        let Some(moved) = self.pieces().position(|name| name == step.piece()) else {
            return Err(Obstacle::NoSuchPiece(step.piece().to_owned()));
        };
        let mut cells = self.pieces[moved].cells;
        for &direction in step.path() {
            cells = self.slide(moved, cells, direction)?;
        }
        Ok((moved, cells))
    }

    /// Takes the piece `moved`, which has got as far as `cells`, one cell further.
    pub(crate) fn slide(
        &self,
        moved: usize,
        cells: Cells,
        way: Direction,
    ) -> Result<Cells, Obstacle> {
        let cells = self.slide_alone(moved, cells, way)?;
        let mut others = self.pieces.iter().enumerate().filter(|other| other.0 != moved);
        match others.find(|(_, other)| other.cells.meets(cells)) {
            Some((_, other)) => Err(Obstacle::Piece(other.name.clone())),
            None => Ok(cells),
        }
    }

    /// The same, as if there were no other piece.
    pub(crate) fn slide_alone(
        &self,
        moved: usize,
        cells: Cells,
        way: Direction,
    ) -> Result<Cells, Obstacle> {
        let name = &self.pieces[moved].name;
        if self.rules.movement == Movement::Along && self.tray.is_across(cells, way) {
            return Err(Obstacle::Axis(name.clone()));
        }
        let cells = self.tray.shift(cells, way).ok_or(Obstacle::Wall)?;
        self.barring_door(name, cells)
            .map_or(Ok(cells), |owner| Err(Obstacle::Door(owner.to_owned())))
    }

    /// The owner of a door among `cells` that the piece `name` may not cover.
    pub(crate) fn barring_door(&self, name: &str, cells: Cells) -> Option<&str> {
        self.doors_closed_to(name).find(|door| door.0.meets(cells)).map(|door| door.1)
    }

    /// The cells and the owner of each door that the piece `name` may not enter.
    pub(crate) fn doors_closed_to(&self, name: &str) -> impl Iterator<Item = (Cells, &str)> {
        let doors = self.doors.iter().map(|door| (door.cells, &*self.rules.doors[&door.name]));
        doors.filter(move |door| door.1 != name)
    }

    /// The car that must leave by the exit, at the right end of its row.
    pub(crate) fn at_exit(&self) -> Option<Piece> {
        let named = |name: &str| self.pieces.iter().find(|piece| piece.name == name);
        let Piece { name, cells } = match &self.rules.car {
            Some(car) => named(car),
            None => named("X").or_else(|| named("A")),
        }?;
        let cols = self.tray.cols;
        let gap = cols - 1 - cells.members().map(|cell| cell % cols).max()?;
        Some(Piece { name: name.clone(), cells: Cells::of(cells.members().map(|cell| cell + gap)) })
    }
}
