//! Products of generators, with what they cost to play.

use super::perm::{Perm, common_multiple, compose, cycles, identity, inverse};

/// A generator, repeated. A negative power repeats its inverse.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Syllable {
    /// The generator's place in the [`Alphabet`].
    pub letter: u16,
    /// Never 0.
    pub power: i32,
}

/// The generators that words are made of.
#[derive(Clone, Debug)]
pub struct Alphabet {
    letters: Vec<Perm>,
    orders: Vec<i64>,
    has_inverses: bool,
}

/// Some syllables, and the permutation that they make.
#[derive(Clone, Debug)]
pub(super) struct Word {
    pub(super) perm: Perm,
    pub(super) syllables: Box<[Syllable]>,
    pub(super) cost: u64,
}

impl Word {
    pub(super) fn empty(degree: usize) -> Self {
        Self { perm: identity(degree), syllables: Box::default(), cost: 0 }
    }

    pub(super) fn moves(&self, point: usize) -> bool {
        usize::from(self.perm[point]) != point
    }

    pub(super) fn bytes(&self) -> usize {
        // Each of the two allocations has a header.
        size_of::<Self>() + self.perm.len() + size_of_val(&*self.syllables) + 32
    }
}

impl Alphabet {
    /// Unless it `has_inverses`, a letter is undone by repeating it, which costs more.
    pub fn new(letters: Vec<Perm>, has_inverses: bool) -> Self {
        // Nobody can play a letter this often, and the cap keeps sums of costs from overflowing.
        let order =
            |it: &Perm| common_multiple(cycles(it).iter().map(Vec::len)).min(1 << 32) as i64;
        Self { orders: letters.iter().map(order).collect(), letters, has_inverses }
    }

    /// The power with which `syllable` is played. It is negative only if inverses can be played.
    #[inline]
    pub fn played(&self, syllable: Syllable) -> i64 {
        let is_undone = syllable.power < 0 && !self.has_inverses;
        i64::from(syllable.power)
            + if is_undone { self.orders[usize::from(syllable.letter)] } else { 0 }
    }

    #[inline]
    fn cost(&self, syllable: Syllable) -> u64 {
        self.played(syllable).unsigned_abs()
    }

    pub(super) fn cost_of(&self, syllables: &[Syllable]) -> u64 {
        syllables.iter().map(|&syllable| self.cost(syllable)).fold(0, u64::saturating_add)
    }

    /// `syllable` with `more` added to its power, which ends up as near to 0 as it can be.
    #[inline]
    fn raised(&self, syllable: Syllable, more: i32) -> Syllable {
        let order = self.orders[usize::from(syllable.letter)];
        let power = i64::from(syllable.power) + i64::from(more);
        let turns = i64::from(2 * power > order) - i64::from(2 * power <= -order);
        Syllable { power: (power - turns * order) as i32, ..syllable }
    }

    /// Appends `more` to `word`, and cancels what it can.
    pub(super) fn append(
        &self,
        word: &mut Vec<Syllable>,
        more: impl IntoIterator<Item = Syllable>,
    ) {
        for syllable in more {
            let before =
                word.pop_if(|last| last.letter == syllable.letter).map_or(0, |it| it.power);
            word.extend(Some(self.raised(syllable, before)).filter(|it| it.power != 0));
        }
    }

    /// The cost that cancels where `then` follows `first`.
    #[inline]
    pub(super) fn saving(&self, first: &[Syllable], then: &[Syllable]) -> u64 {
        let mut saving = 0;
        for (&a, &b) in first.iter().rev().zip(then).take_while(|(a, b)| a.letter == b.letter) {
            let merged = self.raised(a, b.power);
            saving += (self.cost(a) + self.cost(b)).saturating_sub(self.cost(merged));
            if merged.power != 0 {
                break;
            }
        }
        saving
    }

    #[inline]
    pub(super) fn product_cost(&self, first: &Word, then: &Word) -> u64 {
        first.cost.saturating_add(then.cost) - self.saving(&first.syllables, &then.syllables)
    }

    pub(super) fn product(&self, first: &Word, then: &Word) -> Word {
        let mut syllables = Vec::with_capacity(first.syllables.len() + then.syllables.len());
        syllables.extend_from_slice(&first.syllables);
        self.append(&mut syllables, then.syllables.iter().copied());
        let cost = self.product_cost(first, then);
        Word { perm: compose(&first.perm, &then.perm), syllables: syllables.into(), cost }
    }

    pub(super) fn inverse(&self, word: &Word) -> Word {
        let mut syllables = Vec::with_capacity(word.syllables.len());
        let undone = word.syllables.iter().rev().map(|it| Syllable { power: -it.power, ..*it });
        self.append(&mut syllables, undone);
        Word {
            perm: inverse(&word.perm),
            cost: self.cost_of(&syllables),
            syllables: syllables.into(),
        }
    }

    /// `word` between the inverse of `by` and `by`.
    pub(super) fn conjugate(&self, word: &Word, by: &Word) -> Word {
        self.product(&self.product(&self.inverse(by), word), by)
    }

    /// The word of some `letters` in turn.
    pub(super) fn word(&self, degree: usize, letters: &[u16]) -> Word {
        let mut syllables = Vec::new();
        self.append(&mut syllables, letters.iter().map(|&letter| Syllable { letter, power: 1 }));
        let then = |perm: Perm, &letter: &u16| compose(&perm, &self.letters[usize::from(letter)]);
        let perm = letters.iter().fold(identity(degree), then);
        Word { perm, cost: self.cost_of(&syllables), syllables: syllables.into() }
    }
}
