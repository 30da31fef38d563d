//! Mastermind in play: the rules of its three modes.

mod entry;
mod hindsight;
mod view;

use std::sync::Arc;

use puzzle_toolkit_core::text::plural;
use puzzle_toolkit_core::{Budget, Random};
use puzzle_toolkit_mastermind::{self as mastermind, Clue, Code, Config, Player, Rules};
use ratatui::layout::Size;

use self::entry::Entry;
use self::hindsight::Review;
use super::game::{Action, Change, Drawing, Game, Reply};
use crate::failure::Failure;

#[derive(clap::ValueEnum, Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Mode {
    /// You break the computer's code
    #[default]
    Breaker,
    /// The computer breaks your code, or helps you at a real board; you give the answers
    Maker,
    /// Two people take turns to hide a code
    TwoPlayers,
}

#[derive(Clone)]
pub(super) struct Pegs {
    config: Arc<Config>,
    player: Player,
    mode: Mode,
    random: Random,
    clues: Vec<Clue>,
    /// The clues of the latest game before this one that had any.
    earlier: Vec<Clue>,
    /// Unknown while the player is the maker, and before a person has typed it.
    secret: Option<Code>,
    thought: Thought,
    /// Between two people: the rounds begun, and each one's points.
    rounds: usize,
    points: [usize; 2],
}

