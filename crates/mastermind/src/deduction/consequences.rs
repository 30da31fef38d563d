//! What follows from the facts alone, with no clue.

use super::facts::{Fact, Facts};
use crate::Rules;

/// A consequence that a reader should be told. Plainer ones are drawn in silence, such as that a
/// colour which is not in the code is in no place.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Consequence {
    /// This place has only this colour left.
    OnlyColourLeft(usize, u8),
    /// This colour needs all the places that are left for it. These were still open.
    OnlyPlacesLeft(u8, Vec<usize>),
    /// Every peg that this colour may have is placed, so it is nowhere else.
    UsedUp(u8),
    /// The code's pegs are these, in some order, because they are all known to be in it.
    AllPegsKnown(Vec<u8>),
    /// The same, because no others are left.
    OnlyPegsLeft(Vec<u8>),
    /// A contradiction: this place has no colour left.
    NoColourLeft(usize),
    /// A contradiction: this colour needs this many pegs, and cannot have them.
    NoRoom(u8, u8),
    /// A contradiction: the code needs all these pegs, which are too many.
    TooManyPegs(Vec<u8>),
    /// A contradiction: only these pegs are left, which are too few.
    TooFewPegs(Vec<u8>),
}

impl Facts {
    /// What is known before any clue.
    pub fn new(rules: &Rules) -> Self {
        Self::stated_by(rules).with(&[]).0
    }

    /// These facts with `news`, and with what follows from both.
    pub(super) fn with(&self, news: &[Fact]) -> (Self, Vec<Consequence>) {
        let mut facts = self.clone();
        news.iter().for_each(|&fact| facts.learn(fact));
        let is_stated = |place| {
            let states = |fact: &Fact| matches!(fact, Fact::Is(other, _) if *other == place);
            self.peg(place).is_some() || news.iter().any(states)
        };
        let is_told = (0..self.length()).map(is_stated).collect();
        let mut propagation = Propagation { facts, is_told, consequences: Vec::new() };
        if let Err(contradiction) = propagation.run() {
            propagation.consequences.push(contradiction);
            propagation.facts.contradict();
        }
        (propagation.facts, propagation.consequences)
    }

    /// Whether the code's pegs are known, if not their order.
    pub(super) fn has_all_pegs(&self) -> bool {
        self.total(Self::least) == self.length()
    }

    /// The most pegs of `colour` that its places and the other colours leave room for.
    pub(super) fn room(&self, colour: u8) -> u8 {
        let unclaimed = self.length() - self.total(Self::least) + usize::from(self.least(colour));
        unclaimed.min(self.places_for(colour).count()) as u8
    }

    /// Each colour, as many times as `pegs` says.
    fn repeated(&self, pegs: fn(&Self, u8) -> u8) -> Vec<u8> {
        let copies = |colour| std::iter::repeat_n(colour, pegs(self, colour).into());
        self.colours().flat_map(copies).collect()
    }

    fn total(&self, pegs: fn(&Self, u8) -> u8) -> usize {
        self.colours().map(|colour| usize::from(pegs(self, colour))).sum()
    }
}

struct Propagation {
    facts: Facts,
    /// For each place, whether the reader knows its colour.
    is_told: Vec<bool>,
    consequences: Vec<Consequence>,
}

impl Propagation {
    /// Draws one consequence at a time, the plainest first. Fails with a contradiction.
    fn run(&mut self) -> Result<(), Consequence> {
        loop {
            self.clear_absent_colours();
            if let Some(filled) = self.filled_place()? {
                self.consequences.push(filled);
                continue;
            }
            self.tighten_counts()?;
            let next = self.only_places().or_else(|| self.used_up()).or_else(|| self.all_pegs());
            match next {
                Some(consequence) => self.consequences.push(consequence),
                None => break,
            }
        }
        for colour in self.facts.colours() {
            self.facts.learn(Fact::AtMost(colour, self.facts.room(colour)));
        }
        Ok(())
    }

    fn clear_absent_colours(&mut self) {
        for colour in self.facts.colours() {
            if self.facts.most(colour) == 0 {
                let places = 0..self.facts.length();
                places.for_each(|place| self.facts.learn(Fact::IsNot(place, colour)));
            }
        }
    }

    fn filled_place(&mut self) -> Result<Option<Consequence>, Consequence> {
        let places = 0..self.facts.length();
        let is_empty = |&place: &usize| self.facts.candidates(place).next().is_none();
        if let Some(place) = places.clone().find(is_empty) {
            return Err(Consequence::NoColourLeft(place));
        }
        for place in places {
            if let (false, Some(colour)) = (self.is_told[place], self.facts.peg(place)) {
                self.is_told[place] = true;
                return Ok(Some(Consequence::OnlyColourLeft(place, colour)));
            }
        }
        Ok(None)
    }

    fn tighten_counts(&mut self) -> Result<(), Consequence> {
        let facts = &mut self.facts;
        for colour in facts.colours() {
            facts.learn(Fact::AtLeast(colour, facts.placed(colour)));
            facts.learn(Fact::AtMost(colour, facts.places_for(colour).count() as u8));
            if facts.least(colour) > facts.most(colour) {
                return Err(Consequence::NoRoom(colour, facts.least(colour)));
            }
        }
        if facts.total(Facts::least) > facts.length() {
            return Err(Consequence::TooManyPegs(facts.repeated(Facts::least)));
        }
        if facts.total(Facts::most) < facts.length() {
            return Err(Consequence::TooFewPegs(facts.repeated(Facts::most)));
        }
        Ok(())
    }

    /// The places that may hold `colour`, and some other.
    fn open_places(&self, colour: u8) -> Vec<usize> {
        self.facts.places_for(colour).filter(|&place| self.facts.peg(place).is_none()).collect()
    }

    fn used_up(&mut self) -> Option<Consequence> {
        let facts = &self.facts;
        let colour = facts.colours().find(|&colour| {
            let most = facts.most(colour);
            facts.placed(colour) == most && facts.places_for(colour).count() > usize::from(most)
        })?;
        for place in self.open_places(colour) {
            self.facts.learn(Fact::IsNot(place, colour));
        }
        Some(Consequence::UsedUp(colour))
    }

    fn only_places(&mut self) -> Option<Consequence> {
        let facts = &self.facts;
        let colour = facts.colours().find(|&colour| {
            let least = facts.least(colour);
            facts.placed(colour) < least && facts.places_for(colour).count() == usize::from(least)
        })?;
        let places = self.open_places(colour);
        for &place in &places {
            self.facts.learn(Fact::Is(place, colour));
            self.is_told[place] = true;
        }
        Some(Consequence::OnlyPlacesLeft(colour, places))
    }

    fn all_pegs(&mut self) -> Option<Consequence> {
        let facts = &mut self.facts;
        let (least, most) = (facts.total(Facts::least), facts.total(Facts::most));
        if least == most {
            None
        } else if least == facts.length() {
            facts.colours().for_each(|it| facts.learn(Fact::AtMost(it, facts.least(it))));
            Some(Consequence::AllPegsKnown(facts.repeated(Facts::least)))
        } else if most == facts.length() {
            facts.colours().for_each(|it| facts.learn(Fact::AtLeast(it, facts.most(it))));
            Some(Consequence::OnlyPegsLeft(facts.repeated(Facts::most)))
        } else {
            None
        }
    }
}
