//! Pieces: runs of pegs up to some cost. A half code is an outer piece and an inner one.

use std::ops::Range;

use puzzle_toolkit_core::{Budget, Random, Reservation, Stop};

use super::weights::Costs;
use crate::code::Histogram;
use crate::count::problem::Problem;

pub(super) const MAX_CLUES: usize = 32;
pub(super) const MAX_COLOURS: usize = 16;

/// A sub-multiset of a histogram's pegs.
#[derive(Clone, Copy, Default)]
pub(super) struct Pegs {
    /// One byte per colour.
    counts: u128,
    /// The counts as a mixed-radix number, which identifies the part.
    number: u32,
    pub(super) length: u8,
}

impl Pegs {
    /// The part of `whole` with this number. The last is `whole` itself.
    pub(super) fn numbered(whole: &Histogram, number: u32) -> Self {
        let mut rest = number;
        let counts: [u8; MAX_COLOURS] = std::array::from_fn(|colour| {
            let radix = u32::from(whole[colour]) + 1;
            let pegs = rest % radix;
            rest /= radix;
            pegs as u8
        });
        Self { counts: u128::from_le_bytes(counts), number, length: counts.iter().sum() }
    }

    fn plus(self, other: Self) -> Self {
        Self {
            counts: self.counts + other.counts,
            number: self.number + other.number,
            length: self.length + other.length,
        }
    }

    /// Whether it has at least as many pegs of each colour as `part`. The subtraction clears the
    /// top bit of each byte that borrows.
    pub(super) fn holds(self, part: Self) -> bool {
        const GUARDS: u128 = u128::from_ne_bytes([0x80; MAX_COLOURS]);
        ((self.counts | GUARDS) - part.counts) & GUARDS == GUARDS
    }
}

/// The number of parts that a histogram has, none and all included.
pub(super) fn parts(histogram: &[u8]) -> u32 {
    histogram.iter().fold(1, |parts, &pegs| parts.saturating_mul(u32::from(pegs) + 1))
}

/// The black pegs of each clue, and an additive hash of them.
#[derive(Clone, Copy, Default)]
pub(super) struct Hits {
    pub(super) hash: u64,
    pub(super) exact: [u8; MAX_CLUES],
}

impl Hits {
    pub(super) fn plus(self, other: Self) -> Self {
        let exact = std::array::from_fn(|clue| self.exact[clue].wrapping_add(other.exact[clue]));
        Self { hash: self.hash.wrapping_add(other.hash), exact }
    }

    pub(super) fn negated(self) -> Self {
        Self { hash: self.hash.wrapping_neg(), exact: self.exact.map(u8::wrapping_neg) }
    }
}

#[derive(Clone, Copy, Default)]
pub(super) struct Piece {
    pub(super) hits: Hits,
    pub(super) cost: i32,
    /// The cost without the last peg.
    pub(super) cost_before: i32,
}

/// Pieces of the same places and pegs, cheapest first.
pub(super) struct Group {
    pub(super) pieces: Vec<Piece>,
    /// A copy of the pieces' hashes, contiguous for the inner loop.
    pub(super) hashes: Vec<u64>,
    cheapest: i32,
    /// Where the pieces of each cost start, from the cheapest to one past the most expensive.
    starts: Vec<u32>,
}

impl Group {
    fn new(mut pieces: Vec<Piece>) -> Self {
        pieces.sort_unstable_by_key(|piece| piece.cost);
        pieces.shrink_to_fit();
        let (cheapest, dearest) = (pieces[0].cost, pieces[pieces.len() - 1].cost);
        let start = |cost| pieces.partition_point(|piece| piece.cost < cost) as u32;
        let starts = (cheapest..=dearest + 1).map(start).collect();
        Self {
            hashes: pieces.iter().map(|piece| piece.hits.hash).collect(),
            pieces,
            cheapest,
            starts,
        }
    }

    pub(super) fn costs(&self) -> Range<i32> {
        self.cheapest..self.cheapest + self.starts.len() as i32 - 1
    }

    /// Where the pieces with these costs are.
    pub(super) fn costing(&self, costs: Range<i32>) -> Range<usize> {
        let last = self.starts.len() as i32 - 1;
        let start =
            |cost: i32| self.starts[(cost - self.cheapest).clamp(0, last) as usize] as usize;
        start(costs.start)..start(costs.end.max(costs.start))
    }
}

pub(super) struct Groups {
    pub(super) pegs: Vec<Pegs>,
    pub(super) groups: Vec<Group>,
    /// For each part of the histogram, where its group is.
    slots: Vec<u32>,
    _memory: Reservation,
}

