//! Picking a method for a problem, and counting by it.

use std::ops::ControlFlow;

use puzzle_toolkit_core::{Budget, Count, PuzzleSpace, Stop, count_shortest, permutation, walk};

use super::join_plan::JoinPlan;
use super::meet_in_the_middle::SparseJoin;
use super::planning::{Patience, Planning};
use super::problem::{Problem, Shared};
use super::same_pegs::SamePegs;
use super::weighted::Weighted;
use super::{histograms, inclusion_exclusion};
use crate::{Code, CodeSpace};

/// Up to this many codes, a frontier search ends before an automaton could be built.
const SMALL: f64 = 5_000.0;
/// The weighted join is tried only if the best plan costs more nanoseconds than this, because
/// fitting its weights takes time.
const WORTH_WEIGHING: f64 = 5e8;
/// With fewer codes than this, an automaton is so quick to build that its cost is not estimated
/// first.
const WORTH_ESTIMATING: f64 = 1e9;
/// How many of a join's codes are written out as pegs at a time.
const CHUNK: u64 = 1 << 16;
/// The maximum number of codes that are checked one by one against clues that a key has no room
/// for.
const MAX_CHECKED: u64 = 1 << 24;

pub(super) enum CountMethod {
    NothingFits,
    /// Core's frontier breadth-first search, counting paths through the [`CodeSpace`].
    Frontier(Problem),
    OneClue(Problem),
    /// The count is the sum of these problems' counts, each times its factor.
    Parts(Vec<(Count, Problem)>),
    Dense(Problem, JoinPlan),
    Sparse(Problem, JoinPlan),
    Weighted(Problem, Weighted),
    SamePegs(SamePegs),
}

impl Problem {
    pub(super) fn is_small(&self) -> bool {
        self.size() <= SMALL
    }

    pub(super) fn count(&self, budget: &Budget) -> Result<Count, Stop> {
        self.method(Planning::ToBudget, budget)?.count(budget)
    }

    pub(super) fn count_with(
        &self,
        planning: Planning,
        patience: Patience<'_>,
        budget: &Budget,
    ) -> Result<Count, Stop> {
        match self.method_with(planning, patience, budget)? {
            CountMethod::Parts(parts) => {
                let nanoseconds = patience.nanoseconds / parts.len() as f64;
                let share = Patience { nanoseconds, ..patience };
                let count = |(alike, part): &(Count, Self)| {
                    Ok(alike * part.count_with(planning, share, budget)?)
                };
                parts.iter().map(count).sum()
            }
            method => method.count(budget),
        }
    }

    pub(super) fn method(&self, planning: Planning, budget: &Budget) -> Result<CountMethod, Stop> {
        self.method_with(planning, Patience::ENDLESS, budget)
    }

    fn method_with(
        &self,
        planning: Planning,
        patience: Patience<'_>,
        budget: &Budget,
    ) -> Result<CountMethod, Stop> {
        if self.is_small() {
            Ok(CountMethod::Frontier(self.clone()))
        } else if self.has_one_clue() {
            patience.check(inclusion_exclusion::cost(self))?;
            Ok(CountMethod::OneClue(self.clone()))
        } else {
            self.general_method(planning, patience, budget)
        }
    }

    pub(super) fn general_method(
        &self,
        planning: Planning,
        patience: Patience<'_>,
        budget: &Budget,
    ) -> Result<CountMethod, Stop> {
        let Some(problem) = self.clone().propagated() else { return Ok(CountMethod::NothingFits) };
        if problem.is_small() || !histograms::can_be_packed(&problem) {
            patience.check(problem.size())?;
            return Ok(CountMethod::Frontier(problem));
        }
        if let Some(parts) = problem.pooled() {
            return Ok(CountMethod::Parts(parts));
        }
        if problem.size() > WORTH_ESTIMATING && patience.nanoseconds.is_finite() {
            let cost = super::forecast::automaton_cost(&problem, budget)?;
            patience.check(JoinPlan::estimated_cost(&problem, cost))?;
        }
        let Some(plan) = JoinPlan::unfolded(&problem, planning, budget)? else {
            return Ok(CountMethod::NothingFits);
        };
        let is_expensive = plan.cost() > WORTH_WEIGHING.min(patience.ceiling());
        let weighted = if is_expensive { Weighted::new(&problem, budget)? } else { None };
        let weighted_cost = weighted.as_ref().map_or(f64::INFINITY, Weighted::cost);
        // This join gives only a count, so it cannot serve a seeded draw.
        let same_pegs = match is_expensive && planning == Planning::ToBudget {
            true => SamePegs::new(
                &problem,
                plan.cost().min(weighted_cost),
                planning.bytes(budget),
                budget,
            )?,
            false => None,
        };
        let same_pegs = same_pegs.filter(|join| join.cost < weighted_cost);
        let rival_cost = same_pegs.as_ref().map_or(weighted_cost, |join| join.cost);
        let Some(plan) = plan.improved(&problem, rival_cost, patience, budget)? else {
            return Ok(CountMethod::NothingFits);
        };
        patience.check(plan.cost().min(rival_cost))?;
        Ok(match (same_pegs, weighted) {
            (Some(join), _) if rival_cost < plan.cost() => CountMethod::SamePegs(join),
            (_, Some(weighted)) if rival_cost < plan.cost() => {
                CountMethod::Weighted(problem, weighted)
            }
            _ if plan.cost().is_infinite() => CountMethod::Frontier(problem),
            _ if plan.dense_cost < plan.sparse_cost => CountMethod::Dense(problem, plan),
            _ => CountMethod::Sparse(problem, plan),
        })
    }

