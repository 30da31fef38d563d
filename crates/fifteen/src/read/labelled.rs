//! Goals with labels, and the boards that have their tiles.
//!
//! The goal gives the size and the tiles, so little is left to guess: a board is so many rows of
//! known words, and it counts only if it has each tile as often as the goal.

use std::borrow::Cow;
use std::sync::Arc;

use puzzle_toolkit_core::text::{excerpt, plural};
use puzzle_toolkit_core::{Advice, InputError};
use rustc_hash::FxHashMap;
use unicode_segmentation::UnicodeSegmentation;

use super::rows::SIZE;
use super::words::{self, cell, is_border, is_named_blank, words};
use super::{Boards, Fault, check_length, first_that_reads};
use crate::labels::Labels;
use crate::{Board, Size};

/// The rows of `text`: its lines, cut at `/` and at closing brackets, without comments and borders.
/// An open list goes on over the end of a line.
fn rows(text: &str) -> impl Iterator<Item = &str> + Clone {
    let mut at = 0;
    let parts = std::iter::from_fn(move || {
        let rest = text.get(at..).filter(|rest| !rest.is_empty())?;
        let mut is_open = false;
        let ends_row = |c| {
            is_open |= c == '[';
            matches!(c, '/' | ']' | '#') || (c == '\n' && !is_open)
        };
        let (row, after) = rest.split_at(rest.find(ends_row).unwrap_or(rest.len()));
        let comment = after.starts_with('#').then(|| after.find('\n').unwrap_or(after.len()));
        at += row.len() + comment.unwrap_or(0) + 1;
        Some(row)
    });
    let is_rule = |row: &str| {
        is_border(row) && (!row.is_ascii() || ["--", "==", "``"].iter().any(|it| row.contains(it)))
    };
    parts.filter(move |row| words(row).next().is_some() && !is_rule(row))
}

fn offset(text: &str, part: &str) -> usize {
    part.as_ptr().addr() - text.as_ptr().addr()
}

fn start(text: &str, row: &str) -> usize {
    offset(text, words(row).next().unwrap_or(row))
}

fn letters(row: &str) -> impl Iterator<Item = &str> {
    words(row).flat_map(|word| word.graphemes(true))
}

/// Among letters, `x` and `b` are tiles.
fn is_blank(word: &str, are_numbers: bool) -> bool {
    (cell(word) == Some(0) || is_named_blank(word))
        && (are_numbers || !word.contains(char::is_alphabetic))
}

/// Reads a goal whose tiles may be letters or words and may repeat, with one blank or more.
pub(crate) fn labelled_goal(text: &str, size: Option<Size>) -> Result<Board, InputError> {
    check_length(text)?;
    read_goal(text, size).map_err(|fault| fault.into_error(text))
}

fn read_goal(text: &str, wanted: Option<Size>) -> Result<Board, Fault> {
    let rows: Vec<_> = rows(text).collect();
    // Rows of one word each are letters run together, unless one is a lone blank.
    let is_run = |row: &&str| words(row).count() == 1 && letters(row).nth(1).is_some();
    let are_runs = rows.iter().all(is_run);
    let cells_of = |&row| if are_runs { letters(row).collect() } else { words(row).collect() };
    let grid: Vec<Vec<&str>> = rows.iter().map(cells_of).collect();
    let (cols, all) = (grid.first().map_or(0, Vec::len), grid.concat());
    if let Some(y) = grid.iter().position(|row| row.len() != cols) {
        let cause =
            format!("this row has {}, but the first has {cols}", plural(grid[y].len(), "cell"));
        return Err(Fault::new(start(text, rows[y]), cause).help("write _ for each blank"));
    }
    // Beside another spelling of the blank, or with no number in sight, `x` and `b` are tiles.
    let has = |is_it: &dyn Fn(&str) -> bool| all.iter().any(|word| is_it(word));
    let may_be_blanks = has(&|word| cell(word) > Some(0)) && !has(&|word| is_blank(word, false));
    let is_number = |word: &&str| match word.contains(char::is_alphabetic) {
        true => may_be_blanks && is_blank(word, true),
        false => cell(word).is_some(),
    };
    let are_numbers = all.iter().all(is_number);
    if !all.iter().any(|word| is_blank(word, are_numbers)) {
        return Err(Fault::new(0, "the goal has no blank").help("write _ or 0 for each blank"));
    }
    let side = all.len().isqrt();
    let size = match wanted {
        Some(size) if grid.len() == 1 && size.cells() == cols => Ok(size),
        _ if grid.len() > 1 || wanted.is_some() => Size::new(grid.len(), cols),
        _ if side * side == cols => Size::new(side, side),
        _ => {
            let advice =
                Advice::from("put / between the rows, or say ") + SIZE.to(format!("1x{cols}"));
            return Err(Fault::new(0, format!("{cols} cells in a row make no square")).help(advice));
        }
    };
    let size = size.map_err(|error| Fault::new(0, error.cause()))?;
    if let Some(wanted) = wanted.filter(|&wanted| wanted != size) {
        return Err(Fault::new(0, format!("the goal is {size}, but the size is set to {wanted}")));
    }
    let blank = if are_numbers { "0" } else { "_" };
    let mut labels = Labels { names: vec![blank.into()], copies: vec![0], are_numbers };
    let (mut tiles, mut cells) = (FxHashMap::default(), Vec::with_capacity(all.len()));
    for word in all {
        let name = cell(word).filter(|&n| n > 0).map_or(Cow::from(word), |n| n.to_string().into());
        let tile = if is_blank(word, are_numbers) {
            0
        } else if word.contains([':', '@', '-', '–', '—']) {
            return Err(Fault::new(
                offset(text, word),
                format!("`{}` cannot be a tile", excerpt(word)),
            )
            .help("moves are written with :, @ and dashes, so a label has none of those"));
        } else {
            *tiles.entry(name).or_insert_with_key(|name| {
                labels.names.push(name.as_ref().into());
                labels.copies.push(0);
                labels.names.len() as u32 - 1
            })
        };
        labels.copies[tile as usize] += 1;
        cells.push(tile);
    }
    Ok(Board::from_labels(size, cells, Arc::new(labels)))
}

