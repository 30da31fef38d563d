//! `break`.

use std::fmt;
use std::num::NonZero;

use puzzle_toolkit_core::{Advice, Budget, Count, Random};
use puzzle_toolkit_mastermind::{self as mastermind, Clue, Game, Player, Rules, Strategy};
use serde::Serialize;

use super::clues::{Clues, Row};
use super::options::{Constraints, HintOptions};
use super::rules::Mastermind;
use crate::error::Error;
use crate::input::Input;
use crate::outcome::{Outcome, decimal, join};

const SAMPLED: &str = "this board is too big to evaluate every guess, so a random sample was used";
const ANNEALED: &str =
    "this board is too big to list or sample its codes, so guesses are found by annealing";

/// The note for a guess that came from a sample or from annealing, and not from the strategy itself.
pub(super) fn shortcut(sampled: bool, annealed: bool) -> Option<Advice> {
    sampled.then(|| if annealed { ANNEALED } else { SAMPLED }.into())
}

impl Constraints {
    pub(crate) fn player(&self, strategy: Strategy, rules: &Rules) -> Result<Player, Error> {
        let mut player = Player::new(strategy);
        let read =
            |first: &String| Input::setting("first", first).parse(|text| rules.parse_secret(text));
        player.first = self.first.as_ref().map(read).transpose()?;
        (player.consistent, player.max_guesses) =
            (self.consistent, self.max_guesses.map(NonZero::get));
        player.width = self.width;
        player.check(rules)?;
        Ok(player)
    }
}

/// The result of `break`. It displays as clues that read back.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct FoundCode {
    /// The game.
    pub clues: Vec<Row>,
    /// Why each guess was chosen.
    pub reasons: Vec<String>,
    /// Whether any was chosen on a sample or by annealing, so that the seed mattered.
    pub sampled: bool,
    #[serde(flatten)]
    resignation: Option<Resignation>,
    #[serde(skip)]
    game: Game,
    #[serde(skip)]
    is_in_time: bool,
    #[serde(skip)]
    shows_reasons: bool,
    #[serde(skip)]
    notes: Vec<Advice>,
}

/// The JSON keys of a game that cannot be won in the guesses allowed. They are those of such a hint.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
struct Resignation {
    #[serde(serialize_with = "decimal")]
    count: Count,
    guess: (),
    reason: String,
}

impl Mastermind {
    /// Plays a whole game against `secret`.
    pub fn break_code(
        &self,
        secret: &str,
        options: &HintOptions,
        seed: u64,
        budget: &Budget,
    ) -> Result<FoundCode, Error> {
        let (rules, secret) = self.read_secret(secret)?;
        let (player, mut random) =
            (options.constraints.player(options.strategy, &rules)?, Random::new(seed));
        let (mut game, mut reasons, mut sampled) = (Game::new(rules), Vec::new(), false);
        let (mut annealed, mut resignation) = (false, None);
        while game.clues().last().is_none_or(|clue| clue.guess != secret) {
            let hint = match player.suggest(&game, &mut random, budget) {
                Err(error @ mastermind::Error::TooFewGuesses) => {
                    let (count, reason) = (game.count(budget)?, error.to_string());
                    resignation = Some(Resignation { count, guess: (), reason });
                    break;
                }
                hint => hint?,
            };
            game.push(Clue {
                answer: game.rules().score(&secret, &hint.guess),
                guess: hint.guess,
            })?;
            reasons.push(hint.reason);
            sampled |= hint.sampled;
            annealed |= hint.annealed;
        }
        let passed = player.max_guesses.filter(|&most| reasons.len() > most);
        let failure = resignation.as_ref().map(|it| it.reason.clone());
        let failure = failure.or(passed.map(|most| format!("that is more than {most} guesses")));
        Ok(FoundCode {
            clues: Clues::from(game.clone()).rows(),
            reasons,
            sampled,
            resignation,
            game,
            is_in_time: failure.is_none(),
            shows_reasons: options.explain,
            notes: failure
                .map(Advice::from)
                .into_iter()
                .chain(shortcut(sampled, annealed))
                .collect(),
        })
    }
}

/// A reason goes in a comment, so that a game still reads back as clues.
pub(super) fn commented(line: String, reason: Option<&String>) -> String {
    reason.iter().fold(line, |line, reason| format!("{line}  # {reason}"))
}

impl fmt::Display for FoundCode {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let line = |(clue, reason)| {
            commented(
                self.game.rules().show_clue(clue),
                Some(reason).filter(|_| self.shows_reasons),
            )
        };
        join(f, self.game.clues().iter().zip(&self.reasons).map(line), "\n")
    }
}

impl Outcome for FoundCode {
    fn is_yes(&self) -> bool {
        self.is_in_time
    }

    fn has_text(&self) -> bool {
        self.resignation.is_none()
    }

    fn notes(&self) -> &[Advice] {
        &self.notes
    }
}
