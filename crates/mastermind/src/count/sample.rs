//! Drawing codes exactly uniformly from those that fit.

use std::ops::ControlFlow;

use num_traits::ToPrimitive;
use puzzle_toolkit_core::{Budget, Count, Random, Stop};

use super::automaton::Automaton;
use super::meet_in_the_middle::SparseJoin;
use super::method::CountMethod;
use super::places::PegCounts;
use super::planning::{Patience, Planning};
use super::problem::Problem;
use crate::Code;
use crate::code::members;

/// Rejection sampling is used if it is expected to take no more draws than this.
const MAX_REJECTED: f64 = 2e7;
/// In nanoseconds. A sparse join this cheap is run even if a dense one is faster, as it gives codes.
const CHEAP_JOIN: f64 = 3e8;

impl Problem {
    /// The count, and `wanted` independent draws if any code fits. They are not yet shuffled.
    pub(super) fn sample(
        &self,
        wanted: usize,
        random: &mut Random,
        budget: &Budget,
    ) -> Result<(Count, Vec<Code>), Stop> {
        // Inclusion and exclusion gives only a count, so prefer a join where that is cheap.
        let method = if self.size() < 1e13 {
            self.general_method(Planning::Repeatable, Patience::ENDLESS, budget)?
        } else {
            self.method(Planning::Repeatable, budget)?
        };
        match &method {
            CountMethod::Frontier(problem) if problem.is_small() => {
                let mut all = Vec::new();
                let _ = problem.walk(budget, |code| {
                    all.push(code);
                    ControlFlow::<()>::Continue(())
                })?;
                let draws = (0..wanted).take_while(|_| !all.is_empty());
                return Ok((
                    all.len().into(),
                    draws.map(|_| all[random.below(all.len())].clone()).collect(),
                ));
            }
            CountMethod::Sparse(problem, plan) | CountMethod::Dense(problem, plan)
                if plan.sparse_cost <= CHEAP_JOIN.max(2.0 * plan.dense_cost) =>
            {
                if let Some(sample) = problem.select(&plan.join(budget)?, wanted, random, budget)? {
                    return Ok(sample);
                }
            }
            _ => {}
        }
        let count = method.count(budget)?;
        let can_reject = |tried: f64| {
            let draws_for_one = tried / count.to_f64().unwrap_or(f64::MAX);
            draws_for_one * wanted as f64 <= MAX_REJECTED || draws_for_one < 1000.0
        };
        let codes = match method {
            _ if count.bits() == 0 => Vec::new(),
            CountMethod::Dense(problem, plan) if plan.codes < 1e38 && can_reject(plan.codes) => {
                let paths = Paths::new(&plan.automaton, budget)?;
                problem.reject(wanted, budget, |pegs| paths.draw(random, pegs))?
            }
            _ if can_reject(self.blind_draws()) => {
                self.reject(wanted, budget, |pegs| self.draw_blindly(random, pegs))?
            }
            other => {
                drop(other);
                self.sample_branches(&count, wanted, random, budget)?
            }
        };
        Ok((count, codes))
    }

    /// Draws ranks, and has the join turn them into codes. `None` if the join left clues unchecked
    /// and has too many codes to filter.
    fn select(
        &self,
        join: &SparseJoin<'_>,
        wanted: usize,
        random: &mut Random,
        budget: &Budget,
    ) -> Result<Option<(Count, Vec<Code>)>, Stop> {
        let (mut count, mut all) = (join.count(), Vec::new());
        if join.is_loose {
            if !self.spell_out(join, 1 << 17, budget, |pegs| all.push(self.complete(pegs)))? {
                return Ok(None);
            }
            count = all.len().into();
        }
        let wanted = if count.bits() == 0 { 0 } else { wanted };
        let codes = if join.is_loose {
            (0..wanted).map(|_| all[random.below(all.len())].clone()).collect()
        } else {
            let mut ranks: Vec<_> = (0..wanted).map(|_| random.count_below(&count)).collect();
            ranks.sort_unstable();
            join.select(ranks, budget)?.chunks(self.len()).map(|pegs| self.complete(pegs)).collect()
        };
        Ok(Some((count, codes)))
    }

