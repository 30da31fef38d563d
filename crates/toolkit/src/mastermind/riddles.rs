//! Riddles of a level under a config, for `generate` and `sheet`.

use std::ops::RangeInclusive;

use puzzle_toolkit_core::text::plural;
use puzzle_toolkit_core::{Advice, Setting, limits};
use puzzle_toolkit_mastermind::{Config, Level};

use crate::error::Error;

/// The numbers of clues that a game with one code may have.
pub(super) fn clue_range(config: &Config, asked: Option<usize>) -> RangeInclusive<usize> {
    asked.map(|clues| clues..=clues).or(config.clues.clone()).unwrap_or(0..=limits::CLUES)
}

/// For a search that gave up. `clues` is the number that was asked for.
pub(super) fn none_found(level: Level, clues: Option<usize>) -> Error {
    let size = clues.map_or(String::new(), |clues| format!(" of {}", plural(clues, "clue")));
    let cause = format!("found no {level} riddle{size}: these rules allow few or none");
    let advice = Advice::from("try another ") + Setting::new("level");
    Error::input(cause).with_advice(match clues {
        Some(_) => advice + ", or another number of " + Setting::new("clues"),
        None => advice + ", or other rules",
    })
}
