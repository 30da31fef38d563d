//! `solve`.

use std::fmt;

use puzzle_toolkit_core::{Budget, Count, Shortest, Stop};
use serde::Serialize;
use web_time::Instant;

use super::heuristic::Found;
use super::solution::{Solution, Stats};
use super::solvable::solvability;
use super::stream::LongSolution;
use crate::error::Error;
use crate::outcome::{Outcome, decimal};
use crate::puzzle::{Controls, Instance, Presentation, Puzzle, Route, Stage};

/// When time is up, each instance that is left gets its own error, unless there are more than this.
const MAX_FAILED_SINGLY: usize = 1000;
/// The memory for the copies of a position on which moves are replayed.
const BYTES_PER_CELL: usize = 24;
/// The memory for a line of instructions, with its share of the boards between the lines.
const BYTES_PER_STEP: usize = 96;

/// What a [`Solution`] reports beside its moves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(next_help_heading = None))]
#[serde(default)]
pub struct Details {
    /// Show the board after each move, or after each stage if the method has stages
    #[cfg_attr(feature = "cli", arg(long))]
    pub explain: bool,
    /// Print numbered steps to follow on a physical puzzle, with the board after every ten moves
    #[cfg_attr(feature = "cli", arg(long, conflicts_with = "explain"))]
    pub steps: bool,
    /// Report the search time and the numbers of nodes expanded and generated
    #[cfg_attr(feature = "cli", arg(long))]
    pub stats: bool,
}

/// A solution in the form that its length allows.
pub enum Solved<'a, P: Presentation> {
    /// All of it, or the answer that there is none.
    Whole(Solution<P>),
    /// One that is still being worked out.
    Long(LongSolution<'a, P>),
}

impl<P: Controls> Instance<P> {
    /// Like [`solve`](Self::solve), with `details`.
    pub fn solve_with(&self, details: Details, budget: &Budget) -> Result<Solution<P>, Error> {
        let start = Instant::now();
        self.with_details(self.solve_whole(details.explain, budget)?, details, start, budget)
    }

    /// Like [`solve_with`](Self::solve_with), by a `search` of the caller's own. Nothing is known of its
    /// heuristic, so the solution is never called shortest.
    pub fn solve_by(
        &self,
        search: impl FnOnce() -> Result<Found<P::Move>, Error>,
        details: Details,
        budget: &Budget,
    ) -> Result<Solution<P>, Error> {
        let start = Instant::now();
        let mut solution = match search()? {
            None => self.no_solution(),
            Some((steps, effort)) => {
                let route = Route::of(Vec::new(), 0).with_effort(effort);
                Solution::new(self, vec![Stage { name: None, steps }], &route, details.explain)
            }
        };
        solution.optimal = false;
        self.with_details(solution, details, start, budget)
    }

    fn with_details(
        &self,
        mut solution: Solution<P>,
        details: Details,
        start: Instant,
        budget: &Budget,
    ) -> Result<Solution<P>, Error> {
        if details.stats {
            solution.set_stats(Stats::new(solution.effort, start.elapsed()));
        }
        if let Some(moves) = solution.moves.as_ref().filter(|_| details.steps) {
            let _memory = budget.reserve(moves.steps().len() * BYTES_PER_STEP)?;
            solution.steps = Some(moves.each(P::instruction).collect());
        }
        Ok(solution)
    }
}

impl<P: Puzzle> Instance<P> {
    /// A solution, or the answer that there is none.
    pub fn solve(&self, budget: &Budget) -> Result<Solution<P>, Error> {
        self.solve_whole(false, budget)
    }

    /// Like [`solve`](Self::solve), but it holds only about `max_steps` before it streams.
    pub fn solve_or_stream<'a>(
        &'a self,
        max_steps: usize,
        budget: &'a Budget,
    ) -> Result<Solved<'a, P>, Error> {
        self.solve_holding(max_steps, false, budget)
    }

    fn no_solution(&self) -> Solution<P> {
        Solution::none(self.puzzle().proof(self.position()).and_then(|it| it.swap))
    }

    fn solve_whole(&self, explain: bool, budget: &Budget) -> Result<Solution<P>, Error> {
        match self.solve_holding(usize::MAX, explain, budget)? {
            Solved::Whole(solution) => Ok(solution),
            Solved::Long(_) => unreachable!("memory runs out first"),
        }
    }

    fn solve_holding<'a>(
        &'a self,
        max_steps: usize,
        explain: bool,
        budget: &'a Budget,
    ) -> Result<Solved<'a, P>, Error> {
        let mut memory = budget.reserve(self.cells() * BYTES_PER_CELL)?;
        let Some(mut route) = self.with_goal()?.solve(self.position(), budget)? else {
            return Ok(Solved::Whole(self.no_solution()));
        };
        let (mut held, mut steps) = (Vec::new(), 0);
        while steps < max_steps {
            let Some(stage) = route.stages.next().transpose()? else {
                return Ok(Solved::Whole(Solution::new(self, held, &route, explain)));
            };
            let boards = if explain { 2 * self.puzzle().heap_bytes(self.position()) } else { 0 };
            memory
                .grow(2 * (size_of_val(&stage.steps[..]) + size_of::<Stage<P::Move>>()) + boards)?;
            steps += stage.steps.len();
            held.push(stage);
        }
        let route = Route::staged(held.into_iter().map(Ok).chain(route.stages), route.lower_bound);
        Ok(Solved::Long(LongSolution::new(self, route, budget)))
    }

    /// How many shortest solutions there are.
    pub fn count_shortest(&self, budget: &Budget) -> Result<ShortestCount, Error> {
        let found = self.with_goal()?.count_shortest(self.position(), budget)?;
        let length = found.as_ref().map(|found| found.length as u64);
        Ok(ShortestCount {
            count: found.map_or(Count::ZERO, |Shortest { count, .. }| count),
            length,
            solvable: length.is_some(),
            in_words: length.map(|length| self.puzzle().count(length)),
        })
    }
}

/// Yields `instances` for [`solve`](Instance::solve), and lets their solver prepare for the whole
/// batch, which is faster. If time runs out with over 1,000 left, one error stands for them all.
pub fn in_turn<P: Puzzle>(
    mut instances: impl ExactSizeIterator<Item = Instance<P>> + Clone,
    budget: &Budget,
) -> impl Iterator<Item = Result<Instance<P>, Error>> {
    let mut is_over = false;
    std::iter::from_fn(move || {
        let (left, to_come) = (instances.len(), instances.clone());
        let instance = instances.next().filter(|_| !is_over)?;
        is_over = left > MAX_FAILED_SINGLY && budget.check().is_err();
        if is_over {
            let untried = format!("the last {left} boards were not tried");
            return Some(Err(Error::from(Stop::Time).with_cause(untried)));
        }
        instance.puzzle().look_ahead(to_come.map(Instance::into_position), budget);
        Some(Ok(instance))
    })
}

/// The result of [`Instance::count_shortest`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct ShortestCount {
    /// How many shortest solutions there are.
    #[serde(serialize_with = "decimal")]
    pub count: Count,
    /// The moves in each.
    pub length: Option<u64>,
    /// Whether there are any.
    pub solvable: bool,
    #[serde(skip)]
    in_words: Option<String>,
}

impl fmt::Display for ShortestCount {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.solvable { write!(f, "{}", self.count) } else { f.write_str(solvability(false)) }
    }
}

impl Outcome for ShortestCount {
    fn is_yes(&self) -> bool {
        self.solvable
    }

    fn caption(&self) -> Option<String> {
        self.in_words.as_ref().map(|length| format!("a shortest solution has {length}"))
    }
}
