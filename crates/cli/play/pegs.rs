//! The Mastermind board in characters.

use ratatui::style::Stylize;
use ratatui::text::{Line, Span};

use super::canvas::{Drawing, painted};
use crate::play::{Peg, PegBoard, Review};

/// Longer codes get one character a peg.
const ROOMY_PEGS: usize = 6;
/// Longer codes leave no room for wide answers on 80 columns.
const TIGHT_PEGS: usize = 57;
/// No more rows than this are drawn empty.
const EMPTY_ROWS: usize = 12;
const LEGEND_WIDTH: usize = 78;

fn peg(Peg { symbol, paint, .. }: &Peg, is_roomy: bool) -> Span<'static> {
    Span::styled(
        if is_roomy { format!(" {symbol} ") } else { symbol.clone() },
        painted(*paint).bold(),
    )
}

/// A row's label, and its pegs or else its holes.
fn row(
    board: &PegBoard,
    label: impl ToString,
    code: Option<&Vec<u8>>,
    hole: char,
) -> Line<'static> {
    let (mut line, is_roomy) =
        (Line::from(format!("{:>6} ", label.to_string())), board.length <= ROOMY_PEGS);
    for place in 0..board.length {
        line.extend(is_roomy.then_some(Span::from(" ")));
        line.push_span(match code {
            Some(code) => peg(&board.colours[usize::from(code[place])], is_roomy),
            None => format!("{hole:^0$}", if is_roomy { 3 } else { 1 }).into(),
        });
    }
    line
}

fn legend(board: &PegBoard) -> Vec<Line<'static>> {
    let (mut lines, mut line) = (Vec::new(), Line::default());
    for colour in &board.colours {
        let name =
            Span::from(colour.name.as_ref().map_or(" ".to_owned(), |name| format!(" {name}  ")));
        if line.width() + 3 + name.width() > LEGEND_WIDTH {
            lines.push(std::mem::take(&mut line));
        }
        line.extend([peg(colour, true), name]);
    }
    lines.push(line);
    lines
}

pub(super) fn draw(board: &PegBoard) -> Drawing {
    let (width, names) =
        if board.length > TIGHT_PEGS { (3, ["b", "w"]) } else { (7, ["black", "white"]) };
    let columns = |cells: [String; 2]| {
        let cells = cells.into_iter().take(1 + usize::from(board.has_whites));
        cells.map(move |cell| Span::from(format!("{cell:>width$}")))
    };
    let mut heading = match board.has_secret {
        true => row(board, "secret", board.secret.as_ref(), '?'),
        false => row(board, "", None, ' '),
    };
    heading.extend(columns(names.map(String::from)));
    let is_reviewed = board.rows.iter().any(|row| row.review.is_some());
    heading.extend(is_reviewed.then(|| Span::from("  codes left  best guarantee")));
    let mut lines = legend(board);
    lines.extend([Line::default(), heading]);
    let focus = lines.len() + board.rows.len();
    for (number, played) in (1..).zip(&board.rows) {
        let mut line = row(board, number, Some(&played.guess), ' ');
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
        lines.push(row(board, number, board.waiting.as_ref().filter(|_| number == next), '·'));
    }
    Drawing { lines, focus }
}
