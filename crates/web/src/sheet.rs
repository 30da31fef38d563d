//! Riddles to print.

use puzzle_toolkit::core::limits::SHEET_RIDDLES;
use puzzle_toolkit::mastermind::{Deduced, GenerateOptions, Generated};
use puzzle_toolkit::{Budget, Error, Mastermind, Outcome};
use puzzle_toolkit_draw::{SheetRiddle, riddle_sheet};
use serde::Serialize;

use crate::link::Link;
use crate::mastermind;
use crate::words::note;

/// The screen of the first release. Its seeds give the unique games of `generate`, for ever.
const FIRST_SCREEN: &str = "sheet";

/// A whole HTML file.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Sheet {
    pub(crate) html: String,
    notes: Vec<String>,
}

impl Sheet {
    pub(crate) fn of(link: &Link, budget: &Budget) -> Result<Self, Error> {
        let mastermind = mastermind::rules(link)?;
        if link.screen == FIRST_SCREEN {
            return Ok(Self { html: of_games(&mastermind, link, budget)?, notes: Vec::new() });
        }
        let sheet = mastermind.sheet(&link.options()?, link.seed, budget)?;
        Ok(Self { notes: sheet.notes().iter().map(note).collect(), html: sheet.html })
    }
}

fn of_games(mastermind: &Mastermind, link: &Link, budget: &Budget) -> Result<String, Error> {
    let options = GenerateOptions { unique: true, no_count: true, ..link.options()? };
    if !(1..=SHEET_RIDDLES as u64).contains(&options.count) {
        return Err(Error::input(format!("a sheet has 1 to {SHEET_RIDDLES} riddles")));
    }
    let riddle = |made: Result<Generated, Error>| {
        let Generated { game, secret, .. } = made?;
        let Deduced { level, steps, .. } = game.deduce(budget)?;
        let steps = steps.into_iter().map(|step| step.text).collect();
        let level = level.expect("one code fits");
        Ok(SheetRiddle { game: game.game().clone(), level, code: secret, steps })
    };
    let riddles = mastermind.generate(&options, link.seed, drop, budget).map(riddle);
    let riddles = riddles.collect::<Result<Vec<_>, Error>>()?;
    let (title, footer) =
        (link.get("title").unwrap_or("Find the code"), format!("Seed {}", link.seed));
    Ok(riddle_sheet(riddles[0].game.rules(), title, &riddles, &footer))
}
