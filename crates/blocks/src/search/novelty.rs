//! What guides the search for any solution: an estimate, and the features of a position.

use puzzle_toolkit_core::{Estimate, Features, Graph, PuzzleSpace, Solvability};

use super::bounds::{FAR, distances};
use crate::bits::Set;
use crate::moves::Metric;
use crate::packed::{PackedSpace, Shift, State};

/// The weight of one step of a goal piece in the estimate. A covered cell on its path has weight 1.
const CELLS_PER_STEP: usize = 2;

/// The way of one piece to a place of the goal.
struct Way<S> {
    slot: usize,
    /// From each place, on the empty board: the steps, and the cells that a shortest way sweeps.
    steps: Vec<u32>,
    swept: Vec<S>,
}

pub(crate) struct NoveltySpace<'a, S: Set, const WORDS: usize> {
    space: &'a PackedSpace<S, WORDS>,
    /// For each place of the goal, the ways of the pieces that may take it.
    ways: Vec<Vec<Way<S>>>,
    /// A feature is a kind in a place. This holds the first feature of each kind, and then the
    /// total.
    first_features: Vec<usize>,
}

impl<'a, S: Set, const WORDS: usize> NoveltySpace<'a, S, WORDS> {
    pub(crate) fn new(space: &'a PackedSpace<S, WORDS>) -> Self {
        let way = |&(slot, to): &(usize, usize)| {
            let (piece, steps) =
                (&space.slots[slot], distances(space, slot, Metric::Steps, |place| place == to));
            let mut swept = vec![S::default(); steps.len()];
            for place in nearest_first(&steps) {
                let next = space.kinds.all[piece.kind].next[place]
                    .into_iter()
                    .find(|&next| steps[next] < steps[place]);
                swept[place] = next.map_or(S::default(), |next| swept[next]) | piece.cells(place);
            }
            Way { slot, steps, swept }
        };
        let ends = space.kinds.all.iter().scan(0, |end, kind| {
            *end += kind.places.len();
            Some(*end)
        });
        let ways = space.targets.iter().map(|holders| holders.iter().map(way).collect()).collect();
        Self { space, ways, first_features: [0].into_iter().chain(ends).collect() }
    }
}

/// The places, in the order of their `distances`.
fn nearest_first(distances: &[u32]) -> Vec<usize> {
    let mut places: Vec<_> = (0..distances.len()).collect();
    places.sort_by_key(|&place| distances[place]);
    places
}

impl<S: Set, const WORDS: usize> Features for NoveltySpace<'_, S, WORDS> {
    fn feature_count(&self) -> usize {
        self.first_features[self.first_features.len() - 1]
    }

    #[inline]
    fn for_each_feature(&self, state: &State<WORDS>, mut visit: impl FnMut(usize)) {
        self.space
            .slots
            .iter()
            .for_each(|slot| visit(self.first_features[slot.kind] + slot.get(state)));
    }

    fn for_each_sequel(
        &self,
        before: &State<WORDS>,
        state: &State<WORDS>,
        mut visit: impl FnMut(State<WORDS>),
    ) {
        let (was_taken, taken, mut old) =
            (self.space.taken(before), self.space.taken(state), Vec::new());
        self.space.for_each_move_round(state, taken | was_taken, |step| old.push(step));
        // Both lists are in one order.
        let mut old = old.into_iter().peekable();
        self.space.for_each_move_round(state, taken, |step| {
            let has_just_moved = self.space.slots[step.slot].cells(step.from).meets(!was_taken);
            if old.next_if_eq(&step).is_none() && !has_just_moved {
                visit(self.space.apply(state, step));
            }
        });
    }

    /// The steps that the goal's pieces have to go, and the covered cells in their ways.
    #[inline]
    fn estimate(&self, state: &State<WORDS>) -> Estimate {
        let (taken, mut estimate) = (self.space.taken(state), Estimate { cost: 0, partition: 0 });
        for ways in self.ways.iter().rev() {
            let cost = |way: &Way<S>| {
                let (piece, place) =
                    (&self.space.slots[way.slot], self.space.slots[way.slot].get(state));
                (
                    CELLS_PER_STEP * way.steps[place] as usize
                        + (way.swept[place] & taken & !piece.cells(place)).len(),
                    place,
                )
            };
            let (cost, place) = ways.iter().map(cost).min().unwrap_or((FAR as usize, 0));
            estimate = Estimate { cost: estimate.cost + cost, partition: place };
        }
        estimate
    }
}

impl<'s, S: Set, const WORDS: usize> PuzzleSpace for NoveltySpace<'s, S, WORDS> {
    type State = State<WORDS>;
    type Move = Shift;

    const GRAPH: Graph = Graph::Reversible;

    fn moves<'a>(
        &'a self,
        state: &Self::State,
    ) -> impl Iterator<Item = Shift> + use<'a, 's, S, WORDS> {
        self.space.moves(state)
    }

    fn apply(&self, state: &Self::State, step: Shift) -> Self::State {
        self.space.apply(state, step)
    }

    fn is_goal(&self, state: &Self::State) -> bool {
        self.space.is_goal(state)
    }

    fn solvability(&self, state: &Self::State) -> Solvability {
        self.space.solvability(state)
    }

    #[inline]
    fn for_each_successor(&self, state: &Self::State, visit: impl FnMut(Self::State)) {
        self.space.for_each_successor(state, visit);
    }
}
