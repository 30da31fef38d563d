//! One walk of IDA* with pattern tables, a batch of nodes at a time.
//!
//! A plain walk waits for memory at every node. Here each step of a look-up is a short loop over
//! the whole batch, with no branch in it, which prefetches what the next loop will read.

use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering::Relaxed};

use multiversion::multiversion;
use puzzle_toolkit_core::{Budget, LowerBound, PuzzleSpace, Stop, Undo};
use rayon::prelude::*;

use super::patterns::{PatternSpace, Position};
use crate::Direction;
use crate::tables::{Placement, Question};

const BATCH: usize = 64;
const BATCHES_A_PULSE: u32 = 64;
/// A node remembers this many moves from the start.
const MOVES_REMEMBERED: usize = 32;
/// A walk is cut into a root for so many of the nodes that it is expected to have.
const NODES_A_ROOT: u64 = 128;
const MOST_ROOTS: u64 = 1 << 14;
const ROOTS_A_TASK: usize = 32;

#[derive(Clone, Copy)]
struct Node {
    at: Position,
    first_moves: u64,
    depth: u16,
}

/// A move that has not been ruled out yet.
#[derive(Clone, Copy, Default)]
struct Candidate {
    parent: u8,
    way: u8,
    tile: u8,
    from: u8,
    to: u8,
    /// The most that the moves still needed may be.
    room: u8,
    sums: [u8; 2],
    placements: [Placement; 2],
}

/// The paths from one position that are as short as a bound, when none is shorter.
pub(super) struct Walk<'a> {
    space: &'a PatternSpace<'a>,
    budget: &'a Budget,
    bound: usize,
    wants_all: bool,
    nodes: AtomicU64,
    /// The first task that has a path. Later ones stop, and earlier ones go on.
    winner: AtomicUsize,
}

/// A stack of nodes, and room for working on the top ones.
struct Worker {
    stack: Vec<Node>,
    parents: Vec<Node>,
    candidates: [Candidate; 4 * BATCH],
    questions: [Question; 4 * BATCH],
    entries: [usize; 4 * BATCH],
    /// The first moves of each path that was found.
    found: Vec<u64>,
}

impl<'a> Walk<'a> {
    pub(super) fn new(space: &'a PatternSpace<'a>, bound: usize, budget: &'a Budget) -> Self {
        let (nodes, winner) = (AtomicU64::new(0), AtomicUsize::new(usize::MAX));
        Self { space, budget, bound, wants_all: false, nodes, winner }
    }

    pub(super) fn nodes(&self) -> u64 {
        self.nodes.load(Relaxed)
    }

    /// One of the paths, whatever the number of threads. `expected` is a guess at the nodes.
    pub(super) fn find(
        &mut self,
        mut at: Position,
        mut expected: u64,
    ) -> Result<Option<Vec<Direction>>, Stop> {
        let mut path = Vec::new();
        while !self.space.is_goal(&at) {
            let (_, Some(first_moves)) = self.run(at, expected)? else { return Ok(None) };
            // What is left after these moves is a far smaller walk.
            for number in 0..self.bound.min(MOVES_REMEMBERED) {
                path.push(Direction::ALL[(first_moves >> (2 * number) & 3) as usize]);
                self.space.advance(&mut at, path[path.len() - 1]);
            }
            (self.bound, expected) = (self.bound.saturating_sub(MOVES_REMEMBERED), 0);
            *self.winner.get_mut() = usize::MAX;
        }
        Ok(Some(path))
    }

    pub(super) fn count(mut self, at: Position) -> Result<u64, Stop> {
        self.wants_all = true;
        if self.space.is_goal(&at) { Ok(1) } else { Ok(self.run(at, u64::MAX)?.0) }
    }

    /// How many paths were seen, and the first moves of the first.
    fn run(&self, at: Position, expected: u64) -> Result<(u64, Option<u64>), Stop> {
        self.budget.check()?;
        let roots = self.roots(at, MOST_ROOTS.min(expected / NODES_A_ROOT) as usize);
        let (tasks, taken) = (roots.chunks(ROOTS_A_TASK).collect::<Vec<_>>(), AtomicUsize::new(0));
        let work = |_| {
            let (mut worker, mut paths) = (Worker::new(), 0);
            loop {
                let number = taken.fetch_add(1, Relaxed);
                let Some(roots) = tasks.get(number).filter(|_| number < self.winner.load(Relaxed))
                else {
                    return Ok((paths, None));
                };
                worker.stack.clear();
                worker.stack.extend(roots.iter().rev());
                paths += self.drain(&mut worker, number)?;
                if let Some(&first_moves) = worker.found.first() {
                    self.winner.fetch_min(number, Relaxed);
                    return Ok((paths, Some((number, first_moves))));
                }
            }
        };
        let results: Result<Vec<_>, Stop> = match tasks.len() {
            ..=1 => (0..1).map(work).collect(),
            tasks => {
                (0..tasks.min(rayon::current_num_threads())).into_par_iter().map(work).collect()
            }
        };
        let (paths, firsts): (Vec<u64>, Vec<_>) = results?.into_iter().unzip();
        Ok((paths.iter().sum(), firsts.into_iter().flatten().min().map(|first| first.1)))
    }

