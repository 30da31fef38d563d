//! The half codes that reach a state at the cut, as packed black counts.
//!
//! The counts of the outer places are stored, with equal ones merged. The inner places are
//! enumerated again for each state, so whole halves are never stored.

use puzzle_toolkit_core::limits::COLOURS;
use puzzle_toolkit_core::{Budget, Reservation, Stop};

use crate::count::automaton::{Side, spread};
use crate::count::counter::Counter;

/// More stored keys than this fall out of the cache, and are slower to read than to make again.
const MAX_STORED: usize = 3 << 20;
/// Storing a key costs about as much as reading this many.
const STORING_COST: f64 = 60.0;

/// Counters packed in a word. Each field holds its counter's remaining need, below a guard bit that
/// is cleared if the counter goes past it.
#[derive(Clone)]
pub(super) struct Packing {
    start: u64,
    guards: u64,
    /// For each place and colour, what a peg takes off.
    ticks: Vec<[u64; COLOURS]>,
}

impl Packing {
    /// Packs the first of `counters`, as many as fit, and says how many those are.
    pub(super) fn new(counters: &[Counter], places: usize) -> (Self, usize) {
        let mut packing = Self { start: 0, guards: 0, ticks: vec![[0; COLOURS]; places] };
        let mut shift = 0;
        for (packed, counter) in counters.iter().enumerate() {
            if shift + counter.bits() > u64::BITS {
                return (packing, packed);
            }
            packing.guards |= 1 << (shift + counter.bits() - 1);
            packing.start |= packing.guards | u64::from(counter.need) << shift;
            for (place, row) in packing.ticks.iter_mut().enumerate() {
                (0..).zip(row).for_each(|(colour, ticks)| {
                    *ticks |= u64::from(counter.ticks(place, colour)) << shift
                });
            }
            shift += counter.bits();
        }
        (packing, counters.len())
    }

    /// The key that the other half must have.
    pub(super) fn partner(&self, key: u64) -> u64 {
        self.start.wrapping_add(self.guards).wrapping_sub(key)
    }

    fn is_alive(&self, key: u64) -> bool {
        key & self.guards == self.guards
    }
}

/// For each state at one depth, its keys in order, and the ways to reach each.
struct Stored {
    starts: Vec<u32>,
    keys: Vec<u64>,
    ways: Vec<u64>,
}

impl Stored {
    fn range(&self, state: usize) -> std::ops::Range<usize> {
        self.starts[state] as usize..self.starts[state + 1] as usize
    }
}

pub(super) struct Halves<'a> {
    side: Side<'a>,
    packing: Packing,
    stored: Vec<Stored>,
    memory: Reservation,
}

/// Halves that share their inner pegs.
pub(super) struct Batch<'a> {
    /// Each key, and where its outer part is stored.
    pub(super) keys: &'a [(u64, u32)],
    ways: &'a [u64],
    outer_state: usize,
    /// From the cut outwards.
    inner_pegs: &'a [u8],
}

impl Batch<'_> {
    pub(super) fn ways(&self, outer: u32) -> u64 {
        self.ways[outer as usize]
    }
}

/// What a thread reuses from one state to the next.
#[derive(Default)]
pub(super) struct Scratch {
    keys: Vec<(u64, u32)>,
    inner_pegs: Vec<u8>,
    unchecked_work: usize,
}

impl<'a> Halves<'a> {
    /// No state may have 2^64 half codes. A stored place takes a quarter of `bytes` at most.
    pub(super) fn new(
        side: Side<'a>,
        packing: Packing,
        bytes: usize,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let _walks = budget.reserve(side.steps.iter().map(|it| 8 * it.layer.states()).sum())?;
        let mut walks = vec![vec![1.0; side.states(side.steps.len())]];
        for (depth, step) in side.steps.iter().enumerate().rev() {
            walks.push(spread(&step.layer, &walks[walks.len() - 1], side.states(depth)));
        }
        let end = Stored { starts: vec![0, 1], keys: vec![packing.start], ways: vec![1] };
        let mut halves = Self { side, packing, stored: vec![end], memory: budget.reserve(0)? };
        for (depth, walks) in walks.iter().rev().enumerate().take(halves.side.steps.len()) {
            let keys = |state| halves.stored[depth].range(state).len();
            let reads: f64 =
                walks.iter().enumerate().map(|(state, walks)| walks * keys(state) as f64).sum();
            let links = halves.side.steps[depth].layer.rows().flatten();
            let next: usize = links.map(|link| keys(link.state())).sum();
            if next > MAX_STORED.min(bytes / 128) || next as f64 * STORING_COST > reads {
                break;
            }
            halves.memory.grow(32 * next + 8 * halves.side.states(depth + 1))?;
            halves.store_one_more(budget)?;
        }
        Ok(halves)
    }

