//! Meet in the middle by dynamic programming: the dense join, for few clues.
//!
//! Each state holds an array that counts its half codes for every combination of black counts.
//! Arrays are built from both ends, and at the middle place their dot products give the count.

use std::ops::Range;

use multiversion::multiversion;
use num_traits::{One, Zero};
use puzzle_toolkit_core::limits::COLOURS;
use puzzle_toolkit_core::{Budget, Count, Stop, parallel};

use super::automaton::{Automaton, Link, Side, Step};
use super::counter::Counter;

/// The cells per parallel task, and per check of the budget.
const BATCH_CELLS: usize = 1 << 15;

/// Arrays smaller than this are never split: finding the parts would cost more than it saves.
const SMALL_BYTES: usize = 32 << 20;
/// The share of extra work that is accepted in return for less memory.
const SPARE_WORK: f64 = 0.1;

/// The integer type of a cell. The caller picks one in which no count overflows.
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
struct CellLayout {
    /// For each cell, the set of counters that stand at 0.
    at_zero: Vec<u32>,
    /// For each place and colour, the set of counters that tick, and how far that moves a cell.
    shifts: Vec<[(u32, usize); COLOURS]>,
}

impl CellLayout {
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
    fn at_the_end(layout: &CellLayout, mut cells: Vec<L>) -> Self {
        cells[..layout.cells()].fill(L::zero());
        cells[0] = L::one();
        Self { cells, slots: vec![0] }
    }

    fn of(&self, state: usize, cells: usize) -> &[L] {
        &self.cells[self.slots[state] as usize * cells..][..cells]
    }

    /// The arrays one step further in, for `states`, written over `spare`.
    fn advance(
        &self,
        layout: &CellLayout,
        step: &Step<'_>,
        states: &[u32],
        mut spare: Vec<L>,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let size = states.len() * layout.cells();
        let fill = |(cells, states): (&mut [L], &[u32])| {
            for (sum, &state) in cells.chunks_mut(layout.cells()).zip(states) {
                gather(sum, self, layout, step.place, step.layer.links(state as usize));
            }
            budget.check()
        };
        if states.len() <= layout.batch() {
            fill((&mut spare[..size], states))?;
        } else {
            let batches = spare[..size].chunks_mut(layout.batch() * layout.cells());
            parallel::map(batches.zip(states.chunks(layout.batch())), fill)?;
        }
        let mut slots = vec![0; step.layer.states()];
        (0..).zip(states).for_each(|(slot, &state)| slots[state as usize] = slot);
        Ok(Self { cells: spare, slots })
    }
}

/// Makes `sum` the array of a state with `links` into `from`.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
fn gather<L: Lane>(
    sum: &mut [L],
    from: &Arrays<L>,
    layout: &CellLayout,
    place: usize,
    links: &[Link],
) {
    sum.iter_mut().for_each(L::set_zero);
    for link in links {
        let source = from.of(link.state(), sum.len());
        let (ticking, distance) = layout.shifts[place][usize::from(link.colour())];
        // A cell in which a ticked counter is 0 has no predecessor. It is masked out, or the shift
        // would borrow from the next digit.
        for ((cell, ways), at_zero) in
            sum[distance..].iter_mut().zip(source).zip(&layout.at_zero[distance..])
        {
            cell.add_if(ways, at_zero & ticking == 0);
        }
    }
}

/// For each depth before the cut, the states whose arrays are needed to compute those of `middle`:
/// their dependency cone.
fn cone(side: &Side<'_>, middle: Range<usize>) -> Vec<Vec<u32>> {
    let mut cone = vec![middle.map(|state| state as u32).collect::<Vec<_>>()];
    for (depth, step) in side.steps.iter().enumerate().skip(1).rev() {
        let mut needed = vec![false; side.states(depth)];
        let links = cone[cone.len() - 1].iter().flat_map(|&state| step.layer.links(state as usize));
        links.for_each(|link| needed[link.state()] = true);
        let mut states = Vec::with_capacity(needed.iter().filter(|&&it| it).count());
        states.extend((0..needed.len() as u32).filter(|&state| needed[state as usize]));
        cone.push(states);
    }
    cone.drain(1..).rev().collect()
}

/// The number of arrays in each of three buffers: one for the last layer of each side, and one that
/// both sides use as scratch space.
fn buffer_rows(cones: &[Vec<Vec<u32>>; 2]) -> [usize; 3] {
    let widest = |side: usize, from_last: usize| {
        cones[side].iter().rev().skip(from_last).step_by(2).map(Vec::len).max().unwrap_or(1)
    };
    [widest(0, 0), widest(1, 0), widest(0, 1).max(widest(1, 1))]
}

