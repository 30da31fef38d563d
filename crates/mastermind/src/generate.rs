//! Random games. A seed must give the same game in every release, so the order of the draws must
//! not change.

use std::ops::RangeInclusive;

use puzzle_toolkit_core::limits::CLUES;
use puzzle_toolkit_core::text::plural;
use puzzle_toolkit_core::{Advice, Budget, InputError, Random, Setting, Stop};

use crate::{Clue, Code, Error, Game, Rules};

/// A game, and the secret that its answers are true for.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Generated {
    /// The secret.
    pub secret: Code,
    /// The clues.
    pub game: Game,
}

impl Generated {
    /// A uniform secret and uniform guesses. Their number is drawn from `clues`.
    pub fn random(
        rules: &Rules,
        clues: RangeInclusive<usize>,
        random: &mut Random,
    ) -> Result<Self, InputError> {
        check_range(&clues)?;
        let mut generated = Self::empty(rules, random);
        for _ in 0..clues.start() + random.below(clues.end() - clues.start() + 1) {
            generated.play(rules.random_code(random))?;
        }
        Ok(generated)
    }

    /// A game that only its secret fits, with no winning guess and a number of clues within `clues`.
    ///
    /// No clue could be dropped, unless the range asks for more than it takes.
    pub fn unique(
        rules: &Rules,
        clues: RangeInclusive<usize>,
        random: &mut Random,
        budget: &Budget,
    ) -> Result<Self, Error> {
        check_range(&clues)?;
        let (least, most) = clues.into_inner();
        let bits = rules.secrets().bits();
        if bits == 1 && least > 0 {
            return Err(InputError::new("with one possible code, every guess wins").into());
        }
        let attempts = match bits {
            _ if most == 0 => 1,
            0..=6 => 2_000,
            7..=12 => 100_000,
            13..=24 => 5_000,
            25..=44 => 100,
            _ => 10,
        };
        for attempt in 0..attempts {
            budget.report("trying secrets", attempt, None)?;
            let mut generated = Self::empty(rules, random);
            if !generated.pin_down(most, random, budget)? {
                continue;
            }
            generated.drop_spare_clues(budget)?;
            if generated.game.clues().len() <= most {
                while generated.game.clues().len() < least {
                    generated.play(generated.losing_guess(random))?;
                }
                return Ok(generated);
            }
        }
        let cause = format!(
            "could not find a game with exactly one solution after {}",
            plural(most, "clue")
        );
        let advice = Advice::from("allow more clues with ") + Setting::new("clues");
        Err(InputError::new(cause).with_advice(advice).into())
    }

    fn empty(rules: &Rules, random: &mut Random) -> Self {
        Self { secret: rules.random_code(random), game: Game::new(rules.clone()) }
    }

    pub(crate) fn play(&mut self, guess: Code) -> Result<(), InputError> {
        let answer = self.game.rules().score(&self.secret, &guess);
        self.game.push(Clue { guess, answer })
    }

    pub(crate) fn losing_guess(&self, random: &mut Random) -> Code {
        let mut guesses = std::iter::repeat_with(|| self.game.rules().random_code(random));
        guesses.find(|guess| *guess != self.secret).expect("the draws never end")
    }

    /// Adds clues until one code is left. Gives up if `most` clues are clearly too few.
    fn pin_down(
        &mut self,
        most: usize,
        random: &mut Random,
        budget: &Budget,
    ) -> Result<bool, Error> {
        let rules = self.game.rules().clone();
        if !is_provable(&rules) {
            self.play_near_misses(random)?;
            return Ok(true);
        }
        // Many clues are quicker to count than few, so start with more than enough.
        let batch = (rules.secrets().bits() as usize).div_ceil(2);
        let ceiling = (2 * most).min(CLUES);
        while rules.secrets().bits() > 1 {
            let room = ceiling - self.game.clues().len();
            if room == 0 {
                return Ok(false);
            }
            for _ in 0..batch.min(room) {
                self.play(self.losing_guess(random))?;
            }
            if self.game.leaves_only(&self.secret, budget)? {
                break;
            }
        }
        Ok(true)
    }

