//! The Schreier–Sims method: a group as a chain of stabilisers.
//!
//! Random elements build the chain, because two or three of them generate most groups. Schreier's
//! lemma then proves it complete, unless its order already does.

use super::perm::{Perm, compose, identity, inverse, is_identity, orbits, parity_on};
use crate::permutation::{Parity, arrangements};
use crate::{Budget, Count, Random, Stop};

/// After this many random elements in a row that are nothing new, a level is likely complete.
const MISSES: usize = 3;

/// The permutations that some generators make.
///
/// ```
/// use puzzle_toolkit_core::{Budget, group::Group};
///
/// let three_cycles = [[1, 2, 0, 3].into(), [0, 2, 3, 1].into()];
/// let group = Group::new(4, &three_cycles, &[], &Budget::unlimited())?;
/// assert_eq!(group.order(), 12u8.into());
/// assert!(!group.contains(&[1, 0, 2, 3]));
/// # Ok::<(), puzzle_toolkit_core::Stop>(())
/// ```
#[derive(Clone, Debug)]
pub struct Group {
    pub(super) degree: usize,
    pub(super) levels: Vec<Level>,
}

/// The subgroup that fixes the base points of all earlier levels.
#[derive(Clone, Debug)]
pub(super) struct Level {
    pub(super) base: usize,
    pub(super) generators: Vec<Perm>,
    /// One element for each point that the base point can receive from. The identity is first.
    pub(super) transversal: Vec<Perm>,
    /// By that point: the inverse of its element.
    inverses: Vec<Option<Perm>>,
    /// The state of a random walk through the subgroup.
    walker: Perm,
}

impl Level {
    fn new(degree: usize, base: usize) -> Self {
        let (one, mut inverses) = (identity(degree), vec![None; degree]);
        inverses[base] = Some(one.clone());
        Self { base, generators: Vec::new(), transversal: vec![one.clone()], inverses, walker: one }
    }

    fn add(&mut self, generator: Perm) {
        self.generators.push(generator);
        let mut next = 0;
        while next < self.transversal.len() {
            for generator in &self.generators {
                let point = usize::from(generator[usize::from(self.transversal[next][self.base])]);
                if self.inverses[point].is_none() {
                    let element = compose(generator, &self.transversal[next]);
                    self.inverses[point] = Some(inverse(&element));
                    self.transversal.push(element);
                }
            }
            next += 1;
        }
    }

    /// Divides `perm` by an element of the transversal, so that it fixes the base point. False if
    /// none does that.
    fn strip(&self, perm: &mut [u8]) -> bool {
        let point = usize::from(perm[self.base]);
        let Some(inverse) = &self.inverses[point] else { return false };
        if point != self.base {
            perm.iter_mut().for_each(|image| *image = inverse[usize::from(*image)]);
        }
        true
    }

    fn random_element(&mut self, random: &mut Random) -> Perm {
        for _ in 0..MISSES {
            for factors in [&self.transversal, &self.generators] {
                self.walker = compose(&self.walker, &factors[random.below(factors.len())]);
            }
        }
        self.walker.clone()
    }
}

impl Group {
    /// The group of `generators`, which each have `degree` points. The chain fixes the points of
    /// `base` first, in that order. It takes under `degree³` bytes.
    pub fn new(
        degree: usize,
        generators: &[Perm],
        base: &[u8],
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let levels = base.iter().map(|&point| Level::new(degree, point.into())).collect();
        let (mut group, random) = (Self { degree, levels }, &mut Random::new(0));
        let mut mixed = identity(degree);
        for _ in 0..MISSES {
            for generator in generators.iter().filter(|_| random.below(2) == 0) {
                mixed = compose(&mixed, generator);
            }
            group.absorb(0, mixed.clone(), random, budget)?;
        }
        for generator in generators {
            group.absorb(0, generator.clone(), random, budget)?;
        }
        let (largest, mut level) = (largest_order(degree, generators), 0);
        while level < group.levels.len() && group.order() != largest {
            group.complete(level, random, budget)?;
            level += 1;
        }
        Ok(group)
    }

    /// The number of its elements.
    pub fn order(&self) -> Count {
        self.levels.iter().map(|level| level.transversal.len()).product()
    }

    /// Whether `perm` is one of them.
    pub fn contains(&self, perm: &[u8]) -> bool {
        self.sifts(0, perm)
    }

    /// One of them, drawn exactly uniformly.
    pub fn random_element(&self, random: &mut Random) -> Perm {
        self.levels.iter().fold(identity(self.degree), |product, level| {
            compose(&product, &level.transversal[random.below(level.transversal.len())])
        })
    }

    fn sifts(&self, level: usize, perm: &[u8]) -> bool {
        let mut rest = Perm::from(perm);
        self.levels[level..].iter().all(|level| level.strip(&mut rest)) && is_identity(&rest)
    }

    /// Makes `perm` a generator of `level` unless it is an element already. Returns whether it did.
    fn absorb(
        &mut self,
        level: usize,
        mut perm: Perm,
        random: &mut Random,
        budget: &Budget,
    ) -> Result<bool, Stop> {
        if self.sifts(level, &perm) {
            return Ok(false);
        } else if level == self.levels.len() {
            let moved = (0..self.degree).find(|&point| usize::from(perm[point]) != point);
            self.levels.push(Level::new(self.degree, moved.expect("the identity sifts")));
        }
        budget.check()?;
        self.levels[level].add(perm.clone());
        let mut misses = 0;
        while misses < MISSES {
            self.levels[level].strip(&mut perm);
            misses = if self.absorb(level + 1, perm, random, budget)? { 0 } else { misses + 1 };
            perm = self.levels[level].random_element(random);
        }
        Ok(true)
    }

    /// Passes down every Schreier generator of `level`. Together they generate the next.
    fn complete(&mut self, level: usize, random: &mut Random, budget: &Budget) -> Result<(), Stop> {
        for generator in self.levels[level].generators.clone() {
            budget.check()?;
            for nth in 0..self.levels[level].transversal.len() {
                let mut product = compose(&generator, &self.levels[level].transversal[nth]);
                self.levels[level].strip(&mut product);
                self.absorb(level + 1, product, random, budget)?;
            }
        }
        Ok(())
    }
}

/// The order of the largest group with the orbits of `generators`, and their parities on those.
fn largest_order(degree: usize, generators: &[Perm]) -> Count {
    let orbit_of = orbits(degree, generators);
    let size = |orbit: u8| orbit_of.iter().filter(|&&it| it == orbit).count();
    let all: Vec<_> = identity(degree).iter().copied().filter(|&it| size(it) > 1).collect();
    // Gaussian elimination, with a bit for each orbit on which a generator is odd.
    let mut independent = Vec::<u128>::new();
    for generator in generators {
        let is_odd = |orbit| parity_on(generator, |it| orbit_of[usize::from(it)] == orbit);
        let bits =
            all.iter().fold(0, |bits, &it| bits << 1 | u128::from(is_odd(it) == Parity::Odd));
        let rest = independent.iter().fold(bits, |bits, &known| bits.min(bits ^ known));
        independent.extend((rest != 0).then_some(rest));
    }
    let even: Count = all.iter().map(|&orbit| arrangements(size(orbit), size(orbit) - 2)).product();
    even << independent.len()
}
