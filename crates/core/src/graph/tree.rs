//! The states that a search has met, each with the one that it came from.

use hashbrown::HashTable;

use crate::search::hash;
use crate::{Budget, Effort, PuzzleSpace, Reservation, Stop};

/// Expansions between two looks at the budget.
const PULSE: u64 = 64;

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
    /// Each node with half of its hash, so that the table grows without looking at any state.
    index: HashTable<(u32, Id)>,
    heap_bytes: usize,
    memory: Reservation,
}

/// The table takes its tags from the top of a hash, and its slots from the bottom.
fn widened(half: u32) -> u64 {
    u64::from(half).wrapping_mul(0x9e37_79b9_7f4a_7c15)
}

impl<'a, S: PuzzleSpace> Tree<'a, S> {
    pub(super) fn new(space: &'a S, budget: &'a Budget) -> Result<Self, Stop> {
        let memory = budget.reserve(0)?;
        Ok(Self {
            space,
            budget,
            nodes: Vec::new(),
            index: HashTable::new(),
            heap_bytes: 0,
            memory,
        })
    }

    pub(super) fn find(&self, state: &S::State) -> Option<Id> {
        self.find_hashed(state, hash(state) as u32)
    }

    #[inline]
    fn find_hashed(&self, state: &S::State, half: u32) -> Option<Id> {
        let is_it = |&(known, id): &(u32, Id)| known == half && self[id].state == *state;
        self.index.find(widened(half), is_it).map(|entry| entry.1)
    }

    /// The node of `state`, and whether it is new. A new one is a child of `parent`, or else a root.
    #[inline]
    pub(super) fn reach(
        &mut self,
        state: S::State,
        parent: Option<Id>,
    ) -> Result<(Id, bool), Stop> {
        let half = hash(&state) as u32;
        if let Some(known) = self.find_hashed(&state, half) {
            return Ok((known, false));
        }
        let (id, heap_bytes) = (self.nodes.len() as Id, self.space.heap_bytes(&state));
        self.heap_bytes += heap_bytes;
        if self.nodes.len() == self.nodes.capacity() {
            self.grow()?;
        } else if heap_bytes > 0 {
            self.memory.grow(heap_bytes)?;
        }
        let depth = parent.map_or(0, |parent| self[parent].depth + 1);
        self.nodes.push(Node { state, parent: parent.unwrap_or(id), depth });
        self.index.insert_unique(widened(half), (half, id), |entry| widened(entry.0));
        Ok((id, true))
    }

    #[cold]
    fn grow(&mut self) -> Result<(), Stop> {
        // For each node: itself, its entry in the old table and the new, and one in a queue.
        let (length, bytes_each) = (self.nodes.len(), size_of::<Node<S::State>>() + 32 + 8);
        let more = (length / 2).max(256);
        Id::try_from(length + more).map_err(|_| Stop::Memory)?;
        self.memory
            .resize((length + more).saturating_mul(bytes_each).saturating_add(self.heap_bytes))?;
        self.nodes.try_reserve_exact(more).map_err(|_| Stop::Memory)
    }

    /// Fills `successors` with those of the node `id`.
    #[inline]
    pub(super) fn expand(
        &self,
        id: Id,
        successors: &mut Vec<S::State>,
        effort: &mut Effort,
    ) -> Result<(), Stop> {
        self.space.for_each_successor(&self[id].state, |state| successors.push(state));
        self.count(successors.len(), effort)
    }

    /// Counts an expansion, and looks at the budget now and then.
    #[inline]
    pub(super) fn count(&self, successors: usize, effort: &mut Effort) -> Result<(), Stop> {
        if effort.expanded.is_multiple_of(PULSE) {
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
