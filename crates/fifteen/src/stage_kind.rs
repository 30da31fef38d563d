//! The names of the stages of a solution.

use std::fmt;

use puzzle_toolkit_core::Stage;

use crate::Slide;

/// What a [`Stage`] does. Its `Display` counts rows and columns from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StageKind {
    /// Brings tiles nearer their homes.
    Rough,
    /// Completes this row, counted from 0.
    Row(usize),
    /// Completes this column, counted from 0.
    Column(usize),
    /// Solves all that is left.
    Rest,
}

impl StageKind {
    pub(crate) fn with_steps(self, steps: Vec<Slide>) -> Stage<Slide> {
        Stage { name: Some(self.to_string()), steps }
    }
}

impl fmt::Display for StageKind {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Rough => write!(f, "bring the tiles nearer"),
            Self::Row(row) => write!(f, "place row {}", row + 1),
            Self::Column(col) => write!(f, "place column {}", col + 1),
            Self::Rest => write!(f, "finish"),
        }
    }
}
