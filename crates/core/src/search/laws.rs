//! A check that a puzzle keeps the promises that the searches rely on.

use std::collections::VecDeque;
use std::fmt::Debug;

use rustc_hash::FxHashMap;

use crate::{Graph, LowerBound, PuzzleSpace, Solvability, Undo};

/// A promise that a puzzle broke, and where.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("broken at {state}: {law}")]
pub struct LawError {
    /// The promise.
    pub law: &'static str,
    /// The state at which it failed, as `Debug` shows it.
    pub state: String,
}

fn require(holds: bool, law: &'static str, state: &impl Debug) -> Result<(), LawError> {
    if holds { Ok(()) } else { Err(LawError { law, state: format!("{state:?}") }) }
}

/// Checks the laws of [`PuzzleSpace`] on the `states` nearest to `start`. Call it from a test.
///
/// - The moves and their results are the same each time, and `for_each_successor` agrees.
/// - What [`GRAPH`](PuzzleSpace::GRAPH) promises is true.
/// - [`solvability`](PuzzleSpace::solvability) agrees with search, and so does
///   [`may_finish_within`](PuzzleSpace::may_finish_within).
///
/// Returns the number of states checked. If that is below `states`, the check was exhaustive.
pub fn check_laws<S>(space: &S, start: S::State, states: usize) -> Result<usize, LawError>
where
    S: PuzzleSpace<State: Debug>,
{
    Ok(Region::checked(space, start, states)?.expanded)
}

/// Does what [`check_laws`] does, and checks that the [`LowerBound`] never overestimates.
///
/// Only paths among the `states` count as evidence, so start at a goal or near one.
pub fn check_lower_bound<S>(space: &S, start: S::State, states: usize) -> Result<usize, LawError>
where
    S: LowerBound<State: Debug>,
{
    let region = Region::checked(space, start, states)?;
    let distances = region.distances_to(|index| space.is_goal(&region.states[index]));
    for (state, distance) in region.states.iter().zip(distances) {
        let holds = distance.is_none_or(|distance| space.lower_bound(state) <= distance);
        require(holds, "`lower_bound` never overestimates", state)?;
    }
    Ok(region.expanded)
}

/// Does what [`check_laws`] does, and checks that [`Undo`] makes each move and takes it back.
pub fn check_undo<S>(space: &S, start: S::State, states: usize) -> Result<usize, LawError>
where
    S: Undo<State: Debug>,
{
    let region = Region::checked(space, start, states)?;
    for state in &region.states[..region.expanded] {
        for step in space.moves(state) {
            let mut changed = state.clone();
            let trace = space.advance(&mut changed, step);
            require(changed == space.apply(state, step), "`advance` agrees with `apply`", state)?;
            space.undo(&mut changed, trace);
            require(changed == *state, "an undone move restores the state", state)?;
        }
    }
    Ok(region.expanded)
}

fn successors<S: PuzzleSpace>(space: &S, state: &S::State) -> Vec<S::State> {
    space.moves(state).map(|step| space.apply(state, step)).collect()
}

/// Part of a space as an explicit graph. It shares no code with the searches, so it is an
/// independent check.
struct Region<State> {
    /// In breadth-first order.
    states: Vec<State>,
    /// The states from this one on were reached, but their moves were not followed.
    expanded: usize,
    predecessors: Vec<Vec<usize>>,
}

impl<State: Clone + Eq + std::hash::Hash + Debug> Region<State> {
    fn checked<S>(space: &S, start: State, most: usize) -> Result<Self, LawError>
    where
        S: PuzzleSpace<State = State>,
    {
        let mut known = FxHashMap::from_iter([(start.clone(), 0)]);
        let mut region = Self { states: vec![start], expanded: 0, predecessors: vec![Vec::new()] };
        let mut depths = vec![0];
        while region.expanded < most.min(region.states.len()) {
            let (parent, state) = (region.expanded, region.states[region.expanded].clone());
            let next = successors(space, &state);
            require(next == successors(space, &state), "moves are the same each time", &state)?;
            let mut shown = Vec::new();
            space.for_each_successor(&state, |successor| shown.push(successor));
            require(next == shown, "`for_each_successor` agrees with `moves` and `apply`", &state)?;
            for successor in next {
                if S::GRAPH == Graph::Reversible {
                    let can_return = successors(space, &successor).contains(&state);
                    require(can_return, "every move can be undone by one move", &state)?;
                }
                let child = *known.entry(successor).or_insert_with_key(|successor| {
                    region.states.push(successor.clone());
                    region.predecessors.push(Vec::new());
                    depths.push(depths[parent] + 1);
                    depths.len() - 1
                });
                region.predecessors[child].push(parent);
                let is_layered = S::GRAPH != Graph::Layered || depths[child] == depths[parent] + 1;
                require(is_layered, "every move leads to the next layer", &state)?;
            }
            region.expanded += 1;
        }
        region.check_solvability(space)?;
        Ok(region)
    }

    fn check_solvability(&self, space: &impl PuzzleSpace<State = State>) -> Result<(), LawError> {
        let is_goal = |index: usize| space.is_goal(&self.states[index]);
        let to_goal = self.distances_to(is_goal);
        // Beyond the region's edge there may be a goal, unless the invariant itself denies it.
        let to_hope = self.distances_to(|index| {
            let is_denied = space.solvability(&self.states[index]) == Solvability::Unsolvable;
            is_goal(index) || (index >= self.expanded && !is_denied)
        });
        for (index, state) in self.states.iter().enumerate() {
            let agrees = match space.solvability(state) {
                Solvability::Solvable => to_hope[index].is_some(),
                Solvability::Unsolvable => to_goal[index].is_none(),
                Solvability::Unknown => true,
            };
            require(agrees, "`solvability` agrees with search", state)?;
            let is_hopeful =
                to_goal[index].is_none_or(|moves| space.may_finish_within(state, moves));
            require(is_hopeful, "`may_finish_within` denies no path", state)?;
        }
        Ok(())
    }

    /// For each state, the fewest moves within the region to one that `is_target`.
    fn distances_to(&self, is_target: impl Fn(usize) -> bool) -> Vec<Option<usize>> {
        let indices = 0..self.states.len();
        let mut distances: Vec<_> = indices.clone().map(|i| is_target(i).then_some(0)).collect();
        let mut queue: VecDeque<_> = indices.filter(|&i| distances[i].is_some()).collect();
        while let Some(index) = queue.pop_front() {
            for &parent in &self.predecessors[index] {
                if distances[parent].is_none() {
                    distances[parent] = distances[index].map(|distance| distance + 1);
                    queue.push_back(parent);
                }
            }
        }
        distances
    }
}
