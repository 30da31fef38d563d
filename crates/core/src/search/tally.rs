//! What a state carries about the paths that reach it.

use crate::Count;

pub(super) trait Tally: Clone + Default + Send + Sync {
    fn absorb(&mut self, other: &Self);
    fn heap_bytes(&self) -> usize;
}

impl Tally for () {
    fn absorb(&mut self, (): &Self) {}

    fn heap_bytes(&self) -> usize {
        0
    }
}

/// A number of paths. It stays a machine word for as long as it can.
#[derive(Clone, Default)]
pub(super) struct Paths {
    low: u64,
    /// How often `low` has wrapped round.
    high: Option<Box<Count>>,
}

impl Paths {
    pub(super) const ONE: Self = Self { low: 1, high: None };

    pub(super) fn count(&self) -> Count {
        self.high.as_deref().map_or(Count::ZERO, |high| high << u64::BITS) + self.low
    }
}

impl Tally for Paths {
    #[inline]
    fn absorb(&mut self, other: &Self) {
        let wrapped;
        (self.low, wrapped) = self.low.overflowing_add(other.low);
        if wrapped {
            **self.high.get_or_insert_default() += 1u8;
        }
        if let Some(high) = &other.high {
            **self.high.get_or_insert_default() += &**high;
        }
    }

    #[inline]
    fn heap_bytes(&self) -> usize {
        self.high.as_ref().map_or(0, |high| 64 + high.bits() as usize / 8)
    }
}
