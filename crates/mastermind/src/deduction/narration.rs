//! Inferences as the sentences of a worked solution.

use super::consequences::Consequence;
use super::facts::{Fact, Facts};
use super::inference::{Inference, Reason};
use super::patterns::{Pattern, Row};
use super::ways::{Shape, Ways};
use super::words::{Words, capitalised, is_or_are, list, number, ordinal, ordinals, times};

/// Tells inferences in order, and remembers what the reader has heard.
#[derive(Clone)]
pub(super) struct Narrator<'a> {
    words: Words<'a>,
    rows: &'a [Row],
    /// The facts before the next inference.
    facts: Facts,
    /// The colours that were said not to be in the code. Others may just have run out of places.
    said_absent: Vec<u8>,
    is_in_case: bool,
}

impl<'a> Narrator<'a> {
    pub(super) fn new(words: Words<'a>, rows: &'a [Row], facts: Facts) -> Self {
        let said_absent = facts.colours().filter(|&colour| facts.most(colour) == 0).collect();
        Self { words, rows, facts, said_absent, is_in_case: false }
    }

    pub(super) fn tell(&mut self, inference: &Inference) -> String {
        let Inference { reason, conclusions, consequences, after } = inference;
        let mut sentences = vec![match reason {
            Reason::Pattern { pattern, rows, premises } => match rows[..] {
                [first, second] => self.two_rows(*pattern, [first, second], conclusions),
                _ => self.one_row(*pattern, rows[0], premises, conclusions),
            },
            Reason::Ways(ways) => self.ways(ways, conclusions),
            Reason::Supposition => format!("Suppose that {}.", self.words.fact(conclusions[0])),
            Reason::Case(chain) => {
                let mut inner = Self { is_in_case: true, ..self.clone() };
                let told: Vec<_> = chain.iter().map(|step| inner.tell(step)).collect();
                format!("{} So {}.", told.join(" "), self.words.fact(conclusions[0]))
            }
        }];
        let is_listed = matches!(reason, Reason::Ways(Ways { codes: [_, 1], .. }));
        if !(is_listed && after.code().is_some()) {
            sentences.extend(consequences.iter().filter_map(|it| self.consequence(it)));
        }
        if after.is_contradiction() {
            let end = if self.is_in_case { "That is impossible." } else { "So no code fits." };
            sentences.push(end.to_owned());
        }
        let are_all_known = consequences.iter().any(|it| matches!(it, Consequence::AllPegsKnown(_)));
        for colour in after.colours().filter(|&colour| after.most(colour) == 0) {
            if are_all_known || conclusions.contains(&Fact::AtMost(colour, 0)) {
                self.said_absent.push(colour);
            }
        }
        self.facts = after.clone();
        sentences.join(" ")
    }

    /// `4 (738)`.
    fn row(&self, row: usize) -> String {
        format!("{} ({})", row + 1, self.words.shape(self.rows[row].pegs.iter().copied().map(Some)))
    }

    /// `rows 1 (682) and 4 (738)`.
    fn cite(&self, rows: &[usize]) -> String {
        let noun = if rows.len() == 1 { "row" } else { "rows" };
        format!("{noun} {}", list(rows.iter().map(|&row| self.row(row)), "and"))
    }

    /// `two digits`, or `nothing`.
    fn amount(&self, pegs: u8) -> String {
        if pegs == 0 { "nothing".to_owned() } else { self.words.pegs(pegs.into()) }
    }

    /// The `premises` as the reader knows them.
    fn recall(&self, premises: &[Fact]) -> String {
        let (mut stated, mut crowded_out) = (Vec::new(), Vec::new());
        for &fact in premises {
            match fact {
                Fact::AtMost(colour, 0) if !self.said_absent.contains(&colour) => {
                    crowded_out.push(colour);
                }
                _ => stated.push(fact),
            }
        }
        let no_place = format!("no place is left for {}", self.words.labels(&crowded_out, "or"));
        match (stated.is_empty(), crowded_out.is_empty()) {
            (_, true) => self.words.facts(&stated),
            (true, _) => no_place,
            _ => format!("{}, and {no_place}", self.words.facts(&stated)),
        }
    }

