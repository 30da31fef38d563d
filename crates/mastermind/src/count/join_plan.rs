//! Choosing a join, and which clues to build into the automaton instead.
//!
//! Costs are rough nanoseconds, estimated from the automaton and the memory, never from a clock.

use std::rc::Rc;

use puzzle_toolkit_core::{Budget, Count, Stop};

use super::automaton::Automaton;
use super::counter::Counter;
use super::meet_in_the_middle::SparseJoin;
use super::planning::{Patience, Planning};
use super::problem::Problem;
use super::{dense, histograms};

const BUILDING_COST_PER_LINK: f64 = 100.0;
const NARROW_CELL_COST: f64 = 0.4;
const FOLDING_COST_PER_LINK: f64 = 40.0;
/// The fraction of the best plan's cost that may be spent on looking for a better plan.
const PLANNING_SHARE: f64 = 0.15;
/// After this many nanoseconds of planning, the best plan's cost is checked against the caller's
/// patience.
const VERDICT_COST: f64 = 1e9;
const MAX_FOLDED_LINKS: f64 = 1.2e7;
const MAX_CELLS: f64 = 5e7;

#[derive(Clone)]
pub(super) struct JoinPlan {
    pub(super) automaton: Rc<Automaton>,
    /// The black numbers that the automaton leaves to the join.
    pub(super) counters: Vec<Counter>,
    pub(super) dense_cost: f64,
    planning: Planning,
    pub(super) sparse_cost: f64,
    /// The maximum number of half codes at any state of the cut.
    most_halves: f64,
    /// The paths through the automaton.
    pub(super) codes: f64,
}

impl JoinPlan {
    /// The cheapest plan found by building clues into the automaton. The effort is limited in
    /// proportion to `rival_cost`, the cost of the best other method. `None` if it turns out that
    /// no code fits.
    pub(super) fn improved(
        self,
        problem: &Problem,
        rival_cost: f64,
        patience: Patience<'_>,
        budget: &Budget,
    ) -> Result<Option<Self>, Stop> {
        let mut plan = self;
        let (mut best, mut spent, mut next) = (plan.clone(), 0.0, 0);
        while let Some(counter) = plan.counters.get(next) {
            let cost = best.cost().min(rival_cost);
            if spent > VERDICT_COST {
                patience.check(cost)?;
            }
            let allowance = (cost.min(patience.ceiling()).min(1e11) * PLANNING_SHARE - spent)
                / FOLDING_COST_PER_LINK;
            let (links, most_links) =
                (plan.automaton.links() as f64, allowance.min(MAX_FOLDED_LINKS));
            if links > most_links || next > 8 {
                break;
            }
            budget.report("planning", (problem.blacks.len() - plan.counters.len()) as u64, None)?;
            let _reached = match plan.automaton.reserve_for_states(8, 0, budget) {
                Err(Stop::Memory) if plan.planning == Planning::ToBudget => break,
                memory => memory?,
            };
            let Some(reached) = plan.automaton.counts_reached(counter, most_links as usize) else {
                (spent, next) = (spent + links * 4.0, next + 1);
                continue;
            };
            let folded = match plan.automaton.fold(counter, &reached, budget) {
                Ok(Some(folded)) => folded,
                Ok(None) => return Ok(None),
                Err(Stop::Memory) if plan.planning == Planning::ToBudget => break,
                Err(stop) => return Err(stop),
            };
            spent += links.max(folded.links() as f64) * FOLDING_COST_PER_LINK;
            plan.counters.remove(next);
            plan = Self::costed(folded, plan.counters, problem, plan.planning, budget);
            if plan.cost() <= best.cost() {
                best = plan.clone();
            }
        }
        Ok(Some(best))
    }

    /// Estimates the total cost of a count from the cost of its automaton. An expensive automaton
    /// has too many links for any join but the dense one.
    pub(super) fn estimated_cost(problem: &Problem, automaton_cost: f64) -> f64 {
        if automaton_cost < MAX_FOLDED_LINKS * BUILDING_COST_PER_LINK {
            return automaton_cost;
        }
        let cells: f64 =
            problem.blacks.iter().map(|clue| f64::from(Counter::new(clue).need) + 1.0).product();
        automaton_cost * (1.0 + cells * NARROW_CELL_COST / BUILDING_COST_PER_LINK)
    }

