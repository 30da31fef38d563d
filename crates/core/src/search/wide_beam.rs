//! Beam search on copies of small states, on all threads.
//!
//! Children are scored without being made, and only those that are kept are copied. Every choice
//! depends on the scores and the order of the moves alone, so the path is the same on any machine.

use std::mem;

use prefetch_index::prefetch_index;

use super::beam::Beam;
use super::fingerprint::fingerprint;
use crate::{Budget, PuzzleSpace, Stop, parallel};

/// Parents per task.
const TASK_STATES: usize = 2048;
/// The cut between the children that are kept and the rest is taken from a sample of this size.
const SAMPLE: usize = 2048;
/// Equal states multiply no faster than others, so they need not be merged in every layer.
const LAYERS_PER_MERGE: usize = 4;
const SHARDS: usize = 4;
/// The links of this many layers are held whole, before those of dead ends are dropped.
const LAYERS_PER_SWEEP: usize = 8;
/// The score of a state that equals an earlier one.
const MERGED: i32 = i32::MAX;

/// A puzzle with small states and a score for them, which need not be a lower bound. Lower is better.
pub trait Scored: PuzzleSpace<State: Copy + Send + Sync, Move: Send + Sync> + Send + Sync {
    /// The score of `state`.
    fn score(&self, state: &Self::State) -> i32;

    /// Calls `visit` with each move that is worth trying, and the change that it makes to the score.
    fn for_each_change(&self, state: &Self::State, visit: impl FnMut(Self::Move, i32));

    /// Is shown the best state of each layer, and returns whether it has changed the scores to suit.
    fn adapt(&mut self, _best: &Self::State) -> bool {
        false
    }
}

#[derive(Clone, Copy)]
struct Child<Move> {
    score: i32,
    /// Among the parents of its task.
    parent: u16,
    step: Move,
}

/// The states at one depth. Children stand in the order of their parents.
struct Layer<State> {
    states: Vec<State>,
    scores: Vec<i32>,
}

/// For each state of a layer: its parent, and the move from there.
type Links<Move> = Vec<(u32, Move)>;

impl Beam {
    /// Like [`search`](Self::search), and much faster for a wide beam. It returns the path to the first
    /// goal that is met, or else to the lowest score.
    pub fn search_copies<S: Scored>(
        self,
        space: &mut S,
        start: S::State,
        budget: &Budget,
    ) -> Result<Vec<S::Move>, Stop> {
        parallel::in_pool(|| self.run(space, start, budget))
    }

    fn run<S: Scored>(
        self,
        space: &mut S,
        start: S::State,
        budget: &Budget,
    ) -> Result<Vec<S::Move>, Stop> {
        let mut layer = Layer { states: vec![start], scores: vec![space.score(&start)] };
        let (mut next, mut children) =
            (Layer { states: Vec::new(), scores: Vec::new() }, Vec::new());
        let (mut history, mut memory) =
            (History { layers: Vec::new(), spare: Vec::new() }, budget.reserve(0)?);
        let (mut best, mut lowest, mut path) = (0, i32::MAX, Vec::new());
        loop {
            let depth = history.layers.len();
            if space.is_goal(&layer.states[best]) {
                return Ok(history.path(best));
            } else if space.adapt(&layer.states[best]) {
                layer.rescore(space, budget)?;
                lowest = i32::MAX;
            }
            if layer.scores[best] < lowest {
                (lowest, path) = (layer.scores[best], history.path(best));
            } else if depth - path.len() >= self.patience {
                return Ok(path);
            }
            budget.report("searching", depth as u64, None)?;
            // A state has its copies in two layers, a few children, a key, and its recent links.
            let per_state = 2 * (size_of::<S::State>() + 4) + 8 * size_of::<Child<S::Move>>() + 32;
            let per_state = per_state + (LAYERS_PER_SWEEP + 4) * size_of::<(u32, S::Move)>();
            let most = self.width.saturating_add(self.width / 8).min(4 * layer.states.len());
            memory.resize(most.max(layer.states.capacity()) * per_state + history.old_bytes())?;
            layer.expand(space, &mut children, budget)?;
            keep_best(&mut children, self.width, budget)?;
            let mut links = history.spare.pop().unwrap_or_default();
            let Some(found) = layer.descend(space, &children, &mut next, &mut links, budget)?
            else {
                return Ok(path);
            };
            mem::swap(&mut layer, &mut next);
            history.push(links);
            if depth.is_multiple_of(LAYERS_PER_MERGE) {
                layer.merge(budget)?;
            }
            best = found;
        }
    }
}

