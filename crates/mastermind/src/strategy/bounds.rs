//! Admissible lower bounds on the total of guesses that a set of secrets needs.

use multiversion::multiversion;
use num_traits::{AsPrimitive, Saturating};

use super::guesses::{GroupSize, Guesses, LANES, NARROW, Secrets};

/// The total of a set that cannot be solved within the guesses left. Sums of it do not overflow.
pub(super) const IMPOSSIBLE: u64 = 1 << 48;

/// Upper bounds on the branching and the depth of the rest of a decision tree.
#[derive(Clone, Copy)]
pub(super) struct Capacity {
    /// No guess splits these secrets into more groups, the winning one aside.
    pub(super) branching: u32,
    pub(super) guesses_left: u32,
}

impl Capacity {
    /// The maximum number of secrets that `guesses` can solve: each guess finds one secret, and
    /// splits the rest into groups.
    fn secrets_within(self, guesses: u32) -> u64 {
        (0..guesses.min(32))
            .fold(0u64, |below, _| (below * u64::from(self.branching) + 1).min(1 << 32))
            .max(guesses.into())
    }

    /// The minimum total for `secrets`, if every guess had the maximum branching.
    pub(super) fn least_total(self, secrets: usize) -> u64 {
        let (mut left, mut width, mut total) = (secrets as u64, 1, 0);
        for _ in 0..self.guesses_left {
            total += left;
            left = left.saturating_sub(width);
            if left == 0 {
                return total;
            }
            width *= u64::from(self.branching);
        }
        IMPOSSIBLE
    }

    pub(super) fn after_a_guess(self) -> Self {
        Self { guesses_left: self.guesses_left - 1, ..self }
    }
}

/// A guess that may beat the bound. The likeliest to be best sort first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Candidate {
    pub(super) least_total: u64,
    /// Lower is better: the sum of the groups' squared sizes, or an estimate of the total.
    pub(super) promise: u64,
    pub(super) index: usize,
}

pub(super) struct Scan {
    /// The least bound of any guess.
    pub(super) least_total: u64,
    /// The maximum number of groups that any guess makes, the winning one aside.
    pub(super) branching: u32,
    pub(super) candidates: Vec<Candidate>,
}

/// Bounds the total after each guess from the sizes of its groups, and lists those `below` a total.
pub(super) fn scan(
    guesses: &Guesses<'_>,
    secrets: &Secrets,
    count: usize,
    capacity: Capacity,
    below: u64,
) -> Scan {
    let scan = if count <= NARROW { scan_as::<u8> } else { scan_as::<u32> };
    scan(guesses, secrets, count, capacity, below)
}

#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
fn scan_as<S: GroupSize>(
    guesses: &Guesses,
    secrets: &Secrets,
    count: usize,
    capacity: Capacity,
    below: u64,
) -> Scan {
    let narrow = |number: u64| {
        num_traits::cast::<_, S>(number.min(count as u64)).expect("a size holds the count")
    };
    let largest_allowed =
        narrow(capacity.secrets_within(capacity.guesses_left - 1).min(count as u64 - 1));
    let within = [1, 2, 3].map(|guesses| narrow(capacity.secrets_within(guesses)));
    let mut scan = Scan { least_total: IMPOSSIBLE, branching: 1, candidates: Vec::new() };
    let mut most_groups = [S::zero(); LANES];
    guesses.each_block::<S>(
        guesses.blocks(),
        secrets,
        #[inline(always)]
        |block, sizes| {
            let (wins, sizes) = sizes.split_last().expect("one answer wins");
            let [mut groups, mut largest, mut after_two, mut after_three] = [[S::zero(); LANES]; 4];
            for sizes in sizes {
                for lane in 0..LANES {
                    groups[lane] = groups[lane].wrapping_add(&sizes[lane].min(within[0]));
                    largest[lane] = largest[lane].max(sizes[lane]);
                    after_two[lane] = after_two[lane]
                        .wrapping_add(&Saturating::saturating_sub(sizes[lane], within[1]));
                    after_three[lane] = after_three[lane]
                        .wrapping_add(&Saturating::saturating_sub(sizes[lane], within[2]));
                }
            }
            // The total is the sum, over the turns, of the secrets that are still unsolved at that
            // turn.
            let wide = |size: S| -> S::Wide { size.as_() };
            let (all, never) =
                (wide(narrow(count as u64)), <S::Wide as num_traits::Bounded>::max_value());
            let mut totals = [never; LANES];
            for lane in 0..LANES {
                let missed = all - wide(wins[lane]);
                let total = all + missed + missed - wide(groups[lane])
                    + wide(after_two[lane])
                    + wide(after_three[lane]);
                totals[lane] = if largest[lane] <= largest_allowed { total } else { never };
                most_groups[lane] = most_groups[lane].max(groups[lane]);
            }
            let least = totals.into_iter().fold(never, Ord::min);
            if least == never {
                return;
            }
            scan.least_total = scan.least_total.min(least.as_());
            if least.as_() < below {
                for lane in 0..LANES.min(guesses.len() - block * LANES) {
                    if totals[lane] != never && totals[lane].as_() < below {
                        let promise =
                            sizes.iter().map(|sizes| wide(sizes[lane]).as_().pow(2)).sum();
                        scan.candidates.push(Candidate {
                            least_total: totals[lane].as_(),
                            promise,
                            index: block * LANES + lane,
                        });
                    }
                }
            }
        },
    );
    scan.branching = most_groups.into_iter().fold(S::one(), Ord::max).as_();
    scan
}
