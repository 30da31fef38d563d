//! The puzzle as a [`PuzzleSpace`], with a state of a few machine words.
//!
//! Interchangeable pieces form a kind. The places where a kind fits are numbered, and a state lists
//! a place for each piece, sorted within each kind. All geometry is in tables made beforehand.

use std::hash::{Hash, Hasher};
use std::ops::Range;
use std::sync::Arc;

use puzzle_toolkit_core::limits::BLOCK_CELLS;
use puzzle_toolkit_core::{Graph, PuzzleSpace};

use crate::config::Matching;
use crate::geometry::{Cells, WAYS};
use crate::{Metric, Puzzle};

/// Enough for a piece on each of 128 cells.
pub(crate) const MOST_WORDS: usize = 16;
/// The pieces whose steps fit in a word, a bit for each direction.
const PIECES_A_WORD: usize = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct State<const WORDS: usize>([u64; WORDS]);

/// An array would hash its length too, and its words as bytes.
impl<const WORDS: usize> Hash for State<WORDS> {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.iter().for_each(|&word| hasher.write_u64(word));
    }
}

/// Takes a piece of a slot's kind from one place to another.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Shift {
    slot: usize,
    from: usize,
    to: usize,
}

#[derive(Clone, Copy, Default)]
struct Place {
    cells: Cells,
    /// The place one cell away in each direction; this place again if there is none.
    next: [u8; 4],
    /// The cells that each of those steps needs free; the piece's own if there is no such step.
    needs: [Cells; 4],
    /// Its mirror image, in a symmetric puzzle.
    mirror: u8,
}

/// The bits of a state that hold the place of one piece.
struct Slot {
    word: usize,
    shift: u32,
    mask: u64,
    /// The places of its kind, padded so that a mask does for a bounds check.
    places: Arc<[Place; BLOCK_CELLS]>,
    /// The slots of its kind.
    kin: Range<usize>,
    /// A piece of its kind, in `Puzzle::pieces`.
    piece: usize,
}

impl Slot {
    /// The remainder changes nothing, but it lets a short state stay in registers.
    #[inline]
    fn get<const WORDS: usize>(&self, state: &State<WORDS>) -> usize {
        (state.0[self.word % WORDS] >> self.shift & self.mask) as usize
    }

    #[inline]
    fn place(&self, number: usize) -> &Place {
        &self.places[number % BLOCK_CELLS]
    }

    #[inline]
    fn mirror(&self, number: usize) -> usize {
        self.place(number).mirror.into()
    }

    #[inline]
    fn set<const WORDS: usize>(&self, state: &mut State<WORDS>, place: usize) {
        let word = &mut state.0[self.word % WORDS];
        *word = *word & !(self.mask << self.shift) | (place as u64) << self.shift;
    }
}

/// The tables of a puzzle, which do not depend on the length of a state.
pub(crate) struct Encoding {
    slots: Vec<Slot>,
    /// For each piece of the goal: the slots that may hold it, and its place.
    targets: Vec<(Range<usize>, usize)>,
    /// Whether the mirror image of every position is one too, and as far from the goal.
    pub(crate) is_symmetric: bool,
    /// Whether a piece can stand past the 64th cell.
    is_wide: bool,
}

impl Encoding {
    pub(crate) fn new(puzzle: &Puzzle) -> Self {
        let Puzzle { tray, pieces, goal, matching, .. } = puzzle;
        let kind_of = |name: &String, cells: Cells| {
            let is_named = *matching == Matching::Name && goal.iter().any(|p| p.name == *name);
            (tray.shape_of(cells), is_named.then(|| name.clone()))
        };
        let kinds: Vec<_> = pieces.iter().map(|piece| kind_of(&piece.name, piece.cells)).collect();
        let mut encoding =
            Self { slots: Vec::new(), targets: Vec::new(), is_symmetric: true, is_wide: false };
        let (mut word, mut shift) = (0, 0);
        for (_, kind) in kinds.iter().enumerate().filter(|(i, kind)| !kinds[..*i].contains(kind)) {
            let fitting: Vec<_> =
                (0..tray.cells()).filter_map(|c| tray.place(&kind.0, c)).collect();
            let number = |cells| fitting.iter().position(|&known| known == cells).expect("it fits");
            let mut places = [Place::default(); BLOCK_CELLS];
            for (place, &cells) in places.iter_mut().zip(&fitting) {
                let near = WAYS.map(|way| tray.shift(cells, way).unwrap_or(cells));
                let needs = near.map(|near| if near == cells { cells } else { near & !cells });
                let mirror = fitting.iter().position(|&known| known == tray.mirror(cells));
                encoding.is_symmetric &= mirror.is_some();
                encoding.is_wide |= cells > u64::MAX.into();
                let (next, mirror) =
                    (near.map(|near| number(near) as u8), mirror.unwrap_or(0) as u8);
                *place = Place { cells, next, needs, mirror };
            }
            let places = Arc::new(places);
            let alike: Vec<_> = (0..pieces.len()).filter(|&piece| kinds[piece] == *kind).collect();
            let kin = encoding.slots.len()..encoding.slots.len() + alike.len();
            let bits = fitting.len().next_power_of_two().ilog2().max(1);
            for piece in alike {
                if shift + bits > u64::BITS {
                    (word, shift) = (word + 1, 0);
                }
                let (mask, places, kin) = ((1 << bits) - 1, places.clone(), kin.clone());
                encoding.slots.push(Slot { word, shift, mask, places, kin, piece });
                shift += bits;
            }
            let wanted = goal.iter().filter(|place| kind_of(&place.name, place.cells) == *kind);
            encoding.targets.extend(wanted.map(|place| (kin.clone(), number(place.cells))));
        }
        let Self { slots, targets, is_symmetric, .. } = &mut encoding;
        *is_symmetric &= targets
            .iter()
            .all(|(kin, to)| targets.contains(&(kin.clone(), slots[kin.start].mirror(*to))));
        encoding
    }

