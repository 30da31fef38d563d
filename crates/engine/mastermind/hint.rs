//! `hint`.

use std::fmt;

use puzzle_toolkit_core::{Advice, Budget, Count, Random, Reservation};
use puzzle_toolkit_mastermind::{self as mastermind, Rules, Tree};
use serde::Serialize;

use super::breaker::{Breaker, SAMPLED, commented};
use super::clues::{Clues, out_of_reach};
use super::misfit::Misfit;
use crate::error::Error;
use crate::input::Input;
use crate::outcome::{Outcome, decimal};

/// The result of `hint`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Hint {
    /// How many codes fit before the guess.
    #[serde(serialize_with = "decimal")]
    pub count: Count,
    /// The guess to play, unless no code fits or no strategy wins in time.
    pub guess: Option<String>,
    /// Why it was chosen, or why there is none.
    pub reason: String,
    /// Whether it was chosen on a sample, so that the seed mattered.
    pub sampled: bool,
    /// Why no code fits, if so.
    #[serde(flatten)]
    pub misfit: Option<Misfit>,
    #[serde(skip)]
    shows_reason: bool,
    #[serde(skip)]
    notes: Vec<Advice>,
}

impl Hint {
    fn of(guess: String, count: Count, reason: String, sampled: bool) -> Self {
        let notes = sampled.then(|| SAMPLED.into()).into_iter().collect();
        Self {
            count,
            guess: Some(guess),
            reason,
            sampled,
            misfit: None,
            shows_reason: false,
            notes,
        }
    }

    fn none(count: Count, reason: Advice) -> Self {
        let notes = vec![reason.clone()];
        Self { guess: None, notes, ..Self::of(String::new(), count, reason.to_string(), false) }
    }

    fn misfit(misfit: Misfit) -> Self {
        let hint = Self::none(Count::ZERO, misfit.note.clone());
        Self { misfit: Some(misfit), ..hint }
    }

    /// The same, displayed with its reason as a comment if `explain` is true.
    #[must_use]
    pub fn explained(self, explain: bool) -> Self {
        Self { shows_reason: explain, ..self }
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
    /// The next guess. Only a board that is too big to weigh every guess draws on the `seed`.
    pub fn hint(&self, breaker: &Breaker, seed: u64, budget: &Budget) -> Result<Hint, Error> {
        let rules = self.game.rules();
        match breaker.player(rules)?.hint(&self.game, &mut Random::new(seed), budget) {
            Ok(hint) => {
                Ok(Hint::of(rules.show(&hint.guess), hint.count, hint.reason, hint.sampled))
            }
            Err(mastermind::Error::NoCodeFits) => Ok(Hint::misfit(self.misfit(budget))),
            Err(error @ mastermind::Error::TooFewGuesses) => {
                Ok(Hint::none(self.game.count(budget)?, error.to_string().into()))
            }
            Err(error) => Err(error.into()),
        }
    }

    /// The guess that `tree` plays next.
    pub fn hint_from(&self, tree: &mut StoredTree, budget: &Budget) -> Result<Hint, Error> {
        let (rules, tree) = (self.game.rules(), tree.under(self.game.rules())?);
        let count = self.game.count(budget).map_err(out_of_reach)?;
        if count.bits() == 0 {
            return Ok(Hint::misfit(self.misfit(budget)));
        }
        Ok(Hint::of(
            rules.show(tree.follow(&self.game)?),
            count,
            "The tree plays it.".into(),
            false,
        ))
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
