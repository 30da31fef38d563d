//! Meet in the middle by hash join: the sparse join, for many clues.
//!
//! A code is a left half and a right half that reach the same state at the middle place, and whose
//! black counts add up to the clues' numbers. One side goes in a hash table; the other probes it.

mod halves;

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use puzzle_toolkit_core::{Budget, Count, Reservation, Stop};
use rayon::prelude::*;
use rustc_hash::FxHashMap;

use self::halves::{Batch, Halves, Packing, Scratch};
use super::automaton::Automaton;
use super::counter::Counter;
use super::planning::Planning;

/// Below this many halves, starting threads costs more than it saves.
const PARALLEL_HALVES: f64 = 200_000.0;

pub(super) struct SparseJoin<'a> {
    /// The left halves and the right ones.
    sides: [Halves<'a>; 2],
    packing: Packing,
    places: usize,
    /// For each state of the cut, which side has fewer halves and so goes in the table.
    smaller: Vec<usize>,
    /// For each state of the cut, the codes that pass through it.
    counts: Vec<u128>,
    is_parallel: bool,
    /// Whether some counters did not fit in a key, so that the codes must be checked against them.
    pub(super) is_loose: bool,
    _memory: Reservation,
}

/// The halves of one side at one state.
struct Table {
    ways: FxHashMap<u64, u64>,
    memory: Reservation,
    scratch: Scratch,
}

impl<'a> SparseJoin<'a> {
    pub(super) fn new(
        automaton: &'a Automaton,
        counters: &[Counter],
        planning: Planning,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let places = automaton.layers().len();
        let (packing, packed) = Packing::new(counters, places);
        // For each state of the cut: two numbers of halves, a side, and a count that is copied once.
        let _memory = budget.reserve(64 * automaton.states(places / 2))?;
        let [left, right] = automaton.halves(places / 2);
        let is_parallel = left.iter().chain(&right).sum::<f64>() > PARALLEL_HALVES;
        let bytes = planning.bytes(budget);
        let left_side =
            || Halves::new(automaton.left(places / 2, budget)?, packing.clone(), bytes, budget);
        let right_side =
            || Halves::new(automaton.right(places / 2, budget)?, packing.clone(), bytes, budget);
        let sides = if is_parallel {
            rayon::join(left_side, right_side)
        } else {
            (left_side(), right_side())
        };
        let smaller =
            left.iter().zip(&right).map(|(left, right)| usize::from(right < left)).collect();
        let is_loose = packed < counters.len();
        let sides = [sides.0?, sides.1?];
        let mut join = Self {
            sides,
            packing,
            places,
            smaller,
            counts: Vec::new(),
            is_parallel,
            is_loose,
            _memory,
        };
        let (states, done) = (left.len(), AtomicU64::new(0));
        let report = || budget.report("counting", done.load(Relaxed), Some(states as u64));
        join.counts = join.map(0..states, budget, |table, state| {
            let mut count = 0;
            join.pair(state, table, &report, |batch, _, outer, partners| {
                count += u128::from(batch.ways(outer)) * u128::from(partners);
            })?;
            done.fetch_add(1, Relaxed);
            Ok(count)
        })?;
        Ok(join)
    }

    pub(super) fn count(&self) -> Count {
        self.counts.iter().copied().sum()
    }

    /// Runs `work` on each index, with a table that is reused.
    fn map<T: Send>(
        &self,
        indices: std::ops::Range<usize>,
        budget: &Budget,
        work: impl Fn(&mut Table, usize) -> Result<T, Stop> + Sync,
    ) -> Result<Vec<T>, Stop> {
        let new = || {
            Ok(Table {
                ways: FxHashMap::default(),
                memory: budget.reserve(0)?,
                scratch: Scratch::default(),
            })
        };
        let run = |table: &mut Result<Table, Stop>, index| {
            work(table.as_mut().map_err(|stop| *stop)?, index)
        };
        if self.is_parallel {
            return indices.into_par_iter().map_init(new, run).collect();
        }
        let mut table = new();
        indices.map(|index| run(&mut table, index)).collect()
    }

