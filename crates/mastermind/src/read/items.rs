//! What each line of a clue file is.

use puzzle_toolkit_core::text::{self, Kind, Line, Syntax, after, is_in, whole_number};
use puzzle_toolkit_core::{InputError, fault};

use super::answer::{Label, Part};
use super::clue::{Found, ROW_WORDS};
use super::guess::words;
use super::header::Header;
use super::prose::GAME_WORDS;
use super::{Context, Result};

/// A piece of a file, with its line.
pub(super) struct Item<'a> {
    pub(super) what: What,
    pub(super) text: &'a str,
    pub(super) line: usize,
}

impl Item<'_> {
    pub(super) fn number(&self) -> Option<usize> {
        if let What::Alone(number) = self.what { Some(number) } else { None }
    }
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum What {
    Guess,
    /// A number on a line of its own: a count, a part of an answer, or a guess in digits.
    Alone(usize),
    Part(Part),
    /// Words that may start another game, or may not.
    Divider,
    NewGame,
}

pub(super) struct File<'a> {
    pub(super) context: Context<'a>,
    pub(super) items: Vec<Item<'a>>,
    /// The lines of prose.
    pub(super) skipped: Vec<usize>,
    /// Its different labels.
    pub(super) labels: Vec<Label>,
    /// A line that may say what bare numbers are, in words that were not understood.
    pub(super) unclear: Option<InputError>,
    pub(super) header: Option<Header>,
    /// What the column of games said last.
    game: Option<&'a str>,
    /// The numbers of the first and the latest row of this game.
    rows: Option<(usize, usize)>,
    /// Each guess in digits with spaces between, and whether a bare number stands before it.
    spaced: Vec<(&'a str, bool)>,
    line: usize,
}

/// An error comes with its line.
pub(super) fn read<'a>(
    context: Context<'a>,
    text: &'a str,
) -> std::result::Result<File<'a>, (usize, InputError)> {
    let symbols = &context.rules.palette().symbols();
    let lines = text::lines(text, Syntax { symbols, no_lists: true });
    let mut lines = lines.filter(|line| !matches!(line.kind, Kind::Gap | Kind::Empty)).peekable();
    let (items, skipped, labels, unclear, header, game, rows, spaced, line) = Default::default();
    let mut file =
        File { context, items, skipped, labels, unclear, header, game, rows, spaced, line };
    while let Some(line) = lines.next() {
        file.line = line.number as usize;
        let read = match line.kind != Kind::Comment {
            true => file.data(line.content()),
            false => Ok(false),
        };
        let read =
            read.and_then(|is_data| if is_data { Ok(()) } else { file.words(&line, lines.peek()) });
        read.map_err(|error| (file.line, error))?;
    }
    // Such a number is a peg too many, unless several rows and all of them have one.
    let is_numbered = file.spaced.len() > 1 && file.spaced.iter().all(|it| it.1);
    match file.spaced.iter().find(|it| it.1 && !is_numbered) {
        Some((guess, _)) => {
            Err((0, fault!(guess, "the guess has more than {} pegs", context.rules.length())))
        }
        None => Ok(file),
    }
}

impl<'a> File<'a> {
    fn push(&mut self, what: What, text: &'a str) {
        match what {
            What::Part((_, Some(it))) if !self.labels.contains(&it) => self.labels.push(it),
            What::NewGame | What::Alone(_) => self.rows = None,
            _ => {}
        }
        self.items.push(Item { what, text, line: self.line });
    }

    /// A number with no mark must count the rows exactly, or be the count of the first game.
    fn push_clue(&mut self, Found { number, guess, parts }: Found<'a>) -> Result<()> {
        let (first, latest) = self.rows.unzip();
        if guess.starts_with(char::is_numeric) && !self.context.is_guess(guess) {
            self.spaced.push((guess, number.is_some_and(|it| !it.1)));
        }
        match number {
            Some((count @ 2.., false)) if self.items.is_empty() => {
                self.push(What::Alone(count), guess)
            }
            Some((row, _)) if Some(row) == first => {
                return Err(may_divide(guess, "repeats the number of an earlier row"));
            }
            Some((row, false)) if latest.map_or(row > 1, |it| it.checked_add(1) != Some(row)) => {
                return Err(fault!(guess, "{row} is neither a peg nor the number of this row"));
            }
            Some((row, _)) => self.rows = Some((first.unwrap_or(row), row)),
            None => {}
        }
        self.push(What::Guess, guess);
        parts.into_iter().for_each(|part| self.push(What::Part(part), guess));
        Ok(())
    }

