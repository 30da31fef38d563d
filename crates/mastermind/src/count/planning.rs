//! How much memory and time a count plans for.

use std::time::Duration;

use puzzle_toolkit_core::{Budget, Stop};

/// The memory that a plan assumes when it does not use the budget's limit.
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

/// A limit on the estimated time of a count. It is compared with the plan's cost, never with a
/// clock, so the outcome is the same on every machine.
#[derive(Clone, Copy)]
pub(super) struct Patience<'a> {
    pub(super) nanoseconds: f64,
    /// Called, perhaps more than once, when the estimate exceeds the limit. If it is `None`, the
    /// count is abandoned instead.
    pub(super) warn: Option<&'a dyn Fn()>,
}

impl Patience<'_> {
    pub(super) const ENDLESS: Self = Self { nanoseconds: f64::INFINITY, warn: None };

    /// The result of `work`, or `None` if that is abandoned because its estimate exceeds `time`.
    pub(super) fn within<T>(
        time: Duration,
        budget: &Budget,
        work: impl FnOnce(Self) -> Result<T, Stop>,
    ) -> Result<Option<T>, Stop> {
        match work(Self { nanoseconds: time.as_nanos() as f64, warn: None }) {
            // `Stop::Time` has two causes. It is an error only if the budget's own deadline has
            // passed.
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
