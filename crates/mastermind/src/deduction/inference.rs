//! One step of reasoning, before it is put into words.

use super::consequences::Consequence;
use super::facts::{Fact, Facts};
use super::patterns::Pattern;
use super::ways::Ways;

/// The effort of following a named pattern. The other efforts are on the same scale.
const PATTERN_EFFORT: usize = 2;

#[derive(Clone)]
pub(super) enum Reason {
    Pattern {
        pattern: Pattern,
        rows: Vec<usize>,
        premises: Vec<Fact>,
    },
    Ways(Ways),
    /// The start of a case.
    Supposition,
    /// A supposition, and the inferences that lead from it to a contradiction.
    Case(Vec<Inference>),
}

#[derive(Clone)]
pub(super) struct Inference {
    pub(super) reason: Reason,
    /// What the reason shows. If there is nothing, it shows a contradiction.
    pub(super) conclusions: Vec<Fact>,
    pub(super) consequences: Vec<Consequence>,
    pub(super) after: Facts,
}

impl Inference {
    pub(super) fn new(reason: Reason, conclusions: Vec<Fact>, before: &Facts) -> Self {
        let (mut after, consequences) = before.with(&conclusions);
        if conclusions.is_empty() {
            after.contradict();
        }
        Self { reason, conclusions, consequences, after }
    }

    /// The rows that it cites, in order.
    pub(super) fn rows(&self) -> Vec<usize> {
        let mut rows: Vec<_> = match &self.reason {
            Reason::Pattern { rows, .. } => rows.clone(),
            Reason::Ways(ways) => ways.rows().collect(),
            Reason::Supposition => Vec::new(),
            Reason::Case(chain) => chain.iter().flat_map(Self::rows).collect(),
        };
        rows.sort_unstable();
        rows.dedup();
        rows
    }

    /// Whether it shows so many unrelated things that only those which are needed should be told.
    pub(super) fn shows_many_things(&self) -> bool {
        matches!(
            self.reason,
            Reason::Ways(_) | Reason::Pattern { pattern: Pattern::UnmatchedLimitRepeats, .. }
        )
    }

    /// How hard it is to follow: about the number of things that a reader must check.
    pub(super) fn effort(&self) -> usize {
        match &self.reason {
            Reason::Pattern { .. } => PATTERN_EFFORT,
            Reason::Ways(ways) => ways.effort(),
            Reason::Supposition => 2 * PATTERN_EFFORT,
            Reason::Case(chain) => chain.iter().map(Self::effort).sum(),
        }
    }
}
