//! Choosing a guess against a known set of secrets, by any strategy.

use std::num::NonZero;

use puzzle_toolkit_core::Budget;

use super::codes::Codes;
use super::guesses::Guesses;
use super::heuristic::{self, Measure};
use super::human::Knowledge;
use super::optimal::Optimal;
use super::player::{Player, Strategy};
use super::symmetry::DistinctGuesses;
use crate::{Code, Error, Rules};

const USUAL_WIDTH: usize = 3;

pub(super) struct Chooser<'a> {
    player: &'a Player,
    rules: &'a Rules,
    codes: &'a Codes,
    optimal: Option<Optimal<'a>>,
    budget: &'a Budget,
}

pub(super) struct ChosenGuess {
    pub(super) guess: Code,
    /// An explanation, from those strategies whose choice the sizes of the groups do not explain.
    pub(super) reason: Option<String>,
}

impl<'a> Chooser<'a> {
    pub(super) fn new(
        player: &'a Player,
        rules: &'a Rules,
        codes: &'a Codes,
        budget: &'a Budget,
    ) -> Result<Self, Error> {
        let width = (player.strategy == Strategy::Lookahead)
            .then(|| player.width.map_or(USUAL_WIDTH, NonZero::get));
        let optimal = player.strategy.searches().then(|| Optimal::new(rules, codes, width, budget));
        Ok(Self { player, rules, codes, optimal: optimal.transpose()?, budget })
    }

    /// `choices` is `None` where only the codes of `set` may be played.
    pub(super) fn choose(
        &self,
        played: &[Code],
        set: &[u32],
        choices: Option<&DistinctGuesses<'_>>,
    ) -> Result<ChosenGuess, Error> {
        let plain = |guess| ChosenGuess { guess, reason: None };
        if let (Some(first), []) = (&self.player.first, played) {
            return Ok(plain(first.clone()));
        }
        if let Some(optimal) = &self.optimal {
            let is_proved = self.player.strategy == Strategy::Optimal;
            let most = self.player.max_guesses.filter(|_| is_proved);
            let left = most.map_or(usize::MAX, |most| most.saturating_sub(played.len()));
            let best = optimal.best(set, choices, left.min(set.len()) as u32)?;
            let (guess, total) = best.ok_or(Error::TooFewGuesses)?;
            let average = total as f64 / set.len() as f64;
            let rivals = if is_proved { "guess" } else { "guess that was tried" };
            let reason = format!(
                "No {rivals} ends sooner on average: {average:.3} guesses from here, this one included."
            );
            return Ok(ChosenGuess { guess, reason: Some(reason) });
        }
        let knowledge = || Knowledge::new(self.rules, played, self.codes, set);
        let (guess, reason) = match (self.player.strategy, self.player.strategy.measure()) {
            (Strategy::Pairs, _) => knowledge().pairs(),
            (Strategy::Elimination, _) => knowledge().elimination(),
            (_, Some(measure)) => return Ok(plain(self.weigh(measure, set, choices)?)),
            _ => return Ok(plain(Code(self.codes.get(set[0]).into()))),
        };
        Ok(ChosenGuess { guess, reason: Some(reason) })
    }

    fn weigh(
        &self,
        measure: Measure,
        set: &[u32],
        choices: Option<&DistinctGuesses<'_>>,
    ) -> Result<Code, Error> {
        let best =
            |guesses: &Guesses<'_>| heuristic::best(measure, guesses, self.codes, set, self.budget);
        let own = || {
            best(&Guesses::new(
                self.rules,
                set.iter().map(|&secret| self.codes.get(secret)),
                self.budget,
            )?)
        };
        let Some(choices) = choices else { return Ok(own()?) };
        // A code of the set that tells all the others apart is best by every measure.
        if set.len() <= 3 * self.rules.length() {
            let guess = own()?;
            if self.codes.split(self.rules, set, guess.pegs()).len() == set.len() {
                return Ok(guess);
            }
        }
        Ok(best(choices.against(set.len(), self.budget)?)?)
    }
}
