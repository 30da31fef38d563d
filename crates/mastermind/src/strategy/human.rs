//! Two methods for people. Each uses only what can be deduced from the clues, so it can continue
//! any game.

use std::ops::RangeInclusive;

use puzzle_toolkit_core::InputError;
use puzzle_toolkit_core::text::plural;

use super::codes::Codes;
use crate::code::histogram;
use crate::{Code, Rules};

/// A guess, and the reason for it in a sentence.
type Reasoned = (Code, String);

/// What a careful player knows.
pub(super) struct Knowledge<'a> {
    rules: &'a Rules,
    played: &'a [Code],
    fitting: Vec<&'a [u8]>,
    /// For each colour, how many pegs it may have.
    pegs: Vec<RangeInclusive<u8>>,
    /// For each hole, the set of colours that it may hold.
    holes: Vec<u64>,
}

pub(super) fn check_pairs(rules: &Rules) -> Result<(), InputError> {
    check_shared("pairs", rules)?;
    if rules.length() != 4 || rules.colours() > 6 {
        return Err(unsuited("pairs", "it is for 4 pegs and six colours or fewer"));
    }
    Ok(())
}

pub(super) fn check_elimination(rules: &Rules) -> Result<(), InputError> {
    check_shared("elimination", rules)?;
    if rules.length() < 2 || rules.secrets().bits() > 22 {
        return Err(unsuited(
            "elimination",
            "it is for 2 pegs or more, and four million codes at most",
        ));
    }
    Ok(())
}

fn check_shared(method: &str, rules: &Rules) -> Result<(), InputError> {
    match (rules.repeats(), rules.black_only()) {
        (false, _) => Err(unsuited(method, "its guesses repeat colours")),
        (_, true) => Err(unsuited(method, "it needs the white pegs")),
        _ if rules.not_first().is_some() => Err(unsuited(method, "its guesses may start with 0")),
        _ => Ok(()),
    }
}

fn unsuited(method: &str, reason: &str) -> InputError {
    InputError::new(format!("the {method} method does not support these rules: {reason}"))
        .with_help("the strategy knuth works with any rules")
}

impl<'a> Knowledge<'a> {
    pub(super) fn new(rules: &'a Rules, played: &'a [Code], codes: &'a Codes, set: &[u32]) -> Self {
        let fitting: Vec<_> = set.iter().map(|&secret| codes.get(secret)).collect();
        let (mut least, mut most) = (histogram(fitting[0]), histogram(fitting[0]));
        let mut holes = vec![0; rules.length()];
        for code in &fitting {
            for (colour, pegs) in histogram(code).into_iter().enumerate() {
                (least[colour], most[colour]) = (least[colour].min(pegs), most[colour].max(pegs));
            }
            holes.iter_mut().zip(*code).for_each(|(set, colour)| *set |= 1 << colour);
        }
        let pegs = (0..rules.colours()).map(|colour| least[colour]..=most[colour]).collect();
        Self { rules, played, fitting, pegs, holes }
    }

    pub(super) fn pairs(&self) -> Reasoned {
        let first = self.symbol(0);
        if !self.is_counted(0) {
            return (self.fill(|_| 0), format!("Four of {first} count its pegs."));
        }
        let pair = |colour| self.fill(|hole| if hole < 2 { 0 } else { colour });
        let is_untried =
            |&colour: &u8| !self.is_counted(colour) && !self.played.contains(&pair(colour));
        if let Some(colour) = self.colours().find(is_untried) {
            let own = match self.least(0) {
                0 => String::new(),
                pegs => format!(
                    ", once {first}'s own {} taken off",
                    if pegs == 1 { "peg is" } else { "pegs are" }
                ),
            };
            let reason = format!(
                "Try {} as a pair: black pegs put it on the right and white pegs on the left{own}.",
                self.symbol(colour)
            );
            return (pair(colour), reason);
        }
        let last = self.played.last().map(Code::pegs);
        let was_an_order = last.is_some_and(|last| histogram(last) == histogram(self.fitting[0]));
        let same_right =
            self.fitting.iter().find(|code| last.is_some_and(|last| code[2..] == last[2..]));
        let (code, reason) = match same_right {
            Some(code) if was_an_order => {
                (code, "Reorder the left half, and leave the right as it was.")
            }
            _ if was_an_order => (&self.fitting[0], "The right half was wrong, so reorder it too."),
            _ if self.fitting.len() == 1 => return self.only_code(),
            _ => (
                &self.fitting[0],
                "All four colours are known, so play an order that fits the answers.",
            ),
        };
        (Code((*code).into()), reason.to_owned())
    }

