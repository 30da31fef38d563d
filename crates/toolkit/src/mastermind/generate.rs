//! `generate`.

use std::fmt;

use puzzle_toolkit_core::{Advice, Budget, Count, Random, Setting, limits};
use puzzle_toolkit_mastermind as mastermind;
use serde::Serialize;

use super::clues::{Clues, LONG_WAIT, Row};
use super::rules::Mastermind;
use crate::error::Error;
use crate::outcome::{Outcome, Test, TestFiles, decimal};

/// Which games to generate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Wanted {
    /// The number of clues. By default it is drawn from the config's range, or there is none to
    /// spare in a `unique` game.
    pub clues: Option<usize>,
    /// Whether just one code fits, with no winning guess among the clues.
    pub unique: bool,
}

/// One result of `generate`. It displays as an olympiad file.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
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
}

impl Mastermind {
    /// Makes `count` random games with true answers. A `seed` gives the same ones for ever.
    pub fn generate(
        &self,
        wanted: Wanted,
        count: u64,
        seed: u64,
        budget: &Budget,
    ) -> impl Iterator<Item = Result<Generated, Error>> {
        let (config, seeded) = (self.settled(), Random::new(seed));
        (1..=count).map(move |number| {
            let config = config.as_ref().map_err(Error::clone)?;
            budget.report("generating", number, Some(count))?;
            let (rules, random) = (&config.rules, &mut seeded.derive(&number.to_string()));
            let asked = wanted.clues.map(|clues| clues..=clues);
            let made = if wanted.unique {
                let clues = asked.or(config.clues.clone()).unwrap_or(0..=limits::CLUES);
                mastermind::Generated::unique(rules, clues, random, budget)?
            } else {
                mastermind::Generated::random(
                    rules,
                    asked.unwrap_or(self.usual_clues.clone()),
                    random,
                )?
            };
            let count = wanted.unique.then(|| 1u8.into());
            let game = Clues::from(made.game);
            Ok(Generated { clues: game.rows(), count, secret: rules.show(&made.secret), game })
        })
    }
}

impl Generated {
    /// The same with its `count`, which can take far longer than making the game. As soon as that
    /// looks like over a minute, it tells `warn`, and goes on.
    pub fn counted(self, budget: &Budget, warn: impl FnOnce(Advice)) -> Result<Self, Error> {
        if self.count.is_some() {
            return Ok(self);
        }
        let leave_out = || Advice::from("to leave the count out, give ") + Setting::new("no-count");
        let warn = || {
            warn(Advice::from("counting this game's codes may take over a minute; ") + leave_out())
        };
        let stopped = |stop| Error::from(stop).and_advice(Advice::from("; ") + leave_out());
        let count = self.game.game().count_or_warn(LONG_WAIT, warn, budget).map_err(stopped)?;
        Ok(Self { count: Some(count), ..self })
    }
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
            None => self.game.count(budget)?.count,
        };
        Ok(TestFiles::new(self.game.game().to_string(), count.to_string()))
    }
}