    /// A whole layer of about `wanted` nodes, the most promising first.
    fn roots(&self, at: Position, wanted: usize) -> Vec<Node> {
        let mut worker = Worker::new();
        let mut layer = vec![Node { at, first_moves: 0, depth: 0 }];
        layer.retain(|node| self.space.lower_bound(&node.at) <= self.bound);
        while (1..wanted).contains(&layer.len()) && usize::from(layer[0].depth) + 1 < self.bound {
            for parents in layer.chunks(BATCH) {
                worker.parents.clear();
                worker.parents.extend(parents);
                self.nodes.fetch_add(expand(self.space, self.bound, &mut worker), Relaxed);
            }
            layer = std::mem::take(&mut worker.stack);
        }
        layer.sort_by_cached_key(|node| node.at.score());
        layer
    }

    /// Works until the stack is empty, or this task or an earlier one has the one path wanted.
    fn drain(&self, worker: &mut Worker, task: usize) -> Result<u64, Stop> {
        let (mut nodes, mut paths, mut batches) = (0, 0, 0);
        while !worker.stack.is_empty() && worker.found.is_empty() {
            let top = worker.stack.len().saturating_sub(BATCH);
            worker.parents.clear();
            worker.parents.extend_from_slice(&worker.stack[top..]);
            worker.stack.truncate(top);
            nodes += expand(self.space, self.bound, worker);
            if self.wants_all {
                paths += worker.found.drain(..).len() as u64;
            }
            batches += 1;
            if batches == BATCHES_A_PULSE {
                let total = self.nodes.fetch_add(nodes, Relaxed);
                (nodes, batches) = (0, 0);
                self.budget.report(&format!("trying {} moves", self.bound), total, None)?;
                if self.winner.load(Relaxed) < task {
                    break;
                }
            }
        }
        self.nodes.fetch_add(nodes, Relaxed);
        self.budget.check().map(|()| paths)
    }
}

impl Worker {
    fn new() -> Self {
        let (stack, parents, found) = (Vec::new(), Vec::new(), Vec::new());
        Self {
            stack,
            parents,
            candidates: [Candidate::default(); 4 * BATCH],
            questions: [Question::default(); 4 * BATCH],
            entries: [0; 4 * BATCH],
            found,
        }
    }
}

/// Pushes those children of the parents that are within `bound`. Returns how many it looked at.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn expand(space: &PatternSpace, bound: usize, worker: &mut Worker) -> u64 {
    let Worker { stack, parents, candidates, questions, entries, found } = worker;
    let mut count = 0;
    for (number, parent) in parents.iter().enumerate() {
        space.prefetch_history(&parent.at);
        let ways = space.ways(&parent.at).0;
        for way in 0..4 {
            let candidate = &mut candidates[count % (4 * BATCH)];
            (candidate.parent, candidate.way) = (number as u8, way);
            count += usize::from(ways >> way & 1);
        }
    }
    let generated = count as u64;
    for candidate in &mut candidates[..count] {
        let parent = &parents[usize::from(candidate.parent)];
        (candidate.tile, candidate.from, candidate.to) = space.slide_of(&parent.at, candidate.way);
        candidate.room = (bound - usize::from(parent.depth) - 1).min(u8::MAX.into()) as u8;
        candidate.sums = parent.at.sums();
    }

    for (number, view) in space.views().iter().enumerate() {
        let number = number % 2;
        for (candidate, question) in candidates[..count].iter_mut().zip(&mut *questions) {
            let (pattern, table) = view.of_tile(candidate.tile);
            let mut at = parents[usize::from(candidate.parent)].at.placement(number, pattern);
            *question = table.ask(&mut at, view.cell(candidate.from), view.cell(candidate.to));
            candidate.placements[number] = at;
        }
        let (bits, asked) = (space.bits(), candidates[..count].iter_mut().zip(&*questions));
        for ((candidate, &question), entry) in asked.zip(&mut *entries) {
            let (table, blank) = (view.of_tile(candidate.tile).1, view.cell(candidate.from));
            *entry = table.answer(question, &mut candidate.placements[number], blank);
            bits.prefetch(*entry);
        }
        for (candidate, &entry) in candidates[..count].iter_mut().zip(&*entries) {
            let change = candidate.placements[number].settle(bits.get(entry));
            candidate.sums[number] = candidate.sums[number].wrapping_add_signed(change);
        }
        let mut kept = 0;
        for at in 0..count {
            let candidate = candidates[at];
            candidates[kept % (4 * BATCH)] = candidate;
            kept += usize::from(candidate.sums[number] <= candidate.room);
        }
        count = kept;
    }

    let first = stack.len();
    stack
        .extend(candidates[..count].iter().map(|candidate| parents[usize::from(candidate.parent)]));
    let mut has_goal = false;
    for (child, candidate) in stack[first..].iter_mut().zip(&*candidates) {
        let Candidate { way, tile, from, to, sums, placements, .. } = *candidate;
        space.commit(&mut child.at, way, (tile, from, to), placements, sums);
        child.first_moves |= u64::from(way).unbounded_shl(2 * u32::from(child.depth));
        child.depth += 1;
        has_goal |= sums[0] == 0;
    }
    if has_goal {
        let goals = stack.extract_if(first.., |child| space.is_goal(&child.at));
        found.extend(goals.map(|goal| goal.first_moves));
    }
    generated
}
