//! One iteration of IDA* with pattern databases, 64 nodes at a time.
//!
//! A plain depth-first search waits for memory at every node. Here each step of a look-up is a
//! short loop over many nodes, with no branch in it, which prefetches what the next loop will read.
//!
//! The stack is sorted by path, with the earliest on top. Replacing the top nodes by their
//! children, last move first, keeps it so. A goal therefore rules out all the nodes below it.

use multiversion::multiversion;
use puzzle_toolkit_core::{
    Budget, Effort, Iteration, LowerBound, PuzzleSpace, Stop, Subtree, Undo,
};

use super::patterns::{PatternSpace, Position};
use crate::Direction;
use crate::pattern_db::{Lookup, Placement};

const BATCH: usize = 64;
/// A node remembers this many moves from the start, in two bits each.
const MOVES_REMEMBERED: usize = 32;
/// An iteration is split into one subtree per this many expected nodes.
const NODES_PER_ROOT: u64 = 128;
const MAX_ROOTS: u64 = 1 << 14;
/// A thread takes this many roots at once, so that its batches are full from the start.
const ROOTS_PER_TASK: usize = 32;

#[derive(Clone, Copy)]
struct Node<const VIEWS: usize> {
    at: Position<VIEWS>,
    first_moves: u64,
    depth: u16,
}

/// A move that has not been ruled out yet.
#[derive(Clone, Copy)]
struct Candidate<const VIEWS: usize> {
    parent: u8,
    way: u8,
    tile: u8,
    from: u8,
    to: u8,
    /// The bound less the moves made. A higher heuristic value rules the move out.
    max_moves: u8,
    sums: [u8; VIEWS],
    placements: [Placement; VIEWS],
}

/// The search for the paths of `bound` moves, when none is shorter.
pub(super) struct Kernel<'a, const VIEWS: usize> {
    space: &'a PatternSpace<'a, VIEWS>,
    budget: &'a Budget,
    bound: usize,
    wants_all: bool,
    pub(super) effort: Effort,
}

/// A stack of nodes, and buffers for expanding the top ones.
struct Worker<const VIEWS: usize> {
    stack: Vec<Node<VIEWS>>,
    parents: Vec<Node<VIEWS>>,
    candidates: [Candidate<VIEWS>; 4 * BATCH],
    lookups: [Lookup; 4 * BATCH],
    entries: [usize; 4 * BATCH],
    /// The places in the stack of the goals among the latest children.
    goals: Vec<usize>,
}

/// How many paths were counted, or the remembered moves of the first.
type Found = (u64, Option<u64>);

impl<'a, const VIEWS: usize> Kernel<'a, VIEWS> {
    pub(super) fn new(
        space: &'a PatternSpace<'a, VIEWS>,
        bound: usize,
        budget: &'a Budget,
    ) -> Self {
        Self { space, budget, bound, wants_all: false, effort: Effort::default() }
    }

    /// The first of the paths. `expected` is a guess at the nodes.
    pub(super) fn find(
        &mut self,
        mut at: Position<VIEWS>,
        mut expected: u64,
    ) -> Result<Option<Vec<Direction>>, Stop> {
        let mut path = Vec::new();
        while !self.space.is_goal(&at) {
            let (_, Some(first_moves)) = self.run(at, expected)? else { return Ok(None) };
            // A node stores only its first moves. The rest are found by a much smaller search from
            // there.
            for number in 0..self.bound.min(MOVES_REMEMBERED) {
                path.push(Direction::ALL[(first_moves >> (2 * number) & 3) as usize]);
                self.space.advance(&mut at, path[path.len() - 1]);
            }
            (self.bound, expected) = (self.bound.saturating_sub(MOVES_REMEMBERED), 0);
        }
        Ok(Some(path))
    }

    pub(super) fn count(mut self, at: Position<VIEWS>) -> Result<u64, Stop> {
        self.wants_all = true;
        if self.space.is_goal(&at) { Ok(1) } else { Ok(self.run(at, u64::MAX)?.0) }
    }

    fn run(&mut self, at: Position<VIEWS>, expected: u64) -> Result<Found, Stop> {
        let mut workers = vec![Worker::new()];
        let wanted = MAX_ROOTS.min(expected / NODES_PER_ROOT) as usize;
        // The last layer may be twice as large as is wanted, beside the one that it came from.
        let _memory = self.budget.reserve(3 * wanted * size_of::<Node<VIEWS>>())?;
        let roots = self.roots(&mut workers[0], at, wanted);
        let tasks: Vec<_> = roots.rchunks(ROOTS_PER_TASK).collect();
        workers.resize_with(tasks.len().clamp(1, rayon::current_num_threads()), Worker::new);
        let mut iteration = Iteration::new(self.bound, u64::MAX, self.budget);
        let found = iteration.search(&mut workers, &tasks, |worker, roots, subtree| {
            self.depth_first(worker, roots, subtree)
        })?;
        self.effort.generated += iteration.nodes();
        self.effort.expanded += found.iter().map(|(_, expanded)| expanded).sum::<u64>();
        let found = found.iter().map(|(found, _)| found);
        Ok((found.clone().map(|found| found.0).sum(), found.clone().find_map(|found| found.1)))
    }

