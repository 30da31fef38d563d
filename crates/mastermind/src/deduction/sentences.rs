//! The sentence of each named pattern.

use super::facts::Fact;
use super::patterns::Pattern;
use super::reader::Reader;
use super::row::Row;
use super::words::{capitalised, is_or_are, list, number, ordinal, ordinals, times};

/// A pattern as it was found.
pub(super) struct Sentence<'a> {
    pub(super) reader: &'a Reader<'a>,
    pub(super) rows: &'a [usize],
    pub(super) premises: &'a [Fact],
    pub(super) conclusions: &'a [Fact],
}

impl Sentence<'_> {
    pub(super) fn of(&self, pattern: Pattern) -> String {
        use Pattern::*;
        let (right, in_place) = (self.right(), self.row().in_place);
        let has_right = self.answer("has", right, "right");
        match pattern {
            TooManyInPlace => self.but(&self.answer("has only", in_place, "in place")),
            TooFewInPlace => self.but(&self.answer("needs", in_place, "in place")),
            TooManyRight => self.but(&self.answer("has only", right, "right")),
            TooFewRight => self.but(&self.answer("needs", right, "right")),
            TooManyMisplaced => format!("{}. But {}.", self.misplaced(), self.recalled()),
            TooManyUnmatched => {
                format!("{}. But it would miss more: {}.", self.unmatched(), self.recalled())
            }
            NothingRight | OnlyTheseRight => self.argue(&has_right),
            NothingInPlace | OnlyTheseInPlace => {
                self.argue(&self.answer("has", in_place, "in place"))
            }
            RightAccountedFor => self.accounted_for(right, "right"),
            InPlaceAccountedFor => self.accounted_for(in_place, "in place"),
            InPlaceOrAbsent | RightSoInPlace => self.none_misplaced(&self.concluded()),
            NowhereElse => self.none_misplaced(&self.nowhere_else()),
            UnmatchedAccountedFor => self.rest_from_row(),
            UnmatchedPlaces => self.unmatched_places(),
            UnmatchedNeeds(colour) => self.unmatched_needs(colour),
            UnmatchedLimitRepeats => match self.premises {
                [] => format!("{}. So {}.", self.unmatched(), self.concluded()),
                _ => self.argue(&self.unmatched()),
            },
            FewCopiesRight(colour) => {
                let (label, copies) = (self.reader.words.label(colour), self.row().copies(colour));
                let has_right = self.answer("has only", right, "right");
                self.argue(&format!("{has_right}, though it tries {label} {}", times(copies)))
            }
            SomeCopiesRight(colour) => self.argue(&(has_right + &self.other_pegs(colour))),
            DifferInOnePlace(place) => self.differ_in_one_place(place),
            DifferInOnePeg(own, other) => self.differ_in_one_peg(own, other),
            RowsCoverCode => self.rows_cover_code(),
        }
    }

    fn row(&self) -> &Row {
        &self.reader.rows[self.rows[0]]
    }

    fn right(&self) -> u8 {
        self.row().right.unwrap_or(self.row().in_place)
    }

    fn unmatched_pegs(&self) -> usize {
        self.row().pegs.len() - usize::from(self.right())
    }

    fn subject(&self) -> String {
        capitalised(&self.reader.cite(self.rows))
    }

    fn recalled(&self) -> String {
        self.reader.recall(self.premises)
    }

    fn concluded(&self) -> String {
        self.reader.words.facts(self.conclusions)
    }

    /// `Row 1 (682) has one digit right`.
    fn answer(&self, verb: &str, pegs: u8, what: &str) -> String {
        match pegs {
            0 => format!("{} has nothing {what}", self.subject()),
            _ => {
                format!("{} {verb} {} {what}", self.subject(), self.reader.words.pegs(pegs.into()))
            }
        }
    }

    fn misplaced(&self) -> String {
        match (self.right() - self.row().in_place, self.right()) {
            (0, 1) => self.answer("has", 1, "right, and it is in place"),
            (0, 2) => self.answer("has", 2, "right, and both are in place"),
            (0, right) => self.answer("has", right, "right, and all are in place"),
            (pegs, _) => self.answer("has only", pegs, "right but in the wrong place"),
        }
    }

    fn unmatched(&self) -> String {
        let (words, has_right) = (self.reader.words, self.answer("has", self.right(), "right"));
        match self.unmatched_pegs() {
            0 => format!("{has_right}, so the code has just these {}s", words.peg()),
            pegs => format!("{has_right}, so it misses just {} of the code", words.pegs(pegs)),
        }
    }

    fn argue(&self, opening: &str) -> String {
        self.reader.argue(opening, self.premises, &self.concluded())
    }

    fn but(&self, opening: &str) -> String {
        format!("{opening}, but {}.", self.recalled())
    }

    /// `{opening}, and we have found it: {premises}`.
    fn found(&self, opening: &str, pegs: usize, premises: &[Fact]) -> String {
        let them = match pegs {
            0 => return opening.to_owned(),
            1 => "it".to_owned(),
            2 => "both".to_owned(),
            _ => format!("all {}", number(pegs)),
        };
        format!("{opening}, and we have found {them}: {}", self.reader.recall(premises))
    }

    fn accounted_for(&self, pegs: u8, what: &str) -> String {
        let found = self.found(&self.answer("has only", pegs, what), pegs.into(), self.premises);
        // "Exactly once" reads better than "at most once", of a colour that was just found.
        let is_capped = |fact: &&Fact| match **fact {
            Fact::AtLeast(colour, pegs) => self.conclusions.contains(&Fact::AtMost(colour, pegs)),
            _ => false,
        };
        let facts = self.conclusions.iter().chain(self.premises.iter().filter(is_capped));
        format!("{found}. So {}.", self.reader.words.facts(&facts.copied().collect::<Vec<_>>()))
    }

    /// For the patterns in which no further peg of the row is misplaced.
    fn none_misplaced(&self, conclusion: &str) -> String {
        let (reader, row) = (self.reader, self.row());
        let is_misplaced = |fact: &&Fact| row.least_misplaced(fact.colour(), &reader.facts) > 0;
        let (misplaced, mut others): (Vec<Fact>, Vec<Fact>) =
            self.premises.iter().partition(is_misplaced);
        // Where no colour repeats, that goes without saying.
        others.retain(|fact| reader.words.rules.repeats() || !fact.is_about_repeats());
        if misplaced.is_empty() && others.is_empty() {
            return format!("{}. So {conclusion}.", self.misplaced());
        } else if misplaced.is_empty() {
            return reader.argue(&self.misplaced(), &others, conclusion);
        }
        let found = self.found(&self.misplaced(), (self.right() - row.in_place).into(), &misplaced);
        let opening = format!("{found}. Any other right {} is in place", reader.words.peg());
        reader.argue(&opening, &others, conclusion)
    }

    /// `9 can only be first and 6 can only be second`.
    fn nowhere_else(&self) -> String {
        let (reader, row) = (self.reader, self.row());
        let is_narrowed = |&&colour: &&u8| self.conclusions.iter().any(|it| it.colour() == colour);
        let clause = |&colour: &u8| {
            let places: Vec<_> = row.places(colour).collect();
            format!("{} can only be {}", reader.words.label(colour), ordinals(&places, "or"))
        };
        let narrowed: Vec<_> = row.colours.iter().filter(is_narrowed).collect();
        let proviso = match narrowed[..] {
            _ if narrowed.iter().all(|&&colour| reader.facts.least(colour) > 0) => "",
            [_] => ", if it is in the code at all",
            _ => ", if they are in the code at all",
        };
        list(narrowed.into_iter().map(clause), "and") + proviso
    }

    fn rest_from_row(&self) -> String {
        if self.unmatched_pegs() == 0 {
            return format!("{}.", self.unmatched());
        }
        let found = self.found(&self.unmatched(), self.unmatched_pegs(), self.premises);
        format!("{found}. So the rest of the code comes from this row{}.", self.outsiders())
    }

    /// `: 5 and 9 are not in the code`: the conclusions about colours that the rows lack.
    fn outsiders(&self) -> String {
        let lacks = |colour| self.rows.iter().all(|&row| self.reader.rows[row].copies(colour) == 0);
        let (outside, inside): (Vec<_>, Vec<_>) =
            self.conclusions.iter().partition(|fact| lacks(fact.colour()));
        // A later step may rest on how often the rows' own colours can come.
        let parts = [outside, inside].into_iter().filter(|facts| !facts.is_empty());
        let parts: Vec<_> = parts.map(|facts| self.reader.words.facts(&facts)).collect();
        if parts.is_empty() { String::new() } else { format!(": {}", parts.join("; ")) }
    }

    fn unmatched_places(&self) -> String {
        let (words, row) = (self.reader.words, self.row());
        let is_foreign = |&place: &usize| self.premises.contains(&Fact::IsNot(place, row.pegs[0]));
        let places: Vec<_> = (0..row.pegs.len()).filter(is_foreign).collect();
        format!(
            "{}. No {} of this row can be {}, so the other places hold {}s from this row.",
            self.unmatched(),
            words.colour(),
            ordinals(&places, "or"),
            words.peg()
        )
    }

    fn unmatched_needs(&self, colour: u8) -> String {
        let (Reader { words, facts, .. }, row) = (self.reader, self.row());
        let spare = |other: u8| {
            let (copies, label) = (row.copies(other), words.label(other));
            let pegs = facts.most(other).checked_sub(copies).filter(|&pegs| pegs > 0)?;
            let (more, of) =
                (if copies > 0 { " more" } else { "" }, if pegs > 1 { " of" } else { "" });
            Some(format!("{}{more}{of} {label}", number(pegs.into())))
        };
        let spares: Vec<_> = facts.colours().filter(|&it| it != colour).filter_map(spare).collect();
        let label = words.label(colour);
        let supply = match spares.is_empty() {
            true => format!("The only {} left for it to miss is {label}", words.colour()),
            false => format!("Apart from {label}, it can only miss {}", list(spares, "and")),
        };
        format!("{}. {supply}, so {}.", self.unmatched(), self.concluded())
    }

    /// `, and only one of its digits is not 5`.
    fn other_pegs(&self, colour: u8) -> String {
        let (words, row) = (self.reader.words, self.row());
        match row.pegs.len() - usize::from(row.copies(colour)) {
            0 => String::new(),
            others => {
                let (count, verb, label) = (number(others), is_or_are(others), words.label(colour));
                format!(", and only {count} of its {}s {verb} not {label}", words.peg())
            }
        }
    }

    /// The number of whichever of two rows has more of some `pegs`, unless they tie.
    fn better(&self, pegs: impl Fn(&Row) -> Option<u8>) -> Option<usize> {
        let [first, second] = [0, 1].map(|index| pegs(&self.reader.rows[self.rows[index]]));
        (first != second).then(|| self.rows[usize::from(second > first)] + 1)
    }

    fn differ_in_one_place(&self, place: usize) -> String {
        let outcome = match self.better(|row| Some(row.in_place)) {
            Some(row) => format!("row {row} has one more in place"),
            None => "they have the same number in place".to_owned(),
        };
        let (both, peg, conclusion) = (self.subject(), self.reader.words.peg(), self.concluded());
        format!(
            "{both} differ only in the {} {peg}, and {outcome}. So {conclusion}.",
            ordinal(place)
        )
    }

    fn differ_in_one_peg(&self, own: u8, other: u8) -> String {
        let words = self.reader.words;
        format!(
            "{} have the same {}s, but for {} in one and {} in the other. \
             Row {} has one more right, so {}.",
            self.subject(),
            words.peg(),
            words.label(own),
            words.label(other),
            self.better(|row| row.right).expect("their answers differ"),
            self.concluded()
        )
    }

    fn rows_cover_code(&self) -> String {
        let words = self.reader.words;
        format!(
            "{} share no {}, and have {} right between them. \
             So the whole code comes from these rows{}.",
            self.subject(),
            words.colour(),
            words.pegs(self.row().pegs.len()),
            self.outsiders()
        )
    }
}
