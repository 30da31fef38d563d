//! Estimating a count by sequential Monte Carlo.
//!
//! Z(β), the sum of exp(-β × energy) over all secrets, falls from their number at β = 0 to the count
//! as β grows. A population that is drawn at one β gives the ratio of Z at the next as a mean weight.
//! Some members are then resampled, and the states along their chains make the next population
//! ("waste-free" resampling). The product of the ratios is unbiased,
//! but one run cannot show how well its chains mixed. The interval comes from independent runs.

use std::time::Duration;

use num_traits::ToPrimitive;
use puzzle_toolkit_core::{Budget, Count, Random, Stop, parallel};

use super::metropolis::{Acceptance, Chain, Landscape, State};
use crate::{Code, Game};

const RUNS: usize = 16;
/// The 97.5% point of Student's t with `RUNS - 1` degrees of freedom.
const STUDENT: f64 = 2.131;
/// The number of chains in the pilot run, which chooses the temperatures, and the minimum in any
/// other run.
const PILOT_CHAINS: usize = 64;
const MIN_CHAINS: usize = 16;
/// The states that a chain adds to a population.
const CHAIN: usize = 8;
const MAX_SWEEPS: f64 = 32.0;
/// Each rise of β keeps this share of the population's effective size.
const EFFECTIVE_SHARE: f64 = 0.7;
/// The maximum β. Beyond it, almost no move that raises the energy is accepted.
const COLDEST: f64 = 12.0;
/// The maximum standard deviation of the runs' logarithms. Above it the chains have not mixed, and
/// the runs are discarded.
const MAX_SPREAD: f64 = 1.5;
/// Estimation stops once the ratio of the interval's ends is below this.
const NARROW: f64 = 1.08;

/// How many codes fit a game, roughly.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Estimate {
    /// To three digits. `None` if the runs disagree too much to tell.
    pub count: Option<Count>,
    /// The lower end of a 95% interval. With no `count`, it is 1 if a code was found, and else 0.
    pub low: Count,
    /// The upper end. With no `count`, it is the number of possible secrets.
    pub high: Count,
}

impl Game {
    /// Estimates the count, even where an exact count would be quick. `effort` limits the work to
    /// about that long on a typical core. It is converted to a number of steps, so no clock affects
    /// the result.
    pub fn estimate(
        &self,
        effort: Duration,
        random: &mut Random,
        budget: &Budget,
    ) -> Result<Estimate, Stop> {
        let _memory = budget.reserve(Landscape::bytes(self))?;
        let (landscape, secrets) = (Landscape::new(self), self.rules().secrets());
        let steps = landscape.steps_in(effort.as_nanos() as f64) / RUNS;
        let mut estimate = Estimate { count: None, low: Count::ZERO, high: secrets.clone() };
        let Some(stages) = schedule(&landscape, steps / MIN_CHAINS, random, budget)? else {
            return Ok(estimate);
        };
        let streams = Random::new(random.below(1 << 31) as u64);
        let chain_steps = stages.iter().map(|stage| stage.steps(&landscape)).sum::<usize>();
        // Tries 1/32 of the effort first, then 1/6, then all of it: most games need only a little.
        for share in [32, 6, 1] {
            let chains = steps / share / chain_steps;
            if chains < MIN_CHAINS {
                continue;
            }
            let run = |number: usize| -> Result<f64, Stop> {
                budget.report("estimating", number as u64, None)?;
                let random = &mut streams.derive(&format!("{share} {number}"));
                let mut population = Population::new(&landscape, chains, random, budget)?;
                let ratios =
                    stages[1..].iter().map(|&stage| population.cool(stage, random, budget));
                Ok(ratios.sum::<Result<f64, Stop>>()? + population.share_that_fits().ln())
            };
            let logs = parallel::map(0..RUNS, run)?;
            if logs.iter().any(|log| log.is_finite()) {
                estimate.low = 1u8.into();
            }
            let Some([low, middle, high]) = interval(&logs) else { continue };
            if high / low < NARROW || share == 1 {
                let count = |share: f64, round: fn(f64) -> f64| {
                    rounded(share * secrets.to_f64().unwrap_or(f64::MAX), round)
                        .clamp(1u8.into(), secrets.clone())
                };
                let (low, high) = (count(low, f64::floor), count(high, f64::ceil));
                return Ok(Estimate { count: Some(count(middle, f64::round)), low, high });
            }
        }
        Ok(estimate)
    }
}

/// A temperature, and how long chains run at it.
#[derive(Clone, Copy)]
struct CoolingStage {
    beta: f64,
    /// The sweeps between two recorded states of a chain. A sweep is one step per peg.
    sweeps: usize,
}

impl CoolingStage {
    const FIRST: Self = Self { beta: 0.0, sweeps: 1 };

    fn gap(self, landscape: &Landscape<'_>) -> usize {
        self.sweeps * landscape.rules.length().max(8)
    }

    /// The cost of one chain, in steps. Starting it and weighting its states count as one sweep per
    /// state.
    fn steps(self, landscape: &Landscape<'_>) -> usize {
        CHAIN * Self { sweeps: self.sweeps + 1, ..self }.gap(landscape)
    }
}

