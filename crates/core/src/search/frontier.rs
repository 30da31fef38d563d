//! Frontier breadth-first search. The frontier is one layer: all states at one distance from the
//! start. Earlier layers are kept only if a move can lead back to them, or to trace a path.
//!
//! A layer is made in batches. First each worker sorts the successors of some states by shard, then
//! each shard takes in its own. The order of a layer does not depend on the number of threads.

use std::collections::VecDeque;
use std::{mem, slice};

use super::path_counts::Payload;
use super::shard::{Part, Shard, shard_of};
use crate::{Budget, Effort, Graph, PuzzleSpace, Reservation, Stop, parallel};

/// A search uses one shard and the calling thread until a layer has this many states.
const PARALLEL_STATES: usize = 4096;
const SHARDS: usize = 64;
/// The minimum and maximum number of states per task.
const CHUNK_STATES: (usize, usize) = (128, 8192);
/// The maximum expected number of successors per batch.
const MAX_SUCCESSORS: u64 = 1 << 21;
/// The bytes of the states that a worker expands per check of the budget.
const UNRESERVED_BYTES: usize = 4096;
const CHUNKS_PER_THREAD: usize = 8;
/// The memory to allow for each state's successors when choosing the size of a batch.
const BYTES_PER_PARENT: usize = 16 << 10;

type Entry<S, T> = (<S as PuzzleSpace>::State, T);

/// The states at one distance, a part for each shard.
pub(super) struct Layer<State, T>(Vec<Part<State, T>>);

impl<State, T> Layer<State, T> {
    pub(super) fn len(&self) -> usize {
        self.0.iter().map(|part| part.entries.len()).sum()
    }

    pub(super) fn entries(&self) -> impl Iterator<Item = &(State, T)> {
        self.0.iter().flat_map(|part| &part.entries)
    }
}

/// A task's buffer of successors, grouped by shard.
struct Outbox<State, T> {
    by_shard: Vec<Vec<(State, T)>>,
    memory: Reservation,
}

impl<State: std::hash::Hash, T: Payload> Outbox<State, T> {
    fn new(budget: &Budget) -> Result<Self, Stop> {
        Ok(Self { by_shard: Vec::new(), memory: budget.reserve(0)? })
    }

    fn fill(
        &mut self,
        space: &impl PuzzleSpace<State = State>,
        parents: &[(State, T)],
        shards: usize,
        moves_left: Option<usize>,
        budget: &Budget,
    ) -> Result<Effort, Stop> {
        self.by_shard.resize_with(shards, Vec::new);
        self.by_shard.iter_mut().for_each(Vec::clear);
        let (mut heap_bytes, mut expanded, mut room) = (0, 0, Ok(()));
        // The successors' heap memory is reserved only after they are made, so large states are
        // expanded in smaller groups.
        for some in parents.chunks((UNRESERVED_BYTES / size_of::<(State, T)>().max(32)).max(1)) {
            budget.check()?;
            for (parent, payload) in some {
                if moves_left.is_some_and(|moves| !space.may_finish_within(parent, moves)) {
                    continue;
                }
                expanded += 1;
                space.for_each_successor(parent, |state| {
                    heap_bytes += space.heap_bytes(&state) + payload.heap_bytes();
                    let shard = if shards == 1 { 0 } else { shard_of(&state, shards) };
                    let list = &mut self.by_shard[shard];
                    if list.len() == list.capacity() {
                        room = room.and_then(|()| self.memory.grow(size_of_val(&list[..])));
                        if room.is_err() {
                            return;
                        }
                    }
                    list.push((state, payload.clone()));
                });
            }
            room?;
            let slots: usize = self.by_shard.iter().map(Vec::capacity).sum();
            self.memory.resize(slots * size_of::<(State, T)>() + heap_bytes)?;
        }
        Ok(Effort { expanded, generated: self.by_shard.iter().map(Vec::len).sum::<usize>() as u64 })
    }
}