    /// `{opening}. We know that {premises}, so {conclusion}.`
    fn argue(&self, opening: &str, premises: &[Fact], conclusion: &str) -> String {
        if premises.is_empty() {
            return format!("{opening}, so {conclusion}.");
        }
        let known = if self.is_in_case { "Now" } else { "We know that" };
        format!("{opening}. {known} {}, so {conclusion}.", self.recall(premises))
    }

    fn one_row(&self, pattern: Pattern, index: usize, premises: &[Fact], news: &[Fact]) -> String {
        use Pattern::*;
        let (row, words, peg) = (&self.rows[index], self.words, self.words.peg());
        let right = row.right.unwrap_or(row.in_place);
        let (misplaced, unmatched) = (right - row.in_place, row.pegs.len() - usize::from(right));
        let has = |pegs, what| format!("Row {} has {} {what}", self.row(index), self.amount(pegs));
        let (has_right, has_in_place) = (has(right, "right"), has(row.in_place, "in place"));
        let has_misplaced = match misplaced {
            0 => format!("Row {} has no right {peg} in a wrong place", self.row(index)),
            _ => format!("Row {} has just {} in a wrong place", self.row(index), self.right_pegs(misplaced)),
        };
        let has_unmatched = format!(
            "{has_right}, so {} of the code {} no match in this row",
            words.pegs(unmatched),
            if unmatched == 1 { "has" } else { "have" }
        );
        let conclusion = words.facts(news);
        let clash = |opening: &str, what: &str| match premises {
            [] => format!("{opening}, but no code gives that."),
            _ => format!("{opening}. But {}, which makes {what}.", self.recall(premises)),
        };
        let argue = |opening: &str| self.argue(opening, premises, &conclusion);
        match pattern {
            TooManyInPlace if row.in_place == 0 => format!("{has_in_place}, but {}.", self.recall(premises)),
            TooManyRight if right == 0 => format!("{has_right}, but {}.", self.recall(premises)),
            TooManyInPlace => clash(&has_in_place, "too many"),
            TooFewInPlace => clash(&has_in_place, "too few"),
            TooManyRight => clash(&has_right, "too many"),
            TooFewRight => clash(&has_right, "too few"),
            TooManyMisplaced => clash(&has_misplaced, "too many"),
            TooManyUnmatched => clash(&has_unmatched, "too many"),
            NothingRight | OnlyTheseRight => argue(&has_right),
            NothingInPlace | OnlyTheseInPlace => argue(&has_in_place),
            RightAccountedFor => self.accounted_for(&has_right, right.into(), premises, &conclusion),
            InPlaceAccountedFor => {
                self.accounted_for(&has_in_place, row.in_place.into(), premises, &conclusion)
            }
            InPlaceOrAbsent | RightSoInPlace | NowhereElse => {
                self.none_misplaced(&has_misplaced, row, premises, &conclusion)
            }
            UnmatchedAccountedFor => {
                let rest = format!("the rest of the code comes from this row{}", self.absent(news));
                self.accounted_for(&has_unmatched, unmatched, premises, &rest)
            }
            UnmatchedPlaces => {
                let is_foreign = |&place: &usize| premises.contains(&Fact::IsNot(place, row.pegs[0]));
                let places: Vec<_> = (0..row.pegs.len()).filter(is_foreign).collect();
                format!(
                    "{has_unmatched}. No {} of this row can be {}, so the other places hold {peg}s from this row.",
                    words.colour(),
                    ordinals(&places, "or")
                )
            }
            UnmatchedNeeds(_) => argue(&has_unmatched),
            FewCopiesRight(colour) | SomeCopiesRight(colour) => {
                let (label, copies) = (words.label(colour), row.copies(colour));
                let opening = match pattern {
                    FewCopiesRight(_) => format!("{has_right}, though it has {label} {}", times(copies)),
                    _ => match row.pegs.len() - usize::from(copies) {
                        0 => has_right,
                        others => format!("{has_right}, and only {} that {} not {label}", number(others), is_or_are(others)),
                    },
                };
                argue(&opening)
            }
            DifferInOnePlace(_) | DifferInOnePeg(..) | RowsCoverCode => unreachable!("these cite two rows"),
        }
    }

