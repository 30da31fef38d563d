//! Meet in the middle with a moving cut: the weighted join, for many clues on long codes.
//!
//! A cut at the middle place must list every half, likely or not. Here every code that fits has the
//! same [cost](weights), so only halves of half that cost are listed, whatever their length. Each
//! half is an outer piece, cut the same way, and an inner one.

mod bloom_join;
mod pieces;
mod weights;

use std::ops::Range;
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};

use puzzle_toolkit_core::{Budget, Count, Stop, parallel};
use rayon::prelude::*;

use self::bloom_join::{BloomJoin, Run, halves};
use self::pieces::{Group, Groups, Pegs, Piece, PieceMaker, parts};
use self::weights::{Costs, SCALE};
use super::histograms;
use super::problem::Problem;
use crate::code::Histogram;

const MAX_HISTOGRAMS: usize = 400;
/// The maximum number of ways to split a histogram in two.
const MAX_PARTS: u32 = 1 << 20;
/// Past this many halves, a Bloom filter falls out of the cache.
const FILTER_HALVES: usize = 1 << 18;

pub(super) struct Weighted {
    histograms: Vec<(Histogram, Costs)>,
}

impl Weighted {
    /// `None` if the problem has too many colours, clues or histograms for this method.
    pub(super) fn new(problem: &Problem, budget: &Budget) -> Result<Option<Self>, Stop> {
        if problem.colours > pieces::MAX_COLOURS || problem.blacks.len() > pieces::MAX_CLUES {
            return Ok(None);
        }
        let found = histograms::exact(problem, MAX_HISTOGRAMS, budget)?;
        let found =
            found.filter(|found| found.iter().all(|histogram| parts(histogram) <= MAX_PARTS));
        let fit = |histogram| (histogram, Costs::fit(problem, &histogram));
        Ok(found.map(|found| Self { histograms: found.into_iter().map(fit).collect() }))
    }

    /// The estimated running time, in nanoseconds.
    pub(super) fn cost(&self) -> f64 {
        self.histograms.iter().map(cost).sum()
    }

    pub(super) fn count(&self, problem: &Problem, budget: &Budget) -> Result<Count, Stop> {
        let (mut count, mut done) = (Count::ZERO, 0.0);
        for part @ (histogram, costs) in &self.histograms {
            let report = |share: f64| {
                let progress = (done + share * cost(part)) / self.cost();
                budget.report("counting", (progress * 1e6) as u64, Some(1_000_000))
            };
            report(0.0)?;
            if costs.total >= problem.len() as i32 {
                count += WeightedJoin::new(problem, histogram, costs, budget)?
                    .count(histogram, &report, budget)?;
            }
            done += cost(part);
        }
        Ok(count)
    }
}

/// The estimated running time, in nanoseconds. A cost is a scaled negative log of a chance, so
/// about e^(cost / SCALE) halves cost that much or less.
fn cost((histogram, costs): &(Histogram, Costs)) -> f64 {
    let halves = (f64::from(costs.total) / SCALE / 2.0).exp();
    11.0 * halves
        + 4000.0 * halves.sqrt()
        + f64::from(parts(histogram)) * 5.0 * halves.sqrt().min(3000.0)
}

/// The pieces from one end of the code.
struct End {
    outer: Groups,
    /// For each length of an outer piece, the pieces that follow it.
    inner: Vec<Option<Groups>>,
}

impl End {
    /// The pieces of the halves that stop growing once they cost `enough`. The right end stores the
    /// hits that a left half would need, so that two halves match when their hits are equal.
    fn new(maker: &PieceMaker, enough: i32, is_right: bool, budget: &Budget) -> Result<Self, Stop> {
        let facing = |piece: Piece| {
            if is_right { Piece { hits: piece.hits.negated(), ..piece } } else { piece }
        };
        let outer_cost = Self::outer_cost(enough);
        let outer = maker.cut(0, outer_cost, budget, |piece| {
            (piece.cost >= outer_cost).then(|| facing(piece))
        })?;
        let inner = |length: u8| {
            let is_needed = outer.pegs.iter().any(|pegs| pegs.length == length);
            let keep = |piece: Piece| match is_right {
                true if piece.cost + outer_cost >= enough => None,
                true => Some(Piece { hits: facing(piece).hits.plus(maker.needs), ..piece }),
                false => Some(piece),
            };
            is_needed
                .then(|| maker.cut(length.into(), enough - outer_cost, budget, keep))
                .transpose()
        };
        let longest = outer.pegs.iter().map(|pegs| pegs.length).max().unwrap_or(0);
        let inner = parallel::map(0..=longest, inner)?;
        Ok(Self { outer, inner })
    }

    /// The cost at which an outer piece ends. It is over half of `enough`, so that outer pieces
    /// outnumber inner ones and the innermost loop, which runs over them, is long.
    fn outer_cost(enough: i32) -> i32 {
        enough.min(enough / 2 + SCALE as i32)
    }

