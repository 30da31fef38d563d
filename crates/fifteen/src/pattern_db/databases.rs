//! Pattern databases in memory, and look-ups in them.

use std::sync::Arc;
use std::sync::atomic::AtomicU64;

use prefetch_index::prefetch_index;
use puzzle_toolkit_core::bits::members;
use puzzle_toolkit_core::pages::{Zeroed, zeroed};
use puzzle_toolkit_core::{Budget, Reservation, Stop, permutation};

use super::build;
use super::index::{Index, Lookup, colour};
use super::partition::Partition;

/// The pattern databases of one [`Partition`], end to end.
#[derive(Debug)]
pub(crate) struct Databases {
    pub(crate) partition: Partition,
    /// Each pattern's index, and the byte at which its table starts.
    parts: Vec<(Arc<Index>, usize)>,
    pub(super) bits: Zeroed,
    _memory: Reservation,
}

/// Where a pattern's tiles are, and how many moves they need.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Placement {
    set: u32,
    order: u16,
    pub(crate) moves: u16,
}

/// One pattern's database.
#[derive(Clone, Copy)]
pub(crate) struct Database<'a> {
    index: &'a Index,
    first_bit: usize,
    homes: u32,
}

/// The entries of all the tables of a set.
#[derive(Clone, Copy)]
pub(crate) struct Bits<'a>(&'a [u8]);

impl Bits<'_> {
    #[inline(always)]
    pub(crate) fn prefetch(self, entry: usize) {
        prefetch_index(self.0, entry / 8);
    }

    #[inline(always)]
    pub(crate) fn get(self, entry: usize) -> u16 {
        u16::from(self.0[entry / 8] >> (entry % 8) & 1)
    }
}

impl Placement {
    /// Updates `moves` after one move, given the stored `bit` of the new position: it rises by one if
    /// that is the second lowest bit of `moves + 1`, and else falls by one. Returns the change.
    #[inline(always)]
    pub(crate) fn settle(&mut self, bit: u16) -> i8 {
        let change = 1 - 2 * (bit ^ ((self.moves + 1) >> 1 & 1)) as i8;
        self.moves = self.moves.wrapping_add_signed(change.into());
        change
    }
}

impl Databases {
    /// Zeroed memory for the databases, to build or load them into.
    pub(super) fn empty(partition: &Partition, budget: &Budget) -> Result<Self, Stop> {
        let (mut parts, mut bytes) = (Vec::<(Arc<Index>, usize)>::new(), 0);
        let mut memory = budget.reserve(0)?;
        for tiles in partition.patterns.iter().map(|homes| homes.count_ones() as usize) {
            let index = match parts.iter().find(|part| part.0.tiles == tiles) {
                Some(part) => Arc::clone(&part.0),
                None => {
                    memory.grow(Index::bytes(partition.size, tiles))?;
                    Arc::new(Index::new(partition.size, tiles))
                }
            };
            let start = bytes;
            bytes += 8 * index.words();
            parts.push((index, start));
        }
        memory.grow(bytes)?;
        Ok(Self { partition: partition.clone(), parts, bits: zeroed(bytes)?, _memory: memory })
    }

    pub(crate) fn build(partition: &Partition, budget: &Budget) -> Result<Self, Stop> {
        let mut tables = Self::empty(partition, budget)?;
        let total = tables.parts.iter().map(|(index, _)| (index.slots * index.orders) as u64).sum();
        let stage = format!("building the {} tables", partition.name());
        let meter = build::Meter { budget, stage, done: AtomicU64::new(0), total };
        let mut work: Vec<_> = tables.parts.iter().zip(&partition.patterns).collect();
        // The largest table is built first, so that a lack of memory shows at once.
        work.sort_by_key(|((index, _), _)| std::cmp::Reverse(index.words()));
        for ((index, start), &homes) in work {
            let table = bytemuck::cast_slice_mut(&mut tables.bits[*start..][..8 * index.words()]);
            build::fill(table, index, (homes, partition.blank as u32), &meter)?;
        }
        Ok(tables)
    }

