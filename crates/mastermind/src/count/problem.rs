//! The constraints that the clues put on the places that are not yet fixed.

use puzzle_toolkit_core::limits::{COLOURS, PEGS};

use crate::code::{Histogram, histogram, members, shared};
use crate::{Code, Game};

/// The black number of one clue.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Blacks {
    /// The guess, in the open places.
    pub(crate) guess: Vec<u8>,
    pub(crate) need: u8,
}

/// Black plus white of one clue, which only the secret's histogram decides.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct Shared {
    /// The pegs of the guess that no fixed peg matches.
    pub(crate) pegs: Histogram,
    pub(crate) need: u8,
}

/// A counting problem. Fixing a peg gives a smaller one of the same kind.
#[derive(Clone, Debug)]
pub(crate) struct Problem {
    pub(crate) colours: usize,
    /// Where in the whole code each open place is, from left to right.
    pub(crate) places: Vec<u8>,
    /// The set of colours that each open place may take.
    pub(crate) allowed: Vec<u64>,
    pub(crate) blacks: Vec<Blacks>,
    pub(crate) shared: Vec<Shared>,
    /// How many more pegs each colour may have.
    pub(crate) most: Histogram,
    /// The whole code, right in the places that are fixed.
    fixed: Code,
}

impl Problem {
    pub(crate) fn new(game: &Game) -> Self {
        let (rules, clues) = (game.rules(), game.clues());
        let blacks = clues
            .iter()
            .map(|clue| Blacks { guess: clue.guess.0.to_vec(), need: clue.answer.black });
        let shared = clues.iter().filter(|_| !rules.black_only()).map(|clue| Shared {
            pegs: histogram(clue.guess.pegs()),
            need: clue.answer.black + clue.answer.white,
        });
        let mut most = [0; COLOURS];
        most[..rules.colours()].fill(if rules.repeats() { PEGS as u8 } else { 1 });
        let mut allowed = vec![(1 << rules.colours()) - 1; rules.length()];
        allowed[0] &= !rules.not_first().map_or(0, |colour| 1u64 << colour);
        Self {
            colours: rules.colours(),
            places: (0..rules.length() as u8).collect(),
            allowed,
            blacks: distinct(blacks.collect()),
            shared: distinct(shared.collect()),
            most,
            fixed: Code(vec![0; rules.length()].into()),
        }
    }

    pub(crate) fn len(&self) -> usize {
        self.places.len()
    }

    /// The number of codes, ignoring the clues.
    pub(crate) fn size(&self) -> f64 {
        self.allowed.iter().map(|set| f64::from(set.count_ones())).product()
    }

    /// The problem that is left with `colour` in the open place `place`, unless a clue forbids that.
    pub(crate) fn fix(mut self, place: usize, colour: u8) -> Option<Self> {
        let index = usize::from(colour);
        if self.allowed.remove(place) >> colour & 1 == 0 {
            return None;
        }
        self.fixed.0[usize::from(self.places.remove(place))] = colour;
        self.most[index] = self.most[index].checked_sub(1)?;
        for clue in &mut self.blacks {
            clue.need = clue.need.checked_sub(u8::from(clue.guess.remove(place) == colour))?;
        }
        for clue in self.shared.iter_mut().filter(|clue| clue.pegs[index] > 0) {
            clue.pegs[index] -= 1;
            clue.need = clue.need.checked_sub(1)?;
        }
        Some(self)
    }

    /// The problems that are left with each colour in `place`, in the order of the colours.
    pub(crate) fn branches(&self, place: usize) -> impl Iterator<Item = (u8, Self)> {
        let fixed = move |colour| Some((colour, self.clone().fix(place, colour)?));
        members(self.allowed[place]).filter_map(fixed)
    }

    /// Whether `pegs`, one for each open place, meet every demand.
    pub(crate) fn accepts(&self, pegs: &[u8]) -> bool {
        self.has_the_blacks(pegs) && {
            let histogram = histogram(pegs);
            self.shared.iter().all(|clue| shared(&clue.pegs, &histogram) == clue.need)
                && histogram.iter().zip(self.most).all(|(&pegs, most)| pegs <= most)
                && pegs.iter().zip(&self.allowed).all(|(colour, set)| set >> colour & 1 == 1)
        }
    }

    pub(crate) fn has_the_blacks(&self, pegs: &[u8]) -> bool {
        self.blacks.iter().all(|clue| crate::code::blacks(&clue.guess, pegs) == clue.need)
    }

    /// The whole code with `pegs` in the open places.
    pub(crate) fn complete(&self, pegs: &[u8]) -> Code {
        let mut code = self.fixed.clone();
        for (&place, &colour) in self.places.iter().zip(pegs) {
            code.0[usize::from(place)] = colour;
        }
        code
    }

    /// For each colour, the number of pegs past which more of them change nothing.
    pub(crate) fn caps(&self) -> Histogram {
        let mut guessed: Histogram = [0; _];
        for clue in &self.shared {
            guessed.iter_mut().zip(clue.pegs).for_each(|(most, pegs)| *most = pegs.max(*most));
        }
        std::array::from_fn(|colour| {
            if self.is_limited(colour) { self.most[colour] } else { guessed[colour] }
        })
    }

    /// Whether `colour` may not fill every open place.
    pub(crate) fn is_limited(&self, colour: usize) -> bool {
        usize::from(self.most[colour]) < self.len()
    }
}

/// The items without their duplicates, in the same order.
pub(super) fn distinct<T: Clone + Eq + std::hash::Hash>(mut items: Vec<T>) -> Vec<T> {
    let mut seen = rustc_hash::FxHashSet::default();
    items.retain(|item| seen.insert(item.clone()));
    items
}
