//! How often each colour stands in each place.

use std::ops::ControlFlow;

use puzzle_toolkit_core::{Budget, Count, Stop};
use rustc_hash::FxHashMap;

use super::method::CountMethod;
use super::planning::Planning;
use super::problem::Problem;

/// Roughly the nanoseconds that it takes to write out one code of a sparse join.
const SPELLING_COST: f64 = 400.0;

/// For each place of the whole code, a count for each colour.
type Table = Vec<Vec<Count>>;

impl Problem {
    /// The table of a problem with no place fixed.
    pub(super) fn places(&self, budget: &Budget) -> Result<Table, Stop> {
        let mut tally = vec![vec![0u64; self.colours]; self.len()];
        let mut add = |pegs: &[u8]| {
            tally.iter_mut().zip(pegs).for_each(|(row, &peg)| row[usize::from(peg)] += 1)
        };
        let is_tallied = match self.method(Planning::ToBudget, budget)? {
            CountMethod::NothingFits => true,
            CountMethod::Frontier(problem) if problem.is_small() => {
                let visit = |code: crate::Code| {
                    add(code.pegs());
                    ControlFlow::<()>::Continue(())
                };
                problem.walk(budget, visit)?.is_continue()
            }
            CountMethod::Dense(problem, plan) | CountMethod::Sparse(problem, plan) => {
                let one_by_one = plan.cost() * (problem.len() * self.colours) as f64 / 3.0;
                let at_once = 8.0 * plan.dense_cost;
                let most = (one_by_one.min(at_once) / SPELLING_COST) as u64;
                let add = |pegs: &[u8]| add(problem.complete(pegs).pegs());
                let is_tallied = plan.sparse_cost < plan.dense_cost
                    && problem.spell_out(&plan.join(budget)?, most, budget, add)?;
                if !is_tallied && at_once < one_by_one {
                    match plan.places_densely(budget) {
                        Err(Stop::Memory) => {}
                        open => return Ok(problem.with_fixed_places(open?)),
                    }
                }
                is_tallied
            }
            _ => false,
        };
        if is_tallied {
            return Ok(tally
                .into_iter()
                .map(|row| row.into_iter().map(Count::from).collect())
                .collect());
        }
        let mut known = PegCounts::default();
        let row = |place| {
            (0..self.colours as u8).map(|colour| known.count(self, place, colour, budget)).collect()
        };
        (0..self.len()).map(row).collect()
    }

    /// The whole table, from the rows of the open places.
    fn with_fixed_places(&self, open: Table) -> Table {
        let count: Count = open[0].iter().sum();
        let certain = |&peg: &u8| {
            let of = |colour| if colour == peg { count.clone() } else { Count::ZERO };
            (0..self.colours as u8).map(of).collect()
        };
        let mut table: Table = self.complete(&[]).pegs().iter().map(certain).collect();
        for (&place, mut row) in self.places.iter().zip(open) {
            row.truncate(self.colours);
            table[usize::from(place)] = row;
        }
        table
    }
}

/// Counts of one problem with one peg fixed. Pegs that symmetry makes alike are counted once.
#[derive(Default)]
pub(super) struct PegCounts(FxHashMap<Vec<u8>, Count>);

impl PegCounts {
    pub(super) fn count(
        &mut self,
        problem: &Problem,
        place: usize,
        colour: u8,
        budget: &Budget,
    ) -> Result<Count, Stop> {
        let key = Self::key(problem, place, colour);
        if let Some(known) = self.0.get(&key) {
            return Ok(known.clone());
        }
        let branch = problem.clone().fix(place, colour);
        let count = branch.map_or(Ok(Count::ZERO), |branch| branch.count(budget))?;
        self.0.insert(key, count.clone());
        Ok(count)
    }

    /// Equal for two pegs only if a symmetry of the problem takes one to the other.
    fn key(problem: &Problem, place: usize, colour: u8) -> Vec<u8> {
        let column = problem.blacks.iter().map(|clue| clue.guess[place]);
        if problem.has_one_clue() && problem.barred_first() == 0 {
            // Colours with as many pegs in the guess, and the same limit, are interchangeable.
            let pegs_of = |colour: u8| {
                let guessed = problem
                    .blacks
                    .iter()
                    .flat_map(|clue| &clue.guess)
                    .filter(|&&peg| peg == colour);
                let offered =
                    problem.shared.first().map_or(0, |clue| clue.pegs[usize::from(colour)]);
                [guessed.count() as u8, offered, problem.most[usize::from(colour)]]
            };
            let hits = column.clone().map(|guessed| u8::from(guessed == colour));
            return column.chain([colour]).flat_map(pegs_of).chain(hits).collect();
        }
        let name = if problem.is_unseen(colour.into()) { u8::MAX } else { colour };
        let peg = [name, problem.most[usize::from(colour)]];
        column.chain(problem.allowed[place].to_le_bytes()).chain(peg).collect()
    }
}
