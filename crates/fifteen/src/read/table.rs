//! The rows of a paragraph as numbers.

use std::ops::Range;

use puzzle_toolkit_core::text::{self, Form, Line, Vocabulary, characters, words};

use super::words::{run, tile};

/// A word that is no tile. It is an error only if its row is part of a board.
pub(super) const UNKNOWN: u32 = u32::MAX;
/// A cell with nothing between its delimiters.
const EMPTY: u32 = u32::MAX - 1;

/// How the cells of a row are written.
#[derive(Clone, Copy, Default)]
pub(super) enum Spelling<'v> {
    #[default]
    Numbers,
    /// Digits that run together, in rows of this length.
    Run(usize),
    Labels(&'v Vocabulary<'v>),
}

/// The cells of a paragraph. Its buffers serve one paragraph after another.
#[derive(Default)]
pub(super) struct Table<'a, 'v> {
    pub(super) lines: Vec<Line<'a>>,
    pub(super) spelling: Spelling<'v>,
    /// Some cell is written as a blank.
    pub(super) has_blank: bool,
    cells: Vec<u32>,
    /// Where each row starts in `cells`, and then where the last one ends.
    starts: Vec<usize>,
}

impl<'a, 'v> Table<'a, 'v> {
    pub(super) fn fill(&mut self, lines: &[Line<'a>], spelling: Spelling<'v>) {
        lines.clone_into(&mut self.lines);
        self.spelling = spelling;
        self.cells.clear();
        self.starts.clear();
        let (mut has_empty, mut has_ten) = (false, None);
        for (y, line) in lines.iter().enumerate() {
            self.starts.push(self.cells.len());
            let is_plain = matches!((spelling, line.form), (Spelling::Numbers, Form::Digits));
            if is_plain && plain_numbers(line.text, &mut self.cells) {
                continue;
            }
            self.cells.truncate(self.starts[y]);
            let is_hex = || lines.iter().any(|it| it.text.contains(['a', 'A']));
            for word in self.words(y) {
                has_empty |= word.is_empty();
                let digit = u32::from_str_radix(word, 16).ok().filter(|_| word.len() == 1);
                let cell = match spelling {
                    Spelling::Labels(labels) => labels.find(word),
                    _ if word.is_empty() => Some(EMPTY),
                    Spelling::Numbers => tile(word),
                    // `b` is 11 beside a 10, and else the blank.
                    Spelling::Run(_) => digit
                        .filter(|&it| it != 11 || *has_ten.get_or_insert_with(is_hex))
                        .or(tile(word)),
                };
                self.cells.push(cell.unwrap_or(UNKNOWN));
            }
        }
        self.starts.push(self.cells.len());
        self.has_blank = self.cells.contains(&0);
        if has_empty {
            self.settle_empty_cells();
        }
    }

    /// The cells of row `y` as they are written.
    pub(super) fn words(&self, y: usize) -> Vec<&'a str> {
        let text = self.lines[y].text;
        // A short row among runs has a gap in it.
        let digits = |length: usize| match run(text) {
            Some(run) => Some(run).filter(|it| it.len() + 1 >= length || it.len() > 3),
            None => Some(text).filter(|it| it.len() <= length && words(it).nth(1).is_some()),
        };
        match self.spelling {
            Spelling::Labels(labels) => labels.cells(text),
            Spelling::Run(length) if let Some(run) = digits(length) => characters(run).collect(),
            _ => text::cells(text).collect(),
        }
    }

    /// Empty cells round a board are padding. Others are its blank, unless it has one.
    fn settle_empty_cells(&mut self) {
        let rows = || (0..self.lines.len()).map(|y| self.row(y));
        let first = rows().filter_map(|row| row.iter().position(|&it| it != EMPTY)).min();
        let last = rows().filter_map(|row| row.iter().rposition(|&it| it != EMPTY)).max();
        let is_one_gap = rows().len() == 1 && self.cells.split(|&it| it == EMPTY).count() == 2;
        let is_blank = |x| !self.has_blank && (is_one_gap || (first..=last).contains(&Some(x)));
        let value = |(x, &cell)| if cell == EMPTY { is_blank(x).then_some(0) } else { Some(cell) };
        let (mut cells, mut starts) = (Vec::new(), vec![0]);
        for row in rows() {
            cells.extend(row.iter().enumerate().filter_map(value));
            starts.push(cells.len());
        }
        (self.cells, self.starts) = (cells, starts);
    }

    pub(super) fn row(&self, y: usize) -> &[u32] {
        self.cells(&(y..y + 1))
    }

    pub(super) fn cells(&self, rows: &Range<usize>) -> &[u32] {
        &self.cells[self.starts[rows.start]..self.starts[rows.end]]
    }

    /// Whether `rows` are several lines of one cell each.
    pub(super) fn is_column(&self, rows: &Range<usize>) -> bool {
        let is_cell = |y| self.row(y).len() == 1 && self.lines[y].form != Form::Nested;
        rows.len() > 1 && rows.clone().all(is_cell)
    }
}

/// The fast path for a line of digits and separators. It fails at an empty cell or a long number.
fn plain_numbers(line: &str, into: &mut Vec<u32>) -> bool {
    let (mut number, mut digits, mut is_filled) = (0u32, 0, false);
    line.bytes().chain([b',']).all(|byte| {
        if byte.is_ascii_digit() {
            (number, digits) = (number * 10 + u32::from(byte - b'0'), digits + 1);
            return digits < 9;
        } else if digits > 0 {
            into.push(number);
            (number, digits, is_filled) = (0, 0, true);
        }
        byte == b' ' || std::mem::take(&mut is_filled)
    })
}

#[cfg(test)]
mod tests {
    use puzzle_toolkit_core::Random;

    use super::*;

    #[test]
    fn the_fast_path_reads_what_splitting_and_parsing_read() {
        let (mut random, mut read) = (Random::new(1), 0);
        let pieces = ["0", "9", "57", "1000", "12345", " ", " ", " ", ",", ";", "\t"];
        for _ in 0..20_000 {
            let line: String = (0..random.below(9)).map(|_| pieces[random.below(11)]).collect();
            let parse = |cell: &str| cell.parse().ok().filter(|_| cell.len() < 9);
            let slow: Option<Vec<u32>> = text::cells(&line).map(parse).collect();
            let mut fast = Vec::new();
            assert_eq!(plain_numbers(&line, &mut fast).then_some(fast), slow, "{line:?}");
            read += usize::from(slow.is_some());
        }
        assert!(read > 1000, "{read}");
    }
}
