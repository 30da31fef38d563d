use std::hash::Hash;

/// A puzzle: states, the moves between them, and a goal.
///
/// Three methods are required. The rest tell the searches what they may assume.
pub trait PuzzleSpace {
    /// A position. Equal states are merged, so the less a state tells apart, the faster the search.
    type State: Clone + Eq + Hash;
    /// A step from one state to another.
    type Move: Copy;

    /// Where moves can lead. A narrower promise lets a search forget more.
    const GRAPH: Graph = Graph::Any;

    /// The legal moves from `state`, always in the same order.
    ///
    /// The iterator does not borrow `state`, so a search may change the state while it iterates.
    fn moves<'a>(&'a self, state: &Self::State)
    -> impl Iterator<Item = Self::Move> + use<'a, Self>;

    /// The state after `step`, which must be one of [`moves`](Self::moves).
    fn apply(&self, state: &Self::State, step: Self::Move) -> Self::State;

    /// Whether `state` solves the puzzle.
    fn is_goal(&self, state: &Self::State) -> bool;

    /// What an invariant can tell without searching.
    fn solvability(&self, _state: &Self::State) -> Solvability {
        Solvability::Unknown
    }

    /// False only if no path from `state` to a goal has `moves` or fewer. A breadth-first search
    /// with a bound on the length leaves such states unexpanded.
    #[inline]
    fn may_finish_within(&self, _state: &Self::State, _moves: usize) -> bool {
        true
    }

    /// Calls `visit` with the state after each move, in the order of the moves. Searches by layers
    /// spend their time here: write your own where one loop is faster than `moves` and `apply`.
    #[inline]
    fn for_each_successor(&self, state: &Self::State, mut visit: impl FnMut(Self::State)) {
        self.moves(state).for_each(|step| visit(self.apply(state, step)));
    }

    /// The heap memory that a state owns, for keeping to a memory limit.
    fn heap_bytes(&self, _state: &Self::State) -> usize {
        0
    }
}

/// What a puzzle promises about where its moves lead.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Graph {
    /// No promise.
    Any,
    /// Every move can be undone by one move.
    Reversible,
    /// All paths from one state to another have the same length, so no state comes back.
    Layered,
}

/// Whether a state can reach a goal, as far as is known.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Solvability {
    /// It can.
    Solvable,
    /// It cannot.
    Unsolvable,
    /// Only a search can tell.
    Unknown,
}

impl From<bool> for Solvability {
    fn from(solvable: bool) -> Self {
        if solvable { Self::Solvable } else { Self::Unsolvable }
    }
}

/// A puzzle whose moves can be made and taken back without copying the state.
pub trait Undo: PuzzleSpace {
    /// What it takes to undo a move.
    type Trace: Copy;

    /// Turns `state` into what [`apply`](PuzzleSpace::apply) returns.
    fn advance(&self, state: &mut Self::State, step: Self::Move) -> Self::Trace;

    /// Takes back the latest [`advance`](Self::advance), which returned `trace`.
    fn undo(&self, state: &mut Self::State, trace: Self::Trace);

    /// Whether `step` only takes back the move that left `trace`. [`IdaStar`](crate::IdaStar) skips such steps.
    #[inline]
    fn turns_back(&self, _trace: Self::Trace, _step: Self::Move) -> bool {
        false
    }

    /// A copy of `state` after `step`: all that [`apply`](PuzzleSpace::apply) need do.
    fn advanced(&self, state: &Self::State, step: Self::Move) -> Self::State {
        let mut after = state.clone();
        self.advance(&mut after, step);
        after
    }
}

/// A puzzle with an admissible heuristic: one that never overestimates the moves to a goal.
pub trait LowerBound: PuzzleSpace {
    /// No path from `state` to a goal is shorter than this, so at a goal it is 0.
    ///
    /// It is asked at every node: keep it in the state, and update it with each move.
    fn lower_bound(&self, state: &Self::State) -> usize;

    /// A lower bound for the state after `step`, if one is known without making it.
    /// [`IdaStar`](crate::IdaStar) then makes only the steps that it may follow.
    #[inline]
    fn lower_bound_after(&self, _state: &Self::State, _step: Self::Move) -> Option<usize> {
        None
    }
}

/// A puzzle whose states can be numbered without gaps, so that a set of them is a row of bits.
pub trait PerfectIndex: PuzzleSpace {
    /// How many states there are.
    fn state_count(&self) -> u64;

    /// The number of `state`, below [`state_count`](Self::state_count).
    fn index_of(&self, state: &Self::State) -> u64;

    /// The state with the number `index`.
    fn state_at(&self, index: u64) -> Self::State;
}
