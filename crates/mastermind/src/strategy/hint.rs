//! The next guess for any game so far.

use puzzle_toolkit_core::text::plural;
use puzzle_toolkit_core::{Budget, Count, InputError, Random};

use super::chooser::{Chooser, ChosenGuess};
use super::codes::Codes;
use super::guesses::Guesses;
use super::heuristic::{self, Measure};
use super::player::{Player, Strategy};
use super::symmetry::DistinctGuesses;
use crate::{Code, Error, Game, Rules};

/// The maximum number of codes that are listed, as guesses or as secrets.
const MAX_LISTED: usize = 1 << 21;
/// The maximum number of scores that a hint may take before it turns to a sample: about a second's
/// work.
const MAX_SCORES: usize = 2_000_000_000;
const SAMPLE: usize = 3000;
pub(super) const ONLY_CODE: &str = "It is the only code that fits.";

/// The guess to play next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Hint {
    /// The guess.
    pub guess: Code,
    /// How many codes fit before it.
    pub count: Count,
    /// Why it was chosen, in a sentence.
    pub reason: String,
    /// Whether the board was too big to evaluate every guess, so that it was chosen on a sample.
    pub sampled: bool,
}

impl Player {
    /// The next guess in `game`, whoever chose the earlier ones. Only a sample draws on `random`.
    /// It waits for an exact count, which [`suggest`](Self::suggest) does not.
    pub fn hint(&self, game: &Game, random: &mut Random, budget: &Budget) -> Result<Hint, Error> {
        self.check(game.rules())?;
        let count = game.count(budget)?;
        match self.exact_hint(game, &count, budget)? {
            Some(hint) => Ok(hint),
            None => self.sampled_hint(game, count, random, budget),
        }
    }

    /// The strategy's own guess, unless the board is too big for it.
    pub(super) fn exact_hint(
        &self,
        game: &Game,
        count: &Count,
        budget: &Budget,
    ) -> Result<Option<Hint>, Error> {
        let hint = |guess, reason: &str| Hint {
            guess,
            count: count.clone(),
            reason: reason.to_owned(),
            sampled: false,
        };
        if count.bits() == 0 {
            return Err(Error::NoCodeFits);
        }
        if let (Some(first), []) = (&self.first, game.clues()) {
            return Ok(Some(hint(first.clone(), "This is the opening that was asked for.")));
        }
        let is_forced = count.bits() == 1 && self.strategy.measure().is_some();
        if self.strategy == Strategy::Simple || is_forced {
            let reason =
                if count.bits() == 1 { ONLY_CODE } else { "It is the first code that fits." };
            return Ok(Some(hint(game.first_code(budget)?.ok_or(Error::NoCodeFits)?, reason)));
        }
        let listed = usize::try_from(count).unwrap_or(usize::MAX);
        Ok(self.weigh_exactly(game, listed, budget)?.map(|(guess, reason)| hint(guess, &reason)))
    }

    fn sampled_hint(
        &self,
        game: &Game,
        count: Count,
        random: &mut Random,
        budget: &Budget,
    ) -> Result<Hint, Error> {
        let (rules, size) = (game.rules(), sample_size(game.rules()));
        let measure = self.strategy.fallback().ok_or_else(|| self.too_many_codes())?;
        let (codes, noun) = match usize::try_from(&count) {
            Ok(count) if count <= size => (Codes::fitting(game, count, budget)?, "code"),
            _ => {
                let sample = game.sample(size, random, budget)?.codes;
                (Codes::new(rules.length(), &sample, budget)?, "sampled code")
            }
        };
        let guess = self.weigh_some(rules, &codes, size, measure, random, budget)?;
        let reason = describe(game, &codes, &guess, Some(measure), noun);
        Ok(Hint { guess, count, reason, sampled: true })
    }

    pub(super) fn too_many_codes(&self) -> InputError {
        InputError::new(format!("this board has too many codes for {}", self.strategy))
            .with_help("the strategy knuth works on any board")
    }

