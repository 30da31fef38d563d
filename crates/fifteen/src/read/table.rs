//! The rows of a paragraph as numbers.

use std::ops::Range;

use puzzle_toolkit_core::text::{self, Form, Line, words};

use super::labelled::Vocabulary;
use super::numbers::plain_numbers;
use super::words::{run, tile};

/// A word that is no tile. It is an error only if its row is part of a board.
pub(super) const UNKNOWN: u32 = u32::MAX;
/// A cell with nothing between its delimiters.
const EMPTY: u32 = u32::MAX - 1;

/// The cells of a paragraph. Its buffers serve one paragraph after another.
#[derive(Default)]
pub(super) struct Table<'a> {
    pub(super) lines: Vec<Line<'a>>,
    cells: Vec<u32>,
    /// Where each row starts in `cells`, and then where the last one ends.
    starts: Vec<u32>,
    /// The length of the rows, if their digits run together.
    pub(super) run_length: Option<usize>,
}

impl<'a> Table<'a> {
    pub(super) fn fill(&mut self, lines: Vec<Line<'a>>, vocabulary: Option<&Vocabulary<'_>>) {
        // In a column of numbers, those of two digits come with an 8 and a 9.
        let has = |digit| lines.iter().any(|line| words(line.text).eq([digit]));
        let is_spaced = |it: &&str| it.len() > 5 && it.as_bytes()[1..3].contains(&b' ');
        let last = lines.iter().rev().take(2).map(|line| line.text).filter(|it| !is_spaced(it));
        let length = last.filter_map(run).map(str::len).max();
        // Two numbers of two digits may look like a grouped 2x2 board.
        let is_pair = |length| length == 5 && lines.iter().any(|line| run(line.text).is_none());
        self.run_length =
            length.filter(|&it| !(has("8") && has("9") || lines.len() > 5 && is_pair(it)));
        self.lines = lines;
        self.cells.clear();
        self.starts.clear();
        // `b` is 11 beside a 10, and else the blank.
        let has_ten = length.is_some() && self.lines.iter().any(|it| it.text.contains(['a', 'A']));
        let digit = |it| u32::from_str_radix(it, 16).ok().filter(|&it| it != 11 || has_ten);
        let value =
            |cell: &str| if cell.is_empty() { EMPTY } else { tile(cell).unwrap_or(UNKNOWN) };
        for &Line { text, form, .. } in &self.lines {
            let start = self.cells.len();
            self.starts.push(start as u32);
            if let Some(vocabulary) = vocabulary {
                let cells = vocabulary.cells(text).into_iter();
                self.cells.extend(cells.map(|word| vocabulary.tile(word).unwrap_or(UNKNOWN)));
            } else if let Some(digits) = self.digits(text) {
                self.cells.extend(digits.map(|cell| digit(cell).unwrap_or_else(|| value(cell))));
            } else if form != Form::Digits
                || plain_numbers(text.as_bytes(), &mut self.cells).is_none()
            {
                self.cells.truncate(start);
                self.cells.extend(text::cells(text).map(value));
            }
        }
        self.starts.push(self.cells.len() as u32);
        if self.lines.iter().any(|line| line.form != Form::Digits) && self.cells.contains(&EMPTY) {
            self.settle_empty_cells();
        }
    }

    /// The cells of `row`, if they run together. A short row among such rows has a gap in it.
    fn digits(&self, row: &'a str) -> Option<impl Iterator<Item = &'a str> + use<'a>> {
        let is_short = row.len() <= self.run_length?;
        let digits = run(row).or(is_short.then_some(row))?;
        Some(words(digits).flat_map(|word| word.split_inclusive(|_| true)))
    }

    /// Empty cells round a board are padding. Others are its blank, unless it has one.
    fn settle_empty_cells(&mut self) {
        let rows = || (0..self.lines.len()).map(|y| self.row(y));
        let first = rows().filter_map(|row| row.iter().position(|&it| it != EMPTY)).min();
        let last = rows().filter_map(|row| row.iter().rposition(|&it| it != EMPTY)).max();
        let is_one_gap = rows().len() == 1 && self.cells.split(|&it| it == EMPTY).count() == 2;
        let has_blank = self.cells.contains(&0);
        let is_blank = |x| !has_blank && (is_one_gap || (first..=last).contains(&Some(x)));
        let value = |(x, &cell)| if cell == EMPTY { is_blank(x).then_some(0) } else { Some(cell) };
        let (mut cells, mut starts) = (Vec::new(), vec![0]);
        for row in rows() {
            cells.extend(row.iter().enumerate().filter_map(value));
            starts.push(cells.len() as u32);
        }
        (self.cells, self.starts) = (cells, starts);
    }

    #[inline]
    pub(super) fn row(&self, y: usize) -> &[u32] {
        self.cells(&(y..y + 1))
    }

    pub(super) fn cells(&self, rows: &Range<usize>) -> &[u32] {
        &self.cells[self.starts[rows.start] as usize..self.starts[rows.end] as usize]
    }

    pub(super) fn words(&self, y: usize) -> Vec<&'a str> {
        let text = self.lines[y].text;
        self.digits(text).map_or_else(|| words(text).collect(), Iterator::collect)
    }

    /// Whether `rows` are several lines of one cell each.
    pub(super) fn is_column(&self, rows: &Range<usize>) -> bool {
        let is_cell = |y| self.row(y).len() == 1 && self.lines[y].form != Form::Nested;
        rows.len() > 1 && rows.clone().all(is_cell)
    }
}
