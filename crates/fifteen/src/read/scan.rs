//! From text to paragraphs: rows of numbers, with titles, borders and brackets taken away.

use puzzle_toolkit_core::limits::{NESTING, TILE_CELLS};
use puzzle_toolkit_core::text::excerpt;
use rustc_hash::FxHashMap;

use super::plain::plain_numbers;
use super::words::{
    self, cell, ends_word, is_bar, is_blank, is_border, is_nearly_data, is_separator, not_a_tile,
};
use super::{Fault, Notes};

/// A cell with nothing between its separators.
pub(super) const EMPTY: u32 = u32::MAX;
const MOST_TITLE_LINES: usize = 100;
const MOST_RUN_TOGETHER: usize = 16;
const SAMPLE_CELLS: usize = 1 << 16;

/// What a row may stand for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Kind {
    /// A row of a grid, a flat list, or a header.
    Plain,
    /// An inner list of a nested one, so never a flat list by itself.
    Inner,
    /// `3x5`, held as the cells 3, 0, 5.
    Size,
    /// `3x5:` with the cells after it. Some programs write the columns first there.
    SizeAndColon,
    /// `3 x 5`: a size, or three cells.
    SizeOrCells,
    /// `3x5`: a size, or three cells among other rows that run together.
    SizeOrDigits,
    /// Digits that were split into cells, so as a header they are one number.
    Digits,
}

#[derive(Clone, Copy)]
pub(super) struct Row {
    /// Where it begins in the text.
    pub(super) offset: u32,
    pub(super) start: u32,
    pub(super) end: u32,
    pub(super) kind: Kind,
}

/// Rows with no break between them.
#[derive(Default)]
pub(super) struct Paragraph {
    pub(super) cells: Vec<u32>,
    pub(super) rows: Vec<Row>,
}

/// The choices that a file leaves to its reader.
#[derive(Clone, Copy)]
pub(super) struct Style {
    /// A row of up to so many words may have a cell for each digit.
    pub(super) run_words: usize,
    /// Among such digits, `b` is the blank and not 11.
    pub(super) b_is_blank: bool,
    /// So many empty lines end a paragraph.
    pub(super) gap: usize,
}

pub(super) struct Scanner<'a> {
    text: &'a str,
    style: Style,
    at: usize,
    /// Where each open bracket is.
    brackets: Vec<usize>,
    /// A title may stand here: at the top, or after an empty line.
    after_gap: bool,
    /// Whether another [`Style::gap`] could read the text differently.
    pub(super) met_gap: bool,
    /// Whether [`Style::run_words`] could.
    pub(super) met_run: bool,
}

/// The row being read.
#[derive(Default)]
struct OpenRow {
    offset: usize,
    start: usize,
    words: usize,
    last_word: (usize, usize),
    /// The first word that is no cell.
    bad_word: Option<(usize, usize)>,
    /// A word has come since the last separator that marks off cells.
    filled: bool,
    last_separator: Option<char>,
    /// Something other than `;` splits its cells, so `;` ends the row.
    split_otherwise: bool,
}

/// Why a line ended.
enum End {
    Line,
    Paragraph,
}

impl<'a> Scanner<'a> {
    pub(super) fn new(text: &'a str, style: Style) -> Self {
        let (brackets, met_gap, met_run) = (Vec::new(), false, false);
        Self { text, style, at: 0, brackets, after_gap: true, met_gap, met_run }
    }

    /// Reads the next paragraph, which has no rows if the text is over.
    pub(super) fn next(&mut self, into: &mut Paragraph, notes: &mut Notes) -> Result<(), Fault> {
        into.cells.clear();
        into.rows.clear();
        let (mut empty_lines, mut titles, mut title) = (0, 0, None);
        while self.at < self.text.len() {
            let (start, rows, cells) = (self.at, into.rows.len(), into.cells.len());
            let (depth, is_fresh) = (self.brackets.len(), self.after_gap);
            let end = if self.plain_line(into) { Ok(End::Line) } else { self.line(into) };
            match end {
                Ok(End::Paragraph) if !into.rows.is_empty() => {
                    self.after_gap = false;
                    return Ok(());
                }
                Ok(_) if into.rows.len() > rows => {
                    self.met_gap |= empty_lines > 0 || (is_fresh && start > 0);
                    (empty_lines, titles, title, self.after_gap) = (0, 0, None, false);
                    // The paragraph will be refused, so the rest of a huge one need not be read.
                    if (cells..into.cells.len()).contains(&SAMPLE_CELLS)
                        && is_hopeless(&into.cells[..SAMPLE_CELLS])
                    {
                        return Ok(());
                    }
                }
                Ok(_) if depth > 0 || self.text[start..self.at].contains(is_bar) => {}
                Ok(_) => {
                    (empty_lines, self.after_gap) = (empty_lines + 1, true);
                    if empty_lines >= self.style.gap && rows > 0 {
                        self.met_gap = true;
                        return Ok(());
                    }
                }
                Err(fault) => {
                    let line = self.text[start..].lines().next().unwrap_or_default();
                    let content = line.split('#').next().unwrap_or_default();
                    if !is_border(content) {
                        titles += 1;
                        if !is_fresh
                            || depth > 0
                            || titles > MOST_TITLE_LINES
                            || is_nearly_data(content)
                        {
                            return Err(fault.scored(into.cells.len().min(cells + 1)));
                        }
                        notes
                            .add(start, || format!("skipped the title `{}`", excerpt(line.trim())));
                        title = Some(fault);
                    }
                    into.rows.truncate(rows);
                    into.cells.truncate(cells);
                    self.brackets.truncate(depth);
                    self.at = start + line.len() + 1;
                }
            }
        }
        match self.brackets.last() {
            Some(&open) => Err(Fault::new(open, "this bracket is never closed")
                .help("is the file cut off?")
                .scored(into.cells.len())),
            None => title.map_or(Ok(()), Err),
        }
    }

