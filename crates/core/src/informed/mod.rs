//! Searches that need more than `PuzzleSpace`: a lower bound, moves in place or a perfect index.

mod beam;
mod compact;
mod ida;
mod iteration;
#[cfg(test)]
mod tests;

pub use beam::Beam;
pub use compact::{compact_census, compact_layer};
pub use ida::IdaStar;
pub use iteration::{Iteration, Subtree};

use crate::PuzzleSpace;

/// A puzzle whose moves can be made and taken back without copying the state.
pub trait Undo: PuzzleSpace {
    /// What it takes to undo a move.
    type Trace: Copy;

    /// Turns `state` into what [`apply`](PuzzleSpace::apply) returns.
    fn advance(&self, state: &mut Self::State, step: Self::Move) -> Self::Trace;

    /// Takes back the latest [`advance`](Self::advance), which returned `trace`.
    fn undo(&self, state: &mut Self::State, trace: Self::Trace);

    /// Whether `step` only takes back the move that left `trace`. [`IdaStar`] skips such steps.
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
