//! `sheet`.

use std::fmt;

use puzzle_toolkit_core::text::plural;
use puzzle_toolkit_core::{Advice, Budget, Random, Setting, limits};
use puzzle_toolkit_draw::{SheetRiddle, riddle_sheet};
use puzzle_toolkit_mastermind::{Level, RiddleMaker, Rules};
use serde::Serialize;

use super::options::SheetOptions;
use super::riddles::{clue_range, none_found};
use super::rules::Mastermind;
use crate::error::Error;
use crate::outcome::Outcome;

const DEFAULT_TITLE: &str = "Find the code";

/// The result of [`Mastermind::sheet`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Sheet {
    /// The whole HTML file.
    pub html: String,
    #[serde(skip)]
    notes: Vec<Advice>,
}

impl Mastermind {
    /// Makes riddles that all have different codes, and writes them with their worked key.
    pub fn sheet(
        &self,
        options: &SheetOptions,
        seed: u64,
        budget: &Budget,
    ) -> Result<Sheet, Error> {
        let (config, count) = (self.settled()?, options.count);
        let (rules, clues) = (&config.rules, clue_range(&config, None));
        check_count(count, rules)?;
        let (mut maker, seeded) = (RiddleMaker::new(rules, budget)?, Random::new(seed));
        let (mut riddles, mut codes, mut notes) = (Vec::new(), Vec::new(), Vec::new());
        // The levels that the rules have not yet been found to lack.
        let mut levels = options.level.map_or(Level::ALL.to_vec(), |level| vec![level]);
        while riddles.len() < count {
            let index = riddles.len();
            budget.report("making riddles", index as u64, Some(count as u64))?;
            let wanted = rising_level(index, count);
            let level = *levels.iter().rfind(|&&level| level <= wanted).unwrap_or(&levels[0]);
            let random = &mut seeded.derive(&(index + 1).to_string());
            let Some(riddle) = maker.make(level, clues.clone(), &codes, random, budget)? else {
                if levels.len() == 1 {
                    return Err(none_found(level, None));
                }
                levels.retain(|&other| other != level);
                notes.push(format!("these rules allow few {level} riddles or none").into());
                continue;
            };
            let steps = maker.deduce(&riddle, budget)?.steps.into_iter().map(|step| step.text);
            let (code, steps) = (rules.show(&riddle.secret), steps.collect());
            riddles.push(SheetRiddle { game: riddle.game, level, code, steps });
            codes.push(riddle.secret);
        }
        let title = options.title.as_deref().map(str::trim).filter(|title| !title.is_empty());
        let footer = format!("Seed {seed}");
        let html = riddle_sheet(rules, title.unwrap_or(DEFAULT_TITLE), &riddles, &footer);
        Ok(Sheet { html, notes })
    }
}

fn check_count(count: usize, rules: &Rules) -> Result<(), Error> {
    let cause = if !(1..=limits::SHEET_RIDDLES).contains(&count) {
        format!("a sheet has 1 to {} riddles, not {count}", limits::SHEET_RIDDLES)
    } else if let Ok(codes) = usize::try_from(rules.secrets())
        && codes < count
    {
        format!(
            "each riddle has its own code, and these rules allow only {}",
            plural(codes, "code")
        )
    } else {
        return Ok(());
    };
    Err(Error::input(cause).with_advice(Advice::from("change ") + Setting::new("count")))
}

/// A third of the riddles have each level. The last of two is hard too.
fn rising_level(index: usize, count: usize) -> Level {
    if index > 0 && index + 1 == count { Level::Hard } else { Level::ALL[3 * index / count] }
}

impl fmt::Display for Sheet {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.html.trim_end())
    }
}

impl Outcome for Sheet {
    fn notes(&self) -> &[Advice] {
        &self.notes
    }
}
