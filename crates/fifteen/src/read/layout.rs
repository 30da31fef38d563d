//! What the spacing of some rows says: where a blank that is not written is, or that they are a list.

use super::rows::Rows;
use super::scan::Kind;
use super::words::{ends_word, words};

/// Where a cell begins and ends, in bytes from the start of its row.
type Span = (usize, usize);

impl Rows<'_> {
    /// Whether these are several lines of one cell each.
    pub(super) fn is_column(self) -> bool {
        self.rows.len() > 1
            && (0..self.rows.len()).all(|y| self.filled(y).count() == 1)
            && self.text[..self.offset(1)].ends_with('\n')
    }

    pub(super) fn spans(self, y: usize) -> Vec<Span> {
        let (text, cells) = (&self.text[self.offset(y)..], self.row(y).len());
        if matches!(self.rows[y].kind, Kind::Digits | Kind::SizeOrDigits) {
            let digits = text.char_indices().filter(|&(_, c)| !ends_word(c));
            return digits.take(cells).map(|(at, c)| (at, at + c.len_utf8())).collect();
        }
        let span = |word: &str| {
            let start = word.as_ptr().addr() - text.as_ptr().addr();
            (start, start + word.len())
        };
        words(text).take(cells).map(span).collect()
    }

    /// The row and column of a gap: one row is a cell short, and lines up with its neighbour on both
    /// sides of an empty column. The last column does not count, as any row cut short looks so.
    pub(super) fn aligned_gap(self) -> Option<(usize, usize)> {
        let width = (0..self.rows.len()).map(|y| self.row(y).len()).max()?;
        let mut short = (0..self.rows.len()).filter(|&y| self.row(y).len() < width);
        let y =
            short.next().filter(|&y| self.row(y).len() + 1 == width && short.next().is_none())?;
        let (row, mut full) = (self.spans(y), self.spans(if y == 0 { 1 } else { y - 1 }));
        let x = row.iter().zip(&full).position(|(cell, column)| cell.0 >= column.1)?;
        full.remove(x);
        line_up(&row, &full).then_some((y, x))
    }

    /// Whether the last row leaves no room for a blank before its end.
    pub(super) fn ends_evenly(self) -> bool {
        let gaps = |spans: &[Span]| -> Vec<_> {
            spans.windows(2).map(|pair| pair[1].0 - pair[0].1).collect()
        };
        let last = self.spans(self.rows.len() - 1);
        let is_even = gaps(&last).windows(2).all(|pair| pair[0] == pair[1]);
        let Some(above) = self.rows.len().checked_sub(2).map(|y| self.spans(y)) else {
            return is_even;
        };
        let is_tight = last[0].0 <= above[0].0 && gaps(&last).first() <= gaps(&above).iter().min();
        line_up(&last, &above) || (is_even && is_tight)
    }
}

/// Whether the cells are flush left or flush right with the columns.
fn line_up(cells: &[Span], columns: &[Span]) -> bool {
    let pairs = || cells.iter().zip(columns);
    pairs().all(|(cell, column)| cell.0 == column.0)
        || pairs().all(|(cell, column)| cell.1 == column.1)
}
