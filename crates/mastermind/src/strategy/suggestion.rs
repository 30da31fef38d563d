//! The next guess on any board, whether or not its codes can be counted.

use std::time::Duration;

use puzzle_toolkit_core::{Budget, Count, Random};

use super::codes::Codes;
use super::heuristic::Measure;
use super::hint::{Hint, ONLY_CODE, describe, sample_size};
use super::player::{Player, Strategy};
use crate::annealing::{self, Found};
use crate::{Code, Error, Game};

/// With up to 2^44 secrets, as on 12 pegs and 12 colours, every game is quick to count and sample.
const ALWAYS_EXACT_BITS: u64 = 44;
/// Two limits on the estimated time of a count: one for strategies that guess as well without it,
/// and one for those that are defined by the codes that fit.
const PATIENCE: Duration = Duration::from_millis(200);
const LONG_PATIENCE: Duration = Duration::from_secs(10);

/// The guess to play next.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Suggestion {
    /// The guess.
    pub guess: Code,
    /// How many codes fit before it, if counting them is quick.
    pub count: Option<Count>,
    /// Why it was chosen, in a sentence.
    pub reason: String,
    /// Whether the board was too big to evaluate every guess, so that this one was chosen on a
    /// random sample.
    pub sampled: bool,
    /// Whether it comes from annealing, and not from a list or a uniform sample of the codes that fit.
    pub annealed: bool,
}

impl Suggestion {
    /// Whether annealing found no code that fits `game`, so that the guess is only the closest one.
    pub fn is_near_miss(&self, game: &Game) -> bool {
        self.annealed && !game.fits(&self.guess)
    }
}

impl From<Hint> for Suggestion {
    fn from(Hint { guess, count, reason, sampled }: Hint) -> Self {
        Self { guess, count: Some(count), reason, sampled, annealed: false }
    }
}

impl Player {
    /// The [`hint`](Self::hint) where that is quick, and else a guess that annealing finds. With no
    /// count, clues that no code fits may go unnoticed.
    pub fn suggest(
        &self,
        game: &Game,
        random: &mut Random,
        budget: &Budget,
    ) -> Result<Suggestion, Error> {
        let rules = game.rules();
        if rules.secrets().bits() <= ALWAYS_EXACT_BITS {
            return Ok(self.hint(game, random, budget)?.into());
        }
        self.check(rules)?;
        let measure = self.strategy.fallback();
        let count = game.count_within(measure.map_or(LONG_PATIENCE, |_| PATIENCE), budget)?;
        if let Some(count) = &count {
            let size = sample_size(rules);
            if (measure.is_none() || count.bits() == 0 || game.clues().is_empty())
                && let Some(hint) = self.exact_hint(game, count, budget)?
            {
                return Ok(hint.into());
            }
            if let Some(measure) = measure.filter(|_| *count <= size.into())
                && let Some(codes) = game.codes_within(size, PATIENCE, budget)?
            {
                return Ok(self.weigh_all(game, &codes, measure, random, budget)?.into());
            }
        }
        if measure.is_none() && self.strategy != Strategy::Simple {
            return Err(self.too_many_codes().into());
        }
        let (guess, reason) = self.anneal(game, random, budget)?;
        Ok(Suggestion { guess, count, reason, sampled: true, annealed: true })
    }

    /// `fitting` are all the codes that fit.
    fn weigh_all(
        &self,
        game: &Game,
        fitting: &[Code],
        measure: Measure,
        random: &mut Random,
        budget: &Budget,
    ) -> Result<Hint, Error> {
        let (rules, count) = (game.rules(), fitting.len().into());
        if let [only] = fitting {
            return Ok(Hint {
                guess: only.clone(),
                count,
                reason: ONLY_CODE.into(),
                sampled: false,
            });
        }
        let codes = Codes::new(rules.length(), fitting, budget)?;
        // Of two codes, either is as good as any guess.
        let sampled = fitting.len() > 2 && !self.consistent;
        let others = if sampled { sample_size(rules) } else { 0 };
        let guess = self.weigh_some(rules, &codes, others, measure, random, budget)?;
        Ok(Hint {
            reason: describe(game, &codes, &guess, Some(measure), "code"),
            guess,
            count,
            sampled,
        })
    }

    fn anneal(
        &self,
        game: &Game,
        random: &mut Random,
        budget: &Budget,
    ) -> Result<(Code, String), Error> {
        let rules = game.rules();
        Ok(match (annealing::search(game, random, budget)?, self.strategy.fallback()) {
            (Found::Fitting(found), Some(measure)) if found.len() > 2 => {
                let codes = Codes::new(rules.length(), &found, budget)?;
                // Against so few codes a random guess may look good by luck, and it cannot win.
                let guess = self.weigh_some(rules, &codes, 0, measure, random, budget)?;
                let reason = describe(game, &codes, &guess, Some(measure), "found code");
                (guess, reason)
            }
            (Found::Fitting(mut found), _) => (found.swap_remove(0), "It fits every clue.".into()),
            (Found::Nearest(code), _) if !self.consistent => {
                (code, "No code that fits was found, and this one came nearest.".into())
            }
            _ => {
                let first = game.first_code(budget)?.ok_or(Error::NoCodeFits)?;
                (first, "It is the first code that fits.".into())
            }
        })
    }
}
