//! From the rows of a paragraph to a drawing: margins, what stands for an empty cell, and cars.

use puzzle_toolkit_core::limits::BLOCK_CELLS;
use puzzle_toolkit_core::text::{self, Line, words};
use puzzle_toolkit_core::{Direction, Setting, fault};

use super::Result;
use super::drawing::Drawing;
use super::rows::{EMPTIES, cells};
use crate::bits::{Cells, Set};
use crate::puzzle::Piece;
use crate::rules::Rules;

/// The row of a card that has the exit, from 0.
const EXIT_ROW: usize = 2;

/// `lines` without a first column that labels them. Unlike cars, other pieces may have one cell, and
/// so there a margin must be in other signs than the pieces.
pub(super) fn without_margin<'a>(lines: &[Line<'a>], rules: &Rules) -> Option<Vec<Line<'a>>> {
    let inside = text::without_row_labels(lines).filter(|it| it.len() > 1)?;
    let is_alike = |kind: fn(char) -> bool| {
        words(lines[0].text).next().is_some_and(|it| it.contains(kind))
            && inside.iter().any(|it| it.text.contains(kind))
    };
    (rules.has_cars() || !is_alike(char::is_alphabetic) && !is_alike(char::is_numeric))
        .then_some(inside)
}

pub(super) fn drawing<'a>(lines: &[Line<'a>], rules: &Rules) -> Result<Drawing<'a>> {
    let mut rows: Vec<_> =
        lines.iter().take(BLOCK_CELLS + 1).map(|line| cells(line.text)).collect();
    let first = lines[0].text;
    if rules.exit.is_some() && words(first).count() == 1 && rows.len() == 1 && rows[0].len() > 12 {
        return Err(fault!(first, "this card has {} cells, not 36", rows[0].len()));
    }
    let all = rows.concat();
    let has = |mark: &&str| all.contains(mark) && !rules.doors.contains_key(*mark);
    let has_dots = all.iter().any(|cell| !cell.is_empty() && cell.chars().all(|c| c == '.'));
    let on_cards =
        rules.exit.map(|_| "o").filter(has).filter(|_| rules.car.as_deref() != Some("o"));
    let empty = on_cards.or_else(|| EMPTIES.into_iter().find(has).filter(|_| !has_dots));
    // Where empty cells are written, empty fields at the sides are padding.
    for side in [|_| 0, |length: usize| length - 1] {
        while (has_dots || empty.is_some())
            && !first.starts_with('|')
            && rows.iter().all(|row| row.len() > 1 && row[side(row.len())].is_empty())
        {
            rows.iter_mut().for_each(|row| _ = row.remove(side(row.len())));
        }
    }
    let drawing = Drawing::read((first, None), &rows, empty, rules)?;
    let fault = |name: &str, problem: &str, help: &str| {
        let cause = format!("`{name}` {problem}");
        Err(drawing.cell_error(drawing.cells_of(name), &cause).with_help(help))
    };
    for Piece { name, cells } in &drawing.pieces {
        if name.starts_with('.') || name.contains("..") || name.ends_with('.') && rows[0].len() == 2
        {
            return fault(name, "looks like several cells", "put spaces between all cells or none");
        } else if rules.has_cars() && cells.len() == 1 {
            return fault(name, "has one cell, so it cannot be a car", "write # for a wall");
        }
    }
    let is_empty = |y: usize| rows[y].iter().all(|cell| cell.is_empty());
    if has_dots && on_cards.is_some() && is_car(&drawing, "o", &Direction::ALL) {
        return fault("o", "could be a car or an empty cell", "give a car another letter");
    } else if rules.has_cars() && !drawing.is_card() && (is_empty(0) || is_empty(rows.len() - 1)) {
        return Err(drawing.error("an empty row at the edge may or may not be a part of the card"));
    }
    Ok(drawing)
}

/// Refuses a card on which some car other than `name` may be the one that must leave.
pub(super) fn check_car(drawing: &Drawing<'_>, name: &str) -> Result<()> {
    let row_of = |cells: Cells| cells.first() / drawing.tray.cols;
    let is_card = drawing.is_card();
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
