//! Exact distances to a goal in a small space, as a heuristic for a large one that maps onto it.

use std::hash::Hash;

use hashbrown::HashTable;

use super::frontier::Frontier;
use super::shard::hash;
use crate::{Budget, Graph, PuzzleSpace, Reservation, Stop};

/// The distance to a goal from every state that can reach one.
///
/// Built on an abstraction of a puzzle, one that allows every move that the puzzle does, it is an
/// admissible and consistent heuristic for the puzzle.
#[derive(Debug)]
pub struct PatternDatabase<State> {
    distances: HashTable<(State, u32)>,
    _memory: Reservation,
}

impl<State: Clone + Eq + Hash + Send + Sync> PatternDatabase<State> {
    /// Searches backwards from `goals`, which must be all of them. Moves must be
    /// [reversible](Graph::Reversible), or the call does not compile.
    pub fn build<S>(
        space: &S,
        goals: impl IntoIterator<Item = State>,
        budget: &Budget,
    ) -> Result<Self, Stop>
    where
        S: PuzzleSpace<State = State> + Sync,
    {
        const { assert!(matches!(S::GRAPH, Graph::Reversible), "moves must be reversible") };
        let mut listed = budget.reserve(0)?;
        let entry = |goal| {
            listed.grow(2 * size_of::<State>() + space.heap_bytes(&goal)).map(|()| (goal, ()))
        };
        let goals: Vec<_> = goals.into_iter().map(entry).collect::<Result<_, _>>()?;
        let mut search = Frontier::new(space, &goals, budget)?;
        drop((goals, listed));
        // The list may have ended with the budget.
        budget.check()?;
        let (mut distances, mut memory) = (HashTable::new(), budget.reserve(0)?);
        let mut heap_bytes = 0;
        while search.layer.len() > 0 {
            // A table that grows holds its old self and a new one of twice the size.
            let more: usize = search.layer.entries().map(|entry| space.heap_bytes(&entry.0)).sum();
            memory.grow(search.layer.len() * 4 * (size_of::<(State, u32)>() + 1) + more)?;
            heap_bytes += more;
            for (state, ()) in search.layer.entries() {
                let entry = (state.clone(), search.depth as u32);
                distances.insert_unique(hash(state), entry, |known: &(State, u32)| hash(&known.0));
            }
            search.advance()?;
        }
        memory.resize(distances.allocation_size() + heap_bytes)?;
        Ok(Self { distances, _memory: memory })
    }

    /// `None` if `state` reaches no goal.
    #[inline]
    pub fn distance(&self, state: &State) -> Option<usize> {
        self.distances.find(hash(state), |known| known.0 == *state).map(|known| known.1 as usize)
    }
}
