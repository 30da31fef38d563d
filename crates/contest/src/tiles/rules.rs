//! The rules of one subtask, and boards under them.

use puzzle_toolkit_fifteen::{Board, Puzzle, Rules, Size};

use super::format::BoardFormat;

#[derive(Clone)]
pub(crate) struct Tiles {
    pub(super) rules: Rules,
    pub(super) format: BoardFormat,
    /// Whether the task is to print a solution.
    pub(crate) wants_moves: bool,
}

impl Tiles {
    /// The nearest size that the task has.
    pub(super) fn size(&self, rows: usize, cols: usize) -> Size {
        self.format.nearest(rows, cols)
    }

    pub(super) fn puzzle(&self, size: Size) -> Puzzle {
        self.rules.puzzle(size).expect("the size is of these rules")
    }
}

pub(super) fn verdict(solvable: bool) -> String {
    if solvable { "solvable" } else { "unsolvable" }.to_owned()
}

/// `board` with the cells changed by `reorder`.
pub(super) fn reordered(board: &Board, reorder: impl FnOnce(&mut [u32])) -> Board {
    let mut cells = board.cells().to_vec();
    reorder(&mut cells);
    Board::new(board.size(), cells).expect("every tile is still there")
}