/// What the computer has made of the clues.
#[derive(Clone, Default)]
enum Thought {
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
        let mut pegs =
            Self { config, player, mode, random, clues, earlier, secret, thought, rounds, points };
        pegs.clear_board();
        pegs
    }

    /// The latest game in which a guess was made, if any.
    pub(super) fn record(&self) -> mastermind::Game {
        self.game_of(if self.clues.is_empty() { &self.earlier } else { &self.clues })
    }

    fn rules(&self) -> &Rules {
        &self.config.rules
    }

    fn game_of(&self, clues: &[Clue]) -> mastermind::Game {
        let game = mastermind::Game::with_clues(self.rules().clone(), clues.to_vec());
        game.expect("each clue was checked as it came in")
    }

    /// Advice draws from a stream of its own, so that hints do not change the secrets of a seed.
    fn advice_stream(&self) -> Random {
        self.random.derive(&self.clues.len().to_string())
    }

    fn clear_board(&mut self) {
        if !self.clues.is_empty() {
            self.earlier = std::mem::take(&mut self.clues);
        }
        self.thought = Thought::Nothing;
        let rules = &self.config.rules;
        self.secret = (self.mode == Mode::Breaker).then(|| rules.random_code(&mut self.random));
    }

    fn is_won(&self) -> bool {
        self.clues.last().is_some_and(|clue| self.rules().is_win(clue.answer))
    }

    /// The two people, from 1: the one who hides the code of `round`, and the other.
    fn players(round: usize) -> (usize, usize) {
        (2 - round % 2, 1 + round % 2)
    }

    fn hide(&mut self, text: &str) -> Result<Reply, Failure> {
        // The usual message would quote the secret.
        let secret = self.rules().parse_secret(text).map_err(|_| {
            Failure::usage(format!(
                "that cannot be the secret: it takes {}",
                self.rules().summary()
            ))
        })?;
        self.clear_board();
        (self.secret, self.rounds) = (Some(secret), self.rounds + 1);
        Change::NewGame.saying("The secret is hidden.")
    }

    fn guess(&mut self, text: &str) -> Result<Reply, Failure> {
        let Some(secret) = self.secret.clone().filter(|_| !self.is_over()) else {
            return Err(Failure::usage("the game is over: type new, or quit"));
        };
        let guess = self.rules().parse_code(text)?;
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
        Change::Move.saying(message)
    }

    /// Takes what the codemaker typed.
    fn answer(&mut self, text: &str) -> Result<Reply, Failure> {
        let waiting = match &self.thought {
            Thought::Guess(guess) => Some(guess.clone()),
            _ => None,
        };
        let (row, clue) = match entry::read(self.rules(), text, self.clues.len())? {
            Entry::Delete(row) => {
                self.clues.remove(row);
                self.thought = Thought::Nothing;
                return Change::Move.saying(format!("Row {} is deleted.", row + 1));
            }
            Entry::Edit(row, guess, answer) => (
                row,
                Clue { guess: guess.unwrap_or_else(|| self.clues[row].guess.clone()), answer },
            ),
            _ if self.is_over() => {
                return Err(Failure::usage("the game is over: edit a row, or type new or quit"));
            }
            Entry::Guess(guess) => {
                self.thought = Thought::Guess(guess);
                return Change::None.saying("");
            }
            Entry::Answer(guess, answer) => {
                let unasked = || {
                    Failure::usage("no guess waits for an answer: type one with it, or edit a row")
                };
                (self.clues.len(), Clue { guess: guess.or(waiting).ok_or_else(unasked)?, answer })
            }
        };
        mastermind::Game::new(self.rules().clone()).push(clue.clone())?;
        if self.rules().is_win(clue.answer) {
            self.clues.truncate(row + 1);
        }
        self.clues.splice(row..self.clues.len().min(row + 1), [clue]);
        self.thought = Thought::Nothing;
        Change::Move.saying(self.tell_row(row))
    }

    fn think(&mut self, budget: &Budget) -> Result<Reply, Failure> {
        let (game, random) = (self.game_of(&self.clues), &mut self.advice_stream());
        if self.mode == Mode::Maker && game.first_code(budget)?.is_none() {
            let (rows, message) = hindsight::explain_clash(&game, budget)?;
            self.thought = Thought::Clash(rows);
            return Change::None.saying(message);
        }
        if !self.is_over() {
            self.thought = Thought::Guess(self.player.hint(&game, random, budget)?.guess);
            return Change::None.saying("");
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

    fn hint(&mut self, budget: &Budget) -> Result<Reply, Failure> {
        if self.mode == Mode::Maker {
            return self.think(budget);
        }
        if self.is_over() || self.secret.is_none() {
            return Err(Failure::usage("there is no code to break now"));
        }
        let hint =
            self.player.hint(&self.game_of(&self.clues), &mut self.advice_stream(), budget)?;
        Change::None.saying(format!(
            "Hint: try {}. {}",
            self.rules().show(&hint.guess),
            hint.reason
        ))
    }
}

impl Game for Pegs {
    const SLIDES: bool = false;

    fn title(&self) -> String {
        let title = match self.mode {
            Mode::Breaker => "Mastermind: break the code",
            Mode::Maker => "Mastermind: answer each guess",
            Mode::TwoPlayers => "Mastermind for two",
        };
        title.to_owned()
    }

    fn status(&self) -> String {
        let ([first, second], rows) =
            (self.points, format!("{} of {} rows", self.clues.len(), self.config.rows));
        match self.mode {
            Mode::TwoPlayers => format!("player 1: {first}, player 2: {second}; {rows}"),
            _ => rows,
        }
    }

    fn prompt(&self) -> String {
        let numbers = if self.rules().black_only() { "Black" } else { "Black and white" };
        match (self.mode, &self.thought) {
            _ if self.is_secret() => {
                format!("Player {}, your secret:", Self::players(self.rounds + 1).0)
            }
            (Mode::TwoPlayers, _) => {
                format!("Player {}, your guess:", Self::players(self.rounds).1)
            }
            (_, Thought::Clash(rows)) => {
                let answer = if self.rules().black_only() { "BLACK" } else { "BLACK WHITE" };
                format!("Correct a row (edit {} {answer}):", rows.first().map_or(1, |row| row + 1))
            }
            _ if self.is_over() => "Type new or quit:".to_owned(),
            (Mode::Breaker, _) => "Your guess:".to_owned(),
            (_, Thought::Guess(guess)) => {
                format!("{numbers} pegs for {}:", self.rules().show(guess))
            }
            _ => "A guess and its answer:".to_owned(),
        }
    }

    fn is_secret(&self) -> bool {
        self.mode == Mode::TwoPlayers && (self.secret.is_none() || self.is_over())
    }

    fn is_over(&self) -> bool {
        self.is_won() || self.clues.len() >= self.config.rows
    }

    fn instructions(&self, _: bool) -> String {
        self.explain_mode()
    }

    fn draw(&self, _: Size) -> Drawing {
        self.board()
    }

    fn describe(&self) -> String {
        self.rows_in_words()
    }

    fn is_move(&self, text: &str) -> bool {
        self.rules().parse_code(text).is_ok()
    }

    fn must_think(&self) -> bool {
        matches!(self.thought, Thought::Nothing) && (self.mode == Mode::Maker || self.is_over())
    }

    fn act(&mut self, action: Action, budget: &Budget) -> Result<Reply, Failure> {
        match action {
            Action::Enter(text) if self.is_secret() => self.hide(&text),
            Action::Enter(text) if self.mode == Mode::Maker => self.answer(&text),
            Action::Enter(text) => self.guess(&text),
            Action::Think => self.think(budget),
            Action::Hint => self.hint(budget),
            Action::Count => {
                let count = self.game_of(&self.clues).count(budget)?;
                Change::None.saying(format!("{} left.", view::codes(&count)))
            }
            Action::New => {
                self.clear_board();
                (self.rounds, self.points) = Default::default();
                Change::NewGame.saying("A new game.")
            }
            Action::Arrow(_) | Action::Select { .. } | Action::Advance => Change::None.saying(""),
        }
    }
}
