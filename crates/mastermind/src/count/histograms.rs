//! The automaton of the codes that match every clue's blacks plus whites, ignoring positions.
//!
//! Black plus white depends only on a code's histogram. The fitting histograms are listed, each
//! colour capped where more pegs change nothing. Taking one peg off at a time gives the states.

use num_traits::{AsPrimitive, PrimInt};
use puzzle_toolkit_core::{Budget, Reservation, Stop, parallel};

use super::automaton::{Automaton, DEAD, Layer, LayerBuilder, Link};
use super::problem::Problem;
use crate::code::{Histogram, members, shared};

/// A packed histogram.
pub(super) trait Key: PrimInt + AsPrimitive<u8> + From<u8> + Send + Sync {}
impl<K: PrimInt + AsPrimitive<u8> + From<u8> + Send + Sync> Key for K {}

/// Where a colour's count sits in a key.
#[derive(Clone, Copy)]
pub(super) struct Field {
    pub(super) colour: u8,
    shift: usize,
    mask: u8,
    pub(super) cap: u8,
    /// Whether the cap stands for that many pegs or more.
    is_open: bool,
}

impl Field {
    fn get<K: Key>(self, key: K) -> u8 {
        (key >> self.shift).as_() & self.mask
    }

    fn pack<K: Key>(self, pegs: u8) -> K {
        <K as From<u8>>::from(pegs) << self.shift
    }
}

/// The fields, with the colours that the guesses use most first, and the bits that they take.
pub(super) fn fields(problem: &Problem) -> (Vec<Field>, usize) {
    let caps = problem.caps();
    let mut colours: Vec<_> = (0..problem.colours).collect();
    let uses = |&colour: &usize| {
        problem.shared.iter().map(|clue| i32::from(clue.pegs[colour])).sum::<i32>()
    };
    colours.sort_by_key(|colour| -uses(colour));
    let width = |colour: usize| (u8::BITS - caps[colour].leading_zeros()) as usize;
    let bits = colours.iter().copied().map(width).sum();
    let mut shift = bits;
    let field = |colour: usize| {
        shift -= width(colour);
        let (mask, is_open) = ((1 << width(colour)) - 1, !problem.is_limited(colour));
        Field { colour: colour as u8, shift, mask, cap: caps[colour], is_open }
    };
    (colours.into_iter().map(field).collect(), bits)
}

pub(super) fn can_be_packed(problem: &Problem) -> bool {
    fields(problem).1 < 128
}

/// The fitting histograms with no colour capped, unless there are over `most`.
pub(super) fn exact(
    problem: &Problem,
    most: usize,
    budget: &Budget,
) -> Result<Option<Vec<Histogram>>, Stop> {
    let fields = fields(problem).0;
    let capped = Lister::<u128>::new(problem, &fields, most, budget)?.run()?;
    let mut found = Vec::new();
    for &key in &capped.keys {
        let open: Vec<_> =
            fields.iter().filter(|field| field.is_open && field.get(key) == field.cap).collect();
        // Distributes the remaining pegs over the colours that are at their caps, in every possible
        // way.
        let mut stack = vec![(unpack(&fields, key), &open[..])];
        while let Some((mut histogram, open)) = stack.pop() {
            if usize::from(histogram.iter().sum::<u8>()) == problem.len() {
                found.push(histogram);
            } else if let [first, rest @ ..] = open {
                stack.push((histogram, rest));
                histogram[usize::from(first.colour)] += 1;
                stack.push((histogram, open));
            }
            if found.len() > most {
                return Ok(None);
            }
        }
    }
    Ok(Some(found))
}

fn unpack<K: Key>(fields: &[Field], key: K) -> Histogram {
    let mut histogram = [0; _];
    fields.iter().for_each(|field| histogram[usize::from(field.colour)] = field.get(key));
    histogram
}

/// `None` if no code has fitting colours.
pub(super) fn automaton(problem: &Problem, budget: &Budget) -> Result<Option<Automaton>, Stop> {
    match fields(problem) {
        (fields, ..64) => build::<u64>(problem, &fields, budget),
        (fields, _) => build::<u128>(problem, &fields, budget),
    }
}

fn build<K: Key>(
    problem: &Problem,
    fields: &[Field],
    budget: &Budget,
) -> Result<Option<Automaton>, Stop> {
    let mut level = Lister::<K>::new(problem, fields, usize::MAX, budget)?.run()?;
    let (mut backwards, mut memory) = (Vec::new(), budget.reserve(0)?);
    for place in (0..problem.len()).rev() {
        budget.report("sorting colours", backwards.len() as u64, Some(problem.len() as u64))?;
        let mut builder = LayerBuilder::new(budget)?;
        let predecessors =
            Predecessors { fields, place, allowed: problem.allowed[place], after: &level };
        level = predecessors.run(&mut builder, budget)?;
        backwards.push(builder.finish(&mut memory)?);
    }
    Automaton::new(backwards, level.states.first().copied().unwrap_or(DEAD), memory)
}

