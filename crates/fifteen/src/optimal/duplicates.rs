//! Duplicate pruning by automaton: a run of moves is refused if an earlier run has the same effect.
//!
//! Runs are ordered by length and then as in a dictionary. The earlier run must stay within the
//! rectangle that the later one covers, so that it is legal wherever that is. The first of a
//! board's shortest solutions then holds no refused run: putting the earlier run in its place
//! would give a shorter or an earlier solution.

use std::collections::VecDeque;

use puzzle_toolkit_core::{Budget, Stop};
use rustc_hash::FxHashMap;

use crate::tile_map::{Spot, Ways};
use crate::{Direction, Size};

/// A run is held in 32 bits, at two for each move.
const LONGEST: usize = 15;
const SIDE: i32 = 32;
const CENTRE: Spot = Spot::new(SIDE / 2, SIDE / 2);
const BYTES_PER_RUN: usize = 64;

#[derive(Debug)]
pub(crate) struct DuplicatePruner {
    next: Vec<[History; 4]>,
}

/// The automaton's state in the high bits, and one bit per allowed move in the low bits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct History(u32);

impl History {
    pub(crate) const EMPTY: Self = Self(15);

    #[inline]
    pub(crate) fn allows(self, legal: Ways) -> Ways {
        Ways(self.0 as u8 & legal.0)
    }
}

impl DuplicatePruner {
    /// Refuses only a move that undoes the one before, and so keeps every shortest solution.
    pub(crate) fn of_reversals() -> Self {
        Self::refusing(&Direction::ALL.map(|way| Run::EMPTY.then(way).then(way.opposite())))
    }

    /// Rejects the redundant runs of up to `length` moves that fit a board of `size`.
    pub(crate) fn new(size: Size, length: usize, budget: &Budget) -> Result<Self, Stop> {
        let mut memory = budget.reserve(0)?;
        let mut finder = Finder::new(size);
        for length in 0..=length.min(LONGEST) {
            // There are fewer than three times as many runs of each length as of the one before.
            memory.resize(3 * BYTES_PER_RUN * finder.earlier.len())?;
            let pruner = Self::refusing(&finder.needless);
            finder.extend(&pruner, History::EMPTY, Run::EMPTY, Reach::START, length, budget)?;
        }
        Ok(Self::refusing(&finder.needless))
    }

    #[inline]
    pub(crate) fn after(&self, history: History, way: Direction) -> History {
        self.next[(history.0 >> 4) as usize][way as usize]
    }

    #[inline]
    pub(crate) fn prefetch(&self, history: History) {
        prefetch_index::prefetch_index(&self.next, (history.0 >> 4) as usize);
    }

    /// The automaton of Aho and Corasick for `runs`, none of which holds another.
    fn refusing(runs: &[Run]) -> Self {
        const REFUSED: u32 = u32::MAX;
        let mut next = vec![[0; 4]];
        for run in runs {
            let (mut state, mut moves) = (0, run.moves().peekable());
            while let Some(way) = moves.next() {
                if moves.peek().is_none() {
                    next[state][way as usize] = REFUSED;
                } else if next[state][way as usize] == 0 {
                    next[state][way as usize] = next.len() as u32;
                    next.push([0; 4]);
                }
                state = next[state][way as usize] as usize;
            }
        }
        // Each state is queued with its failure link: the state of its longest proper suffix.
        let mut queue: VecDeque<_> =
            next[0].iter().filter(|&&to| to != 0).map(|&to| (to, 0)).collect();
        while let Some((state, ending)) = queue.pop_front() {
            let fallbacks = next[ending as usize];
            for (to, fallback) in next[state as usize].iter_mut().zip(fallbacks) {
                match *to {
                    0 => *to = fallback,
                    REFUSED => {}
                    child => queue.push_back((child, fallback)),
                }
            }
        }
        let history = |state: u32| match next.get(state as usize) {
            Some(to) => History(
                state << 4 | u32::from(Ways::such_that(|way| to[way as usize] != REFUSED).0),
            ),
            None => History::EMPTY,
        };
        Self { next: next.iter().map(|to| to.map(history)).collect() }
    }
}

/// A sequence of moves, two bits each, after a leading 1 bit that marks its length.
#[derive(Clone, Copy)]
struct Run(u32);

