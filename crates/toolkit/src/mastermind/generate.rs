//! `generate`.

use std::fmt;

use puzzle_toolkit_core::{Advice, Budget, Count, Random, Setting};
use puzzle_toolkit_mastermind::{self as mastermind, RiddleMaker};
use serde::Serialize;

use super::clues::{Clues, LONG_WAIT, Row};
use super::options::{GenerateOptions, check_clues};
use super::riddles::{clue_range, none_found};
use super::rules::Mastermind;
use crate::error::Error;
use crate::outcome::{Outcome, Test, TestFiles, decimal};

/// One result of `generate`. It displays as an olympiad file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Generated {
    /// The clues as data.
    pub clues: Vec<Row>,
    /// How many codes fit, if that is known.
    #[serde(serialize_with = "decimal", skip_serializing_if = "Option::is_none")]
    pub count: Option<Count>,
    /// The code that earned the answers.
    pub secret: String,
    /// The game.
    #[serde(skip)]
    pub game: Clues,
    #[serde(skip)]
    is_unique: bool,
}

impl Mastermind {
    /// Makes random games with true answers. A `seed` gives the same ones for ever.
    ///
    /// Counting a game's codes can take far longer than making it. As soon as that looks like over a
    /// minute, this calls `warn`, and goes on.
    pub fn generate<W: FnMut(Advice)>(
        &self,
        options: &GenerateOptions,
        seed: u64,
        mut warn: W,
        budget: &Budget,
    ) -> impl Iterator<Item = Result<Generated, Error>> {
        let GenerateOptions { clues, unique, level, no_count, count } = *options;
        let unique = unique || level.is_some();
        let config = check_clues("clues", clues).and_then(|()| self.settled());
        let seeded = Random::new(seed);
        let mut maker = None;
        (1..=count).map(move |number| {
            let config = config.as_ref().map_err(Error::clone)?;
            budget.report("generating", number, Some(count))?;
            let (rules, random) = (&config.rules, &mut seeded.derive(&number.to_string()));
            let made = if let Some(level) = level {
                let maker = maker.get_or_insert_with(|| RiddleMaker::new(rules, budget));
                let maker = maker.as_mut().map_err(|error| error.clone())?;
                let found = maker.make(level, clue_range(config, clues), &[], random, budget)?;
                found.ok_or_else(|| none_found(level, clues))?
            } else if unique {
                mastermind::Generated::unique(rules, clue_range(config, clues), random, budget)?
            } else {
                let asked = clues.map(|clues| clues..=clues);
                mastermind::Generated::random(
                    rules,
                    asked.unwrap_or(self.usual_clues.clone()),
                    random,
                )?
            };
            let (game, secret) = (Clues::from(made.game), rules.show(&made.secret));
            let count = match (no_count, unique) {
                (true, _) => None,
                (_, true) => Some(1u8.into()),
                _ => Some(count_codes(&game, &mut warn, budget)?),
            };
            Ok(Generated { clues: game.rows(), count, secret, game, is_unique: unique })
        })
    }
}

fn count_codes(game: &Clues, warn: impl FnOnce(Advice), budget: &Budget) -> Result<Count, Error> {
    let leave_out = || Advice::from("to leave the count out, give ") + Setting::new("no-count");
    let warn =
        || warn(Advice::from("counting this game's codes may take over a minute; ") + leave_out());
    let stopped = |stop| Error::from(stop).and_advice(Advice::from("; ") + leave_out());
    game.game().count_or_warn(LONG_WAIT, warn, budget).map_err(stopped)
}

impl fmt::Display for Generated {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.game.game().to_string().trim_end())
    }
}

impl Outcome for Generated {}

impl Test for Generated {
    fn files(&self, budget: &Budget) -> Result<TestFiles, Error> {
        let count = match &self.count {
            Some(count) => count.clone(),
            None if self.is_unique => 1u8.into(),
            None => self.game.count(budget)?.count,
        };
        Ok(TestFiles::new(self.game.game().to_string(), count.to_string()))
    }
}
