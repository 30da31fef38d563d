//! The puzzle as a [`PuzzleSpace`]. All geometry is in tables made beforehand.

use std::ops::Range;
use std::sync::Arc;

use puzzle_toolkit_core::{Graph, PuzzleSpace, Solvability};

use super::kinds::Kinds;
use super::state::{Field, State};
use crate::bits::{Cells, Set};
use crate::moves::Metric;
use crate::puzzle::Puzzle;

/// The pieces per 64-bit mask of possible steps, at four bits each.
const PIECES_PER_WORD: usize = 16;

/// Takes a piece of a slot's kind from one place to another.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Shift {
    pub(crate) slot: usize,
    pub(crate) from: usize,
    pub(crate) to: usize,
}

/// Cells are numbered here among those that a piece can cover.
#[derive(Clone, Copy, Default)]
struct Place<S> {
    cells: S,
    /// The cells that each step needs free; the piece's own if there is no such step.
    needs: [S; 4],
    /// The place one cell away in each direction; this place again if there is none.
    next: [u16; 4],
    /// Its mirror image, in a symmetric puzzle.
    mirror: u16,
}

/// A piece's field in the state. The pieces of a kind are kept sorted by place, so a slot may hold
/// a different one after a move.
pub(crate) struct Slot<S: Set> {
    field: Field,
    places: Arc<S::Table<Place<S>>>,
    /// The slots of its kind.
    kin: Range<usize>,
    pub(crate) kind: usize,
}

/// A derived `Clone` would require the table to be `Clone`.
impl<S: Set> Clone for Slot<S> {
    fn clone(&self) -> Self {
        Self { places: Arc::clone(&self.places), kin: self.kin.clone(), ..*self }
    }
}

impl<S: Set> Slot<S> {
    /// The number of its place.
    #[inline]
    pub(crate) fn get<const WORDS: usize>(&self, state: &State<WORDS>) -> usize {
        self.field.get(state)
    }

    /// `number` is always in range. Taking the remainder lets the compiler drop the bounds check.
    #[inline]
    fn place(&self, number: usize) -> &Place<S> {
        &(*self.places).as_ref()[number % S::BITS]
    }

    #[inline]
    pub(crate) fn cells(&self, place: usize) -> S {
        self.place(place).cells
    }

    #[inline]
    fn mirror(&self, place: usize) -> usize {
        self.place(place).mirror.into()
    }

    /// The set of the place next to `from`: empty if `others` are in the way, `from` at an edge.
    #[inline]
    fn step(&self, from: usize, direction: usize, others: S) -> S {
        let Place { next, needs, .. } = self.place(from);
        S::only_if(next[direction].into(), !needs[direction].meets(others))
    }

    /// The places that a straight slide leads to.
    #[inline]
    fn line(&self, from: usize, direction: usize, others: S) -> S {
        let (mut reached, mut new) = (S::default(), self.step(from, direction, others));
        while new.meets(!reached) {
            reached = reached | new;
            new = self.step(new.first(), direction, others);
        }
        reached
    }

    /// The places that any sequence of steps leads to, except `from`. It calls `blocked` with the
    /// cells that each step needs, whether they are free or not.
    #[inline]
    pub(crate) fn flood(&self, from: usize, others: S, mut blocked: impl FnMut(S)) -> S {
        let (mut reached, mut open) = (S::only(from), S::only(from));
        while let Some(at) = open.pop_lowest() {
            let near =
                (0..4).fold(S::default(), |set, way| set | self.step(at as usize, way, others));
            self.place(at as usize).needs.into_iter().for_each(&mut blocked);
            (open, reached) = (open | (near & !reached), reached | near);
        }
        reached & !S::only(from)
    }

    /// The places that one move in `metric` leads to.
    pub(crate) fn reach(&self, from: usize, others: S, metric: Metric) -> S {
        let ways = |go: fn(&Self, usize, usize, S) -> S| {
            (0..4).fold(S::default(), |set, way| set | go(self, from, way, others))
        };
        let reached = match metric {
            Metric::Steps => ways(Self::step),
            Metric::Slides => ways(Self::line),
            Metric::Moves => self.flood(from, others, drop),
        };
        reached & !S::only(from)
    }
}

#[derive(Clone)]
pub(crate) struct PackedSpace<S: Set, const WORDS: usize> {
    pub(crate) kinds: Arc<Kinds>,
    pub(crate) slots: Vec<Slot<S>>,
    /// For each place of the goal: the slots that may hold it, each with its number for the place.
    pub(crate) targets: Vec<Vec<(usize, usize)>>,
    pub(crate) metric: Metric,
}

