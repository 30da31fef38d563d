//! Costs for pegs, such that every code of one histogram that fits costs the same.
//!
//! Each clue and each colour gets a weight, and a peg's cost is a constant of its place less the
//! weights that it earns. Any weights give the right count. Those under which the clues' answers are
//! the expected ones give the lowest total, and so the fewest halves.

use puzzle_toolkit_core::limits::COLOURS;

use crate::code::{Histogram, members};
use crate::count::problem::Problem;

/// A peg's cost is about -SCALE × ln of its chance, rounded to a whole number.
pub(super) const SCALE: f64 = 8.0;

pub(super) struct Costs {
    /// For each place, the colours that it may take, each with a cost of 1 or more.
    pub(super) pegs: Vec<Vec<(u8, i32)>>,
    pub(super) total: i32,
}

impl Costs {
    pub(super) fn fit(problem: &Problem, histogram: &Histogram) -> Self {
        let present: u64 =
            (0..COLOURS).map(|colour| u64::from(histogram[colour] > 0) << colour).sum();
        // The weights of the colours come first, then those of the clues.
        let earned = |place: usize, colour: u8| {
            let clues =
                (COLOURS..).zip(&problem.blacks).filter(|(_, clue)| clue.guess[place] == colour);
            (colour, clues.map(|(index, _)| index).chain([colour.into()]).collect::<Vec<_>>())
        };
        let choices = |(place, set): (usize, &u64)| {
            members(set & present).map(|colour| earned(place, colour)).collect()
        };
        let places: Vec<Vec<_>> = problem.allowed.iter().enumerate().map(choices).collect();
        let needs = histogram.iter().copied().chain(problem.blacks.iter().map(|clue| clue.need));
        let needs: Vec<f64> = needs.map(f64::from).collect();
        let weights: Vec<i32> =
            odds(&places, &needs).iter().map(|odds| (odds.ln() * SCALE).round() as i32).collect();
        let mut total =
            -weights.iter().zip(&needs).map(|(weight, &need)| weight * need as i32).sum::<i32>();
        let mut costs = |choices: &Vec<(u8, Vec<usize>)>| {
            let worth = |earned: &[usize]| earned.iter().map(|&index| weights[index]).sum::<i32>();
            let sum: f64 =
                choices.iter().map(|(_, earned)| (f64::from(worth(earned)) / SCALE).exp()).sum();
            let best = choices.iter().map(|(_, earned)| worth(earned)).max().unwrap_or(0);
            let constant = ((sum.ln() * SCALE).round() as i32).max(best + 1);
            total += constant;
            choices.iter().map(|(colour, earned)| (*colour, constant - worth(earned))).collect()
        };
        Self { pegs: places.iter().map(&mut costs).collect(), total }
    }
}

/// The exponential of each weight, such that independent pegs meet `needs` on average. It is found
/// by iterative scaling, damped because each peg earns several weights at once.
fn odds(places: &[Vec<(u8, Vec<usize>)>], needs: &[f64]) -> Vec<f64> {
    let mut odds = vec![1.0; needs.len()];
    for _ in 0..40 {
        let mut expected = vec![0.0; needs.len()];
        for choices in places {
            let chance =
                |earned: &[usize]| earned.iter().map(|&index| odds[index]).product::<f64>();
            let sum: f64 = choices.iter().map(|(_, earned)| chance(earned)).sum();
            for (_, earned) in choices {
                let share = chance(earned) / sum;
                earned.iter().for_each(|&index| expected[index] += share);
            }
        }
        for ((odds, expected), need) in odds.iter_mut().zip(expected).zip(needs) {
            *odds = (*odds * ((need + 0.01) / (expected + 0.01)).powf(0.4)).clamp(0.02, 50.0);
        }
    }
    odds
}
