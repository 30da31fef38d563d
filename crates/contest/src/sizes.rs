//! How large the tests of a group may be.

use std::ops::RangeInclusive;

/// Numbers of clues, or lengths of a side.
pub(crate) type Sizes = RangeInclusive<usize>;

pub(crate) fn clamp(size: usize, range: &Sizes) -> usize {
    size.clamp(*range.start(), *range.end())
}
