//! The part of a board that is still unsolved, and the lines along its edges.

use crate::tile_map::{Spot, TileMap};

/// A rectangle of cells that holds the blank's home.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Region {
    pub(crate) corner: Spot,
    pub(crate) rows: i32,
    pub(crate) cols: i32,
}

/// A row or column at the edge of a [`Region`].
#[derive(Clone, Copy, Debug)]
pub(crate) struct Line {
    pub(crate) start: Spot,
    pub(crate) along: Spot,
    /// The step from the line into the region.
    pub(crate) inward: Spot,
    pub(crate) length: i32,
}

impl Line {
    #[inline]
    pub(crate) fn at(self, place: i32) -> Spot {
        self.start + self.along * place
    }

    /// The place of `spot` on this line, if it is on it.
    #[inline]
    pub(crate) fn place_of(self, spot: Spot) -> Option<i32> {
        let offset = spot - self.start;
        let (across, along) =
            if self.is_row() { (offset.row, offset.col) } else { (offset.col, offset.row) };
        (across == 0).then_some(along)
    }

    #[inline]
    pub(crate) fn is_row(self) -> bool {
        self.along.row == 0
    }

    /// The first place from `from` on whose tile is not home, or the length.
    #[inline]
    pub(crate) fn first_gap(self, map: &TileMap, from: i32) -> i32 {
        let is_gap = |&place: &i32| map.place_of(self.at(place)) != self.at(place);
        (from..self.length).find(is_gap).unwrap_or(self.length)
    }
}

impl Region {
    pub(crate) fn whole(map: &TileMap) -> Self {
        Self { corner: Spot::new(0, 0), rows: map.rows, cols: map.cols }
    }

    pub(crate) fn cells(self) -> usize {
        (self.rows * self.cols) as usize
    }

    pub(crate) fn spots(self) -> impl Iterator<Item = Spot> {
        (0..self.rows * self.cols)
            .map(move |n| self.corner + Spot::new(n / self.cols, n % self.cols))
    }

    #[inline]
    pub(crate) fn contains(self, spot: Spot) -> bool {
        let Spot { row, col } = spot - self.corner;
        ((row as u32) < self.rows as u32) & ((col as u32) < self.cols as u32)
    }

    /// The top row, or the bottom one if the blank belongs in the top.
    pub(crate) fn row(self, blank_home: Spot) -> Line {
        let (row, down) =
            if blank_home.row > self.corner.row { (0, 1) } else { (self.rows - 1, -1) };
        let start = self.corner + Spot::new(row, 0);
        Line { start, along: Spot::new(0, 1), inward: Spot::new(down, 0), length: self.cols }
    }

    /// The left column, or the right one if the blank belongs in the left.
    pub(crate) fn column(self, blank_home: Spot) -> Line {
        let (col, right) =
            if blank_home.col > self.corner.col { (0, 1) } else { (self.cols - 1, -1) };
        let start = self.corner + Spot::new(0, col);
        Line { start, along: Spot::new(1, 0), inward: Spot::new(0, right), length: self.rows }
    }

    pub(crate) fn without(self, line: Line) -> Self {
        let Spot { row, col } = line.inward;
        let corner = self.corner + Spot::new(row.max(0), col.max(0));
        Self { corner, rows: self.rows - row.abs(), cols: self.cols - col.abs() }
    }
}
