//! Meet in the middle for guesses that all have the same pegs, in any order.
//!
//! Such guesses all put the same constraint on the colours, and most pairs of half codes satisfy
//! it. Grouping halves by their colours, as the other joins do, would repeat each half many times.
//! Here halves are grouped by their black counts alone, and each matching pair is checked against
//! that constraint.
//!
//! A half is stored as the set of the guess's pegs that it matches. Each colour has a field with one
//! bit per peg. Left halves fill it from the low end and right halves from the high end, so the union
//! of two halves has as many bits as the whole code has blacks and whites.

use multiversion::multiversion;
use puzzle_toolkit_core::{Budget, Count, Reservation, Stop};
use rayon::prelude::*;

use super::problem::Problem;
use crate::code::members;

/// The maximum number of cells. A cell is a combination of black counts, as a mixed-radix number.
const MAX_CELLS: usize = 1 << 23;
/// The nanoseconds per peg of a cell, per half, and per pair of halves.
const CELL_COST: f64 = 4.0;
const HALF_COST: f64 = 4.0;
const PAIR_COST: f64 = 0.3;

/// A colour in a place.
struct Peg {
    /// The clues in which it is black, and what that adds to a cell.
    hits: u32,
    step: usize,
    field: u64,
}

pub(super) struct SamePegs {
    /// The pegs of each place, from the left end inwards and from the right end inwards.
    sides: [Vec<Vec<Peg>>; 2],
    /// For each cell, the clues whose count is not 0.
    counted: Vec<u32>,
    /// Black plus white.
    need: u32,
    /// The estimated running time, in nanoseconds.
    pub(super) cost: f64,
    _memory: Reservation,
}

/// The halves of some length, by cell.
struct Halves {
    starts: Vec<usize>,
    claims: Vec<u64>,
    _memory: Reservation,
}

impl SamePegs {
    /// For a propagated problem. `None` unless it is of this kind, fits the memory, and may cost less
    /// than `rival_cost`.
    pub(super) fn new(
        problem: &Problem,
        rival_cost: f64,
        bytes: usize,
        budget: &Budget,
    ) -> Result<Option<Self>, Stop> {
        let radices = || problem.blacks.iter().map(|clue| usize::from(clue.need) + 1);
        let cells = radices().fold(1, usize::saturating_mul);
        let pegs: u32 = problem.allowed.iter().map(|set| set.count_ones()).sum();
        let sweep_cost = cells as f64 * f64::from(pegs) * CELL_COST;
        let can_repeat = |colour: usize| {
            let places = problem.allowed.iter().filter(|&set| set >> colour & 1 == 1);
            places.count() <= problem.most[colour].into()
        };
        let ([shared], true) = (&problem.shared[..], (0..problem.colours).all(can_repeat)) else {
            return Ok(None);
        };
        if cells > MAX_CELLS || 40 * cells > bytes || 4.0 * sweep_cost > rival_cost {
            return Ok(None);
        }
        let _memory = budget.reserve(28 * cells)?;
        let (mut counted, mut strides) = (vec![0], Vec::new());
        for (clue, radix) in radices().enumerate() {
            strides.push(counted.len());
            let raised: Vec<u32> = counted.iter().map(|set| set | 1 << clue).collect();
            (1..radix).for_each(|_| counted.extend(&raised));
        }
        let bits = |colours: usize| (1u128 << shared.pegs[..colours].iter().sum::<u8>()) - 1;
        let pegs_of = |place: usize| {
            let peg = |colour: u8| {
                let hit = || {
                    (0..strides.len()).filter(|&clue| problem.blacks[clue].guess[place] == colour)
                };
                Peg {
                    hits: hit().map(|clue| 1 << clue).sum(),
                    step: hit().map(|clue| strides[clue]).sum(),
                    field: (bits(usize::from(colour) + 1) - bits(colour.into())) as u64,
                }
            };
            members(problem.allowed[place]).map(peg).collect()
        };
        let cut = problem.len() / 2;
        let sides =
            [(0..cut).map(pegs_of).collect(), (cut..problem.len()).rev().map(pegs_of).collect()];
        let mut join = Self { sides, counted, need: shared.need.into(), cost: sweep_cost, _memory };
        let ((left, stored_left), (right, stored_right)) =
            (join.sizes(0, budget)?, join.sizes(1, budget)?);
        let pairs: f64 =
            left.iter().zip(right.iter().rev()).map(|(left, right)| left * right).sum();
        join.cost += left.iter().chain(&right).sum::<f64>() * HALF_COST + pairs * PAIR_COST;
        let needed = 12.0 * (stored_left + stored_right) + 60.0 * cells as f64;
        Ok(Some(join).filter(|_| needed < bytes as f64))
    }

