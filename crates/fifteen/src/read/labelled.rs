//! Goals with labels, and the words that stand for their tiles.

use std::borrow::Cow;
use std::sync::Arc;

use puzzle_toolkit_core::InputError;
use puzzle_toolkit_core::text::{self, Caption, Line, Role, Syntax, excerpt, plural, words};
use rustc_hash::FxHashMap;
use unicode_segmentation::UnicodeSegmentation;

use super::Result;
use super::SIZE;
use super::words::{size, tile};
use crate::labels::Labels;
use crate::{Board, Size};

/// With several blanks, a whole row may be made of these.
pub(super) const SYNTAX: Syntax<'_> = Syntax { symbols: "_*", no_lists: false };

fn letters(row: &str) -> impl Iterator<Item = &str> {
    words(row).flat_map(|word| word.graphemes(true))
}

/// Among letters, `x` and `b` are tiles.
fn is_blank(word: &str, are_numbers: bool) -> bool {
    tile(word) == Some(0) && (are_numbers || !word.contains(char::is_alphabetic))
}

/// Reads a goal whose tiles may be letters or words and may repeat, with one blank or more.
pub(crate) fn labelled_goal(text: &str, size: Option<Size>) -> Result<Board> {
    super::holes::check_comments(text, true)?;
    let paragraphs = text::paragraphs(text::lines(text, SYNTAX), true);
    let rows: Result<Vec<_>> = paragraphs.map(|it| it.map(|it| it.rows)).collect();
    rows.and_then(|rows| goal_of(&rows.concat(), size)).map_err(|error| error.located_in(text))
}

/// The board that `text` captions as its goal, read as one with labels.
pub(super) fn own_goal(text: &str, size: Option<Size>) -> Option<Board> {
    let is_row =
        |it: &Line<'_>| words(it.text).next().is_some() && Caption::read(it.text).is_none();
    let lines = text::lines(text, SYNTAX).map(|line| line.row_if(is_row));
    let is_goal = |it: Caption<'_>| it.role == Some(Role::Goal) && (it.is_plain || it.is_strong);
    let mut paragraphs = text::paragraphs(lines, false).map_while(Result::ok);
    goal_of(&paragraphs.find(|it| it.caption.is_some_and(is_goal))?.rows, size).ok()
}

