//! Mastermind in play: the rules of its three modes.

use std::sync::Arc;

use puzzle_toolkit_core::text::plural;
use puzzle_toolkit_core::{Budget, Random};
use puzzle_toolkit_mastermind::{
    self as mastermind, Answer, Clue, Code, Config, Facts, Player, Rules,
};

use super::entry::{self, Entry};
use super::hindsight;
use crate::error::Error;
use crate::mastermind::Mode;
use crate::mastermind::estimate::BRIEF_EFFORT;
use crate::play::game::{Change, Reply};
use crate::play::view::Review;

#[derive(Clone)]
pub(super) struct Pegs {
    pub(super) config: Arc<Config>,
    player: Player,
    pub(super) mode: Mode,
    random: Random,
    pub(super) clues: Vec<Clue>,
    /// The earlier games that had a guess, as a clue file. Every move copies this struct, so it is shared.
    earlier: Arc<str>,
    /// Unknown while the player is the maker, and before a person has typed it.
    pub(super) secret: Option<Code>,
    pub(super) thought: Thought,
    /// What the steps of reasoning that were given have shown, if there were any.
    deduced: Option<Facts>,
    /// Between two people: the rounds begun, and each one's points.
    pub(super) rounds: usize,
    pub(super) points: [usize; 2],
}

/// What the computer has made of the clues.
#[derive(Clone, Default)]
pub(super) enum Thought {
    #[default]
    Nothing,
    /// The guess that waits for its answer.
    Guess(Code),
    /// No code fits; these rows may be to blame.
    Clash(Vec<usize>),
    Review(Vec<Review>),
}

impl Pegs {
    pub(super) fn new(config: Config, mode: Mode, player: Player, random: Random) -> Self {
        let (clues, earlier, secret, thought, rounds, points) = Default::default();
        let config = Arc::new(config);
        let mut pegs = Self {
            config,
            player,
            mode,
            random,
            clues,
            earlier,
            secret,
            thought,
            deduced: None,
            rounds,
            points,
        };
        pegs.clear_board();
        pegs
    }

    /// Every game in which a guess was made, as one clue file.
    pub(super) fn all_games(&self) -> String {
        match self.clues.is_empty() {
            true => self.earlier.to_string(),
            false => format!("{}{}", self.earlier, self.game_of(&self.clues)),
        }
    }

    pub(super) fn rules(&self) -> &Rules {
        &self.config.rules
    }

    pub(super) fn game_of(&self, clues: &[Clue]) -> mastermind::Game {
        let game = mastermind::Game::with_clues(self.rules().clone(), clues.to_vec());
        game.expect("each clue was checked as it came in")
    }

    /// Advice draws from a stream of its own, so that hints do not change the secrets of a seed.
    pub(super) fn advice_stream(&self) -> Random {
        self.random.derive(&self.clues.len().to_string())
    }

    fn clear_board(&mut self) {
        self.earlier = self.all_games().into();
        self.clues.clear();
        (self.thought, self.deduced) = (Thought::Nothing, None);
        let rules = &self.config.rules;
        self.secret = (self.mode == Mode::Breaker).then(|| rules.random_code(&mut self.random));
    }

    fn is_won(&self) -> bool {
        self.clues.last().is_some_and(|clue| self.rules().is_win(clue.answer))
    }

    pub(super) fn is_over(&self) -> bool {
        self.is_won() || self.clues.len() >= self.config.rows
    }

    /// Whether a person is to type a secret now.
    pub(super) fn is_secret(&self) -> bool {
        self.mode == Mode::TwoPlayers && (self.secret.is_none() || self.is_over())
    }

    pub(super) fn begin_anew(&mut self) -> Result<Reply, Error> {
        self.clear_board();
        (self.rounds, self.points) = Default::default();
        Change::NewGame.saying("A new game.")
    }

    /// `Row 2, ZPMD: 2 black, 1 white.`
    pub(super) fn tell_row(&self, row: usize) -> String {
        let (guess, Answer { black, white }) =
            (self.rules().show(&self.clues[row].guess), self.clues[row].answer);
        let white =
            if self.rules().black_only() { String::new() } else { format!(", {white} white") };
        format!("Row {}, {guess}: {black} black{white}.", row + 1)
    }

    /// The two people, from 1: the one who hides the code of `round`, and the other.
    pub(super) fn players(round: usize) -> (usize, usize) {
        (2 - round % 2, 1 + round % 2)
    }

    pub(super) fn hide(&mut self, text: &str) -> Result<Reply, Error> {
        // The usual message would quote the secret.
        let secret = self.rules().parse_secret(text).map_err(|_| {
            Error::input(format!("that is not a valid secret: it needs {}", self.rules().summary()))
        })?;
        self.clear_board();
        (self.secret, self.rounds) = (Some(secret), self.rounds + 1);
        Change::NewGame.saying("The secret is hidden.")
    }

