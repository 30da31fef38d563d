//! Counting under one clue or none, colour by colour, at any size.
//!
//! It counts codes in which some chosen places are made to match the guess and the others are free.
//! Inclusion and exclusion over the number chosen leaves those with exactly the right blacks.

use num_traits::Zero;
use puzzle_toolkit_core::{Budget, Count, Stop};
use rustc_hash::FxHashMap;

use super::problem::Problem;
use crate::code::{histogram, members};

/// Totals over the colours so far: the pegs forced to match the guess, the other pegs, and black
/// plus white.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
struct Placed {
    chosen: u8,
    free: u8,
    shared: u8,
}

impl Problem {
    /// Whether there is at most one clue, and every place but the first still allows every colour.
    pub(super) fn has_one_clue(&self) -> bool {
        let is_unrestricted = |set: &u64| set.count_ones() as usize == self.colours;
        self.blacks.len() <= 1
            && self.shared.len() <= 1
            && self.allowed.iter().skip(1).all(is_unrestricted)
    }

    /// The set of colours that the first place may not take.
    pub(super) fn barred_first(&self) -> u64 {
        self.allowed.first().map_or(0, |set| !set & ((1 << self.colours) - 1))
    }
}

/// The estimated running time, in nanoseconds. Each colour tries each number of pegs on each
/// [`Placed`], whose three numbers are one where there is no clue.
pub(super) fn cost(problem: &Problem) -> f64 {
    let dimensions = if problem.blacks.is_empty() { 2 } else { 4 };
    problem.colours as f64 * (problem.len() as f64).powi(dimensions)
}

/// All codes, less those that start with a colour which the first place may not take.
pub(super) fn count(problem: &Problem, budget: &Budget) -> Result<Count, Stop> {
    let mut count = count_unrestricted(problem, budget)?;
    for colour in members(problem.barred_first()) {
        let mut barred = problem.clone();
        barred.allowed[0] = 1 << colour;
        if let Some(barred) = barred.fix(0, colour) {
            count -= count_unrestricted(&barred, budget)?;
        }
    }
    Ok(count)
}

fn count_unrestricted(problem: &Problem, budget: &Budget) -> Result<Count, Stop> {
    let length = problem.len() as u8;
    let (guessed, black) =
        problem.blacks.first().map_or(([0; _], 0), |clue| (histogram(&clue.guess), clue.need));
    let (offered, need) = problem.shared.first().map_or(([0; _], 0), |clue| (clue.pegs, clue.need));
    if need > length {
        return Ok(Count::ZERO);
    }
    let binomials = binomials(problem.len());
    let choose = |n: u8, k: u8| binomials[usize::from(n)].get(usize::from(k)).copied().unwrap_or(0);
    let mut layer = FxHashMap::from_iter([(Placed::default(), Count::from(1u8))]);
    let mut term = Count::ZERO;
    for colour in 0..problem.colours {
        budget.report("counting", colour as u64, Some(problem.colours as u64))?;
        let offered_later: u8 = offered[colour + 1..].iter().sum();
        let mut next = FxHashMap::<Placed, Count>::default();
        for (index, (before, ways)) in layer.iter().enumerate() {
            if index % 256 == 255 {
                budget.check()?;
            }
            let room = length - before.chosen - before.free;
            for pegs in 0..=room.min(problem.most[colour]) {
                let shared = before.shared + pegs.min(offered[colour]);
                if shared > need || need - shared > offered_later.min(room - pegs) {
                    continue;
                }
                for chosen in 0..=pegs.min(guessed[colour]) {
                    let free = before.free + pegs - chosen;
                    term.clone_from(ways);
                    term *= u128::from(choose(guessed[colour], chosen))
                        * u128::from(choose(free, before.free));
                    *next
                        .entry(Placed { chosen: before.chosen + chosen, free, shared })
                        .or_default() += &term;
                }
            }
        }
        layer = next;
    }
    let mut sums = [Count::zero(), Count::zero()];
    for (placed, ways) in
        layer.into_iter().filter(|(placed, _)| placed.chosen + placed.free == length)
    {
        sums[usize::from((placed.chosen + black) % 2)] += ways * choose(placed.chosen, black);
    }
    Ok(&sums[0] - &sums[1])
}

/// Pascal's triangle. Row 64 still fits in 64 bits.
fn binomials(last_row: usize) -> Vec<Vec<u64>> {
    let next = |row: &Vec<u64>| {
        let sums =
            || [1].into_iter().chain(row.windows(2).map(|pair| pair[0] + pair[1])).chain([1]);
        (row.len() <= last_row).then(|| sums().collect())
    };
    std::iter::successors(Some(vec![1]), next).collect()
}
