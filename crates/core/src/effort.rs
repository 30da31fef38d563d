//! What all searches for a path report.

use std::ops::AddAssign;

/// The work of a search, counted in the same way by all of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Effort {
    /// How often the search took up a state to make its successors. A state counts each time.
    pub expanded: u64,
    /// The successors that it made, those that it had met before included. The start is not one.
    pub generated: u64,
}

impl AddAssign for Effort {
    fn add_assign(&mut self, more: Self) {
        self.expanded += more.expanded;
        self.generated += more.generated;
    }
}

/// What a search came to, under a bound on the length and an allowance of nodes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Deepened<Move> {
    /// A path; a shortest one, if the search promises that.
    Found(Vec<Move>),
    /// No path is as short as the bound, so that must rise.
    Raised,
    /// There is no path at all.
    Exhausted,
    /// The search needs more nodes than it was given.
    Abandoned,
}

impl<Move> Deepened<Move> {
    /// The path, if one was found.
    pub fn found(self) -> Option<Vec<Move>> {
        if let Self::Found(path) = self { Some(path) } else { None }
    }
}