    pub(super) fn guess(&mut self, text: &str) -> Result<Reply, Error> {
        let Some(secret) = self.secret.clone().filter(|_| !self.is_over()) else {
            return Err(Error::input("the game is over: type new, or quit"));
        };
        let guess = self.rules().parse_code(text)?;
        let line = self.rules().show(&guess);
        self.clues.push(Clue { answer: self.rules().score(&secret, &guess), guess });
        let mut message = self.tell_row(self.clues.len() - 1);
        if self.is_won() {
            message += &format!(" Broken in {}!", plural(self.clues.len(), "row"));
        } else if self.is_over() {
            message +=
                &format!(" No rows are left. The secret was {}.", self.rules().show(&secret));
        }
        if self.is_over() && self.mode == Mode::TwoPlayers {
            let (maker, points) =
                (Self::players(self.rounds).0, self.clues.len() + usize::from(!self.is_won()));
            self.points[maker - 1] += points;
            message += &format!(" Player {maker} scores {points}.");
        }
        Reply::moved(line, message)
    }

    /// Takes what the codemaker typed.
    pub(super) fn answer(&mut self, text: &str) -> Result<Reply, Error> {
        let waiting = match &self.thought {
            Thought::Guess(guess) => Some(guess.clone()),
            _ => None,
        };
        let (row, clue) = match entry::read(self.rules(), text, self.clues.len())? {
            Entry::Delete(row) => {
                self.clues.remove(row);
                (self.thought, self.deduced) = (Thought::Nothing, None);
                return Reply::moved(text.to_owned(), format!("Row {} is deleted.", row + 1));
            }
            Entry::Edit(row, guess, answer) => (
                row,
                Clue { guess: guess.unwrap_or_else(|| self.clues[row].guess.clone()), answer },
            ),
            _ if self.is_over() => {
                return Err(Error::input("the game is over: edit a row, or type new or quit"));
            }
            Entry::Guess(guess) => {
                self.thought = Thought::Guess(guess);
                return Change::None.saying("");
            }
            Entry::Answer(guess, answer) => {
                let unasked = || {
                    Error::input(
                        "there is no guess to answer: type a guess and its answer, or edit a row",
                    )
                };
                (self.clues.len(), Clue { guess: guess.or(waiting).ok_or_else(unasked)?, answer })
            }
        };
        mastermind::Game::new(self.rules().clone()).push(clue.clone())?;
        let edit = if row < self.clues.len() { format!("edit {} ", row + 1) } else { "".into() };
        let line = edit + &self.rules().show_clue(&clue);
        // What was deduced may rest on the row that is corrected.
        self.deduced.take_if(|_| row < self.clues.len());
        if self.rules().is_win(clue.answer) {
            self.clues.truncate(row + 1);
        }
        self.clues.splice(row..self.clues.len().min(row + 1), [clue]);
        self.thought = Thought::Nothing;
        Reply::moved(line, self.tell_row(row))
    }

    pub(super) fn take_turn(&mut self, budget: &Budget) -> Result<Reply, Error> {
        let (game, random) = (self.game_of(&self.clues), &mut self.advice_stream());
        let any_fits = if self.is_over() {
            let count = game.count_within(BRIEF_EFFORT, budget)?;
            count.is_none_or(|count| count.bits() > 0)
        } else {
            match self.player.suggest(&game, random, budget) {
                Err(mastermind::Error::NoCodeFits) => false,
                found => {
                    let found = found?;
                    let message =
                        if found.is_near_miss(&game) { found.reason } else { String::new() };
                    self.thought = Thought::Guess(found.guess);
                    return Change::None.saying(message);
                }
            }
        };
        if !any_fits {
            let (rows, message) = hindsight::explain_clash(&game, budget);
            self.thought = Thought::Clash(rows);
            return Change::None.saying(message);
        }
        self.thought = Thought::Review(hindsight::review(&game, random, budget));
        Change::None.saying(match self.mode {
            Mode::Maker if self.is_won() => {
                format!("Broken in {}.", plural(self.clues.len(), "row"))
            }
            Mode::Maker => "No rows are left.".to_owned(),
            _ => String::new(),
        })
    }

    /// Gives one more step of reasoning each time.
    pub(super) fn deduce(&mut self, budget: &Budget) -> Result<Reply, Error> {
        let known = self.deduced.clone().unwrap_or_else(|| Facts::new(self.rules()));
        let Some(step) = self.game_of(&self.clues).next_step(&known, budget)? else {
            return Change::None.saying(match known.code() {
                Some(code) => format!("The code is {}.", self.rules().show(&code)),
                None if known.is_contradiction() => "No code fits these rows.".to_owned(),
                None => "No further step is easy to see. Play a guess, or type hint.".to_owned(),
            });
        };
        self.deduced = Some(step.facts);
        Change::None.saying(step.text)
    }

    pub(super) fn hint(&mut self, budget: &Budget) -> Result<Reply, Error> {
        if self.mode == Mode::Maker {
            return self.take_turn(budget);
        }
        if self.is_over() || self.secret.is_none() {
            return Err(Error::input("there is no code to break now"));
        }
        let hint =
            self.player.suggest(&self.game_of(&self.clues), &mut self.advice_stream(), budget)?;
        Change::None.saying(format!(
            "Hint: try {}. {}",
            self.rules().show(&hint.guess),
            hint.reason
        ))
    }
}