    /// The fast way through a line of several numbers with spaces between. Reads nothing else.
    fn plain_line(&mut self, into: &mut Paragraph) -> bool {
        let start = into.cells.len();
        if self.brackets.is_empty()
            && self.style.run_words <= 1
            && let Some(length) = plain_numbers(&self.text.as_bytes()[self.at..], &mut into.cells)
            && into.cells.len() > start + 1
        {
            into.push_row(self.at, start, Kind::Plain);
            self.at += length + 1;
            return true;
        }
        into.cells.truncate(start);
        false
    }

    /// Reads a line, or more while a list of cells is open.
    fn line(&mut self, into: &mut Paragraph) -> Result<End, Fault> {
        let mut row = self.open_row(into);
        let mut was_split = false;
        loop {
            let here = self.at;
            let character = self.text.get(here..).and_then(|rest| rest.chars().next());
            self.at += character.map_or(0, char::len_utf8);
            match character {
                Some('\n') if row.words > 0 && !self.brackets.is_empty() => {}
                Some('\n') | None => {
                    let is_whole = self.close_row(&mut row, into)? && was_split;
                    return Ok(if is_whole { End::Paragraph } else { End::Line });
                }
                Some('#') => {
                    self.at = here + self.text[here..].find('\n').unwrap_or(self.text.len() - here)
                }
                Some(' ' | '"' | '\'' | '\r') => {}
                Some(separator @ ('/' | ';' | '|')) if separator == '/' || row.split_otherwise => {
                    was_split |= self.close_row(&mut row, into)?;
                }
                Some('[' | '(' | '{') => {
                    self.close_row(&mut row, into)?;
                    self.brackets.push(here);
                    if self.brackets.len() > NESTING {
                        return Err(Fault::new(here, format!("more than {NESTING} open brackets")));
                    }
                }
                Some(']' | ')' | '}') => {
                    let held_cells = self.close_row(&mut row, into)?;
                    self.brackets.pop().ok_or(Fault::new(here, "this bracket was never opened"))?;
                    if !held_cells || was_split {
                        return Ok(End::Paragraph);
                    }
                }
                Some(separator) if is_separator(separator) => {
                    let is_left_border = is_bar(separator) && row.last_separator.is_none();
                    if !row.filled && !is_left_border {
                        into.cells.push(EMPTY);
                    }
                    (row.filled, row.last_separator) = (false, Some(separator));
                }
                Some(_) => self.word(here, &mut row, into),
            }
        }
    }

    fn open_row(&self, into: &Paragraph) -> OpenRow {
        OpenRow { offset: self.at, start: into.cells.len(), ..OpenRow::default() }
    }

    fn word(&mut self, start: usize, row: &mut OpenRow, into: &mut Paragraph) {
        let rest = &self.text[start..];
        let word = &rest[..rest.find(ends_word).unwrap_or(rest.len())];
        if let Some((head, _)) = word.split_once(':').filter(|_| row.words == 0)
            && let Some(size) = words::size(head)
            && !rest[head.len() + 1..].trim_start_matches(' ').starts_with(['\n', '#'])
        {
            into.cells.truncate(row.start);
            into.cells.extend(size);
            into.push_row(start, row.start, Kind::SizeAndColon);
            self.at = start + head.len() + 1;
            *row = self.open_row(into);
            return;
        }
        self.at = start + word.len();
        row.split_otherwise |= row.words > 0 && (row.filled || row.last_separator == Some(','));
        (row.words, row.last_word, row.filled) = (row.words + 1, (start, self.at), true);
        match cell(word).or_else(|| words::is_named_blank(word).then_some(0)) {
            Some(value) => into.cells.push(value),
            None => row.bad_word = row.bad_word.or(Some(row.last_word)),
        }
    }

