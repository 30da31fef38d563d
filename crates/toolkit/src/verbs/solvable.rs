//! `solvable`.

use std::fmt;

use puzzle_toolkit_core::Budget;
use serde::Serialize;

use crate::error::Error;
use crate::outcome::Outcome;
use crate::puzzle::{Instance, Label, Proof, Puzzle};

/// The result of `solvable`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Verdict {
    /// Whether the goal can be reached.
    pub solvable: bool,
    /// The board's rows.
    pub rows: usize,
    /// Its columns.
    pub cols: usize,
    /// The argument, if it was asked for.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional))]
    pub explanation: Option<String>,
    /// With the argument: two pieces whose exchange would make it solvable.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional, type = "[string | number, string | number]"))]
    pub swap: Option<(Label, Label)>,
}

impl<P: Puzzle> Instance<P> {
    /// Whether the goal can be reached.
    pub fn solvable(&self, budget: &Budget) -> Result<Verdict, Error> {
        let (rows, cols) = self.puzzle().size(self.position());
        let solvable = self.with_goal()?.is_solvable(self.position(), budget)?;
        Ok(Verdict { solvable, rows, cols, explanation: None, swap: None })
    }

    /// Like [`solvable`](Self::solvable), with an explanation.
    pub fn explain(&self, budget: &Budget) -> Result<Verdict, Error> {
        let verdict = self.solvable(budget)?;
        let Proof { text, swap } = self.puzzle().proof(self.position()).unwrap_or_else(|| {
            let text = match verdict.solvable {
                true => "A search found a sequence of moves that reaches the goal.",
                false => "No sequence of moves reaches the goal.",
            };
            text.to_owned().into()
        });
        Ok(Verdict { explanation: Some(text), swap, ..verdict })
    }
}

pub(crate) fn solvability(solvable: bool) -> &'static str {
    if solvable { "solvable" } else { "unsolvable" }
}

impl fmt::Display for Verdict {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(solvability(self.solvable))?;
        self.explanation.iter().try_for_each(|text| write!(f, "\n{}", text.trim_end()))
    }
}

impl Outcome for Verdict {
    fn is_yes(&self) -> bool {
        self.solvable
    }
}