impl<S: Set, const WORDS: usize> PackedSpace<S, WORDS> {
    pub(crate) fn new(kinds: Kinds, metric: Metric) -> Self {
        let coverable: Vec<_> = kinds.cells.members().collect();
        let renumbered = |cells: Cells| {
            S::of(cells.members().map(|cell| coverable.partition_point(|&it| it < cell)))
        };
        let (mut slots, mut fields) = (Vec::new(), kinds.fields());
        for (number, kind) in kinds.all.iter().enumerate() {
            let cells: Vec<_> = kind.places.iter().map(|&place| renumbered(place)).collect();
            let place = |at: usize| {
                let next = *kind.next.get(at)?;
                let needs =
                    next.map(|next| if next == at { cells[at] } else { cells[next] & !cells[at] });
                let mirror = kinds.mirrors.as_ref().map_or(0, |mirrors| mirrors[number][at] as u16);
                Some(Place { cells: cells[at], needs, next: next.map(|next| next as u16), mirror })
            };
            let places = Arc::new(S::table(cells.len(), |at| place(at).unwrap_or_default()));
            for (word, shift) in fields.by_ref().take(kind.pieces.len()) {
                let field = Field { word, shift, mask: (1 << kind.bits()) - 1 };
                slots.push(Slot { field, places: Arc::clone(&places), kin: 0..0, kind: number });
            }
        }
        drop(fields);
        Self::of_slots(kinds.into(), slots, metric)
    }

    fn of_slots(kinds: Arc<Kinds>, mut slots: Vec<Slot<S>>, metric: Metric) -> Self {
        let mut first = 0;
        for kin in slots.chunk_by_mut(|a, b| a.kind == b.kind) {
            let range = first..first + kin.len();
            kin.iter_mut().for_each(|slot| slot.kin = range.clone());
            first = range.end;
        }
        let holders = |&(kind, place): &(usize, usize)| {
            slots
                .iter()
                .enumerate()
                .filter(move |slot| slot.1.kind == kind)
                .map(move |slot| (slot.0, place))
        };
        let targets =
            kinds.targets.iter().map(|takers| takers.iter().flat_map(holders).collect()).collect();
        Self { kinds, slots, targets, metric }
    }

    /// The abstraction that has only the kinds that are `kept`, and the mask that maps states to it.
    pub(crate) fn abstraction(&self, kept: impl Fn(usize) -> bool) -> (Self, State<WORDS>) {
        let (slots, mut mask): (Vec<_>, _) =
            (self.slots.iter().filter(|slot| kept(slot.kind)).cloned().collect(), State::ZERO);
        slots.iter().for_each(|slot| slot.field.set(&mut mask, slot.field.mask as usize));
        (Self::of_slots(self.kinds.clone(), slots, self.metric), mask)
    }

    /// The state of `puzzle`, whose pieces are in the ranges that the space was made from.
    pub(crate) fn encode(&self, puzzle: &Puzzle) -> State<WORDS> {
        let places = self.kinds.all.iter().flat_map(|kind| {
            S::of(
                kind.pieces
                    .iter()
                    .map(|&piece| kind.find(puzzle.pieces[piece].cells).expect("it is in range")),
            )
            .members()
        });
        self.state_of(places)
    }

    /// The state with `places`, slot by slot.
    pub(crate) fn state_of(&self, places: impl Iterator<Item = usize>) -> State<WORDS> {
        let mut state = State::ZERO;
        self.slots.iter().zip(places).for_each(|(slot, place)| slot.field.set(&mut state, place));
        state
    }

    /// Moves the pieces of `puzzle` to their places in `state`.
    pub(crate) fn decode(&self, state: &State<WORDS>, puzzle: &mut Puzzle) {
        for (number, slot) in self.slots.iter().enumerate() {
            let kind = &self.kinds.all[slot.kind];
            puzzle.pieces[kind.pieces[number - slot.kin.start]].cells =
                kind.places[slot.get(state)];
        }
    }

    /// The cells of the puzzle that `step` takes a piece from, and to.
    pub(crate) fn ends(&self, Shift { slot, from, to }: Shift) -> (Cells, Cells) {
        let places = &self.kinds.all[self.slots[slot].kind].places;
        (places[from], places[to])
    }

