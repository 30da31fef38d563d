//! `census`.

use std::fmt;

use puzzle_toolkit_core::{Budget, Count};
use serde::Serialize;

use crate::error::Error;
use crate::outcome::{Outcome, decimal, histogram};
use crate::puzzle::{Instance, Puzzle};

/// The result of `census`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Census {
    /// The number of sets of positions that reach each other, where it is known.
    #[serde(serialize_with = "decimal", skip_serializing_if = "Option::is_none")]
    pub classes: Option<Count>,
    /// The positions at distance 0, 1, 2 and so on.
    #[serde(serialize_with = "decimal")]
    pub depths: Vec<u64>,
    /// Their sum.
    #[serde(serialize_with = "decimal")]
    pub reachable: u64,
}

impl<P: Puzzle> Instance<P> {
    /// Counts the positions at each distance from this one.
    pub fn census(&self, budget: &Budget) -> Result<Census, Error> {
        let census = self.puzzle().census(self.position(), budget)?;
        Ok(Census { reachable: census.reachable(), classes: census.classes, depths: census.depths })
    }
}

impl fmt::Display for Census {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        histogram(0, &self.depths, f.alternate()).try_for_each(|line| writeln!(f, "{line}"))?;
        write!(f, "reachable {}", self.reachable)?;
        self.classes.iter().try_for_each(|classes| write!(f, "\nclasses {classes}"))
    }
}

impl Outcome for Census {}
