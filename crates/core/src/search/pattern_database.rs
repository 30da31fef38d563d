//! Exact distances to a goal in a small space, as a heuristic for a large one that maps onto it.

use std::hash::Hash;

use hashbrown::HashTable;

use super::frontier::Frontier;
use super::shard::hash;
use crate::{Budget, Graph, PuzzleSpace, Reservation, Stop};

/// The distance to a goal from every state that some origins reach.
///
/// Built on an abstraction of a puzzle, one that allows every move that the puzzle does, it is an
/// admissible and consistent heuristic for the puzzle.
#[derive(Debug)]
pub struct PatternDatabase<State> {
    distances: HashTable<(State, u32)>,
    _memory: Reservation,
}

impl<State: Clone + Eq + Hash + Send + Sync> PatternDatabase<State> {
    /// `None` if searching all that `origins` reach takes over `most_nodes`. Moves must be
    /// [reversible](Graph::Reversible), or the call does not compile.
    pub fn build<S>(
        space: &S,
        origins: &[State],
        most_nodes: u64,
        budget: &Budget,
    ) -> Result<Option<Self>, Stop>
    where
        S: PuzzleSpace<State = State> + Sync,
    {
        let Some(mut search) = from_goals(space, origins, most_nodes, budget)? else {
            return Ok(None);
        };
        let (mut distances, mut memory) = (HashTable::new(), budget.reserve(0)?);
        while search.layer.len() > 0 {
            // A table that grows holds its old self and a new one of twice the size.
            memory.grow(search.layer.len() * 4 * (size_of::<(State, u32)>() + 1))?;
            for (state, ()) in search.layer.entries() {
                let entry = (state.clone(), search.depth as u32);
                distances.insert_unique(hash(state), entry, |known: &(State, u32)| hash(&known.0));
            }
            search.advance()?;
        }
        memory.resize(distances.allocation_size())?;
        Ok(Some(Self { distances, _memory: memory }))
    }

    /// `None` if `state` reaches no goal, or the origins do not reach it.
    #[inline]
    pub fn distance(&self, state: &State) -> Option<usize> {
        self.distances.find(hash(state), |known| known.0 == *state).map(|known| known.1 as usize)
    }
}

/// A search that starts from every goal that `origins` reach, unless finding them takes over
/// `most_nodes`.
pub(super) fn from_goals<'a, S>(
    space: &'a S,
    origins: &[S::State],
    most_nodes: u64,
    budget: &'a Budget,
) -> Result<Option<Frontier<'a, S, ()>>, Stop>
where
    S: PuzzleSpace<State: Send + Sync> + Sync,
{
    const { assert!(matches!(S::GRAPH, Graph::Reversible), "moves must be reversible") };
    let (mut goals, mut memory) = (Vec::new(), budget.reserve(0)?);
    let origins: Vec<_> = origins.iter().map(|origin| (origin.clone(), ())).collect();
    let mut search = Frontier::new(space, &origins, budget)?;
    search.most_nodes = most_nodes;
    while search.layer.len() > 0 {
        for goal in search.goals() {
            memory.grow(2 * size_of::<S::State>() + space.heap_bytes(&goal.0))?;
            goals.push(goal.clone());
        }
        search.advance()?;
    }
    let is_whole = !search.is_abandoned;
    drop(search);
    is_whole.then(|| Frontier::new(space, &goals, budget)).transpose()
}