pub(super) struct Frontier<'a, S: PuzzleSpace, T> {
    space: &'a S,
    budget: &'a Budget,
    pub(super) depth: usize,
    pub(super) layer: Layer<S::State, T>,
    /// The layers just before `layer`, the latest last: one, unless `keeps_trail`.
    pub(super) trail: VecDeque<Layer<S::State, T>>,
    /// Whether to keep as many layers as memory allows.
    pub(super) keeps_trail: bool,
    shards: Vec<Shard<S::State, T>>,
    outboxes: Vec<Outbox<S::State, T>>,
    /// The work of the finished layers.
    pub(super) effort: Effort,
    /// States that cannot finish a path of this length are not expanded.
    pub(super) max_moves: Option<usize>,
    /// Whether `max_moves` has pruned any state.
    pub(super) has_pruned: bool,
    /// A layer that takes the generated states past this is abandoned, and comes out empty.
    pub(super) max_nodes: u64,
    pub(super) is_abandoned: bool,
}

impl<'a, S: PuzzleSpace<State: Send + Sync> + Sync, T: Payload> Frontier<'a, S, T> {
    pub(super) fn new(
        space: &'a S,
        starts: &[Entry<S, T>],
        budget: &'a Budget,
    ) -> Result<Self, Stop> {
        let mut shard = Shard::new(budget)?;
        for some in starts.chunks(CHUNK_STATES.1) {
            budget.check()?;
            shard.receive(space, some)?;
        }
        Ok(Self {
            space,
            budget,
            depth: 0,
            layer: Layer(vec![shard.take_layer(budget)?]),
            trail: VecDeque::new(),
            keeps_trail: false,
            shards: vec![shard],
            outboxes: vec![Outbox::new(budget)?],
            effort: Effort::default(),
            max_moves: None,
            has_pruned: false,
            max_nodes: u64::MAX,
            is_abandoned: false,
        })
    }

    pub(super) fn goals(&self) -> impl Iterator<Item = &Entry<S, T>> {
        self.layer.entries().filter(|entry| self.space.is_goal(&entry.0))
    }

    /// Advances to the first layer that holds a goal, if one lies at a depth below `bound`.
    pub(super) fn advance_to_goal(&mut self, bound: usize) -> Result<bool, Stop> {
        self.max_moves = bound.checked_sub(1).filter(|_| bound < usize::MAX);
        while self.depth < bound && self.layer.len() > 0 {
            if self.goals().next().is_some() {
                return Ok(true);
            }
            if self.depth + 1 == bound {
                break;
            }
            self.advance()?;
        }
        Ok(false)
    }

    pub(super) fn advance(&mut self) -> Result<(), Stop> {
        // Old layers can be recomputed, so they are dropped until there is room for the next layer
        // to triple.
        let headroom = 3 * self.shards.iter().map(Shard::bytes).sum::<usize>();
        while !self.trail.is_empty() && (!self.keeps_trail || self.budget.memory_left() < headroom)
        {
            self.trail.pop_front();
        }
        if self.shards.len() == 1 && self.layer.len() >= PARALLEL_STATES {
            self.split()?;
        }
        let mut effort = self.effort;
        let next = match self.shards.len() {
            1 => self.expand_alone(&mut effort)?,
            _ => self.expand_shared(&mut effort)?,
        };
        self.has_pruned |= effort.expanded - self.effort.expanded < self.layer.len() as u64;
        self.is_abandoned = next.is_none();
        self.trail.push_back(mem::replace(&mut self.layer, next.unwrap_or(Layer(Vec::new()))));
        if !self.is_abandoned {
            (self.effort, self.depth) = (effort, self.depth + 1);
        }
        Ok(())
    }

    fn expand_alone(&mut self, effort: &mut Effort) -> Result<Option<Layer<S::State, T>>, Stop> {
        let (shard, outbox, part) = (&mut self.shards[0], &mut self.outboxes[0], &self.layer.0[0]);
        let moves_left = self.max_moves.map(|most| most - self.depth);
        self.budget.report("searching", effort.expanded, None)?;
        for parents in part.entries.chunks(CHUNK_STATES.0) {
            *effort += outbox.fill(self.space, parents, 1, moves_left, self.budget)?;
            if effort.generated > self.max_nodes {
                return Ok(None);
            }
            shard.receive(self.space, &outbox.by_shard[0])?;
        }
        Ok(Some(Layer(vec![Self::finish(shard, part, self.budget)?])))
    }