/// Chooses the stages in a separate pilot run, because choosing them during a run would bias it.
/// `None` if a chain through all of them takes over `max_steps`.
fn schedule(
    landscape: &Landscape<'_>,
    max_steps: usize,
    random: &mut Random,
    budget: &Budget,
) -> Result<Option<Vec<CoolingStage>>, Stop> {
    let mut population = Population::new(landscape, PILOT_CHAINS, random, budget)?;
    let (mut stages, mut steps) = (vec![CoolingStage::FIRST], CoolingStage::FIRST.steps(landscape));
    while population.share_that_fits() < EFFECTIVE_SHARE / 2.0 && population.beta < COLDEST {
        let (mut low, mut high) = (population.beta, population.beta * 1.5 + 0.5);
        for _ in 0..20 {
            let (middle, weights) = (low.midpoint(high), population.weights(low.midpoint(high)).0);
            let (sum, squares) =
                weights.iter().fold((0.0, 0.0), |sums, w| (sums.0 + w, sums.1 + w * w));
            let is_even = sum * sum / squares >= EFFECTIVE_SHARE * weights.len() as f64;
            *(if is_even { &mut low } else { &mut high }) = middle;
        }
        // A code's colours change slowest, so a chain runs until a quarter of its pegs have changed.
        let sweeps = (0.25 / population.recoloured).clamp(1.0, MAX_SWEEPS) as usize;
        let stage = CoolingStage { beta: high, sweeps };
        steps += stage.steps(landscape);
        if steps > max_steps {
            return Ok(None);
        }
        stages.push(stage);
        population.cool(stage, random, budget)?;
    }
    Ok(Some(stages))
}

/// A 95% interval for the mean, and its middle, by Cox's method for numbers whose `logs` are normal.
/// It allows for the rare large runs that a wide spread implies.
fn interval(logs: &[f64]) -> Option<[f64; 3]> {
    let runs = logs.len() as f64;
    let mean = logs.iter().sum::<f64>() / runs;
    let variance = logs.iter().map(|log| (log - mean).powi(2)).sum::<f64>() / (runs - 1.0);
    let error = STUDENT * (variance / runs + variance * variance / (2.0 * (runs - 1.0))).sqrt();
    // A run that found no code makes the variance NaN, which fails this too.
    (variance.sqrt() <= MAX_SPREAD)
        .then(|| [-error, 0.0, error].map(|off| (mean + variance / 2.0 + off).exp()))
}

/// `number` to three significant digits.
fn rounded(number: f64, round: fn(f64) -> f64) -> Count {
    let zeros = (number.log10() as u32).saturating_sub(2);
    Count::from(round(number / 10f64.powi(zeros as i32)) as u64) * Count::from(10u8).pow(zeros)
}

struct Population<'a> {
    landscape: &'a Landscape<'a>,
    /// The states of some chains at `beta`.
    states: Vec<State>,
    beta: f64,
    /// The share of their steps that gave a peg another colour.
    recoloured: f64,
    _memory: puzzle_toolkit_core::Reservation,
}

impl<'a> Population<'a> {
    /// A population of uniformly random secrets, the size that `chains` chains produce.
    fn new(
        landscape: &'a Landscape<'a>,
        chains: usize,
        random: &mut Random,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let _memory = budget.reserve(chains * (CHAIN + 1) * (size_of::<State>() + 8))?;
        let starts = (0..chains).map(|_| landscape.rules.random_code(random)).collect();
        let states = Vec::with_capacity(chains * CHAIN);
        let mut population = Self { landscape, states, beta: 0.0, recoloured: 0.0, _memory };
        population.fill(starts, CoolingStage::FIRST, random, budget)?;
        Ok(population)
    }

    fn fill(
        &mut self,
        starts: Vec<Code>,
        stage: CoolingStage,
        random: &mut Random,
        budget: &Budget,
    ) -> Result<(), Stop> {
        let (acceptance, gap, mut recoloured) =
            (Acceptance::new(stage.beta), stage.gap(self.landscape), 0);
        self.states.clear();
        for start in starts {
            budget.check()?;
            let mut chain = Chain::new(self.landscape, &start, random);
            for _ in 0..CHAIN {
                recoloured += chain.run(gap, &acceptance);
                self.states.push(chain.state);
            }
        }
        (self.beta, self.recoloured) =
            (stage.beta, recoloured as f64 / (gap * self.states.len()) as f64);
        Ok(())
    }

    /// Each state's weight at `beta`, and the logarithm of a factor that was taken out of them all
    /// so that they do not underflow.
    fn weights(&self, beta: f64) -> (Vec<f64>, f64) {
        let least = self.states.iter().map(|state| state.energy).min().unwrap_or(0);
        let log = |energy: u32| (self.beta - beta) * f64::from(energy);
        (self.states.iter().map(|state| log(state.energy - least).exp()).collect(), log(least))
    }

    /// Moves on to `stage`, and returns the logarithm of the ratio by which Z fell.
    fn cool(
        &mut self,
        stage: CoolingStage,
        random: &mut Random,
        budget: &Budget,
    ) -> Result<f64, Stop> {
        let (weights, factor) = self.weights(stage.beta);
        let sum: f64 = weights.iter().sum();
        // Systematic resampling: evenly spaced marks along the weights, from a random start.
        let (spacing, mut starts) = (sum / (weights.len() / CHAIN) as f64, Vec::new());
        let mut mark = spacing * (random.below(1 << 30) as f64 + 0.5) / f64::from(1 << 30);
        for (state, weight) in self.states.iter().zip(&weights) {
            while mark < *weight {
                starts.push(state.code(self.landscape.rules));
                mark += spacing;
            }
            mark -= weight;
        }
        self.fill(starts, stage, random, budget)?;
        Ok(factor + (sum / weights.len() as f64).ln())
    }

    fn share_that_fits(&self) -> f64 {
        self.states.iter().filter(|state| state.energy == 0).count() as f64
            / self.states.len() as f64
    }
}