    /// The first whole layer with `wanted` nodes or more, sorted like the stack.
    fn roots(
        &mut self,
        worker: &mut Worker<VIEWS>,
        at: Position<VIEWS>,
        wanted: usize,
    ) -> Vec<Node<VIEWS>> {
        let mut layer = vec![Node { at, first_moves: 0, depth: 0 }];
        layer.retain(|node| self.space.lower_bound(&node.at) <= self.bound);
        while (1..wanted).contains(&layer.len()) && usize::from(layer[0].depth) + 1 < self.bound {
            for parents in layer.chunks(BATCH) {
                worker.parents.clear();
                worker.parents.extend(parents);
                self.effort.expanded += parents.len() as u64;
                self.effort.generated += expand(self.space, self.bound, worker);
            }
            layer = std::mem::take(&mut worker.stack);
        }
        layer
    }

    /// Also returns the nodes expanded.
    fn depth_first(
        &self,
        worker: &mut Worker<VIEWS>,
        roots: &[Node<VIEWS>],
        subtree: &mut Subtree<'_>,
    ) -> Result<(Found, u64), Stop> {
        let (mut paths, mut first, mut expanded) = (0, None, 0);
        worker.stack.clear();
        worker.stack.extend(roots);
        while !worker.stack.is_empty() {
            let top = worker.stack.len().saturating_sub(BATCH);
            worker.parents.clear();
            worker.parents.extend_from_slice(&worker.stack[top..]);
            worker.stack.truncate(top);
            expanded += worker.parents.len() as u64;
            let nodes = expand(self.space, self.bound, worker);
            if self.wants_all {
                paths += worker.goals.len() as u64;
                worker.goals.iter().rev().for_each(|&goal| _ = worker.stack.remove(goal));
            } else if let Some(&goal) = worker.goals.last() {
                // The nodes above it come earlier, and may still lead to a goal that replaces it.
                first = Some(worker.stack[goal].first_moves);
                worker.stack.drain(..=goal);
                subtree.solved();
            }
            if !subtree.generated(nodes)? {
                break;
            }
        }
        Ok(((paths, first), expanded))
    }
}

impl<const VIEWS: usize> Worker<VIEWS> {
    fn new() -> Self {
        let (sums, placements) = ([0; _], [Placement::default(); _]);
        let candidate = Candidate {
            parent: 0,
            way: 0,
            tile: 0,
            from: 0,
            to: 0,
            max_moves: 0,
            sums,
            placements,
        };
        Self {
            stack: Vec::new(),
            parents: Vec::new(),
            candidates: [candidate; 4 * BATCH],
            lookups: [Lookup::default(); 4 * BATCH],
            entries: [0; 4 * BATCH],
            goals: Vec::new(),
        }
    }
}

/// Pushes those children of the parents that are within `bound`. Returns how many it looked at.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2+popcnt"))]
fn expand<const VIEWS: usize>(
    space: &PatternSpace<VIEWS>,
    bound: usize,
    worker: &mut Worker<VIEWS>,
) -> u64 {
    let Worker { stack, parents, candidates, lookups, entries, goals } = worker;
    let mut count = 0;
    for (number, parent) in parents.iter().enumerate() {
        space.prefetch_history(&parent.at);
        let ways = space.ways(&parent.at).0;
        for way in (0..4).rev() {
            let candidate = &mut candidates[count % (4 * BATCH)];
            (candidate.parent, candidate.way) = (number as u8, way);
            count += usize::from(ways >> way & 1);
        }
    }
    let generated = count as u64;
    for candidate in &mut candidates[..count] {
        let parent = &parents[usize::from(candidate.parent)];
        (candidate.tile, candidate.from, candidate.to) = space.slide_of(&parent.at, candidate.way);
        candidate.max_moves = (bound - usize::from(parent.depth) - 1).min(u8::MAX.into()) as u8;
        candidate.sums = parent.at.sums();
    }

    for (number, view) in space.views().iter().enumerate() {
        let number = number % VIEWS;
        for (candidate, lookup) in candidates[..count].iter_mut().zip(&mut *lookups) {
            let (pattern, table) = view.of_tile(candidate.tile);
            let mut at = parents[usize::from(candidate.parent)].at.placement(number, pattern);
            *lookup =
                table.start_lookup(&mut at, view.cell(candidate.from), view.cell(candidate.to));
            candidate.placements[number] = at;
        }
        let (bits, started) = (view.bits, candidates[..count].iter_mut().zip(&*lookups));
        for ((candidate, &lookup), entry) in started.zip(&mut *entries) {
            let (table, blank) = (view.of_tile(candidate.tile).1, view.cell(candidate.from));
            *entry = table.finish_lookup(lookup, &mut candidate.placements[number], blank);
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
            kept += usize::from(candidate.sums[number] <= candidate.max_moves);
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
    goals.clear();
    if has_goal {
        goals.extend((first..stack.len()).filter(|&place| space.is_goal(&stack[place].at)));
    }
    generated
}
