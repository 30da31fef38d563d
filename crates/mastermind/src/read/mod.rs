//! Clue files as people write them.
//!
//! Each line from core's lexer is a [`clue`], a [`header`], a part of a clue, a number or [`prose`].
//! [`items`] tells which, and one grammar makes [`games`] of those.

mod answer;
mod clue;
mod games;
mod guess;
mod header;
mod items;
mod json;
mod prose;
#[cfg(test)]
mod tests;

use puzzle_toolkit_core::{InputError, text};

pub(crate) use self::guess::pegs;
use crate::characters::narrow;
use crate::{Game, Rules};

type Result<T> = std::result::Result<T, InputError>;

/// A game in a clue file.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Reading {
    /// The game.
    pub game: Game,
    /// The line on which it starts.
    pub line: usize,
    /// The numbers of the lines that were skipped as prose. The first game has those of the file.
    pub skipped: Vec<usize>,
}

impl Game {
    /// Reads one game from [decoded](puzzle_toolkit_core::text::decode) text: an olympiad file, a
    /// clue a line, a spreadsheet's rows, labelled answers, JSON and the like.
    pub fn read(rules: &Rules, text: &str) -> Result<Reading> {
        let mut readings = Self::read_all(rules, text)?;
        let Some(second) = readings.get(1) else { return Ok(readings.remove(0)) };
        let error = InputError::new("a second game starts here, and only one can be used");
        Err(error.at_line(second.line).with_help("put each game in a separate file"))
    }

    /// Reads one game or more. Of several, each starts with its number of clues, and the number of
    /// games may come first; or each is a JSON object.
    pub fn read_all(rules: &Rules, text: &str) -> Result<Vec<Reading>> {
        read(rules, Some(rules.length()), text)
    }

    /// Like [`read_all`](Self::read_all), but the guesses, if there are any, give the length.
    pub fn read_all_any_length(rules: &Rules, text: &str) -> Result<Vec<Reading>> {
        read(rules, None, text)
    }
}

impl Rules {
    /// The same rules for codes as long as the one in `text`.
    pub fn with_length_of(self, text: &str) -> Result<Self> {
        let length = pegs(self.palette(), None, text)?.len();
        self.with_length(length)
    }
}

/// The rules, and what is known of the length: nothing, if the guesses are to give it.
#[derive(Clone, Copy)]
struct Context<'r> {
    rules: &'r Rules,
    length: Option<usize>,
}

impl Context<'_> {
    /// How many numbers an answer has.
    fn numbers(self) -> usize {
        if self.rules.black_only() { 1 } else { 2 }
    }

    /// How many pegs `word` stands for, if it is a name or symbols.
    fn width(self, word: &str) -> Option<usize> {
        let palette = self.rules.palette();
        palette
            .find_name(word)
            .map(|_| 1)
            .or_else(|| palette.find_run(word).ok().map(|it| it.len()))
    }

    fn is_pegs(self, text: &str) -> bool {
        guess::words(text).map(|word| self.width(word)).min().flatten().is_some()
    }

    /// Whether `guess` is known to have all its pegs.
    fn is_whole(self, guess: &str) -> bool {
        pegs(self.rules.palette(), self.length, guess).is_ok_and(|it| Some(it.len()) == self.length)
    }
}

fn read(rules: &Rules, length: Option<usize>, text: &str) -> Result<Vec<Reading>> {
    let context = Context { rules, length };
    if text::is_json(text) {
        return json::read(context, text);
    }
    let text: String = text.chars().map(narrow).collect();
    let read = items::read(context, &text).and_then(|file| games::read(context, file));
    read.map_err(|error| error.located_in(&text))
}