    /// The outer and inner groups that make up `pegs` together.
    fn pairs(&self, pegs: Pegs) -> Vec<(&Group, &Group)> {
        let mut pairs = Vec::new();
        for (&part, outer) in self.outer.pegs.iter().zip(&self.outer.groups) {
            if pegs.holds(part)
                && let Some(inner) = &self.inner[usize::from(part.length)]
            {
                pairs.extend(inner.rest(pegs, part).map(|inner| (outer, inner)));
            }
        }
        pairs
    }
}

struct WeightedJoin {
    left: End,
    right: End,
    /// Right halves that cost less than an outer piece, and so cannot be split in two. They stand
    /// in as outer pieces (first), paired with an empty inner piece (second).
    short: [Groups; 2],
    /// A left half is the shortest prefix that costs at least this much.
    threshold: i32,
    total: i32,
}

impl WeightedJoin {
    fn new(
        problem: &Problem,
        histogram: &Histogram,
        costs: &Costs,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        // The last peg takes a left half past its threshold, so one below half of the total
        // balances the two sides.
        let threshold = (costs.total / 2 - SCALE as i32 / 2).max(1);
        let too_costly = costs.total - threshold + 1;
        let [from_left, from_right] = PieceMaker::both(problem, histogram, costs);
        let (left, right) = rayon::join(
            || End::new(&from_left, threshold, false, budget),
            || End::new(&from_right, too_costly, true, budget),
        );
        let max_peg_cost = costs.pegs.iter().flatten().map(|peg| peg.1).max().unwrap_or(0);
        let short_costs = too_costly - max_peg_cost..End::outer_cost(too_costly);
        let short = from_right.cut(
            0,
            if short_costs.is_empty() { 0 } else { short_costs.end },
            budget,
            |piece| {
                short_costs
                    .contains(&piece.cost)
                    .then(|| Piece { hits: piece.hits.negated(), ..piece })
            },
        )?;
        let empty = from_right
            .cut(0, 0, budget, |piece| Some(Piece { hits: from_right.needs, ..piece }))?;
        Ok(Self {
            left: left?,
            right: right?,
            short: [short, empty],
            threshold,
            total: costs.total,
        })
    }

    fn count(
        &self,
        histogram: &Histogram,
        report: &(impl Fn(f64) -> Result<(), Stop> + Sync),
        budget: &Budget,
    ) -> Result<u128, Stop> {
        let (parts, done) = (parts(histogram), AtomicU32::new(0));
        let through = |matcher: &mut Result<BloomJoin, Stop>, part: u32| {
            report(f64::from(done.fetch_add(1, Relaxed)) / f64::from(parts))?;
            let left = self.left.pairs(Pegs::numbered(histogram, part));
            let right_pegs = Pegs::numbered(histogram, parts - 1 - part);
            if left.is_empty() {
                return Ok(0);
            }
            let mut right = self.right.pairs(right_pegs);
            right.extend(
                self.short[0].rest(right_pegs, Pegs::default()).zip(self.short[1].groups.first()),
            );
            let matcher = matcher.as_mut().map_err(|stop| *stop)?;
            self.meet(&left, &right, self.threshold..self.total + 1, matcher, budget)
        };
        (0..parts)
            .into_par_iter()
            .with_max_len(256)
            .map_init(|| BloomJoin::new(budget), through)
            .sum()
    }

    /// Counts the codes whose left half has a cost in `costs`.
    fn meet(
        &self,
        left: &[(&Group, &Group)],
        right: &[(&Group, &Group)],
        costs: Range<i32>,
        matcher: &mut BloomJoin,
        budget: &Budget,
    ) -> Result<u128, Stop> {
        let right_runs =
            runs(right, self.total + 1 - costs.end..self.total + 1 - costs.start, i32::MAX / 2);
        if right_runs.is_empty() {
            return Ok(0);
        }
        let mut sides = [runs(left, costs.clone(), self.threshold), right_runs];
        sides.sort_by_cached_key(|runs| halves(runs));
        if halves(&sides[0]) > FILTER_HALVES && costs.len() > 1 {
            drop(sides);
            // Most left halves cost little more than the threshold, so an even split is near it.
            let middle = costs.start + (costs.len() as i32 / 2).min(SCALE as i32);
            let ranges = [costs.start..middle, middle..costs.end];
            return ranges
                .into_iter()
                .map(|costs| self.meet(left, right, costs, matcher, budget))
                .sum();
        }
        let _memory = budget
            .reserve(sides.iter().map(|runs| runs.capacity() * size_of::<Run<'_>>()).sum())?;
        if sides[0].is_empty() { Ok(0) } else { matcher.equal_pairs(&sides[0], &sides[1], budget) }
    }
}

/// The halves with a cost in `costs` that stay below `threshold` until their last peg.
fn runs<'a>(pairs: &[(&'a Group, &'a Group)], costs: Range<i32>, threshold: i32) -> Vec<Run<'a>> {
    let mut runs = Vec::new();
    for &(outer, inner) in pairs {
        let useful = costs.start - outer.costs().end..costs.end - outer.costs().start;
        for piece in &inner.pieces[inner.costing(useful)] {
            let too_costly = (costs.end - piece.cost).min(threshold - piece.cost_before);
            let range = outer.costing(costs.start - piece.cost..too_costly);
            if !range.is_empty() {
                runs.push(Run { inner: &piece.hits, outer, range });
            }
        }
    }
    runs
}
