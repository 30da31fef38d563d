//! A hash that is the same on 32-bit and 64-bit machines, for searches whose choices depend on it.

use std::hash::{Hash, Hasher};

struct Portable(u64);

impl Hasher for Portable {
    #[inline]
    fn write(&mut self, bytes: &[u8]) {
        let (words, rest) = bytes.as_chunks();
        words.iter().for_each(|&word| self.write_u64(u64::from_le_bytes(word)));
        self.write_u64(rest.iter().fold(0, |word, &byte| word << 8 | u64::from(byte)));
    }

    #[inline]
    fn write_u64(&mut self, word: u64) {
        let product = u128::from(self.0 ^ word) * 0x9e37_79b9_7f4a_7c15;
        self.0 = product as u64 ^ (product >> 64) as u64;
    }

    #[inline]
    fn write_usize(&mut self, number: usize) {
        self.write_u64(number as u64);
    }

    #[inline]
    fn finish(&self) -> u64 {
        self.0
    }
}

#[inline]
pub(super) fn fingerprint(state: &impl Hash) -> u64 {
    let mut hasher = Portable(1);
    state.hash(&mut hasher);
    hasher.finish()
}
