//! Moves, and the three ways to count them.

use std::fmt;

use puzzle_toolkit_core::Direction;

/// What counts as one move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
pub enum Metric {
    /// One piece, one cell.
    Steps,
    /// One piece, any distance in a straight line.
    Slides,
    /// One piece, any distance, including around corners.
    #[default]
    Moves,
}

impl Metric {
    /// What `step` adds to the length of a solution whose last move was `previous`. Moves that
    /// could have been written as one count as one.
    pub fn cost(self, previous: Option<&Move>, step: &Move) -> usize {
        let carried_on = previous.filter(|previous| previous.piece == step.piece);
        let mut heading = carried_on.and_then(|previous| previous.path.last().copied());
        let starts_anew = |&&direction: &&Direction| match (self, heading.replace(direction)) {
            (Self::Steps, _) | (_, None) => true,
            (Self::Slides, Some(before)) => before != direction,
            (Self::Moves, Some(_)) => false,
        };
        step.path.iter().filter(starts_anew).count()
    }
}

/// A piece and the way it goes, cell by cell. It is written `a:DLL`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Move {
    piece: String,
    path: Vec<Direction>,
}

impl Move {
    /// The move that takes `piece` along `path`.
    pub fn new(piece: impl Into<String>, path: impl Into<Vec<Direction>>) -> Self {
        Self { piece: piece.into(), path: path.into() }
    }

    /// What the move of `piece` along `path` displays as.
    pub fn written(piece: &str, path: impl ExactSizeIterator<Item = Direction>) -> String {
        let mut text = String::with_capacity(piece.len() + 1 + path.len());
        text.push_str(piece);
        text.push(':');
        text.extend(path.map(Direction::letter));
        text
    }

    /// The name of the piece.
    pub fn piece(&self) -> &str {
        &self.piece
    }

    /// A direction for each cell that it travels.
    pub fn path(&self) -> &[Direction] {
        &self.path
    }
}

impl fmt::Display for Move {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Self::written(&self.piece, self.path.iter().copied()))
    }
}
