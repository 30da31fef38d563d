//! One shard of a frontier search's states. A state's hash picks its shard, so shards need no
//! locks.

use std::hash::{BuildHasher, Hash};
use std::mem;

use hashbrown::HashTable;
use rustc_hash::FxBuildHasher;

use super::path_counts::Payload;
use crate::{Budget, PuzzleSpace, Reservation, Stop};

/// The number of states inserted per batch. Memory for the whole batch is reserved first.
const INTAKE: usize = 256;

/// A folded product spreads every bit of the state over the whole hash, which Fx alone does not.
#[inline]
pub(crate) fn hash(state: &impl Hash) -> u64 {
    let product = u128::from(FxBuildHasher.hash_one(state)) * 0x9e37_79b9_7f4a_7c15;
    product as u64 ^ (product >> 64) as u64
}

/// The shard of `state`, among a power of two. The tables use other bits of the hash.
#[inline]
pub(super) fn shard_of(state: &impl Hash, shards: usize) -> usize {
    (hash(state) >> 40) as usize & (shards - 1)
}

/// Adds a quarter for the allocator's fragmentation: tables and lists grow and are freed often.
fn with_slack(bytes: usize) -> usize {
    bytes + bytes / 4
}

/// The states of one layer in one shard.
pub(super) struct Part<State, T> {
    pub(super) entries: Vec<(State, T)>,
    heap_bytes: usize,
    memory: Reservation,
}

impl<State, T> Part<State, T> {
    pub(super) fn new(budget: &Budget) -> Result<Self, Stop> {
        Ok(Self { entries: Vec::new(), heap_bytes: 0, memory: budget.reserve(0)? })
    }

    fn account(&mut self, capacity: usize) -> Result<(), Stop> {
        self.memory.resize(with_slack(capacity * size_of::<(State, T)>()) + self.heap_bytes)
    }
}

pub(super) struct Shard<State, T> {
    /// Every state that a move might lead back to, and those of the layer being made, so that one
    /// look-up detects any duplicate.
    seen: HashTable<(State, T)>,
    heap_bytes: usize,
    memory: Reservation,
    next: Part<State, T>,
}

impl<State: Clone + Eq + Hash, T: Payload> Shard<State, T> {
    pub(super) fn new(budget: &Budget) -> Result<Self, Stop> {
        let (memory, next) = (budget.reserve(0)?, Part::new(budget)?);
        Ok(Self { seen: HashTable::new(), heap_bytes: 0, memory, next })
    }

    pub(super) fn bytes(&self) -> usize {
        with_slack(self.seen.allocation_size()) + self.heap_bytes
    }

    /// Adds those of `arrivals` that are new to the next layer, and the payloads of the others to
    /// the states that they equal.
    pub(super) fn receive(
        &mut self,
        space: &impl PuzzleSpace<State = State>,
        arrivals: &[(State, T)],
    ) -> Result<(), Stop> {
        for intake in arrivals.chunks(INTAKE) {
            self.make_room(intake.len())?;
            let mut heap_bytes = 0;
            for arrival @ (state, payload) in intake {
                let code = hash(state);
                if let Some(known) = self.seen.find_mut(code, |known| known.0 == *state) {
                    known.1.absorb(payload);
                } else {
                    self.seen.insert_unique(code, arrival.clone(), |known| hash(&known.0));
                    self.next.entries.push((state.clone(), T::default()));
                    heap_bytes += space.heap_bytes(state) + payload.heap_bytes();
                }
            }
            if heap_bytes > 0 {
                self.heap_bytes += heap_bytes;
                self.next.heap_bytes += heap_bytes;
                self.memory.resize(self.bytes())?;
                self.next.account(self.next.entries.capacity())?;
            }
        }
        Ok(())
    }

    fn make_room(&mut self, more: usize) -> Result<(), Stop> {
        if self.seen.capacity() - self.seen.len() < more {
            // The old table lives until its states have moved to one twice as large.
            let least = 4 * more * (size_of::<(State, T)>() + 1);
            self.memory.grow(2 * self.seen.allocation_size() + least)?;
            self.seen.reserve(more, |known| hash(&known.0));
            self.memory.resize(self.bytes())?;
        }
        let length = self.next.entries.len();
        if self.next.entries.capacity() - length < more {
            let more = more.max(length / 2);
            self.next.account(length + more)?;
            self.next.entries.reserve_exact(more);
        }
        Ok(())
    }

    /// Hands over the finished layer.
    pub(super) fn take_layer(&mut self, budget: &Budget) -> Result<Part<State, T>, Stop> {
        let mut part = mem::replace(&mut self.next, Part::new(budget)?);
        if size_of::<T>() > 0 {
            for (state, payload) in &mut part.entries {
                let known = self.seen.find_mut(hash(state), |known| known.0 == *state);
                *payload = mem::take(&mut known.expect("a layer's states are seen").1);
            }
        }
        part.entries.shrink_to_fit();
        part.account(part.entries.capacity())?;
        Ok(part)
    }

    /// Forgets all states but those of `parts`. Refilling the table is faster than removing from
    /// it, and leaves no tombstones.
    pub(super) fn remember_only(&mut self, parts: &[&Part<State, T>]) -> Result<(), Stop> {
        self.seen.clear();
        for (state, _) in parts.iter().flat_map(|part| &part.entries) {
            let entry = (state.clone(), T::default());
            self.seen.insert_unique(hash(state), entry, |known| hash(&known.0));
        }
        self.heap_bytes = parts.iter().map(|part| part.heap_bytes).sum();
        self.memory.resize(self.bytes())
    }

    pub(super) fn seen(&self) -> impl Iterator<Item = &(State, T)> {
        self.seen.iter()
    }
}
