//! The strategies that look one guess ahead.

use std::ops::Range;
use std::sync::LazyLock;

use multiversion::multiversion;
use num_traits::{AsPrimitive, One, WrappingAdd, Zero};
use puzzle_toolkit_core::{Budget, Stop, parallel};

use super::codes::Codes;
use super::guesses::{GroupSize, Guesses, LANES, NARROW, Secrets};
use crate::Code;

/// The scores per parallel task, and per check of the budget.
const BATCH_SCORES: usize = 1 << 23;

/// The quantity that a strategy minimises.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub(super) enum Measure {
    LargestGroup,
    SumOfSquares,
    /// The sum of n × log n over the groups, which is smallest where entropy is largest.
    Uncertainty,
    EmptyGroups,
}

/// The best of `guesses` against `set`: on a tie one that could win, then the first.
pub(super) fn best(
    measure: Measure,
    guesses: &Guesses<'_>,
    codes: &Codes,
    set: &[u32],
    budget: &Budget,
) -> Result<Code, Stop> {
    let secrets = guesses.prepare(set.iter().map(|&secret| codes.get(secret)));
    let (blocks, batch) = (guesses.blocks().end, BATCH_SCORES.div_ceil(set.len() * LANES));
    let best_in = |first: usize| {
        let best_in = if set.len() <= NARROW { best_in::<u8> } else { best_in::<u32> };
        budget.check().map(|()| {
            best_in(measure, guesses, first..blocks.min(first + batch), &secrets, set.len())
        })
    };
    let (_, index) = if blocks <= batch {
        best_in(0)?
    } else {
        parallel::map((0..blocks).step_by(batch), best_in)?
            .into_iter()
            .fold((u64::MAX, 0), Ord::min)
    };
    Ok(guesses.get(index))
}

/// The least key and the first guess that has it. A key is twice the measure, plus 1 if the guess
/// cannot be the secret, which breaks ties.
#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
fn best_in<S: GroupSize>(
    measure: Measure,
    guesses: &Guesses,
    blocks: Range<usize>,
    secrets: &Secrets,
    count: usize,
) -> (u64, usize) {
    let mut best = (u64::MAX, 0);
    // For each number of empty groups, the uncertainty if the others were all of one size.
    let at_least = |empty: usize| {
        let groups = guesses.answers() - empty;
        let (size, larger) = (count / groups, (count % groups) as u64);
        larger * uncertainty(size as u32 + 1) + (groups as u64 - larger) * uncertainty(size as u32)
    };
    let mut most_empty = guesses.answers() - 1;
    guesses.each_block::<S>(
        blocks,
        secrets,
        #[inline(always)]
        |block, sizes| {
            let wide = |size: S| -> S::Wide { size.as_() };
            let values = match measure {
                Measure::LargestGroup => fold(sizes, |most, size| most.max(wide(size))),
                Measure::SumOfSquares => {
                    fold(sizes, |sum, size| sum.wrapping_add(&(wide(size) * wide(size))))
                }
                _ => {
                    fold(sizes, |empty, size| empty.wrapping_add(&u8::from(size.is_zero()).into()))
                }
            };
            let wins = &sizes[sizes.len() - 1];
            let mut keys = values;
            for lane in 0..LANES {
                keys[lane] =
                    (values[lane] << 1) | (S::Wide::one() ^ wide(wins[lane].min(S::one())));
            }
            let least: u64 = keys.into_iter().fold(keys[0], Ord::min).as_();
            if measure != Measure::Uncertainty {
                if least < best.0 {
                    best = (
                        least,
                        block * LANES + keys.iter().take_while(|key| key.as_() != least).count(),
                    );
                }
                return;
            }
            // Logarithms do not vectorise, so skip guesses with too few groups to beat the best.
            if least / 2 > most_empty as u64 {
                return;
            }
            for lane in 0..LANES {
                if values[lane].as_() <= most_empty as u64 {
                    let sum: u64 = sizes.iter().map(|sizes| uncertainty(sizes[lane].as_())).sum();
                    let key = 2 * sum + keys[lane].as_() % 2;
                    if key < best.0 {
                        best = (key, block * LANES + lane);
                        while most_empty > 0 && 2 * at_least(most_empty) >= key {
                            most_empty -= 1;
                        }
                    }
                }
            }
        },
    );
    best
}

#[inline(always)]
fn fold<S: GroupSize>(
    sizes: &[[S; LANES]],
    add: impl Fn(S::Wide, S) -> S::Wide,
) -> [S::Wide; LANES] {
    let mut values = [S::Wide::zero(); LANES];
    for sizes in sizes {
        for lane in 0..LANES {
            values[lane] = add(values[lane], sizes[lane]);
        }
    }
    values
}

/// n × ln n in fixed point. The logarithm is summed over prime factors, so that sums which are equal
/// in truth are equal here, and rounding cannot break a tie.
fn uncertainty(size: u32) -> u64 {
    fn compute(size: u32) -> u64 {
        let ln = |prime: u32| (f64::from(prime).ln() * f64::from(1 << 26)).round() as u64;
        let (mut rest, mut factor, mut sum) = (size.max(1), 2, 0);
        while factor <= rest / factor {
            if rest % factor == 0 {
                (rest, sum) = (rest / factor, sum + ln(factor));
            } else {
                factor += 1;
            }
        }
        u64::from(size) * (sum + ln(rest))
    }
    static SMALL: LazyLock<Vec<u64>> = LazyLock::new(|| (0..2048).map(compute).collect());
    SMALL.get(size as usize).copied().unwrap_or_else(|| compute(size))
}
