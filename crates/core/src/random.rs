use rand::{RngCore, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::Count;

/// Seeded randomness that is the same on every platform and in every release.
///
/// Only the ChaCha8 stream comes from `rand`, whose ranges and shuffles may change between versions.
#[derive(Clone, Debug)]
pub struct Random(ChaCha8Rng);

impl Random {
    /// The stream of `seed`.
    pub fn new(seed: u64) -> Self {
        let mut key = [0; 32];
        key[..8].copy_from_slice(&seed.to_le_bytes());
        Self(ChaCha8Rng::from_seed(key))
    }

    /// A separate stream that depends on this one's seed and on `name`, but not on what has been
    /// drawn. Give each test its own, and adding one changes no other.
    #[must_use]
    pub fn derive(&self, name: &str) -> Self {
        let mut key = self.0.get_seed();
        // Stream 0 is the one that is drawn from, so no byte and no end mark may pick it.
        for stream in name.bytes().map(|byte| u64::from(byte) + 2).chain([1]) {
            let mut mixer = ChaCha8Rng::from_seed(key);
            mixer.set_stream(stream);
            mixer.fill_bytes(&mut key);
        }
        Self(ChaCha8Rng::from_seed(key))
    }

    /// A number from 0 to `bound - 1`, exactly uniformly.
    ///
    /// # Panics
    /// If `bound` is 0.
    #[inline]
    pub fn below(&mut self, bound: usize) -> usize {
        assert!(bound > 0, "no number is below 0");
        let Ok(bound) = u32::try_from(bound) else {
            let drawn = self.count_below(&bound.into());
            return drawn.try_into().expect("it is below a usize");
        };
        // Lemire's method: scale up, and reject the few draws that would tip the balance.
        loop {
            let scaled = u64::from(self.0.next_u32()) * u64::from(bound);
            if scaled as u32 >= bound || scaled as u32 >= bound.wrapping_neg() % bound {
                return (scaled >> 32) as usize;
            }
        }
    }

    /// Like [`below`](Self::below), for a bound of any size.
    pub fn count_below(&mut self, bound: &Count) -> Count {
        assert!(bound.bits() > 0, "no number is below 0");
        let words = bound.bits().div_ceil(32);
        loop {
            let digits = (0..words).map(|_| self.0.next_u32()).collect();
            let drawn = Count::new(digits) >> (words * 32 - bound.bits());
            if drawn < *bound {
                return drawn;
            }
        }
    }

    /// Puts `items` in a uniformly random order, and returns the parity of that reordering.
    pub fn shuffle<T>(&mut self, items: &mut [T]) -> crate::permutation::Parity {
        let mut swaps = 0;
        for last in (1..items.len()).rev() {
            let other = self.below(last + 1);
            items.swap(other, last);
            swaps += usize::from(other != last);
        }
        crate::permutation::Parity::of(swaps)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::permutation;

    #[test]
    fn seed_zero_is_the_published_chacha8_stream() {
        // The test vector for an all-zero key and nonce begins 3e 00 ef 2f.
        assert_eq!(Random::new(0).0.next_u32().to_le_bytes(), [0x3e, 0x00, 0xef, 0x2f]);
    }

    #[test]
    fn a_derived_stream_depends_on_the_name_and_not_on_earlier_draws() {
        let mut parent = Random::new(7);
        let first = parent.derive("a").below(1 << 30);
        parent.below(10);
        assert_eq!(parent.derive("a").below(1 << 30), first);
        assert_ne!(parent.derive("b").below(1 << 30), first);
        assert_ne!(Random::new(8).derive("a").below(1 << 30), first);
    }

    #[test]
    fn shuffles_are_uniform_and_report_their_parity() {
        let mut random = Random::new(1);
        let mut seen = std::collections::HashMap::new();
        for _ in 0..24_000 {
            let mut items = [0, 1, 2, 3];
            assert_eq!(random.shuffle(&mut items), permutation::parity(&items));
            *seen.entry(items).or_insert(0) += 1;
        }
        assert_eq!(seen.len(), 24);
        assert!(seen.values().all(|times| (870..1130).contains(times)), "{seen:?}");
    }

    #[test]
    fn big_draws_cover_their_range_evenly() {
        let (mut random, bound) = (Random::new(2), Count::from(3u8) << 70);
        let mut thirds = [0; 3];
        for _ in 0..3000 {
            thirds[usize::try_from(random.count_below(&bound) >> 70).unwrap()] += 1;
        }
        assert!(thirds.iter().all(|times| (900..1100).contains(times)), "{thirds:?}");
    }
}
