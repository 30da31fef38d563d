//! A place for each piece, sorted within each kind.

use std::hash::{Hash, Hasher};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) struct State<const WORDS: usize>(pub(super) [u64; WORDS]);

impl<const WORDS: usize> State<WORDS> {
    pub(crate) const ZERO: Self = Self([0; WORDS]);

    /// Only the bits that are set in `mask`.
    #[inline]
    pub(crate) fn masked(&self, mask: &Self) -> Self {
        Self(std::array::from_fn(|word| self.0[word] & mask.0[word]))
    }
}

/// An array would hash its length too, and its words as bytes.
impl<const WORDS: usize> Hash for State<WORDS> {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.0.iter().for_each(|&word| hasher.write_u64(word));
    }
}

/// The bits of a state that hold the place of one piece.
#[derive(Clone, Copy)]
pub(super) struct Field {
    pub(super) word: usize,
    pub(super) shift: u32,
    pub(super) mask: u64,
}

impl Field {
    /// `word` is always in range. Taking the remainder lets the compiler keep a short state in
    /// registers.
    #[inline]
    pub(super) fn get<const WORDS: usize>(self, state: &State<WORDS>) -> usize {
        (state.0[self.word % WORDS] >> self.shift & self.mask) as usize
    }

    #[inline]
    pub(super) fn set<const WORDS: usize>(self, state: &mut State<WORDS>, place: usize) {
        let word = &mut state.0[self.word % WORDS];
        *word = *word & !(self.mask << self.shift) | (place as u64) << self.shift;
    }
}
