//! Clue files as people write them.
//!
//! The text is split into [`words`], each line is rewritten as a [`plain`] guess and numbers, and
//! one grammar reads [`games`] from those. Where colours are digits, a word may be a count, a guess
//! or an answer. So every likely length and layout is tried on the whole file, and one must work.

mod columns;
mod games;
mod guess;
mod json;
mod labels;
mod plain;
#[cfg(test)]
mod tests;
mod title;
mod words;

use std::cmp::Reverse;

use puzzle_toolkit_core::limits::PEGS;
use puzzle_toolkit_core::{Advice, InputError, Setting};

use self::games::{Games, Layout, Parser};
pub(crate) use self::guess::pegs;
use self::plain::Plain;
use self::words::Line;
use crate::characters::narrow;
use crate::{Game, Rules};

/// How many lengths are tried, of those that the words of a file suggest.
const MOST_LENGTHS: usize = 6;

/// A game in a clue file.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The game.
    pub game: Game,
    /// The line on which it starts.
    pub line: usize,
    /// The numbers of the lines that were skipped, as a title or as a header of the usual columns.
    /// The first game has those of the whole file.
    pub skipped: Vec<usize>,
}

impl Game {
    /// Reads one game from [decoded](puzzle_toolkit_core::text::decode) text: an olympiad file, a
    /// clue a line, a spreadsheet's rows, labelled answers, JSON and the like.
    pub fn read(rules: &Rules, text: &str) -> Result<Reading, InputError> {
        only(Self::read_all(rules, text)?)
    }

    /// Like [`read`](Self::read), but the guesses, if there are any, give the length of a code.
    pub fn read_any_length(rules: &Rules, text: &str) -> Result<Reading, InputError> {
        only(Self::read_all_any_length(rules, text)?)
    }

    /// Reads one game or more. Of several, each starts with its number of clues, and the number of
    /// games may come first; or each is a JSON object.
    pub fn read_all(rules: &Rules, text: &str) -> Result<Vec<Reading>, InputError> {
        read(rules, Some(rules.length()), text)
    }

    /// Like [`read_all`](Self::read_all), but the guesses, if there are any, give the length.
    pub fn read_all_any_length(rules: &Rules, text: &str) -> Result<Vec<Reading>, InputError> {
        read(rules, None, text)
    }
}

impl Rules {
    /// The same rules for codes as long as the one in `text`.
    pub fn with_length_of(self, text: &str) -> Result<Self, InputError> {
        let length = pegs(self.palette(), None, text)?.len();
        self.with_length(length)
    }
}

fn only(mut readings: Vec<Reading>) -> Result<Reading, InputError> {
    match readings.get(1) {
        Some(second) => Err(InputError::new("a second game starts here, and only one can be used")
            .at_line(second.line)
            .with_help("put each game in a file of its own")),
        None => Ok(readings.swap_remove(0)),
    }
}

/// What came of reading a file with one length and one layout.
struct Attempt {
    games: Result<Games, InputError>,
    layout: Layout,
    clues_read: usize,
    skipped: Vec<usize>,
}

impl Attempt {
    /// The best sorts first: one game before several, then the error that is furthest in.
    fn rank(&self) -> (bool, bool, Reverse<usize>) {
        match &self.games {
            Ok(games) => (false, games.len() > 1 || self.layout == Layout::Listed, Reverse(0)),
            Err(_) => (true, false, Reverse(self.clues_read)),
        }
    }
}

fn read(rules: &Rules, length: Option<usize>, text: &str) -> Result<Vec<Reading>, InputError> {
    let readings = |games: Games, mut skipped: Vec<usize>| {
        let reading = |(line, game)| Reading { game, line, skipped: std::mem::take(&mut skipped) };
        games.into_iter().map(reading).collect()
    };
    if json::is_json(text) {
        return Ok(readings(json::read(rules, length, text)?, Vec::new()));
    }
    let text: String = text.chars().map(narrow).collect();
    let lines = words::lines(&text)?;
    let mut attempts = Vec::new();
    for tried in length.map_or_else(|| likely_lengths(rules, &lines), |known| vec![known]) {
        match rules.clone().with_length(tried) {
            Ok(tried) => attempt(&tried, length, &lines, &mut attempts),
            Err(error) => attempts.push(Attempt {
                games: Err(error),
                layout: Layout::Bare,
                clues_read: 0,
                skipped: Vec::new(),
            }),
        }
    }
    // With no clue in it, a file tells nothing of the length.
    for attempt in attempts.iter_mut().filter(|attempt| attempt.clues_read == 0) {
        attempt.games.iter_mut().flatten().for_each(|(_, game)| *game = Game::new(rules.clone()));
    }
    attempts.sort_by_key(Attempt::rank);
    let (best, others) = attempts.split_first().expect("some length is tried");
    let differs = |other: &Attempt| other.rank() == best.rank() && other.games != best.games;
    if best.games.is_ok() && others.iter().any(differs) {
        let advice = Advice::from("give ")
            + Setting::new("length")
            + ", and write each guess as one word, a clue a line";
        return Err(
            InputError::new("these digits can be read as clues in two ways").with_advice(advice)
        );
    }
    let Attempt { games, skipped, .. } = attempts.swap_remove(0);
    Ok(readings(games?, skipped))
}

/// Reads `lines` in each layout that they allow.
fn attempt(
    rules: &Rules,
    given_length: Option<usize>,
    lines: &[Line<'_>],
    attempts: &mut Vec<Attempt>,
) {
    let plain = Plain::new(rules, given_length, lines);
    let nothing = || {
        let error = match lines.iter().find_map(|line| line.words.first()) {
            Some(first) => first.error("no clue was found"),
            None => InputError::new("the file is empty"),
        };
        error.with_help("write a guess and its answer on each line, or 0 for no clues")
    };
    for layout in Parser::new(rules, &plain).layouts() {
        let mut parser = Parser::new(rules, &plain);
        let games = parser
            .games(layout)
            .and_then(|games| if games.is_empty() { Err(nothing()) } else { Ok(games) });
        attempts.push(Attempt {
            games,
            layout,
            clues_read: parser.clues_read,
            skipped: plain.skipped.clone(),
        });
    }
}

/// The lengths of the rows of pegs in a file, those that account for the most pegs first.
fn likely_lengths(rules: &Rules, lines: &[Line<'_>]) -> Vec<usize> {
    let (palette, mut pegs_in) = (rules.palette(), [0; PEGS + 1]);
    let mut vote =
        |length: usize| pegs_in.get_mut(length).into_iter().for_each(|pegs| *pegs += length);
    for line in lines {
        let widths: Vec<_> = line.words.iter().map(|word| guess::width(palette, word)).collect();
        for row in widths.split(Option::is_none) {
            if !palette.has_digits() {
                vote(row.iter().flatten().sum());
                continue;
            }
            // A guess in digits is one word, or single pegs that its answer's numbers may follow.
            row.iter().flatten().filter(|&&pegs| pegs > 1).for_each(|&pegs| vote(pegs));
            if row.first() == Some(&Some(1)) {
                (0..=2).for_each(|numbers| vote(row.len().saturating_sub(numbers)));
            }
        }
    }
    let mut lengths: Vec<_> = (1..=PEGS).filter(|&length| pegs_in[length] > 0).collect();
    lengths.sort_by_key(|&length| Reverse(pegs_in[length]));
    lengths.truncate(MOST_LENGTHS);
    if lengths.is_empty() { vec![rules.length()] } else { lengths }
}
