//! The named patterns: what a person sees at a glance in one row, or in two.
//!
//! A peg of a row is *right* if it earns a black or a white peg, *in place* if black and *misplaced*
//! if white. A peg of the code is *unmatched* if it earns the row neither.

use super::facts::{Fact, Facts};
use crate::code::{Histogram, histogram};
use crate::{Clue, Rules};

/// A clue, in the terms that patterns use.
pub(super) struct Row {
    pub(super) pegs: Vec<u8>,
    pub(super) in_place: u8,
    /// Unknown under black-only rules.
    pub(super) right: Option<u8>,
    copies: Histogram,
    /// Its colours, from the left, each once.
    pub(super) colours: Vec<u8>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pattern {
    // Contradictions.
    TooManyInPlace,
    TooFewInPlace,
    TooManyRight,
    TooFewRight,
    TooManyMisplaced,
    TooManyUnmatched,

    NothingRight,
    NothingInPlace,
    /// Just enough of the row's pegs can be right, so they are.
    OnlyTheseRight,
    /// Just enough can be in place, so they are.
    OnlyTheseInPlace,
    /// The right pegs are accounted for, so the others are wrong.
    RightAccountedFor,
    /// The pegs in place are accounted for, so the others are not in place.
    InPlaceAccountedFor,
    /// No further peg is misplaced, so one that cannot be in place is wrong.
    InPlaceOrAbsent,
    /// No further peg is misplaced, so one that is right is in place.
    RightSoInPlace,
    /// No further peg is misplaced, so the row's colours stand nowhere else.
    NowhereElse,
    /// The unmatched pegs are accounted for, so the others come from the row.
    UnmatchedAccountedFor,
    /// The unmatched pegs fill the places that can hold no colour of the row.
    UnmatchedPlaces,
    /// Too few other pegs are left to be the unmatched ones, so this colour is needed.
    UnmatchedNeeds(u8),
    /// Not all the row's copies of this colour can be right.
    FewCopiesRight(u8),
    /// Some of them must be.
    SomeCopiesRight(u8),

    /// Two rows differ in this place only.
    DifferInOnePlace(usize),
    /// Two rows have the same pegs in any order, except that one has this colour for that.
    DifferInOnePeg(u8, u8),
    /// Two rows share no colour, and their right pegs make up the code.
    RowsCoverCode,
}

/// The facts that a pattern uses, and the new ones that it gives. A contradiction gives none.
pub(super) struct Match {
    pub(super) premises: Vec<Fact>,
    pub(super) conclusions: Vec<Fact>,
}

impl Pattern {
    pub(super) fn is_contradiction(self) -> bool {
        self.difficulty() == 0
    }

    /// How hard it is to see. Easier patterns are used first.
    pub(super) fn difficulty(self) -> usize {
        use Pattern::*;
        match self {
            TooManyInPlace | TooFewInPlace | TooManyRight | TooFewRight => 0,
            TooManyMisplaced | TooManyUnmatched => 0,
            NothingRight => 1,
            OnlyTheseRight | OnlyTheseInPlace | RightAccountedFor => 2,
            NothingInPlace | InPlaceAccountedFor => 3,
            InPlaceOrAbsent | RightSoInPlace | UnmatchedAccountedFor => 4,
            NowhereElse | FewCopiesRight(_) | SomeCopiesRight(_) => 5,
            UnmatchedPlaces | UnmatchedNeeds(_) => 6,
            DifferInOnePlace(_) | DifferInOnePeg(..) | RowsCoverCode => 7,
        }
    }

    /// Those that may apply to `row`.
    pub(super) fn of_one(row: &Row, rules: &Rules) -> Vec<Self> {
        use Pattern::*;
        let mut patterns = vec![TooManyInPlace, TooFewInPlace, OnlyTheseInPlace];
        patterns.push(if row.in_place == 0 { NothingInPlace } else { InPlaceAccountedFor });
        let Some(right) = row.right else { return patterns };
        if right == 0 {
            return vec![TooManyRight, NothingRight];
        }
        patterns.extend([TooManyRight, TooFewRight, TooManyMisplaced, TooManyUnmatched]);
        patterns.extend([OnlyTheseRight, RightAccountedFor]);
        patterns.extend([InPlaceOrAbsent, RightSoInPlace, NowhereElse]);
        patterns.extend([UnmatchedAccountedFor, UnmatchedPlaces]);
        patterns.extend((0..rules.colours() as u8).map(UnmatchedNeeds));
        for &colour in row.colours.iter().filter(|&&colour| row.copies(colour) > 1) {
            patterns.extend([FewCopiesRight(colour), SomeCopiesRight(colour)]);
        }
        patterns
    }

