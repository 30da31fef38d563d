//! What all searches for a path report.

use std::ops::AddAssign;

/// The work of a search, counted in the same way by all of them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Effort {
    /// The number of states whose successors were generated. A state counts each time it is
    /// expanded.
    pub expanded: u64,
    /// The number of successors generated, duplicates included. The start does not count.
    pub generated: u64,
}

impl AddAssign for Effort {
    fn add_assign(&mut self, more: Self) {
        self.expanded += more.expanded;
        self.generated += more.generated;
    }
}

/// The result of a search with a bound on the path's length and a limit on the nodes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum SearchResult<Move> {
    /// A path; a shortest one, if the search promises that.
    Found(Vec<Move>),
    /// No path is as short as the bound, so that must rise.
    Raised,
    /// There is no path at all.
    Exhausted,
    /// The search needs more nodes than it was given.
    Abandoned,
}

impl<Move> SearchResult<Move> {
    /// The path, if one was found.
    pub fn found(self) -> Option<Vec<Move>> {
        if let Self::Found(path) = self { Some(path) } else { None }
    }
}