/// The histograms after some number of pegs, in order, and the state that each belongs to.
struct Level<K> {
    keys: Vec<K>,
    states: Vec<u32>,
    memory: Reservation,
}

impl<K> Level<K> {
    fn new(budget: &Budget) -> Result<Self, Stop> {
        Ok(Self { keys: Vec::new(), states: Vec::new(), memory: budget.reserve(0)? })
    }

    fn push(&mut self, key: K, state: u32) -> Result<(), Stop> {
        if self.keys.len() == self.keys.capacity() {
            let more = self.keys.len() / 4 + 256;
            self.memory.grow(more * (size_of::<K>() + 4))?;
            self.keys.reserve_exact(more);
            self.states.reserve_exact(more);
        }
        self.keys.push(key);
        self.states.push(state);
        Ok(())
    }
}

/// A peg count for each of the first 32 clues, so that one vector operation prunes the search.
/// Later clues are checked on each finished histogram.
type Needs = [u8; 32];

/// A histogram whose first fields are filled in.
#[derive(Clone, Copy)]
pub(super) struct Partial<K> {
    pub(super) key: K,
    /// The pegs that are still to hand out.
    left: u8,
    /// Whether a field reads "this many or more", so that the later ones need not take them all.
    can_spill: bool,
    needs: Needs,
}

pub(super) struct Lister<'a, K> {
    problem: &'a Problem,
    fields: &'a [Field],
    /// For each field, the pegs of that colour in each guess, and those of all later colours.
    offered: Vec<(Needs, Needs)>,
    /// For each field, the pegs that the later ones can hold.
    room_after: Vec<usize>,
    found: Level<K>,
    /// The listing may stop once it has found more than this.
    most: usize,
    visited: u64,
    budget: &'a Budget,
}

impl<'a, K: Key> Lister<'a, K> {
    pub(super) fn new(
        problem: &'a Problem,
        fields: &'a [Field],
        most: usize,
        budget: &'a Budget,
    ) -> Result<Self, Stop> {
        let pegs_of = |fields: &[Field]| {
            let pegs = |pegs: &Histogram| {
                fields.iter().map(|field| pegs[usize::from(field.colour)].min(field.cap)).sum()
            };
            std::array::from_fn(|clue| problem.shared.get(clue).map_or(0, |clue| pegs(&clue.pegs)))
        };
        let room = |field: &Field| if field.is_open { problem.len() } else { field.cap.into() };
        let indices = || 0..fields.len();
        Ok(Self {
            problem,
            fields,
            offered: indices()
                .map(|at| (pegs_of(&fields[at..=at]), pegs_of(&fields[at + 1..])))
                .collect(),
            room_after: indices().map(|at| fields[at + 1..].iter().map(room).sum()).collect(),
            found: Level::new(budget)?,
            most,
            visited: 0,
            budget,
        })
    }

    fn run(mut self) -> Result<Level<K>, Stop> {
        self.extend(0, &self.start())?;
        Ok(self.found)
    }

    pub(super) fn start(&self) -> Partial<K> {
        let needs =
            std::array::from_fn(|clue| self.problem.shared.get(clue).map_or(0, |clue| clue.need));
        Partial { key: K::zero(), left: self.problem.len() as u8, can_spill: false, needs }
    }

    fn extend(&mut self, at: usize, partial: &Partial<K>) -> Result<(), Stop> {
        if at == self.fields.len() {
            let key = partial.key;
            return if self.meets_the_other_clues(key) { self.found.push(key, 0) } else { Ok(()) };
        }
        self.visited += 1;
        if self.visited.is_multiple_of(1 << 15) {
            self.budget.report("listing colours", self.visited, None)?;
        }
        for longer in self.fillings(at, *partial) {
            if self.found.keys.len() > self.most {
                break;
            }
            self.extend(at + 1, &longer)?;
        }
        Ok(())
    }

    /// `partial` with each number of pegs in field `at` that the clues may still allow.
    pub(super) fn fillings(
        &self,
        at: usize,
        partial: Partial<K>,
    ) -> impl Iterator<Item = Partial<K>> + use<K> {
        let (field, (offered, later), room) =
            (self.fields[at], self.offered[at], self.room_after[at]);
        let fill = move |pegs: u8| {
            let (left, mut needs) = (partial.left - pegs, partial.needs);
            let (mut overshot, mut short) = (0, 0);
            for clue in 0..needs.len() {
                let gain = offered[clue].min(pegs);
                overshot |= gain.saturating_sub(needs[clue]);
                needs[clue] = needs[clue].wrapping_sub(gain);
                short |= needs[clue].saturating_sub(later[clue].min(left));
            }
            let can_spill = partial.can_spill || field.is_open && pegs == field.cap;
            let fits = short == 0 && (can_spill || usize::from(left) <= room);
            let key = partial.key | field.pack(pegs);
            (overshot == 0).then_some(fits.then_some(Partial { key, left, can_spill, needs }))
        };
        (0..field.cap.min(partial.left) + 1).map_while(fill).flatten()
    }