    /// Those that apply to two rows.
    pub(super) fn of_two(first: &Row, second: &Row) -> Vec<Self> {
        let (mut patterns, length) = (Vec::new(), first.pegs.len());
        let differing: Vec<_> = (0..length).filter(|&it| first.pegs[it] != second.pegs[it]).collect();
        if let [place] = differing[..]
            && first.in_place.abs_diff(second.in_place) <= 1
        {
            patterns.push(Self::DifferInOnePlace(place));
        }
        let Some((first_right, second_right)) = first.right.zip(second.right) else {
            return patterns;
        };
        if let ([own], [other]) = (&first.surplus(second)[..], &second.surplus(first)[..])
            && first_right.abs_diff(second_right) == 1
        {
            patterns.push(Self::DifferInOnePeg(*own, *other));
        }
        let are_disjoint = first.colours.iter().all(|&colour| second.copies(colour) == 0);
        if are_disjoint && usize::from(first_right + second_right) == length {
            patterns.push(Self::RowsCoverCode);
        }
        patterns
    }

    /// What it finds in `rows`, which it was listed for, unless that is nothing new.
    pub(super) fn find(self, rows: &[&Row], facts: &Facts) -> Option<Match> {
        let (mut premises, mut conclusions) = match rows {
            [first, second] => (Vec::new(), self.compare(first, second, facts)),
            _ => Tally { row: rows[0], facts }.find(self)?,
        };
        conclusions.retain(|&fact| !facts.knows(fact));
        premises.dedup();
        (self.is_contradiction() || !conclusions.is_empty())
            .then_some(Match { premises, conclusions })
    }

    fn compare(self, first: &Row, second: &Row, facts: &Facts) -> Vec<Fact> {
        match self {
            Self::DifferInOnePlace(place) if first.in_place == second.in_place => {
                vec![Fact::IsNot(place, first.pegs[place]), Fact::IsNot(place, second.pegs[place])]
            }
            Self::DifferInOnePlace(place) => {
                let better = if first.in_place > second.in_place { first } else { second };
                vec![Fact::Is(place, better.pegs[place])]
            }
            Self::DifferInOnePeg(own, other) => {
                let (own, other) = (first.last_copy(own), second.last_copy(other));
                match first.right > second.right {
                    true => vec![own, other.opposite()],
                    false => vec![other, own.opposite()],
                }
            }
            _ => {
                let at_most = |it| Fact::AtMost(it, first.copies(it) + second.copies(it));
                facts.colours().map(at_most).collect()
            }
        }
    }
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

    /// That all its copies of `colour` are right.
    fn last_copy(&self, colour: u8) -> Fact {
        Fact::AtLeast(colour, self.copies(colour))
    }

    /// Its pegs that `other` lacks.
    fn surplus(&self, other: &Self) -> Vec<u8> {
        let extra = |&colour: &u8| {
            let copies = self.copies(colour).saturating_sub(other.copies(colour));
            std::iter::repeat_n(colour, copies.into())
        };
        self.colours.iter().flat_map(extra).collect()
    }
}

/// Premises and conclusions.
type Found = Option<(Vec<Fact>, Vec<Fact>)>;

/// A row's pegs, counted against the facts.
struct Tally<'a> {
    row: &'a Row,
    facts: &'a Facts,
}