fn goal_of(rows: &[Line<'_>], wanted: Option<Size>) -> Result<Board> {
    let rows = rows.iter().map(|row| row.text).filter(|row| words(row).next().is_some());
    // Rows of one word each are letters run together, unless one is a lone blank.
    let are_runs = rows.clone().all(|it| words(it).count() == 1 && letters(it).nth(1).is_some());
    let cells_of = |row| if are_runs { letters(row).collect() } else { words(row).collect() };
    let grid: Vec<Vec<&str>> = rows.map(cells_of).collect();
    let (cols, all) = (grid.first().map_or(0, Vec::len), grid.concat());
    if let Some(row) = grid.iter().find(|row| row.len() != cols) {
        let cause = format!("this row has {}, but the first has {cols}", plural(row.len(), "cell"));
        return Err(InputError::new(cause).at(row[0]).with_help("write _ for each blank; for a board with a pocket or a hole, use `toolkit permutation`"));
    }
    // Beside another spelling of the blank, or with no number in sight, `x` and `b` are tiles.
    let has = |is_it: fn(&str) -> bool| all.iter().any(|word| is_it(word));
    let may_be_blanks = has(|word| tile(word) > Some(0)) && !has(|word| is_blank(word, false));
    let is_letter = |word: &str| word.contains(char::is_alphabetic) && !may_be_blanks;
    let are_numbers = all.iter().all(|word| tile(word).is_some() && !is_letter(word));
    let blanks = || all.iter().filter(|word| is_blank(word, are_numbers));
    let Some(mark) = blanks().find(|word| !word.starts_with('0')).or(blanks().next()) else {
        return Err(InputError::new("the goal has no blank").with_help(
            "write _ for each blank; for a puzzle with other moves, use `toolkit permutation`",
        ));
    };
    if blanks().any(|word| word.starts_with('0') != mark.starts_with('0')) {
        return Err(InputError::about(mark, "is a blank, so 0 could be a tile or another blank")
            .with_help("number the tiles from 1, and use the same symbol for every blank"));
    }
    let side = all.len().isqrt();
    let size = match wanted {
        Some(size) if grid.len() == 1 && size.cells() == cols => size,
        _ if grid.len() > 1 || wanted.is_some() => Size::new(grid.len(), cols)?,
        _ if side * side == cols => Size::new(side, side)?,
        _ => {
            let error = InputError::new(format!("{cols} cells cannot form a square board"));
            let size = SIZE.to(format!("1x{cols}"));
            return Err(error.with_advice("put / between the rows, or say " + size));
        }
    };
    if let Some(wanted) = wanted.filter(|&wanted| wanted != size) {
        return Err(InputError::new(format!(
            "the goal is {size}, but the size is set to {wanted}"
        )));
    }
    let blank = if are_numbers { "0" } else { "_" };
    let mut labels = Labels { names: vec![blank.into()], copies: vec![0], are_numbers };
    let (mut tiles, mut cells) = (FxHashMap::default(), Vec::with_capacity(all.len()));
    for word in all {
        let name = tile(word).filter(|&n| n > 0).map_or(Cow::from(word), |n| n.to_string().into());
        let tile = if is_blank(word, are_numbers) {
            0
        } else if word.contains([':', '@', '-', '–', '—', char::REPLACEMENT_CHARACTER]) {
            return Err(InputError::about(word, "cannot be a tile").with_help(
                "moves are written with :, @ and dashes, so a label cannot contain them",
            ));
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

/// The tile that each word stands for.
pub(crate) struct Vocabulary<'a> {
    pub(super) labels: &'a Arc<Labels>,
    size: Size,
    tiles: FxHashMap<&'a str, u32>,
    /// Whether each label is one character, so that labels may run together.
    are_letters: bool,
}

impl<'a> Vocabulary<'a> {
    pub(crate) fn new(labels: &'a Arc<Labels>, size: Size) -> Self {
        let are_letters = labels.names.iter().all(|name| name.graphemes(true).nth(1).is_none());
        Self { labels, size, tiles: labels.index(), are_letters }
    }

    /// A label may be in the other case, and a number may have leading zeros.
    pub(crate) fn tile(&self, word: &str) -> Option<u32> {
        let find = |word: &str| self.tiles.get(word).copied();
        find(word)
            .or_else(|| find(&word.to_uppercase()).or_else(|| find(&word.to_lowercase())))
            .or_else(|| is_blank(word, self.labels.are_numbers).then_some(0))
            .or_else(|| find(&tile(word).filter(|&number| number > 0)?.to_string()))
    }

    fn fits(&self, cells: usize) -> bool {
        cells == self.size.cols() || cells == self.size.cells()
    }

    /// The words of `row`; or its letters, if those fit the goal better.
    pub(super) fn cells<'t>(&self, row: &'t str) -> Vec<&'t str> {
        let (count, are_known) =
            (words(row).count(), words(row).all(|word| self.tile(word).is_some()));
        let is_run = self.are_letters
            && !(are_known && self.fits(count))
            && (self.fits(letters(row).count()) || !are_known && count == 1);
        if is_run { letters(row).collect() } else { words(row).collect() }
    }

    /// A mistyped row must not pass for prose, so more than half of that is strange.
    pub(super) fn is_row(&self, line: &Line<'_>) -> bool {
        let (text, cells) = (line.text, self.cells(line.text));
        let is_known = |word: &str| self.tiles.contains_key(word) || is_blank(word, false);
        let is_near = 2 * cells.iter().filter(|word| is_known(word)).count() >= cells.len().max(1);
        let is_tidy = self.fits(cells.len()) && cells.iter().all(|word| self.tile(word).is_some());
        let is_header = size(text).is_some() || words(text).all(|word| tile(word) > Some(0));
        // `GOAL` may be a row of tiles, but `Goal` is a caption.
        let is_cased = text.contains(char::is_lowercase) && text.contains(char::is_uppercase);
        let is_caption =
            (is_cased || !is_tidy) && Caption::read(text).is_some_and(|it| it.is_plain);
        match line.label().contains(char::is_alphabetic) {
            true => is_tidy && !is_cased || text.contains('/') && !is_header,
            false => !is_caption && (is_tidy || is_header || is_near),
        }
    }

    pub(super) fn summary(&self) -> String {
        let names = &self.labels.names[1..self.labels.names.len().min(50)];
        format!("the goal's tiles are {}, and a blank is _ or 0", excerpt(&names.join(" ")))
    }

    /// The first of `cells` that is one too many of its tile.
    pub(super) fn misfit(&self, cells: &[u32]) -> Option<(usize, InputError)> {
        let mut unseen: Vec<_> = self.labels.copies.iter().map(|&it| i64::from(it)).collect();
        let mut left = |tile: u32| unseen.get_mut(tile as usize).map(|it| (*it -= 1, *it).1);
        let index = (0..cells.len()).filter(|&index| left(cells[index]) < Some(0)).min()?;
        let missing = unseen.iter().position(|&left| left > 0).unwrap_or_default();
        let name =
            |tile: usize| self.labels.names.get(tile).filter(|_| tile > 0).map_or("blank", |it| it);
        let [extra, missing] = [cells[index] as usize, missing].map(|tile| excerpt(name(tile)));
        let cause = format!("one {extra} too many for the goal, and one {missing} is missing");
        Some((index, InputError::new(cause)))
    }
}
