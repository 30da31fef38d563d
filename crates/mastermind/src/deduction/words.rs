//! Facts, answers and lists in plain English.

use super::facts::{Fact, Facts};
use crate::{Answer, Rules};

/// Up to this many colours that a place may hold are named, rather than those that it may not.
const SHORT_LIST: usize = 4;
const NUMBERS: [&str; 11] =
    ["no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
const ORDINALS: [&str; 10] =
    ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth"];

/// The words for a riddle under some rules. A code of digits is spoken of as a lock's.
#[derive(Clone, Copy, Debug)]
pub struct Words<'a> {
    pub(super) rules: &'a Rules,
}

impl<'a> Words<'a> {
    /// The words for these rules.
    pub fn new(rules: &'a Rules) -> Self {
        Self { rules }
    }

    /// Whether every colour is a digit.
    pub fn is_lock(&self) -> bool {
        let mut labels = self.rules.palette().colours().iter().map(|colour| colour.label());
        labels.all(|label| matches!(label.as_bytes(), [b'0'..=b'9']))
    }

    /// `digit` or `peg`.
    pub fn peg(&self) -> &'static str {
        if self.is_lock() { "digit" } else { "peg" }
    }

    /// `digit` or `colour`.
    pub fn colour(&self) -> &'static str {
        if self.is_lock() { "digit" } else { "colour" }
    }

    /// `two digits`.
    pub fn pegs(&self, count: usize) -> String {
        format!("{} {}{}", number(count), self.peg(), if count == 1 { "" } else { "s" })
    }

    /// `One digit is right, and in its place`.
    pub fn answer(&self, Answer { black, white }: Answer) -> String {
        let (black, white) = (usize::from(black), usize::from(white));
        let subject = format!("{} {}", self.pegs(black + white), is_or_are(black + white));
        let in_place = if black == 1 { "in its place" } else { "in their places" };
        capitalised(&match (black, white) {
            (0, 0) if self.rules.black_only() => "nothing is in its place".to_owned(),
            (0, 0) => "nothing is right".to_owned(),
            _ if self.rules.black_only() => format!("{subject} {in_place}"),
            (_, 0) => format!("{subject} right, and {in_place}"),
            (0, 1) => format!("{subject} right, but in the wrong place"),
            (0, _) => format!("{subject} right, but in the wrong places"),
            _ => format!(
                "{subject} right, but only {} {} {in_place}",
                number(black),
                is_or_are(black)
            ),
        })
    }

    pub(super) fn label(&self, colour: u8) -> &'a str {
        self.rules.palette().colours()[usize::from(colour)].label()
    }

    /// `7, 3 and 8`.
    pub(super) fn labels(&self, colours: &[u8], last: &str) -> String {
        list(colours.iter().map(|&colour| self.label(colour)), last)
    }

    /// A code, with `?` for an open place. Names are joined by dashes, so that codes can be listed.
    pub(super) fn shape(&self, pegs: impl IntoIterator<Item = Option<u8>>) -> String {
        let labels = pegs.into_iter().map(|peg| peg.map_or(self.open(), |it| self.label(it)));
        labels.collect::<Vec<_>>().join(if self.rules.palette().is_by_name() { "-" } else { "" })
    }

    /// What stands for an open place.
    pub(super) fn open(&self) -> &'static str {
        if self.rules.palette().find('?').is_some() { "…" } else { "?" }
    }

    /// `the first digit is 6`, `0 is in the code`.
    pub(super) fn fact(&self, fact: Fact) -> String {
        let of_place = |place, verb, colour| {
            format!("the {} {} {verb} {}", ordinal(place), self.peg(), self.label(colour))
        };
        match fact {
            Fact::Is(place, colour) => of_place(place, "is", colour),
            Fact::IsNot(place, colour) => of_place(place, "is not", colour),
            _ => self.facts(&[fact]),
        }
    }

    /// `0 is first, and 7 and 8 are not in the code`.
    pub(super) fn facts(&self, facts: &[Fact]) -> String {
        let (mut held, mut barred, mut counts) = (Vec::new(), Vec::new(), Vec::new());
        for &fact in facts {
            match fact {
                Fact::Is(place, colour) => held.push((colour, place)),
                Fact::IsNot(place, colour) => barred.push((colour, place)),
                Fact::AtLeast(colour, pegs) if !facts.contains(&Fact::AtMost(colour, pegs)) => {
                    counts.push((at_least(pegs), colour));
                }
                Fact::AtLeast(..) => {}
                Fact::AtMost(colour, pegs) if facts.contains(&Fact::AtLeast(colour, pegs)) => {
                    counts.push((format!("in the code exactly {}", times(pegs)), colour));
                }
                Fact::AtMost(colour, pegs) => counts.push((at_most(pegs), colour)),
            }
        }
        let mut clauses = Vec::new();
        for (colour, places) in grouped(held) {
            clauses.push(format!("{} is {}", self.label(colour), ordinals(&places, "and")));
        }
        for (how_often, colours) in grouped(counts) {
            let verb = is_or_are(colours.len());
            // A number of times could be taken for their total.
            let each = if colours.len() > 1 && !how_often.ends_with("code") { " each" } else { "" };
            clauses.push(format!("{} {verb}{each} {how_often}", self.labels(&colours, "and")));
        }
        clauses.extend(self.barred(barred));
        let is_compound = clauses.iter().any(|it| it.contains(" and ") || it.contains(" or "));
        match &mut clauses[..] {
            [_, .., last] if is_compound => {
                last.insert_str(0, "and ");
                clauses.join(", ")
            }
            _ => list(clauses, "and"),
        }
    }

    /// Where colours are not: a clause for each colour, or for each place if that takes fewer.
    fn barred(&self, pegs: Vec<(u8, usize)>) -> Vec<String> {
        let by_place = grouped(pegs.iter().map(|&(colour, place)| (place, colour)));
        let by_colour = grouped(pegs);
        if by_place.len() < by_colour.len() {
            let clause = |(place, colours): (usize, Vec<u8>)| {
                let colours = self.labels(&colours, "or");
                format!("the {} {} is not {colours}", ordinal(place), self.peg())
            };
            return by_place.into_iter().map(clause).collect();
        }
        let clause = |(colour, places): (u8, Vec<usize>)| {
            format!("{} is not {}", self.label(colour), ordinals(&places, "or"))
        };
        by_colour.into_iter().map(clause).collect()
    }

    /// What `facts` add to the rules, as a clause for each place and each kind of count.
    pub fn state(&self, facts: &Facts) -> Vec<String> {
        let start = Facts::new(self.rules);
        let mut clauses = Vec::new();
        let mut names_all_candidates = true;
        for place in 0..facts.length() {
            let present = start.candidates(place).filter(|&colour| facts.most(colour) > 0);
            let (possible, barred): (Vec<_>, Vec<_>) =
                present.partition(|&colour| facts.allows(place, colour));
            let subject = format!("the {} {}", ordinal(place), self.peg());
            let is_narrowed = possible.len() < start.candidates(place).count();
            if is_narrowed && possible.len() <= barred.len().max(SHORT_LIST) {
                clauses.push(format!("{subject} is {}", self.labels(&possible, "or")));
                continue;
            }
            names_all_candidates = false;
            if !barred.is_empty() {
                clauses.push(format!("{subject} is not {}", self.labels(&barred, "or")));
            }
        }
        let is_telling = |fact: &Fact| match *fact {
            Fact::AtLeast(colour, pegs) => pegs > facts.placed(colour),
            Fact::AtMost(_, 0) => !names_all_candidates,
            Fact::AtMost(colour, pegs) => pegs < facts.room(colour),
            _ => false,
        };
        let counts = facts.beyond(&start).into_iter().filter(is_telling);
        let kinds = grouped(counts.map(|fact| match fact {
            Fact::AtMost(_, pegs) => (Some(pegs == 0), fact),
            _ => (None, fact),
        }));
        clauses.extend(kinds.into_iter().map(|(_, facts)| self.facts(&facts)));
        clauses
    }
}

