//! Common mistakes in deciding solvability: variants of the rule by inversions.

use puzzle_toolkit_core::Stop;
use puzzle_toolkit_core::permutation::{Parity, parity};
use puzzle_toolkit_fifteen::Board;

use super::rules::{Tiles, verdict};
use crate::task::WrongSolution;

pub(super) const WRONG_SOLUTIONS: &[WrongSolution<Tiles>] = &[
    WrongSolution {
        name: "no-blank-row",
        description: "inversions without the blank's row",
        can_matter: |task| task.has_width(0),
        bait: Tiles::small_bait,
        answer: |task, board, _| task.by_inversions(board, |_| 0),
        patches: &[("if cols % 2 == 0:", "if cols == 0:")],
    },
    WrongSolution {
        name: "blank-as-tile",
        description: "the blank counted as a tile",
        can_matter: |task| task.has_width(0) || task.has_width(1),
        bait: Tiles::small_bait,
        // As the lowest number, the blank makes an inversion with each tile before it.
        answer: |task, board, _| {
            task.by_inversions(board, |rows| usual(board, rows) + board.blank())
        },
        patches: &[(
            "parity = inversion_parity(order)",
            "parity = inversion_parity([rank[tile] + 1 if tile else 0 for tile in board])",
        )],
    },
    WrongSolution {
        name: "even-rule-always",
        description: "the even-width rule used on odd widths",
        can_matter: |task| task.has_width(1),
        bait: Tiles::small_bait,
        answer: |task, board, _| task.by_inversions(board, |rows| rows),
        patches: &[("if cols % 2 == 0:", "if cols > 0:")],
    },
    WrongSolution {
        name: "parity-on-a-line",
        description: "parity used on a single row",
        can_matter: |task| *task.format.sides().start() == 1,
        bait: Tiles::line_bait,
        answer: |task, board, _| Ok(verdict(task.has_even_sum(board, |rows| usual(board, rows)))),
        patches: &[("if rows == 1 or cols == 1:", "if rows * cols == 1:")],
    },
    WrongSolution {
        name: "last-row-missed",
        description: "inversions without the last row",
        can_matter: |task| task.has_width(0) || task.has_width(1),
        bait: Tiles::small_bait,
        answer: |task, board, _| {
            let (cells, cols) = (board.cells(), board.size().cols());
            task.misread(board, &cells[..cells.len() - cols], u32::MAX)
        },
        patches: &[(
            "parity = inversion_parity(order)",
            "read = [rank[tile] for tile in board[:-cols] if tile]
    parity = inversion_parity(sorted(range(len(read)), key=read.__getitem__))",
        )],
    },
    WrongSolution {
        name: "last-cell-missed",
        description: "a loop that ends before the last cell",
        can_matter: |task| task.has_width(0) || task.has_width(1),
        bait: Tiles::small_bait,
        answer: |task, board, _| {
            task.misread(board, &board.cells()[..board.size().cells() - 1], u32::MAX)
        },
        patches: &[(
            "parity = inversion_parity(order)",
            "read = [rank[tile] for tile in board[:-1] if tile]
    parity = inversion_parity(sorted(range(len(read)), key=read.__getitem__))",
        )],
    },
    WrongSolution {
        name: "overflow-16",
        description: "tiles kept in 16 bits",
        can_matter: |task| task.size(usize::MAX, usize::MAX).cells() > (1 << 16) + 1,
        bait: Tiles::wide_bait,
        answer: |task, board, _| task.misread(board, board.cells(), u16::MAX.into()),
        patches: &[(
            "parity = inversion_parity(order)",
            "read = [place % 2**16 for place in order]
    parity = inversion_parity(sorted(range(len(read)), key=read.__getitem__))",
        )],
    },
];

/// What the right rule adds to the inversions when the blank is `rows` from its place.
fn usual(board: &Board, rows: usize) -> usize {
    if board.size().cols().is_multiple_of(2) { rows } else { 0 }
}

impl Tiles {
    /// Whether some board that is no line has a width with this remainder.
    fn has_width(&self, remainder: usize) -> bool {
        let mut widths = self.format.cols.clone();
        *self.format.rows.end() > 1 && widths.any(|cols| cols > 1 && cols % 2 == remainder)
    }

    fn by_inversions(&self, board: &Board, added: impl Fn(usize) -> usize) -> Result<String, Stop> {
        Ok(verdict(match board.size().is_line() {
            true => self.puzzle(board.size()).is_solvable(board),
            false => self.has_even_sum(board, added),
        }))
    }

    /// The right rule, on the inversions of only these `cells`, and only the bits of `mask` in each
    /// tile's place in the goal.
    fn misread(&self, board: &Board, cells: &[u32], mask: u32) -> Result<String, Stop> {
        let (puzzle, cols) = (self.puzzle(board.size()), board.size().cols());
        if board.size().is_line() {
            return Ok(verdict(puzzle.is_solvable(board)));
        }
        let mut rank = vec![0; board.size().cells()];
        let tiles = puzzle.goal().cells().iter().filter(|&&tile| tile != 0);
        (0..).zip(tiles).for_each(|(place, &tile)| rank[tile as usize] = place & mask);
        let read: Vec<u32> =
            cells.iter().filter(|&&tile| tile != 0).map(|&tile| rank[tile as usize]).collect();
        // A stable sort undoes each inversion once, and leaves equal numbers alone.
        let mut order: Vec<_> = (0..read.len() as u32).collect();
        order.sort_by_key(|&at| read[at as usize]);
        let rows = (board.blank() / cols).abs_diff(puzzle.goal().blank() / cols);
        Ok(verdict(parity(&order) == Parity::of(usual(board, rows))))
    }

    /// Whether the inversions and what is `added` for the blank's rows from its place are even.
    fn has_even_sum(&self, board: &Board, added: impl Fn(usize) -> usize) -> bool {
        let (puzzle, cols) = (self.puzzle(board.size()), board.size().cols());
        let order = |board: &Board| {
            let tiles: Vec<_> =
                board.cells().iter().filter_map(|tile| tile.checked_sub(1)).collect();
            parity(&tiles)
        };
        let rows = (board.blank() / cols).abs_diff(puzzle.goal().blank() / cols);
        order(board) + order(puzzle.goal()) == Parity::of(added(rows))
    }
}
