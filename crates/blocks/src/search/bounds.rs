//! Admissible lower bounds on the moves that a position needs, in any metric.
//!
//! A move takes one piece, so what different pieces need adds up.

use puzzle_toolkit_core::{Budget, PatternDatabase, Stop};

use crate::bits::Set;
use crate::moves::Metric;
use crate::packed::{PackedSpace, State, estimate_packings, goals};

/// The distance of a place that cannot reach the goal. Sums of it do not overflow.
pub(super) const FAR: u32 = 1 << 16;
/// The maximum number of blocking pieces that are counted. The search for them is exponential in
/// it.
const MAX_BLOCKERS: usize = 3;

/// The moves that a piece of `slot` needs on the empty board, from each place to one that `is_end`.
pub(super) fn distances<S: Set, const WORDS: usize>(
    space: &PackedSpace<S, WORDS>,
    slot: usize,
    metric: Metric,
    is_end: impl Fn(usize) -> bool,
) -> Vec<u32> {
    let slot = &space.slots[slot];
    let places = space.kinds.all[slot.kind].places.len();
    let (mut distances, mut layer) =
        (vec![FAR; places], S::of((0..places).filter(|&place| is_end(place))));
    let (mut seen, mut moves) = (layer, 0);
    while !layer.is_empty() {
        layer.members().for_each(|place| distances[place] = moves);
        // A kind's places all reach each other, so one flood finds them all.
        let sources = layer.members().take(if metric == Metric::Moves { 1 } else { places });
        layer = sources
            .fold(S::default(), |near, from| near | slot.reach(from, S::default(), metric))
            & !seen;
        (seen, moves) = (seen | layer, moves + 1);
    }
    distances
}

pub(crate) struct Bounds<'a, S: Set, const WORDS: usize> {
    space: &'a PackedSpace<S, WORDS>,
    /// For each place of the goal: each slot that may take it, and the moves from each of its places.
    arrivals: Vec<Vec<(usize, Vec<u32>)>>,
    /// For each slot that takes no place of the goal: the moves to get off those, from each place.
    clearances: Vec<(usize, Vec<u32>)>,
    abstraction: Option<Abstraction<WORDS>>,
    /// The number of kinds in the abstraction, besides those of the goal.
    kinds_kept: usize,
}

/// The puzzle with only its largest pieces.
struct Abstraction<const WORDS: usize> {
    database: PatternDatabase<State<WORDS>>,
    mask: State<WORDS>,
    /// Which of the `clearances` are of pieces that it lacks.
    dropped: Vec<usize>,
}

impl<'a, S: Set, const WORDS: usize> Bounds<'a, S, WORDS> {
    pub(crate) fn new(space: &'a PackedSpace<S, WORDS>) -> Self {
        let (holders, metric) = (space.targets.concat(), space.metric);
        let wanted = holders
            .iter()
            .fold(S::default(), |cells, &(slot, to)| cells | space.slots[slot].cells(to));
        let arrival = |&(slot, to): &(usize, usize)| {
            (slot, distances(space, slot, metric, |place| place == to))
        };
        let clearance = |slot: usize| {
            (slot, distances(space, slot, metric, |at| !space.slots[slot].cells(at).meets(wanted)))
        };
        let others =
            (0..space.slots.len()).filter(|&slot| holders.iter().all(|holder| holder.0 != slot));
        Self {
            space,
            arrivals: space
                .targets
                .iter()
                .map(|holders| holders.iter().map(arrival).collect())
                .collect(),
            clearances: others.map(clearance).collect(),
            abstraction: None,
            kinds_kept: 0,
        }
    }

    #[inline]
    fn moves(&self, (slot, distances): &(usize, Vec<u32>), state: &State<WORDS>) -> usize {
        distances[self.space.slots[*slot].get(state)] as usize
    }

    /// A lower bound: the moves of the goal's pieces to their places, plus the moves of the other
    /// pieces off those places.
    fn sum(&self, state: &State<WORDS>) -> usize {
        let nearest = |holders: &Vec<_>| {
            holders.iter().map(|it| self.moves(it, state)).min().unwrap_or(FAR as usize)
        };
        let arrivals: usize = self.arrivals.iter().map(nearest).sum();
        arrivals + self.clearances.iter().map(|it| self.moves(it, state)).sum::<usize>()
    }