/// The values of each key, with the keys in the order that they first come.
pub(super) fn grouped<K: PartialEq, V>(
    items: impl IntoIterator<Item = (K, V)>,
) -> Vec<(K, Vec<V>)> {
    let mut groups: Vec<(K, Vec<V>)> = Vec::new();
    for (key, value) in items {
        match groups.iter_mut().find(|(known, _)| *known == key) {
            Some((_, values)) => values.push(value),
            None => groups.push((key, vec![value])),
        }
    }
    groups
}

/// `a, b and c`, where `last` is `and`.
pub(super) fn list(items: impl IntoIterator<Item: Into<String>>, last: &str) -> String {
    let mut items: Vec<String> = items.into_iter().map(Into::into).collect();
    let end = items.pop().unwrap_or_default();
    if items.is_empty() { end } else { format!("{} {last} {end}", items.join(", ")) }
}

pub(super) fn capitalised(text: &str) -> String {
    let mut letters = text.chars();
    letters.next().into_iter().flat_map(char::to_uppercase).chain(letters).collect()
}

pub(super) fn is_or_are(count: usize) -> &'static str {
    if count == 1 { "is" } else { "are" }
}

pub(super) fn number(count: usize) -> String {
    NUMBERS.get(count).map_or(count.to_string(), |&word| word.to_owned())
}

/// The name of a place that is counted from 0.
pub(super) fn ordinal(place: usize) -> String {
    let ending = match (place + 1) % 10 {
        1 if place > 19 => "st",
        2 if place > 19 => "nd",
        3 if place > 19 => "rd",
        _ => "th",
    };
    ORDINALS.get(place).map_or(format!("{}{ending}", place + 1), |&word| word.to_owned())
}

pub(super) fn ordinals(places: &[usize], last: &str) -> String {
    list(places.iter().map(|&place| ordinal(place)), last)
}

pub(super) fn times(pegs: u8) -> String {
    match pegs {
        1 => "once".to_owned(),
        2 => "twice".to_owned(),
        _ => format!("{} times", number(pegs.into())),
    }
}

fn at_least(pegs: u8) -> String {
    if pegs == 1 {
        "in the code".to_owned()
    } else {
        format!("in the code at least {}", times(pegs))
    }
}

fn at_most(pegs: u8) -> String {
    if pegs == 0 {
        "not in the code".to_owned()
    } else {
        format!("in the code at most {}", times(pegs))
    }
}