    pub(super) fn elimination(&self) -> Reasoned {
        if self.fitting.len() == 1 {
            return self.only_code();
        }
        let was_played =
            |colour: &u8| self.played.iter().any(|guess| guess.pegs().contains(colour));
        let (unclear, untested): (Vec<_>, Vec<_>) =
            self.colours().filter(|&colour| !self.is_counted(colour)).partition(was_played);
        if let Some(&colour) = unclear.first() {
            let reason = format!(
                "Tell them apart: {} alone shows how many of the pegs were its own.",
                self.symbol(colour)
            );
            return (self.fill(|_| colour), reason);
        }
        let is_known = |hole: usize| self.holes[hole].is_power_of_two();
        let placed = |colour: u8| self.holes.iter().filter(|&&set| set == 1 << colour).count();
        if let Some(colour) =
            self.colours().find(|&colour| usize::from(self.least(colour)) > placed(colour))
        {
            return self.locate(colour, untested.first().copied());
        }
        // The counts add up to the length, so no colour can be the only one without a count.
        let (one, other) = (untested[0], untested[1]);
        let (first, second) = (self.symbol(one), self.symbol(other));
        match (0..self.holes.len()).filter(|&hole| is_known(hole)).count() {
            0 => {
                let guess = self.fill(|hole| if hole < self.holes.len() / 2 { one } else { other });
                (guess, format!("Test two colours at once: {first} and {second}."))
            }
            known => {
                let reason = format!(
                    "Fill the {} with {first} and the rest with {second}: white pegs speak of {first}, black pegs of {second}.",
                    plural(known, "known hole"),
                );
                (self.fill(|hole| if is_known(hole) { one } else { other }), reason)
            }
        }
    }

    fn locate(&self, colour: u8, untested: Option<u8>) -> Reasoned {
        let is_open = |&set: &u64| set >> colour & 1 == 1 && !set.is_power_of_two();
        let hole =
            self.holes.iter().position(is_open).expect("a peg that is not placed has a hole");
        let rarest = || {
            self.colours().filter(|&other| other != colour).min_by_key(|&other| self.least(other))
        };
        let filler = untested.or_else(rarest).expect("two codes fit, so there are two colours");
        let use_of_filler =
            if untested.is_some() { "is counted as it fills" } else { "only fills" };
        let (symbol, other) = (self.symbol(colour), self.symbol(filler));
        let reason = format!(
            "Find where {symbol} sits: try it in hole {}, while {other} {use_of_filler} the others.",
            hole + 1
        );
        (self.fill(|at| if at == hole { colour } else { filler }), reason)
    }

    fn only_code(&self) -> Reasoned {
        (Code(self.fitting[0].into()), "Every hole is known, so play the code.".to_owned())
    }

    fn colours(&self) -> impl Iterator<Item = u8> {
        0..self.rules.colours() as u8
    }

    fn symbol(&self, colour: u8) -> &str {
        self.rules.palette().colours()[usize::from(colour)].label()
    }

    fn least(&self, colour: u8) -> u8 {
        *self.pegs[usize::from(colour)].start()
    }

    fn is_counted(&self, colour: u8) -> bool {
        self.pegs[usize::from(colour)].len() == 1
    }

    fn fill(&self, colour: impl Fn(usize) -> u8) -> Code {
        Code((0..self.rules.length()).map(colour).collect())
    }
}
