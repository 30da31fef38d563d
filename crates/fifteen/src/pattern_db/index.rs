//! The numbering of a pattern's positions.
//!
//! A position is a *slot* and an *order*. The slot says which cells the tiles stand on, and which
//! region of the free cells has the blank. The order ranks the tiles as they come in reading order,
//! so a sideways move leaves it as it is.

use puzzle_toolkit_core::bits::members;

use std::hint::select_unpredictable;

use prefetch_index::prefetch_index;

use super::partition::MAX_CELLS;
use crate::{Direction, Size};

const LOW_BITS: u32 = 13;
const FIRST_SLOT_SHIFT: u32 = 100;

/// Numbers the positions of a pattern by slot and order.
#[derive(Debug)]
pub(crate) struct Index {
    pub(super) size: Size,
    pub(super) tiles: usize,
    pub(super) orders: usize,
    /// The words that the orders of one slot take, at a bit each.
    pub(super) slot_words: usize,
    pub(super) slots: usize,
    /// The rank of a set of cells is the sum of an entry for its high bits and one for its low bits.
    high: [u32; 1 << (MAX_CELLS as u32 - LOW_BITS)],
    low: [u16; 1 << LOW_BITS],
    /// For each set of cells: four bits per free cell for its region, and the set's first slot in
    /// the high bits.
    sets: Vec<u128>,
    /// For each pair of places in the order, what each order becomes when a tile goes between them.
    reorders: Vec<u16>,
    /// The cells of the board, those not in the first column, and those not in the last.
    masks: [u32; 3],
}

impl Index {
    pub(super) fn new(size: Size, tiles: usize) -> Self {
        let orders: usize = (1..=tiles).product();
        let all = (1 << size.cells()) - 1;
        let first_column: u32 = (0..size.rows()).map(|row| 1 << (row * size.cols())).sum();
        let mut index = Self {
            size,
            tiles,
            orders,
            slot_words: orders.div_ceil(64),
            slots: 0,
            high: [0; _],
            low: [0; _],
            sets: Vec::with_capacity(sets(size, tiles)),
            reorders: reorders(tiles, size.cols()),
            masks: [all, all & !first_column, all & !(first_column << (size.cols() - 1))],
        };
        let mut latest_high = None;
        for (rank, set) in (0..).zip(index.all_sets()) {
            let high = (set >> LOW_BITS) as usize;
            if latest_high.replace(high) != Some(high) {
                index.high[high] = rank;
            }
            index.low[(set % (1 << LOW_BITS)) as usize] = (rank - index.high[high]) as u16;
            let (mut entry, mut regions) = ((index.slots as u128) << FIRST_SLOT_SHIFT, 0);
            for region in index.regions(set) {
                entry += members(region).map(|cell| regions << (4 * cell)).sum::<u128>();
                regions += 1;
            }
            index.slots += regions as usize;
            index.sets.push(entry);
        }
        index
    }

    /// What [`new`](Self::new) takes.
    pub(super) fn bytes(size: Size, tiles: usize) -> usize {
        let reorders = tiles * (tiles + 1) * (1..=tiles).product::<usize>();
        size_of::<Self>() + 16 * sets(size, tiles) + 2 * reorders
    }

    /// The words of a table with this index.
    pub(super) fn words(&self) -> usize {
        self.slots * self.slot_words
    }

    /// Every set of as many cells as there are tiles, in rising order.
    pub(super) fn all_sets(&self) -> impl Iterator<Item = u32> + use<> {
        let all = self.masks[0];
        std::iter::successors(Some((1u32 << self.tiles) - 1), move |&set| {
            let carried = set + (set & set.wrapping_neg());
            Some(carried | (set ^ carried) >> (2 + set.trailing_zeros()))
                .filter(|&next| next <= all)
        })
    }

    /// The connected parts of the cells outside `set`.
    pub(super) fn regions(&self, set: u32) -> impl Iterator<Item = u32> + use<> {
        let ([all, not_first, not_last], cols) = (self.masks, self.size.cols());
        let mut free = all & !set;
        std::iter::from_fn(move || {
            let (mut region, mut before) = (free & free.wrapping_neg(), 0);
            while region != before {
                before = region;
                let sideways = (region & not_first) >> 1 | (region & not_last) << 1;
                region |= (sideways | region >> cols | region << cols) & free;
            }
            free &= !region;
            (region != 0).then_some(region)
        })
    }

    /// The moves of a tile of `set` into `region`, as the cells that it leaves and enters.
    pub(super) fn moves(&self, set: u32, region: u32) -> impl Iterator<Item = (u32, u32)> + use<> {
        let ([_, not_first, not_last], cols) = (self.masks, self.size.cols() as u32);
        Direction::ALL.into_iter().flat_map(move |way| {
            let (able, step) = match way {
                Direction::Up => (region << cols, cols.wrapping_neg()),
                Direction::Left => (region << 1 & not_first, u32::MAX),
                Direction::Right => (region >> 1 & not_last, 1),
                Direction::Down => (region >> cols, cols),
            };
            members(set & able).map(move |from| (from, from.wrapping_add(step)))
        })
    }

