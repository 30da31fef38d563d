//! The kernels of sliding blocks: core's searches on a packed state, in the metric's moves.

use puzzle_toolkit_blocks::{Method, Puzzle as Layout};
use puzzle_toolkit_core::{Advice, Budget, Census, Random, Setting, Shortest};

use super::space::{BlockSpace, Step, steps_of};
use crate::error::Error;
use crate::puzzle::{Presentation, Puzzle, Route, Wanted, scrambles, unfinished};

impl BlockSpace {
    pub(super) fn route<'a>(
        &self,
        start: &Layout,
        method: Method,
        budget: &Budget,
    ) -> Result<Option<Route<'a, Step>>, Error> {
        let solution = start.solve_by(method, self.metric, budget).map_err(|search| {
            let error = unfinished(self, search);
            let quick = Advice::from(", or get a short solution with ")
                + Setting::new("method").to("quick");
            if method == Method::Quick { error } else { error.and_advice(quick) }
        })?;
        Ok(solution.map(|solution| {
            let steps = solution.moves.iter().flat_map(|it| steps_of(start, it)).collect();
            let bound = if solution.is_optimal { u64::MAX } else { 0 };
            Route::of(steps, bound).with_effort(solution.effort)
        }))
    }
}

impl Puzzle for BlockSpace {
    fn is_solvable(&self, start: &Layout, budget: &Budget) -> Result<bool, Error> {
        Ok(start.is_solvable(budget)?)
    }

    fn solve<'a>(
        &'a self,
        start: &Layout,
        budget: &'a Budget,
    ) -> Result<Option<Route<'a, Step>>, Error> {
        self.route(start, self.method, budget)
    }

    fn count_shortest(&self, start: &Layout, budget: &Budget) -> Result<Option<Shortest>, Error> {
        if self.method != Method::Optimal {
            let advice = Advice::from("leave out ") + Setting::new("method") + " and ";
            return Err(Error::input("only the optimal method can count shortest solutions")
                .with_advice(advice + Setting::new("search")));
        }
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
        match model.generate(self.metric, distance, random, budget)? {
            Some((moves @ 1.., _)) if moves < distance => {
                let [wanted, found] = [distance, moves].map(|it| self.count(it as u64));
                let cause =
                    format!("found no layout that needs {wanted}; the hardest needs {found}");
                Err(Error::input(cause).with_advice("ask for a smaller distance"))
            }
            found => Ok(found.filter(|found| found.0 >= distance).map(|found| found.1)),
        }
    }

    fn generator(
        &self,
        model: &Layout,
        wanted: Wanted,
        seeded: Random,
    ) -> impl FnMut(&Budget) -> Result<Layout, Error> {
        scrambles(self, model, wanted, seeded, |from, distance, budget| {
            let layout = from.at_distance(self.metric, distance, budget)?;
            Ok(layout.expect("it is that far from the goal"))
        })
    }
}
