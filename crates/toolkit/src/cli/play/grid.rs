//! A board of sliding pieces in characters, with its goal beside it.

use ratatui::layout::{Position, Size};
use ratatui::style::Style;
use ratatui::text::{Line, Span};

use super::canvas::{Drawing, painted};
use crate::play::GridBoard;
use crate::{Grid, Square};

/// By the lines that meet there: 1 up, 2 down, 4 left, 8 right.
const JOINTS: [&str; 16] =
    [" ", "│", "│", "│", "─", "┘", "┐", "┤", "─", "└", "┌", "├", "─", "┴", "┬", "┼"];
const GAP: usize = 4;
const CAPTION: &str = "goal: ";

/// Where the cells of a board are in its drawing.
#[derive(Clone, Copy)]
pub(super) struct CellMap {
    /// The column and the line of the first cell that is shown.
    origin: (isize, isize),
    /// From one cell to the next, across and down.
    pitch: (usize, usize),
    first_col: usize,
    size: (usize, usize),
}

impl CellMap {
    pub(super) fn moved(self, right: isize, down: isize) -> Self {
        Self { origin: (self.origin.0 + right, self.origin.1 + down), ..self }
    }

    /// The row and the column of the cell that is nearest to `position`, and whether it is on it.
    pub(super) fn nearest(&self, Position { x, y }: Position) -> ((usize, usize), bool) {
        let row = (y as isize - self.origin.1).div_euclid(self.pitch.1 as isize);
        let col = (x as isize - self.origin.0).div_euclid(self.pitch.0 as isize)
            + self.first_col as isize;
        let on_board =
            (row.clamp(0, self.size.0 as isize - 1), col.clamp(0, self.size.1 as isize - 1));
        ((on_board.0 as usize, on_board.1 as usize), on_board == (row, col))
    }
}

/// Draws the board as large as `room` allows, and keeps its focus in sight.
pub(super) fn draw(view: &GridBoard, room: Size) -> (Drawing, CellMap) {
    let GridBoard { squares: board, goal, picked, focus, .. } = view;
    let (focus, picked) = (*focus, *picked);
    let labels = board.iter().chain(goal.iter().flatten()).flatten();
    let labels = labels.map(|square| Span::raw(square.label()).width());
    let (label, cols) = (labels.max().unwrap_or(1), board[0].len());
    if cols * (label + 2) >= room.width.into() {
        return excerpt(board, Pen { width: label + 2, has_lines: false, picked }, focus, room);
    }
    let fits =
        |width: usize| 2 * (cols * (width + 1) + 1) + GAP + CAPTION.len() <= room.width.into();
    let has_lines = 2 * board.len() < room.height.into() && cols * (label + 3) < room.width.into();
    let pen =
        Pen { width: label + if has_lines && fits(label + 4) { 4 } else { 2 }, has_lines, picked };
    let mut lines = pen.lines(board);
    // The goal gives way first.
    let spare = usize::from(room.width).saturating_sub(lines[0].width() + GAP + CAPTION.len() + 1);
    let is_tight = cols * (pen.width + usize::from(has_lines)) > spare;
    let goal_pen = Pen {
        width: if is_tight { label + usize::from(!has_lines) } else { pen.width },
        has_lines,
        picked: None,
    };
    let captions = [CAPTION].into_iter().chain(std::iter::repeat(""));
    for ((line, goal), caption) in
        lines.iter_mut().zip(goal.iter().flat_map(|goal| goal_pen.lines(goal))).zip(captions)
    {
        line.push_span(format!("{caption:>0$}", GAP + CAPTION.len()));
        line.extend(goal);
    }
    let line = usize::from(has_lines);
    let (origin, pitch) = ((line as isize, line as isize), (pen.width + line, 1 + line));
    let map = CellMap { origin, pitch, first_col: 0, size: (board.len(), cols) };
    (Drawing { lines, focus: focus.0 * pitch.1 }, map)
}

