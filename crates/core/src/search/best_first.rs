//! Best-first search for any path: greedy, or with a bonus for novelty.

use rustc_hash::FxHashMap;

use super::queue::BucketQueue;
use super::tree::{Hashed, Tree};
use crate::{Budget, Effort, LowerBound, PuzzleSpace, SearchResult, Solvability, Stop};

/// The priority penalty per doubling of the count of a state's rarest feature, in the units of the
/// estimate.
const COST_OF_FAMILIARITY: usize = 6;
/// The priority penalty of a state whose sequels have been generated, so that only its other moves
/// are left.
const COST_OF_DIGRESSION: usize = 3 * COST_OF_FAMILIARITY;

/// A guess at how far a goal is. It may be too high.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Estimate {
    /// Lower is nearer.
    pub cost: usize,
    /// Novelty is judged only among states with the same cost and the same partition, such as the
    /// place of the piece that matters most.
    pub partition: usize,
}

/// A puzzle whose states are made of small facts, such as "a tall piece stands on cell 7".
pub trait Features: PuzzleSpace {
    /// How many facts there are.
    fn feature_count(&self) -> usize;

    /// Calls `visit` with the number of each fact that holds in `state`.
    fn for_each_feature(&self, state: &Self::State, visit: impl FnMut(usize));

    /// Calls `visit` with the successors of `state` by those moves that the move from `before` made
    /// possible. By default that is all of them.
    fn for_each_sequel(
        &self,
        _before: &Self::State,
        state: &Self::State,
        visit: impl FnMut(Self::State),
    ) {
        self.for_each_successor(state, visit);
    }

    /// How near a goal seems.
    fn estimate(&self, state: &Self::State) -> Estimate;
}

/// Some path from `start`, or `None` if there is none. It adds its work to `effort`.
///
/// It always expands the state with the least [`LowerBound`].
pub fn greedy<S: LowerBound>(
    space: &S,
    start: S::State,
    effort: &mut Effort,
    budget: &Budget,
) -> Result<Option<Vec<S::Move>>, Stop> {
    let (priority, no_sequels) =
        (|state: &_| Ok(space.lower_bound(state)), |_: &_, _: &_, _: &mut _| false);
    best_first(space, start, priority, no_sequels, u64::MAX, effort, budget)
        .map(SearchResult::found)
}

/// Some path from `start`, unless that takes over `max_nodes` generated. It adds its work to
/// `effort`. Paths wander, so [`shorten`](crate::shorten) them.
///
/// Greedy search stalls where no move lowers the estimate, on countless states that differ in ways
/// that do not matter. This one counts how often each feature has been seen, and prefers a state that
/// has a rare one. It also follows up a move with its [sequels](Features::for_each_sequel) long before
/// it mixes in unrelated moves.
pub fn novelty_search<S: Features>(
    space: &S,
    start: S::State,
    max_nodes: u64,
    effort: &mut Effort,
    budget: &Budget,
) -> Result<SearchResult<S::Move>, Stop> {
    let (mut seen, mut memory) = (FxHashMap::<Estimate, Vec<u32>>::default(), budget.reserve(0)?);
    let priority = |state: &S::State| {
        let (estimate, mut rarest) = (space.estimate(state), u32::MAX);
        let counts = seen.entry(estimate).or_default();
        if counts.is_empty() {
            memory.grow(4 * space.feature_count() + 128)?;
            counts.resize(space.feature_count(), 0);
        }
        space.for_each_feature(state, |feature| {
            rarest = rarest.min(counts[feature]);
            counts[feature] += 1;
        });
        Ok(estimate.cost + COST_OF_FAMILIARITY * rarest.saturating_add(1).ilog2() as usize)
    };
    let sequels = |before: &_, state: &_, found: &mut Vec<_>| {
        space.for_each_sequel(before, state, |sequel| found.push(sequel));
        true
    };
    best_first(space, start, priority, sequels, max_nodes, effort, budget)
}

/// Each state gets its `priority` once, when it is first met. If `sequels` lists some of its
/// successors, the rest wait for a second turn.
fn best_first<S: PuzzleSpace>(
    space: &S,
    start: S::State,
    mut priority: impl FnMut(&S::State) -> Result<usize, Stop>,
    sequels: impl Fn(&S::State, &S::State, &mut Vec<S::State>) -> bool,
    max_nodes: u64,
    effort: &mut Effort,
    budget: &Budget,
) -> Result<SearchResult<S::Move>, Stop> {
    if space.is_goal(&start) {
        return Ok(SearchResult::Found(Vec::new()));
    } else if space.solvability(&start) == Solvability::Unsolvable {
        return Ok(SearchResult::Exhausted);
    }
    let (mut tree, mut open, mut successors) =
        (Tree::new(space, budget)?, <BucketQueue>::default(), Vec::new());
    open.push(priority(&start)?, tree.reach(start, None)?.0);
    let (last, mut has_had_a_turn) = (effort.generated.saturating_add(max_nodes), vec![true]);
    let mut few = Vec::new();
    while let Some((cost, id)) = open.pop() {
        if effort.generated > last {
            return Ok(SearchResult::Abandoned);
        }
        let is_first_turn = !std::mem::replace(&mut has_had_a_turn[id as usize], true);
        if is_first_turn && sequels(&tree[tree[id].parent].state, &tree[id].state, &mut few) {
            tree.count(few.len(), effort)?;
            successors.extend(few.drain(..).map(Hashed::from));
            open.push(cost + COST_OF_DIGRESSION, id);
        } else {
            tree.expand_onward(id, &mut successors, effort)?;
        }
        for state in successors.drain(..) {
            let (child, true) = tree.reach(state, Some(id))? else { continue };
            if space.is_goal(&tree[child].state) {
                return Ok(SearchResult::Found(tree.path_to(child)));
            }
            has_had_a_turn.push(false);
            open.push(priority(&tree[child].state)?, child);
        }
    }
    Ok(SearchResult::Exhausted)
}
