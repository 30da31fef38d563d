//! Permutations of `0..n`: parity, ranks and counting.

use std::ops::Add;

use crate::Count;

const MISFIT: &str = "the items are not a permutation";

/// Even or odd.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Parity {
    /// A multiple of two.
    Even,
    /// One more than a multiple of two.
    Odd,
}

impl Parity {
    /// The parity of `number`.
    pub fn of(number: usize) -> Self {
        if number.is_multiple_of(2) { Self::Even } else { Self::Odd }
    }
}

impl Add for Parity {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        if self == other { Self::Even } else { Self::Odd }
    }
}

/// Whether sorting `permutation` takes an even or an odd number of swaps. Takes linear time.
///
/// ```
/// use puzzle_toolkit_core::permutation::{Parity, parity};
///
/// assert_eq!(parity(&[1, 2, 0]), Parity::Even);
/// assert_eq!(parity(&[1, 0, 2]), Parity::Odd);
/// ```
///
/// # Panics
/// If the items are not `0..n` in some order.
pub fn parity(permutation: &[u32]) -> Parity {
    if permutation.len() <= 64 {
        parity_of_inversions(permutation)
    } else {
        parity_of_cycles(permutation)
    }
}

fn parity_of_inversions(permutation: &[u32]) -> Parity {
    let (mut passed, mut larger) = (0u64, 0);
    for &item in permutation {
        assert!((item as usize) < permutation.len() && passed >> item & 1 == 0, "{MISFIT}");
        // Only the parity of the bits matters, so they need not be counted one set at a time.
        larger ^= passed >> item;
        passed |= 1 << item;
    }
    Parity::of(larger.count_ones() as usize)
}

/// Sorting takes a swap for each item, less one for each cycle.
///
/// Following one cycle would wait for memory at every step. So the cycles are cut at every
/// `STRIDE`th place, and several pieces are followed in turn. Where each piece leads is a far smaller
/// permutation, with the same cycles but for those that were not cut.
fn parity_of_cycles(permutation: &[u32]) -> Parity {
    const STRIDE: usize = 64;
    const LANES: usize = 32;
    let mut seen = vec![0u64; permutation.len().div_ceil(64)];
    let mut is_new = |place: usize| {
        let (word, bit) = (&mut seen[place / 64], 1 << (place % 64));
        std::mem::replace(word, *word | bit) & bit == 0
    };
    let next = |place: usize| *permutation.get(place).expect(MISFIT) as usize;
    let mut ends = vec![0; permutation.len().div_ceil(STRIDE)];
    let mut pieces = (0..ends.len()).map(|piece| (piece, next(piece * STRIDE)));
    let mut lanes: Vec<_> = pieces.by_ref().take(LANES).collect();
    while !lanes.is_empty() {
        lanes.retain_mut(|lane| {
            let (piece, place) = *lane;
            assert!(place < permutation.len() && is_new(place), "{MISFIT}");
            if !place.is_multiple_of(STRIDE) {
                lane.1 = next(place);
                return true;
            }
            ends[piece] = (place / STRIDE) as u32;
            pieces.next().map(|fresh| *lane = fresh).is_some()
        });
    }
    let mut uncut = 0;
    for first in 0..permutation.len() {
        if is_new(first) {
            let mut place = next(first);
            while place != first {
                assert!(place < permutation.len() && is_new(place), "{MISFIT}");
                place = next(place);
            }
            uncut += 1;
        }
    }
    Parity::of(permutation.len() - ends.len() - uncut) + parity(&ends)
}

/// The ways to pick `picked` of `items` things in order; `items!` if all are picked.
pub fn arrangements(items: usize, picked: usize) -> Count {
    if picked <= 32 {
        return (0..picked).map(|earlier| items.saturating_sub(earlier)).product();
    }
    // Factors of like size multiply much faster than a long number and a short one.
    let half = picked / 2;
    arrangements(items, half) * arrangements(items.saturating_sub(half), picked - half)
}

/// The maximum number of items whose orderings can be numbered in 64 bits.
const MAX_RANKED: usize = 20;

/// The place of `permutation` among all orderings of `0..n`, in dictionary order, from 0.
///
/// ```
/// use puzzle_toolkit_core::permutation::{rank, unrank};
///
/// let mut items = [0; 3];
/// unrank(3, &mut items);
/// assert_eq!((items, rank(&items)), ([1, 2, 0], 3));
/// ```
///
/// # Panics
/// If there are more than 20 items.
#[inline]
pub fn rank(permutation: &[u8]) -> u64 {
    assert!(permutation.len() <= MAX_RANKED, "the rank would not fit 64 bits");
    // Five bits for each item say how many smaller ones have been passed.
    const ONES: u128 = (u128::MAX >> 28) / 31;
    let (mut passed, mut rank) = (0u128, 0);
    for (&item, radix) in permutation.iter().zip((1..=permutation.len() as u64).rev()) {
        rank = rank * radix + u64::from(item) - ((passed >> (5 * item)) as u64 & 31);
        passed = passed.wrapping_add(ONES << (5 * item));
    }
    rank
}

/// Fills `permutation` with the ordering that has this [`rank`], and returns its parity.
///
/// # Panics
/// If there are more than 20 items.
#[inline]
pub fn unrank(mut rank: u64, permutation: &mut [u8]) -> Parity {
    assert!(permutation.len() <= MAX_RANKED, "the rank would not fit 64 bits");
    let mut inversions = 0;
    for (radix, item) in (1..).zip(permutation.iter_mut().rev()) {
        (*item, rank) = ((rank % radix) as u8, rank / radix);
        inversions += usize::from(*item);
    }
    // The unused items, in order, five bits each.
    let mut unused = const {
        let (mut all, mut item) = (0u128, MAX_RANKED);
        while item > 0 {
            item -= 1;
            all = all << 5 | item as u128;
        }
        all
    };
    for item in permutation {
        let shift = 5 * *item;
        *item = (unused >> shift) as u8 & 31;
        let below = (1 << shift) - 1;
        unused = (unused & below) | (unused >> 5 & !below);
    }
    Parity::of(inversions)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ranks_follow_dictionary_order() {
        let mut before = [0; 6];
        for number in 0..720 {
            let mut items = [0; 6];
            assert_eq!(unrank(number, &mut items), parity(&items.map(u32::from)));
            assert!(items > before && rank(&items) == number);
            before = items;
        }
        let reversed: Vec<u8> = (0..20).rev().collect();
        assert_eq!(Count::from(rank(&reversed) + 1), arrangements(20, 20));
    }

    #[test]
    fn parity_is_that_of_the_inversions_at_every_length() {
        let mut random = crate::Random::new(1);
        for length in (0..200).chain([2500, 4200, 4201]) {
            let mut items: Vec<u32> = (0..length as u32).collect();
            let shuffled = random.below(length + 1);
            random.shuffle(&mut items[..shuffled]);
            let smaller_later = |at: usize| items[at..].iter().filter(|&&b| b < items[at]).count();
            assert_eq!(parity(&items), Parity::of((0..length).map(smaller_later).sum()));
        }
    }

    #[test]
    fn long_products_equal_plain_ones() {
        assert_eq!(arrangements(200, 131), (70..=200u32).product());
        assert_eq!(arrangements(40, 99), Count::ZERO);
    }
}
