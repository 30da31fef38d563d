//! A pattern database of the states nearest to a goal, at about three bytes each.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use prefetch_index::prefetch_index;

use super::frontier::Frontier;
use crate::pages::{Zeroed, zeroed};
use crate::{Budget, PuzzleSpace, Reservation, Stop, parallel};

/// A state that is held for expanding costs as much as this many that only go into the table.
const HELD_COST: u64 = 8;
/// At 16 bits for each, the filter lets through about one in 200 of the states outside.
const STATES_PER_WORD: usize = 4;
/// States per task, and keys per batch of prefetches.
const TASK_STATES: usize = 4096;
const BATCH: usize = 32;

/// The distances of the states round a goal, out to a radius. All other states are farther.
///
/// It holds some bits of each state's key, and no states. A clash only lowers a distance, so
/// [`distance`](Self::distance) is an admissible heuristic. With [`IdaStar`](crate::IdaStar) it makes a
/// search from both ends, whose goal side serves many starts.
#[derive(Debug)]
pub struct Perimeter {
    /// A Bloom filter of all its states. Most that a search asks for are outside, and end here.
    filter: Zeroed,
    /// The states inside the last layer, by open addressing. A slot is 0, or a fingerprint above the
    /// distance plus one.
    slots: Vec<u32>,
    radius: usize,
    work_to_grow: Option<u64>,
    _memory: Reservation,
}

#[inline]
fn mixed(key: u64) -> u64 {
    let product = u128::from(key) * 0x9e37_79b9_7f4a_7c15;
    product as u64 ^ (product >> 64) as u64
}

/// The place of `hash` among `length`, by its high bits.
#[inline]
fn place(hash: u64, length: usize) -> usize {
    ((u128::from(hash) * length as u128) >> 64) as usize
}

/// The bits of a word of the filter that stand for `hash`, by its low bits.
#[inline]
fn mask(hash: u64) -> u64 {
    (0..4).fold(0, |mask, nth| mask | 1 << (hash >> (6 * nth) & 63))
}

fn admit(filter: &[AtomicU64], hashes: &[u64]) {
    for (nth, &hash) in hashes.iter().enumerate() {
        let later = hashes.get(nth + BATCH).copied().unwrap_or(hash);
        prefetch_index(filter, place(later, filter.len()));
        filter[place(hash, filter.len())].fetch_or(mask(hash), Relaxed);
    }
}

impl Perimeter {
    /// Searches from `goal` by the moves of `backwards`, for as many layers as `work` allows. That is
    /// about the number of states in the table. Different states should rarely share a `key`.
    pub fn build<S: PuzzleSpace<State: Send + Sync> + Sync>(
        backwards: &S,
        goal: S::State,
        key: impl Fn(&S::State) -> u64 + Sync,
        work: u64,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let mut search = Frontier::new(backwards, &[(goal, ())], budget)?;
        let (mut layers, mut held, mut keys) = (Vec::<Vec<u64>>::new(), 0, budget.reserve(0)?);
        // The last layer is the largest, and goes into the table without being held.
        let (last, cost) = loop {
            let states = search.layer.len();
            keys.grow(8 * states)?;
            layers.push(search.layer.entries().map(|entry| mixed(key(&entry.0))).collect());
            held += states as u64;
            let sample = search.layer.entries().take(TASK_STATES);
            let moves: usize = sample.map(|entry| backwards.moves(&entry.0).count()).sum();
            let branching = moves as f64 / states.clamp(1, TASK_STATES) as f64;
            let growth =
                layers.iter().nth_back(1).map_or(branching, |it| states as f64 / it.len() as f64);
            let next = (states as f64 * growth) as u64;
            let cost = HELD_COST * (held + next) + (next as f64 * branching) as u64;
            if states == 0 || cost > work || layers.len() + 2 >= usize::from(u16::MAX) {
                let successors = |entry: &(S::State, ())| backwards.moves(&entry.0).count();
                break (search.layer.entries().map(successors).sum::<usize>(), cost);
            }
            search.advance()?;
        };
        let (words, slots) = ((held as usize + last) / STATES_PER_WORD + 1, 2 * held as usize);
        let _memory = budget.reserve(words.saturating_mul(8).saturating_add(4 * slots))?;
        // Threads fill the filter in atomic words, which cannot be had in huge pages.
        let _shared_memory = budget.reserve(8 * words)?;
        let shared: Vec<_> = (0..words).map(|_| AtomicU64::new(0)).collect();
        let (filter, slots) = (zeroed(8 * words)?, vec![0; slots]);
        let work_to_grow = Some(cost).filter(|_| last > 0 && cost > work);
        let mut table = Self { filter, slots, radius: layers.len(), work_to_grow, _memory };
        for (distance, hashes) in layers.iter().enumerate() {
            for hashes in hashes.chunks(TASK_STATES) {
                budget.check()?;
                admit(&shared, hashes);
                hashes
                    .iter()
                    .for_each(|&hash| prefetch_index(&table.slots, place(hash, table.slots.len())));
                hashes.iter().for_each(|&hash| table.insert(hash, distance));
            }
        }
        let parents: Vec<_> = search.layer.entries().map(|entry| &entry.0).collect();
        parallel::map(parents.chunks(TASK_STATES).enumerate(), |(task, parents)| {
            let mut hashes = Vec::new();
            for parent in parents {
                backwards.for_each_successor(parent, |state| hashes.push(mixed(key(&state))));
                if hashes.len() >= TASK_STATES {
                    admit(&shared, &hashes);
                    hashes.clear();
                }
            }
            admit(&shared, &hashes);
            budget.report("building a table", (task * TASK_STATES) as u64, Some(held))
        })?;
        drop(search);
        for (word, shared) in table.filter.as_chunks_mut().0.iter_mut().zip(shared) {
            *word = shared.into_inner().to_ne_bytes();
        }
        Ok(table)
    }

    /// The least work that gives a larger radius, if there is one.
    pub fn work_to_grow(&self) -> Option<u64> {
        self.work_to_grow
    }

    /// The slot that has the fingerprint of `hash`, or else the empty one where it would go.
    #[inline]
    fn slot(&self, hash: u64) -> usize {
        let mut at = place(hash, self.slots.len());
        while self.slots[at] != 0 && self.slots[at] >> 16 != hash as u32 & 0xffff {
            at = if at + 1 == self.slots.len() { 0 } else { at + 1 };
        }
        at
    }

    /// Nearer layers go in first, so a slot with the same fingerprint already holds a lower bound.
    fn insert(&mut self, hash: u64, distance: usize) {
        let at = self.slot(hash);
        if self.slots[at] == 0 {
            self.slots[at] = (hash as u32) << 16 | (distance as u32 + 1);
        }
    }

    /// Asks the processor to fetch what [`distance`](Self::distance) will read first.
    #[inline]
    pub fn prefetch(&self, key: u64) {
        prefetch_index(&self.filter[..], 8 * place(mixed(key), self.filter.len() / 8));
    }

    /// A lower bound on the moves from the state with this `key` to the goal.
    #[inline]
    pub fn distance(&self, key: u64) -> usize {
        let (hash, words) = (mixed(key), self.filter.as_chunks().0);
        if !u64::from_ne_bytes(words[place(hash, words.len())]) & mask(hash) != 0 {
            return self.radius + 1;
        }
        (self.slots[self.slot(hash)] as usize & 0xffff).checked_sub(1).unwrap_or(self.radius)
    }
}