    /// A lower bound: the database's distance for the large pieces alone, plus the moves of the
    /// small pieces off the goal's places.
    fn by_abstraction(&self, state: &State<WORDS>) -> usize {
        let Some(Abstraction { database, mask, dropped }) = &self.abstraction else { return 0 };
        let small: usize = dropped.iter().map(|&it| self.moves(&self.clearances[it], state)).sum();
        small + database.distance(&state.masked(mask)).unwrap_or(FAR as usize)
    }

    /// Whether every piece of the goal has a way to its place once `spare` more pieces are gone,
    /// beside those that [`sum`](Self::sum) counts.
    fn has_way(&self, state: &State<WORDS>, spare: usize) -> bool {
        let slots = &self.space.slots;
        let still = self.clearances.iter().filter(|it| self.moves(it, state) == 0);
        let in_place = still.fold(S::default(), |cells, (slot, _)| {
            cells | slots[*slot].cells(slots[*slot].get(state))
        });
        let can_arrive = |&holder: &(usize, usize)| self.can_arrive(state, holder, in_place, spare);
        self.space.targets.iter().all(|holders| holders.iter().any(can_arrive))
    }

    fn can_arrive(
        &self,
        state: &State<WORDS>,
        (slot, to): (usize, usize),
        others: S,
        spare: usize,
    ) -> bool {
        let (piece, mut touched) = (&self.space.slots[slot], S::default());
        let from = piece.get(state);
        if from == to
            || piece.flood(from, others, |needed| touched = touched | needed).meets(S::only(to))
        {
            return true;
        }
        // Any way out passes one of the pieces that the flood ran into.
        let pieces = self.space.slots.iter().map(|other| other.cells(other.get(state)));
        let mut blockers = pieces.filter(|cells| spare > 0 && cells.meets(touched & others));
        blockers.any(|cells| self.can_arrive(state, (slot, to), others & !cells, spare - 1))
    }

    /// Whether the bound is infinite: some piece can never get to the goal, or out of its way.
    pub(super) fn is_hopeless(&self, state: &State<WORDS>) -> bool {
        self.sum(state).max(self.by_abstraction(state)) >= FAR as usize
    }

    pub(crate) fn lower_bound(&self, state: &State<WORDS>) -> usize {
        let blockers = (0..MAX_BLOCKERS).take_while(|&spare| !self.has_way(state, spare)).count();
        self.by_abstraction(state).max(self.sum(state) + blockers)
    }

    /// Whether the [`lower_bound`](Self::lower_bound) is `moves` at most, with the least work.
    #[inline]
    pub(super) fn allows(&self, state: &State<WORDS>, moves: usize) -> bool {
        let Some(spare) = moves.checked_sub(self.sum(state)) else { return false };
        self.by_abstraction(state) <= moves && (spare >= MAX_BLOCKERS || self.has_way(state, spare))
    }

    /// Rebuilds the abstraction with as many kinds as fit in about `max_states` states, the
    /// largest pieces first. Returns whether it gained any.
    pub(crate) fn refine(&mut self, max_states: u64, budget: &Budget) -> Result<bool, Stop> {
        let slots = &self.space.slots;
        let mut others: Vec<_> =
            self.clearances.iter().map(|(slot, _)| slots[*slot].kind).collect();
        others.dedup();
        self.space.kinds.sort_largest_first(&mut others);
        // With every kind it would be the puzzle itself.
        let abstraction =
            |kept: usize| self.space.abstraction(|kind| !others[kept..].contains(&kind));
        let is_small = |&kept: &usize| estimate_packings(&abstraction(kept).0) <= max_states as f64;
        let Some(kept) = (self.kinds_kept + 1..others.len()).take_while(is_small).last() else {
            return Ok(false);
        };
        let (space, mask) = abstraction(kept);
        self.abstraction = None;
        let database = PatternDatabase::build(&space, goals(&space, budget), budget)?;
        let is_dropped = |&it: &usize| others[kept..].contains(&slots[self.clearances[it].0].kind);
        let dropped = (0..self.clearances.len()).filter(is_dropped).collect();
        (self.abstraction, self.kinds_kept) = (Some(Abstraction { database, mask, dropped }), kept);
        Ok(true)
    }
}