    /// Plays three guesses that are wrong in disjoint places. In each place the secret agrees with
    /// two or more of them, so any other code has fewer black pegs in total than they earned.
    fn play_near_misses(&mut self, random: &mut Random) -> Result<(), InputError> {
        let rules = self.game.rules().clone();
        // Where a guess may not start with 0, the first peg is left as it is.
        let mut places: Vec<_> =
            (usize::from(rules.not_first().is_some())..rules.length()).collect();
        random.shuffle(&mut places);
        for wrong in places.chunks((rules.length() / 3).min(7)).take(3) {
            let mut guess = self.secret.clone();
            for (index, &place) in wrong.iter().enumerate() {
                guess.0[place] = if rules.repeats() {
                    let shift = 1 + random.below(rules.colours() - 1) as u8;
                    (self.secret.0[place] + shift) % rules.colours() as u8
                } else {
                    self.secret.0[wrong[(index + 1) % wrong.len()]]
                };
            }
            self.play(guess)?;
        }
        Ok(())
    }

    fn drop_spare_clues(&mut self, budget: &Budget) -> Result<(), Stop> {
        for spare in (0..self.game.clues().len()).rev() {
            let rest = self.game.subset((0..self.game.clues().len()).filter(|&kept| kept != spare));
            if rest.leaves_only(&self.secret, budget)? {
                self.game = rest;
            }
        }
        Ok(())
    }
}

/// Whether a count can show in reasonable time that random guesses leave one code.
fn is_provable(rules: &Rules) -> bool {
    let bits = rules.secrets().bits();
    let is_narrow = rules.length() <= 20 && rules.colours() <= 16 && !rules.black_only();
    bits <= 54 || bits <= 67 && is_narrow
}

fn check_range(clues: &RangeInclusive<usize>) -> Result<(), InputError> {
    if clues.is_empty() || *clues.end() > CLUES {
        return Err(InputError::new(format!("a game has 0 to {CLUES} clues")));
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::rules;

    #[test]
    fn a_unique_game_has_one_code_and_no_clue_to_spare() {
        let no_repeats = |length, colours| rules(length, colours).with_repeats(false).unwrap();
        let boards = [
            rules(1, 1),
            rules(1, 9),
            rules(2, 2),
            rules(4, 6),
            rules(9, 7),
            rules(64, 2),
            rules(11, 36),
            rules(64, 36),
            no_repeats(4, 10),
            no_repeats(30, 36),
            rules(6, 6).with_black_only(true),
            rules(40, 10).with_black_only(true),
            crate::testing::no_leading_zero(4, 10),
            crate::testing::no_leading_zero(64, 2),
        ];
        let budget = Budget::unlimited();
        for (seed, rules) in (0..).zip(boards.iter().cycle().take(2 * boards.len())) {
            let Generated { secret, game } =
                Generated::unique(rules, 0..=CLUES, &mut Random::new(seed), &budget).unwrap();
            assert_eq!(game.count(&budget), Ok(1u8.into()), "{game:?}");
            assert_eq!(game.first_code(&budget), Ok(Some(secret)));
            for (spare, clue) in game.clues().iter().enumerate() {
                assert!(!rules.is_win(clue.answer) && rules.check_secret(&clue.guess).is_ok());
                let rest = game.subset((0..game.clues().len()).filter(|&kept| kept != spare));
                assert!(rest.count(&budget).unwrap() > 1u8.into());
            }
        }
    }

    #[test]
    fn a_unique_game_has_the_clues_asked_for_or_is_refused() {
        let unique = |rules, clues| {
            Generated::unique(&rules, clues..=clues, &mut Random::new(1), &Budget::unlimited())
        };
        for clues in [1, 2, 3, 8, 30] {
            let game = unique(rules(4, 6), clues).unwrap().game;
            assert_eq!(
                (game.clues().len(), game.count(&Budget::unlimited())),
                (clues, Ok(1u8.into()))
            );
        }
        for (rules, clues) in
            [(rules(4, 6), 0), (rules(1, 6), 4), (rules(3, 1), 1), (rules(64, 36), 1)]
        {
            assert!(matches!(unique(rules, clues), Err(Error::Input(_))));
        }
    }
}
