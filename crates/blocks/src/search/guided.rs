//! The packed puzzle with its lower bounds. In a symmetric puzzle it can be "folded": a position
//! and its mirror image are then one state.

use puzzle_toolkit_core::{Graph, LowerBound, PuzzleSpace, Solvability, Undo};

use super::bounds::Bounds;
use crate::bits::Set;
use crate::packed::{PackedSpace, Shift, State};

pub(crate) struct Guided<'a, S: Set, const WORDS: usize> {
    pub(super) space: &'a PackedSpace<S, WORDS>,
    pub(crate) bounds: Bounds<'a, S, WORDS>,
    /// Whether a position and its mirror image are one state, which halves a search.
    is_folded: bool,
}

impl<'a, S: Set, const WORDS: usize> Guided<'a, S, WORDS> {
    pub(crate) fn new(space: &'a PackedSpace<S, WORDS>) -> Self {
        Self { space, bounds: Bounds::new(space), is_folded: false }
    }

    /// A puzzle that is not symmetric stays as it is.
    pub(crate) fn folded(self) -> Self {
        Self { is_folded: self.space.kinds.mirrors.is_some(), ..self }
    }

    pub(crate) fn fold(&self, state: State<WORDS>) -> State<WORDS> {
        if self.is_folded { state.min(self.space.mirror(&state)) } else { state }
    }

    /// The moves from `start` that do what `path` does from its folded form.
    pub(super) fn unfold(&self, mut start: State<WORDS>, path: Vec<Shift>) -> Vec<Shift> {
        let unfold = |step| {
            let target = self.apply(&self.fold(start), step);
            let step = self.moves(&start).find(|&step| self.apply(&start, step) == target);
            let step = step.expect("moves have mirror images");
            start = self.space.apply(&start, step);
            step
        };
        path.into_iter().map(unfold).collect()
    }
}

impl<'s, S: Set, const WORDS: usize> PuzzleSpace for Guided<'s, S, WORDS> {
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
        self.fold(self.space.apply(state, step))
    }

    #[inline]
    fn is_goal(&self, state: &Self::State) -> bool {
        self.space.is_goal(state)
    }

    fn solvability(&self, state: &Self::State) -> Solvability {
        if self.bounds.is_hopeless(state) {
            Solvability::Unsolvable
        } else {
            self.space.solvability(state)
        }
    }

    #[inline]
    fn may_finish_within(&self, state: &Self::State, moves: usize) -> bool {
        self.bounds.allows(state, moves)
    }

    #[inline]
    fn for_each_successor(&self, state: &Self::State, mut visit: impl FnMut(Self::State)) {
        let space = self.space;
        let image = self.is_folded.then(|| space.mirror(state));
        space.for_each_move(state, |step| {
            let after = space.apply(state, step);
            let mirrored = image.map(|image| space.apply(&image, space.mirror_move(step)));
            visit(mirrored.map_or(after, |mirrored| after.min(mirrored)));
        });
    }
}

impl<S: Set, const WORDS: usize> LowerBound for Guided<'_, S, WORDS> {
    fn lower_bound(&self, state: &Self::State) -> usize {
        self.bounds.lower_bound(state)
    }
}

impl<S: Set, const WORDS: usize> Undo for Guided<'_, S, WORDS> {
    type Trace = (State<WORDS>, Shift);

    fn advance(&self, state: &mut Self::State, step: Shift) -> Self::Trace {
        (std::mem::replace(state, self.apply(state, step)), step)
    }

    fn undo(&self, state: &mut Self::State, (before, _): Self::Trace) {
        *state = before;
    }

    fn turns_back(&self, (_, made): Self::Trace, step: Shift) -> bool {
        let kind = |step: Shift| self.space.slots[step.slot].kind;
        !self.is_folded && (kind(made), made.to, made.from) == (kind(step), step.from, step.to)
    }
}
