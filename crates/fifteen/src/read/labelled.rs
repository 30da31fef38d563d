//! Goals with labels, and the words that stand for their tiles.

use std::borrow::Cow;
use std::sync::Arc;

use puzzle_toolkit_core::InputError;
use puzzle_toolkit_core::text::{self, Caption, Line, Paragraph, Role, Syntax, Vocabulary, words};
use rustc_hash::FxHashMap;

use super::board::HOLES;
use super::words::tile;
use super::{Result, SIZE};
use crate::labels::Labels;
use crate::{Board, Size};

/// With several blanks, a whole row may be made of these.
pub(super) const SYNTAX: Syntax<'_> = Syntax { symbols: "_*", no_lists: false };

/// Among letters, `x` and `b` are tiles.
fn is_blank(word: &str, are_numbers: bool) -> bool {
    tile(word) == Some(0) && (are_numbers || !word.contains(char::is_alphabetic))
}

/// The tile that each word stands for.
pub(crate) fn vocabulary(labels: &Labels, size: Size) -> Vocabulary<'_> {
    let names = labels.names.iter().map(|name| &**name).collect();
    let blanks: [fn(&str) -> bool; 2] = [|it| is_blank(it, false), |it| is_blank(it, true)];
    Vocabulary::new(names, blanks[usize::from(labels.are_numbers)], vec![size.cols(), size.cells()])
}

/// Reads a goal whose tiles may be letters or words and may repeat, with one blank or more.
pub(crate) fn labelled_goal(text: &str, size: Option<Size>) -> Result<Board> {
    let rows = rows(text::lines(text, SYNTAX), |_| true);
    rows.and_then(|rows| goal_of(&rows, size)).map_err(|error| error.located_in(text))
}

/// The board that `text` captions as its goal, read as one with labels.
pub(super) fn own_goal(text: &str, size: Option<Size>) -> Option<Board> {
    let is_row =
        |it: &Line<'_>| words(it.text).next().is_some() && Caption::read(it.text).is_none();
    let is_goal = |it: Caption<'_>| it.role == Some(Role::Goal) && (it.is_plain || it.is_strong);
    let lines = text::lines(text, SYNTAX).map(|line| line.row_if(is_row));
    goal_of(&rows(lines, |it| it.caption.is_some_and(is_goal)).ok()?, size).ok()
}

/// The rows of the paragraphs that are `wanted`.
fn rows<'a>(
    lines: impl Iterator<Item = Line<'a>>,
    wanted: impl Fn(&Paragraph<'a>) -> bool,
) -> Result<Vec<Line<'a>>> {
    let mut rows = Vec::new();
    text::paragraphs(lines, false, |paragraph| {
        rows.extend(paragraph.rows.iter().filter(|_| wanted(paragraph)));
        paragraph.caption = None;
        // A hole would be taken for the start of a comment.
        let is_row =
            |it: &&Line<'_>| it.whole.contains('#') && words(it.whole).all(|it| it.len() == 1);
        match paragraph.prose.iter().chain(&paragraph.rows).find(is_row) {
            Some(row) => Err(InputError::about(row.whole, "has a hole").with_help(HOLES)),
            None => Ok(0),
        }
    })?;
    Ok(rows)
}

fn goal_of(rows: &[Line<'_>], wanted: Option<Size>) -> Result<Board> {
    let help = format!("write _ for each blank; {HOLES}");
    let grid = text::grid(rows).map_err(|error| error.with_help(&help))?;
    let (cols, all) = (grid.first().map_or(0, Vec::len), grid.concat());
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
