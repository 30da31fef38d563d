//! The few most promising guesses, to which `lookahead` narrows the search of `optimal`.

use multiversion::multiversion;
use num_traits::AsPrimitive;

use super::bounds::Candidate;
use super::guesses::{GroupSize, Guesses, LANES, NARROW, Secrets};
use crate::Rules;

/// One guess, in the fixed-point scale of the estimates.
const UNIT: f64 = 4096.0;

pub(super) struct Shortlist {
    width: usize,
    /// For each size of set, an estimate of its total of guesses.
    totals: Vec<u64>,
    /// Up to this size of set, two guesses with equal group sizes often have different totals.
    pub(super) small: usize,
}

impl Shortlist {
    pub(super) fn new(rules: &Rules, secrets: usize, width: usize) -> Self {
        // Groups are uneven, so a guess narrows a set down by less than the number of answers. The
        // model is rough: it only ranks guesses, and the search finds their true totals.
        let answers = rules.answers().count();
        let narrowing = (answers as f64).powf(0.7).max(2.0);
        let knee = 1.5 * narrowing;
        // A small set of n secrets takes 2n - 1 guesses. In a larger set, the guesses per secret
        // grow logarithmically.
        let total = |size: usize| {
            let size = size as f64;
            let more = (1.0 + (size / knee).powi(2)).log(narrowing) / 2.0;
            ((size * (2.0 + more) - 1.0).max(0.0) * UNIT) as u64
        };
        Self { width, totals: (0..=secrets + 1).map(total).collect(), small: 2 * answers }
    }

    /// The best guesses against `count` secrets, best first, with ties in the order of the codes.
    /// In a large set, tied guesses are assumed to be symmetric, and only the first is kept.
    pub(super) fn of(
        &self,
        guesses: &Guesses<'_>,
        secrets: &Secrets,
        count: usize,
    ) -> Vec<Candidate> {
        let best = if count <= NARROW { best::<u8> } else { best::<u32> };
        let candidate = |(estimate, index)| Candidate { least_total: 0, promise: estimate, index };
        best(self, guesses, secrets, count).into_iter().map(candidate).collect()
    }

    /// The estimate if `secrets` fell evenly into `groups`. It is convex, so no split has less.
    fn at_least(&self, secrets: usize, groups: usize) -> u64 {
        let (size, larger) = (secrets / groups, (secrets % groups) as u64);
        larger * self.totals[size + 1] + (groups as u64 - larger) * self.totals[size]
    }
}

#[multiversion(targets("x86_64+avx512f+avx512bw+avx512vl", "x86_64+avx2"))]
fn best<S: GroupSize>(
    list: &Shortlist,
    guesses: &Guesses,
    secrets: &Secrets,
    count: usize,
) -> Vec<(u64, usize)> {
    let width = list.width;
    let mut best: Vec<(u64, usize)> = Vec::new();
    // Looking up sizes does not vectorise, so it is done only for guesses that have enough groups to
    // get on the list: this many if they cannot win, and if they can.
    let mut enough = [1u8; 2];
    guesses.each_block::<S>(
        guesses.blocks(),
        secrets,
        #[inline(always)]
        |block, sizes| {
            let (wins, sizes) = sizes.split_last().expect("one answer wins");
            let mut groups = [0u8; LANES];
            for sizes in sizes {
                for lane in 0..LANES {
                    groups[lane] = groups[lane].saturating_add(u8::from(!sizes[lane].is_zero()));
                }
            }
            let mut passes = [false; LANES];
            for lane in 0..LANES {
                let (losing, winning) =
                    (groups[lane] >= enough[0].max(2), groups[lane] >= enough[1]);
                passes[lane] = if wins[lane].is_zero() { losing } else { winning };
            }
            if !passes.iter().fold(false, |any, passes| any | passes) {
                return;
            }
            for lane in (0..LANES.min(guesses.len() - block * LANES)).filter(|&lane| passes[lane]) {
                let size = |sizes: &[S; LANES]| AsPrimitive::<u32>::as_(sizes[lane]) as usize;
                let estimate: u64 = sizes.iter().map(|sizes| list.totals[size(sizes)]).sum();
                let at = best.partition_point(|known| known.0 <= estimate);
                if at == width || count > list.small && at > 0 && best[at - 1].0 == estimate {
                    continue;
                }
                best.insert(at, (estimate, block * LANES + lane));
                best.truncate(width);
                let Some(&(worst, _)) = best.get(width - 1) else { continue };
                for (won, enough) in enough.iter_mut().enumerate() {
                    while *enough < u8::MAX && list.at_least(count - won, (*enough).into()) >= worst
                    {
                        *enough += 1;
                    }
                }
            }
        },
    );
    best
}
