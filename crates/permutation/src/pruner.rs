//! Which steps may follow which, so that a depth-first search meets few boards twice.
//!
//! Of the sequences that do the same, only the first is allowed: the shortest, and of those the first
//! in the order of the steps (Taylor and Korf, 1993). That covers inverses and moves that commute.

use puzzle_toolkit_core::group::{compose, identity};
use rustc_hash::FxHashSet;

use crate::rules::{Rules, Step};

/// The sequences that are compared.
const SEQUENCES: usize = 1 << 13;
const FORBIDDEN: u16 = u16::MAX;

/// An automaton that starts in state 0.
#[derive(Debug)]
pub(crate) struct Pruner {
    steps: usize,
    /// For each state and step, the next state. It is empty where tiles slide.
    next: Vec<u16>,
}

impl Pruner {
    /// The memory that [`new`](Self::new) takes while it works.
    pub(crate) fn bytes(rules: &Rules) -> usize {
        if rules.has_blank() { 0 } else { (SEQUENCES + rules.actions.len()) * (rules.cells() + 64) }
    }

    pub(crate) fn new(rules: &Rules) -> Self {
        let (steps, one) = (rules.actions.len(), identity(rules.cells()));
        let mut next = Vec::new();
        if rules.has_blank() {
            return Self { steps, next };
        }
        let perms: Vec<_> = rules.actions.iter().map(|it| it.perm(rules.cells())).collect();
        // Each allowed sequence, and the state of its end without its first step.
        let (mut seen, mut sequences) = (FxHashSet::from_iter([one.clone()]), vec![(one, 0)]);
        let rows = (SEQUENCES / steps.max(1)).max(1);
        for state in 0..rows {
            let Some((before, rest)) = sequences.get(state).cloned() else { break };
            for (step, perm) in perms.iter().enumerate() {
                let rest = if state == 0 { 0 } else { next[usize::from(rest) * steps + step] };
                let product = compose(&before, perm);
                let is_new = rest != FORBIDDEN && seen.insert(product.clone());
                next.push(match sequences.len() {
                    _ if !is_new => FORBIDDEN,
                    // There is no room for its own row, so its first step is forgotten.
                    count if count == rows => rest,
                    count => {
                        sequences.push((product, rest));
                        count as u16
                    }
                });
            }
        }
        Self { steps, next }
    }

    /// The state after `step`, unless that is forbidden.
    #[inline]
    pub(crate) fn after(&self, state: u16, Step(step): Step) -> Option<u16> {
        match self.next.get(usize::from(state) * self.steps + usize::from(step)) {
            Some(&next) => (next != FORBIDDEN).then_some(next),
            // A slide may not turn back. Its state is its number plus one.
            None => ((step ^ 1) + 1 != state).then_some(step + 1),
        }
    }
}
