//! A game so far: rules and clues.

use std::fmt;

use puzzle_toolkit_core::InputError;
use puzzle_toolkit_core::limits::CLUES;
use puzzle_toolkit_core::text::plural;

use crate::{Clue, Code, Rules};

/// Rules, and clues that are well formed under them. The clues need not agree with each other.
///
/// It displays as an olympiad file, which [`Game::read`] reads back.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    clues: Vec<Clue>,
}

impl Game {
    /// A game with no clues yet.
    pub fn new(rules: Rules) -> Self {
        Self { rules, clues: Vec::new() }
    }

    /// A game with these clues.
    pub fn with_clues(
        rules: Rules,
        clues: impl IntoIterator<Item = Clue>,
    ) -> Result<Self, InputError> {
        let mut game = Self::new(rules);
        clues.into_iter().try_for_each(|clue| game.push(clue))?;
        Ok(game)
    }

    /// Adds a clue, unless its guess or its answer does not fit on the board.
    pub fn push(&mut self, clue: Clue) -> Result<(), InputError> {
        self.rules.code(clue.guess.pegs())?;
        let (black, white) = (usize::from(clue.answer.black), usize::from(clue.answer.white));
        if self.rules.black_only() && white > 0 {
            return Err(InputError::new("these rules have no white pegs"));
        }
        if black + white > self.rules.length() {
            let white = if white > 0 { format!(" + {white} white") } else { String::new() };
            let pegs = plural(self.rules.length(), "peg");
            return Err(InputError::new(format!("{black} black{white} is more than {pegs}")));
        }
        if self.clues.len() == CLUES {
            return Err(InputError::new(format!("more clues than the limit of {CLUES}")));
        }
        self.clues.push(clue);
        Ok(())
    }

    /// The rules.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The clues, in the order of play.
    pub fn clues(&self) -> &[Clue] {
        &self.clues
    }

    /// Whether `code` could be the secret.
    pub fn fits(&self, code: &Code) -> bool {
        self.clues.iter().all(|clue| self.rules.score(code, &clue.guess) == clue.answer)
            && self.rules.check_secret(code).is_ok()
    }

    /// The game with only the clues at `indices`.
    pub(crate) fn subset(&self, indices: impl IntoIterator<Item = usize>) -> Self {
        let clues = indices.into_iter().map(|index| self.clues[index].clone()).collect();
        Self { rules: self.rules.clone(), clues }
    }
}

impl fmt::Display for Game {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", self.clues.len())?;
        self.clues.iter().try_for_each(|clue| {
            let answer = self.rules.show_answer(clue.answer).replace(' ', "\n");
            writeln!(f, "{}\n{answer}", self.rules.show(&clue.guess))
        })
    }
}
