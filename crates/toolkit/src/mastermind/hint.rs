//! `hint`.

use std::fmt;

use puzzle_toolkit_core::{Advice, Budget, Count, Random, Reservation, Setting};
use puzzle_toolkit_mastermind::{self as mastermind, Rules, Tree};
use serde::Serialize;

use super::breaker::{commented, shortcut};
use super::clues::{Clues, out_of_reach};
use super::estimate::{BRIEF_EFFORT, Interval};
use super::misfit::Misfit;
use super::options::HintOptions;
use crate::error::Error;
use crate::input::Input;
use crate::outcome::{Outcome, decimal};

/// The result of `hint`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Hint {
    /// How many codes fit before the guess, if counting them is quick.
    #[serde(serialize_with = "decimal", skip_serializing_if = "Option::is_none")]
    #[cfg_attr(feature = "typescript", ts(optional, as = "Option<String>"))]
    pub count: Option<Count>,
    /// Else how many there are roughly, if that can be told.
    #[serde(flatten)]
    #[cfg_attr(feature = "typescript", ts(skip))]
    pub interval: Option<Interval>,
    /// The guess to play, unless no code fits or no strategy wins in time.
    pub guess: Option<String>,
    /// Why it was chosen, or why there is none.
    pub reason: String,
    /// Whether it was chosen on a sample or by annealing, so that the seed mattered.
    pub sampled: bool,
    /// Why no code fits, if so.
    #[serde(flatten)]
    #[cfg_attr(feature = "typescript", ts(skip))]
    pub misfit: Option<Misfit>,
    #[serde(skip)]
    shows_reason: bool,
    #[serde(skip)]
    notes: Vec<Advice>,
}

impl Hint {
    fn of(guess: Option<String>, count: Option<Count>, reason: String) -> Self {
        let (interval, sampled, misfit, shows_reason, notes) = Default::default();
        Self { count, interval, guess, reason, sampled, misfit, shows_reason, notes }
    }

    fn none(count: Count, reason: Advice) -> Self {
        Self { notes: vec![reason.clone()], ..Self::of(None, Some(count), reason.to_string()) }
    }

    fn misfit(misfit: Misfit) -> Self {
        let hint = Self::none(Count::ZERO, misfit.note.clone());
        Self { misfit: Some(misfit), ..hint }
    }
}

/// The note for a guess that was chosen although no code was found to fit. If the codes were counted,
/// some do fit.
fn near_miss(is_counted: bool) -> Advice {
    let note =
        Advice::from("no code that fits the clues was found, so this guess is only the closest");
    match is_counted {
        true => note,
        false => {
            let doubt =
                "; the clues may contradict each other, so check them, or search exactly with ";
            note + doubt + Setting::new("consistent")
        }
    }
}

/// A decision tree that `evaluate` wrote. It is read under the rules of the game that follows it.
#[derive(Debug)]
pub struct StoredTree {
    json: Input,
    latest: Option<(Rules, Tree)>,
    _nodes: Reservation,
}

impl StoredTree {
    /// The tree in `json`, if `budget` has room for it.
    pub fn new(json: impl Into<Input>, budget: &Budget) -> Result<Self, Error> {
        let json = json.into();
        Ok(Self { _nodes: budget.reserve(4 * json.text()?.len())?, json, latest: None })
    }

    fn under(&mut self, rules: &Rules) -> Result<&Tree, Error> {
        Ok(match &mut self.latest {
            Some((known, _)) if known == rules => &self.latest.as_ref().expect("it matched").1,
            _ => {
                let tree = self.json.parse(|json| Tree::from_json(rules, json))?;
                &self.latest.insert((rules.clone(), tree)).1
            }
        })
    }
}

impl Clues {
    /// The next guess. The `seed` is used only on a board too big to try every guess.
    pub fn hint(&self, options: &HintOptions, seed: u64, budget: &Budget) -> Result<Hint, Error> {
        let rules = self.game.rules();
        let random = &mut Random::new(seed);
        match options
            .constraints
            .player(options.strategy, rules)?
            .suggest(&self.game, random, budget)
        {
            Ok(found) => {
                let estimate = || Interval::of(&self.game, BRIEF_EFFORT, random, budget);
                let interval = found.count.is_none().then(estimate).transpose()?;
                let interval = interval.filter(|interval| interval.estimate.is_some());
                let rough = interval.as_ref().map(|it| format!("codes that fit: {it:#}").into());
                let miss = found.is_near_miss(&self.game).then(|| near_miss(found.count.is_some()));
                let notes = shortcut(found.sampled, found.annealed).into_iter();
                let notes = notes.chain(miss).chain(rough).collect();
                let hint = Hint::of(Some(rules.show(&found.guess)), found.count, found.reason);
                Ok(Hint {
                    interval,
                    sampled: found.sampled,
                    notes,
                    shows_reason: options.explain,
                    ..hint
                })
            }
            Err(mastermind::Error::NoCodeFits) => Ok(Hint::misfit(self.misfit(budget))),
            Err(error @ mastermind::Error::TooFewGuesses) => {
                Ok(Hint::none(self.game.count(budget)?, error.to_string().into()))
            }
            Err(error) => Err(error.into()),
        }
    }

    /// The guess that `tree` plays next, in place of the strategy of the `options`.
    pub fn hint_from(
        &self,
        tree: &mut StoredTree,
        options: &HintOptions,
        budget: &Budget,
    ) -> Result<Hint, Error> {
        let (rules, tree) = (self.game.rules(), tree.under(self.game.rules())?);
        let count = self.game.count(budget).map_err(out_of_reach)?;
        if count.bits() == 0 {
            return Ok(Hint::misfit(self.misfit(budget)));
        }
        let guess = rules.show(tree.follow(&self.game)?);
        let hint = Hint::of(Some(guess), Some(count), "The tree plays it.".into());
        Ok(Hint { shows_reason: options.explain, ..hint })
    }
}

impl fmt::Display for Hint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let guess = self.guess.clone().unwrap_or_default();
        f.write_str(&commented(guess, Some(&self.reason).filter(|_| self.shows_reason)))
    }
}

impl Outcome for Hint {
    fn is_yes(&self) -> bool {
        self.guess.is_some()
    }

    fn has_text(&self) -> bool {
        self.guess.is_some()
    }

    fn notes(&self) -> &[Advice] {
        &self.notes
    }
}
