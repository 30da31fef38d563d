//! The join for few clues: each state holds an array with a cell for every mix of black counts.

use std::ops::Range;

use multiversion::multiversion;
use num_traits::{One, Zero};
use puzzle_toolkit_core::limits::COLOURS;
use puzzle_toolkit_core::{Budget, Count, Stop};
use rayon::prelude::*;

use super::automaton::{Automaton, Link, Side, Step};
use super::counter::Counter;

/// Cells in a piece of parallel work, and between two looks at the clock.
const BATCH_CELLS: usize = 1 << 15;

/// The type of a cell. The caller picks one that no count can outgrow.
pub(super) trait Lane: Clone + Zero + One + Send + Sync {
    const BYTES: usize = size_of::<Self>();

    fn add_if(&mut self, other: &Self, wanted: bool);

    /// The sum of the products of `left` and of `right` reversed.
    fn dot(left: &[Self], right: &[Self]) -> Count;
}

macro_rules! machine_lane {
    ($($lane:ty => $wide:ty),*) => {$(
        impl Lane for $lane {
            #[inline(always)]
            fn add_if(&mut self, other: &Self, wanted: bool) {
                *self = self.wrapping_add(*other & Self::from(wanted).wrapping_neg());
            }

            fn dot(left: &[Self], right: &[Self]) -> Count {
                let product = |(&a, &b)| <$wide>::from(a) * <$wide>::from(b);
                left.iter().zip(right.iter().rev()).map(product).sum::<$wide>().into()
            }
        }
    )*};
}
machine_lane!(u32 => u64, u64 => u128, u128 => u128);

impl Lane for Count {
    const BYTES: usize = 96;

    fn add_if(&mut self, other: &Self, wanted: bool) {
        if wanted {
            *self += other;
        }
    }

    fn dot(left: &[Self], right: &[Self]) -> Count {
        left.iter().zip(right.iter().rev()).map(|(a, b)| a * b).sum()
    }
}

/// The layout of a state's array: a mixed-radix number, with a digit for each counter.
struct Grid {
    /// For each cell, the set of counters that stand at 0.
    at_zero: Vec<u32>,
    /// For each place and colour, the set of counters that tick, and how far that moves a cell.
    shifts: Vec<[(u32, usize); COLOURS]>,
}

impl Grid {
    fn new(counters: &[Counter], places: usize) -> Self {
        let (mut at_zero, mut shifts) = (vec![0], vec![[(0, 0); COLOURS]; places]);
        for (index, counter) in counters.iter().enumerate().filter(|(_, counter)| counter.need > 0)
        {
            let stride = at_zero.len();
            at_zero = at_zero.repeat(usize::from(counter.need) + 1);
            at_zero[..stride].iter_mut().for_each(|set| *set |= 1 << index);
            for (place, row) in shifts.iter_mut().enumerate() {
                for (colour, (ticking, distance)) in (0..).zip(row) {
                    *ticking |= u32::from(counter.ticks(place, colour)) << index;
                    *distance += usize::from(counter.ticks(place, colour)) * stride;
                }
            }
        }
        Self { at_zero, shifts }
    }

    fn cells(&self) -> usize {
        self.at_zero.len()
    }

    fn batch(&self) -> usize {
        BATCH_CELLS.div_ceil(self.cells())
    }
}

/// The arrays of some of the states at one depth.
struct Arrays<L> {
    cells: Vec<L>,
    /// Where each state's array is, for the states that have one.
    slots: Vec<u32>,
}

impl<L: Lane> Arrays<L> {
    fn at_the_end(grid: &Grid, mut cells: Vec<L>) -> Self {
        cells[..grid.cells()].fill(L::zero());
        cells[0] = L::one();
        Self { cells, slots: vec![0] }
    }

    fn of(&self, state: usize, cells: usize) -> &[L] {
        &self.cells[self.slots[state] as usize * cells..][..cells]
    }

