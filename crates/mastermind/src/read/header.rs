//! A line that names the columns, and the rows under it.

use puzzle_toolkit_core::InputError;
use puzzle_toolkit_core::text::{counts_up, has_word, is_in, whole_number};

use super::answer::{FILLERS, Label, stem};
use super::clue::{Found, ROW_WORDS};
use super::guess::{is_numeric, span, words};
use super::prose::GAME_WORDS;
use super::{Context, Result};

/// Words that make a sentence of a line without delimiters.
const SENTENCE: &str = "the|my|our|of|and|is|are|to|for|with|then|each";

/// One column of these holds a whole answer, which reads as it does without a header.
const ANSWERS: &str = "answer|feedback|result|score|response";
/// Words of a title, and of no header.
const TITLE: &str = "mastermind|game|puzzle|riddle|olympiad|practice|homework|clue|example|lock";
const HELP: &str = "call them guess, black (right colour, right place) and white (right colour, \
                    wrong place), in the order of the columns; or remove this line";

#[derive(Clone, Copy, PartialEq)]
enum Column {
    /// The guess, or one of its pegs.
    Guess,
    Count(Label),
    Game,
    Row,
    Other,
}

pub(super) struct Header {
    /// `None` for spaces.
    delimiter: Option<char>,
    columns: Vec<Column>,
    /// Those of its counts, in order.
    pub(super) labels: Vec<Label>,
}

/// A clue, and its field in the column of games.
type Row<'a> = (Found<'a>, Option<&'a str>);

fn delimiter(line: &str) -> Option<char> {
    ['\t', ';', '|', '│', ','].into_iter().find(|&mark| line.trim().contains(mark))
}

/// The fields of a line. A delimiter in quotes does not count.
fn fields(line: &str, delimiter: Option<char>) -> Vec<&str> {
    let Some(delimiter) = delimiter else { return line.split_whitespace().take(200).collect() };
    let mut is_quoted = false;
    let splits = |c| {
        is_quoted ^= c == '"';
        c == delimiter && !is_quoted
    };
    line.split(splits).take(200).collect()
}

/// The stems of the words and marks in a name such as `**White pegs**`, `num_white` or `⚪`.
fn stems(name: &str) -> Vec<String> {
    let is_mark = |c| ('■'..'\u{fe00}').contains(&c) || "+-".contains(c) && name.trim().len() == 1;
    let words = name.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty());
    words.chain(name.matches(is_mark)).take(200).map(stem).collect()
}

impl Context<'_> {
    /// The label that the word `stem` is or holds. A config that names the colours black and white
    /// tells what they are in its own language, where the endings of names may be inflected.
    fn label(self, stem: &str) -> Option<Label> {
        let palette = self.rules.palette();
        let names_it = |english: &&str| {
            let colour = palette.find_name(english).map(|it| &palette.colours()[usize::from(it)]);
            let starts = |name: &String| stem.starts_with(&name[..name.ceil_char_boundary(4)]);
            stem.contains(english) || colour.is_some_and(|it| it.names.iter().any(starts))
        };
        // A letter or `Position` says nothing by itself.
        let label = Label::of(stem).filter(|_| stem.len() > 1 && !is_in("place|right", stem));
        label.or_else(|| Label::of(["black", "white"].into_iter().find(names_it)?))
    }

    fn column(self, name: &str) -> Column {
        let (all, is_numbered) = (stems(name), name.contains(char::is_numeric));
        let has = |list| all.iter().any(|stem| is_in(list, stem));
        let phrase: Vec<_> = all.iter().filter(|it| !is_in(FILLERS, it)).cloned().collect();
        let is_peg = phrase.iter().all(|it| it.len() < 2 || is_in("pos|place|slot|guess", it));
        let is_row = all.is_empty() || has("no|nr|number") || name.trim().ends_with('#');
        let label = Label::of(&phrase.join(" ")).filter(|_| phrase != ["place"]);
        match label.or_else(|| phrase.iter().find_map(|it| self.label(it))) {
            _ if is_numbered && is_peg => Column::Guess,
            Some(label) if !is_numbered && !has("total|sum") => Column::Count(label),
            _ if has(GAME_WORDS) => Column::Game,
            _ if has("guess|guesse|code|combination") && !has("secret") && !is_row => Column::Guess,
            _ if is_row || has(ROW_WORDS) => Column::Row,
            _ => Column::Other,
        }
    }

    /// The header that `line` is, if it is one. It is an error if it looks like one above the row
    /// `below`, which it `touches` or not; or puts white before black, and yet its columns are not clear.
    pub(super) fn header(self, line: &str, below: &str, touches: bool) -> Option<Result<Header>> {
        let (delimiter, all, has) = (delimiter(line), stems(line), |list| has_word(list, line));
        // A list of the colours may name black and white too.
        if words(line).nth(1).is_none()
            || all.iter().filter_map(|it| self.rules.palette().find_name(it)).count() > 2
        {
            return None;
        }
        let mut names = fields(line, delimiter);
        names.retain(|name| !is_in("pegs|#|/", name) || delimiter.is_some());
        let columns: Vec<_> = names.iter().map(|name| self.column(name)).collect();
        let count = |it: &Column| if let Column::Count(label) = it { Some(*label) } else { None };
        let labels: Vec<_> = columns.iter().filter_map(count).collect();
        let is_clear = match labels.iter().map(|it| it.side(&labels)).collect::<Vec<_>>()[..] {
            [Some(a), Some(b)] => a != b,
            [side] => self.rules.black_only() && side != Some(1),
            _ => false,
        };
        let is_sentence =
            (delimiter.is_none() || names.len() < 3) && (has(SENTENCE) || line.contains('&'));
        // A clue with labels and a slip in it must not pass for a header.
        let numbers: Vec<_> = words(line).filter(|word| is_numeric(word) && *word != "#").collect();
        let is_clue = !numbers.is_empty() && (numbers.len() < 3 || !counts_up(numbers))
            || names
                .iter()
                .zip(&columns)
                .any(|it| *it.1 == Column::Other && self.is_like_a_guess(it.0));
        if is_clear && !is_sentence && !is_clue {
            return Some(Ok(Header { delimiter, columns, labels }));
        }
        let mut sides = all.iter().filter_map(|it| self.label(it)?.side(&[]));
        let is_turned = match sides.next() {
            Some(1) => sides.next().is_some() || has("guess|first"),
            side => side.is_some() && has("second|last"),
        };
        // In unknown words, a header has a word in one style directly above each field.
        let is_styled = |case: fn(char) -> bool| names.iter().all(|name| name.starts_with(case));
        let is_above =
            touches && names.len() == self.numbers() + 1 && !has(TITLE) && !self.rules.black_only();
        let is_table = match delimiter {
            Some(mark) => below.contains(mark) && names.len() + 1 >= words(below).count().min(4),
            None if is_sentence || is_clue => false,
            None => {
                columns.contains(&Column::Guess)
                    || !labels.is_empty()
                    || is_above && (is_styled(char::is_uppercase) || is_styled(char::is_lowercase))
            }
        };
        let is_table = is_table
            && names.len() > self.numbers()
            && !below.is_empty()
            && !(has(ANSWERS) && labels.is_empty());
        let error = InputError::about(line, "may name the columns, but they are not clear");
        (is_turned || is_table).then(|| Err(error.with_help(HELP)))
    }
}

