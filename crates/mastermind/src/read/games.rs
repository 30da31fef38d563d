//! The grammar of plain words: games, each perhaps after its number of clues.

use puzzle_toolkit_core::limits::CLUES;
use puzzle_toolkit_core::text::{excerpt, plural};
use puzzle_toolkit_core::{Advice, InputError, Setting};

use super::guess::{spell, width};
use super::plain::Plain;
use super::words::Word;
use crate::palette::is_one_grapheme;
use crate::{Answer, Clue, Code, Game, Rules};

/// Which numbers a file has beside its clues.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Layout {
    /// One game, with no number before it.
    Bare,
    /// Each game starts with its number of clues.
    Counted,
    /// The same, after the number of games.
    Listed,
}

/// Each game, with the line on which it starts.
pub(super) type Games = Vec<(usize, Game)>;

pub(super) struct Parser<'a> {
    rules: &'a Rules,
    words: &'a [Word<'a>],
    /// What to report on reaching the end of the words, if the file goes on.
    cut_short: Option<&'a InputError>,
    at: usize,
    digits: bool,
    /// In the present game.
    clues: usize,
    /// Data frames number their rows from 0.
    first_row: usize,
    /// In all games.
    pub(super) clues_read: usize,
}

impl<'a> Parser<'a> {
    pub(super) fn new(rules: &'a Rules, plain: &'a Plain<'a>) -> Self {
        let (words, cut_short, digits) =
            (&plain.words, plain.error.as_ref(), rules.palette().has_digits());
        Self { rules, words, cut_short, at: 0, digits, clues: 0, first_row: 1, clues_read: 0 }
    }

    /// The layouts that the first words allow, the likeliest first.
    pub(super) fn layouts(&self) -> Vec<Layout> {
        let is_alone = |at| self.is_alone(at) && self.words[at].number.is_some();
        // A 0 or a 1 before a guess may as well number the row.
        let is_count = is_alone(0) || self.is_at_row_number() && self.words[0].number > Some(1);
        let possible = [
            (Layout::Counted, is_count),
            (Layout::Bare, self.digits || !is_count),
            (Layout::Listed, is_alone(0) && is_alone(1)),
        ];
        possible.into_iter().filter(|layout| layout.1).map(|layout| layout.0).collect()
    }

    pub(super) fn games(&mut self, layout: Layout) -> Result<Games, InputError> {
        let promised = (layout == Layout::Listed).then(|| self.take());
        let mut games = Vec::new();
        while let Some(first) = self.peek()? {
            let count = (layout != Layout::Bare).then(|| self.take());
            games.push((first.line, self.game(count)?));
        }
        promised.map_or(Ok(()), |promised| check_count(promised, games.len(), "game"))?;
        Ok(games)
    }

    fn game(&mut self, count: Option<Word<'_>>) -> Result<Game, InputError> {
        if let Some(count) = count.filter(|count| count.number > Some(CLUES)) {
            return Err(
                count.error(format!("{} clues are past the limit of {CLUES}", excerpt(count.text)))
            );
        }
        let mut game = Game::new(self.rules.clone());
        (self.clues, self.first_row) = (0, 1);
        while let Some(first) = self.peek()? {
            if count.is_some_and(|count| count.number == Some(self.clues)) && self.is_at_count() {
                break;
            }
            let guess = self.guess().map_err(|error| error.at_line(first.line))?;
            let black = self.number("black")?;
            let white = if self.rules.black_only() { 0 } else { self.number("white")? };
            let last = self.words[self.at - 1];
            game.push(Clue { guess, answer: Answer { black, white } })
                .map_err(|error| error.at_line(last.line))?;
            (self.clues, self.clues_read) = (self.clues + 1, self.clues_read + 1);
            if let Some(&extra) = self.words.get(self.at).filter(|next| next.line == last.line)
                && (self.digits || extra.is_numeric())
            {
                return Err(self.spare(extra));
            }
        }
        count.map_or(Ok(()), |count| check_count(count, self.clues, "clue"))?;
        Ok(game)
    }

