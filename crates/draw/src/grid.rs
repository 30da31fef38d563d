//! Any puzzle on a grid, as one position after another.

use puzzle_toolkit_core::InputError;
use puzzle_toolkit_core::text::plural;
use serde::Serialize;

use crate::colour::Paint;
use crate::picture::{Picture, check_parts};
use crate::scene::{Piece, Playback, Scene, fraction};
use crate::strip::lay_out_strip;

/// An animation shows each position for a second, and the first and the last this much longer.
const PAUSE_SECONDS: usize = 1;

/// What is on each cell of a board, row by row.
pub type Grid = Vec<Vec<Square>>;

/// What is on a cell.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Square {
    /// Nothing.
    Empty,
    /// A wall.
    Wall,
    /// An empty cell that only one piece may cover.
    Door {
        /// What stands for it in text.
        label: String,
    },
    /// A piece, or a part of one.
    Piece {
        /// The same on all the cells of one piece, and on no others.
        id: usize,
        /// What is written on it.
        label: String,
        /// Its colour.
        #[cfg_attr(feature = "typescript", ts(as = "String"))]
        paint: Paint,
    },
}

impl Square {
    /// A cell of the piece `id`.
    pub fn piece(id: usize, label: impl ToString, paint: Paint) -> Self {
        Self::Piece { id, label: label.to_string(), paint }
    }

    /// A door that is written as `label`.
    pub fn door(label: impl ToString) -> Self {
        Self::Door { label: label.to_string() }
    }

    /// The cell in text: `.`, `#` or a label.
    pub fn label(&self) -> &str {
        match self {
            Self::Empty => ".",
            Self::Wall => "#",
            Self::Door { label } | Self::Piece { label, .. } => label,
        }
    }

    /// The number of the piece on it.
    pub fn id(&self) -> Option<usize> {
        if let Self::Piece { id, .. } = self { Some(*id) } else { None }
    }
}

fn still(grid: &Grid) -> Result<Picture, InputError> {
    let size = (grid.len() as i32, grid.first().map_or(0, Vec::len) as i32);
    let (mut walls, mut doors, mut pieces) =
        (Vec::new(), Vec::new(), std::collections::BTreeMap::new());
    for (row, squares) in (0..).zip(grid) {
        for (col, square) in (0..).zip(squares) {
            match square {
                Square::Empty => {}
                Square::Wall => walls.push((row, col)),
                Square::Door { .. } => doors.push((row, col)),
                Square::Piece { id, label, paint } => {
                    let new = || Piece { label: label.clone(), cells: Vec::new(), paint: *paint };
                    pieces.entry(id).or_insert_with(new).cells.push((row, col));
                }
            }
        }
    }
    let pieces = pieces.into_values().collect();
    Scene { kind: "A board", size, walls, doors, pieces, ..Scene::default() }
        .draw(Playback::Animation)
}

impl Picture {
    /// A position, and then each of `moves`: its name, and the position after it.
    pub fn frames(
        start: &Grid,
        moves: impl Iterator<Item = (String, Grid)>,
        playback: Playback,
    ) -> Result<Self, InputError> {
        let cells = start.iter().map(Vec::len).sum();
        check_parts(cells)?;
        let mut picture = still(start)?;
        let mut frames = vec![(None, picture.body.clone())];
        for (name, grid) in moves {
            check_parts(cells * (frames.len() + 1))?;
            frames.push((Some(name), still(&grid)?.body));
        }
        if frames.len() == 1 {
            return Ok(picture);
        }
        picture.description += &format!(", with {}", plural(frames.len() - 1, "move"));
        if playback == Playback::Strip {
            picture.body.clear();
            lay_out_strip(&mut picture, frames.into_iter());
            return Ok(picture);
        }
        // Each frame appears at its own second, and covers the one before.
        let end = frames.len() + 2 * PAUSE_SECONDS;
        for (second, (_, body)) in (PAUSE_SECONDS..).zip(frames).skip(1) {
            picture.body += &format!(
                "<g opacity=\"0\">{body}<animate attributeName=\"opacity\" calcMode=\"discrete\" \
                 dur=\"{end}s\" repeatCount=\"indefinite\" keyTimes=\"0;{}\" values=\"0;1\"/></g>\n",
                fraction(second, end)
            );
        }
        Ok(picture)
    }
}