    pub(super) fn meets_the_other_clues(&self, key: K) -> bool {
        let mut others = self.problem.shared.iter().skip(size_of::<Needs>());
        others.all(|clue| shared(&unpack(self.fields, key), &clue.pegs) == clue.need)
    }
}

/// Computes the histograms before `place`, by removing one peg in every possible way from those
/// after it.
struct Predecessors<'a, K> {
    fields: &'a [Field],
    place: usize,
    allowed: u64,
    after: &'a Level<K>,
}

impl<K: Key> Predecessors<'_, K> {
    fn run(&self, builder: &mut LayerBuilder, budget: &Budget) -> Result<Level<K>, Stop> {
        const CHUNK: usize = 2048;
        const WAVE: usize = 8;
        // Two waves of results are held at a time, each with about as many keys as its input.
        let held = self.after.keys.len().min(2 * WAVE * CHUNK);
        let _waves = budget.reserve(held * (2 * size_of::<K>() + 8 + 4 * self.fields.len()))?;
        let inner = self.after.keys.iter().copied().step_by(CHUNK).skip(1);
        let bounds: Vec<_> =
            [K::zero()].into_iter().chain(inner).chain([K::max_value() >> 1]).collect();
        let ranges: Vec<_> = bounds.windows(2).collect();
        let mut before = Level::new(budget)?;
        let mut merge = |peeled: Vec<(Vec<K>, Layer)>| {
            let mut rows = peeled.iter().flat_map(|(keys, layer)| keys.iter().zip(layer.rows()));
            rows.try_for_each(|(&key, row)| before.push(key, builder.state(row)?))
        };
        let peel = |range: &&[K]| self.peel(range[0], range[1]);
        if ranges.len() < 3 {
            merge(ranges.iter().map(peel).collect())?;
            return Ok(before);
        }
        // `peel` computes the predecessors in one range of keys, and `merge` adds them to the
        // layer, which must happen in order. `peel` only reads `self.after`, so one wave of ranges
        // can be merged while the next is computed in parallel.
        let mut peeled = Vec::new();
        for wave in ranges.chunks(WAVE) {
            budget.check()?;
            let (merged, next) = rayon::join(
                || merge(peeled),
                || parallel::map(wave, |range| Ok::<_, Stop>(peel(range))),
            );
            merged?;
            peeled = next?;
        }
        merge(peeled)?;
        Ok(before)
    }

    /// The histograms from `low` up to `high` that one more peg takes into `after`, with their links.
    ///
    /// Taking a peg of one colour off sorted keys leaves them sorted, so this is a merge of one
    /// sorted run for each colour.
    fn peel(&self, low: K, high: K) -> (Vec<K>, Layer) {
        let Level { keys, states, .. } = self.after;
        let is_allowed = |field: &&Field| self.allowed >> field.colour & 1 == 1;
        let runs: Vec<Field> =
            self.fields.iter().filter(is_allowed).filter(|field| field.cap > 0).copied().collect();
        let seek = |field: Field, mut at: usize| loop {
            match keys.get(at) {
                Some(&key) if field.get(key) == 0 => at += 1,
                Some(&key) => return (at, key - field.pack(1)),
                None => return (at, K::max_value()),
            }
        };
        let start =
            |&field: &Field| seek(field, keys.partition_point(|&key| key < low + field.pack(1)));
        let (mut cursors, mut heads): (Vec<_>, Vec<_>) = runs.iter().map(start).unzip();
        // A field that reads "this many or more" stays so after one more peg, so the unchanged
        // keys are merged in as one more sorted run.
        let mut unchanged = keys.partition_point(|&key| key < low);
        let (mut peeled, mut layer, mut row) = (Vec::new(), Layer::default(), Vec::new());
        loop {
            let same = keys.get(unchanged).copied().unwrap_or(K::max_value());
            let key = heads.iter().copied().fold(same, K::min);
            if key >= high {
                return (peeled, layer);
            }
            row.clear();
            let at_key = heads.iter().enumerate().map(|(run, &head)| u64::from(head == key) << run);
            for run in members(at_key.sum()).map(usize::from) {
                row.push(Link::new(states[cursors[run]], runs[run].colour));
                (cursors[run], heads[run]) = seek(runs[run], cursors[run] + 1);
            }
            let (mut pegs, mut full) = (0, 0);
            for field in self.fields {
                pegs += usize::from(field.get(key));
                full |= u64::from(field.is_open & (field.get(key) == field.cap)) << field.colour;
            }
            if same == key {
                row.extend(
                    members(full & self.allowed).map(|colour| Link::new(states[unchanged], colour)),
                );
                unchanged += 1;
            }
            if !row.is_empty() && (pegs == self.place || pegs < self.place && full != 0) {
                // States merge only if their links come in the same order.
                row.sort_unstable_by_key(|link| link.colour());
                peeled.push(key);
                layer.push(row.iter().copied());
            }
        }
    }
}