    /// The plan that leaves every black number to the join, for a propagated problem of two places or
    /// more. `None` if no code has fitting colours.
    pub(super) fn unfolded(
        problem: &Problem,
        planning: Planning,
        budget: &Budget,
    ) -> Result<Option<Self>, Stop> {
        let mut counters: Vec<_> = problem.blacks.iter().map(Counter::new).collect();
        counters.sort_by_key(|counter| counter.need);
        let automaton = histograms::automaton(problem, budget)?;
        Ok(automaton.map(|automaton| Self::costed(automaton, counters, problem, planning, budget)))
    }

    fn costed(
        automaton: Automaton,
        counters: Vec<Counter>,
        problem: &Problem,
        planning: Planning,
        budget: &Budget,
    ) -> Self {
        let (cut, links) = (automaton.layers().len() / 2, automaton.links() as f64);
        let [left, right] = automaton.halves(cut);
        let most_halves = left.iter().chain(&right).copied().fold(0.0, f64::max);
        let codes = left.iter().zip(&right).map(|(left, right)| left * right).sum();
        let cells: f64 = counters.iter().map(|counter| f64::from(counter.need) + 1.0).product();
        let (cell_cost, cell_bytes) = match Width::holding(most_halves, codes) {
            _ if cells > MAX_CELLS => (f64::INFINITY, 0.0),
            Width::U32 => (NARROW_CELL_COST, 4.0),
            Width::U64 => (0.8, 8.0),
            Width::U128 => (2.0, 16.0),
            Width::Any => (15.0, 96.0),
        };
        let dense_bytes = planning.bytes(budget) as f64;
        // Arrays that do not fit are made a part at a time, and each part repeats some of the
        // work of the others.
        let bytes = 2.3 * left.len() as f64 * cells * cell_bytes;
        let repeats = (bytes / dense_bytes).max(1.0).powf(1.5).min(1e3);
        let survival: f64 =
            counters.iter().map(|counter| counter.survival(cut, problem.colours)).product();
        let pair = |(left, right): (&f64, &f64)| {
            let table = (left.min(*right) * survival).min(cells);
            let key_cost = 8.0 + 4.0 * (table / 20_000.0).max(1.0).log2();
            (left + right) * (survival * key_cost + survival.sqrt())
        };
        let spare_bits = counters.iter().map(Counter::bits).sum::<u32>().saturating_sub(64);
        let sparse_cost = match most_halves < 1e19 {
            true => {
                10.0 * links
                    + left.iter().zip(&right).map(pair).sum::<f64>()
                    + 1e6 * f64::from(spare_bits)
            }
            false => f64::INFINITY,
        };
        let dense_cost = links * (8.0 + cells * cell_cost) * repeats + 0.5 * bytes.min(dense_bytes);
        Self {
            automaton: Rc::new(automaton),
            counters,
            dense_cost,
            planning,
            sparse_cost,
            most_halves,
            codes,
        }
    }

    pub(super) fn cost(&self) -> f64 {
        self.dense_cost.min(self.sparse_cost)
    }

    pub(super) fn join(&self, budget: &Budget) -> Result<SparseJoin<'_>, Stop> {
        SparseJoin::new(&self.automaton, &self.counters, self.planning, budget)
    }

    pub(super) fn count_densely(&self, budget: &Budget) -> Result<Count, Stop> {
        let count = match Width::holding(self.most_halves, self.codes) {
            Width::U32 => dense::count::<u32>,
            Width::U64 => dense::count::<u64>,
            Width::U128 => dense::count::<u128>,
            Width::Any => dense::count::<Count>,
        };
        // An eighth is left for the allocator, as the arrays change their size from part to part.
        count(&self.automaton, &self.counters, Planning::ToBudget.bytes(budget) / 8 * 7, budget)
    }

    pub(super) fn places_densely(&self, budget: &Budget) -> Result<Vec<Vec<Count>>, Stop> {
        let places = match Width::holding(self.codes, self.codes) {
            Width::U32 => dense::places::<u32>,
            Width::U64 => dense::places::<u64>,
            Width::U128 => dense::places::<u128>,
            Width::Any => dense::places::<Count>,
        };
        places(&self.automaton, &self.counters, budget)
    }
}

enum Width {
    U32,
    U64,
    U128,
    Any,
}

impl Width {
    /// The narrowest integer type for cells whose sum is at most `paths`. The bounds leave room for
    /// rounding.
    fn holding(paths: f64, codes: f64) -> Self {
        match paths {
            ..4.29e9 => Self::U32,
            ..1.84e19 => Self::U64,
            _ if codes < 3.4e38 => Self::U128,
            _ => Self::Any,
        }
    }
}
