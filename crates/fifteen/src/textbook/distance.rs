//! The classic heuristics: misplaced tiles, Manhattan distance and linear conflict.

use puzzle_toolkit_core::InputError;

use super::heuristic::Heuristic;
use super::space::{MAX_CELLS, check_size, steps};
use crate::{Board, Size, Slide};

/// The Manhattan distance, where tiles may be equal. In each axis by itself, equal tiles are best
/// matched to their homes in order; no matching of whole cells can do better than both of those.
pub(crate) fn manhattan<T: Copy + Into<u32>>(size: Size, cells: &[T], goal: &[T]) -> usize {
    let along = |line: fn((usize, usize)) -> usize| {
        let [from, to] = [cells, goal].map(|cells| {
            let tiles = cells.iter().map(|&tile| tile.into()).enumerate().filter(|it| it.1 != 0);
            let mut lines: Vec<_> =
                tiles.map(|(at, tile)| (tile, line(size.locate(at)) as u32)).collect();
            lines.sort_unstable();
            lines
        });
        from.iter().zip(to).map(|(from, to)| from.1.abs_diff(to.1) as usize).sum::<usize>()
    };
    along(|at| at.0) + along(|at| at.1)
}

/// An admissible [`Heuristic`] that needs no tables. Making one fails past 256 cells.
#[derive(Clone, Debug)]
pub struct Distance {
    size: Size,
    steps: [u8; 4],
    goal: Vec<u8>,
    /// What each tile adds on each cell.
    costs: Vec<[u8; MAX_CELLS]>,
    /// The row and the column of each cell.
    lines: [[u8; 2]; MAX_CELLS],
    /// Those of each tile's home, if it has just one.
    homes: Vec<Option<[u8; 2]>>,
    /// Whether `costs` leaves out the Manhattan distance of tiles that repeat.
    has_equal_tiles: bool,
    has_conflicts: bool,
}

impl Distance {
    /// Always 0.
    pub fn zero(goal: &Board) -> Result<Self, InputError> {
        let size = goal.size();
        check_size(size, MAX_CELLS)?;
        let lines =
            std::array::from_fn(|cell| <[_; 2]>::from(size.locate(cell)).map(|it| it as u8));
        let mut homes = vec![None; size.cells()];
        for (cell, &tile) in goal.cells().iter().enumerate() {
            homes[tile as usize] = (tile != 0 && goal.copies(tile) == 1).then_some(lines[cell]);
        }
        Ok(Self {
            size,
            steps: steps(size),
            goal: goal.cells().iter().map(|&tile| tile as u8).collect(),
            costs: vec![[0; MAX_CELLS]; size.cells()],
            lines,
            homes,
            has_equal_tiles: false,
            has_conflicts: false,
        })
    }

    /// The tiles that are not at home. A move brings one home at most.
    pub fn misplaced(goal: &Board) -> Result<Self, InputError> {
        let mut this = Self::zero(goal)?;
        for (tile, costs) in (0..).zip(&mut this.costs).skip(1) {
            costs
                .iter_mut()
                .zip(goal.cells())
                .for_each(|(cost, &due)| *cost = (due != tile).into());
        }
        Ok(this)
    }

    /// The steps from each tile to its home, summed. A move takes one tile one step.
    pub fn manhattan(goal: &Board) -> Result<Self, InputError> {
        let mut this = Self::zero(goal)?;
        for (costs, home) in this.costs.iter_mut().zip(&this.homes) {
            let Some([row, col]) = *home else { continue };
            for (cost, [y, x]) in costs.iter_mut().zip(&this.lines[..goal.cells().len()]) {
                *cost = y.abs_diff(row) + x.abs_diff(col);
            }
        }
        this.has_equal_tiles = goal.tiles().any(|tile| goal.copies(tile) > 1);
        Ok(this)
    }

    /// The Manhattan distance, and two moves for each tile that must leave its home row or column
    /// to let others pass. That is the fewest tiles without which the rest are in order, not the
    /// pairs in conflict: the row `3 1 2` adds 2.
    pub fn linear_conflict(goal: &Board) -> Result<Self, InputError> {
        Ok(Self { has_conflicts: true, ..Self::manhattan(goal)? })
    }

