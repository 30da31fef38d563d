//! Whether a named pattern applies to the facts, and what it then shows.

use super::facts::{Fact, Facts};
use super::patterns::Pattern;
use super::row::Row;

/// The facts that a pattern uses, and the new ones that it gives. A contradiction gives none.
pub(super) struct Match {
    pub(super) premises: Vec<Fact>,
    pub(super) conclusions: Vec<Fact>,
}

impl Match {
    /// What `pattern` finds in the `rows` that it was listed for, unless that is nothing new.
    pub(super) fn find(pattern: Pattern, rows: &[&Row], facts: &Facts) -> Option<Self> {
        let (premises, mut conclusions) = match rows {
            [first, second] => (Vec::new(), compare(pattern, first, second, facts)),
            _ => Tally { row: rows[0], facts }.find(pattern)?,
        };
        conclusions.retain(|&fact| !facts.knows(fact));
        let is_new = pattern.is_contradiction() || !conclusions.is_empty();
        is_new.then_some(Self { premises, conclusions })
    }
}

fn compare(pattern: Pattern, first: &Row, second: &Row, facts: &Facts) -> Vec<Fact> {
    match pattern {
        Pattern::DifferInOnePlace(place) if first.in_place == second.in_place => {
            vec![Fact::IsNot(place, first.pegs[place]), Fact::IsNot(place, second.pegs[place])]
        }
        Pattern::DifferInOnePlace(place) => {
            let better = if first.in_place > second.in_place { first } else { second };
            vec![Fact::Is(place, better.pegs[place])]
        }
        Pattern::DifferInOnePeg(own, other) => {
            // A row's extra peg is right if the code has as many of that colour as the row.
            let own = Fact::AtLeast(own, first.copies(own));
            let other = Fact::AtLeast(other, second.copies(other));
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
            TooManyUnmatched | UnmatchedAccountedFor | UnmatchedLimitRepeats => {
                self.known_unmatched(pattern)
            }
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

    /// That `colour` is not in those of the row's places for it where it cannot be.
    fn barred(&self, colour: u8) -> impl Iterator<Item = Fact> {
        let facts = self.row.places(colour).map(move |place| Fact::IsNot(place, colour));
        facts.filter(|&fact| self.facts.knows(fact))
    }

    fn least_right(&self, colour: u8) -> u8 {
        self.row.least_right(colour, self.facts)
    }

    fn most_right(&self, colour: u8) -> u8 {
        self.facts.most(colour).min(self.row.copies(colour))
    }

    fn least_misplaced(&self, colour: u8) -> u8 {
        self.row.least_misplaced(colour, self.facts)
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
        // A colour's own limit is needed only to show something of another.
        let bears_on_other = |colour| {
            let mut news = conclusions.iter().filter(|&&fact| !self.facts.knows(fact));
            conclusions.is_empty() || news.any(|fact| fact.colour() != colour)
        };
        let limited = others.filter(|&colour| self.most_right(colour) < self.row.copies(colour));
        let limited = limited.filter(|&colour| bears_on_other(colour));
        let premises = limited.map(|it| Fact::AtMost(it, self.most_right(it))).collect();
        Some((premises, conclusions))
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
        let (copies, possible) =
            (self.row.copies(colour), self.row.most_in_place(colour, self.facts));
        match pattern {
            Pattern::InPlaceOrAbsent if possible < copies => {
                Some((self.barred(colour).collect(), vec![Fact::AtMost(colour, possible)]))
            }
            Pattern::RightSoInPlace if self.least_right(colour) == possible => {
                let used = [Fact::AtLeast(colour, possible)].into_iter().chain(self.barred(colour));
                let open =
                    self.row.places(colour).filter(|&place| self.facts.allows(place, colour));
                let found = open.map(|place| Fact::Is(place, colour));
                Some((used.collect(), found.collect()))
            }
            Pattern::NowhereElse if self.facts.most(colour) <= copies => {
                let others =
                    self.facts.places_for(colour).filter(|&it| self.row.pegs[it] != colour);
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
            Pattern::UnmatchedAccountedFor if least != unmatched => return None,
            _ => {
                let unknown = unmatched.checked_sub(least)? as u8;
                let at_most =
                    |it| Fact::AtMost(it, facts.least(it).max(self.row.copies(it)) + unknown);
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
        let spare = others.map(|it| usize::from(facts.most(it) - self.most_right(it)));
        let needed = self.unmatched()?.checked_sub(spare.sum()).filter(|&pegs| pegs > 0)?;
        Some((Vec::new(), vec![Fact::AtLeast(colour, copies + needed as u8)]))
    }
}