impl Header {
    /// Whether its counts come last, with nothing before them that could pass for a part of a guess.
    pub(super) fn is_simple(&self) -> bool {
        let columns = self.columns.iter().rev().skip_while(|&&it| it == Column::Row);
        columns.skip(self.labels.len()).all(|it| matches!(it, Column::Guess | Column::Row))
    }

    /// The clue of `line` if it fits the columns.
    pub(super) fn row<'a>(&self, context: Context<'_>, line: &'a str) -> Option<Row<'a>> {
        let (mut fields, width) = (fields(line, self.delimiter), self.columns.len());
        // Spaces may split the pegs of a guess, as well as the columns.
        let at = self.columns.iter().position(|&it| it == Column::Guess).unwrap_or(width);
        let pegs = at..at + context.rules.length();
        let are_pegs = |all: &&[&str]| all.iter().all(|it| context.width(it) == Some(1));
        if let Some(all) =
            fields.get(pegs.clone()).filter(|it| self.delimiter.is_none() && are_pegs(it))
        {
            fields.splice(pegs, [span(line, all)]);
        }
        // A note may run over, but more numbers mean that the fields are shifted.
        let is_spare = |word| self.columns[width - 1] == Column::Other && !is_numeric(word);
        fields.iter().skip(width).flat_map(|it| words(it)).all(is_spare).then_some(())?;
        let named = || self.columns.iter().zip(fields.iter().copied());
        let under = |column| named().filter(move |it| *it.0 == column).map(|it| it.1);
        let value = |field| words(field).last().filter(|_| words(field).count() == 1);
        let count = |&label| {
            Some((whole_number(value(under(Column::Count(label)).next()?)?)?, Some(label)))
        };
        let parts = self.labels.iter().map(count).collect::<Option<_>>()?;
        let mut guess: Vec<_> = under(Column::Guess).collect();
        if at == width {
            let is_pegs =
                |field: &&str| words(field).next().is_some_and(|it| context.width(it).is_some());
            guess.extend(under(Column::Other).filter(is_pegs));
        }
        let guess = span(line, Some(&guess).filter(|it| !it.is_empty())?);
        let before = under(Column::Row).filter(|it| it.as_ptr() < guess.as_ptr());
        let number = before.filter_map(value).find_map(whole_number).map(|it| (it, true));
        let fits = !self.is_simple() || self.delimiter.is_some() || context.code(guess).is_ok();
        fits.then(|| (Found { number, guess, parts }, under(Column::Game).find_map(value)))
    }
}
