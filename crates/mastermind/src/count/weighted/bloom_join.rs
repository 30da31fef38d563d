//! A Bloom join: counts the equal pairs between two sets of halves, of which very few are equal.

use std::ops::Range;

use hashbrown::HashTable;
use puzzle_toolkit_core::{Budget, Reservation, Stop};

use super::pieces::{Group, Hits};

/// The halves that one inner piece makes with some outer ones.
pub(super) struct Run<'a> {
    pub(super) inner: &'a Hits,
    pub(super) outer: &'a Group,
    pub(super) range: Range<usize>,
}

pub(super) fn halves(runs: &[Run<'_>]) -> usize {
    runs.iter().map(|run| run.range.len()).sum()
}

/// A Bloom filter whose two bits share a word.
#[derive(Default)]
struct Filter {
    words: Vec<u64>,
    shift: u32,
}

impl Filter {
    fn reset(&mut self, items: usize) {
        let words = (items / 2).clamp(64, 1 << 22).next_power_of_two();
        self.words.clear();
        self.words.resize(words, 0);
        self.shift = u64::BITS - words.ilog2();
    }

    #[inline(always)]
    fn bits(hash: u64) -> u64 {
        1 << (hash >> 24 & 63) | 1 << (hash >> 30 & 63)
    }

    #[inline(always)]
    fn add(words: &mut [u64], shift: u32, hash: u64) {
        words[(hash >> shift) as usize] |= Self::bits(hash);
    }
}

#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2"))]
fn fill(filter: &mut Filter, runs: &[Run]) {
    let (words, shift) = (&mut filter.words[..], filter.shift);
    for run in runs {
        let inner = run.inner.hash;
        for outer in &run.outer.hashes[run.range.clone()] {
            Filter::add(words, shift, outer.wrapping_add(inner));
        }
    }
}

/// Records the run and the outer piece of each half that passes `filter`.
#[multiversion::multiversion(targets("x86_64+avx2+bmi1+bmi2"))]
fn sift(filter: &Filter, runs: &[Run], passed: &mut Vec<(u32, u32)>) {
    let (words, shift) = (&filter.words[..], filter.shift);
    passed.clear();
    for (index, run) in (0..).zip(runs) {
        let inner = run.inner.hash;
        for (at, outer) in (run.range.start as u32..).zip(&run.outer.hashes[run.range.clone()]) {
            let hash = outer.wrapping_add(inner);
            if Filter::bits(hash) & !words[(hash >> shift) as usize] == 0 {
                passed.push((index, at));
            }
        }
    }
}

/// What a thread reuses from one pairing to the next.
pub(super) struct BloomJoin {
    filter: Filter,
    passed: Vec<(u32, u32)>,
    table: HashTable<(Hits, u64)>,
    memory: Reservation,
}

impl BloomJoin {
    pub(super) fn new(budget: &Budget) -> Result<Self, Stop> {
        Ok(Self {
            filter: Filter::default(),
            passed: Vec::new(),
            table: HashTable::new(),
            memory: budget.reserve(0)?,
        })
    }

    /// Filters each side by the other, and compares exactly only the few halves that pass.
    pub(super) fn equal_pairs(
        &mut self,
        few: &[Run<'_>],
        many: &[Run<'_>],
        budget: &Budget,
    ) -> Result<u128, Stop> {
        const RUNS: usize = 512;
        let Self { filter, passed, table, memory } = self;
        let half = |runs: &[Run<'_>], (run, at): (u32, u32)| {
            let run = &runs[run as usize];
            run.outer.pieces[at as usize].hits.plus(*run.inner)
        };
        // The halves that passed the filter have similar high bits, and the table relies on those,
        // so the hash is mixed again.
        let mixed = |hits: &Hits| {
            hits.hash.rotate_left(16).wrapping_mul(0x9e37_79b9_7f4a_7c15).rotate_left(26)
        };
        filter.reset(halves(few));
        fill(filter, few);
        *table = HashTable::with_capacity(table.len().min(1 << 12));
        for runs in many.chunks(RUNS) {
            budget.check()?;
            sift(filter, runs, passed);
            memory.resize(8 * filter.words.capacity() + 170 * (table.len() + passed.len()))?;
            for hits in passed.iter().map(|&at| half(runs, at)) {
                let entry = table.entry(
                    mixed(&hits),
                    |known| known.0.exact == hits.exact,
                    |known| mixed(&known.0),
                );
                entry.or_insert((hits, 0)).into_mut().1 += 1;
            }
        }
        filter.reset(8 * table.len());
        table.iter().for_each(|(hits, _)| Filter::add(&mut filter.words, filter.shift, hits.hash));
        let mut pairs = 0;
        for runs in few.chunks(RUNS).filter(|_| !table.is_empty()) {
            sift(filter, runs, passed);
            for hits in passed.iter().map(|&at| half(runs, at)) {
                let known = table.find(mixed(&hits), |known| known.0.exact == hits.exact);
                pairs += known.map_or(0, |known| u128::from(known.1));
            }
        }
        Ok(pairs)
    }
}
