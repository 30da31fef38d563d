//! The task of deciding whether a board of sliding tiles can be solved.

mod format;
mod kinds;
mod simpler;
mod texts;
mod wrong_solutions;

use puzzle_toolkit_core::{Budget, InputError, Stop};
use puzzle_toolkit_fifteen::{Board, Puzzle, Rules, Size};

pub use self::format::BoardFormat;
use crate::Error;
use crate::settings::Table;
use crate::task::{Maker, Sizes, Task, WrongSolution};

/// The sides of a task whose config gives no size.
const DEFAULT_SIDES: Sizes = 1..=1000;

pub(crate) struct Tiles {
    rules: Rules,
    format: BoardFormat,
}

impl Tiles {
    /// The nearest size that the task has.
    fn size(&self, rows: usize, cols: usize) -> Size {
        self.format.nearest(rows, cols)
    }

    fn puzzle(&self, size: Size) -> Puzzle {
        self.rules.puzzle(size).expect("the size is of these rules")
    }
}

fn verdict(solvable: bool) -> String {
    if solvable { "solvable" } else { "unsolvable" }.to_owned()
}

/// `board` with the cells changed by `reorder`.
fn reordered(board: &Board, reorder: impl FnOnce(&mut [u32])) -> Board {
    let mut cells = board.cells().to_vec();
    reorder(&mut cells);
    Board::new(board.size(), cells).expect("every tile is still there")
}

impl Task for Tiles {
    type Instance = Board;

    const PUZZLE: &str = "fifteen";
    const NAME: &str = "Sliding Tiles";
    const SIZE_KEY: &str = "sides";
    const KINDS: &[(&str, Maker<Self>)] = kinds::KINDS;
    const WRONG_SOLUTIONS: &[WrongSolution<Self>] = wrong_solutions::WRONG_SOLUTIONS;
    const DEFAULT_PLAN: &str = r#"groups = [
        { kind = "smallest", count = 7 },
        { kind = "traps" },
        { kind = "solved", count = 2, sides = [2, 9] },
        { kind = "one-swap", count = 4, sides = [2, 9] },
        { kind = "blank-in-each-row", count = 16, sides = [3, 4] },
        { kind = "even-width", count = 4, sides = [2, 30] },
        { kind = "odd-width", count = 4, sides = [2, 30] },
        { kind = "single-row", count = 4 },
        { kind = "single-column", count = 4 },
        { kind = "uniform", count = 4, sides = [2, 300] },
        { kind = "largest", count = 4 },
    ]"#;

    fn from_config(text: &str, table: &Table) -> Result<Self, InputError> {
        let rules = Rules::from_toml(text)?;
        Ok(Self { format: BoardFormat::of(text, &rules, table, DEFAULT_SIDES)?, rules })
    }

    fn sizes(&self) -> Sizes {
        self.format.sides()
    }

    fn files(&self) -> (&str, &str) {
        ("fifteen.dat", "fifteen.rez")
    }

    fn read(&self, file: &[u8], _: &Budget) -> Result<Board, Error> {
        Ok(self.format.validate(file)?)
    }

    fn write(&self, board: &Board) -> String {
        board.to_task_file()
    }

    fn answer(&self, board: &Board, _: &Budget) -> Result<String, Stop> {
        Ok(verdict(self.puzzle(board.size()).is_solvable(board)))
    }

    fn simpler<'a>(
        &'a self,
        board: &'a Board,
        _: &Budget,
    ) -> Result<impl Iterator<Item = Board> + 'a, Stop> {
        Ok(self.tiny_boards(board).chain(self.cropped(board)).chain(self.tidier(board)))
    }

    fn statement(&self) -> String {
        texts::statement(self.rules.goal(), &self.format)
    }

    fn solution(&self) -> String {
        texts::solution(self.rules.goal())
    }

    fn validator(&self) -> String {
        texts::validator(&self.format)
    }
}
