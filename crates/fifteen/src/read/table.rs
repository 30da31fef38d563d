//! The rows of a paragraph as numbers.

use std::ops::Range;

use puzzle_toolkit_core::text::{self, Form, Line, Vocabulary, characters, words};

use super::words::{run, tile};

/// A word that is no tile. It is an error only if its row is part of a board.
pub(super) const UNKNOWN: u32 = u32::MAX;
/// A cell with nothing between its delimiters.
const EMPTY: u32 = u32::MAX - 1;

const ONES: u64 = u64::MAX / 255;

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
    /// Reads the cells of its `lines`.
    pub(super) fn fill(&mut self, spelling: Spelling<'v>) {
        self.spelling = spelling;
        self.cells.clear();
        self.starts.clear();
        let (mut has_empty, mut has_ten) = (false, None);
        for y in 0..self.lines.len() {
            self.starts.push(self.cells.len());
            let is_plain = matches!(spelling, Spelling::Numbers);
            if is_plain
                && plain_numbers(self.lines[y].text.as_bytes(), &mut self.cells) == Some(&[])
            {
                continue;
            }
            self.cells.truncate(self.starts[y]);
            let is_hex = || self.lines.iter().any(|it| it.text.contains(['a', 'A']));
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

/// The fast path for a line of numbers. It adds those of the first line of `text`, and returns the
/// other lines. It fails at any other sign, at an empty cell and at a long number.
pub(super) fn plain_numbers<'t>(text: &'t [u8], into: &mut Vec<u32>) -> Option<&'t [u8]> {
    let (mut at, mut is_filled, start) = (0, false, into.len());
    loop {
        // One load finds where a number ends, as a loop over its bytes would mispredict that.
        let mut bytes = [b'\n'; 8];
        match text[at..].first_chunk() {
            Some(chunk) => bytes = *chunk,
            None => bytes[..text.len() - at].copy_from_slice(&text[at..]),
        }
        let values = u64::from_le_bytes(bytes) ^ (ONES * u64::from(b'0'));
        let others = (values.wrapping_add(ONES * (128 - 10)) | values) & (ONES * 128);
        let digits = others.trailing_zeros() as usize / 8;
        if digits > 0 {
            let pairs = ((values << (64 - 8 * digits)).wrapping_mul(10 << 8 | 1) >> 8)
                & 0x00ff_00ff_00ff_00ff;
            let fours = (pairs.wrapping_mul(100 << 16 | 1) >> 16) & 0x0000_ffff_0000_ffff;
            into.push((fours.wrapping_mul(10_000 << 32 | 1) >> 32) as u32);
        }
        (at, is_filled) = (at + digits + 1, is_filled || digits > 0);
        match *bytes.get(digits)? {
            b' ' => {}
            b',' | b';' | b'\t' if is_filled => is_filled = false,
            b'\n' if is_filled || into.len() == start => {
                return Some(text.get(at..).unwrap_or_default());
            }
            _ => return None,
        }
    }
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
            let parse = |cell: &str| cell.parse().ok().filter(|_| cell.len() < 8);
            let cells = text::cells(&line).filter(|_| !line.trim_matches(' ').is_empty());
            let slow: Option<Vec<u32>> = cells.map(parse).collect();
            let mut fast = Vec::new();
            assert_eq!(plain_numbers(line.as_bytes(), &mut fast).map(|_| fast), slow, "{line:?}");
            read += usize::from(slow.is_some());
        }
        assert!(read > 1000, "{read}");
    }
}