    fn weigh_exactly(
        &self,
        game: &Game,
        count: usize,
        budget: &Budget,
    ) -> Result<Option<(Code, String)>, Error> {
        let (rules, measure) = (game.rules(), self.strategy.measure());
        // Of two codes, either is as good as any guess.
        let needs_all = self.weighs_every_code() && count > 2;
        let listed =
            if needs_all { rules.secrets().try_into().unwrap_or(usize::MAX) } else { count };
        // The memory limit is ignored here, so that it cannot change the hint.
        if listed > MAX_LISTED && !self.strategy.is_human() {
            return Ok(None);
        }
        let played: Vec<_> = game.clues().iter().map(|clue| clue.guess.clone()).collect();
        let every_code = needs_all.then(|| Codes::all(rules, budget)).transpose()?;
        let all = every_code
            .as_ref()
            .map(|codes| Guesses::new(rules, codes.iter(), budget))
            .transpose()?;
        let choices = every_code.as_ref().zip(all.as_ref()).map(|(codes, all)| {
            played
                .iter()
                .fold(DistinctGuesses::at_the_start(rules, codes, all), |choices, guess| {
                    choices.after(guess.pegs())
                })
        });
        let guesses = choices.as_ref().map(|choices| choices.against(count, budget)).transpose()?;
        let most_scores =
            MAX_SCORES / if rules.length() > 15 { 64 } else { rules.length().div_ceil(6) };
        // A search also reaches later turns, where symmetry no longer reduces the guesses.
        let weighed =
            if self.strategy.searches() { listed } else { guesses.map_or(count, Guesses::len) };
        if self.strategy.fallback().is_some() && count.saturating_mul(weighed) > most_scores {
            return Ok(None);
        }
        // The codes' indices, their groups, and the list that a human method keeps.
        let _sets = budget.reserve(count * 28)?;
        let codes = Codes::fitting(game, count, budget)?;
        let ChosenGuess { guess, reason } = Chooser::new(self, rules, &codes, budget)?.choose(
            &played,
            &codes.indices(),
            choices.as_ref(),
        )?;
        let reason = reason.unwrap_or_else(|| describe(game, &codes, &guess, measure, "code"));
        Ok(Some((guess, reason)))
    }

    /// The best guess against `codes`, chosen from those codes and from `others` random ones.
    pub(super) fn weigh_some(
        &self,
        rules: &Rules,
        codes: &Codes,
        others: usize,
        measure: Measure,
        random: &mut Random,
        budget: &Budget,
    ) -> Result<Code, Error> {
        let others: Vec<_> =
            (0..others).filter(|_| !self.consistent).map(|_| rules.random_code(random)).collect();
        let guesses =
            Guesses::new(rules, codes.iter().chain(others.iter().map(Code::pegs)), budget)?;
        Ok(heuristic::best(measure, &guesses, codes, &codes.indices(), budget)?)
    }
}

/// Long codes are scored one by one, so they get a smaller sample.
pub(super) fn sample_size(rules: &Rules) -> usize {
    if rules.length() > 15 { SAMPLE / 3 } else { SAMPLE }
}

pub(super) fn describe(
    game: &Game,
    codes: &Codes,
    guess: &Code,
    measure: Option<Measure>,
    noun: &str,
) -> String {
    let groups = codes.split(game.rules(), &codes.indices(), guess.pegs());
    let (sizes, all) = (groups.iter().map(|group| group.1.len() as f64), codes.len() as f64);
    let merit = match measure {
        Some(Measure::SumOfSquares) => format!(
            ", and leaves {:.1} on average",
            sizes.map(|size| size * size / all).sum::<f64>()
        ),
        Some(Measure::Uncertainty) => format!(
            ", which tells {:.2} bits",
            sizes.map(|size| size / all * (all / size).log2()).sum::<f64>()
        ),
        Some(Measure::LargestGroup) => format!(" of {} at most", sizes.fold(0.0, f64::max)),
        _ => String::new(),
    };
    format!(
        "It splits {} into {}{merit}.",
        plural(codes.len(), noun),
        plural(groups.len(), "group")
    )
}
