//! A clue, in the terms that reasoning uses.
//!
//! A peg of a row is *right* if it earns a black or a white peg, *in place* if black and *misplaced*
//! if white. A peg of the code is *unmatched* if it earns the row neither.

use super::facts::Facts;
use crate::code::{Histogram, histogram};
use crate::{Clue, Rules};

pub(super) struct Row {
    pub(super) pegs: Vec<u8>,
    pub(super) in_place: u8,
    /// Unknown under black-only rules.
    pub(super) right: Option<u8>,
    copies: Histogram,
    /// Its colours, from the left, each once.
    pub(super) colours: Vec<u8>,
}

impl Row {
    pub(super) fn new(clue: &Clue, rules: &Rules) -> Self {
        let (pegs, answer) = (clue.guess.pegs(), clue.answer);
        let firsts = (0..pegs.len()).filter(|&place| !pegs[..place].contains(&pegs[place]));
        Self {
            pegs: pegs.to_vec(),
            in_place: answer.black,
            right: (!rules.black_only()).then_some(answer.black + answer.white),
            copies: histogram(pegs),
            colours: firsts.map(|place| pegs[place]).collect(),
        }
    }

    pub(super) fn copies(&self, colour: u8) -> u8 {
        self.copies[usize::from(colour)]
    }

    /// The places where it has `colour`.
    pub(super) fn places(&self, colour: u8) -> impl Iterator<Item = usize> {
        (0..self.pegs.len()).filter(move |&place| self.pegs[place] == colour)
    }

    /// Its pegs that `other` lacks.
    pub(super) fn surplus(&self, other: &Self) -> Vec<u8> {
        let extra = |&colour: &u8| {
            let copies = self.copies(colour).saturating_sub(other.copies(colour));
            std::iter::repeat_n(colour, copies.into())
        };
        self.colours.iter().flat_map(extra).collect()
    }

    /// How many of its pegs of `colour` are surely right, if the `facts` hold.
    pub(super) fn least_right(&self, colour: u8, facts: &Facts) -> u8 {
        facts.least(colour).min(self.copies(colour))
    }

    /// How many may be in place.
    pub(super) fn most_in_place(&self, colour: u8, facts: &Facts) -> u8 {
        self.places(colour).filter(|&place| facts.allows(place, colour)).count() as u8
    }

    /// How many are surely misplaced.
    pub(super) fn least_misplaced(&self, colour: u8, facts: &Facts) -> u8 {
        self.least_right(colour, facts).saturating_sub(self.most_in_place(colour, facts))
    }
}