    /// The tiles that must leave row (`axis` 0) or column (1) number `line`, where `tile` tells what
    /// is on each cell: those at home in it, less their longest increasing subsequence.
    fn must_leave(&self, axis: usize, line: u8, tile: impl Fn(usize) -> u8) -> u16 {
        let (cols, at) = (self.size.cols(), usize::from(line));
        let (first, stride, length) =
            if axis == 0 { (at * cols, 1, cols) } else { (at, cols, self.size.rows()) };
        // A bit for the least last home of a subsequence of each length. If a home replaces one,
        // the longest does not grow.
        let (mut ends, mut leaving) = ([0u64; MAX_CELLS / 64], 0);
        for cell in (0..length).map(|nth| first + nth * stride) {
            let home = self.homes[usize::from(tile(cell))].filter(|home| home[axis] == line);
            let Some(home) = home.map(|home| usize::from(home[1 - axis])) else { continue };
            let mut later = u64::MAX << (home % 64);
            for word in &mut ends[home / 64..length.div_ceil(64)] {
                let above = *word & std::mem::replace(&mut later, u64::MAX);
                if above != 0 {
                    (*word, leaving) = (*word ^ above & above.wrapping_neg(), leaving + 1);
                    break;
                }
            }
            ends[home / 64] |= 1 << (home % 64);
        }
        leaving
    }

    /// What the move of the tile now on `to` adds, besides its `costs`.
    fn correction(&self, cells: &[u8], from: usize, to: usize) -> i16 {
        let (tile, axis) = (cells[to], usize::from(self.lines[from][0] == self.lines[to][0]));
        let (left, entered) = (self.lines[from][axis], self.lines[to][axis]);
        match self.homes[usize::from(tile)] {
            // A tile keeps its order within the line along which it moves.
            Some(home) if self.has_conflicts && [left, entered].contains(&home[axis]) => {
                let before = |cell| {
                    cells[if cell == from {
                        to
                    } else if cell == to {
                        from
                    } else {
                        cell
                    }]
                };
                let now = self.must_leave(axis, home[axis], |cell| cells[cell]);
                2 * (now as i16 - self.must_leave(axis, home[axis], before) as i16)
            }
            // So many such tiles must cross a border as one side has more of them than homes.
            None if self.has_equal_tiles => {
                let side = cells.iter().zip(&self.goal).zip(&self.lines);
                let side =
                    side.filter(|(_, at)| at[axis].abs_diff(entered) < at[axis].abs_diff(left));
                let surplus: i16 = side
                    .map(|((&it, &due), _)| i16::from(it == tile) - i16::from(due == tile))
                    .sum();
                if surplus > 0 { 1 } else { -1 }
            }
            _ => 0,
        }
    }
}

impl Heuristic for Distance {
    type Value = u16;

    fn evaluate(&self, cells: &[u8]) -> u16 {
        let cost = |(cell, &tile): (usize, &u8)| u16::from(self.costs[usize::from(tile)][cell]);
        let distance = match self.has_equal_tiles {
            true => manhattan(self.size, cells, &self.goal) as u16,
            false => cells.iter().enumerate().map(cost).sum(),
        };
        let rows = (0..self.size.rows()).map(|row| (0, row));
        let lines =
            rows.chain((0..self.size.cols()).map(|col| (1, col))).filter(|_| self.has_conflicts);
        distance
            + lines
                .map(|(axis, line)| 2 * self.must_leave(axis, line as u8, |at| cells[at]))
                .sum::<u16>()
    }

    #[inline]
    fn update(&self, before: u16, cells: &[u8], slide: Slide) -> u16 {
        let from = slide.cell() as u8;
        let [from, to] =
            [from, from.wrapping_add(self.steps[slide.way() as usize])].map(usize::from);
        let costs = &self.costs[usize::from(cells[to])];
        let mut change = i16::from(costs[to]) - i16::from(costs[from]);
        if self.has_conflicts | self.has_equal_tiles {
            change += self.correction(cells, from, to);
        }
        before.wrapping_add_signed(change)
    }

    #[inline]
    fn moves(&self, value: &u16) -> usize {
        (*value).into()
    }
}