    /// The digits of `row`, if they may be run together: one word, as many words as each has digits
    /// (`123 456 780`), or two words with the blank's gap between them (`12 4`).
    fn digits(&self, row: &OpenRow, above: Option<&Row>) -> Option<&'a str> {
        let all = match row.words {
            1 => &self.text[row.last_word.0..row.last_word.1],
            2..=4 => self.text[row.offset..row.last_word.1].trim_start(),
            _ => return None,
        };
        // With no leading zeros dropped, the digits after `0x` fill a square board.
        let all = all.strip_prefix("0x").filter(|rest| matches!(rest.len(), 9 | 16)).unwrap_or(all);
        let is_shaped = match row.words {
            1 => (2..=MOST_RUN_TOGETHER).contains(&all.len()),
            2 if !all.contains(|c| c == '0' || is_blank(c)) => {
                (4..=MOST_RUN_TOGETHER).contains(&all.len())
                    && above.is_none_or(|row| row.kind != Kind::Plain)
            }
            words => all.split(' ').all(|word| word.len() == words),
        };
        let is_digit = |c: char| c == ' ' || is_blank(c) || c.is_ascii_hexdigit();
        (is_shaped && all.chars().all(is_digit)).then_some(all)
    }

    /// Adds `open` to the paragraph and starts the next row. Returns whether it held anything.
    fn close_row(&mut self, open: &mut OpenRow, into: &mut Paragraph) -> Result<bool, Fault> {
        let row = std::mem::take(open);
        let word = &self.text[row.last_word.0..row.last_word.1];
        let mut kind = if self.brackets.len() > 1 { Kind::Inner } else { Kind::Plain };
        let digits = self.digits(&row, into.rows.last());
        self.met_run |= digits.is_some();
        let size = words::size(word).filter(|_| row.words == 1);
        if row.words == 0 {
            into.cells.truncate(row.start);
        } else if let Some(digits) = digits.filter(|_| row.words <= self.style.run_words)
            && (size.is_none() || word.len() == 3 || digits != word)
        {
            let value = |c: char| match c {
                'b' | 'B' if self.style.b_is_blank => 0,
                _ => c.to_digit(16).unwrap_or(0),
            };
            into.cells.truncate(row.start);
            into.cells.extend(digits.chars().filter(|&c| c != ' ').map(value));
            kind =
                if size.is_some() && word.len() == 3 { Kind::SizeOrDigits } else { Kind::Digits };
        } else if let Some(size) = size {
            into.cells.truncate(row.start);
            into.cells.extend(size);
            kind = Kind::Size;
        } else if let Some((start, end)) = row.bad_word {
            return Err(not_a_tile(start, &self.text[start..end]));
        } else if row.words == 1
            && ((word.len() > 2 && is_border(word)) || words::is_named_blank(word))
        {
            return Err(not_a_tile(row.last_word.0, word));
        } else if !row.filled && row.last_separator.is_some_and(|last| !is_bar(last)) {
            into.cells.push(EMPTY);
        } else if row.words == 3 && self.text[row.offset..row.last_word.0].contains(['x', 'X', '×'])
        {
            kind = Kind::SizeOrCells;
        }
        if row.words > 1 && into.cells[row.start..].iter().all(|&cell| cell == 0 || cell == EMPTY) {
            // `|---|---|` is a border, which the caller skips.
            return Err(Fault::new(row.offset, "a row of nothing but blanks"));
        }
        if row.words > 0 {
            into.push_row(row.offset, row.start, kind);
        }
        *open = self.open_row(into);
        Ok(row.words > 0)
    }
}

impl Paragraph {
    fn push_row(&mut self, offset: usize, start: usize, kind: Kind) {
        let (offset, start, end) = (offset as u32, start as u32, self.cells.len() as u32);
        self.rows.push(Row { offset, start, end, kind });
    }
}

/// Whether no way of splitting `cells` gives boards. Each board has one tile 1, so a number has
/// only two boards and their size lines to stand in before the next 1.
fn is_hopeless(cells: &[u32]) -> bool {
    const MOST_TIMES: u8 = 6;
    let (mut times, mut ones) = (FxHashMap::<u32, u8>::default(), 0);
    cells.iter().skip(1).filter(|&&cell| cell != EMPTY).any(|&cell| {
        ones = if cell == 1 { ones + 1 } else { 0 };
        if cell == 1 {
            times.clear();
        }
        let seen = times.entry(cell).or_default();
        *seen += u8::from(cell > 0);
        ones.max(*seen) > MOST_TIMES || cell as usize > TILE_CELLS
    })
}
