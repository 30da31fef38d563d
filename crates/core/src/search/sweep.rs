//! The sweep by layers: all states at one distance from the start, with equal states merged.

use rustc_hash::FxHashMap;

use crate::{Budget, Count, Graph, PuzzleSpace, Reservation, Solvability, Stop};

/// How many states lie at each distance from a start.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Census {
    /// The number of states at distance 0, 1, 2 and so on.
    pub depths: Vec<u64>,
}

impl Census {
    /// The number of states that can be reached, the start included.
    pub fn reachable(&self) -> u64 {
        self.depths.iter().sum()
    }
}

/// The shortest paths to a goal.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Shortest {
    /// The moves in each.
    pub length: usize,
    /// How many there are.
    pub count: Count,
}

/// Counts the states at each distance from `start`.
pub fn census<S: PuzzleSpace>(space: &S, start: S::State, budget: &Budget) -> Result<Census, Stop> {
    let mut sweep = Sweep::new(space, start, (), budget)?;
    let mut depths = Vec::new();
    while !sweep.layer.states.is_empty() {
        depths.push(sweep.layer.states.len() as u64);
        sweep.advance()?;
    }
    Ok(Census { depths })
}

/// Counts the shortest paths from `start` to a goal. `None` if there is no path.
pub fn count_shortest<S: PuzzleSpace>(
    space: &S,
    start: S::State,
    budget: &Budget,
) -> Result<Option<Shortest>, Stop> {
    if space.solvability(&start) == Solvability::Unsolvable {
        return Ok(None);
    }
    let mut sweep = Sweep::new(space, start, Count::from(1u8), budget)?;
    let found = sweep.advance_to_goal()?;
    Ok(found.then(|| Shortest { length: sweep.depth, count: sweep.goals().sum() }))
}

/// Whether `start` can reach a goal: by the puzzle's invariant if that can tell, else by search.
pub fn is_solvable<S: PuzzleSpace>(
    space: &S,
    start: &S::State,
    budget: &Budget,
) -> Result<bool, Stop> {
    match space.solvability(start) {
        Solvability::Unknown => Sweep::new(space, start.clone(), (), budget)?.advance_to_goal(),
        known => Ok(known == Solvability::Solvable),
    }
}

/// What a state carries about the paths that reach it.
trait Tally: Clone {
    const HEAP_BYTES: usize;
    fn absorb(&mut self, other: &Self);
}

impl Tally for () {
    const HEAP_BYTES: usize = 0;
    fn absorb(&mut self, (): &Self) {}
}

impl Tally for Count {
    const HEAP_BYTES: usize = 48;
    fn absorb(&mut self, other: &Self) {
        *self += other;
    }
}

struct Layer<State, T> {
    states: FxHashMap<State, T>,
    memory: Reservation,
}

impl<State: Eq + std::hash::Hash, T: Tally> Layer<State, T> {
    fn new(budget: &Budget) -> Result<Self, Stop> {
        Ok(Self { states: FxHashMap::default(), memory: budget.reserve(0)? })
    }

    fn add(&mut self, state: State, tally: &T, heap_bytes: usize) -> Result<(), Stop> {
        if let Some(known) = self.states.get_mut(&state) {
            known.absorb(tally);
            return Ok(());
        }
        if self.states.len() == self.states.capacity() {
            // The table doubles, and the old one lives until its states have moved.
            let slots = 2 * self.states.len() + 4;
            let slot_bytes = (size_of::<(State, T)>() + 1) * 12 / 7;
            self.memory.resize(slots * (slot_bytes + heap_bytes + T::HEAP_BYTES))?;
        }
        self.states.insert(state, tally.clone());
        Ok(())
    }
}

struct Sweep<'a, S: PuzzleSpace, T> {
    space: &'a S,
    budget: &'a Budget,
    depth: usize,
    layer: Layer<S::State, T>,
    /// The states of earlier layers that a move might lead back to.
    behind: Layer<S::State, ()>,
    expanded: u64,
}

impl<'a, S: PuzzleSpace, T: Tally> Sweep<'a, S, T> {
    fn new(space: &'a S, start: S::State, tally: T, budget: &'a Budget) -> Result<Self, Stop> {
        let mut layer = Layer::new(budget)?;
        layer.add(start, &tally, 0)?;
        Ok(Self { space, budget, depth: 0, layer, behind: Layer::new(budget)?, expanded: 0 })
    }

    fn goals(&self) -> impl Iterator<Item = &T> {
        self.layer.states.iter().filter(|(state, _)| self.space.is_goal(state)).map(|goal| goal.1)
    }

    fn advance_to_goal(&mut self) -> Result<bool, Stop> {
        while self.goals().next().is_none() {
            if self.layer.states.is_empty() {
                return Ok(false);
            }
            self.advance()?;
        }
        Ok(true)
    }

    fn advance(&mut self) -> Result<(), Stop> {
        let mut next = Layer::new(self.budget)?;
        for (state, tally) in &self.layer.states {
            if self.expanded.is_multiple_of(256) {
                self.budget.report("searching", self.expanded, None)?;
            }
            self.expanded += 1;
            for step in self.space.moves(state) {
                let after = self.space.apply(state, step);
                let is_old = S::GRAPH != Graph::Layered
                    && (self.behind.states.contains_key(&after)
                        || self.layer.states.contains_key(&after));
                if !is_old {
                    let heap_bytes = self.space.heap_bytes(&after);
                    next.add(after, tally, heap_bytes)?;
                }
            }
        }
        let done = std::mem::replace(&mut self.layer, next);
        self.depth += 1;
        if S::GRAPH == Graph::Reversible {
            self.behind = Layer::new(self.budget)?;
        }
        if S::GRAPH != Graph::Layered {
            for state in done.states.into_keys() {
                let heap_bytes = self.space.heap_bytes(&state);
                self.behind.add(state, &(), heap_bytes)?;
            }
        }
        Ok(())
    }
}
