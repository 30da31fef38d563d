//! `count`.

use std::fmt;

use puzzle_toolkit_core::{Budget, Count};
use serde::Serialize;

use super::space::PermutationSpace;
use crate::error::Error;
use crate::outcome::{Outcome, decimal};
use crate::puzzle::Instance;

/// The result of `count`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Counted {
    /// If all labels differ: the number of sets of positions that reach each other.
    #[serde(serialize_with = "decimal", skip_serializing_if = "Option::is_none")]
    pub classes: Option<Count>,
    /// The positions that can reach the goal.
    #[serde(serialize_with = "decimal")]
    pub reachable: Count,
}

impl Instance<PermutationSpace> {
    /// Counts the positions of its puzzle, with no search.
    pub fn count(&self, budget: &Budget) -> Result<Counted, Error> {
        let puzzle = &self.puzzle().puzzle;
        Ok(Counted { classes: puzzle.classes(budget)?, reachable: puzzle.reachable() })
    }
}

impl fmt::Display for Counted {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "reachable {}", self.reachable)?;
        self.classes.iter().try_for_each(|classes| write!(f, "\nclasses {classes}"))
    }
}

impl Outcome for Counted {}