impl Groups {
    /// The group with the pegs that `part` leaves of `whole`, which must hold it.
    pub(super) fn rest(&self, whole: Pegs, part: Pegs) -> Option<&Group> {
        self.groups.get(self.slots[(whole.number - part.number) as usize] as usize)
    }
}

/// Makes the pieces of one histogram, working inwards from one end of the code.
pub(super) struct PieceMaker {
    /// For each place from that end, what each colour adds.
    steps: Vec<Vec<(Pegs, i32, Hits)>>,
    pegs: Pegs,
    pub(super) needs: Hits,
}

impl PieceMaker {
    /// One from the left and one from the right.
    pub(super) fn both(problem: &Problem, histogram: &Histogram, costs: &Costs) -> [Self; 2] {
        let mut random = Random::new(0);
        let mut word = || (0..4).fold(0, |word, _| word << 16 | random.below(1 << 16) as u64);
        let factors: [u64; MAX_CLUES] = std::array::from_fn(|_| word());
        let hits = |of_clue: &dyn Fn(&crate::count::problem::Blacks) -> u8| {
            let exact = std::array::from_fn(|clue| problem.blacks.get(clue).map_or(0, of_clue));
            let terms =
                exact.iter().zip(factors).map(|(&hits, factor)| factor.wrapping_mul(hits.into()));
            Hits { hash: terms.fold(0, u64::wrapping_add), exact }
        };
        let step = |(place, choices): (usize, &Vec<(u8, i32)>)| {
            let peg = |&(colour, cost): &(u8, i32)| {
                (
                    Pegs::numbered(histogram, parts(&histogram[..colour.into()])),
                    cost,
                    hits(&|clue| u8::from(clue.guess[place] == colour)),
                )
            };
            choices.iter().map(peg).collect()
        };
        let steps: Vec<_> = costs.pegs.iter().enumerate().map(step).collect();
        let backwards = steps.iter().rev().cloned().collect();
        [steps, backwards].map(|steps| Self {
            steps,
            pegs: Pegs::numbered(histogram, parts(histogram) - 1),
            needs: hits(&|clue| clue.need),
        })
    }

    /// The pieces that start `skipped` places from the end, and grow until they cost `enough`.
    /// `keep` filters and maps them and their prefixes.
    pub(super) fn cut(
        &self,
        skipped: usize,
        enough: i32,
        budget: &Budget,
        keep: impl Fn(Piece) -> Option<Piece>,
    ) -> Result<Groups, Stop> {
        const BATCH: usize = 4096;
        let parts = self.pegs.number as usize + 1;
        let bytes = |pieces: usize, groups: usize| {
            pieces * 2 * size_of::<Piece>() + groups * 600 + 4 * parts
        };
        let mut memory = budget.reserve(bytes(0, 0))?;
        let (mut slots, mut found) = (vec![u32::MAX; parts], Vec::<(Pegs, Vec<Piece>)>::new());
        // The empty piece has no last peg, so it must pass every upper limit on `cost_before`.
        let mut stack =
            vec![(Pegs::default(), Piece { cost_before: i32::MIN / 2, ..Piece::default() })];
        let mut kept = 0;
        while let Some((pegs, piece)) = stack.pop() {
            let place = skipped + usize::from(pegs.length);
            if let Some(piece) = keep(piece) {
                let slot = &mut slots[pegs.number as usize];
                if *slot == u32::MAX {
                    *slot = found.len() as u32;
                    found.push((pegs, Vec::new()));
                }
                found[*slot as usize].1.push(piece);
                kept += 1;
                if kept % BATCH == 0 {
                    memory.resize(bytes(kept, found.len()))?;
                    budget.check()?;
                }
            }
            for &(peg, cost, hits) in
                self.steps.get(place).filter(|_| piece.cost < enough).into_iter().flatten()
            {
                let hits = piece.hits.plus(hits);
                let overshoots = hits
                    .exact
                    .iter()
                    .zip(self.needs.exact)
                    .fold(false, |any, (&hits, need)| any | (hits > need));
                if !overshoots && self.pegs.holds(pegs.plus(peg)) {
                    stack.push((
                        pegs.plus(peg),
                        Piece { hits, cost: piece.cost + cost, cost_before: piece.cost },
                    ));
                }
            }
        }
        memory.resize(bytes(kept, found.len()))?;
        let (pegs, groups) =
            found.into_iter().map(|(pegs, pieces)| (pegs, Group::new(pieces))).unzip();
        Ok(Groups { pegs, groups, slots, _memory: memory })
    }
}
