//! How much memory a count plans for.

use puzzle_toolkit_core::Budget;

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
