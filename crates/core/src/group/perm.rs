//! Single permutations, and the orbits of several.

use crate::permutation::Parity;

/// For each point, the point whose content it receives.
pub type Perm = Box<[u8]>;

/// The permutation of `degree` points that moves none.
pub fn identity(degree: usize) -> Perm {
    (0..degree).map(|point| point as u8).collect()
}

pub(super) fn is_identity(perm: &[u8]) -> bool {
    perm.iter().enumerate().all(|(point, &image)| point == usize::from(image))
}

/// What `first`, a permutation or a colouring, becomes when `then` moves its points.
#[inline]
pub fn compose(first: &[u8], then: &[u8]) -> Perm {
    then.iter().map(|&point| first[usize::from(point)]).collect()
}

/// The permutation that undoes `perm`.
pub fn inverse(perm: &[u8]) -> Perm {
    let mut inverse = Perm::from(perm);
    for (point, &image) in perm.iter().enumerate() {
        inverse[usize::from(image)] = point as u8;
    }
    inverse
}

/// The cycles of `perm` that have two points or more, each from its smallest.
pub fn cycles(perm: &[u8]) -> Vec<Vec<u8>> {
    let (mut cycles, mut is_seen) = (Vec::new(), [false; 256]);
    for first in (0..perm.len()).filter(|&point| usize::from(perm[point]) != point) {
        let (mut cycle, mut point) = (Vec::new(), first);
        while !std::mem::replace(&mut is_seen[point], true) {
            cycle.push(point as u8);
            point = perm[point].into();
        }
        cycles.extend((!cycle.is_empty()).then_some(cycle));
    }
    cycles
}

/// The parity of `perm` on the points that are `inside`, which it must not mix with others.
pub fn parity_on(perm: &[u8], inside: impl Fn(u8) -> bool) -> Parity {
    Parity::of(cycles(perm).iter().filter(|it| inside(it[0])).map(|it| it.len() - 1).sum())
}

/// For each of `degree` points, the smallest point to which `generators` can take it.
pub fn orbits<'a>(degree: usize, generators: impl IntoIterator<Item = &'a Perm>) -> Vec<u8> {
    let mut orbits = identity(degree).into_vec();
    generators.into_iter().for_each(|generator| _ = merge(&mut orbits, generator));
    orbits
}

/// Joins the [`orbits`] that `perm` mixes, and returns whether there were any.
pub(super) fn merge(orbits: &mut [u8], perm: &[u8]) -> bool {
    let mut has_merged = false;
    for (point, &image) in perm.iter().enumerate() {
        let (a, b) = (orbits[point], orbits[usize::from(image)]);
        if a != b {
            orbits.iter_mut().filter(|it| **it == a.max(b)).for_each(|it| *it = a.min(b));
            has_merged = true;
        }
    }
    has_merged
}

/// A hash of some pairs that does not depend on their order.
#[inline]
pub(super) fn unordered_hash(pairs: impl Iterator<Item = (u8, u8)>) -> u64 {
    let term = |(a, b): (u8, u8)| {
        let spread = (u64::from(a) << 8 | u64::from(b)).wrapping_mul(0x9e37_79b9_7f4a_7c15);
        (spread ^ spread >> 32).wrapping_mul(spread | 1)
    };
    pairs.map(term).fold(0, u64::wrapping_add)
}

/// The least common multiple of `lengths`, or the largest `u64` if it is larger.
pub(super) fn common_multiple(lengths: impl IntoIterator<Item = usize>) -> u64 {
    lengths.into_iter().fold(1, |multiple: u64, length| {
        let factor = (1..).find(|it| (multiple % length as u64 * it).is_multiple_of(length as u64));
        multiple.saturating_mul(factor.expect("the length itself will do"))
    })
}
