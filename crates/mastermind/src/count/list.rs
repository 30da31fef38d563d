//! The codes that fit, in order.

use std::ops::ControlFlow::{self, Continue};

use puzzle_toolkit_core::{Budget, Stop};

use super::method::CountMethod;
use super::planning::{Patience, Planning};
use super::problem::Problem;
use crate::Code;

/// The maximum number of codes that are held at once to be sorted.
const MAX_SORTED: u64 = 1 << 17;

impl Problem {
    /// Calls `visit` with each code in order. Unless `visit` stops it, returns whether there were
    /// any.
    ///
    /// It fixes pegs from the left, and counts a branch only after one of its sub-branches was
    /// empty. So a game with many codes streams at once, and one with few costs about as much as a
    /// count.
    pub(super) fn list<B>(
        &self,
        budget: &Budget,
        visit: &mut impl FnMut(Code) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B, bool>, Stop> {
        let mut any = false;
        if self.is_small() {
            let end = self.walk(budget, |code| {
                any = true;
                visit(code)
            })?;
            return Ok(end.map_continue(|()| any));
        }
        let mut has_counted = false;
        for (colour, branch) in self.branches(0) {
            budget.check()?;
            let Some(propagated) = branch.clone().propagated() else { continue };
            // Inclusion and exclusion needs the places unrestricted, which propagation would undo.
            let keeps_formula = branch.has_one_clue() && !propagated.is_small();
            match if keeps_formula { branch } else { propagated }.list(budget, visit)? {
                Continue(true) => any = true,
                Continue(false) if std::mem::replace(&mut has_counted, true) => {}
                Continue(false) => {
                    let Some(codes) = self.few_codes(budget)? else { continue };
                    let any = !codes.is_empty();
                    let place = usize::from(self.places[0]);
                    let mut rest = codes.into_iter().filter(|code| code.0[place] > colour);
                    return Ok(rest.try_for_each(visit).map_continue(|()| any));
                }
                stopped => return Ok(stopped),
            }
        }
        Ok(Continue(any))
    }

    /// All the codes in order, if there are at most `most` and a join can list them in time.
    pub(super) fn codes_within(
        &self,
        most: u64,
        patience: Patience<'_>,
        budget: &Budget,
    ) -> Result<Option<Vec<Code>>, Stop> {
        let mut codes = Vec::new();
        let is_complete = match self.general_method(Planning::Repeatable, patience, budget)? {
            CountMethod::Sparse(problem, plan) | CountMethod::Dense(problem, plan) => {
                patience.check(plan.sparse_cost)?;
                let keep = |pegs: &[u8]| codes.push(problem.complete(pegs));
                problem.spell_out(&plan.join(budget)?, most, budget, keep)?
            }
            CountMethod::Frontier(problem) => {
                let keep = |code| {
                    codes.push(code);
                    if codes.len() as u64 > most { ControlFlow::Break(()) } else { Continue(()) }
                };
                problem.walk(budget, keep)?.is_continue()
            }
            _ => false,
        };
        codes.sort_unstable();
        Ok(is_complete.then_some(codes))
    }

    /// All the codes in order, if there are none, or few and the method is a sparse join.
    pub(super) fn few_codes(&self, budget: &Budget) -> Result<Option<Vec<Code>>, Stop> {
        let mut codes = Vec::new();
        let is_complete = match self.method(Planning::ToBudget, budget)? {
            CountMethod::Sparse(problem, plan) => {
                let keep = |pegs: &[u8]| codes.push(problem.complete(pegs));
                let most = MAX_SORTED.min(budget.memory_left() as u64 / 512);
                problem.spell_out(&plan.join(budget)?, most, budget, keep)?
            }
            other => other.count(budget)?.bits() == 0,
        };
        codes.sort_unstable();
        Ok(is_complete.then_some(codes))
    }
}
