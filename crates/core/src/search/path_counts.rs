//! Path counts: the shortest paths to a state number the sum of those to its parents.

use crate::Count;

/// What a state of the frontier carries: a [`PathCount`], or nothing.
pub(super) trait Payload: Clone + Default + Send + Sync {
    /// Merges in what a duplicate of the state carries.
    fn absorb(&mut self, other: &Self);
    fn heap_bytes(&self) -> usize;
}

impl Payload for () {
    fn absorb(&mut self, (): &Self) {}

    fn heap_bytes(&self) -> usize {
        0
    }
}

/// A number of paths. It stays a machine word for as long as it can.
#[derive(Clone, Default)]
pub(super) struct PathCount {
    low: u64,
    /// How often `low` has wrapped round.
    high: Option<Box<Count>>,
}

impl PathCount {
    pub(super) const ONE: Self = Self { low: 1, high: None };

    pub(super) fn count(&self) -> Count {
        self.high.as_deref().map_or(Count::ZERO, |high| high << u64::BITS) + self.low
    }
}

impl Payload for PathCount {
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
