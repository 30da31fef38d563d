//! Simulated annealing: codes that fit a game, or else the nearest miss.

use puzzle_toolkit_core::{Budget, Random, Stop, parallel};

use super::metropolis::{Acceptance, Chain, Landscape};
use crate::{Code, Game};

/// The number of independent searches, which run in parallel, and the work of each in estimated
/// nanoseconds.
const SEARCHES: usize = 4;
const EFFORT: f64 = 7e7;
/// A search ends once it has this many codes that fit.
const ENOUGH: usize = 100;
const TEMPERATURES: usize = 32;
/// The temperature range in which a chain freezes, as fractions of the energy of one wrong swap.
const HOTTEST: f64 = 0.17;
const COLDEST: f64 = 0.045;

pub(crate) enum Found {
    /// Codes that fit, sorted and distinct. They are not a uniform sample.
    Fitting(Vec<Code>),
    /// The code with the least energy that was met, of those that have not been played.
    Nearest(Code),
    Nothing,
}

pub(crate) fn search(game: &Game, random: &mut Random, budget: &Budget) -> Result<Found, Stop> {
    let _memory = budget.reserve(Landscape::bytes(game))?;
    let (landscape, schedule) = (Landscape::new(game), schedule(game));
    let streams = Random::new(random.below(1 << 31) as u64);
    let search = |number: usize| {
        restart(game, &landscape, &schedule, &mut streams.derive(&number.to_string()), budget)
    };
    let mut ends = parallel::map(0..SEARCHES, search)?.concat();
    ends.sort_unstable();
    ends.dedup();
    Ok(match ends.first() {
        None => Found::Nothing,
        Some((1.., nearest)) => Found::Nearest(nearest.clone()),
        _ => Found::Fitting(ends.into_iter().filter(|end| end.0 == 0).map(|end| end.1).collect()),
    })
}

/// Falling temperatures, on the scale of the energy that one wrong swap costs: it changes four pegs,
/// and each is in about one clue of every `colours`.
fn schedule(game: &Game) -> Vec<Acceptance> {
    let swap = (4.0 * game.clues().len() as f64 / game.rules().colours() as f64).max(2.0);
    let (hottest, coldest) = (swap * HOTTEST, swap * COLDEST);
    let temperature =
        |stage: usize| hottest * (coldest / hottest).powf(stage as f64 / (TEMPERATURES - 1) as f64);
    (0..TEMPERATURES).map(|stage| Acceptance::new(temperature(stage).recip())).collect()
}

/// Anneals from fresh starts, more slowly after each miss. Returns each one's best energy and code.
fn restart(
    game: &Game,
    landscape: &Landscape<'_>,
    schedule: &[Acceptance],
    random: &mut Random,
    budget: &Budget,
) -> Result<Vec<(u32, Code)>, Stop> {
    let (rules, mut ends) = (game.rules(), Vec::new());
    let sweep = rules.length().max(8);
    let is_new = |code: &Code| game.clues().iter().all(|clue| clue.guess != *code);
    // The remaining budget and the length of the next run, both in sweeps per temperature.
    let (mut left, mut sweeps) = (landscape.steps_in(EFFORT) / (sweep * TEMPERATURES), 4);
    let (mut fitting, mut misses) = (0, 0);
    while left > 0 && fitting < ENOUGH {
        budget.report("annealing", ends.len() as u64, None)?;
        let mut chain = Chain::new(landscape, &rules.random_code(random), random);
        let (mut best, mut done) = (None::<(u32, Code)>, 0usize);
        for acceptance in schedule.iter().flat_map(|stage| std::iter::repeat_n(stage, sweeps)) {
            chain.run(sweep, acceptance);
            let energy = chain.state.energy;
            done += 1;
            if best.as_ref().is_none_or(|best| energy < best.0) {
                let code = chain.state.code(rules);
                best = if energy == 0 || is_new(&code) { Some((energy, code)) } else { best };
            }
            if energy == 0 {
                break;
            }
        }
        left = left.saturating_sub(done.div_ceil(TEMPERATURES));
        *(if chain.state.energy == 0 { &mut fitting } else { &mut misses }) += 1;
        if misses > fitting {
            // The last run takes the whole remaining budget, because one slow run reaches a lower
            // energy than two quick ones.
            (sweeps, misses) = (if 16 * sweeps > left { left } else { 4 * sweeps }, 0);
        }
        sweeps = sweeps.min(left);
        ends.extend(best);
    }
    Ok(ends)
}