    fn store_one_more(&mut self, budget: &Budget) -> Result<(), Stop> {
        let depth = self.stored.len() - 1;
        let (step, last) = (&self.side.steps[depth], &self.stored[depth]);
        let mut next = Stored { starts: vec![0], keys: Vec::new(), ways: Vec::new() };
        let mut merged = Vec::new();
        budget.check()?;
        for row in step.layer.rows() {
            merged.clear();
            for link in row {
                let ticks = self.packing.ticks[step.place][usize::from(link.colour())];
                let moved =
                    last.range(link.state()).map(|at| (last.keys[at] - ticks, last.ways[at]));
                merged.extend(moved.filter(|&(key, _)| self.packing.is_alive(key)));
            }
            // A stable sort finds the runs that are already in order.
            merged.sort_by_key(|&(key, _)| key);
            for same in merged.chunk_by(|a, b| a.0 == b.0) {
                next.keys.push(same[0].0);
                next.ways.push(same.iter().map(|&(_, ways)| ways).sum());
            }
            next.starts.push(next.keys.len() as u32);
        }
        self.stored.push(next);
        Ok(())
    }

    /// Calls `visit` with every half that reaches `state` with no overshoot, always in the same
    /// order.
    pub(super) fn each(
        &self,
        state: usize,
        scratch: &mut Scratch,
        check: &impl Fn() -> Result<(), Stop>,
        visit: &mut impl FnMut(&Batch<'_>) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        self.walk(self.side.steps.len(), state, 0, scratch, check, visit)
    }

    fn walk(
        &self,
        depth: usize,
        state: usize,
        ticked: u64,
        scratch: &mut Scratch,
        check: &impl Fn() -> Result<(), Stop>,
        visit: &mut impl FnMut(&Batch<'_>) -> Result<(), Stop>,
    ) -> Result<(), Stop> {
        const BATCH: usize = 1024;
        scratch.unchecked_work += 8;
        if scratch.unchecked_work > 1 << 17 {
            scratch.unchecked_work = 0;
            check()?;
        }
        if let Some(stored) = self.stored.get(depth) {
            let range = stored.range(state);
            scratch.unchecked_work += range.len();
            scratch.keys.resize(BATCH, (0, 0));
            for (first, keys) in
                (range.start as u32..).step_by(BATCH).zip(stored.keys[range].chunks(BATCH))
            {
                // About half of the keys overshoot, so a branch would be mispredicted: write every
                // key, and advance only past those that do not.
                let (buffer, mut alive) = (&mut scratch.keys[..BATCH], 0);
                for (outer, key) in (first..).zip(keys) {
                    buffer[alive % BATCH] = (key - ticked, outer);
                    alive += usize::from(self.packing.is_alive(key - ticked));
                }
                let (keys, inner_pegs) = (&buffer[..alive], &scratch.inner_pegs);
                visit(&Batch { keys, ways: &stored.ways, outer_state: state, inner_pegs })?;
            }
            return Ok(());
        }
        let step = &self.side.steps[depth - 1];
        for link in step.layer.links(state) {
            let ticked = ticked + self.packing.ticks[step.place][usize::from(link.colour())];
            if self.packing.is_alive(self.packing.start - ticked) {
                scratch.inner_pegs.push(link.colour());
                let outcome = self.walk(depth - 1, link.state(), ticked, scratch, check, visit);
                scratch.inner_pegs.pop();
                outcome?;
            }
        }
        Ok(())
    }

    /// Writes a half code into `pegs`. Several halves share the key stored at `outer`, and `rank`
    /// selects one.
    pub(super) fn spell(&self, batch: &Batch<'_>, outer: u32, mut rank: u64, pegs: &mut [u8]) {
        for (step, &colour) in self.side.steps.iter().rev().zip(batch.inner_pegs) {
            pegs[step.place] = colour;
        }
        let (last, earlier) = self.stored.split_last().expect("the end is stored");
        let (mut state, mut key) = (batch.outer_state, last.keys[outer as usize]);
        for (step, stored) in self.side.steps.iter().zip(earlier).rev() {
            for link in step.layer.links(state) {
                let before =
                    key.wrapping_add(self.packing.ticks[step.place][usize::from(link.colour())]);
                let range = stored.range(link.state());
                let found = stored.keys[range.clone()].binary_search(&before);
                let ways = found.map_or(0, |at| stored.ways[range.start + at]);
                if rank < ways {
                    (pegs[step.place], state, key) = (link.colour(), link.state(), before);
                    break;
                }
                rank -= ways;
            }
        }
    }
}
