//! The states that a search has met, each with the one that it came from.

use std::hash::Hash;

use prefetch_index::prefetch_index;

use super::shard::hash;
use crate::{Budget, Effort, PuzzleSpace, Reservation, Stop};

/// Expansions per check of the budget.
const EXPANSIONS_PER_CHECK: u64 = 64;

/// The number of a node, in the order in which they were met.
pub(super) type Id = u32;

pub(super) struct Node<State> {
    pub(super) state: State,
    /// A root is its own parent.
    pub(super) parent: Id,
    pub(super) depth: u32,
}

pub(super) struct Tree<'a, S: PuzzleSpace> {
    space: &'a S,
    budget: &'a Budget,
    pub(super) nodes: Vec<Node<S::State>>,
    /// Open addressing with linear probing, which finds a slot in one line of the cache. Its length
    /// is a power of two, and it is three quarters full at most.
    slots: Vec<Slot>,
    heap_bytes: usize,
    memory: Reservation,
}

/// A node with half of its hash, so that the table grows without looking at any state.
#[derive(Clone, Copy)]
struct Slot {
    half: u32,
    id: Id,
}

const EMPTY: Slot = Slot { half: 0, id: Id::MAX };

/// A state with half of its hash.
pub(super) struct Hashed<State>(State, u32);

impl<State: Hash> From<State> for Hashed<State> {
    #[inline]
    fn from(state: State) -> Self {
        let half = (hash(&state) >> 32) as u32;
        Self(state, half)
    }
}

impl<'a, S: PuzzleSpace> Tree<'a, S> {
    pub(super) fn new(space: &'a S, budget: &'a Budget) -> Result<Self, Stop> {
        let memory = budget.reserve(0)?;
        Ok(Self { space, budget, nodes: Vec::new(), slots: vec![EMPTY], heap_bytes: 0, memory })
    }

    pub(super) fn find(&self, state: &S::State) -> Option<Id> {
        self.probe(state, (hash(state) >> 32) as u32).ok()
    }

    /// Slots are in the order of their hashes, so growing reads and writes them in sequence.
    #[inline]
    fn first_slot(&self, half: u32) -> usize {
        ((u64::from(half) * self.slots.len() as u64) >> 32) as usize
    }

    /// The node of `state`, or else the slot for it.
    #[inline]
    fn probe(&self, state: &S::State, half: u32) -> Result<Id, usize> {
        let mut at = self.first_slot(half);
        loop {
            match self.slots[at] {
                Slot { id: Id::MAX, .. } => return Err(at),
                slot if slot.half == half && self[slot.id].state == *state => return Ok(slot.id),
                _ => at = (at + 1) & (self.slots.len() - 1),
            }
        }
    }

    /// Prefetches the node `id`.
    #[inline]
    pub(super) fn prefetch(&self, id: Id) {
        prefetch_index(&self.nodes, id as usize);
    }

    /// The node of `state`, and whether it is new. A new one is a child of `parent`, or else a root.
    #[inline(always)]
    pub(super) fn reach(
        &mut self,
        state: impl Into<Hashed<S::State>>,
        parent: Option<Id>,
    ) -> Result<(Id, bool), Stop> {
        let Hashed(state, half) = state.into();
        let slot = match self.probe(&state, half) {
            Ok(known) => return Ok((known, false)),
            Err(slot) => slot,
        };
        let (id, heap_bytes) = (self.nodes.len() as Id, self.space.heap_bytes(&state));
        self.heap_bytes += heap_bytes;
        self.slots[slot] = Slot { half, id };
        if self.nodes.len() == self.nodes.capacity() {
            self.grow()?;
        } else if heap_bytes > 0 {
            self.memory.grow(heap_bytes)?;
        }
        let depth = parent.map_or(0, |parent| self[parent].depth + 1);
        self.nodes.push(Node { state, parent: parent.unwrap_or(id), depth });
        Ok((id, true))
    }