    /// Whether no clue mentions `colour`, and every place may take it.
    pub(super) fn is_unseen(&self, colour: usize) -> bool {
        self.allowed.iter().all(|set| set >> colour & 1 == 1)
            && self.shared.iter().all(|clue| clue.pegs[colour] == 0)
            && self.blacks.iter().all(|clue| !clue.guess.contains(&(colour as u8)))
    }

    /// Without repeats, each subset of the unseen colours would be a state of its own. They are
    /// interchangeable, so one stands for all: there is a problem for each number of pegs that it
    /// has, and a factor for the ways to give those pegs distinct colours.
    fn pooled(&self) -> Option<Vec<(Count, Self)>> {
        let is_pooled = |&colour: &usize| self.most[colour] == 1 && self.is_unseen(colour);
        let pool: Vec<_> = (0..self.colours).filter(is_pooled).collect();
        let part = |pegs: usize| {
            let (mut part, mut demand) = (self.clone(), Shared { pegs: [0; _], need: pegs as u8 });
            pool.iter().for_each(|&colour| part.most[colour] = 0);
            (part.most[pool[0]], demand.pegs[pool[0]]) = (pegs as u8, pegs as u8);
            part.shared.push(demand);
            (permutation::arrangements(pool.len(), pegs), part)
        };
        (pool.len() >= 4).then(|| (0..=pool.len().min(self.len())).map(part).collect())
    }

    /// Calls `visit` with the codes in order, by core's depth-first walk.
    pub(super) fn walk<B>(
        &self,
        budget: &Budget,
        mut visit: impl FnMut(Code) -> ControlFlow<B>,
    ) -> Result<ControlFlow<B>, Stop> {
        let space = CodeSpace::of(self.clone());
        walk(&space, space.start(), self.len(), budget, |state, pegs| match space.is_goal(state) {
            true => visit(self.complete(pegs)),
            false => ControlFlow::Continue(()),
        })
    }

    /// Calls `visit` with each code of `join`, in no particular order. Returns false if there are
    /// over `most` to try.
    pub(super) fn spell_out(
        &self,
        join: &SparseJoin<'_>,
        most: u64,
        budget: &Budget,
        mut visit: impl FnMut(&[u8]),
    ) -> Result<bool, Stop> {
        let Some(count) = u64::try_from(join.count()).ok().filter(|&count| count <= most) else {
            return Ok(false);
        };
        let _memory = budget.reserve(count.min(CHUNK) as usize * (2 * self.len() + 100))?;
        for first in (0..count).step_by(CHUNK as usize) {
            budget.report("listing codes", first, Some(count))?;
            let pegs = join.select((first..count.min(first + CHUNK)).map(Count::from), budget)?;
            let codes = pegs.chunks(self.len());
            codes.filter(|pegs| !join.is_loose || self.has_the_blacks(pegs)).for_each(&mut visit);
        }
        Ok(true)
    }

    pub(super) fn count_joined(
        &self,
        join: SparseJoin<'_>,
        budget: &Budget,
    ) -> Result<Count, Stop> {
        if !join.is_loose {
            return Ok(join.count());
        }
        let mut count = 0u64;
        if self.spell_out(&join, MAX_CHECKED, budget, |_| count += 1)? {
            return Ok(count.into());
        }
        drop(join);
        self.branches(0).map(|(_, branch)| branch.count(budget)).sum()
    }
}

impl CountMethod {
    pub(super) fn count(&self, budget: &Budget) -> Result<Count, Stop> {
        match self {
            Self::NothingFits => Ok(Count::ZERO),
            Self::Frontier(problem) => {
                let space = CodeSpace::of(problem.clone());
                Ok(count_shortest(&space, space.start(), budget)?
                    .map_or(Count::ZERO, |paths| paths.count))
            }
            Self::OneClue(problem) => inclusion_exclusion::count(problem, budget),
            Self::Parts(parts) => {
                parts.iter().map(|(alike, part)| Ok(alike * part.count(budget)?)).sum()
            }
            Self::Weighted(problem, weighted) => weighted.count(problem, budget),
            Self::SamePegs(join) => join.count(budget),
            Self::Dense(_, plan) => plan.count_densely(budget),
            Self::Sparse(problem, plan) => problem.count_joined(plan.join(budget)?, budget),
        }
    }
}
