//! A symmetric puzzle in which a position and its mirror image are one state: half the search.

use puzzle_toolkit_core::{Graph, PuzzleSpace};

use crate::space::{BlockSpace, Shift, State};

/// A puzzle that is not symmetric stays as it is.
pub(crate) struct Folded<'a, const WORDS: usize> {
    pub(crate) space: &'a BlockSpace<WORDS>,
}

impl<const WORDS: usize> Folded<'_, WORDS> {
    pub(crate) fn fold(&self, state: State<WORDS>) -> State<WORDS> {
        if self.space.encoding.is_symmetric { state.min(self.space.mirror(&state)) } else { state }
    }

    /// The move from `state` that does what `step` does from its folded form.
    pub(crate) fn unfold(&self, state: &State<WORDS>, step: Shift) -> Shift {
        let target = self.apply(&self.fold(*state), step);
        let mut moves = self.space.moves(state);
        moves.find(|&step| self.apply(state, step) == target).expect("moves have mirror images")
    }
}

impl<'s, const WORDS: usize> PuzzleSpace for Folded<'s, WORDS> {
    type State = State<WORDS>;
    type Move = Shift;

    const GRAPH: Graph = Graph::Reversible;

    fn moves<'a>(
        &'a self,
        state: &Self::State,
    ) -> impl Iterator<Item = Shift> + use<'a, 's, WORDS> {
        self.space.moves(state)
    }

    fn apply(&self, state: &Self::State, step: Shift) -> Self::State {
        self.fold(self.space.apply(state, step))
    }

    #[inline]
    fn is_goal(&self, state: &Self::State) -> bool {
        self.space.is_goal(state)
    }

    #[inline]
    fn for_each_successor(&self, state: &Self::State, mut visit: impl FnMut(Self::State)) {
        let space = self.space;
        let image = space.encoding.is_symmetric.then(|| space.mirror(state));
        space.for_each_move(state, |step| {
            let after = space.apply(state, step);
            let mirrored = image.map(|image| space.apply(&image, space.mirror_move(step)));
            visit(mirrored.map_or(after, |mirrored| after.min(mirrored)));
        });
    }
}