    fn peek(&self) -> Result<Option<Word<'a>>, InputError> {
        match (self.words.get(self.at), self.cut_short) {
            (None, Some(error)) => Err(error.clone()),
            (word, _) => Ok(word.copied()),
        }
    }

    fn take(&mut self) -> Word<'a> {
        self.at += 1;
        self.words[self.at - 1]
    }

    fn starts_line(&self, at: usize) -> bool {
        at == 0 || at >= self.words.len() || self.words[at - 1].line != self.words[at].line
    }

    fn is_alone(&self, at: usize) -> bool {
        at < self.words.len() && self.starts_line(at) && self.starts_line(at + 1)
    }

    /// Whether the next word could start another game. A long guess in digits is no count.
    fn is_at_count(&self) -> bool {
        let word = self.words[self.at];
        let is_guess =
            word.text.len() > 2 && width(self.rules.palette(), &word) == Some(self.rules.length());
        self.is_alone(self.at) && word.number.is_some() && !is_guess
    }

    /// Whether the next word is a number that starts a line and has a guess after it.
    fn is_at_row_number(&self) -> bool {
        matches!(self.words[self.at..], [number, next, ..] if number.line == next.line
            && self.starts_line(self.at) && !self.digits && number.number.is_some() && !next.is_numeric())
    }

    fn spare(&self, word: Word<'_>) -> InputError {
        let (spare, clue) = (excerpt(word.text), self.clues + 1);
        let error = word.error(format!("{spare} stands where the guess of clue {clue} should"));
        if !self.digits && (self.clues == 0 || word.text.len() > 2) {
            let colours = self.rules.palette().symbols();
            let advice = format!("the colours are {colours}, not digits; for digits, use ");
            let colours = |range| Setting::new("colours").to(range);
            return error
                .with_advice(Advice::from(advice) + colours("0-9") + " or " + colours("1-6"));
        }
        error.with_help(match self.rules.black_only() {
            true => "under black-only rules a clue is a guess and one number",
            false => "a clue is a guess and two numbers",
        })
    }

    fn guess(&mut self) -> Result<Code, InputError> {
        let (palette, length) = (self.rules.palette(), self.rules.length());
        let row = self.words[self.at].number.filter(|_| self.is_at_row_number());
        if (self.clues, row) == (0, Some(0)) {
            self.first_row = 0;
        }
        self.at += usize::from(row == Some(self.first_row + self.clues));
        let first = self.words[self.at];
        let is_peg = |word: &&Word<'a>| match self.digits {
            true => is_one_grapheme(word.text) || palette.find_name(word.text).is_some(),
            false => !word.is_numeric(),
        };
        let line = self.words[self.at..].iter().take_while(|word| word.line == first.line);
        let spelled = line.take_while(is_peg).count();
        let words = if self.digits { spelled.clamp(1, length) } else { spelled };
        if words == 0 {
            return Err(self.spare(first));
        }
        self.at += words;
        let pegs = spell(palette, Some(length), &self.words[self.at - words..self.at])?;
        if pegs.len() != length {
            let advice =
                Advice::from("all guesses have one length; ") + Setting::new("length") + " sets it";
            let cause = format!("the guess has {}, not {length}", plural(pegs.len(), "peg"));
            return Err(InputError::new(cause).with_advice(advice));
        }
        Ok(Code(pegs.into()))
    }

    fn number(&mut self, kind: &str) -> Result<u8, InputError> {
        let (previous, length) = (self.words[self.at - 1], self.rules.length());
        let missing = || {
            let error = previous.error(format!("clue {} has no {kind} number", self.clues + 1));
            let advice = Advice::from("for clues of one number, use ") + Setting::new("black-only");
            if kind == "white" { error.with_advice(advice) } else { error }
        };
        let word = self.peek()?.filter(|_| !self.is_at_row_number()).ok_or_else(missing)?;
        let is_below = word.line != previous.line;
        let number = match word.number {
            // With digits for colours, this is the next guess.
            Some(_) if self.digits && is_below && word.digits().len() > length.min(2) => {
                Err(missing())
            }
            Some(number) if number <= length => Ok(number as u8),
            Some(number) => {
                Err(word.error(format!("{number} {kind} is more than {}", plural(length, "peg"))))
            }
            None if is_below && word.text.starts_with(char::is_alphabetic) => Err(missing()),
            None => {
                Err(word.error(format!("{} is not a number of {kind} pegs", excerpt(word.text))))
            }
        };
        self.at += 1;
        number
    }
}

fn check_count(promised: Word<'_>, found: usize, noun: &str) -> Result<(), InputError> {
    if promised.number == Some(found) {
        return Ok(());
    }
    let cause = format!("{} promised, {found} found", plural(promised.number.unwrap_or(0), noun));
    Err(promised.error(cause).with_help("correct the number, or leave it out"))
}
