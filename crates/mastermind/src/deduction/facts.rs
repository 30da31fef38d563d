//! What is known of the code.

use crate::code::members;
use crate::{Code, Rules};

/// One statement about the code.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Fact {
    /// This place holds this colour.
    Is(usize, u8),
    /// This place does not hold this colour.
    IsNot(usize, u8),
    /// This colour has at least this many pegs.
    AtLeast(u8, u8),
    /// This colour has at most this many pegs.
    AtMost(u8, u8),
}

impl Fact {
    pub(super) fn opposite(self) -> Self {
        match self {
            Self::Is(place, colour) => Self::IsNot(place, colour),
            Self::IsNot(place, colour) => Self::Is(place, colour),
            Self::AtLeast(colour, pegs) => Self::AtMost(colour, pegs - 1),
            Self::AtMost(colour, pegs) => Self::AtLeast(colour, pegs + 1),
        }
    }

    pub(super) fn colour(self) -> u8 {
        match self {
            Self::Is(_, colour) | Self::IsNot(_, colour) => colour,
            Self::AtLeast(colour, _) | Self::AtMost(colour, _) => colour,
        }
    }

    /// Whether it is about how often a colour repeats, which says little on its own.
    pub(super) fn is_about_repeats(self) -> bool {
        matches!(self, Self::AtLeast(_, 2..) | Self::AtMost(_, 1..))
    }
}

/// The colours that each place may still hold, and the least and the most pegs of each colour.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Facts {
    /// A bit set of colours for each place.
    places: Vec<u64>,
    counts: Vec<(u8, u8)>,
}

impl Facts {
    /// What the rules state outright.
    pub(super) fn stated_by(rules: &Rules) -> Self {
        let most = if rules.repeats() { rules.length() as u8 } else { 1 };
        let mut facts = Self {
            places: vec![(1 << rules.colours()) - 1; rules.length()],
            counts: vec![(0, most); rules.colours()],
        };
        if let Some(zero) = rules.not_first() {
            facts.learn(Fact::IsNot(0, zero));
        }
        facts
    }

    /// The colours that `place` may hold. After a contradiction there are none.
    pub fn candidates(&self, place: usize) -> impl Iterator<Item = u8> + use<> {
        members(self.places[place])
    }

    /// The least pegs of `colour`.
    pub fn least(&self, colour: u8) -> u8 {
        self.counts[usize::from(colour)].0
    }

    /// The most pegs of `colour`.
    pub fn most(&self, colour: u8) -> u8 {
        self.counts[usize::from(colour)].1
    }

    pub(super) fn length(&self) -> usize {
        self.places.len()
    }

    pub(super) fn colours(&self) -> impl Iterator<Item = u8> + Clone + use<> {
        0..self.counts.len() as u8
    }

    pub(super) fn allows(&self, place: usize, colour: u8) -> bool {
        self.places[place] >> colour & 1 == 1
    }

    /// The colour in `place`, if only one is left.
    pub(super) fn peg(&self, place: usize) -> Option<u8> {
        let set = self.places[place];
        set.is_power_of_two().then(|| set.trailing_zeros() as u8)
    }

    /// The places that may hold `colour`.
    pub(super) fn places_for(&self, colour: u8) -> impl Iterator<Item = usize> {
        (0..self.length()).filter(move |&place| self.allows(place, colour))
    }

    /// How many places are known to hold `colour`.
    pub(super) fn placed(&self, colour: u8) -> u8 {
        self.places.iter().filter(|&&set| set == 1 << colour).count() as u8
    }

    /// The code, once every place is known.
    pub fn code(&self) -> Option<Code> {
        (0..self.length()).map(|place| self.peg(place)).collect::<Option<_>>().map(Code)
    }

    /// Whether no code is left.
    pub fn is_contradiction(&self) -> bool {
        self.places.contains(&0)
    }

    /// Leaves no colour anywhere. All contradictions are equal.
    pub(super) fn contradict(&mut self) {
        self.places.fill(0);
        self.counts.fill((0, 0));
    }

    /// How much is left to rule out.
    pub(super) fn uncertainty(&self) -> usize {
        let candidates = self.places.iter().map(|set| set.count_ones() as usize);
        let ranges = self.counts.iter().map(|(least, most)| usize::from(most - least));
        candidates.chain(ranges).sum()
    }

    pub(super) fn knows(&self, fact: Fact) -> bool {
        match fact {
            Fact::Is(place, colour) => self.peg(place) == Some(colour),
            Fact::IsNot(place, colour) => !self.allows(place, colour),
            Fact::AtLeast(colour, pegs) => self.least(colour) >= pegs,
            Fact::AtMost(colour, pegs) => self.most(colour) <= pegs,
        }
    }

    /// Adds `fact`, and nothing that follows from it.
    pub(super) fn learn(&mut self, fact: Fact) {
        match fact {
            Fact::Is(place, colour) => self.places[place] &= 1 << colour,
            Fact::IsNot(place, colour) => self.places[place] &= !(1 << colour),
            Fact::AtLeast(colour, pegs) => {
                self.counts[usize::from(colour)].0 = self.least(colour).max(pegs);
            }
            Fact::AtMost(colour, pegs) => {
                self.counts[usize::from(colour)].1 = self.most(colour).min(pegs);
            }
        }
    }

    /// What these facts add to `earlier` ones, the most telling first.
    pub(super) fn beyond(&self, earlier: &Self) -> Vec<Fact> {
        let places = 0..self.length();
        let pegs = places.clone().filter_map(|place| Some(Fact::Is(place, self.peg(place)?)));
        let counts = self.colours().flat_map(|colour| {
            [Fact::AtMost(colour, self.most(colour)), Fact::AtLeast(colour, self.least(colour))]
        });
        let dropped = places.flat_map(|place| {
            let colours = members(earlier.places[place] & !self.places[place]);
            colours.map(move |colour| Fact::IsNot(place, colour))
        });
        let all = pegs.chain(counts).chain(dropped);
        let mut news: Vec<_> = all.filter(|&fact| !earlier.knows(fact)).collect();
        news.sort_by_key(|fact| fact.is_about_repeats());
        news
    }
}
