//! Small sets as the bits of a word.

/// A word whose bits stand for the members of a set: `u32`, `u64` or `u128`.
pub trait Word: Copy {
    /// Takes the lowest member out.
    fn pop_lowest(&mut self) -> Option<u32>;
}

macro_rules! words {
    ($($word:ty),*) => {$(
        impl Word for $word {
            #[inline]
            fn pop_lowest(&mut self) -> Option<u32> {
                let lowest = (*self != 0).then(|| self.trailing_zeros())?;
                *self &= *self - 1;
                Some(lowest)
            }
        }
    )*};
}
words!(u32, u64, u128);

/// The members of `set`, lowest first.
///
/// ```
/// assert!(puzzle_toolkit_core::bits::members(0b10110u32).eq([1, 2, 4]));
/// ```
#[inline]
pub fn members(mut set: impl Word) -> impl Iterator<Item = u32> + Clone {
    std::iter::from_fn(move || set.pop_lowest())
}