impl<State: Copy + std::hash::Hash + Send + Sync> Layer<State> {
    fn rescore(&mut self, space: &impl Scored<State = State>, budget: &Budget) -> Result<(), Stop> {
        let tasks = self.states.chunks(TASK_STATES).zip(self.scores.chunks_mut(TASK_STATES));
        let rescore = |(states, scores): (&[State], &mut [i32])| {
            let live = states.iter().zip(scores).filter(|it| *it.1 != MERGED);
            live.for_each(|(state, score)| *score = space.score(state));
            budget.check()
        };
        parallel::map(tasks, rescore).map(drop)
    }

    /// Fills a list of `children` for each task.
    fn expand<S: Scored<State = State>>(
        &self,
        space: &S,
        children: &mut Vec<Vec<Child<S::Move>>>,
        budget: &Budget,
    ) -> Result<(), Stop> {
        children.resize_with(self.states.len().div_ceil(TASK_STATES), Vec::new);
        let tasks =
            self.states.chunks(TASK_STATES).zip(self.scores.chunks(TASK_STATES)).zip(children);
        let expand = |((states, scores), shared): ((&[State], &[i32]), &mut Vec<_>)| {
            // The lists stand side by side, so two threads would fight over their lengths.
            let mut list = mem::take(shared);
            list.clear();
            for (parent, (state, &score)) in
                (0..).zip(states.iter().zip(scores)).filter(|it| *it.1.1 != MERGED)
            {
                space.for_each_change(state, |step, change| {
                    list.push(Child { score: score + change, parent, step })
                });
            }
            *shared = list;
            budget.check()
        };
        parallel::map(tasks, expand).map(drop)
    }

    /// Makes the `children` into `next`. Returns the place of the first goal there, or else of the first
    /// with the lowest score.
    fn descend<S: Scored<State = State>>(
        &self,
        space: &S,
        children: &[Vec<Child<S::Move>>],
        next: &mut Self,
        links: &mut Links<S::Move>,
        budget: &Budget,
    ) -> Result<Option<usize>, Stop> {
        let count = children.iter().map(Vec::len).sum();
        let Some(any) = children.iter().flatten().next() else { return Ok(None) };
        resize(&mut next.states, count, self.states[0]);
        resize(&mut next.scores, count, 0);
        resize(links, count, (0, any.step));
        let (mut states, mut scores, mut links) =
            (&mut next.states[..], &mut next.scores[..], &mut links[..]);
        let tasks = children.iter().enumerate().map(|(task, list)| {
            let (first, part) = (count - states.len(), ..list.len());
            let parts =
                (states.split_off_mut(part), scores.split_off_mut(part), links.split_off_mut(part));
            (
                task * TASK_STATES,
                list,
                first,
                parts.0.zip(parts.1).zip(parts.2).expect("they are counted"),
            )
        });
        let bests = parallel::map(tasks, |(parents, list, first, ((states, scores), links))| {
            let mut best = (i32::MAX, 0);
            for (nth, &Child { score, parent, step }) in list.iter().enumerate() {
                let parent = parents + usize::from(parent);
                states[nth] = space.apply(&self.states[parent], step);
                (scores[nth], links[nth]) = (score, (parent as u32, step));
                let rank = if space.is_goal(&states[nth]) { i32::MIN } else { score };
                if rank < best.0 {
                    best = (rank, first + nth);
                }
            }
            budget.check().map(|()| best)
        })?;
        Ok(bests.into_iter().min().map(|best| best.1))
    }