    /// `one right digit`.
    fn right_pegs(&self, pegs: u8) -> String {
        self.words.pegs(pegs.into()).replacen(' ', " right ", 1)
    }

    fn accounted_for(&self, opening: &str, pegs: usize, premises: &[Fact], rest: &str) -> String {
        let them = match pegs {
            0 => return format!("{opening}. So {rest}."),
            1 => "it",
            2 => "both",
            _ => "them all",
        };
        let known = if self.is_in_case { "Now" } else { "We know that" };
        format!("{opening}. {known} {}, which accounts for {them}. So {rest}.", self.recall(premises))
    }

    /// For the patterns in which no further peg of the row is misplaced.
    fn none_misplaced(&self, opening: &str, row: &Row, premises: &[Fact], conclusion: &str) -> String {
        // A colour is known to be misplaced if it is in the code more often than it can be in place.
        let is_misplaced = |colour: u8| {
            let places = self.facts.places_for(colour).filter(|&place| row.pegs[place] == colour);
            usize::from(self.facts.least(colour).min(row.copies(colour))) > places.count()
        };
        let (misplaced, mut others): (Vec<Fact>, Vec<Fact>) =
            premises.iter().partition(|fact| is_misplaced(fact.colour()));
        // Where no colour repeats, that goes without saying.
        others.retain(|fact| self.words.rules.repeats() || !fact.is_about_repeats());
        if misplaced.is_empty() {
            return self.argue(opening, &others, conclusion);
        }
        let pegs = row.right.map_or(0, |right| right - row.in_place);
        let rest = format!("any other right {} is in place", self.words.peg());
        let opening = self.accounted_for(opening, pegs.into(), &misplaced, &rest);
        self.argue(opening.trim_end_matches('.'), &others, conclusion)
    }

    /// `, and 5 and 9 are not in the code`, if `news` has such colours.
    fn absent(&self, news: &[Fact]) -> String {
        let absent: Vec<_> = news.iter().copied().filter(|it| matches!(it, Fact::AtMost(_, 0))).collect();
        if absent.is_empty() { String::new() } else { format!(", and {}", self.words.facts(&absent)) }
    }

    fn two_rows(&self, pattern: Pattern, rows: [usize; 2], news: &[Fact]) -> String {
        let (words, [first, second]) = (self.words, rows.map(|row| &self.rows[row]));
        let (both, peg, conclusion) = (capitalised(&self.cite(&rows)), words.peg(), words.facts(news));
        let better = |is_first: bool| rows[usize::from(!is_first)] + 1;
        match pattern {
            Pattern::DifferInOnePlace(place) => {
                let outcome = match first.in_place == second.in_place {
                    true => "they have the same number in place".to_owned(),
                    false => format!("row {} has one more in place", better(first.in_place > second.in_place)),
                };
                format!("{both} differ only in the {} {peg}, and {outcome}. So {conclusion}.", ordinal(place))
            }
            Pattern::DifferInOnePeg(own, other) => format!(
                "{both} have the same {peg}s, except that one has {} and the other {}. Row {} has one more right, so {conclusion}.",
                words.label(own),
                words.label(other),
                better(first.right > second.right)
            ),
            _ => format!(
                "{both} share no {}, and have {} right between them. So the whole code comes from these rows{}.",
                words.colour(),
                words.pegs(first.pegs.len()),
                self.absent(news)
            ),
        }
    }

    fn ways(&self, ways: &Ways, news: &[Fact]) -> String {
        let mut sentences = match &ways.shapes {
            Some([listed, kept]) => self.listed_ways(ways, listed, kept),
            None => vec![self.counted_ways(ways)],
        };
        let is_solved = ways.codes[1] == 1 && self.facts.with(news).0.code().is_some();
        if !news.is_empty() && !is_solved {
            let scope = match ways.shapes.as_ref().map_or(usize::MAX, |[_, kept]| kept.len()) {
                1 => "So",
                2 => "Either way,",
                _ => "In each of them,",
            };
            sentences.push(format!("{scope} {}.", self.words.facts(news)));
        }
        sentences.join(" ")
    }

