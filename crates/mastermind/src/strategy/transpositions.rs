//! A transposition table: the bounds proved for sets of secrets, shared between threads.

use std::hash::BuildHasher;
use std::sync::{Mutex, MutexGuard, PoisonError};

use hashbrown::HashTable;
use puzzle_toolkit_core::{Budget, Reservation, Stop};
use rustc_hash::FxBuildHasher;

const SHARDS: usize = 256;
/// The maximum size of the table. A larger one saves almost no time.
const MAX_BYTES: usize = 2 << 30;

#[derive(Clone, Copy)]
pub(super) struct Known {
    pub(super) least_total: u64,
    pub(super) is_exact: bool,
    /// The maximum number of groups that a guess makes of the set.
    pub(super) branching: u32,
}

struct Entry {
    hash: u64,
    /// Where the set is in its shard's `sets`.
    start: u32,
    len: u32,
    guesses_left: u32,
    known: Known,
}

struct Shard {
    entries: HashTable<Entry>,
    sets: Vec<u32>,
}

/// A shard is cleared when it is full. Lost entries cost time, but never change a result.
pub(super) struct Transpositions {
    shards: Vec<Mutex<Shard>>,
    shard_bytes: usize,
    _memory: Reservation,
}

impl Transpositions {
    pub(super) fn new(budget: &Budget) -> Result<Self, Stop> {
        let bytes = MAX_BYTES.min(budget.memory_left() / 2);
        let shards = (0..SHARDS)
            .map(|_| Mutex::new(Shard { entries: HashTable::new(), sets: Vec::new() }))
            .collect();
        Ok(Self { shards, shard_bytes: bytes / SHARDS, _memory: budget.reserve(bytes)? })
    }

    pub(super) fn get(&self, set: &[u32], guesses_left: u32) -> Option<Known> {
        let (hash, guesses_left, shard) = self.open(set, guesses_left);
        shard
            .entries
            .find(hash, |entry| entry.is_for(set, guesses_left, &shard.sets))
            .map(|entry| entry.known)
    }

    pub(super) fn put(&self, set: &[u32], guesses_left: u32, known: Known) {
        let (hash, guesses_left, mut shard) = self.open(set, guesses_left);
        let Shard { entries, sets } = &mut *shard;
        if let Some(entry) = entries.find_mut(hash, |entry| entry.is_for(set, guesses_left, sets)) {
            if (known.least_total, known.is_exact) > (entry.known.least_total, entry.known.is_exact)
            {
                entry.known = known;
            }
            return;
        }
        // The table and the list each double when they are full.
        let growth = usize::from(entries.len() == entries.capacity()) * entries.allocation_size()
            + usize::from(sets.len() + set.len() > sets.capacity()) * 4 * sets.capacity();
        let held = entries.allocation_size() + 4 * sets.capacity();
        if growth > 0 && held + growth > self.shard_bytes {
            entries.clear();
            sets.clear();
        }
        let entry =
            Entry { hash, start: sets.len() as u32, len: set.len() as u32, guesses_left, known };
        entries.insert_unique(hash, entry, |entry| entry.hash);
        sets.extend(set);
    }

    fn open(&self, set: &[u32], guesses_left: u32) -> (u64, u32, MutexGuard<'_, Shard>) {
        // A guess for each secret is always enough, so any more are as good as no limit.
        let guesses_left = guesses_left.min(set.len() as u32);
        let hash = FxBuildHasher.hash_one((set, guesses_left));
        let shard = &self.shards[(hash >> 40) as usize % SHARDS];
        (hash, guesses_left, shard.lock().unwrap_or_else(PoisonError::into_inner))
    }
}

impl Entry {
    fn is_for(&self, set: &[u32], guesses_left: u32, sets: &[u32]) -> bool {
        self.guesses_left == guesses_left
            && *set == sets[self.start as usize..][..self.len as usize]
    }
}
