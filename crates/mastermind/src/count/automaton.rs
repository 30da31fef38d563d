//! A layered automaton over pegs (a multi-valued decision diagram): each path through it is a code.

use std::borrow::Cow;
use std::hash::BuildHasher;

use hashbrown::HashTable;
use hashbrown::hash_table::Entry;
use puzzle_toolkit_core::limits::COLOURS;
use puzzle_toolkit_core::{Budget, Reservation, Stop};
use rustc_hash::FxBuildHasher;

use super::counter::Counter;

/// Stands for a state from which no code can be finished.
pub(super) const DEAD: u32 = u32::MAX;
const COLOUR_BITS: u32 = 6;
/// The states that a layer makes room for at a time.
const BATCH: usize = 256;

/// A peg of some colour, and the state at its other end.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct Link(u32);

impl Link {
    pub(super) fn new(state: u32, colour: u8) -> Self {
        Self(state << COLOUR_BITS | u32::from(colour))
    }

    pub(super) fn state(self) -> usize {
        (self.0 >> COLOUR_BITS) as usize
    }

    pub(super) fn colour(self) -> u8 {
        (self.0 % (1 << COLOUR_BITS)) as u8
    }
}

/// For each state on one side of a place, its links to the states on the other side.
#[derive(Clone)]
pub(super) struct Layer {
    starts: Vec<u32>,
    links: Vec<Link>,
}

impl Default for Layer {
    fn default() -> Self {
        Self { starts: vec![0], links: Vec::new() }
    }
}

impl Layer {
    pub(super) fn states(&self) -> usize {
        self.starts.len() - 1
    }

    pub(super) fn links(&self, state: usize) -> &[Link] {
        &self.links[self.starts[state] as usize..self.starts[state + 1] as usize]
    }

    pub(super) fn rows(&self) -> impl Iterator<Item = &[Link]> {
        (0..self.states()).map(|state| self.links(state))
    }

    pub(super) fn push(&mut self, row: impl IntoIterator<Item = Link>) {
        self.links.extend(row);
        self.starts.push(self.links.len() as u32);
    }

    fn bytes(&self) -> usize {
        4 * (self.starts.capacity() + self.links.capacity())
    }

    fn shrunk(mut self) -> Self {
        self.starts.shrink_to_fit();
        self.links.shrink_to_fit();
        self
    }

    fn reversed(&self, far_states: usize) -> Self {
        let mut starts = vec![0; far_states + 1];
        self.links.iter().for_each(|link| starts[link.state()] += 1);
        (0..far_states).for_each(|state| starts[state + 1] += starts[state]);
        let mut links = vec![Link(0); self.links.len()];
        for state in (0..self.states()).rev() {
            for link in self.links(state) {
                starts[link.state()] -= 1;
                links[starts[link.state()] as usize] = Link::new(state as u32, link.colour());
            }
        }
        Self { starts, links }
    }
}

/// Builds a layer, merging states that have the same links, which keeps the automaton minimal.
pub(super) struct LayerBuilder {
    layer: Layer,
    known: HashTable<u32>,
    memory: Reservation,
}

impl LayerBuilder {
    pub(super) fn new(budget: &Budget) -> Result<Self, Stop> {
        Ok(Self { layer: Layer::default(), known: HashTable::new(), memory: budget.reserve(0)? })
    }

    /// The state that has the links `row`.
    pub(super) fn state(&mut self, row: &[Link]) -> Result<u32, Stop> {
        if row.is_empty() {
            return Ok(DEAD);
        }
        let links = |&state: &u32| self.layer.links(state as usize);
        let hash = |row: &[Link]| FxBuildHasher.hash_one(row);
        let state = self.layer.states() as u32;
        match self.known.entry(hash(row), |known| links(known) == row, |known| hash(links(known))) {
            Entry::Occupied(known) => return Ok(*known.get()),
            Entry::Vacant(slot) => slot.insert(state),
        };
        self.layer.push(row.iter().copied());
        if state as usize % BATCH == BATCH - 1 {
            self.make_room()?;
        }
        Ok(state)
    }

