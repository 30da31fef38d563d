//! Counting, listing and drawing the codes that fit a game. `docs/counting.md` explains the methods.

mod automaton;
mod counter;
mod dense;
mod forecast;
mod histograms;
mod inclusion_exclusion;
mod join_plan;
mod list;
mod meet_in_the_middle;
mod method;
mod places;
mod planning;
pub(crate) mod problem;
mod propagation;
mod repair;
mod same_pegs;
mod sample;
#[cfg(test)]
mod tests;
mod unsatisfiable_subset;
mod weighted;

use std::cell::Cell;
use std::ops::ControlFlow;
use std::time::Duration;

use puzzle_toolkit_core::{Budget, Count, Random, Stop};

use self::planning::{Patience, Planning};
use self::problem::Problem;
pub use self::repair::{Repair, Repairs};
pub use self::unsatisfiable_subset::Clash;
use crate::{Code, Game};

/// Codes drawn from those that fit a game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Sample {
    /// How many codes fit.
    pub count: Count,
    /// Independent and exactly uniform draws, so a code may come twice. Empty if none fits.
    pub codes: Vec<Code>,
}

impl Game {
    /// The number of codes that fit every clue.
    pub fn count(&self, budget: &Budget) -> Result<Count, Stop> {
        Problem::new(self).count(budget)
    }

    /// The [`count`](Self::count), unless it is expected to take longer than `patience`. That is judged
    /// from the clues, for a typical processor, so no clock or limit changes whether it is given.
    pub fn count_within(&self, patience: Duration, budget: &Budget) -> Result<Option<Count>, Stop> {
        Patience::within(patience, budget, |patience| {
            Problem::new(self).count_with(Planning::Repeatable, patience, budget)
        })
    }

    /// The codes that fit, in order, if there are at most `most` and listing them is expected to
    /// take no longer than `patience`.
    pub(crate) fn codes_within(
        &self,
        most: usize,
        patience: Duration,
        budget: &Budget,
    ) -> Result<Option<Vec<Code>>, Stop> {
        let list =
            |patience: Patience<'_>| Problem::new(self).codes_within(most as u64, patience, budget);
        Ok(Patience::within(patience, budget, list)?.flatten())
    }

    /// The [`count`](Self::count). It calls `warn` as soon as it expects to take longer than
    /// `patience`, and goes on.
    pub fn count_or_warn(
        &self,
        patience: Duration,
        warn: impl FnOnce(),
        budget: &Budget,
    ) -> Result<Count, Stop> {
        let warn = Cell::new(Some(warn));
        let once = || warn.take().into_iter().for_each(|warn| warn());
        let patience = Patience { nanoseconds: patience.as_nanos() as f64, warn: Some(&once) };
        Problem::new(self).count_with(Planning::ToBudget, patience, budget)
    }

    /// The number of codes left after the first clue, the first two, and so on.
    pub fn count_after_each(&self, budget: &Budget) -> Result<Vec<Count>, Stop> {
        let (clues, mut counts) = (self.clues().len(), vec![self.rules().secrets()]);
        // Counts only fall, so the clues between two equal counts change nothing, and need none.
        let mut later = Vec::from_iter(
            (clues > 0).then(|| self.count(budget)).transpose()?.map(|it| (clues, it)),
        );
        while let Some((end, count)) = later.last() {
            if *end == counts.len() || Some(count) == counts.last() {
                counts.resize(end + 1, count.clone());
                later.pop();
            } else {
                let middle = (counts.len() + end) / 2;
                later.push((middle, self.subset(0..middle).count(budget)?));
            }
        }
        Ok(counts.split_off(1))
    }

    /// For each place, how many of the codes that fit have each colour there.
    pub fn places(&self, budget: &Budget) -> Result<Vec<Vec<Count>>, Stop> {
        Problem::new(self).places(budget)
    }

    /// Calls `visit` with the codes that fit, in order, until it stops the listing.
    pub fn list<B>(
        &self,
        budget: &Budget,
        mut visit: impl FnMut(Code) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, Stop> {
        Ok(Problem::new(self).list(budget, &mut visit)?.map_continue(|_| ()))
    }

    /// The first code that fits, if any does.
    pub fn first_code(&self, budget: &Budget) -> Result<Option<Code>, Stop> {
        Ok(self.list(budget, ControlFlow::Break)?.break_value())
    }

    /// Draws `wanted` codes from those that fit. The budget and the threads never change which.
    pub fn sample(
        &self,
        wanted: usize,
        random: &mut Random,
        budget: &Budget,
    ) -> Result<Sample, Stop> {
        let _memory = budget.reserve(wanted.saturating_mul(3 * self.rules().length() + 160))?;
        let (count, mut codes) = Problem::new(self).sample(wanted, random, budget)?;
        random.shuffle(&mut codes);
        Ok(Sample { count, codes })
    }

    /// Whether `secret`, which fits, is the only code that does.
    pub(crate) fn leaves_only(&self, secret: &Code, budget: &Budget) -> Result<bool, Stop> {
        // A second code often differs from the secret by a small change, and trying those is far
        // quicker than counting.
        let (mut other, rules) = (secret.clone(), self.rules());
        for place in 0..rules.length() {
            for (swapped, colour) in (0..=place)
                .flat_map(|swapped| (0..rules.colours() as u8).map(move |colour| (swapped, colour)))
            {
                (other.0[swapped], other.0[place]) = (secret.0[place], colour);
                if other != *secret && self.fits(&other) {
                    return Ok(false);
                }
                other.0.copy_from_slice(&secret.0);
            }
        }
        Ok(self.count(budget)?.bits() == 1)
    }
}