/// The whole columns round `focus` that fit, with a mark on each side where the board goes on.
fn excerpt(board: &Grid, pen: Pen, focus: (usize, usize), room: Size) -> (Drawing, CellMap) {
    let cols = board[0].len();
    let shown = (usize::from(room.width).saturating_sub(2) / pen.width).clamp(1, cols);
    let first = focus.1.saturating_sub(shown / 2).min(cols - shown);
    let mut lines = pen.lines(&board.iter().map(|row| row[first..][..shown].to_vec()).collect());
    for line in &mut lines {
        line.spans.insert(0, if first > 0 { "<" } else { " " }.into());
        line.push_span(if first + shown < cols { ">" } else { "" });
    }
    let map = CellMap {
        origin: (1, 0),
        pitch: (pen.width, 1),
        first_col: first,
        size: (board.len(), cols),
    };
    (Drawing { lines, focus: focus.0 }, map)
}

struct Pen {
    width: usize,
    /// Whether pieces have outlines. Without them, the labels alone tell pieces apart.
    has_lines: bool,
    picked: Option<usize>,
}

impl Pen {
    fn lines(&self, rows: &Grid) -> Vec<Line<'static>> {
        if !self.has_lines {
            return rows
                .iter()
                .map(|row| row.iter().map(|square| self.square(square)).collect())
                .collect();
        }
        // Counted from 1, with nothing all round.
        let at = |row: usize, col: usize| rows.get(row.checked_sub(1)?)?.get(col.checked_sub(1)?);
        let mut lines = Vec::new();
        for row in 0..=rows.len() {
            let (mut edges, mut squares) = (Line::default(), Line::default());
            for col in 0..=rows[0].len() {
                let [a, b, c, d] =
                    [at(row, col), at(row, col + 1), at(row + 1, col), at(row + 1, col + 1)];
                let arms = [a != b, c != d, a != c, b != d].into_iter().zip([1, 2, 4, 8]);
                let joint: usize = arms.filter(|arm| arm.0).map(|arm| arm.1).sum();
                edges.push_span(if joint == 0 { filling(d, 1) } else { JOINTS[joint].into() });
                squares.push_span(if c == d { filling(d, 1) } else { "│".into() });
                if col < rows[0].len() {
                    edges.push_span(if b == d {
                        filling(d, self.width)
                    } else {
                        "─".repeat(self.width).into()
                    });
                    squares.extend(d.map(|square| self.square(square)));
                }
            }
            lines.push(edges);
            lines.extend((row < rows.len()).then_some(squares));
        }
        lines
    }

    fn square(&self, square: &Square) -> Span<'static> {
        let (text, style) = match square {
            Square::Wall => return filling(Some(square), self.width),
            Square::Piece { id, label, paint, .. } if self.picked == Some(*id) => {
                (format!("[{label}]"), painted(*paint).bold())
            }
            Square::Piece { label, paint, .. } => (label.clone(), painted(*paint)),
            Square::Door { .. } => ("░".repeat(self.width), Style::new()),
            _ => ("·".to_owned(), Style::new()),
        };
        let spare = self.width.saturating_sub(Span::raw(&text).width());
        Span::styled(
            format!("{}{text}{}", " ".repeat(spare.div_ceil(2)), " ".repeat(spare / 2)),
            style,
        )
    }
}

fn filling(square: Option<&Square>, width: usize) -> Span<'static> {
    match square {
        Some(Square::Wall) => "▒".repeat(width).into(),
        Some(Square::Piece { paint, .. }) => Span::styled(" ".repeat(width), painted(*paint)),
        _ => " ".repeat(width).into(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wide_board_shows_whole_labels_and_where_it_goes_on() {
        let piece = |tile| Square::piece(tile, tile, crate::Paint::tile(0));
        let line = |col| {
            let squares = vec![(100..120).map(piece).collect()];
            let view = GridBoard { squares, goal: None, picked: None, focus: (0, col), next: None };
            draw(&view, Size::new(20, 9)).0.lines[0].to_string()
        };
        assert_eq!(
            [0, 9, 19].map(line),
            ["  100  101  102 >", "< 108  109  110 >", "< 117  118  119 "]
        );
    }
}
