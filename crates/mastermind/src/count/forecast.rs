//! Estimates the cost of building the histogram automaton, in about a millisecond.

use puzzle_toolkit_core::{Budget, Random, Stop};

use super::histograms::{Field, Lister, fields};
use crate::code::Histogram;
use crate::count::problem::Problem;

/// The number of partial histograms that are sampled from each level.
const FOLLOWED: usize = 400;
/// The nanoseconds per node of the enumeration, and per colour of each histogram whose predecessors
/// are computed.
const NODE_COST: f64 = 15.0;
const LINK_COST: f64 = 12.0;

/// The estimated running time, in nanoseconds. The size of the enumeration comes from a random
/// sample of each of its levels, as in Knuth's estimate of a backtrack tree.
pub(super) fn automaton_cost(problem: &Problem, budget: &Budget) -> Result<f64, Stop> {
    let fields = fields(problem).0;
    let lister = Lister::<u128>::new(problem, &fields, 0, budget)?;
    let (mut level, mut random) = (vec![lister.start()], Random::new(0));
    let fillings = fields.iter().map(|field| usize::from(field.cap) + 1).max().unwrap_or(0);
    let _memory = budget.reserve(2 * FOLLOWED * fillings * size_of_val(&level[0]))?;
    // Each sampled histogram represents `weight` histograms.
    let (mut weight, mut nodes) = (1.0, 0.0);
    for at in 0..fields.len() {
        level = level.iter().flat_map(|&partial| lister.fillings(at, partial)).collect();
        nodes += weight * level.len() as f64;
        random.shuffle(&mut level);
        weight *= (level.len() as f64 / FOLLOWED as f64).max(1.0);
        level.truncate(FOLLOWED);
    }
    level.retain(|partial| lister.meets_the_other_clues(partial.key));
    // If no sampled histogram fits, up to `weight - 1` others still may.
    let fitting = if level.is_empty() { weight - 1.0 } else { weight * level.len() as f64 };
    let mut typical: Histogram = [0; _];
    for _ in 0..problem.len() {
        let open: Vec<_> =
            (0..problem.colours).filter(|&it| typical[it] < problem.most[it]).collect();
        if !open.is_empty() {
            typical[open[random.below(open.len())]] += 1;
        }
    }
    // A shorter histogram is part of a fitting one, and there are only so many of each size.
    let parts = by_size(&fields, |field| field.cap.min(typical[usize::from(field.colour)]));
    let spilled = problem.len() + 1 - parts.len();
    let all = by_size(&fields, |field| field.cap);
    let peeled = |pegs: usize| {
        // A key does not record the pegs beyond a colour's cap.
        let sizes = pegs.saturating_sub(spilled)..=pegs;
        let sum = |counts: &[f64]| sizes.clone().filter_map(|size| counts.get(size)).sum::<f64>();
        sum(&all).min(fitting * sum(&parts))
    };
    let keys: f64 = (0..=problem.len()).map(peeled).sum();
    Ok(nodes * NODE_COST + keys * fields.len() as f64 * LINK_COST)
}

/// For each number of pegs, how many histograms have `most` pegs or fewer in each field.
fn by_size(fields: &[Field], most: impl Fn(Field) -> u8) -> Vec<f64> {
    fields.iter().fold(vec![1.0], |before, &field| {
        let most = usize::from(most(field));
        let ways = |size: usize| {
            before[size.saturating_sub(most)..before.len().min(size + 1)].iter().sum()
        };
        (0..before.len() + most).map(ways).collect()
    })
}
