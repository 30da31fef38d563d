//! What each line of a clue file is.

use puzzle_toolkit_core::text::{self, Kind, Line, Syntax, is_in, whole_number};
use puzzle_toolkit_core::{InputError, Setting};

use super::answer::{Label, Part};
use super::clue::{Found, GAME_WORDS, ROW_WORDS};
use super::guess::{after, words};
use super::header::Header;
use super::{Context, Result};

/// A piece of a file, with its line.
pub(super) struct Item<'a> {
    pub(super) what: What,
    pub(super) text: &'a str,
    pub(super) line: usize,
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

#[derive(Default)]
pub(super) struct File<'a> {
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
    pub(super) rows: Option<(usize, usize)>,
    line: usize,
}

pub(super) fn read<'a>(context: Context<'_>, text: &'a str) -> Result<File<'a>> {
    let symbols = &context.rules.palette().symbols();
    let lines = text::lines(text, Syntax { symbols, no_lists: true });
    let mut lines = lines.filter(|line| !matches!(line.kind, Kind::Gap | Kind::Empty)).peekable();
    let mut file = File::default();
    while let Some(line) = lines.next() {
        file.line = line.number as usize;
        if line.kind == Kind::Comment || !file.clues(context, line.content())? {
            let touches =
                |it: &Line<'_>| it.number == line.number + 1 && line.kind != Kind::Comment;
            let below = lines.peek().map_or(("", false), |it| (it.content(), touches(it)));
            file.words(context, &line, below)?;
        }
    }
    Ok(file)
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
    fn push_clue(
        &mut self,
        Found { number, is_marked, guess, parts, .. }: Found<'a>,
    ) -> Result<()> {
        let (first, latest) = self.rows.unzip();
        match number {
            Some(count @ 2..) if !is_marked && self.items.is_empty() => {
                self.push(What::Alone(count), guess)
            }
            Some(_) if number == first => {
                return Err(may_divide(guess, "repeats the number of an earlier row"));
            }
            Some(row)
                if is_marked || latest.map_or(row < 2, |it| row.checked_sub(it) == Some(1)) =>
            {
                self.rows = Some((first.unwrap_or(row), row));
            }
            Some(_) => return Err(in_two_ways(guess)),
            None => {}
        }
        self.push(What::Guess, guess);
        parts.into_iter().for_each(|part| self.push(What::Part(part), guess));
        Ok(())
    }

    /// Takes in `line` if it is a number or whole clues.
    fn clues(&mut self, context: Context<'_>, line: &'a str) -> Result<bool> {
        let lone = words(line).next().filter(|_| words(line).nth(1).is_none());
        if let Some((word, number)) = lone.zip(lone.and_then(whole_number)) {
            self.push(What::Alone(number), word);
            return Ok(true);
        }
        let is_simple = self.header.as_ref().is_none_or(Header::is_simple);
        let row = self.header.as_ref().and_then(|header| header.row(context, line));
        if let Some((clue, game)) = row.filter(|row| !is_simple || context.is_pegs(row.0.guess)) {
            if game.is_some_and(|game| self.game.replace(game).is_some_and(|it| it != game)) {
                self.push(What::NewGame, line);
            }
            return self.push_clue(clue).map(|()| true);
        }
        // A log may give each clue its date.
        let date = line.split([' ', '\t', ',', ';']).take_while(|it| text::is_date(it)).last();
        let clues = context.clues(date.map_or(line, |date| after(line, date)));
        let padded = || line.replacen('-', "-0", 1).replacen('/', "/0", 1);
        if clues.iter().any(|it| it.parts.iter().all(|part| part.0 > 0)) && text::is_date(&padded())
        {
            let help = "write a date as 2025-01-02, and a clue with spaces";
            return Err(InputError::about(line, "could be a date or a clue").with_help(help));
        }
        if !is_simple && clues.iter().any(|clue| clue.parts[0].1.is_none()) {
            let help = "give each clue a row, with its guess in one column called guess";
            return Err(InputError::about(line, "does not fit the header").with_help(help));
        }
        clues.into_iter().try_fold(false, |_, clue| self.push_clue(clue).map(|()| true))
    }

    /// Takes in a header, a part of a clue, a caption or prose.
    fn words(&mut self, context: Context<'_>, line: &Line<'a>, below: (&str, bool)) -> Result<()> {
        let (is_comment, whole) = (line.kind == Kind::Comment, line.whole.trim_start_matches("##"));
        let text =
            if is_comment { whole.trim_start_matches([' ', '/', '#']) } else { line.content() };
        let all: Vec<_> = words(text).take(3).collect();
        // Colours may be called black and white.
        let is_code = context.is_pegs(text) && context.length.is_none() || context.is_whole(text);
        let is_data = if is_comment { context.clue(text).is_some() } else { is_code };
        // `#` may head a column, or start a remark after the header.
        let header = match words(whole).nth(1).is_some() && !is_data {
            true => context
                .header(whole, below)
                .filter(Result::is_ok)
                .or_else(|| context.header(text, below)),
            false => None,
        };
        if !is_comment && !matches!(header, Some(Ok(_))) {
            let mut recent = self.items.iter().rev().take(2).map(|item| item.what);
            let is_due = recent.any(|it| matches!(it, What::Guess | What::Alone(_)));
            let guess = context.unanswered(text);
            let is_run = context.width(text.trim()).is_some() && context.length.is_none();
            let is_guess = guess.as_ref().is_some_and(|it| is_run || context.is_whole(it.guess));
            if let Some((parts, "")) = context.answer(text).filter(|_| is_due && !is_guess) {
                parts.into_iter().for_each(|part| self.push(What::Part(part), text));
                return Ok(());
            } else if let Some(guess) = guess {
                return self.push_clue(guess);
            }
            context.check_prose(text, below.0)?;
            self.skipped.push(self.line);
        }
        let is_numbered = all.get(1).is_some_and(|it| it.trim_matches('#').parse::<u32>().is_ok());
        match all[..] {
            _ if self.items.len() < 2 => {}
            [word, ..] if is_numbered && is_in(GAME_WORDS, word) => self.push(What::NewGame, text),
            // A round may be a guess or a game.
            [word, _] if is_numbered && is_in(ROW_WORDS, word) && !is_in("round", word) => {}
            _ if is_comment && whole.len() == line.whole.len() && header.is_none() => {}
            _ => self.push(What::Divider, text),
        }
        match header {
            Some(Ok(header)) => self.header = Some(header),
            Some(Err(error)) => _ = self.unclear.get_or_insert(error),
            _ => {}
        }
        Ok(())
    }
}

pub(super) fn may_divide(text: &str, problem: &str) -> InputError {
    let help = "write `Game 2` above a second game, and # before a remark";
    InputError::about(text, problem).with_help(help)
}

pub(super) fn in_two_ways(guess: &str) -> InputError {
    let cause = "the first number can be read in two ways: as a row number, or as a peg";
    let advice = "number the rows as `1.`, `2.` and so on, and give the number of pegs as ";
    InputError::new(cause).at(guess).with_advice(advice + Setting::new("length"))
}