    /// Calls `visit` with each half of the larger side that has partners: its batch, its key, where
    /// it is stored, and the number of partners.
    fn pair(
        &self,
        state: usize,
        Table { ways, memory, scratch }: &mut Table,
        check: &impl Fn() -> Result<(), Stop>,
        mut visit: impl FnMut(&Batch<'_>, u64, u32, u64),
    ) -> Result<(), Stop> {
        // Shrinks the table, so that one large state does not leave it too big for the cache in all
        // later states.
        let last_size = ways.len();
        ways.clear();
        ways.shrink_to(4 * last_size + 1024);
        self.sides[self.smaller[state]].each(state, scratch, check, &mut |batch| {
            if ways.len() + batch.keys.len() > ways.capacity() {
                // A slot takes 17 bytes, one in eight stays empty, and the old table is still
                // allocated while it grows.
                memory.resize(60 * (ways.len() + batch.keys.len()))?;
            }
            for &(key, outer) in batch.keys {
                *ways.entry(self.packing.partner(key)).or_insert(0) += batch.ways(outer);
            }
            Ok(())
        })?;
        if ways.is_empty() {
            return Ok(());
        }
        self.sides[1 - self.smaller[state]].each(state, scratch, check, &mut |batch| {
            for &(key, outer) in batch.keys {
                if let Some(&partners) = ways.get(&key) {
                    visit(batch, key, outer, partners);
                }
            }
            Ok(())
        })
    }

    /// The pegs of the codes with these ranks, concatenated. The ranks must be sorted and below the
    /// count. The order of the codes is arbitrary but fixed.
    pub(super) fn select(
        &self,
        ranks: impl IntoIterator<Item = Count>,
        budget: &Budget,
    ) -> Result<Vec<u8>, Stop> {
        let mut by_state: Vec<(usize, Vec<u128>)> = Vec::new();
        let (mut state, mut start, mut end) = (0, Count::ZERO, Count::from(self.counts[0]));
        for rank in ranks {
            while rank >= end {
                state += 1;
                start.clone_from(&end);
                end += self.counts[state];
            }
            let within = (rank - &start).try_into().expect("it is below a state's count");
            match by_state.last_mut() {
                Some((last, ranks)) if *last == state => ranks.push(within),
                _ => by_state.push((state, vec![within])),
            }
        }
        let select = |table: &mut Table, at: usize| {
            self.select_at(by_state[at].0, &by_state[at].1, table, budget)
        };
        Ok(self.map(0..by_state.len(), budget, select)?.concat())
    }

    fn select_at(
        &self,
        state: usize,
        ranks: &[u128],
        table: &mut Table,
        budget: &Budget,
    ) -> Result<Vec<u8>, Stop> {
        let (smaller, larger) =
            (&self.sides[self.smaller[state]], &self.sides[1 - self.smaller[state]]);
        let check = || budget.check();
        let mut pegs = vec![0; ranks.len() * self.places];
        let mut codes = ranks.iter().zip(pegs.chunks_mut(self.places)).peekable();
        // For each key of the smaller side, the selected codes that still need a half with that
        // key.
        let mut waiting = FxHashMap::<u64, (u64, Vec<(u64, &mut [u8])>)>::default();
        let mut passed = 0;
        self.pair(state, table, &check, |batch, key, outer, partners| {
            let (start, partners) = (passed, u128::from(partners));
            passed += u128::from(batch.ways(outer)) * partners;
            while let Some((rank, code)) = codes.next_if(|&(&rank, _)| rank < passed) {
                larger.spell(batch, outer, ((rank - start) / partners) as u64, code);
                let queue = &mut waiting.entry(self.packing.partner(key)).or_default().1;
                queue.push((((rank - start) % partners) as u64, code));
            }
        })?;
        waiting
            .values_mut()
            .for_each(|(_, queue)| queue.sort_unstable_by_key(|&(rank, _)| u64::MAX - rank));
        smaller.each(state, &mut table.scratch, &check, &mut |batch| {
            for &(key, outer) in batch.keys {
                let Some((passed, queue)) = waiting.get_mut(&key) else { continue };
                let start = std::mem::replace(passed, *passed + batch.ways(outer));
                while let Some((rank, code)) = queue.pop_if(|(rank, _)| *rank < *passed) {
                    smaller.spell(batch, outer, rank - start, code);
                }
            }
            Ok(())
        })?;
        Ok(pegs)
    }
}
