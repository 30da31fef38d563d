//! The Mastermind board in characters.

use std::collections::HashSet;

use ratatui::style::{Color, Style, Stylize};
use ratatui::text::{Line, Span};

use super::canvas::{Drawing, painted};
use crate::play::{Peg, PegBoard, Review};

/// Longer codes get no space round their pegs.
const ROOMY_PEGS: usize = 6;
/// Longer codes leave no room for wide answers on 80 columns.
const TIGHT_COLUMNS: usize = 57;
/// Longer answers are easier to read as numbers alone.
const MAX_KEY_PEGS: usize = 12;
/// No more rows than this are drawn empty.
const EMPTY_ROWS: usize = 12;
const LEGEND_WIDTH: usize = 78;

/// The columns that a peg's label takes. Names are cut short where a row of them would not fit.
fn label_width(board: &PegBoard) -> usize {
    let widest = board.colours.iter().map(|peg| Span::from(&peg.symbol).width()).max();
    let margins = if board.length <= ROOMY_PEGS { 3 } else { 0 };
    // An emoji takes two columns, and cannot be cut.
    widest.unwrap_or(1).min((48 / board.length).saturating_sub(margins).max(2))
}

/// As much of the start of `label`, or else of its end, as fits in `width` columns.
fn cut(label: &str, width: usize, keeps_start: bool) -> &str {
    let mut rest = label.chars();
    while Span::from(rest.as_str()).width() > width {
        let _ = if keeps_start { rest.next_back() } else { rest.next() };
    }
    rest.as_str()
}

/// `label` in `width` columns.
fn fitted(label: &str, width: usize, keeps_start: bool) -> String {
    let label = cut(label, width, keeps_start);
    let spare = width - Span::from(label).width();
    format!("{}{label}{}", " ".repeat(spare / 2), " ".repeat(spare.div_ceil(2)))
}

/// A row's label, and its pegs or else its holes.
fn row(
    board: &PegBoard,
    label: impl ToString,
    code: Option<&Vec<u8>>,
    hole: &str,
) -> Line<'static> {
    let mut line = Line::from(format!("{:>6} ", label.to_string()));
    let (width, margin) = (label_width(board), if board.length <= ROOMY_PEGS { " " } else { "" });
    let starts: HashSet<_> =
        board.colours.iter().map(|peg| cut(&peg.symbol, width, true)).collect();
    let starts_differ = starts.len() == board.colours.len();
    let cell = |label: &str| format!("{margin}{}{margin}", fitted(label, width, starts_differ));
    for place in 0..board.length {
        line.push_span(margin);
        line.push_span(match code.map(|code| &board.colours[usize::from(code[place])]) {
            Some(Peg { symbol, paint, .. }) => Span::styled(cell(symbol), painted(*paint).bold()),
            None => cell(hole).into(),
        });
    }
    line
}

/// An answer as on a real board. It has a background of its own, so that black is black on any
/// terminal, and the two shapes tell the pegs apart where there is no colour.
fn key_pegs(board: &PegBoard, black: u8, white: u8) -> [Span<'static>; 2] {
    let pegs = "●".repeat(black.into()) + &"○".repeat(white.into());
    let style = Style::new().fg(Color::Indexed(16)).bg(Color::Indexed(255));
    ["  ".into(), Span::styled(format!("{pegs:·<0$}", board.length), style)]
}

fn legend(board: &PegBoard) -> Vec<Line<'static>> {
    let (mut lines, mut line) = (Vec::new(), Line::default());
    for colour in &board.colours {
        let name =
            Span::from(colour.name.as_ref().map_or(" ".to_owned(), |name| format!(" {name}  ")));
        let peg = Span::styled(format!(" {} ", colour.symbol), painted(colour.paint).bold());
        if line.width() + peg.width() + name.width() > LEGEND_WIDTH {
            lines.push(std::mem::take(&mut line));
        }
        line.extend([peg, name]);
    }
    lines.push(line);
    lines
}

pub(super) fn draw(board: &PegBoard) -> Drawing {
    let (width, names) = if board.length * label_width(board) > TIGHT_COLUMNS {
        (3, ["b", "w"])
    } else {
        (7, ["black", "white"])
    };
    let columns = |cells: [String; 2]| {
        let cells = cells.into_iter().take(1 + usize::from(board.has_whites));
        cells.map(move |cell| Span::from(format!("{cell:>width$}")))
    };
    let mut heading = match board.has_secret {
        true => row(board, "secret", board.secret.as_ref(), "?"),
        false => row(board, "", None, " "),
    };
    let has_key_pegs = board.length <= MAX_KEY_PEGS;
    heading.extend(has_key_pegs.then(|| Span::from(" ".repeat(2 + board.length))));
    heading.extend(columns(names.map(String::from)));
    let is_reviewed = board.rows.iter().any(|row| row.review.is_some());
    heading.extend(is_reviewed.then(|| Span::from("  codes left  best guarantee")));
    let mut lines = legend(board);
    lines.extend([Line::default(), heading]);
    let focus = lines.len() + board.rows.len();
    for (number, played) in (1..).zip(&board.rows) {
        let mut line = row(board, number, Some(&played.guess), " ");
        if has_key_pegs {
            line.extend(key_pegs(board, played.black, played.white));
        }
        line.extend(columns([played.black, played.white].map(|pegs| pegs.to_string())));
        line.extend(played.review.as_ref().map(|Review { left, guaranteed, is_exact }| {
            Span::from(format!(
                " {left:>11} {guaranteed:>15}{}",
                if *is_exact { "" } else { " or less" }
            ))
        }));
        line.extend(played.is_suspect.then(|| "  <- check this row".bold()));
        lines.push(line);
    }
    let next = board.rows.len() + 1;
    for number in next..=board.most_rows.min(EMPTY_ROWS.max(next)) {
        lines.push(row(board, number, board.waiting.as_ref().filter(|_| number == next), "·"));
    }
    Drawing { lines, focus }
}