/// The smallest number of arrays, of `row_bytes` each, to hold at once without much extra work.
/// Processing the middle states in parts recomputes the states that their cones share. So the parts
/// are halved only while the extra links followed stay within [`SPARE_WORK`] of a single pass.
fn worthwhile_rows(
    sides: &[Side<'_>; 2],
    middle: usize,
    row_bytes: usize,
    budget: &Budget,
) -> Result<usize, Stop> {
    let measure = |width: usize| {
        let (mut links, mut rows) = (0, 0);
        for start in (0..middle).step_by(width) {
            budget.check()?;
            let part = start..middle.min(start + width);
            let cones = sides.each_ref().map(|side| cone(side, part.clone()));
            rows = rows.max(buffer_rows(&cones).iter().sum());
            for (side, cone) in sides.iter().zip(&cones) {
                let last = &side.steps[cone.len()].layer;
                links += part.clone().map(|state| last.links(state).len()).sum::<usize>();
                for (step, states) in side.steps.iter().zip(cone) {
                    links += states
                        .iter()
                        .map(|&state| step.layer.links(state as usize).len())
                        .sum::<usize>();
                }
            }
        }
        Ok::<_, Stop>((links as f64, rows))
    };
    let ((least_links, mut rows), mut width) = (measure(middle)?, middle);
    while width > 1 && rows > SMALL_BYTES / row_bytes {
        width = width.div_ceil(2);
        let (links, fewer_rows) = measure(width)?;
        if links > least_links * (1.0 + SPARE_WORK) {
            break;
        }
        rows = fewer_rows;
    }
    Ok(rows)
}

/// Counts the codes of `automaton` that meet `counters`, of which none may need 0.
///
/// It takes the states at the cut a part at a time, to keep its arrays within `max_bytes`, or
/// within less where more would save little time.
pub(super) fn count<L: Lane>(
    automaton: &Automaton,
    counters: &[Counter],
    max_bytes: usize,
    budget: &Budget,
) -> Result<Count, Stop> {
    let places = automaton.layers().len();
    let sides = [automaton.left(places / 2, budget)?, automaton.right(places / 2, budget)?];
    let cells: usize = counters.iter().map(|counter| usize::from(counter.need) + 1).product();
    let _scratch = budget.reserve(cells * (8 + 16 * L::BYTES))?;
    // The cones, and the slots of the arrays.
    let _lists = automaton.reserve_for_states(4, 12, budget)?;
    let (layout, middle) = (CellLayout::new(counters, places), automaton.states(places / 2));
    let row_bytes = cells * L::BYTES;
    let mut allowed = max_bytes.min(budget.memory_left());
    if (3 * (0..places).map(|place| automaton.states(place)).max().unwrap_or(0))
        .saturating_mul(row_bytes)
        > SMALL_BYTES
    {
        let rows = worthwhile_rows(&sides, middle, row_bytes, budget)?;
        allowed = allowed.min(rows.saturating_mul(row_bytes));
    }
    let (mut total, mut done, mut width) = (Count::ZERO, 0, middle);
    while done < middle {
        budget.report("counting", done as u64, Some(middle as u64))?;
        let part = done..middle.min(done + width);
        let cones = sides.each_ref().map(|side| cone(side, part.clone()));
        let rows = buffer_rows(&cones);
        let bytes = rows.iter().sum::<usize>().saturating_mul(row_bytes);
        if bytes > allowed && part.len() > 1 {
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
            let mut arrays = Arrays::at_the_end(&layout, last);
            for (step, states) in side.steps.iter().zip(cone) {
                let next =
                    arrays.advance(&layout, step, states, std::mem::take(&mut spare), budget)?;
                spare = std::mem::replace(&mut arrays, next).cells;
                budget.report("counting", done as u64, Some(middle as u64))?;
            }
            Ok::<_, Stop>(arrays)
        };
        let ends = [sweep(&sides[0], &cones[0], left)?, sweep(&sides[1], &cones[1], right)?];
        total += meet(&layout, &sides, &ends, part.clone(), budget)?;
        done = part.end;
        width += width / 4 + 1;
    }
    Ok(total)
}

/// Takes the last step from both sides to each of the `middle` states, and pairs the halves.
fn meet<L: Lane>(
    layout: &CellLayout,
    sides: &[Side<'_>; 2],
    ends: &[Arrays<L>; 2],
    middle: Range<usize>,
    budget: &Budget,
) -> Result<Count, Stop> {
    let batch = |start: usize| {
        let (mut halves, mut sum) =
            ([(); 2].map(|()| vec![L::zero(); layout.cells()]), Count::ZERO);
        for state in start..middle.end.min(start + layout.batch()) {
            for ((half, side), arrays) in halves.iter_mut().zip(sides).zip(ends) {
                let step = &side.steps[side.steps.len() - 1];
                gather(half, arrays, layout, step.place, step.layer.links(state));
            }
            sum += L::dot(&halves[0], &halves[1]);
        }
        budget.check().map(|()| sum)
    };
    if middle.len() <= layout.batch() {
        return batch(middle.start);
    }
    Ok(parallel::map(middle.clone().step_by(layout.batch()), batch)?.into_iter().sum())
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
    let layout = CellLayout::new(counters, places);
    let advance = |arrays: &Arrays<L>, step: &Step<'_>| {
        let states: Vec<_> = (0..step.layer.states() as u32).collect();
        arrays.advance(&layout, step, &states, vec![L::zero(); states.len() * cells], budget)
    };
    let mut suffixes = vec![Arrays::at_the_end(&layout, vec![L::zero(); cells])];
    for step in &right.steps[..places - 1] {
        suffixes.push(advance(&suffixes[suffixes.len() - 1], step)?);
    }
    let (mut prefixes, mut table) =
        (Arrays::at_the_end(&layout, vec![L::zero(); cells]), Vec::new());
    for (step, suffixes) in left.steps.iter().zip(suffixes.into_iter().rev()) {
        budget.report("counting each peg", step.place as u64, Some(places as u64))?;
        let with_colour = |colour: u8| {
            let (mut through, mut sum) = (vec![L::zero(); cells], Count::ZERO);
            for (state, row) in step.layer.rows().enumerate() {
                for link in row.iter().filter(|link| link.colour() == colour) {
                    gather(&mut through, &prefixes, &layout, step.place, &[*link]);
                    sum += L::dot(&through, suffixes.of(state, cells));
                }
                if state % layout.batch() == 0 {
                    budget.check()?;
                }
            }
            Ok::<_, Stop>(sum)
        };
        table.push(parallel::map(0..COLOURS as u8, with_colour)?);
        prefixes = advance(&prefixes, step)?;
    }
    Ok(table)
}