    /// The mirror image of `state`, in a symmetric puzzle.
    #[inline]
    pub(crate) fn mirror(&self, state: &State<WORDS>) -> State<WORDS> {
        let (mut image, mut slots) = (State::ZERO, &self.slots[..]);
        while let [first, ..] = slots {
            let kin;
            (kin, slots) = slots.split_at(first.kin.len());
            let mut places = S::of(kin.iter().map(|slot| slot.mirror(slot.get(state))));
            for slot in kin {
                slot.field.set(&mut image, places.pop_lowest().unwrap_or_default() as usize);
            }
        }
        image
    }

    #[inline]
    pub(crate) fn mirror_move(&self, Shift { slot, from, to }: Shift) -> Shift {
        let kind = &self.slots[slot];
        Shift { slot, from: kind.mirror(from), to: kind.mirror(to) }
    }

    /// The cells that pieces cover.
    #[inline]
    pub(crate) fn taken(&self, state: &State<WORDS>) -> S {
        self.slots.iter().fold(S::default(), |taken, slot| taken | slot.cells(slot.get(state)))
    }

    #[inline]
    pub(crate) fn for_each_move(&self, state: &State<WORDS>, visit: impl FnMut(Shift)) {
        self.for_each_move_round(state, self.taken(state), visit);
    }

    /// Calls `visit` with each move that is legal when exactly the cells `taken` are occupied.
    /// Those must include the pieces' own cells.
    #[inline]
    pub(crate) fn for_each_move_round(
        &self,
        state: &State<WORDS>,
        taken: S,
        mut visit: impl FnMut(Shift),
    ) {
        for (chunk, some) in self.slots.chunks(PIECES_PER_WORD).enumerate() {
            // All steps are tested first without branching, because the branches would be
            // unpredictable.
            let needs = some.iter().flat_map(|slot| &slot.place(slot.get(state)).needs);
            let mut steps = needs.rfold(0, |set, cells| 2 * set + u64::from(!cells.meets(taken)));
            while steps != 0 {
                let step = steps.trailing_zeros() as usize;
                let (index, slot) = (chunk * PIECES_PER_WORD + step / 4, &some[step / 4]);
                let from = slot.get(state);
                let others = taken & !slot.cells(from);
                let (mut reached, used) = match self.metric {
                    Metric::Steps => (slot.step(from, step % 4, S::default()), 1 << step),
                    Metric::Slides => (slot.line(from, step % 4, others), 1 << step),
                    Metric::Moves => (slot.flood(from, others, drop), 0b1111 << (step / 4 * 4)),
                };
                steps &= !used;
                while let Some(to) = reached.pop_lowest() {
                    visit(Shift { slot: index, from, to: to as usize });
                }
            }
        }
    }
}

impl<S: Set, const WORDS: usize> PuzzleSpace for PackedSpace<S, WORDS> {
    type State = State<WORDS>;
    type Move = Shift;

    const GRAPH: Graph = Graph::Reversible;

    fn moves<'a>(&'a self, state: &Self::State) -> impl Iterator<Item = Shift> + use<'a, S, WORDS> {
        let mut moves = Vec::new();
        self.for_each_move(state, |step| moves.push(step));
        moves.into_iter()
    }

    #[inline]
    fn apply(&self, state: &Self::State, Shift { slot, from, to }: Shift) -> Self::State {
        let kin = &self.slots[self.slots[slot].kin.clone()];
        // The places stay in order, with no branch: `from` drops out and `to` is merged in.
        let (mut after, mut place, mut below) = (*state, kin[0].get(state), 0);
        for pair in kin.windows(2) {
            let next = pair[1].get(state);
            let kept = if place < from { place } else { next };
            pair[0].field.set(&mut after, to.min(kept).max(below));
            (place, below) = (next, kept);
        }
        kin[kin.len() - 1].field.set(&mut after, to.max(below));
        after
    }

    #[inline]
    fn is_goal(&self, state: &Self::State) -> bool {
        self.targets
            .iter()
            .all(|holders| holders.iter().any(|&(slot, to)| self.slots[slot].get(state) == to))
    }

    fn solvability(&self, _: &Self::State) -> Solvability {
        if self.targets.iter().any(Vec::is_empty) {
            Solvability::Unsolvable
        } else {
            Solvability::Unknown
        }
    }

    #[inline]
    fn for_each_successor(&self, state: &Self::State, mut visit: impl FnMut(Self::State)) {
        self.for_each_move(state, |step| visit(self.apply(state, step)));
    }
}
