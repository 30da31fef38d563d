//! The solvers' view of a board: each tile is known by the place where it belongs.

use std::ops::{Add, Mul, Sub};

use crate::{Board, Direction, Puzzle};

/// A row and a column, or a difference of two such.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Spot {
    pub(crate) row: i32,
    pub(crate) col: i32,
}

impl Spot {
    pub(crate) const fn new(row: i32, col: i32) -> Self {
        Self { row, col }
    }

    #[inline]
    pub(crate) fn distance(self, other: Self) -> u32 {
        self.row.abs_diff(other.row) + self.col.abs_diff(other.col)
    }

    #[inline]
    pub(crate) fn dot(self, other: Self) -> i64 {
        i64::from(self.row) * i64::from(other.row) + i64::from(self.col) * i64::from(other.col)
    }

    #[inline]
    pub(crate) fn step(self, way: Direction) -> Self {
        const STEPS: [Spot; 4] =
            [Spot::new(-1, 0), Spot::new(0, -1), Spot::new(0, 1), Spot::new(1, 0)];
        self + STEPS[way as usize]
    }
}

impl Add for Spot {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.row + other.row, self.col + other.col)
    }
}

impl Sub for Spot {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.row - other.row, self.col - other.col)
    }
}

impl Mul<i32> for Spot {
    type Output = Self;

    fn mul(self, times: i32) -> Self {
        Self::new(self.row * times, self.col * times)
    }
}

/// Some of the four directions, a bit for each.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Ways(pub(crate) u8);

impl Ways {
    #[inline]
    pub(crate) fn such_that(mut is_in: impl FnMut(Direction) -> bool) -> Self {
        Self(Direction::ALL.iter().fold(0, |bits, &way| bits | u8::from(is_in(way)) << way as u8))
    }
}

impl Iterator for Ways {
    type Item = Direction;

    #[inline]
    fn next(&mut self) -> Option<Direction> {
        let way = (self.0 != 0).then(|| Direction::ALL[self.0.trailing_zeros() as usize & 3])?;
        self.0 &= self.0 - 1;
        Some(way)
    }
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct TileMap {
    pub(crate) rows: i32,
    pub(crate) cols: i32,
    pub(crate) blank: Spot,
    pub(crate) blank_home: Spot,
    /// For each cell but the blank's, the home of its tile.
    homes: Vec<Spot>,
    /// For each home but the blank's, where its tile is.
    places: Vec<Spot>,
}

impl TileMap {
    pub(crate) const BYTES_PER_CELL: usize = 2 * size_of::<Spot>();

    pub(crate) fn new(puzzle: &Puzzle, board: &Board) -> Self {
        let size = board.size();
        let spot = |cell| {
            let (row, col) = size.locate(cell);
            Spot::new(row as i32, col as i32)
        };
        let mut places = vec![Spot::default(); size.cells()];
        for (cell, &tile) in board.cells().iter().enumerate() {
            places[puzzle.home(tile)] = spot(cell);
        }
        let mut homes: Vec<_> = board.cells().iter().map(|&tile| spot(puzzle.home(tile))).collect();
        homes[board.blank()] = Spot::default();
        let (rows, cols) = (size.rows() as i32, size.cols() as i32);
        let (blank, blank_home) = (spot(board.blank()), spot(puzzle.home(0)));
        Self { rows, cols, blank, blank_home, homes, places }
    }

    #[inline]
    pub(crate) fn cell(&self, spot: Spot) -> usize {
        (spot.row * self.cols + spot.col) as usize
    }

    #[inline]
    pub(crate) fn contains(&self, spot: Spot) -> bool {
        ((spot.row as u32) < self.rows as u32) & ((spot.col as u32) < self.cols as u32)
    }

    /// Where the tile at `spot` belongs.
    #[inline]
    pub(crate) fn home_of(&self, spot: Spot) -> Spot {
        if spot == self.blank { self.blank_home } else { self.homes[self.cell(spot)] }
    }

    /// The squared Euclidean distance from the tile at `spot` to its home.
    pub(crate) fn squared_distance(&self, spot: Spot) -> i64 {
        let way = self.home_of(spot) - spot;
        if spot == self.blank { 0 } else { way.dot(way) }
    }

    /// Where the tile that belongs at `home` is.
    #[inline]
    pub(crate) fn place_of(&self, home: Spot) -> Spot {
        self.places[self.cell(home)]
    }

    /// Moves the blank, and returns the home of the tile that slid.
    #[inline]
    pub(crate) fn slide(&mut self, way: Direction) -> Spot {
        let (to, from) = (self.blank, self.blank.step(way));
        let (to_cell, from_cell) = (self.cell(to), self.cell(from));
        let home = std::mem::take(&mut self.homes[from_cell]);
        let home_cell = self.cell(home);
        self.homes[to_cell] = home;
        self.places[home_cell] = to;
        self.blank = from;
        home
    }
}

impl Puzzle {
    /// The steps from each tile to its home, summed. No solution is shorter.
    pub(crate) fn manhattan(&self, board: &Board) -> u64 {
        let tiles = board.cells().iter().enumerate().filter(|&(_, &tile)| tile != 0);
        tiles.map(|(cell, &tile)| self.size().distance(cell, self.home(tile)) as u64).sum()
    }
}
