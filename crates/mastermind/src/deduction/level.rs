//! How hard a riddle is: the clues that its steps must take at once.

use std::fmt;
use std::str::FromStr;

use puzzle_toolkit_core::{Budget, InputError, Stop, text};
use serde::{Deserialize, Serialize};

use super::facts::Facts;
use super::table::{CodeSet, CodeTable, Mask};

/// How hard a riddle is. A step takes the facts and some clues, and drops what no code that fits
/// both has.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Level {
    /// Steps of one clue solve it.
    Easy,
    /// It takes steps of two clues.
    Medium,
    /// It takes a step of three clues or more.
    Hard,
}

impl Level {
    /// From the easiest.
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    /// Its name in options and results.
    pub fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

impl FromStr for Level {
    type Err = InputError;

    fn from_str(name: &str) -> Result<Self, InputError> {
        let unknown = || InputError::new(format!("there is no level `{}`", text::excerpt(name)));
        Self::ALL.into_iter().find(|level| level.name() == name).ok_or_else(unknown)
    }
}

/// Every pair of the numbers below `count`.
pub(super) fn pairs(count: usize) -> impl Iterator<Item = [usize; 2]> + Clone {
    (0..count).flat_map(|second| (0..second).map(move |first| [first, second]))
}

/// The lowest level whose steps leave only the `fitting` codes that fit all the `clues`, unless that
/// is above `highest`. More facts never weaken a step, so the order of the steps does not matter.
pub(super) fn level_up_to(
    highest: Level,
    table: &CodeTable,
    clues: &[Mask],
    fitting: usize,
    budget: &Budget,
) -> Result<Option<Level>, Stop> {
    let mut closure = Closure { table, facts: Facts::stated_by(table.rules()), codes: table.all() };
    let mut level = Level::Easy;
    while closure.codes.len() > fitting {
        let mut has_advanced = false;
        for clue in clues {
            budget.check()?;
            has_advanced |= closure.step([clue]);
        }
        if !has_advanced && highest > Level::Easy {
            level = Level::Medium;
            for pair in pairs(clues.len()) {
                budget.check()?;
                has_advanced |= closure.step(pair.map(|clue| &clues[clue]));
            }
        }
        if !has_advanced {
            return Ok((highest == Level::Hard).then_some(Level::Hard));
        }
    }
    Ok(Some(level))
}

/// The facts so far, and the codes that they allow.
struct Closure<'a> {
    table: &'a CodeTable,
    facts: Facts,
    codes: CodeSet,
}

impl Closure<'_> {
    /// Returns whether the step dropped anything.
    fn step<const N: usize>(&mut self, clues: [&Mask; N]) -> bool {
        let fitting = self.codes.within_all(clues);
        let after = self.table.common_facts(&fitting, &self.facts);
        if after == self.facts {
            return false;
        }
        self.table.narrow(&mut self.codes, &after.beyond(&self.facts));
        self.facts = after;
        true
    }
}
