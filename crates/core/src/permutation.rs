//! Permutations of `0..n`: parity and counting.

use std::ops::Add;

use crate::Count;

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
/// The items must be `0..n` in some order.
///
/// ```
/// use puzzle_toolkit_core::permutation::{Parity, parity};
///
/// assert_eq!(parity(&[1, 2, 0]), Parity::Even);
/// assert_eq!(parity(&[1, 0, 2]), Parity::Odd);
/// ```
pub fn parity(permutation: &[u32]) -> Parity {
    let mut seen = vec![false; permutation.len()];
    let mut cycles = 0;
    for start in 0..permutation.len() {
        cycles += usize::from(!seen[start]);
        let mut at = start;
        while !std::mem::replace(&mut seen[at], true) {
            at = permutation[at] as usize;
        }
    }
    Parity::of(permutation.len() - cycles)
}

/// The ways to pick `picked` of `items` things in order; `items!` if all are picked.
pub fn arrangements(items: usize, picked: usize) -> Count {
    (0..picked).map(|earlier| items.saturating_sub(earlier)).product()
}
