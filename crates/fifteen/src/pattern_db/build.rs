//! Building one pattern database, by breadth-first search from the goal.
//!
//! The frontier is a bit set of orders for each slot (see [`Index`]), so a move that keeps the
//! order advances 64 positions with one `or`.

use std::sync::atomic::{AtomicU64, Ordering::Relaxed};

use puzzle_toolkit_core::pages::zeroed;
use puzzle_toolkit_core::{Budget, Stop, parallel};

use super::index::{Index, colour};

/// Words of slots that one task fills.
const TASK_WORDS: usize = 1 << 13;
/// An estimate of the memory for a [`Slot`] and its sources.
const BYTES_PER_SLOT: usize = 200;

/// Progress over all the tables of a set.
pub(super) struct Meter<'a> {
    pub(super) budget: &'a Budget,
    pub(super) stage: String,
    pub(super) done: AtomicU64,
    pub(super) total: u64,
}

struct Slot<'a> {
    /// The orders that have been reached.
    seen: &'a mut [u64],
    /// The orders that were reached in the latest layer of this chessboard colour.
    fresh: &'a mut [u64],
    table: &'a mut [u64],
    unseen: u32,
    fresh_count: u32,
    sources: Box<[Source]>,
}

/// A slot of the other colour that one move leads here from.
struct Source {
    number: u32,
    /// The moving tile's places in the order, there and here.
    places: (u8, u8),
}

/// Sets, for each position, the second lowest bit of its distance from the goal.
pub(super) fn fill(
    table: &mut [u64],
    index: &Index,
    (homes, blank): (u32, u32),
    meter: &Meter<'_>,
) -> Result<(), Stop> {
    let _memory = meter.budget.reserve(2 * size_of_val(table) + index.slots * BYTES_PER_SLOT)?;
    let (mut seen, mut fresh) = (zeroed(size_of_val(table))?, zeroed(size_of_val(table))?);
    let (seen, fresh) = (bytemuck::cast_slice_mut(&mut seen), bytemuck::cast_slice_mut(&mut fresh));

    // A move takes one tile to a cell of the other chessboard colour, so the slots fall into two
    // sides. A layer reads one side and writes the other, and needs no locks.
    let side_of = |set| usize::from(colour(index.size, set ^ homes));
    let shapes: Vec<_> = index
        .all_sets()
        .flat_map(|set| index.regions(set).map(move |region| (set, region)))
        .collect();
    let (mut numbers, mut counts) = (Vec::with_capacity(shapes.len()), [0, 0]);
    for &(set, _) in &shapes {
        numbers.push(counts[side_of(set)]);
        counts[side_of(set)] += 1;
    }
    let source = |set: u32, (from, to): (u32, u32)| {
        let (here, there) = Index::places(set, from, to);
        let number = numbers[index.slot(set ^ 1 << from ^ 1 << to, from)];
        Source { number, places: (there as u8, here as u8) }
    };
    let mut sides = counts.map(|count| Vec::with_capacity(count as usize));
    let words = index.slot_words;
    let parts = seen.chunks_mut(words).zip(fresh.chunks_mut(words)).zip(table.chunks_mut(words));
    for (&(set, region), ((seen, fresh), table)) in shapes.iter().zip(parts) {
        let sources = index.moves(set, region).map(|step| source(set, step)).collect();
        let unseen = index.orders as u32;
        sides[side_of(set)].push(Slot { seen, fresh, table, unseen, fresh_count: 0, sources });
    }

    let [mut behind, mut ahead] = sides;
    let goal = &mut behind[numbers[index.slot(homes, blank)] as usize];
    (goal.seen[0], goal.fresh[0], goal.fresh_count, goal.unseen) = (1, 1, 1, goal.unseen - 1);
    for depth in 1.. {
        let counts: Vec<_> = behind.iter().map(|slot| slot.fresh_count).collect();
        let reached = parallel::map(ahead.chunks_mut(TASK_WORDS.div_ceil(words + 16)), |slots| {
            let reach = |slot: &mut Slot<'_>| slot.reach(&behind, &counts, index, depth & 2 != 0);
            let reached: u64 = slots.iter_mut().map(reach).sum();
            let done = meter.done.fetch_add(reached, Relaxed);
            meter.budget.report(&meter.stage, done, Some(meter.total)).map(|()| reached)
        })?;
        if reached.iter().sum::<u64>() == 0 {
            break;
        }
        std::mem::swap(&mut behind, &mut ahead);
    }
    table.iter_mut().for_each(|word| *word = word.to_le());
    Ok(())
}

impl Slot<'_> {
    /// Adds the orders that are one move from the latest layer, and counts the new ones.
    fn reach(&mut self, behind: &[Slot<'_>], counts: &[u32], index: &Index, mark: bool) -> u64 {
        self.fresh_count = 0;
        let mut sources =
            self.sources.iter().filter(|from| counts[from.number as usize] > 0).peekable();
        if self.unseen == 0 || sources.peek().is_none() {
            return 0;
        }
        self.fresh.fill(0);
        for &Source { number, places: (there, here) } in sources {
            let source = &*behind[number as usize].fresh;
            if there == here {
                self.fresh.iter_mut().zip(source).for_each(|(word, from)| *word |= from);
                continue;
            }
            let reorder = index.reorder((there.into(), here.into()));
            for (&(mut word), reorder) in source.iter().zip(reorder.chunks(64)) {
                while word != 0 {
                    let order = reorder[word.trailing_zeros() as usize];
                    self.fresh[usize::from(order / 64)] |= 1 << (order % 64);
                    word &= word - 1;
                }
            }
        }
        for (fresh, seen) in self.fresh.iter_mut().zip(&mut *self.seen) {
            *fresh &= !*seen;
            *seen |= *fresh;
            self.fresh_count += fresh.count_ones();
        }
        if mark {
            self.table.iter_mut().zip(&*self.fresh).for_each(|(word, fresh)| *word |= fresh);
        }
        self.unseen -= self.fresh_count;
        self.fresh_count.into()
    }
}
