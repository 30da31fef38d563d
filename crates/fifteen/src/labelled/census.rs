//! Counting the positions with labels at each distance from one.

use puzzle_toolkit_core::{Budget, Census, Stop, census};

use super::puzzle::LabelledPuzzle;
use crate::textbook::{Distance, Space};
use crate::{Board, Puzzle};

impl LabelledPuzzle {
    /// How many positions lie 0, 1, 2 and more moves from `start`. If the count cannot fit the
    /// budget's memory, this fails at once.
    pub fn census(&self, start: &Board, budget: &Budget) -> Result<Census, Stop> {
        if self.are_all_different() {
            return Puzzle::new(Self::without_labels(start)).census(budget);
        }
        // The widest layers hold a few per cent of a class, at some dozens of bytes per position.
        if self.positions() / self.classes() > budget.memory_left().into() {
            return Err(Stop::Memory);
        }
        match Distance::zero(&self.goal).and_then(|zero| Space::<_, 16>::new(&self.goal, zero)) {
            Ok(space) => census(&space, space.position(start), budget),
            Err(_) => census(self, start.clone(), budget),
        }
    }
}
