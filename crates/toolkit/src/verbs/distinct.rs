//! Draws with no repeats.

use std::collections::HashSet;

use puzzle_toolkit_core::text::plural;
use puzzle_toolkit_core::{Budget, Reservation, Setting};

use crate::error::Error;
use crate::puzzle::{Instance, Puzzle, Wanted};

/// Where the positions cannot be counted, drawing gives up after this many repeats in a row, and this
/// many more per position found. A uniform draw misses its last position so long once in e²⁰ times.
const MIN_REPEATS: usize = 100;
const REPEATS_PER_POSITION: usize = 20;
/// Repeats per check of the budget.
const REPEATS_PER_CHECK: usize = 256;

/// The positions that have been drawn. Repeats are skipped, so a uniform draw stays uniform.
pub(super) struct Distinct<P: Puzzle> {
    seen: HashSet<P::State>,
    /// Whether it is known that there are enough.
    is_counted: bool,
    _memory: Reservation,
}

impl<P: Puzzle> Distinct<P> {
    /// Fails if fewer than `count` positions are known to exist.
    pub(super) fn new(
        model: &Instance<P>,
        wanted: Wanted,
        count: u64,
        budget: &Budget,
    ) -> Result<Self, Error> {
        let population = model.puzzle().population(wanted, budget)?;
        if let Some(all) = population.as_ref().and_then(|it| u64::try_from(it).ok())
            && (1..count).contains(&all)
        {
            return Err(too_few(if all == 1 { "there is" } else { "there are" }, all as usize));
        }
        // A hash table that has just grown is half empty, and the old one is still there.
        let bytes = 4 * size_of::<P::State>() + model.puzzle().heap_bytes(model.position());
        let count = usize::try_from(count).unwrap_or(usize::MAX);
        let _memory = budget.reserve(count.saturating_mul(bytes).min(isize::MAX as usize))?;
        Ok(Self { seen: HashSet::new(), is_counted: population.is_some(), _memory })
    }

    /// Calls `draw` until it gives a new position.
    pub(super) fn next(
        &mut self,
        puzzle: &P,
        mut draw: impl FnMut(&Budget) -> Result<P::State, Error>,
        budget: &Budget,
    ) -> Result<P::State, Error> {
        let patience = MIN_REPEATS + REPEATS_PER_POSITION * self.seen.len();
        for repeats in (1..).take_while(|&repeats| self.is_counted || repeats <= patience) {
            let position = draw(budget)?;
            if self.seen.insert(puzzle.canonical(&position).unwrap_or_else(|| position.clone())) {
                return Ok(position);
            } else if repeats % REPEATS_PER_CHECK == 0 {
                budget.check()?;
            }
        }
        Err(too_few("found", self.seen.len()))
    }
}

fn too_few(verb: &str, boards: usize) -> Error {
    let advice = "lower " + Setting::new("count") + ", or leave out " + Setting::new("distinct");
    Error::input(format!("{verb} only {} of this kind", plural(boards, "board")))
        .with_advice(advice)
}
