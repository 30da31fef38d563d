//! The rules of one subtask, and games under them.

use puzzle_toolkit_mastermind::{Clue, Code, Config, Game, Rules};

pub(crate) struct Codes {
    pub(super) config: Config,
    /// The line that each input starts with, if the rules differ between subtasks.
    pub(super) stated: Option<String>,
}

impl Codes {
    pub(super) fn rules(&self) -> &Rules {
        &self.config.rules
    }

    pub(super) fn code(&self, pegs: &[u8]) -> Code {
        self.rules().code(pegs).expect("the pegs are of these rules")
    }

    pub(super) fn game(&self, clues: impl IntoIterator<Item = Clue>) -> Game {
        Game::with_clues(self.rules().clone(), clues).expect("the clues are of these rules")
    }

    /// The game in which `guesses` get their true answers.
    pub(super) fn played(&self, secret: &Code, guesses: impl IntoIterator<Item = Code>) -> Game {
        let clue = |guess| Clue { answer: self.rules().score(secret, &guess), guess };
        self.game(guesses.into_iter().map(clue))
    }
}