    fn expand_shared(&mut self, effort: &mut Effort) -> Result<Option<Layer<S::State, T>>, Stop> {
        let (space, budget) = (self.space, self.budget);
        while self.outboxes.len() < CHUNKS_PER_THREAD * rayon::current_num_threads() {
            self.outboxes.push(Outbox::new(budget)?);
        }
        // Large batches keep a shard's table in the cache; small ones save memory.
        let (states, affordable) = (self.layer.len(), budget.memory_left() / BYTES_PER_PARENT);
        let branching = effort.generated / effort.expanded.max(1) + 1;
        let allowed =
            usize::try_from(self.max_nodes.min(MAX_SUCCESSORS) / branching).unwrap_or(usize::MAX);
        let batch_states = affordable.clamp(states / 16, states).min(allowed);
        let size = (batch_states / self.outboxes.len()).clamp(CHUNK_STATES.0, CHUNK_STATES.1);
        let chunks: Vec<_> = self.layer.0.iter().flat_map(|p| p.entries.chunks(size)).collect();
        let stage = format!("searching at depth {}", self.depth + 1);
        let moves_left = self.max_moves.map(|most| most - self.depth);
        let (outboxes, shards) = (&mut self.outboxes, &mut self.shards);
        parallel::in_pool(|| {
            for batch in chunks.chunks(outboxes.len()) {
                budget.report(&stage, effort.expanded, None)?;
                let outboxes = &mut outboxes[..batch.len()];
                let efforts =
                    parallel::map(outboxes.iter_mut().zip(batch), |(outbox, parents)| {
                        outbox.fill(space, parents, SHARDS, moves_left, budget)
                    })?;
                efforts.into_iter().for_each(|more| *effort += more);
                if effort.generated > self.max_nodes {
                    return Ok(None);
                }
                parallel::map(shards.iter_mut().enumerate(), |(index, shard)| {
                    budget.check()?;
                    outboxes.iter().try_for_each(|from| shard.receive(space, &from.by_shard[index]))
                })?;
            }
            let parts = shards.iter_mut().zip(&self.layer.0);
            Ok(Some(Layer(parallel::map(parts, |(shard, part)| {
                Self::finish(shard, part, budget)
            })?)))
        })
    }

    /// Takes the successors of `expanded`, and forgets the states that no move can lead back to.
    fn finish(
        shard: &mut Shard<S::State, T>,
        expanded: &Part<S::State, T>,
        budget: &Budget,
    ) -> Result<Part<S::State, T>, Stop> {
        budget.check()?;
        let next = shard.take_layer(budget)?;
        match S::GRAPH {
            Graph::Any => {}
            Graph::Reversible => shard.remember_only(&[expanded, &next])?,
            Graph::Layered => shard.remember_only(&[])?,
        }
        Ok(next)
    }

    /// Spreads the one shard over many: first the frontier, then the other states that it has seen.
    fn split(&mut self) -> Result<(), Stop> {
        let shards = (0..SHARDS).map(|_| Shard::new(self.budget)).collect::<Result<_, _>>()?;
        let old = mem::replace(&mut self.shards, shards);
        let layer = mem::replace(&mut self.layer, Layer(Vec::new()));
        self.scatter(layer.entries())?;
        self.layer = self.take_layer()?;
        self.scatter(old[0].seen())?;
        self.take_layer().map(drop)
    }

    fn scatter<'e>(&mut self, entries: impl Iterator<Item = &'e Entry<S, T>>) -> Result<(), Stop>
    where
        Entry<S, T>: 'e,
    {
        for (index, entry) in entries.enumerate() {
            if index.is_multiple_of(CHUNK_STATES.1) {
                self.budget.check()?;
            }
            self.shards[shard_of(&entry.0, SHARDS)].receive(self.space, slice::from_ref(entry))?;
        }
        Ok(())
    }

    fn take_layer(&mut self) -> Result<Layer<S::State, T>, Stop> {
        let parts = self.shards.iter_mut().map(|shard| shard.take_layer(self.budget));
        Ok(Layer(parts.collect::<Result<_, _>>()?))
    }
}
