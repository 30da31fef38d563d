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

use std::cmp::Reverse;

use puzzle_toolkit_core::text::{self, plural};
use puzzle_toolkit_core::{InputError, Setting, fault};

pub(crate) use self::guess::pegs;
use crate::characters::narrow;
use crate::{Code, Game, Rules};

type Result<T> = std::result::Result<T, InputError>;

/// One way to read a file: its games, or an error and the line that it got to.
type Attempt = std::result::Result<Vec<Reading>, (usize, InputError)>;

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
        read(rules, false, text)
    }

    /// Like [`read_all`](Self::read_all), but the guesses, if there are any, give the length.
    pub fn read_all_any_length(rules: &Rules, text: &str) -> Result<Vec<Reading>> {
        read(rules, true, text)
    }
}

impl Rules {
    /// The same rules for codes as long as the one in `text`.
    pub fn with_length_of(self, text: &str) -> Result<Self> {
        let length = pegs(self.palette(), None, text)?.len();
        self.with_length(length)
    }
}

/// The rules under which a file is read.
#[derive(Clone, Copy)]
struct Context<'r> {
    rules: &'r Rules,
    /// Their length is only one that is tried.
    is_open: bool,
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

    fn code(self, guess: &str) -> Result<Code> {
        let length = self.rules.length();
        let pegs =
            pegs(self.rules.palette(), Some(length), guess).map_err(|error| error.at(guess))?;
        if pegs.len() == length {
            return Ok(Code(pegs.into()));
        }
        let advice =
            "all guesses must have the same length; " + Setting::new("length") + " sets it";
        Err(fault!(guess, "the guess has {}, not {length}", plural(pegs.len(), "peg"))
            .with_advice(advice))
    }

    fn is_guess(self, word: &str) -> bool {
        self.width(word) == Some(self.rules.length())
    }

    /// The lengths that the first lines of `text` suggest, the longest first. Single pegs may have a
    /// row number before them and an answer after.
    fn lengths(self, text: &str) -> Vec<usize> {
        let mut all = Vec::new();
        for line in text.lines().filter(|it| !it.starts_with("# ")).take(200) {
            let widths = guess::words(line).take(200).filter_map(|word| self.width(word));
            let singles = widths.clone().filter(|&width| width == 1).count();
            all.extend(widths.chain(singles.saturating_sub(4).max(1)..=singles));
        }
        all.sort_unstable_by_key(|&length| Reverse(length));
        all.dedup();
        all
    }
}

/// Where the length `is_open`, the file is read with each that it suggests. Only one may succeed.
fn read(rules: &Rules, is_open: bool, text: &str) -> Result<Vec<Reading>> {
    if text::is_json(text) {
        return json::read(rules, is_open, text);
    }
    let text: String = text.chars().map(narrow).collect();
    let read = |rules: &Rules| items::read(Context { rules, is_open }, &text).and_then(games::read);
    let lengths = if is_open { Context { rules, is_open }.lengths(&text) } else { Vec::new() };
    let others = lengths.into_iter().filter_map(|length| rules.clone().with_length(length).ok());
    let is_empty = |all: &Vec<Reading>| all.iter().all(|it| it.game.clues().is_empty());
    let mut attempts: Vec<_> = others.map(|rules| read(&rules)).collect();
    attempts.retain(|attempt| !attempt.as_ref().is_ok_and(is_empty));
    // A reading is no rival to another if it has to skip its guesses, or make empty games of its numbers.
    let spare = |all: &Vec<Reading>| {
        (all[0].skipped.len(), all.iter().filter(|it| it.game.clues().is_empty()).count())
    };
    attempts.sort_by_key(|attempt| attempt.as_ref().map_or((usize::MAX, 0), spare));
    if let [Ok(first), Ok(second), ..] = &attempts[..]
        && spare(first) == spare(second)
    {
        let [a, b] = [first, second].map(|all| all[0].game.rules().length());
        let cause = format!("this can be read in two ways: with {a} pegs, or with {b}");
        let advice = "number any rows as `1.`, `2.` and so on, or give " + Setting::new("length");
        return Err(InputError::new(cause).at_line(first[0].line).with_advice(advice));
    }
    let as_given = std::iter::once_with(|| read(rules).map_err(|error| (0, error.1)));
    best(attempts.into_iter().chain(as_given)).map_err(|error| error.1.located_in(&text))
}

/// The first of `attempts` that succeeds, or else the one that got furthest.
fn best(mut attempts: impl Iterator<Item = Attempt>) -> Attempt {
    let mut best = attempts.next().expect("there is an attempt");
    while let Some((line, next)) = best.as_ref().err().and_then(|it| Some((it.0, attempts.next()?)))
    {
        if !next.as_ref().is_err_and(|it| it.0 <= line) {
            best = next;
        }
    }
    best
}