    /// Rejection sampling: `draw` is uniform over a superset, so the codes that fit stay uniform.
    fn reject(
        &self,
        wanted: usize,
        budget: &Budget,
        mut draw: impl FnMut(&mut [u8]),
    ) -> Result<Vec<Code>, Stop> {
        let (mut codes, mut pegs, mut draws) = (Vec::new(), vec![0; self.len()], 0u64);
        while codes.len() < wanted {
            if draws.is_multiple_of(1024) {
                budget.report("drawing codes", codes.len() as u64, Some(wanted as u64))?;
            }
            draws += 1;
            draw(&mut pegs);
            if self.accepts(&pegs) {
                codes.push(self.complete(&pegs));
            }
        }
        Ok(codes)
    }

    /// The colours for a random draw that ignores the clues, and whether each may be used only
    /// once.
    fn blind_colours(&self) -> (Vec<u8>, bool) {
        let anywhere = self.allowed.iter().fold(0, |all, set| all | set);
        let colours = members(anywhere).filter(|&colour| self.most[usize::from(colour)] > 0);
        (colours.collect(), self.most.iter().all(|&most| most <= 1))
    }

    fn blind_draws(&self) -> f64 {
        let (colours, once) = self.blind_colours();
        (0..self.len())
            .map(|place| colours.len() as f64 - if once { place as f64 } else { 0.0 })
            .product()
    }

    fn draw_blindly(&self, random: &mut Random, pegs: &mut [u8]) {
        let (mut colours, once) = self.blind_colours();
        for peg in pegs {
            let drawn = random.below(colours.len());
            *peg = if once { colours.swap_remove(drawn) } else { colours[drawn] };
        }
    }

    /// Distributes the draws over the colours of the first place, in proportion to their counts.
    pub(super) fn sample_branches(
        &self,
        count: &Count,
        wanted: usize,
        random: &mut Random,
        budget: &Budget,
    ) -> Result<Vec<Code>, Stop> {
        let mut ranks: Vec<_> = (0..wanted).map(|_| random.count_below(count)).collect();
        let (mut codes, mut passed, mut known) = (Vec::new(), Count::ZERO, PegCounts::default());
        for (colour, branch) in self.branches(0) {
            if ranks.is_empty() {
                break;
            }
            passed += known.count(self, 0, colour, budget)?;
            let share = ranks.extract_if(.., |rank| *rank < passed).count();
            if share > 0 {
                codes.extend(branch.sample(share, random, budget)?.1);
            }
        }
        Ok(codes)
    }
}

/// Draws uniform paths through an automaton that has fewer than 2^128.
struct Paths<'a> {
    automaton: &'a Automaton,
    /// For each place, counted from the end, the paths from each state after it.
    onwards: Vec<Vec<u128>>,
    total: Count,
    _memory: puzzle_toolkit_core::Reservation,
}

impl<'a> Paths<'a> {
    fn new(automaton: &'a Automaton, budget: &Budget) -> Result<Self, Stop> {
        let _memory =
            budget.reserve(automaton.layers().iter().map(|layer| 16 * layer.states()).sum())?;
        let (mut onwards, mut after) = (Vec::new(), vec![1]);
        for layer in automaton.layers().iter().rev() {
            let before =
                layer.rows().map(|row| row.iter().map(|link| after[link.state()]).sum()).collect();
            onwards.push(std::mem::replace(&mut after, before));
        }
        Ok(Self { automaton, onwards, total: after[0].into(), _memory })
    }

    fn draw(&self, random: &mut Random, pegs: &mut [u8]) {
        let mut rank = random.count_below(&self.total).to_u128().expect("it is below a u128");
        let mut state = 0;
        for ((layer, onwards), peg) in
            self.automaton.layers().iter().zip(self.onwards.iter().rev()).zip(pegs)
        {
            for link in layer.links(state) {
                if rank < onwards[link.state()] {
                    (*peg, state) = (link.colour(), link.state());
                    break;
                }
                rank -= onwards[link.state()];
            }
        }
    }
}
