//! Mastermind as a `Game`: its commands, its view and its messages.

use puzzle_toolkit_core::{Budget, Count, Random};

use super::turns::{Pegs, Thought};
use crate::error::Error;
use crate::mastermind::estimate::{BRIEF_EFFORT, Interval};
use crate::mastermind::{Constraints, Mastermind, Mode, PlayOptions, check_clues};
use crate::play::command::Command;
use crate::play::game::{Change, Game, Reply};
use crate::play::session::Session;
use crate::play::view::{Board, PegBoard, Review, View};

impl Mastermind {
    /// Begins a game. The computer's secrets come from the `seed`.
    pub fn play(&self, options: &PlayOptions, seed: u64) -> Result<Session, Error> {
        let (mut config, rows) = (self.settled()?, options.rows.map(usize::from));
        check_clues("rows", rows)?;
        config.rows = rows.unwrap_or(config.rows);
        let player = Constraints::default().player(options.strategy, &config.rules)?;
        Ok(Session::new(Pegs::new(config, options.mode, player, Random::new(seed))))
    }
}

fn codes(count: &Count) -> String {
    format!("{count} code{}", if *count == Count::from(1u8) { "" } else { "s" })
}

impl Pegs {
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

    fn codes_left(&self, budget: &Budget) -> Result<String, Error> {
        let game = self.game_of(&self.clues);
        if let Some(count) = game.count_within(BRIEF_EFFORT, budget)? {
            return Ok(format!("{} left.", codes(&count)));
        }
        let interval = Interval::of(&game, BRIEF_EFFORT, &mut self.advice_stream(), budget)?;
        Ok(match interval.estimate {
            Some(_) => format!("Codes left: {interval:#}."),
            None => "The codes left are too hard to count or estimate.".to_owned(),
        })
    }

    fn review(&self, row: usize) -> Option<&Review> {
        match &self.thought {
            Thought::Review(reviews) => reviews.get(row),
            _ => None,
        }
    }

    fn rows_in_words(&self) -> String {
        let row = |row| {
            let review = self.review(row).map(|Review { left, guaranteed, is_exact }| {
                let guess = if *is_exact { "the best guess" } else { "the best guess found" };
                format!(" It left {}; {guess} leaves {guaranteed} at most.", codes(left))
            });
            format!("{}{}\n", self.tell_row(row), review.unwrap_or_default())
        };
        (0..self.clues.len()).map(row).collect()
    }

    fn explain_mode(&self) -> String {
        let (whites, answer) = match self.rules().black_only() {
            true => ("", "2"),
            false => ("; white, a right colour elsewhere", "2 1"),
        };
        let how = match self.mode {
            Mode::Breaker => "Break the computer's code: type a guess.".to_owned(),
            Mode::Maker => format!(
                "Think of a code, or play at a real board. Type the answer to each guess: {answer}\n\
                 To play a guess of your own, type it, alone or with its answer.\n\
                 To correct row 3: edit 3 {answer}, or edit 3 GUESS {answer}, or delete 3."
            ),
            Mode::TwoPlayers => {
                "One player types a secret, unseen, and the other guesses; then you swap.\n\
                 The maker scores a point a guess, and one more if the code stays unbroken."
                    .to_owned()
            }
        };
        format!(
            "A code has {}.\nBlack is a right colour in its place{whites}.\n{how}",
            self.rules().summary()
        )
    }

    fn board(&self) -> PegBoard {
        let mut board = PegBoard::from(&self.game_of(&self.clues));
        for (number, row) in board.rows.iter_mut().enumerate() {
            row.is_suspect =
                matches!(&self.thought, Thought::Clash(rows) if rows.contains(&number));
            row.review = self.review(number).cloned();
        }
        if let Thought::Guess(code) = &self.thought {
            board.waiting = Some(code.pegs().to_vec());
        }
        let secret = self.secret.as_ref().filter(|_| self.is_over());
        board.secret = secret.map(|code| code.pegs().to_vec());
        PegBoard { has_secret: self.mode != Mode::Maker, most_rows: self.config.rows, ..board }
    }
}

impl Game for Pegs {
    fn copy(&self) -> Box<dyn Game> {
        Box::new(self.clone())
    }

    fn view(&self) -> View {
        View {
            title: self.title(),
            status: self.status(),
            moves: self.clues.len(),
            prompt: self.prompt(),
            is_secret: self.is_secret(),
            is_over: self.is_over(),
            has_arrows: false,
            board: Board::Pegs(self.board()),
        }
    }

    fn describe(&self) -> String {
        self.rows_in_words()
    }

    fn instructions(&self, _: bool) -> String {
        self.explain_mode()
    }

    fn knows(&self, command: &Command) -> bool {
        !matches!(command, Command::Advance | Command::Solve)
    }

    fn is_move(&self, text: &str) -> bool {
        self.rules().parse_code(text).is_ok()
    }

    fn act(&mut self, command: Command, budget: &Budget) -> Result<Reply, Error> {
        match command {
            Command::Enter(text) if self.is_secret() => self.hide(&text),
            Command::Enter(text) if self.mode == Mode::Maker => self.answer(&text),
            Command::Enter(text) => self.guess(&text),
            Command::Hint => self.hint(budget),
            Command::Deduce => self.deduce(budget),
            Command::Count => Change::None.saying(self.codes_left(budget)?),
            Command::New => self.begin_anew(),
            _ => Change::None.saying(""),
        }
    }

    fn must_think(&self) -> bool {
        matches!(self.thought, Thought::Nothing) && (self.mode == Mode::Maker || self.is_over())
    }

    fn think(&mut self, budget: &Budget) -> Result<Reply, Error> {
        self.take_turn(budget)
    }

    fn record(&self) -> Option<String> {
        Some(self.all_games()).filter(|games| !games.is_empty())
    }
}