    /// The words that a state gets. It gets one only if sets of cells fit in one too.
    pub(crate) fn words(&self) -> usize {
        self.slots.last().map_or(1, |slot| slot.word + 1).max(1 + usize::from(self.is_wide))
    }
}

pub(crate) struct BlockSpace<const WORDS: usize> {
    pub(crate) encoding: Encoding,
    pub(crate) metric: Metric,
}

impl<const WORDS: usize> BlockSpace<WORDS> {
    /// The state of `puzzle`, which has the pieces that the space was made from.
    pub(crate) fn encode(&self, puzzle: &Puzzle) -> State<WORDS> {
        let mut state = State([0; WORDS]);
        for kin in self.encoding.slots.chunk_by(|a, b| a.kin == b.kin) {
            let is_taken = |cells| kin.iter().any(|slot| puzzle.pieces[slot.piece].cells == cells);
            let places = kin[0].places.iter().enumerate();
            for (slot, (number, _)) in kin.iter().zip(places.filter(|p| is_taken(p.1.cells))) {
                slot.set(&mut state, number);
            }
        }
        state
    }

    /// Moves the pieces of `puzzle` to their places in `state`.
    pub(crate) fn decode(&self, state: &State<WORDS>, puzzle: &mut Puzzle) {
        for slot in &self.encoding.slots {
            puzzle.pieces[slot.piece].cells = slot.place(slot.get(state)).cells;
        }
    }

    /// The cells that `step` takes a piece from, and to.
    pub(crate) fn ends(&self, step: Shift) -> (Cells, Cells) {
        let slot = &self.encoding.slots[step.slot];
        (slot.place(step.from).cells, slot.place(step.to).cells)
    }

    /// The mirror image of `state`, in a symmetric puzzle.
    #[inline]
    pub(crate) fn mirror(&self, state: &State<WORDS>) -> State<WORDS> {
        let (mut image, mut slots) = (State([0; WORDS]), &self.encoding.slots[..]);
        while let [first, ..] = slots {
            let kin;
            (kin, slots) = slots.split_at(first.kin.len());
            let mirrored = |slot: &Slot| Self::set_of(slot.mirror(slot.get(state)), true);
            let mut places = kin.iter().fold(0, |set, slot| set | mirrored(slot));
            for slot in kin {
                slot.set(&mut image, places.trailing_zeros() as usize);
                places = Self::narrow(places & (places - 1));
            }
        }
        image
    }

    #[inline]
    pub(crate) fn mirror_move(&self, Shift { slot, from, to }: Shift) -> Shift {
        let kind = &self.encoding.slots[slot];
        Shift { slot, from: kind.mirror(from), to: kind.mirror(to) }
    }

    /// `set` itself. On a small board this shows the compiler that the upper half is empty.
    #[inline]
    fn narrow(set: u128) -> u128 {
        if WORDS == 1 { (set as u64).into() } else { set }
    }

    /// The set that holds `place` if it `is_in`, and else nothing.
    #[inline]
    fn set_of(place: usize, is_in: bool) -> u128 {
        if WORDS == 1 { (u64::from(is_in) << place).into() } else { u128::from(is_in) << place }
    }

