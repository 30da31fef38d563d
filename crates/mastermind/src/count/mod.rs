//! Counting, listing and drawing the codes that fit a game.

mod clash;
mod problem;

use std::ops::ControlFlow;

use puzzle_toolkit_core::{Budget, Count, PuzzleSpace, Stop, count_shortest, walk};

pub use self::clash::Clash;
pub(crate) use self::problem::Problem;
use crate::{Code, CodeSpace, Game};

impl Game {
    /// The number of codes that fit every clue.
    pub fn count(&self, budget: &Budget) -> Result<Count, Stop> {
        let space = CodeSpace::new(self);
        Ok(count_shortest(&space, space.start(), budget)?
            .map(|paths| paths.count)
            .unwrap_or_default())
    }

    /// Shows `visit` the codes that fit, in order, until it breaks off.
    pub fn list<B>(
        &self,
        budget: &Budget,
        mut visit: impl FnMut(Code) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, Stop> {
        let problem = Problem::new(self);
        let space = CodeSpace::new(self);
        walk(&space, space.start(), problem.len(), budget, |state, pegs| {
            match space.is_goal(state) {
                true => visit(problem.complete(pegs)),
                false => ControlFlow::Continue(()),
            }
        })
    }

    /// The first code that fits, if any does.
    pub fn first_code(&self, budget: &Budget) -> Result<Option<Code>, Stop> {
        Ok(self.list(budget, ControlFlow::Break)?.break_value())
    }

    pub(crate) fn leaves_only(&self, _secret: &Code, budget: &Budget) -> Result<bool, Stop> {
        Ok(self.count(budget)? == 1u8.into())
    }
}
