//! The trait for heuristics.

use crate::Slide;

/// An estimate of the moves to the goal. Searches find shortest paths if it is never too high.
///
/// It sees the tile on each cell in reading order, with 0 for a blank. Any `Fn(&[u8]) -> usize` is
/// one; write your own type to update the estimate with each move.
pub trait Heuristic: Sync {
    /// The estimate, with whatever it takes to update it. Each position keeps one.
    type Value: Copy + Send + Sync;

    /// The value for `cells`.
    fn evaluate(&self, cells: &[u8]) -> Self::Value;

    /// The value for `cells`, which `slide` has just made of a board whose value was `before`.
    #[inline]
    fn update(&self, _before: Self::Value, cells: &[u8], _slide: Slide) -> Self::Value {
        self.evaluate(cells)
    }

    /// The moves that `value` estimates: 0 at the goal.
    fn moves(&self, value: &Self::Value) -> usize;
}

impl<F: Fn(&[u8]) -> usize + Sync> Heuristic for F {
    type Value = usize;

    fn evaluate(&self, cells: &[u8]) -> usize {
        self(cells)
    }

    fn moves(&self, value: &usize) -> usize {
        *value
    }
}