    #[inline]
    pub(crate) fn for_each_move(&self, state: &State<WORDS>, mut visit: impl FnMut(Shift)) {
        let slots = &self.encoding.slots;
        let taken = slots.iter().fold(0, |taken, slot| taken | slot.place(slot.get(state)).cells);
        let taken = Self::narrow(taken);
        for (chunk, some) in slots.chunks(PIECES_A_WORD).enumerate() {
            // All steps are tested first, with no branch, as none could be predicted.
            let needs = some.iter().flat_map(|slot| &slot.place(slot.get(state)).needs);
            let mut steps = needs.rfold(0, |set, cells| 2 * set + u64::from(cells & taken == 0));
            while steps != 0 {
                let step = steps.trailing_zeros() as usize;
                let (index, slot) = (chunk * PIECES_A_WORD + step / 4, &some[step / 4]);
                let from = slot.get(state);
                let others = taken & !slot.place(from).cells;
                let (mut reached, used) = match self.metric {
                    Metric::Steps => (Self::step(slot, from, step % 4, 0), 1 << step),
                    Metric::Slides => (Self::line(slot, from, step % 4, others), 1 << step),
                    Metric::Moves => (Self::flood(slot, from, others), 0b1111 << (step / 4 * 4)),
                };
                steps &= !used;
                while reached != 0 {
                    visit(Shift { slot: index, from, to: reached.trailing_zeros() as usize });
                    reached = Self::narrow(reached & (reached - 1));
                }
            }
        }
    }

    /// The set of the place next to `from`: empty if `others` are in the way, `from` at an edge.
    #[inline]
    fn step(slot: &Slot, from: usize, direction: usize, others: Cells) -> u128 {
        let Place { next, needs, .. } = slot.place(from);
        Self::set_of(next[direction].into(), needs[direction] & others == 0)
    }

    /// The places that a straight slide leads to.
    #[inline]
    fn line(slot: &Slot, from: usize, direction: usize, others: Cells) -> u128 {
        let (mut reached, mut new) = (0, Self::step(slot, from, direction, others));
        while new & !reached != 0 {
            reached |= new;
            new = Self::step(slot, new.trailing_zeros() as usize, direction, others);
        }
        reached
    }

    /// The places that any run of steps leads to.
    #[inline]
    fn flood(slot: &Slot, from: usize, others: Cells) -> u128 {
        let start = Self::set_of(from, true);
        let (mut reached, mut open) = (start, start);
        while open != 0 {
            let at = open.trailing_zeros() as usize;
            let new = (0..4).fold(0, |set, way| set | Self::step(slot, at, way, others)) & !reached;
            (reached, open) = (reached | new, Self::narrow(open & (open - 1) | new));
        }
        Self::narrow(reached ^ start)
    }
}

impl<const WORDS: usize> PuzzleSpace for BlockSpace<WORDS> {
    type State = State<WORDS>;
    type Move = Shift;

    const GRAPH: Graph = Graph::Reversible;

    fn moves<'a>(&'a self, state: &Self::State) -> impl Iterator<Item = Shift> + use<'a, WORDS> {
        let mut moves = Vec::new();
        self.for_each_move(state, |step| moves.push(step));
        moves.into_iter()
    }

    #[inline]
    fn apply(&self, state: &Self::State, Shift { slot, from, to }: Shift) -> Self::State {
        let slots = &self.encoding.slots;
        let kin = &slots[slots[slot].kin.clone()];
        // The places stay in order, with no branch: `from` drops out and `to` is merged in.
        let (mut after, mut place, mut below) = (*state, kin[0].get(state), 0);
        for pair in kin.windows(2) {
            let next = pair[1].get(state);
            let kept = if place < from { place } else { next };
            pair[0].set(&mut after, to.min(kept).max(below));
            (place, below) = (next, kept);
        }
        kin[kin.len() - 1].set(&mut after, to.max(below));
        after
    }

    #[inline]
    fn is_goal(&self, state: &Self::State) -> bool {
        let Encoding { slots, targets, .. } = &self.encoding;
        targets.iter().all(|(kin, to)| slots[kin.clone()].iter().any(|s| s.get(state) == *to))
    }

    #[inline]
    fn for_each_successor(&self, state: &Self::State, mut visit: impl FnMut(Self::State)) {
        self.for_each_move(state, |step| visit(self.apply(state, step)));
    }
}

/// Evaluates `$work` with `$space` bound to the space with the shortest state that will do.
macro_rules! with_space {
    ($puzzle:expr, $metric:expr, |$space:ident| $work:expr) => {
        with_space!($puzzle, $metric, $space, $work, 1, 2, 4, $crate::space::MOST_WORDS)
    };
    ($puzzle:expr, $metric:expr, $space:ident, $work:expr, $($words:expr),*) => {{
        let (encoding, metric) = ($crate::space::Encoding::new($puzzle), $metric);
        $(if encoding.words() <= $words {
            let $space = $crate::space::BlockSpace::<{ $words }> { encoding, metric };
            $work
        } else)* {
            unreachable!("a board has 128 cells at most")
        }
    }};
}
pub(crate) use with_space;