    /// Reserves memory for the next batch of states. Letting the lists double would take memory
    /// that is not reserved.
    fn make_room(&mut self) -> Result<(), Stop> {
        let (Layer { starts, links }, states) = (&self.layer, self.layer.states());
        if states > 1 << (32 - COLOUR_BITS - 1) {
            return Err(Stop::Memory);
        }
        let room = |length: usize, capacity: usize, wanted: usize| {
            if capacity - length < wanted { wanted + length / 4 } else { capacity - length }
        };
        let more_starts = room(starts.len(), starts.capacity(), BATCH);
        let more_links = room(links.len(), links.capacity(), BATCH * COLOURS);
        // A table that grows holds its old self and a new one of twice the size.
        let tables = if self.known.capacity() <= states + BATCH { 3 } else { 1 };
        let words = starts.len() + more_starts + links.len() + more_links;
        self.memory.resize(4 * words + tables * self.known.allocation_size())?;
        self.layer.starts.reserve_exact(more_starts);
        self.layer.links.reserve_exact(more_links);
        Ok(())
    }

    pub(super) fn finish(self, memory: &mut Reservation) -> Result<Layer, Stop> {
        let layer = self.layer.shrunk();
        drop((self.known, self.memory));
        memory.grow(layer.bytes())?;
        Ok(layer)
    }
}

pub(super) struct Automaton {
    /// A layer for each place. State 0 of the first is the start; the last leads to one end.
    layers: Vec<Layer>,
    _memory: Reservation,
}

impl Automaton {
    /// Takes layers from the last place to the first, and keeps what `start` reaches.
    pub(super) fn new(
        backwards: Vec<Layer>,
        start: u32,
        mut memory: Reservation,
    ) -> Result<Option<Self>, Stop> {
        if start == DEAD {
            return Ok(None);
        }
        let largest = backwards.iter().map(Layer::bytes).max().unwrap_or(0);
        let widest = backwards.iter().map(Layer::states).max().unwrap_or(0);
        // A copy of one layer, the new numbers of its states, and two lists of the old ones.
        memory.grow(largest + 12 * widest)?;
        let (mut layers, mut reached) = (Vec::new(), vec![start]);
        let mut rest = backwards.into_iter().rev().peekable();
        while let Some(old) = rest.next() {
            let mut renamed = vec![DEAD; rest.peek().map_or(1, Layer::states)];
            let mut layer = Layer::default();
            layer.starts.reserve_exact(reached.len());
            layer.links.reserve_exact(old.links.len());
            for state in std::mem::replace(&mut reached, Vec::with_capacity(renamed.len())) {
                layer.push(old.links(state as usize).iter().map(|link| {
                    if renamed[link.state()] == DEAD {
                        renamed[link.state()] = reached.len() as u32;
                        reached.push(link.state() as u32);
                    }
                    Link::new(renamed[link.state()], link.colour())
                }));
            }
            layers.push(layer.shrunk());
        }
        memory.resize(layers.iter().map(Layer::bytes).sum())?;
        Ok(Some(Self { layers, _memory: memory }))
    }

    pub(super) fn layers(&self) -> &[Layer] {
        &self.layers
    }

    /// The states before `place`.
    pub(super) fn states(&self, place: usize) -> usize {
        self.layers.get(place).map_or(1, Layer::states)
    }

    /// Sets aside `each` bytes for every state, and `more` for those of the widest layer.
    pub(super) fn reserve_for_states(
        &self,
        each: usize,
        more: usize,
        budget: &Budget,
    ) -> Result<Reservation, Stop> {
        let states = || self.layers.iter().map(Layer::states);
        budget.reserve(each * states().sum::<usize>() + more * states().max().unwrap_or(0))
    }

    pub(super) fn links(&self) -> usize {
        self.layers.iter().map(|layer| layer.links.len()).sum()
    }