impl Run {
    const EMPTY: Self = Self(1);

    fn then(self, way: Direction) -> Self {
        Self(self.0 << 2 | way as u32)
    }

    fn moves(self) -> impl DoubleEndedIterator<Item = Direction> {
        (0..self.0.ilog2() / 2)
            .rev()
            .map(move |at| Direction::ALL[(self.0 >> (2 * at) & 3) as usize])
    }
}

/// How far the blank has been in each [`Direction`].
#[derive(Clone, Copy)]
struct Reach([u8; 4]);

impl Reach {
    const START: Self = Self([0; 4]);

    fn including(self, blank: Spot) -> Self {
        let Spot { row, col } = blank - CENTRE;
        let beyond = [-row, -col, col, row];
        Self(std::array::from_fn(|way| i32::from(self.0[way]).max(beyond[way]) as u8))
    }

    fn fits(self, size: Size) -> bool {
        let [up, left, right, down] = self.0.map(usize::from);
        up + down < size.rows() && left + right < size.cols()
    }

    fn is_within(self, other: Self) -> bool {
        self.0.iter().zip(other.0).all(|(&this, that)| this <= that)
    }
}

/// Finds redundant runs, by playing them on a board so large that they never reach an edge.
struct Finder {
    size: Size,
    /// The cell that each cell's tile started in.
    cells: Vec<u16>,
    blank: Spot,
    hash: u64,
    /// The runs that are kept, by the hash of their effect. If a key is taken, the next is used.
    earlier: FxHashMap<u64, (Run, Reach)>,
    needless: Vec<Run>,
}

impl Finder {
    fn new(size: Size) -> Self {
        let cells = (0..(SIDE * SIDE) as u16).collect();
        Self {
            size,
            cells,
            blank: CENTRE,
            hash: 0,
            earlier: FxHashMap::default(),
            needless: Vec::new(),
        }
    }

    fn slide(&mut self, way: Direction) {
        let [to, from] =
            [self.blank, self.blank.step(way)].map(|at| (at.row * SIDE + at.col) as usize);
        // The hash is the sum over the tiles of a number that looks random, times the tile's cell.
        let tile = (u64::from(self.cells[from]) + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        let tile = (tile ^ tile >> 29).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        self.hash =
            self.hash.wrapping_add(tile.wrapping_mul((to as u64).wrapping_sub(from as u64)));
        self.cells.swap(to, from);
        self.blank = self.blank.step(way);
    }

    fn extend(
        &mut self,
        pruner: &DuplicatePruner,
        history: History,
        run: Run,
        reach: Reach,
        more: usize,
        budget: &Budget,
    ) -> Result<(), Stop> {
        if more == 0 {
            self.judge(run, reach);
            return Ok(());
        }
        if more == 8 {
            budget.check()?;
        }
        for way in history.allows(Ways(15)) {
            let reach = reach.including(self.blank.step(way));
            if reach.fits(self.size) {
                self.slide(way);
                self.extend(
                    pruner,
                    pruner.after(history, way),
                    run.then(way),
                    reach,
                    more - 1,
                    budget,
                )?;
                self.slide(way.opposite());
            }
        }
        Ok(())
    }

    /// Lists `run` as needless if an earlier one can replace it, and else keeps it.
    fn judge(&mut self, run: Run, reach: Reach) {
        let mut key = self.hash;
        while let Some(&(earlier, its_reach)) = self.earlier.get(&key) {
            if its_reach.is_within(reach) && self.is_undone_by(earlier) {
                return self.needless.push(run);
            }
            key = key.wrapping_add(1);
        }
        self.earlier.insert(key, (run, reach));
    }

    /// Equal hashes are not proof, and a wrong refusal could cost the shortest solution.
    fn is_undone_by(&mut self, run: Run) -> bool {
        if run.moves().fold(CENTRE, Spot::step) != self.blank {
            return false;
        }
        run.moves().rev().for_each(|way| self.slide(way.opposite()));
        let is_undone =
            (0..).zip(&self.cells).fold(true, |all, (cell, &tile)| all & (cell == tile));
        run.moves().for_each(|way| self.slide(way));
        is_undone
    }
}