    /// Uses the indexes of `other`, which is for the same size, where they fit. A search with both
    /// then keeps just one copy in the processor's cache.
    pub(crate) fn share_indexes(&mut self, other: &Self) {
        for (index, _) in &mut self.parts {
            if let Some((same, _)) = other.parts.iter().find(|part| part.0.tiles == index.tiles) {
                *index = Arc::clone(same);
            }
        }
    }

    pub(crate) fn bytes(&self) -> usize {
        self.bits.len()
    }

    pub(crate) fn bits(&self) -> Bits<'_> {
        Bits(&self.bits)
    }

    pub(crate) fn each(&self) -> impl Iterator<Item = Database<'_>> {
        let parts = self.parts.iter().zip(&self.partition.patterns);
        parts.map(|((index, start), &homes)| Database { index, first_bit: 8 * start, homes })
    }
}

impl Database<'_> {
    /// The homes of the pattern's tiles, one bit per cell.
    pub(crate) fn homes(self) -> u32 {
        self.homes
    }

    /// The placement on a board whose cells hold tiles with `homes`, and whose blank belongs at
    /// `blank_home`. The moves are counted by walking down to the goal.
    pub(crate) fn place(self, bits: Bits<'_>, homes: &[u8], blank_home: u32) -> Placement {
        let is_ours = |home: u8| self.homes >> home & 1 == 1;
        let set =
            (0..).zip(homes).filter(|&(_, &home)| is_ours(home)).map(|(cell, _)| 1 << cell).sum();
        let rank_of = |home: u8| (self.homes & ((1 << home) - 1)).count_ones() as u8;
        let tiles: Vec<_> = members(set).map(|cell| rank_of(homes[cell as usize])).collect();
        let order = permutation::rank(&tiles) as u16;
        let mut blank =
            homes.iter().position(|&home| u32::from(home) == blank_home).unwrap_or(0) as u32;

        // A step needs only the lowest two bits of the count: the stored bit, and the parity, which
        // follows from the cells' colours. So start from a high number with those two bits, walk to
        // the goal, and take the difference.
        let mut at = Placement { set, order, moves: 0 };
        let bit = bits.get(self.entry(self.index.slot(set, blank), order));
        let top = 1024 + 2 * bit + u16::from(colour(self.index.size, set ^ self.homes));
        at.moves = top;
        let goal = (self.index.slot(self.homes, blank_home), 0);
        while (self.index.slot(at.set, blank), at.order) != goal {
            let region = self.index.regions(at.set).find(|region| region >> blank & 1 == 1);
            let steps = self.index.moves(at.set, region.unwrap_or(0));
            let mut after = steps.map(|(from, to)| (self.step(bits, at, from, to), from));
            (at, blank) =
                after.find(|(next, _)| next.moves < at.moves).expect("the board is solvable");
        }
        Placement { set, order, moves: top - at.moves }
    }

    /// The placement after one of the pattern's tiles goes from one cell to the next.
    #[inline(always)]
    pub(crate) fn step(self, bits: Bits<'_>, before: Placement, from: u32, to: u32) -> Placement {
        let mut after = before;
        let lookup = self.start_lookup(&mut after, from, to);
        let entry = self.finish_lookup(lookup, &mut after, from);
        after.settle(bits.get(entry));
        after
    }

    /// The first part of a [`step`](Self::step): moves the tile, and prefetches the index.
    #[inline(always)]
    pub(crate) fn start_lookup(self, at: &mut Placement, from: u32, to: u32) -> Lookup {
        let lookup = self.index.start_lookup(at.set, at.order, from, to);
        at.set ^= 1 << from ^ 1 << to;
        lookup
    }

    /// The second part: reorders the tiles, and returns the place of their entry in the [`Bits`].
    #[inline(always)]
    pub(crate) fn finish_lookup(self, lookup: Lookup, at: &mut Placement, blank: u32) -> usize {
        let slot;
        (slot, at.order) = self.index.finish_lookup(lookup, at.order, blank);
        self.entry(slot, at.order)
    }

    #[inline(always)]
    fn entry(self, slot: usize, order: u16) -> usize {
        self.first_bit + 64 * self.index.slot_words * slot + usize::from(order)
    }
}
