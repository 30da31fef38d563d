//! What is written on the tiles of a goal that is not simply numbered.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use puzzle_toolkit_core::Label;

/// The different tiles of a goal, numbered from 1 as they first appear in it. The blank is 0.
#[derive(Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct Labels {
    pub(crate) names: Vec<Box<str>>,
    pub(crate) copies: Vec<u32>,
    pub(crate) are_numbers: bool,
}

impl Labels {
    pub(crate) fn of(&self, tile: u32) -> Label<&str> {
        let name = &*self.names[tile as usize];
        let number = self.are_numbers.then(|| name.parse().ok()).flatten();
        number.map_or(Label::Text(name), Label::Number)
    }

    /// A row a line. `{:#}` lines the columns up.
    pub(crate) fn write<'a>(
        &self,
        rows: impl Iterator<Item = &'a [u32]>,
        f: &mut fmt::Formatter<'_>,
    ) -> fmt::Result {
        let widest = || self.names.iter().map(|name| name.chars().count()).max().unwrap_or(0);
        let width = if f.alternate() { widest() } else { 0 };
        for (number, row) in rows.enumerate() {
            for (col, &tile) in row.iter().enumerate() {
                let gap = [["", "\n"][number.min(1)], " "][col.min(1)];
                write!(f, "{gap}{:>width$}", self.names[tile as usize])?;
            }
        }
        Ok(())
    }
}

/// What a board with labels holds besides its cells.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Labelled {
    pub(crate) labels: Arc<Labels>,
    /// Sorted.
    pub(crate) blanks: Vec<u32>,
}

impl Labelled {
    /// Returns the cell of the first blank afterwards.
    pub(crate) fn move_blank(&mut self, from: usize, to: usize) -> usize {
        let place = |cell: usize| self.blanks.partition_point(|&blank| (blank as usize) < cell);
        let (old, new) = (place(from), place(to));
        self.blanks[old] = to as u32;
        if new > old {
            self.blanks[old..new].rotate_left(1);
        } else {
            self.blanks[new..=old].rotate_right(1);
        }
        self.blanks[0] as usize
    }
}

/// The cells tell the boards of one puzzle apart, so the labels are not hashed.
impl Hash for Labelled {
    fn hash<H: Hasher>(&self, _: &mut H) {}
}

impl Ord for Labelled {
    fn cmp(&self, other: &Self) -> Ordering {
        (&self.blanks, &self.labels).cmp(&(&other.blanks, &other.labels))
    }
}

impl PartialOrd for Labelled {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}