    #[cold]
    fn grow(&mut self) -> Result<(), Stop> {
        let (length, more) = (self.nodes.len(), (self.nodes.len() / 2).max(256));
        let slots = (length + more + (length + more) / 3 + 1).next_power_of_two();
        Id::try_from(slots).map_err(|_| Stop::Memory)?;
        // Each node has an entry in a queue, and the old table lives beside the new for a moment.
        let nodes = (length + more).saturating_mul(size_of::<Node<S::State>>() + 8);
        let tables = (slots + slots / 2).saturating_mul(size_of::<Slot>());
        self.memory.resize(nodes.saturating_add(tables).saturating_add(self.heap_bytes))?;
        self.nodes.try_reserve_exact(more).map_err(|_| Stop::Memory)?;
        if slots > self.slots.len() {
            let old = std::mem::replace(&mut self.slots, vec![EMPTY; slots]);
            for slot in old.into_iter().filter(|slot| slot.id != EMPTY.id) {
                let mut at = self.first_slot(slot.half);
                while self.slots[at].id != EMPTY.id {
                    at = (at + 1) & (slots - 1);
                }
                self.slots[at] = slot;
            }
        }
        Ok(())
    }

    /// Fills `successors` with those of the node `id`, and prefetches their slots.
    #[inline]
    pub(super) fn expand(
        &self,
        id: Id,
        successors: &mut Vec<Hashed<S::State>>,
        effort: &mut Effort,
    ) -> Result<(), Stop> {
        self.expand_to(id, |_| true, successors, effort)
    }

    /// The same without the parent, which is one of them where moves can be undone. Comparing with
    /// it is quicker than looking it up.
    #[inline(always)]
    pub(super) fn expand_onward(
        &self,
        id: Id,
        successors: &mut Vec<Hashed<S::State>>,
        effort: &mut Effort,
    ) -> Result<(), Stop> {
        let parent = &self[self[id].parent].state;
        self.expand_to(id, |state| state != parent, successors, effort)
    }

    #[inline(always)]
    fn expand_to(
        &self,
        id: Id,
        is_wanted: impl Fn(&S::State) -> bool,
        successors: &mut Vec<Hashed<S::State>>,
        effort: &mut Effort,
    ) -> Result<(), Stop> {
        let mut generated = 0;
        self.space.for_each_successor(&self[id].state, |state| {
            generated += 1;
            if is_wanted(&state) {
                let state = Hashed::from(state);
                prefetch_index(&self.slots, self.first_slot(state.1));
                successors.push(state);
            }
        });
        self.count(generated, effort)
    }

    /// Counts an expansion, and checks the budget now and then.
    #[inline]
    pub(super) fn count(&self, successors: usize, effort: &mut Effort) -> Result<(), Stop> {
        if effort.expanded.is_multiple_of(EXPANSIONS_PER_CHECK) {
            self.budget.report("searching", effort.expanded, None)?;
        }
        *effort += Effort { expanded: 1, generated: successors as u64 };
        Ok(())
    }

    /// The states from the node `id` back to its root.
    pub(super) fn ancestry(&self, id: Id) -> Vec<S::State> {
        let ids =
            std::iter::successors(Some(id), |&id| Some(self[id].parent).filter(|&up| up != id));
        ids.map(|id| self[id].state.clone()).collect()
    }

    /// The moves from its root to the node `id`.
    pub(super) fn path_to(&self, id: Id) -> Vec<S::Move> {
        let mut states = self.ancestry(id);
        states.reverse();
        moves_along(self.space, &states)
    }
}

impl<S: PuzzleSpace> std::ops::Index<Id> for Tree<'_, S> {
    type Output = Node<S::State>;

    #[inline]
    fn index(&self, id: Id) -> &Self::Output {
        &self.nodes[id as usize]
    }
}

/// The moves that lead through `states`.
///
/// # Panics
/// If no move leads from one of them to the next.
pub fn moves_along<S: PuzzleSpace>(space: &S, states: &[S::State]) -> Vec<S::Move> {
    let step = |pair: &[S::State]| {
        space.moves(&pair[0]).find(|&step| space.apply(&pair[0], step) == pair[1])
    };
    states.windows(2).map(|pair| step(pair).expect("the states are a path")).collect()
}