    /// The number of `set` among all sets of its size.
    #[inline(always)]
    fn rank(&self, set: u32) -> usize {
        let (high, low) = ((set >> LOW_BITS) as usize, set as usize);
        self.high[high % self.high.len()] as usize + usize::from(self.low[low % self.low.len()])
    }

    /// The slot of the set with this `rank`, and the blank in a free cell.
    #[inline(always)]
    fn slot_by_rank(&self, rank: usize, blank: u32) -> usize {
        let entry = self.sets[rank];
        (entry >> FIRST_SLOT_SHIFT) as usize + ((entry >> (4 * blank)) as usize & 15)
    }

    pub(super) fn slot(&self, set: u32, blank: u32) -> usize {
        self.slot_by_rank(self.rank(set), blank)
    }

    /// The places in reading order that a tile of `set` has before and after a move.
    #[inline(always)]
    pub(super) fn places(set: u32, from: u32, to: u32) -> (usize, usize) {
        let before = |cell: u32| (set & !(1 << from) & ((1 << cell) - 1)).count_ones() as usize;
        (before(from), before(to))
    }

    /// What each order becomes when the tile in one place goes to the other.
    pub(super) fn reorder(&self, (from, to): (usize, usize)) -> &[u16] {
        &self.reorders[(from * self.tiles + to) * self.orders..]
    }

    /// Prefetches the entries for `set` and `order` after a tile moves between two cells.
    #[inline(always)]
    pub(super) fn start_lookup(&self, set: u32, order: u16, from: u32, to: u32) -> Lookup {
        let (before, after) = Self::places(set, from, to);
        // Most moves keep the order, and skip the table so that it does not fill the processor's
        // cache.
        let reorder = (before * self.tiles + after) * self.orders + usize::from(order);
        let reorder = select_unpredictable(before == after, 0, reorder);
        let rank = self.rank(set ^ 1 << from ^ 1 << to);
        prefetch_index(&self.reorders, reorder);
        prefetch_index(&self.sets, rank);
        Lookup { rank: rank as u32, reorder: reorder as u32 }
    }

    /// The slot and the order after the move, which has left the blank at `blank`.
    #[inline(always)]
    pub(super) fn finish_lookup(&self, lookup: Lookup, order: u16, blank: u32) -> (usize, u16) {
        let reordered = self.reorders[lookup.reorder as usize];
        let order = select_unpredictable(lookup.reorder == 0, order, reordered);
        (self.slot_by_rank(lookup.rank as usize, blank), order)
    }
}

/// A look-up under way: the places in an [`Index`] that have been prefetched for a move.
#[derive(Clone, Copy, Default)]
pub(crate) struct Lookup {
    rank: u32,
    reorder: u32,
}

/// Whether an odd number of the cells in `set` are black, as on a chessboard.
pub(super) fn colour(size: Size, set: u32) -> bool {
    members(set).map(|cell| size.distance(0, cell as usize)).sum::<usize>() % 2 == 1
}

/// The ways to choose the cells that the tiles stand on.
fn sets(size: Size, tiles: usize) -> usize {
    (0..tiles).fold(1, |ways, chosen| ways * (size.cells() - chosen) / (chosen + 1))
}

/// The table of [`Index::reorder`]. A move takes a tile past fewer than `cols` others in reading
/// order, so each entry is made from a nearer one by one more swap of neighbours.
fn reorders(tiles: usize, cols: usize) -> Vec<u16> {
    let orders: usize = (1..=tiles).product();
    let swaps: Vec<_> = (1..tiles).map(|second| neighbour_swap(tiles - second, orders)).collect();
    let mut all = vec![0; tiles * tiles * orders];
    for (from, maps) in all.chunks_exact_mut(tiles * orders).enumerate() {
        (0..).zip(&mut maps[from * orders..][..orders]).for_each(|(order, same)| *same = order);
        let later = (from + 1..tiles.min(from + cols)).map(|to| (to - 1, to));
        let earlier = (from.saturating_sub(cols - 1)..from).rev().map(|to| (to + 1, to));
        for (nearer, to) in later.chain(earlier) {
            maps.copy_within(nearer * orders..(nearer + 1) * orders, to * orders);
            let swap = &swaps[nearer.min(to)];
            maps[to * orders..][..orders]
                .iter_mut()
                .for_each(|order| *order = swap[*order as usize]);
        }
    }
    all
}

/// What each order becomes when a tile with `later` tiles after it trades places with the next.
/// Only their two digits of the rank change.
fn neighbour_swap(later: usize, orders: usize) -> Vec<u16> {
    let run: usize = (1..later).product();
    let mut swap = Vec::with_capacity(orders);
    for block in (0..orders).step_by((later + 1) * later * run) {
        for (first, second) in (0..=later).flat_map(|a| (0..later).map(move |b| (a, b))) {
            let (first, second) =
                if first > second { (second, first - 1) } else { (second + 1, first) };
            let start = block + (first * later + second) * run;
            swap.extend((start..start + run).map(|order| order as u16));
        }
    }
    swap
}