    /// Marks each state that hashes like an earlier one.
    fn merge(&mut self, budget: &Budget) -> Result<(), Stop> {
        let keys =
            parallel::map(self.states.chunks(4 * TASK_STATES).enumerate(), |(task, states)| {
                let mut shards =
                    [(); SHARDS].map(|()| Vec::with_capacity(states.len() / (SHARDS - 1)));
                for (nth, state) in (task * 4 * TASK_STATES..).zip(states) {
                    let hash = fingerprint(state);
                    shards[hash as usize % SHARDS].push((hash, nth as u32));
                }
                budget.check().map(|()| shards)
            })?;
        let repeats = parallel::map(0..SHARDS, |shard| {
            let length = 2 * keys.iter().map(|it| it[shard].len()).sum::<usize>() + 1;
            let (mut table, mut repeats) = (vec![0u32; length], Vec::new());
            let place = |hash: u64| (((hash >> 32) * length as u64) >> 32) as usize;
            for keys in keys.iter().map(|it| &it[shard]) {
                budget.check()?;
                for (nth, &(hash, index)) in keys.iter().enumerate() {
                    keys.get(nth + 16)
                        .into_iter()
                        .for_each(|later| prefetch_index(&table, place(later.0)));
                    let (mut at, print) = (place(hash), hash as u32 | 1);
                    while table[at] != 0 && table[at] != print {
                        at = if at + 1 == length { 0 } else { at + 1 };
                    }
                    repeats.extend((mem::replace(&mut table[at], print) != 0).then_some(index));
                }
            }
            Ok::<_, Stop>(repeats)
        })?;
        repeats.iter().flatten().for_each(|&index| self.scores[index as usize] = MERGED);
        Ok(())
    }
}

/// Like [`Vec::resize`], but it never takes twice the memory.
fn resize<T: Clone>(list: &mut Vec<T>, length: usize, filler: T) {
    if length > list.capacity() {
        *list = Vec::new();
        list.reserve_exact(length + length / 16);
    }
    list.resize(length, filler);
}

/// Keeps the `width` best `children`; if they are many, within a few percent.
fn keep_best<Move: Copy + Send>(
    children: &mut [Vec<Child<Move>>],
    width: usize,
    budget: &Budget,
) -> Result<(), Stop> {
    let count: usize = children.iter().map(Vec::len).sum();
    if count <= width {
        return Ok(());
    }
    // Ties go by a scrambled place, so that they favour no part of the beam.
    let key = |nth: usize, child: &Child<Move>| {
        i64::from(child.score) << 32 | i64::from((nth as u32).wrapping_mul(0x9e37_79b9))
    };
    let stride = count.div_ceil(SAMPLE.max(count / 64));
    let sample = children.iter().flat_map(|list| list.iter().enumerate().step_by(stride));
    let mut sample: Vec<_> = sample.map(|(nth, child)| key(nth, child)).collect();
    let kept = (sample.len() as u64 * width as u64 / count as u64).max(1) as usize;
    let cut = *sample.select_nth_unstable(kept - 1).1;
    let filter = |list: &mut Vec<Child<Move>>| {
        let mut kept = 0;
        for nth in 0..list.len() {
            list[kept] = list[nth];
            kept += usize::from(key(nth, &list[kept]) <= cut);
        }
        list.truncate(kept);
        budget.check()
    };
    parallel::map(children, filter).map(drop)
}

/// The way to each state of the latest layer.
struct History<Move> {
    layers: Vec<Links<Move>>,
    /// Lists to use again, since new memory is slow to touch.
    spare: Vec<Links<Move>>,
}

impl<Move: Copy> History<Move> {
    fn push(&mut self, links: Links<Move>) {
        self.layers.push(links);
        if !self.layers.len().is_multiple_of(LAYERS_PER_SWEEP) {
            return;
        }
        for depth in (1..self.layers.len()).rev() {
            let (older, later) = self.layers.split_at_mut(depth);
            let (parents, mut live, mut latest) = (&mut older[depth - 1], Vec::new(), None);
            for link in &mut later[0] {
                if latest.replace(link.0) != Some(link.0) {
                    live.push(parents[link.0 as usize]);
                }
                link.0 = live.len() as u32 - 1;
            }
            let is_recent = later.len() <= LAYERS_PER_SWEEP;
            if !is_recent && live.len() == parents.len() {
                break;
            }
            live.shrink_to_fit();
            self.spare.extend(Some(mem::replace(parents, live)).filter(|_| is_recent));
        }
    }

    /// The memory of the layers that have been swept.
    fn old_bytes(&self) -> usize {
        let swept = (self.layers.len() / LAYERS_PER_SWEEP * LAYERS_PER_SWEEP).saturating_sub(1);
        self.layers[..swept].iter().map(|links| size_of_val(&links[..]) + 64).sum()
    }

    fn path(&self, mut state: usize) -> Vec<Move> {
        let back = self.layers.iter().rev().map(|links| {
            let (parent, step) = links[state];
            state = parent as usize;
            step
        });
        let mut path: Vec<_> = back.collect();
        path.reverse();
        path
    }
}