    fn listed_ways(&self, ways: &Ways, listed: &[Shape], kept: &[Shape]) -> Vec<String> {
        let words = self.words;
        let show = |shapes: &[Shape], last| {
            list(shapes.iter().map(|shape| words.shape(shape.iter().copied())), last)
        };
        let mut start = match ways.lead {
            Some(row) => format!(
                "Row {} has {}. With what we know, the code can only be {}",
                self.row(row),
                self.answer(row),
                show(listed, "or")
            ),
            None => format!("By now the code can only be {}", show(listed, "or")),
        };
        if listed.iter().flatten().any(Option::is_none) {
            let rows: Vec<_> = ways.rows().map(|row| (row + 1).to_string()).collect();
            let (open, colour) = (words.open(), words.colour());
            start += &format!(", where {open} is a {colour} that is not in row {}", list(rows, "or"));
        }
        let mut sentences = vec![start + "."];
        if !ways.checks.is_empty() {
            let rows = self.cite(&ways.checks);
            sentences.push(match (listed.len(), kept.len()) {
                (1, 0) => format!("That does not fit {rows}."),
                (_, 0) => format!("None of these fits {rows}."),
                (all, left) if all == left => format!("That agrees with {rows}."),
                (_, 1) => format!("Only {} fits {rows}.", show(kept, "and")),
                _ => format!("Only {} fit {rows}.", show(kept, "and")),
            });
        }
        sentences
    }

    fn counted_ways(&self, ways: &Ways) -> String {
        let [listed, kept] = ways.codes;
        let Some(lead) = ways.lead else {
            let rows = self.cite(&ways.checks);
            return format!("Try each of the {listed} codes that are still possible against {rows}: {}.", survivors(kept));
        };
        let start = format!("Write out the {listed} codes that are still possible and fit row {}", self.row(lead));
        match ways.checks.is_empty() {
            true => start + ".",
            false => format!("{start}, and try each against {}: {}.", self.cite(&ways.checks), survivors(kept)),
        }
    }

    /// `two digits right, one of them in place`.
    fn answer(&self, row: usize) -> String {
        let Row { in_place, right, .. } = self.rows[row];
        match right {
            Some(right) if right > in_place => {
                let placed = if in_place == 0 { "none".to_owned() } else { number(in_place.into()) };
                format!("{} right and {placed} in place", self.amount(right))
            }
            Some(_) => format!("{} in place and no other right", self.amount(in_place)),
            None => format!("{} in place", self.amount(in_place)),
        }
    }

    fn consequence(&self, consequence: &Consequence) -> Option<String> {
        use Consequence::*;
        let (words, length) = (self.words, self.facts.length());
        let label = |colour: &u8| words.label(*colour);
        Some(match consequence {
            OnlyColourLeft(place, colour) => {
                format!("That leaves only {} for the {} place.", label(colour), ordinal(*place))
            }
            OnlyPlacesLeft(colour, places) => {
                let noun = if places.len() == 1 { "place" } else { "places" };
                let (places, verb) = (ordinals(places, "and"), is_or_are(places.len()));
                format!("The only {noun} left for {} {verb} the {places}.", label(colour))
            }
            UsedUp(_) if !words.rules.repeats() => return None,
            UsedUp(colour) => format!("No other place can hold {}.", label(colour)),
            AllPegsKnown(pegs) => {
                format!("Now we have all {}: {}.", words.pegs(length), words.labels(pegs, "and"))
            }
            OnlyPegsLeft(pegs) => {
                format!("Only {} are left, so the code has them all.", words.labels(pegs, "and"))
            }
            NoColourLeft(place) => format!("That leaves nothing for the {} place.", ordinal(*place)),
            NoRoom(colour, 1) => format!("But {} is in the code, and no place is left for it.", label(colour)),
            NoRoom(colour, pegs) => {
                format!("But {} would have to be in the code {}.", label(colour), times(*pegs))
            }
            TooManyPegs(pegs) => {
                format!("But {} do not fit in {} places.", words.labels(pegs, "and"), number(length))
            }
            TooFewPegs(pegs) => {
                format!("But {} alone cannot fill {} places.", words.labels(pegs, "and"), number(length))
            }
        })
    }
}

fn survivors(codes: usize) -> String {
    match codes {
        0 => "none fits".to_owned(),
        1 => "one fits".to_owned(),
        _ => format!("{} fit", number(codes)),
    }
}