impl Tally<'_> {
    fn find(&self, pattern: Pattern) -> Found {
        use Pattern::*;
        match pattern {
            TooManyInPlace | NothingInPlace | InPlaceAccountedFor => self.known_in_place(pattern),
            TooFewInPlace | OnlyTheseInPlace => self.possibly_in_place(pattern),
            TooManyRight | NothingRight | RightAccountedFor | FewCopiesRight(_) => {
                self.known_right(pattern)
            }
            TooFewRight | OnlyTheseRight | SomeCopiesRight(_) => self.possibly_right(pattern),
            TooManyMisplaced | InPlaceOrAbsent | RightSoInPlace | NowhereElse => {
                self.known_misplaced(pattern)
            }
            TooManyUnmatched | UnmatchedAccountedFor => self.known_unmatched(pattern),
            UnmatchedPlaces => self.unmatched_places(),
            UnmatchedNeeds(colour) => self.unmatched_needs(colour),
            DifferInOnePlace(_) | DifferInOnePeg(..) | RowsCoverCode => None,
        }
    }

    /// For each peg of the row, that it is in place.
    fn pegs(&self) -> impl Iterator<Item = Fact> {
        self.row.pegs.iter().enumerate().map(|(place, &colour)| Fact::Is(place, colour))
    }

    fn colours(&self) -> impl Iterator<Item = u8> + Clone {
        self.row.colours.iter().copied()
    }

    /// The places where the row has `colour`, and the code may have it or, if not `allowed`, cannot.
    fn places(&self, colour: u8, allowed: bool) -> impl Iterator<Item = usize> {
        let has_colour = move |&place: &usize| self.row.pegs[place] == colour;
        let places = (0..self.row.pegs.len()).filter(has_colour);
        places.filter(move |&place| self.facts.allows(place, colour) == allowed)
    }

    /// That `colour` is not in those of the row's places for it where it cannot be.
    fn barred(&self, colour: u8) -> impl Iterator<Item = Fact> {
        self.places(colour, false).map(move |place| Fact::IsNot(place, colour))
    }

    fn least_right(&self, colour: u8) -> u8 {
        self.facts.least(colour).min(self.row.copies(colour))
    }

    fn most_right(&self, colour: u8) -> u8 {
        self.facts.most(colour).min(self.row.copies(colour))
    }

    fn most_in_place(&self, colour: u8) -> u8 {
        self.places(colour, true).count() as u8
    }

    fn least_misplaced(&self, colour: u8) -> u8 {
        self.least_right(colour).saturating_sub(self.most_in_place(colour))
    }

    fn unmatched(&self) -> Option<usize> {
        Some(self.row.pegs.len() - usize::from(self.row.right?))
    }

    fn known_in_place(&self, pattern: Pattern) -> Found {
        let (known, others): (Vec<_>, Vec<_>) = self.pegs().partition(|&it| self.facts.knows(it));
        let in_place = usize::from(self.row.in_place);
        match pattern {
            Pattern::TooManyInPlace => (known.len() > in_place).then_some((known, Vec::new())),
            _ if known.len() != in_place => None,
            _ => Some((known, others.into_iter().map(Fact::opposite).collect())),
        }
    }

    fn possibly_in_place(&self, pattern: Pattern) -> Found {
        let possible: Vec<_> = self.pegs().filter(|it| !self.facts.knows(it.opposite())).collect();
        let in_place = usize::from(self.row.in_place);
        let conclusions = match pattern {
            Pattern::TooFewInPlace => (possible.len() < in_place).then(Vec::new),
            _ => (possible.len() == in_place).then_some(possible),
        }?;
        let reasons = |colour| match self.facts.most(colour) {
            0 => vec![Fact::AtMost(colour, 0)],
            _ => self.barred(colour).collect(),
        };
        Some((self.colours().flat_map(reasons).collect(), conclusions))
    }

    fn known_right(&self, pattern: Pattern) -> Found {
        let right = self.row.right?;
        let known = self.colours().filter(|&it| pattern != Pattern::FewCopiesRight(it));
        let least: u8 = known.clone().map(|colour| self.least_right(colour)).sum();
        let conclusions = match pattern {
            Pattern::TooManyRight => (least > right).then(Vec::new)?,
            Pattern::FewCopiesRight(colour) => {
                let left = right.checked_sub(least).filter(|&it| it < self.row.copies(colour))?;
                vec![Fact::AtMost(colour, left)]
            }
            _ if least != right => return None,
            _ => {
                let open = self.colours().filter(|&it| self.least_right(it) < self.row.copies(it));
                open.map(|colour| Fact::AtMost(colour, self.least_right(colour))).collect()
            }
        };
        let known = known.filter(|&colour| self.least_right(colour) > 0);
        Some((known.map(|it| Fact::AtLeast(it, self.least_right(it))).collect(), conclusions))
    }

    fn possibly_right(&self, pattern: Pattern) -> Found {
        let right = self.row.right?;
        let others = self.colours().filter(|&it| pattern != Pattern::SomeCopiesRight(it));
        let most: u8 = others.clone().map(|colour| self.most_right(colour)).sum();
        let conclusions = match pattern {
            Pattern::TooFewRight => (most < right).then(Vec::new)?,
            Pattern::SomeCopiesRight(colour) => {
                vec![Fact::AtLeast(colour, right.checked_sub(most)?)]
            }
            _ if most != right => return None,
            _ => self.colours().map(|it| Fact::AtLeast(it, self.most_right(it))).collect(),
        };
        let limited = others.filter(|&colour| self.most_right(colour) < self.row.copies(colour));
        Some((limited.map(|it| Fact::AtMost(it, self.most_right(it))).collect(), conclusions))
    }

    fn known_misplaced(&self, pattern: Pattern) -> Found {
        let misplaced = self.row.right? - self.row.in_place;
        let least: u8 = self.colours().map(|colour| self.least_misplaced(colour)).sum();
        let is_contradiction = pattern == Pattern::TooManyMisplaced;
        if least < misplaced || is_contradiction != (least > misplaced) {
            return None;
        }
        let (mut premises, mut conclusions) = (Vec::new(), Vec::new());
        for colour in self.colours().filter(|&colour| self.least_misplaced(colour) > 0) {
            premises.push(Fact::AtLeast(colour, self.least_right(colour)));
            premises.extend(self.barred(colour));
        }
        for colour in self.colours().filter(|&colour| self.least_misplaced(colour) == 0) {
            if let Some((used, found)) = self.never_misplaced(pattern, colour)
                && found.iter().any(|&fact| !self.facts.knows(fact))
            {
                premises.extend(used);
                conclusions.extend(found);
            }
        }
        Some((premises, conclusions))
    }

    /// What follows if no peg of `colour` is misplaced.
    fn never_misplaced(&self, pattern: Pattern, colour: u8) -> Found {
        let (copies, possible) = (self.row.copies(colour), self.most_in_place(colour));
        match pattern {
            Pattern::InPlaceOrAbsent if possible < copies => {
                Some((self.barred(colour).collect(), vec![Fact::AtMost(colour, possible)]))
            }
            Pattern::RightSoInPlace if self.least_right(colour) == possible => {
                let used = [Fact::AtLeast(colour, possible)].into_iter().chain(self.barred(colour));
                let found = self.places(colour, true).map(|place| Fact::Is(place, colour));
                Some((used.collect(), found.collect()))
            }
            Pattern::NowhereElse if self.facts.most(colour) <= copies => {
                let others = self.facts.places_for(colour).filter(|&it| self.row.pegs[it] != colour);
                let found = others.map(|place| Fact::IsNot(place, colour));
                Some((vec![Fact::AtMost(colour, self.facts.most(colour))], found.collect()))
            }
            _ => None,
        }
    }

    fn known_unmatched(&self, pattern: Pattern) -> Found {
        let (unmatched, facts) = (self.unmatched()?, self.facts);
        let surplus = |colour| usize::from(facts.least(colour) - self.least_right(colour));
        let least: usize = facts.colours().map(surplus).sum();
        let conclusions = match pattern {
            Pattern::TooManyUnmatched => (least > unmatched).then(Vec::new)?,
            _ if least != unmatched => return None,
            _ => {
                let at_most = |it| Fact::AtMost(it, facts.least(it).max(self.row.copies(it)));
                facts.colours().map(at_most).collect()
            }
        };
        let known = facts.colours().filter(|&colour| surplus(colour) > 0);
        Some((known.map(|it| Fact::AtLeast(it, facts.least(it))).collect(), conclusions))
    }

    fn unmatched_places(&self) -> Found {
        let facts = self.facts;
        let is_foreign = |&place: &usize| self.colours().all(|it| !facts.allows(place, it));
        let (foreign, others): (Vec<_>, Vec<_>) = (0..facts.length()).partition(is_foreign);
        if foreign.is_empty() || foreign.len() != self.unmatched()? {
            return None;
        }
        let barred = |place| self.colours().map(move |colour| Fact::IsNot(place, colour));
        let only_from_row = |place| {
            let strangers = facts.candidates(place).filter(|&it| self.row.copies(it) == 0);
            strangers.map(move |colour| Fact::IsNot(place, colour))
        };
        let no_further_copy = self.colours().map(|it| Fact::AtMost(it, self.row.copies(it)));
        let conclusions = others.into_iter().flat_map(only_from_row).chain(no_further_copy);
        Some((foreign.into_iter().flat_map(barred).collect(), conclusions.collect()))
    }

    fn unmatched_needs(&self, colour: u8) -> Found {
        let (facts, copies) = (self.facts, self.row.copies(colour));
        let others = facts.colours().filter(|&other| other != colour);
        let spare = others.clone().map(|it| usize::from(facts.most(it) - self.most_right(it)));
        let needed = self.unmatched()?.checked_sub(spare.sum()).filter(|&pegs| pegs > 0)?;
        let premises = others.map(|other| Fact::AtMost(other, facts.most(other)));
        Some((premises.collect(), vec![Fact::AtLeast(colour, copies + needed as u8)]))
    }
}