    /// Each of `pegs` that can have led to `cell`, with the cell before it.
    fn sources<'a>(
        &self,
        pegs: &'a [Peg],
        cell: usize,
    ) -> impl Iterator<Item = (&'a Peg, usize)> + use<'a> {
        let counted = self.counted[cell];
        pegs.iter()
            .filter(move |peg| peg.hits & !counted == 0)
            .map(move |peg| (peg, cell - peg.step))
    }

    /// How many halves of a side each cell has, and how many there are in all before the last peg.
    fn sizes(&self, side: usize, budget: &Budget) -> Result<(Vec<f64>, f64), Stop> {
        let (mut sizes, mut stored) = (vec![0.0; self.counted.len()], 0.0);
        sizes[0] = 1.0;
        for pegs in &self.sides[side] {
            budget.check()?;
            stored = sizes.iter().sum();
            let size = |cell| self.sources(pegs, cell).map(|(_, before)| sizes[before]).sum();
            sizes = (0..sizes.len()).into_par_iter().with_min_len(1 << 12).map(size).collect();
        }
        Ok((sizes, stored))
    }

    pub(super) fn count(&self, budget: &Budget) -> Result<Count, Stop> {
        const CELLS_AT_ONCE: usize = 64;
        let (left, right) =
            rayon::join(|| self.shorter_halves(0, budget), || self.shorter_halves(1, budget));
        let (shorter, cells) = ([left?, right?], self.counted.len());
        let done = std::sync::atomic::AtomicU64::new(0);
        // The last peg is added a cell at a time, so the longest halves are never all held.
        let count_from = |halves: &mut [Vec<u64>; 2], first: usize| {
            let done = done.fetch_add(CELLS_AT_ONCE as u64, std::sync::atomic::Ordering::Relaxed);
            budget.report("counting", done, Some(cells as u64))?;
            let mut count = 0;
            for cell in first..cells.min(first + CELLS_AT_ONCE) {
                let last =
                    |side: usize| self.sides[side].last().expect("there are two places or more");
                let ends = [(0, cell), (1, cells - 1 - cell)];
                let sizes = ends.map(|(side, cell)| self.size(&shorter[side], last(side), cell));
                if sizes.contains(&0) {
                    continue;
                }
                let _memory = (sizes[0] + sizes[1] > 1 << 16)
                    .then(|| budget.reserve(8 * (sizes[0] + sizes[1])))
                    .transpose()?;
                for (side, cell) in ends {
                    halves[side].clear();
                    self.extend(side, &shorter[side], last(side), cell, &mut halves[side]);
                }
                let (few, many) = if sizes[0] < sizes[1] { (0, 1) } else { (1, 0) };
                for (chunk, few) in halves[few].chunks((1 << 24) / sizes[many] + 1).enumerate() {
                    if chunk > 0 {
                        budget.check()?;
                    }
                    count += u128::from(fitting_pairs(few, &halves[many], self.need));
                }
            }
            Ok(count)
        };
        let firsts = (0..cells).into_par_iter().step_by(CELLS_AT_ONCE);
        Ok(firsts.map_init(Default::default, count_from).sum::<Result<u128, Stop>>()?.into())
    }

    /// The halves of a side without their last peg.
    fn shorter_halves(&self, side: usize, budget: &Budget) -> Result<Halves, Stop> {
        let (cells, places) = (self.counted.len(), &self.sides[side]);
        let _memory = budget.reserve(8 * cells)?;
        let mut halves = Halves { starts: vec![1; cells + 1], claims: vec![0], _memory };
        halves.starts[0] = 0;
        for pegs in &places[..places.len() - 1] {
            budget.check()?;
            let size: usize = (0..cells).map(|cell| self.size(&halves, pegs, cell)).sum();
            let _memory = budget.reserve(8 * (cells + size))?;
            let (mut starts, mut claims) =
                (Vec::with_capacity(cells + 1), Vec::with_capacity(size));
            for cell in 0..cells {
                starts.push(claims.len());
                self.extend(side, &halves, pegs, cell, &mut claims);
            }
            starts.push(claims.len());
            halves = Halves { starts, claims, _memory };
        }
        Ok(halves)
    }

    fn size(&self, halves: &Halves, pegs: &[Peg], cell: usize) -> usize {
        self.sources(pegs, cell).map(|(_, before)| halves.at(before).len()).sum()
    }

    /// Adds to `longer` the halves that one of `pegs` takes to `cell`.
    fn extend(
        &self,
        side: usize,
        halves: &Halves,
        pegs: &[Peg],
        cell: usize,
        longer: &mut Vec<u64>,
    ) {
        for (&Peg { field, .. }, before) in self.sources(pegs, cell) {
            let claims = halves.at(before).iter();
            // Sets one more bit in the colour's field: shifts the set bits by one, and sets the bit
            // at the field's end.
            if side == 0 {
                longer.extend(claims.map(|claim| claim | field & (claim << 1 | !(field << 1))));
            } else {
                longer.extend(claims.map(|claim| claim | field & (claim >> 1 | !(field >> 1))));
            }
        }
    }
}

impl Halves {
    fn at(&self, cell: usize) -> &[u64] {
        &self.claims[self.starts[cell]..self.starts[cell + 1]]
    }
}

#[multiversion(targets("x86_64+avx512f+avx512vl+avx512vpopcntdq+popcnt", "x86_64+avx2+popcnt"))]
fn fitting_pairs(few: &[u64], many: &[u64], need: u32) -> u64 {
    let mut pairs = 0u64;
    for one in few {
        for other in many {
            pairs = pairs
                .wrapping_add(u64::from(u64::from((one | other).count_ones()) == u64::from(need)));
        }
    }
    pairs
}
