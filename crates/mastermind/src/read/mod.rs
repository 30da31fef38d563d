//! Clue files as people write them.
//!
//! Where colours are digits, a word may be a count, a guess or an answer. So every layout that the
//! first lines allow is tried on the whole file, and exactly one must work.

#[cfg(test)]
mod tests;
mod title;
mod words;

use puzzle_toolkit_core::limits::CLUES;
use puzzle_toolkit_core::text::{excerpt, plural};
use puzzle_toolkit_core::{Advice, InputError, Setting};

use self::words::{Word, spell};
pub(crate) use self::words::{is_separator, pegs};
use crate::{Answer, Clue, Code, Game, Rules};

/// What a clue file holds.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Reading {
    /// The game.
    pub game: Game,
    /// The numbers of the lines that were skipped as a title or a column header.
    pub skipped: Vec<usize>,
}

impl Game {
    /// Reads clues from [decoded](puzzle_toolkit_core::text::decode) text: an olympiad file, a clue
    /// a line, a spreadsheet's rows and the like.
    pub fn read(rules: &Rules, text: &str) -> Result<Reading, InputError> {
        read(rules, Some(rules.length()), text)
    }

    /// Like [`read`](Self::read), but the guesses, if there are any, give the length of a code.
    pub fn read_any_length(rules: &Rules, text: &str) -> Result<Reading, InputError> {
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

fn read(rules: &Rules, length: Option<usize>, text: &str) -> Result<Reading, InputError> {
    let words = words::split(text)?;
    let (mut rest, mut skipped) = (&words[..], Vec::new());
    while let line @ [first, ..] = first_line(rest)
        && title::is_title(rules, length, line, &rest[line.len()..])
    {
        title::check_column_order(rules, line)?;
        skipped.push(first.line);
        rest = &rest[line.len()..];
    }
    let Some(&first) = rest.first() else {
        let error = match words.first() {
            Some(first) => first.error("no clue was found"),
            None => InputError::new("the file is empty"),
        };
        return Err(error.with_help("write a guess and its answer on each line, or 0 for no clues"));
    };
    let digits = rules.palette().has_digits();
    let is_alone = first_line(rest).len() == 1;
    let mut layouts = Vec::new();
    // A 0 or a 1 before a guess may as well number the row.
    if first.number().is_some_and(|number| is_alone || !digits && number > 1) {
        let mut clues = &rest[1..];
        if title::is_column_header(first_line(clues)) {
            title::check_column_order(rules, first_line(clues))?;
            skipped.push(clues[0].line);
            clues = &clues[first_line(clues).len()..];
        }
        layouts.push((Some(first), clues));
    }
    if digits || layouts.is_empty() {
        layouts.push((None, rest));
    }
    let mut outcomes = Vec::new();
    for (header, words) in layouts {
        for length in length.map_or_else(|| possible_lengths(rules, words), |known| vec![known]) {
            let mut reader = Reader { words, at: 0, digits, clues_read: 0, first_row: 1 };
            let outcome = reader.game(rules, length, header);
            outcomes.push((reader.clues_read, outcome));
        }
    }
    Ok(Reading { game: only_game(outcomes)?, skipped })
}

/// The one reading that worked; else the error of the one that got through the most clues.
fn only_game(mut outcomes: Vec<(usize, Result<Game, InputError>)>) -> Result<Game, InputError> {
    outcomes.sort_by_key(|(clues, outcome)| (outcome.is_err(), usize::MAX - clues));
    match &outcomes[..] {
        [(_, Ok(one)), (_, Ok(other)), ..] if one != other => {
            Err(InputError::new("these digits can be read as clues in two ways").with_advice(
                Advice::from("give ")
                    + Setting::new("length")
                    + ", and write each guess as one word, a clue a line",
            ))
        }
        _ => outcomes.swap_remove(0).1,
    }
}

fn first_line<'a, 'b>(words: &'a [Word<'b>]) -> &'a [Word<'b>] {
    words.chunk_by(|a, b| a.line == b.line).next().unwrap_or_default()
}

/// The lengths that the first guess may have, the likeliest first; never none.
fn possible_lengths(rules: &Rules, words: &[Word<'_>]) -> Vec<usize> {
    let line = first_line(words);
    let guesses = if rules.palette().has_digits() {
        let answer = if rules.black_only() { 1 } else { 2 };
        let spaced = line.first().is_some_and(|word| word.text.chars().count() == 1);
        let without_answer = &line[..line.len().saturating_sub(answer)];
        if spaced { vec![without_answer, line] } else { vec![&line[..line.len().min(1)]] }
    } else {
        line.split(|word| word.is_numeric()).filter(|run| !run.is_empty()).take(1).collect()
    };
    let lengths = guesses.iter().filter_map(|guess| spell(rules.palette(), None, guess).ok());
    let lengths: Vec<_> = lengths.map(|pegs| pegs.len()).filter(|&length| length > 0).collect();
    if lengths.is_empty() { vec![rules.length()] } else { lengths }
}

struct Reader<'a> {
    words: &'a [Word<'a>],
    at: usize,
    digits: bool,
    clues_read: usize,
    /// Data frames number their rows from 0.
    first_row: usize,
}