    /// The arrays one step further in, for `states`, written over `spare`.
    fn advance(
        &self,
        grid: &Grid,
        step: &Step<'_>,
        states: &[u32],
        mut spare: Vec<L>,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let size = states.len() * grid.cells();
        let fill = |(cells, states): (&mut [L], &[u32])| {
            for (sum, &state) in cells.chunks_mut(grid.cells()).zip(states) {
                gather(sum, self, grid, step.place, step.layer.links(state as usize));
            }
            budget.check()
        };
        if states.len() <= grid.batch() {
            fill((&mut spare[..size], states))?;
        } else {
            let batches = spare[..size].par_chunks_mut(grid.batch() * grid.cells());
            batches.zip(states.par_chunks(grid.batch())).try_for_each(fill)?;
        }
        let mut slots = vec![0; step.layer.states()];
        (0..).zip(states).for_each(|(slot, &state)| slots[state as usize] = slot);
        Ok(Self { cells: spare, slots })
    }
}

/// Makes `sum` the array of a state with `links` into `from`.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
fn gather<L: Lane>(sum: &mut [L], from: &Arrays<L>, grid: &Grid, place: usize, links: &[Link]) {
    sum.iter_mut().for_each(L::set_zero);
    for link in links {
        let source = from.of(link.state(), sum.len());
        let (ticking, distance) = grid.shifts[place][usize::from(link.colour())];
        // A cell in which a ticking counter stands at 0 would be fed by an overshoot.
        for ((cell, ways), at_zero) in
            sum[distance..].iter_mut().zip(source).zip(&grid.at_zero[distance..])
        {
            cell.add_if(ways, at_zero & ticking == 0);
        }
    }
}

/// For each depth short of the cut, the states that `middle` draws on.
fn cone(side: &Side<'_>, middle: Range<usize>) -> Vec<Vec<u32>> {
    let mut cone = vec![middle.map(|state| state as u32).collect::<Vec<_>>()];
    for (depth, step) in side.steps.iter().enumerate().skip(1).rev() {
        let mut needed = vec![false; side.states(depth)];
        let links = cone[cone.len() - 1].iter().flat_map(|&state| step.layer.links(state as usize));
        links.for_each(|link| needed[link.state()] = true);
        cone.push((0..needed.len() as u32).filter(|&state| needed[state as usize]).collect());
    }
    cone.drain(1..).rev().collect()
}

/// The arrays that three buffers must hold: the one in which each side ends, and one that both use.
fn buffer_rows(cones: &[Vec<Vec<u32>>; 2]) -> [usize; 3] {
    let widest = |side: usize, from_last: usize| {
        cones[side].iter().rev().skip(from_last).step_by(2).map(Vec::len).max().unwrap_or(1)
    };
    [widest(0, 0), widest(1, 0), widest(0, 1).max(widest(1, 1))]
}

/// Counts the codes of `automaton` that meet `counters`, of which none may need 0.
///
/// It keeps to about `wanted_bytes` by taking the states at the cut a part at a time.
pub(super) fn count<L: Lane>(
    automaton: &Automaton,
    counters: &[Counter],
    wanted_bytes: usize,
    budget: &Budget,
) -> Result<Count, Stop> {
    let places = automaton.layers().len();
    let sides = [automaton.left(places / 2, budget)?, automaton.right(places / 2, budget)?];
    let cells: usize = counters.iter().map(|counter| usize::from(counter.need) + 1).product();
    let _scratch = budget.reserve(cells * (8 + 16 * L::BYTES))?;
    let (grid, middle) = (Grid::new(counters, places), automaton.states(places / 2));
    let room = wanted_bytes.min(budget.memory_left() / 8 * 7);
    let (mut total, mut done, mut width) = (Count::ZERO, 0, middle);
    while done < middle {
        budget.report("counting", done as u64, Some(middle as u64))?;
        let part = done..middle.min(done + width);
        let cones = sides.each_ref().map(|side| cone(side, part.clone()));
        let rows = buffer_rows(&cones);
        let bytes = (rows.iter().sum::<usize>() * cells).saturating_mul(L::BYTES);
        if bytes > room && part.len() > 1 {
            width = part.len() * 3 / 4;
            continue;
        }
        let _memory = budget.reserve(bytes)?;
        let [left, right, mut spare] = rows.map(|rows| vec![L::zero(); rows * cells]);
        let mut sweep = |side: &Side<'_>, cone: &[Vec<u32>], mut last: Vec<L>| {
            // The two buffers take turns, and the last step must land in the larger.
            if cone.len() % 2 == 1 {
                std::mem::swap(&mut last, &mut spare);
            }
            let mut arrays = Arrays::at_the_end(&grid, last);
            for (step, states) in side.steps.iter().zip(cone) {
                let next =
                    arrays.advance(&grid, step, states, std::mem::take(&mut spare), budget)?;
                spare = std::mem::replace(&mut arrays, next).cells;
                budget.report("counting", done as u64, Some(middle as u64))?;
            }
            Ok::<_, Stop>(arrays)
        };
        let ends = [sweep(&sides[0], &cones[0], left)?, sweep(&sides[1], &cones[1], right)?];
        total += meet(&grid, &sides, &ends, part.clone(), budget)?;
        done = part.end;
        width += width / 4 + 1;
    }
    Ok(total)
}