/// Reads a text whose goal follows the first of `titles`, if that goal needs labels.
pub(super) fn with_own_goal(
    text: &str,
    titles: &[usize],
    size: Option<Size>,
) -> Option<Result<Boards, Fault>> {
    let rest = text[*titles.first()?..].trim_start();
    // A title has been erased, so it ends the goal as an empty line does.
    let is_filled = |line: &&str| !line.trim().is_empty();
    let length = rest.split_inclusive('\n').take_while(is_filled).map(str::len).sum();
    let candidates = [&rest[..length], rest.lines().next()?];
    let goals = candidates.into_iter().filter(|goal| Boards::read_cells(goal, size).is_err());
    let attempt = |goal| {
        let goal = read_goal(goal, size).ok()?;
        match read_boards(text, &goal) {
            // Numbers that fit no other board are more likely a slip than labels.
            Ok(boards) => (boards.sizes.len() > titles.len()).then_some(Ok(boards)),
            Err(fault) => goal.labels().filter(|labels| !labels.are_numbers).map(|_| Err(fault)),
        }
    };
    goals.filter_map(attempt).reduce(|first, second| first.or_else(|fault| second.or(Err(fault))))
}

/// The tile that each word stands for.
pub(crate) struct Vocabulary<'a> {
    labels: &'a Labels,
    tiles: FxHashMap<&'a str, u32>,
}

impl<'a> Vocabulary<'a> {
    pub(crate) fn new(labels: &'a Labels) -> Self {
        Self { labels, tiles: labels.index() }
    }

    /// A label may be in the other case, and a number may have leading zeros.
    pub(crate) fn tile(&self, word: &str) -> Option<u32> {
        let find = |word: &str| self.tiles.get(word).copied();
        find(word)
            .or_else(|| find(&word.to_uppercase()).or_else(|| find(&word.to_lowercase())))
            .or_else(|| is_blank(word, self.labels.are_numbers).then_some(0))
            .or_else(|| find(&cell(word).filter(|&number| number > 0)?.to_string()))
    }
}

/// Which boards have a line before them with their size, or the first with their number.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Headers {
    None,
    First,
    All,
}

pub(super) fn read_boards(text: &str, goal: &Board) -> Result<Boards, Fault> {
    let labels = goal.labels().expect("the goal has labels");
    let reader = Reader { text, goal, vocabulary: Vocabulary::new(labels) };
    let mut boards = Boards { labels: Some(Arc::clone(labels)), ..Boards::empty() };
    let ways = [Headers::None, Headers::First, Headers::All].into_iter();
    first_that_reads(ways, &mut boards, |headers, boards| {
        reader.read(headers, boards).transpose()
    })?;
    Ok(boards)
}

struct Reader<'a> {
    text: &'a str,
    goal: &'a Board,
    vocabulary: Vocabulary<'a>,
}