    /// The places before `cut`, from the start inwards.
    pub(super) fn left(&self, cut: usize, budget: &Budget) -> Result<Side<'_>, Stop> {
        let _memory = budget.reserve(self.layers[..cut].iter().map(Layer::bytes).sum())?;
        let step = |place: usize| {
            let layer = self.layers[place].reversed(self.states(place + 1));
            budget.check().map(|()| Step { place, layer: Cow::Owned(layer) })
        };
        Ok(Side { steps: (0..cut).map(step).collect::<Result<_, _>>()?, _memory })
    }

    /// The places from `cut` on, from the end inwards.
    pub(super) fn right(&self, cut: usize, budget: &Budget) -> Result<Side<'_>, Stop> {
        let step = |place| Step { place, layer: Cow::Borrowed(&self.layers[place]) };
        Ok(Side {
            steps: (cut..self.layers.len()).rev().map(step).collect(),
            _memory: budget.reserve(0)?,
        })
    }

    /// Roughly how many half codes lead to each state before `cut`: from the left, from the right.
    pub(super) fn halves(&self, cut: usize) -> [Vec<f64>; 2] {
        let [mut left, mut right] = [vec![1.0], vec![1.0]];
        for place in 0..cut {
            left = spread(&self.layers[place], &left, self.states(place + 1));
        }
        for layer in self.layers[cut..].iter().rev() {
            right =
                layer.rows().map(|row| row.iter().map(|link| right[link.state()]).sum()).collect();
        }
        [left, right]
    }

    /// For each state before each place, the set of values that `counter` can have there. `None` if
    /// the product automaton would have over `most_links` links.
    pub(super) fn counts_reached(
        &self,
        counter: &Counter,
        most_links: usize,
    ) -> Option<Vec<Vec<u64>>> {
        let (mut reached, mut links) = (vec![vec![1u64]], 0);
        for (place, layer) in self.layers.iter().enumerate() {
            let mut next = vec![0; self.states(place + 1)];
            for (row, counts) in layer.rows().zip(&reached[place]) {
                links += row.len() * counts.count_ones() as usize;
                for link in row {
                    let ticks = counter.ticks(place, link.colour());
                    next[link.state()] |= (counts << ticks) & ((2 << counter.need) - 1);
                }
            }
            reached.push(next);
        }
        (links <= most_links).then_some(reached)
    }

    /// The product automaton, of the codes that also meet `counter`, given its [`counts_reached`].
    ///
    /// [`counts_reached`]: Self::counts_reached
    pub(super) fn fold(
        &self,
        counter: &Counter,
        reached: &[Vec<u64>],
        budget: &Budget,
    ) -> Result<Option<Self>, Stop> {
        let width = usize::from(counter.need) + 1;
        let widest = reached.iter().map(Vec::len).max().unwrap_or(0);
        let (mut memory, _tables) = (budget.reserve(0)?, budget.reserve(8 * widest * width)?);
        let (mut backwards, mut row) = (Vec::new(), Vec::new());
        let mut after = vec![DEAD; width];
        after[width - 1] = 0;
        for (place, layer) in self.layers.iter().enumerate().rev() {
            budget.check()?;
            let (mut builder, mut before) =
                (LayerBuilder::new(budget)?, vec![DEAD; layer.states() * width]);
            for (state, &counts) in reached[place].iter().enumerate() {
                for count in crate::code::members(counts).map(usize::from) {
                    row.clear();
                    row.extend(layer.links(state).iter().filter_map(|link| {
                        let count = count + usize::from(counter.ticks(place, link.colour()));
                        let next = *after[link.state() * width..][..width].get(count)?;
                        (next != DEAD).then(|| Link::new(next, link.colour()))
                    }));
                    before[state * width + count] = builder.state(&row)?;
                }
            }
            backwards.push(builder.finish(&mut memory)?);
            after = before;
        }
        Self::new(backwards, after[0], memory)
    }
}

/// Adds each state's value to the states that it links to.
pub(super) fn spread(layer: &Layer, values: &[f64], far_states: usize) -> Vec<f64> {
    let mut sums = vec![0.0; far_states];
    for (row, value) in layer.rows().zip(values) {
        row.iter().for_each(|link| sums[link.state()] += value);
    }
    sums
}

/// The places from one end of the code to a cut. Each state links to states nearer that end.
pub(super) struct Side<'a> {
    pub(super) steps: Vec<Step<'a>>,
    _memory: Reservation,
}

pub(super) struct Step<'a> {
    pub(super) place: usize,
    pub(super) layer: Cow<'a, Layer>,
}

impl Side<'_> {
    /// The states that are `depth` places from the end.
    pub(super) fn states(&self, depth: usize) -> usize {
        depth.checked_sub(1).map_or(1, |step| self.steps[step].layer.states())
    }
}