/// Takes the last step from both sides to each of the `middle` states, and pairs the halves.
fn meet<L: Lane>(
    grid: &Grid,
    sides: &[Side<'_>; 2],
    ends: &[Arrays<L>; 2],
    middle: Range<usize>,
    budget: &Budget,
) -> Result<Count, Stop> {
    let batch = |start: usize| {
        let (mut halves, mut sum) = ([(); 2].map(|()| vec![L::zero(); grid.cells()]), Count::ZERO);
        for state in start..middle.end.min(start + grid.batch()) {
            for ((half, side), arrays) in halves.iter_mut().zip(sides).zip(ends) {
                let step = &side.steps[side.steps.len() - 1];
                gather(half, arrays, grid, step.place, step.layer.links(state));
            }
            sum += L::dot(&halves[0], &halves[1]);
        }
        budget.check().map(|()| sum)
    };
    if middle.len() <= grid.batch() {
        return batch(middle.start);
    }
    middle.clone().into_par_iter().step_by(grid.batch()).map(batch).sum()
}

/// For each place and colour, how many of the codes have that peg. `L` must hold the whole count.
pub(super) fn places<L: Lane>(
    automaton: &Automaton,
    counters: &[Counter],
    budget: &Budget,
) -> Result<Vec<Vec<Count>>, Stop> {
    let places = automaton.layers().len();
    let (left, right) = (automaton.left(places, budget)?, automaton.right(0, budget)?);
    let cells: usize = counters.iter().map(|counter| usize::from(counter.need) + 1).product();
    let states = || (0..=places).map(|place| automaton.states(place));
    let held = states().sum::<usize>() + 2 * states().max().unwrap_or(0) + 16;
    let _memory = budget.reserve(held.saturating_mul(cells * L::BYTES + 8))?;
    let grid = Grid::new(counters, places);
    let advance = |arrays: &Arrays<L>, step: &Step<'_>| {
        let states: Vec<_> = (0..step.layer.states() as u32).collect();
        arrays.advance(&grid, step, &states, vec![L::zero(); states.len() * cells], budget)
    };
    let mut suffixes = vec![Arrays::at_the_end(&grid, vec![L::zero(); cells])];
    for step in &right.steps[..places - 1] {
        suffixes.push(advance(&suffixes[suffixes.len() - 1], step)?);
    }
    let (mut prefixes, mut table) = (Arrays::at_the_end(&grid, vec![L::zero(); cells]), Vec::new());
    for (step, suffixes) in left.steps.iter().zip(suffixes.into_iter().rev()) {
        budget.report("counting each peg", step.place as u64, Some(places as u64))?;
        let with_colour = |colour: u8| {
            let (mut through, mut sum) = (vec![L::zero(); cells], Count::ZERO);
            for (state, row) in step.layer.rows().enumerate() {
                for link in row.iter().filter(|link| link.colour() == colour) {
                    gather(&mut through, &prefixes, &grid, step.place, &[*link]);
                    sum += L::dot(&through, suffixes.of(state, cells));
                }
                if state % grid.batch() == 0 {
                    budget.check()?;
                }
            }
            Ok::<_, Stop>(sum)
        };
        table.push((0..COLOURS as u8).into_par_iter().map(with_colour).collect::<Result<_, _>>()?);
        prefixes = advance(&prefixes, step)?;
    }
    Ok(table)
}
