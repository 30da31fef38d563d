//! What the reader of a worked solution has been told, and how a step reminds them of it.

use super::consequences::Consequence;
use super::facts::{Fact, Facts};
use super::inference::Inference;
use super::row::Row;
use super::words::{Words, is_or_are, list, number};

/// The reader, before a step.
#[derive(Clone)]
pub(super) struct Reader<'a> {
    pub(super) words: Words<'a>,
    pub(super) rows: &'a [Row],
    pub(super) facts: Facts,
    /// The most pegs of each colour, as far as that was said. The facts may allow fewer, for lack
    /// of room.
    told_most: Vec<u8>,
    /// Whether the step is within a supposition.
    pub(super) is_in_case: bool,
}

impl<'a> Reader<'a> {
    pub(super) fn new(words: Words<'a>, rows: &'a [Row], facts: Facts) -> Self {
        let told_most = facts.colours().map(|colour| facts.most(colour)).collect();
        Self { words, rows, facts, told_most, is_in_case: false }
    }

    /// Moves on past `inference`.
    pub(super) fn hear(&mut self, inference: &Inference) {
        self.facts = inference.after.clone();
        let mut consequences = inference.consequences.iter();
        let are_all_known = consequences.any(|it| matches!(it, Consequence::AllPegsKnown(_)));
        for (colour, told) in (0..).zip(&mut self.told_most) {
            let most = self.facts.most(colour);
            if are_all_known || inference.conclusions.contains(&Fact::AtMost(colour, most)) {
                *told = most;
            }
        }
    }

    /// `row 4 (738)`, or `rows 1 (682) and 4 (738)`.
    pub(super) fn cite(&self, rows: &[usize]) -> String {
        let row = |&row: &usize| {
            let guess = self.words.shape(self.rows[row].pegs.iter().copied().map(Some));
            format!("{} ({guess})", row + 1)
        };
        let noun = if rows.len() == 1 { "row" } else { "rows" };
        format!("{noun} {}", list(rows.iter().map(row), "and"))
    }

    /// The `premises`, each in the form in which the reader can check it.
    pub(super) fn recall(&self, premises: &[Fact]) -> String {
        let (mut told, mut crowded_out, mut clauses) = (Vec::new(), Vec::new(), Vec::new());
        for &fact in premises {
            match fact {
                Fact::AtMost(colour, pegs) if pegs < self.told_most[usize::from(colour)] => {
                    match pegs {
                        0 => crowded_out.push(colour),
                        _ => clauses.push(self.little_room(colour, pegs.into())),
                    }
                }
                _ => told.push(fact),
            }
        }
        if !crowded_out.is_empty() {
            clauses.push(format!("no place is left for {}", self.words.labels(&crowded_out, "or")));
        }
        if !told.is_empty() {
            clauses.insert(0, self.words.facts(&told));
        }
        clauses.join(", and ")
    }

    fn little_room(&self, colour: u8, pegs: usize) -> String {
        let (label, noun) = (self.words.label(colour), if pegs == 1 { "place" } else { "places" });
        let places = format!("only {} {noun}", number(pegs));
        match self.facts.places_for(colour).count() == pegs {
            true => format!("{places} {} left for {label}", is_or_are(pegs)),
            false => format!("the other {}s leave {places} for {label}", self.words.peg()),
        }
    }

    /// `{opening}. We know that {premises}, so {conclusion}.`
    pub(super) fn argue(&self, opening: &str, premises: &[Fact], conclusion: &str) -> String {
        if premises.is_empty() {
            return format!("{opening}, so {conclusion}.");
        }
        let known = if self.is_in_case { "Now" } else { "We know that" };
        format!("{opening}. {known} {}, so {conclusion}.", self.recall(premises))
    }
}