impl<'a> Reader<'a> {
    /// `None` if a header is not where `headers` says.
    fn read(&self, headers: Headers, into: &mut Boards) -> Result<Option<()>, Fault> {
        let (size, mut rows) = (self.goal.size(), rows(self.text).peekable());
        let (mut count, mut unseen) = (None, Vec::new());
        loop {
            let title = rows.peek().copied().filter(|row| self.is_title(row));
            while let Some(row) = rows.next_if(|row| self.is_title(row)) {
                let note = || format!("skipped the title `{}`", excerpt(row.trim()));
                into.notes.add(start(self.text, row), note);
            }
            if rows.peek().is_none() {
                // What no board follows was no title.
                title.map(|row| self.cells(row)).transpose()?;
                break;
            }
            if headers == Headers::All || (headers == Headers::First && into.sizes.is_empty()) {
                let row = rows.next().unwrap_or_default();
                match numbers(row).as_deref() {
                    Some(&[rows, cols]) if (rows, cols) == (size.rows(), size.cols()) => {}
                    Some(&[side]) if (side, side) == (size.rows(), size.cols()) => {}
                    Some(&[boards]) if headers == Headers::First => count = Some((boards, row)),
                    _ => return Ok(None),
                }
            }
            unseen.clone_from(&self.vocabulary.labels.copies);
            self.read_board(&mut rows, &mut unseen, into)?;
        }
        match (count, into.sizes.len()) {
            (_, 0) => Err(Fault::new(0, "there is no board here")),
            (Some((count, row)), found) if count != found => {
                let cause = format!("this says {}, but there are {found}", plural(count, "board"));
                Err(Fault::new(start(self.text, row), cause))
            }
            _ => Ok(Some(())),
        }
    }

    fn read_board(
        &self,
        rows: &mut impl Iterator<Item = &'a str>,
        unseen: &mut [u32],
        into: &mut Boards,
    ) -> Result<(), Fault> {
        let (size, first) = (self.goal.size(), into.cells.len());
        let (mut offsets, mut surplus) = (0..0, None);
        while into.cells.len() - first < size.cells() {
            let is_first = into.cells.len() == first;
            let Some(row) = rows.next() else {
                let found = plural((into.cells.len() - first) / size.cols(), "row");
                let cause = format!("the board ends after {found}, but the goal is {size}");
                return Err(Fault::new(offsets.end, cause));
            };
            let (at, cells) = (start(self.text, row), self.cells(row)?);
            offsets = if is_first { at..at } else { offsets.start..at };
            if cells.len() != size.cols() && !(is_first && cells.len() == size.cells()) {
                let cause =
                    format!("this row has {}, but the goal is {size}", plural(cells.len(), "cell"));
                return Err(Fault::new(at, cause).help("write _ or 0 for each blank"));
            }
            for (word, tile) in cells {
                surplus = surplus.or((unseen[tile as usize] == 0).then_some((word, tile)));
                unseen[tile as usize] = unseen[tile as usize].saturating_sub(1);
                into.cells.push(tile);
            }
        }
        if let Some((word, tile)) = surplus {
            let missing = unseen.iter().position(|&left| left > 0).unwrap_or_default() as u32;
            let name = |tile| {
                if tile == 0 { "blank".into() } else { excerpt(&self.goal.label(tile).to_string()) }
            };
            let cause = format!(
                "one {} too many, as the goal has {}; and one {} is missing",
                name(tile),
                self.goal.copies(tile),
                name(missing)
            );
            return Err(Fault::new(offset(self.text, word), cause));
        }
        into.sizes.push(size);
        into.offsets.push(offsets.start as u32);
        Ok(())
    }

    /// The words of `row` with their tiles; or its letters, if those fit the goal better.
    fn cells(&self, row: &'a str) -> Result<Vec<(&'a str, u32)>, Fault> {
        let size = self.goal.size();
        let fits = |cells: usize| cells == size.cols() || cells == size.cells();
        let read = |word| self.vocabulary.tile(word).map(|tile| (word, tile)).ok_or(word);
        let by_words: Result<Vec<_>, _> = words(row).map(read).collect();
        let is_run = (by_words.is_err() || !fits(words(row).count()))
            && (fits(letters(row).count()) || by_words.is_err() && words(row).count() == 1)
            && self.vocabulary.labels.names.iter().all(|name| letters(name).nth(1).is_none());
        if is_run { letters(row).map(read).collect() } else { by_words }.map_err(|word| {
            let names = self.vocabulary.labels.names[1..].iter().take(50).map(|name| &**name);
            let tiles = excerpt(&names.collect::<Vec<_>>().join(" "));
            Fault::new(
                offset(self.text, word),
                format!("`{}` is not a tile of the goal", excerpt(word)),
            )
            .help(format!("its tiles are {tiles}, and a blank is _ or 0"))
        })
    }

    /// A mistyped row must not pass for a title, so half of it must be strange.
    fn is_title(&self, row: &'a str) -> bool {
        let is_known = |word: &&str| self.vocabulary.tiles.contains_key(word);
        self.cells(row).is_err()
            && numbers(row).is_none()
            && 2 * words(row).filter(is_known).count() < words(row).count()
            && 2 * letters(row).filter(is_known).count() < letters(row).count()
    }
}

/// The numbers of a line such as `4`, `3 5` or `3x5`.
fn numbers(row: &str) -> Option<Vec<usize>> {
    if let Some([rows, _, cols]) = words::size(row.trim()) {
        return Some(vec![rows as usize, cols as usize]);
    }
    words(row).map(|word| word.parse().ok()).collect()
}
