//! How much memory and time a count plans for.

use std::time::Duration;

use puzzle_toolkit_core::{Budget, Stop};

/// What any machine that runs a hard count can be expected to have.
const ASSUMED_BYTES: usize = 1 << 30;

/// Whether the choice of a method may depend on the memory limit.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Planning {
    /// For results that every method agrees on: counts, sorted lists and tables.
    ToBudget,
    /// For seeded draws, which follow the method's own order of the codes. The plan is the same
    /// under every limit, and fails where the limit is too low for it.
    Repeatable,
}

impl Planning {
    pub(super) fn bytes(self, budget: &Budget) -> usize {
        // A budget with no limit tells nothing about the machine.
        let has_limit = budget.memory_left() < usize::MAX / 4 * 3;
        if self == Self::ToBudget && has_limit { budget.memory_left() } else { ASSUMED_BYTES }
    }
}

/// How long a count is expected to take at most. It goes by the plan's cost and never by a clock,
/// so a game is within it on every machine or on none.
#[derive(Clone, Copy)]
pub(super) struct Patience<'a> {
    pub(super) nanoseconds: f64,
    /// Called, perhaps often, when a count looks longer. Without it the count is given up.
    pub(super) warn: Option<&'a dyn Fn()>,
}

impl Patience<'_> {
    pub(super) const ENDLESS: Self = Self { nanoseconds: f64::INFINITY, warn: None };

    /// The result of `work`, unless that gives up for looking longer than `time`.
    pub(super) fn within<T>(
        time: Duration,
        budget: &Budget,
        work: impl FnOnce(Self) -> Result<T, Stop>,
    ) -> Result<Option<T>, Stop> {
        match work(Self { nanoseconds: time.as_nanos() as f64, warn: None }) {
            // The budget tells its own deadline from the end of patience.
            Err(Stop::Time) => budget.check().map(|()| None),
            result => result.map(Some),
        }
    }

    /// Fails with [`Stop::Time`] if work of this `cost` is to be given up.
    pub(super) fn check(self, cost: f64) -> Result<(), Stop> {
        if cost > self.nanoseconds {
            self.warn.ok_or(Stop::Time)?();
        }
        Ok(())
    }

    /// The cost past which no plan is run.
    pub(super) fn ceiling(self) -> f64 {
        if self.warn.is_some() { f64::INFINITY } else { self.nanoseconds }
    }
}