impl<'a> Reader<'a> {
    fn game(
        &mut self,
        rules: &Rules,
        length: usize,
        header: Option<Word<'_>>,
    ) -> Result<Game, InputError> {
        let mut game = Game::new(rules.clone().with_length(length)?);
        if let Some(header) = header.filter(|header| header.number() > Some(CLUES)) {
            let promised = excerpt(header.text);
            return Err(header.error(format!("{promised} clues are past the limit of {CLUES}")));
        }
        while let Some(&first) = self.words.get(self.at) {
            let guess = self.guess(game.rules()).map_err(|error| error.at_line(first.line))?;
            let black = self.number("black", length)?;
            let white = if rules.black_only() { 0 } else { self.number("white", length)? };
            let last = self.words[self.at - 1];
            let clue = Clue { guess, answer: Answer { black, white } };
            game.push(clue).map_err(|error| error.at_line(last.line))?;
            self.clues_read += 1;
            if let Some(&extra) = self.words.get(self.at).filter(|next| next.line == last.line)
                && (self.digits || extra.is_numeric())
            {
                return Err(self.spare(rules, extra));
            }
        }
        match header {
            Some(header) if header.number() != Some(self.clues_read) => {
                let promised = plural(header.number().unwrap_or(0), "clue");
                Err(header
                    .error(format!("{promised} promised, {} found", self.clues_read))
                    .with_help("correct the number, or leave it out"))
            }
            _ => Ok(game),
        }
    }

    fn spare(&self, rules: &Rules, word: Word<'_>) -> InputError {
        let (spare, clue) = (excerpt(word.text), self.clues_read + 1);
        let error = word.error(format!("{spare} stands where the guess of clue {clue} should"));
        if !self.digits && word.text.len() == rules.length().max(3) {
            let colours = rules.palette().symbols();
            return error.with_advice(
                Advice::from(format!("the colours are {colours}; for digits, use "))
                    + Setting::new("colours").to(123456),
            );
        }
        error.with_help(if rules.black_only() {
            "under black-only rules a clue is a guess and one number"
        } else {
            "a clue is a guess and two numbers"
        })
    }

    /// Whether the next word is a number that starts a line and has a guess after it.
    fn is_at_row_number(&self) -> bool {
        let starts_line = self.at == 0 || self.words[self.at - 1].line != self.words[self.at].line;
        matches!(self.words[self.at..], [number, next, ..] if number.line == next.line
            && starts_line && !self.digits && number.number().is_some() && !next.is_numeric())
    }

    fn guess(&mut self, rules: &Rules) -> Result<Code, InputError> {
        let row = self.words[self.at].number().filter(|_| self.is_at_row_number());
        if (self.at, row) == (0, Some(0)) {
            self.first_row = 0;
        }
        if row == Some(self.first_row + self.clues_read) {
            self.at += 1;
        }
        let first = self.words[self.at];
        let is_peg = |word: &&Word<'a>| match self.digits {
            true => {
                word.text.chars().count() == 1 || rules.palette().find_name(word.text).is_some()
            }
            false => !word.is_numeric(),
        };
        let line = self.words[self.at..].iter().take_while(|word| word.line == first.line);
        let spelled = line.take_while(is_peg).count();
        let words = if self.digits { spelled.clamp(1, rules.length()) } else { spelled };
        if words == 0 {
            return Err(self.spare(rules, first));
        }
        self.at += words;
        let pegs =
            spell(rules.palette(), Some(rules.length()), &self.words[self.at - words..self.at])?;
        if pegs.len() != rules.length() {
            let cause =
                format!("the guess has {}, not {}", plural(pegs.len(), "peg"), rules.length());
            return Err(InputError::new(cause).with_advice(
                Advice::from("all guesses have one length; ") + Setting::new("length") + " sets it",
            ));
        }
        Ok(Code(pegs.into()))
    }

    fn number(&mut self, kind: &str, length: usize) -> Result<u8, InputError> {
        let previous = self.words[self.at - 1];
        let missing = || {
            let error =
                previous.error(format!("clue {} has no {kind} number", self.clues_read + 1));
            if kind == "white" {
                error.with_advice(
                    Advice::from("for clues of one number, use ") + Setting::new("black-only"),
                )
            } else {
                error
            }
        };
        let word =
            *self.words.get(self.at).filter(|_| !self.is_at_row_number()).ok_or_else(missing)?;
        let is_below = word.line != previous.line;
        let shown = excerpt(word.text);
        let number = match word.number() {
            // With digits for colours, this is the next guess.
            Some(_) if self.digits && is_below && word.digits().len() > length.min(2) => {
                Err(missing())
            }
            Some(number) if number <= length => Ok(number as u8),
            Some(_) => {
                Err(word.error(format!("{shown} {kind} is more than {}", plural(length, "peg"))))
            }
            None if is_below && word.text.starts_with(char::is_alphabetic) => Err(missing()),
            None => Err(word.error(format!("{shown} is not a number of {kind} pegs"))),
        };
        self.at += 1;
        number
    }
}