    /// Takes in `line` if it is a number, clues, or a part of an answer.
    fn data(&mut self, line: &'a str) -> Result<bool> {
        let lone = words(line).next().filter(|_| words(line).nth(1).is_none());
        if let Some((word, number)) = lone.zip(lone.and_then(whole_number)) {
            self.push(What::Alone(number), word);
            return Ok(true);
        }
        if let Some((clue, game)) = self.header.as_ref().and_then(|it| it.row(self.context, line)) {
            if game.is_some_and(|game| self.game.replace(game).is_some_and(|it| it != game)) {
                self.push(What::NewGame, line);
            }
            return self.push_clue(clue).map(|()| true);
        }
        // A log may give each clue its date.
        let pieces = line.split([' ', '\t', ',', ';']).filter(|it| !it.is_empty());
        let date = pieces.take_while(|it| text::is_date(it)).last();
        let clues = self.context.clues(date.map_or(line, |date| after(line, date)));
        let Some(clue) = clues.first() else {
            let mut recent = self.items.iter().rev().take(2);
            let is_due = recent.any(|it| matches!(it.what, What::Guess | What::Alone(_)));
            let answer = self.context.answer(line).filter(|it| is_due && it.1.is_empty());
            let parts = answer.into_iter().flat_map(|it| it.0);
            return Ok(parts.map(|part| self.push(What::Part(part), line)).count() > 0);
        };
        let padded = || line.replacen('-', "-0", 1).replacen('/', "/0", 1);
        let is_bare = clue.parts.iter().all(|part| part.1.is_none());
        if clue.parts.iter().all(|part| part.0 > 0) && text::is_date(&padded()) {
            let help = "write a date as 2025-01-02, and a clue with spaces";
            return Err(InputError::about(line, "could be a date or a clue").with_help(help));
        } else if is_bare && self.header.as_ref().is_some_and(|it| !it.is_simple()) {
            let help = "give each clue a row, with its guess in one column called guess";
            return Err(InputError::about(line, "does not fit the header").with_help(help));
        }
        clues.into_iter().try_for_each(|clue| self.push_clue(clue)).map(|()| true)
    }

    /// Takes in a header, a caption or prose.
    fn words(&mut self, line: &Line<'a>, next: Option<&Line<'_>>) -> Result<()> {
        let (context, is_comment) = (self.context, line.kind == Kind::Comment);
        let (whole, below) = (line.whole.trim_start_matches("##"), next.map_or("", Line::content));
        let text =
            if is_comment { whole.trim_start_matches([' ', '/', '#']) } else { line.content() };
        let touches = !is_comment && next.is_some_and(|it| it.number == line.number + 1);
        // `#` may head a column, or start a remark after the header.
        let header = |text| context.header(text, below, touches);
        let header = header(whole).filter(Result::is_ok).or_else(|| header(text));
        let header = header.filter(|_| context.clues(text).is_empty());
        if !is_comment && !matches!(header, Some(Ok(_))) {
            let is_split =
                |it: &[Item<'_>; 2]| it[0].what == What::Guess && it[0].line < it[1].line;
            context.check_prose(text, below, self.items.last_chunk().is_some_and(is_split))?;
            self.skipped.push(self.line);
        }
        let all: Vec<_> = words(text).take(3).collect();
        let is_numbered = all.get(1).is_some_and(|it| it.trim_matches('#').parse::<u32>().is_ok());
        match all[..] {
            _ if self.items.len() < 2 && self.items.iter().all(|it| it.number().is_some()) => {}
            [word, ..] if is_numbered && is_in(GAME_WORDS, word) => self.push(What::NewGame, text),
            // A round may be a guess or a game.
            [word, _] if is_numbered && is_in(ROW_WORDS, word) && !is_in("round", word) => {}
            _ if is_comment && whole.len() == line.whole.len() && header.is_none() => {}
            _ => self.push(What::Divider, text),
        }
        match header {
            Some(Ok(header)) => self.header = Some(header),
            Some(Err(error)) => _ = self.unclear.get_or_insert(error),
            None => {}
        }
        Ok(())
    }
}

pub(super) fn may_divide(text: &str, problem: &str) -> InputError {
    let help = "write `Game 2` above a second game, and # before a remark";
    InputError::about(text, problem).with_help(help)
}
