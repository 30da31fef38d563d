//! Breadth-first search in three bits per state, for puzzles with a perfect index.
//!
//! The bits say whether a state has been seen, is in the frontier, and is in the next frontier.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use super::count::Census;
use crate::PerfectIndex;
use crate::{Budget, Reservation, Stop, bits, parallel};

/// Words of a layer that one task expands.
const TASK_WORDS: usize = 1 << 10;
/// The successors that a task buffers before it marks them. The buffer is too small to need a
/// reservation.
const MAX_REACHED: usize = 4000;

/// Like [`census`](crate::census), in three bits for each state of the puzzle. If those do not fit
/// the budget, it fails at once.
pub fn compact_census<S>(space: &S, start: &S::State, budget: &Budget) -> Result<Census, Stop>
where
    S: PerfectIndex + Sync,
{
    let mut layers = Layers::new(space, start, budget)?;
    let mut depths = vec![1];
    loop {
        match layers.advance()? {
            0 => return Ok(Census::new(depths)),
            states => depths.push(states),
        }
    }
}

/// The indices of the states exactly `distance` moves from `start`, in rising order.
pub fn compact_layer<S>(
    space: &S,
    start: &S::State,
    distance: usize,
    budget: &Budget,
) -> Result<Vec<u64>, Stop>
where
    S: PerfectIndex + Sync,
{
    let (mut layers, mut states) = (Layers::new(space, start, budget)?, 1);
    for _ in 0..distance {
        states = layers.advance()?;
        if states == 0 {
            break;
        }
    }
    let _list = budget.reserve((states as usize).saturating_mul(8))?;
    let mut list = Vec::with_capacity(states as usize);
    list.extend(members(&layers.present, 0));
    Ok(list)
}

struct Layers<'a, S> {
    space: &'a S,
    budget: &'a Budget,
    seen: Vec<u64>,
    present: Vec<u64>,
    next: Vec<AtomicU64>,
    expanded: AtomicU64,
    _memory: Reservation,
}

impl<'a, S: PerfectIndex + Sync> Layers<'a, S> {
    fn new(space: &'a S, start: &S::State, budget: &'a Budget) -> Result<Self, Stop> {
        let words = usize::try_from(space.state_count().div_ceil(64)).map_err(|_| Stop::Memory)?;
        let _memory = budget.reserve(words.saturating_mul(3 * 8))?;
        let mut next = Vec::new();
        next.try_reserve_exact(words).map_err(|_| Stop::Memory)?;
        while next.len() < words {
            budget.check()?;
            next.resize_with(words.min(next.len() + (1 << 20)), AtomicU64::default);
        }
        let (mut seen, mut present) = (vec![0; words], vec![0; words]);
        let index = space.index_of(start);
        seen[(index / 64) as usize] = 1 << (index % 64);
        present[(index / 64) as usize] = 1 << (index % 64);
        Ok(Self { space, budget, seen, present, next, expanded: AtomicU64::new(0), _memory })
    }

    /// Moves on to the next layer, and counts it.
    fn advance(&mut self) -> Result<u64, Stop> {
        let Self { space, budget, seen, present, next, expanded, .. } = self;
        parallel::map(present.chunks(TASK_WORDS).enumerate(), |(task, words)| {
            let mut reached = Vec::new();
            // These scattered reads have their own loop, so that their cache misses overlap.
            let mark = |reached: &mut Vec<u64>| {
                reached.retain(|index| seen[(index / 64) as usize] >> (index % 64) & 1 == 0);
                for index in reached.drain(..) {
                    next[(index / 64) as usize].fetch_or(1 << (index % 64), Relaxed);
                }
            };
            for index in members(words, task * TASK_WORDS) {
                let state = space.state_at(index);
                space.for_each_successor(&state, |after| reached.push(space.index_of(&after)));
                if reached.len() > MAX_REACHED {
                    mark(&mut reached);
                }
            }
            mark(&mut reached);
            let done = expanded.fetch_add(count(words), Relaxed);
            budget.report("counting positions", done, Some(space.state_count()))
        })?;
        let tasks = present.chunks_mut(TASK_WORDS).zip(seen.chunks_mut(TASK_WORDS));
        let counts =
            parallel::map(tasks.zip(next.chunks_mut(TASK_WORDS)), |((present, seen), next)| {
                for ((present, seen), next) in present.iter_mut().zip(seen).zip(next) {
                    *present = std::mem::take(next.get_mut());
                    *seen |= *present;
                }
                budget.check().map(|()| count(present))
            })?;
        Ok(counts.iter().sum())
    }
}

fn count(words: &[u64]) -> u64 {
    words.iter().map(|word| u64::from(word.count_ones())).sum()
}

/// The set bits of `words`, which begin at word `first` of their set.
fn members(words: &[u64], first: usize) -> impl Iterator<Item = u64> {
    let words = (first as u64..).zip(words);
    words.flat_map(|(at, &word)| bits::members(word).map(move |bit| 64 * at + u64::from(bit)))
}
