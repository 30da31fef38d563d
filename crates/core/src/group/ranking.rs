//! A perfect index for a group, on which elements are multiplied by two lookups.
//!
//! An element is `t h`, where `h` is in a small level of the chain and `t` stands for one of its
//! cosets. For a move `m`, one table gives `m t = t' h'`, and another gives `h' h`.

use super::chain::{Group, Level};
use super::perm::{Perm, inverse};
use crate::{Budget, Reservation, Stop, parallel};

/// Entries per task of building a table.
const TASK_ENTRIES: usize = 1 << 12;

/// An element of a group, by its numbers in a [`Ranking`]. The default is the identity.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Ranked {
    coset: u32,
    inner: u32,
}

/// Numbers the elements of a [`Group`], and multiplies them by some moves.
#[derive(Debug)]
pub struct Ranking {
    cosets: usize,
    inner: usize,
    /// For each move, its product with each coset.
    moves: Vec<Ranked>,
    /// The multiplication table of the small level.
    products: Vec<Ranked>,
    _memory: Reservation,
}

/// A level of the chain, as one digit of a rank.
struct Digit<'a> {
    level: &'a Level,
    /// By the image of the base point: the digit, and the inverse of its element.
    values: Vec<(usize, Perm)>,
}

impl Ranking {
    /// Builds the tables for `moves`, which are elements of `group`.
    pub fn new(group: &Group, moves: &[Perm], budget: &Budget) -> Result<Self, Stop> {
        let order = usize::try_from(group.order()).map_err(|_| Stop::Memory)?;
        let orders = group.levels.iter().rev().scan(1, |order, level| {
            *order *= level.transversal.len();
            Some(*order)
        });
        let entries = |inner: usize| {
            inner.saturating_mul(inner).saturating_add((order / inner).saturating_mul(moves.len()))
        };
        let inner = orders.chain([1]).min_by_key(|&inner| entries(inner)).unwrap_or(1);
        let cosets = u32::try_from(order / inner).map_err(|_| Stop::Memory)? as usize;
        let _memory = budget.reserve(entries(inner).saturating_mul(size_of::<Ranked>()))?;
        let digits: Vec<_> =
            group.levels.iter().map(|level| Digit::new(level, group.degree)).collect();
        let base: Vec<_> = group.levels.iter().map(|level| level.base as u8).collect();
        // An element is known by its images of the base points.
        let table = |length: usize, product: &(dyn Fn(usize, &mut [u8]) + Sync)| {
            let mut table = vec![Ranked::default(); length];
            parallel::map(table.chunks_mut(TASK_ENTRIES).enumerate(), |(task, entries)| {
                let mut images = base.clone();
                for (nth, entry) in (task * TASK_ENTRIES..).zip(entries) {
                    images.copy_from_slice(&base);
                    product(nth, &mut images);
                    let rank = rank(&digits, &mut images);
                    *entry = Ranked { coset: (rank / inner) as u32, inner: (rank % inner) as u32 };
                }
                budget.check()
            })?;
            Ok::<_, Stop>(table)
        };
        let products = table(inner * inner, &|nth, images| {
            apply(&digits, nth % inner, images);
            apply(&digits, nth / inner, images);
        })?;
        let moves = table(moves.len() * cosets, &|nth, images| {
            apply(&digits, nth % cosets * inner, images);
            map(&moves[nth / cosets], images);
        })?;
        Ok(Self { cosets, inner, moves, products, _memory })
    }

    /// The number of elements.
    pub fn order(&self) -> u64 {
        self.cosets as u64 * self.inner as u64
    }

    /// The number of `element`, below the [`order`](Self::order).
    #[inline]
    pub fn rank(&self, element: Ranked) -> u64 {
        u64::from(element.coset) * self.inner as u64 + u64::from(element.inner)
    }

    /// The element with this [`rank`](Self::rank).
    #[inline]
    pub fn unrank(&self, rank: u64) -> Ranked {
        Ranked {
            coset: (rank / self.inner as u64) as u32,
            inner: (rank % self.inner as u64) as u32,
        }
    }

    /// [`compose`](super::compose) of the move at `nth` and `element`.
    #[inline]
    pub fn multiply(&self, nth: usize, element: Ranked) -> Ranked {
        let Ranked { coset, inner } = self.moves[nth * self.cosets + element.coset as usize];
        Ranked { coset, ..self.products[inner as usize * self.inner + element.inner as usize] }
    }
}

impl<'a> Digit<'a> {
    fn new(level: &'a Level, degree: usize) -> Self {
        let mut values = vec![Default::default(); degree];
        for (value, element) in level.transversal.iter().enumerate() {
            values[usize::from(element[level.base])] = (value, inverse(element));
        }
        Self { level, values }
    }
}

#[inline]
fn map(perm: &[u8], points: &mut [u8]) {
    points.iter_mut().for_each(|point| *point = perm[usize::from(*point)]);
}

/// Maps `points` by the element with this `rank`.
fn apply(digits: &[Digit<'_>], mut rank: usize, points: &mut [u8]) {
    for Digit { level, .. } in digits.iter().rev() {
        let value = rank % level.transversal.len();
        if value > 0 {
            map(&level.transversal[value], points);
        }
        rank /= level.transversal.len();
    }
}

/// The rank of the element that has these `images` of the base points. It overwrites them.
fn rank(digits: &[Digit<'_>], images: &mut [u8]) -> usize {
    digits.iter().enumerate().fold(0, |rank, (nth, digit)| {
        let (value, inverse) = &digit.values[usize::from(images[nth])];
        if *value > 0 {
            map(inverse, &mut images[nth + 1..]);
        }
        rank * digit.level.transversal.len() + value
    })
}
