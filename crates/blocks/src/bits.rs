//! Sets of cells or places, in as few machine words as a board needs.

use std::ops::{BitAnd, BitOr, Not};

use puzzle_toolkit_core::bits::Word;
use puzzle_toolkit_core::limits::BLOCK_CELLS;

const WORDS: usize = BLOCK_CELLS / 64;

pub(crate) trait Set:
    Word
    + Eq
    + Default
    + Send
    + Sync
    + BitAnd<Output = Self>
    + BitOr<Output = Self>
    + Not<Output = Self>
{
    const BITS: usize;
    /// A table with one item per possible member. For a small set it is an array, which avoids
    /// bounds checks.
    type Table<T: Send + Sync>: AsRef<[T]> + Send + Sync;

    /// Calls `items` for every index below `length`, and perhaps for more.
    fn table<T: Send + Sync>(length: usize, items: impl FnMut(usize) -> T) -> Self::Table<T>;
    /// The set that holds `member` if it `is_in`, and else nothing.
    fn only_if(member: usize, is_in: bool) -> Self;
    fn len(self) -> usize;

    #[inline]
    fn only(member: usize) -> Self {
        Self::only_if(member, true)
    }

    #[inline]
    fn is_empty(self) -> bool {
        self == Self::default()
    }

    #[inline]
    fn meets(self, other: Self) -> bool {
        !(self & other).is_empty()
    }

    /// Lowest first.
    #[inline]
    fn members(self) -> impl Iterator<Item = usize> + Clone {
        puzzle_toolkit_core::bits::members(self).map(|member| member as usize)
    }

    fn of(members: impl IntoIterator<Item = usize>) -> Self {
        members.into_iter().fold(Self::default(), |set, member| set | Self::only(member))
    }

    /// The lowest member of a set that has some.
    #[inline]
    fn first(mut self) -> usize {
        self.pop_lowest().unwrap_or_default() as usize
    }
}

macro_rules! word_sets {
    ($($word:ty),*) => {$(
        impl Set for $word {
            const BITS: usize = <$word>::BITS as usize;
            type Table<T: Send + Sync> = [T; <$word>::BITS as usize];

            fn table<T: Send + Sync>(_: usize, items: impl FnMut(usize) -> T) -> Self::Table<T> {
                std::array::from_fn(items)
            }

            #[inline]
            fn only_if(member: usize, is_in: bool) -> Self {
                Self::from(is_in) << member
            }

            #[inline]
            fn len(self) -> usize {
                self.count_ones() as usize
            }
        }
    )*};
}
word_sets!(u64, u128);

/// A set with room for the cells of any board.
#[derive(Clone, Copy, Debug, Default, Eq, PartialOrd, Ord)]
pub(crate) struct Cells([u64; WORDS]);

impl Cells {
    #[inline]
    pub(crate) fn contains(&self, member: usize) -> bool {
        self.0[member / 64] >> (member % 64) & 1 == 1
    }

    /// A plain loop is inlined and vectorised where `array::map` is not.
    #[inline(always)]
    fn combined(mut self, other: Self, combine: impl Fn(u64, u64) -> u64) -> Self {
        for word in 0..WORDS {
            self.0[word] = combine(self.0[word], other.0[word]);
        }
        self
    }
}

/// Comparing arrays would be a call of `memcmp`.
impl PartialEq for Cells {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.0.iter().zip(other.0).fold(0, |differing, (a, b)| differing | (a ^ b)) == 0
    }
}

impl std::hash::Hash for Cells {
    fn hash<H: std::hash::Hasher>(&self, hasher: &mut H) {
        self.0.hash(hasher);
    }
}

impl Word for Cells {
    #[inline]
    fn pop_lowest(&mut self) -> Option<u32> {
        (0..).zip(&mut self.0).find_map(|(at, word)| Some(64 * at + word.pop_lowest()?))
    }
}

impl Set for Cells {
    const BITS: usize = BLOCK_CELLS;
    type Table<T: Send + Sync> = Vec<T>;

    fn table<T: Send + Sync>(length: usize, items: impl FnMut(usize) -> T) -> Vec<T> {
        (0..length).map(items).collect()
    }

    #[inline]
    fn only_if(member: usize, is_in: bool) -> Self {
        let mut set = Self::default();
        set.0[member / 64] = u64::from(is_in) << (member % 64);
        set
    }

    #[inline]
    fn len(self) -> usize {
        self.0.iter().map(|word| word.count_ones() as usize).sum()
    }

    #[inline]
    fn meets(self, other: Self) -> bool {
        (0..WORDS).fold(0, |common, word| common | self.0[word] & other.0[word]) != 0
    }
}

impl BitAnd for Cells {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        self.combined(other, |a, b| a & b)
    }
}

impl BitOr for Cells {
    type Output = Self;

    #[inline]
    fn bitor(self, other: Self) -> Self {
        self.combined(other, |a, b| a | b)
    }
}

impl Not for Cells {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        self.combined(self, |word, _| !word)
    }
}
