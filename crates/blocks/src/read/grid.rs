//! From the rows of a paragraph to a drawing: margins, what stands for an empty cell, and cars.

use puzzle_toolkit_core::limits::BLOCK_CELLS;
use puzzle_toolkit_core::text::{self, Line, words};
use puzzle_toolkit_core::{Direction, InputError, Setting};

use super::Result;
use super::drawing::Drawing;
use super::rows::{OTHER_EMPTIES, cells};
use crate::bits::{Cells, Set};
use crate::puzzle::Piece;
use crate::rules::Rules;

/// The row of a card that has the exit, from 0.
const EXIT_ROW: usize = 2;

/// The rows without their first column, if that has row numbers or bullets.
fn without_margin<'a>(lines: &[Line<'a>]) -> Option<Vec<Line<'a>>> {
    // A first column that counts is a margin, unless other pieces have numbers too.
    let has =
        |rows: &[Line<'_>], kind: fn(char) -> bool| rows.iter().any(|it| it.text.contains(kind));
    let is_lettered = |it: &Vec<_>| has(it, char::is_alphabetic) && !has(it, char::is_numeric);
    text::without_row_numbers(lines).filter(|it| it.len() > 1 && is_lettered(it))
}

/// Whether the margin of `lines` is written just like the cells `inside` it.
fn could_be_cells(lines: &[Line<'_>], inside: &[Line<'_>], rules: &Rules) -> bool {
    let is_alike = |(line, rest): (&Line<'_>, &Line<'_>)| {
        let is_ruled_off = line.text.contains(['|', '│']) && !rest.text.contains(['|', '│']);
        cells(line.text).len() == cells(rest.text).len() + 1 && !is_ruled_off
    };
    // A dash may be an empty cell, but only on a grid without dots. A number would be a piece of one
    // cell, which no car is.
    let is_cell = match words(lines[0].text).next() {
        Some("-") => !inside.iter().any(|row| row.text.contains('.')),
        Some("*") => true,
        _ => !rules.has_cars(),
    };
    is_cell && lines.iter().zip(inside).all(is_alike)
}

fn table<'a>(lines: &[Line<'a>], inside: Option<&[Line<'a>]>) -> Vec<Vec<&'a str>> {
    let is_boxed = lines[0].text.starts_with('|');
    let lines = inside.unwrap_or(lines).iter().take(BLOCK_CELLS + 1);
    let mut rows: Vec<_> = lines.map(|line| cells(line.text)).collect();
    // Where empty cells are written `.`, empty fields at the sides are padding.
    let has_dots = rows.iter().flatten().any(|cell| *cell == ".");
    for side in [|_| 0, |length: usize| length - 1] {
        while has_dots
            && !is_boxed
            && rows.iter().all(|row| row.len() > 1 && row[side(row.len())].is_empty())
        {
            rows.iter_mut().for_each(|row| _ = row.remove(side(row.len())));
        }
    }
    rows
}

pub(super) fn drawing<'a>(lines: &[Line<'a>], rules: &Rules) -> Result<Drawing<'a>> {
    let inside = without_margin(lines);
    let (rows, first) = (table(lines, inside.as_deref()), lines[0].text);
    if rules.exit.is_some() && words(first).count() == 1 && rows.len() == 1 && rows[0].len() > 12 {
        let cause = format!("this card has {} cells, not 36", rows[0].len());
        return Err(InputError::new(cause).at(first));
    }
    let all = rows.concat();
    let has = |mark: &&str| all.contains(mark) && !rules.doors.contains_key(*mark);
    let has_dots = all.iter().any(|cell| cell.chars().all(|c| c == '.'));
    let on_cards =
        rules.exit.map(|_| "o").filter(has).filter(|_| rules.car.as_deref() != Some("o"));
    let empty = on_cards.or_else(|| OTHER_EMPTIES.into_iter().find(has).filter(|_| !has_dots));
    let mut drawing = Drawing::read((first, None), &rows, empty, rules)?;
    drawing.has_doubtful_margin = inside.is_some_and(|it| could_be_cells(lines, &it, rules));
    let fault = |name: &str, problem: &str, help: &str| {
        let cause = format!("`{name}` {problem}");
        Err(drawing.cell_error(drawing.cells_of(name), &cause).with_help(help))
    };
    for Piece { name, cells } in &drawing.pieces {
        if name.starts_with('.') || name.contains("..") {
            return fault(name, "looks like several cells", "put spaces between all cells or none");
        } else if rules.has_cars() && cells.len() == 1 {
            return fault(name, "has one cell, so it cannot be a car", "write # for a wall");
        }
    }
    let is_empty = |y: usize| rows[y].iter().all(|cell| cell.is_empty());
    let is_card = (rows.len(), rows[0].len()) == (6, 6);
    if has_dots && on_cards.is_some() && is_car(&drawing, "o", &Direction::ALL) {
        return fault("o", "could be a car or an empty cell", "give a car another letter");
    } else if rules.has_cars() && !is_card && (is_empty(0) || is_empty(rows.len() - 1)) {
        return Err(drawing.error("an empty row at the edge may or may not be a part of the card"));
    }
    Ok(drawing)
}

/// Refuses a card on which some car other than `name` may be the one that must leave.
pub(super) fn check_car(drawing: &Drawing<'_>, name: &str) -> Result<()> {
    let row_of = |cells: Cells| cells.first() / drawing.tray.cols;
    let is_card = (drawing.tray.rows, drawing.tray.cols) == (6, 6);
    let is_level = |name| is_car(drawing, name, &[Direction::Right]);
    let rival = drawing.pieces.iter().find(|it| row_of(it.cells) == EXIT_ROW && is_level(&it.name));
    let (likely, cause) = match rival.map(|rival| &*rival.name) {
        _ if is_card && row_of(drawing.cells_of(name)) == EXIT_ROW => return Ok(()),
        _ if is_level("x") => ("x", format!("`x` and `{name}` are both on the card")),
        rival if is_card && (name != "X" || rival.is_some()) => {
            let lead = if name == "X" { "" } else { "there is no car `X`, and " };
            (rival.unwrap_or(name), format!("{lead}`{name}` is not in the usual row, the third"))
        }
        _ => return Ok(()),
    };
    let advice = "name the car that must leave, as in " + Setting::new("car").to(likely);
    Err(drawing.error(&cause).with_advice(advice))
}

/// Whether the cells that show `name` are two or three in a line, along one of `ways`.
fn is_car(drawing: &Drawing<'_>, name: &str, ways: &[Direction]) -> bool {
    let (cells, tray) = (drawing.cells_of(name), drawing.tray);
    let is_along = |way: &Direction| !tray.is_across(cells, *way);
    let is_straight = || !Direction::ALL.iter().all(is_along) && tray.detached(cells).is_empty();
    (2..=3).contains(&cells.len()) && is_straight() && ways.iter().any(is_along)
}
