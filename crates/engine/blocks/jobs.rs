//! The kernels of sliding blocks: core's searches on a packed state, in the metric's moves.

use puzzle_toolkit_blocks::Puzzle as Layout;
use puzzle_toolkit_core::{Budget, Census, Random, Shortest};

use super::space::{BlockSpace, Step, steps_of};
use crate::error::Error;
use crate::puzzle::{Puzzle, Route, unfinished};

impl Puzzle for BlockSpace {
    fn is_solvable(&self, start: &Layout, budget: &Budget) -> Result<bool, Error> {
        Ok(start.is_solvable(budget)?)
    }

    fn solve<'a>(
        &'a self,
        start: &Layout,
        budget: &'a Budget,
    ) -> Result<Option<Route<'a, Step>>, Error> {
        let moves = start.solve(self.metric, budget).map_err(|search| unfinished(self, search))?;
        Ok(moves.map(|moves| {
            Route::shortest(moves.iter().flat_map(|it| steps_of(start, it)).collect())
        }))
    }

    fn count_shortest(&self, start: &Layout, budget: &Budget) -> Result<Option<Shortest>, Error> {
        Ok(start.count_shortest(self.metric, budget)?)
    }

    fn census(&self, start: &Layout, budget: &Budget) -> Result<Census, Error> {
        Ok(start.census(self.metric, budget)?)
    }

    fn scramble(
        &self,
        model: &Layout,
        distance: usize,
        random: &mut Random,
        budget: &Budget,
    ) -> Result<Option<Layout>, Error> {
        Ok(model.generate(self.metric, distance, random, budget)?)
    }
}
