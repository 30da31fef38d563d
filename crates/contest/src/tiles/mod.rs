//! The task of deciding whether a board of sliding tiles can be solved, and that of solving it.

mod format;
mod kinds;
mod moves;
mod mutants;
mod programs;
mod rules;
mod simpler;
mod texts;
mod wrong_solutions;

use puzzle_toolkit_core::{Budget, InputError, Random, Stop};
use puzzle_toolkit_fifteen::{Board, Rules};

pub use self::format::BoardFormat;
pub(crate) use self::rules::Tiles;
use self::rules::verdict;
use crate::settings::{Table, error_at, range};
use crate::sizes::Sizes;
use crate::statement::{Block, Language};
use crate::task::{Maker, MutantTests, Programs, Task, WrongSolution, compare};
use crate::{Error, Plan};

/// The sides of a task whose config gives no size.
const DEFAULT_SIDES: Sizes = 1..=1000;

impl Task for Tiles {
    type Instance = Board;

    const SIZE_KEY: &str = "sides";
    const KINDS: &[(&str, Maker<Self>)] = kinds::KINDS;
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

    fn from_config(text: &str, table: &Table) -> Result<Vec<Self>, InputError> {
        let rules = Rules::from_toml(text)?;
        let wants_moves = table.task(text, ["solvable", "solve"])? == "solve";
        let default = if wants_moves { moves::DEFAULT_SIDES } else { DEFAULT_SIDES };
        let task = |sides: Option<&toml::Spanned<Vec<usize>>>| {
            let format = BoardFormat::of(text, &rules, sides, default.clone())?;
            if wants_moves && *format.sides().end() > *moves::SIDES.end() {
                sides.map(|sides| range(text, sides, &moves::SIDES)).transpose()?;
                let most = moves::SIDES.end();
                return Err(InputError::new(format!("the task `solve` has sides up to {most}")));
            }
            Ok(Self { format, rules: rules.clone(), wants_moves })
        };
        let whole = task(table.sides.as_ref())?;
        if table.subtasks.is_empty() {
            return Ok(vec![whole]);
        }
        let subtasks = table.subtasks.iter().map(|keys| match keys.code_keys().next() {
            Some((key, value)) => {
                Err(error_at(text, value, format!("this task has `sides`, not `{key}`")))
            }
            None => task(keys.sides.as_ref().or(table.sides.as_ref())),
        });
        subtasks.collect()
    }

    fn name(&self, language: Language) -> &'static str {
        language.pick("Sliding Tiles", "Bīdāmie kauliņi")
    }

    fn wrong_solutions(&self) -> &'static [WrongSolution<Self>] {
        if self.wants_moves { moves::WRONG_SOLUTIONS } else { wrong_solutions::WRONG_SOLUTIONS }
    }

    fn mutant_tests(
        &self,
        sides: &Sizes,
        is_new: &dyn Fn(&Board) -> bool,
        random: &mut Random,
        budget: &Budget,
    ) -> Result<MutantTests<Board>, Stop> {
        self.kill_mutants(sides, is_new, random, budget)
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

    fn answer(&self, board: &Board, budget: &Budget) -> Result<String, Stop> {
        match self.wants_moves {
            true => self.moves(board, budget),
            false => Ok(verdict(self.puzzle(board.size()).is_solvable(board))),
        }
    }

    fn judge(&self, input: &str, answer: &str, output: &str) -> Result<(), Option<String>> {
        if !self.wants_moves {
            return compare(answer, output);
        }
        let board = self.format.validate(input.as_bytes()).map_err(|_| None)?;
        self.check_moves(board, output).map_err(Some)
    }

    fn simpler<'a>(
        &'a self,
        board: &'a Board,
        _: &Budget,
    ) -> Result<impl Iterator<Item = Board> + 'a, Stop> {
        Ok(self.tiny_boards(board).chain(self.cropped(board)).chain(self.tidier(board)))
    }

    fn limits(&self, _: Language) -> String {
        texts::limits(&self.format)
    }

    fn statement(subtasks: &[Self], language: Language) -> Vec<Block> {
        let formats = subtasks.iter().map(|task| task.format.clone());
        let format = formats.reduce(BoardFormat::widened).expect("there is a subtask");
        texts::statement(&Self { format, ..subtasks[0].clone() }, language)
    }

    fn programs(subtasks: &[Self], _: &Plan, _: &Budget) -> Result<Programs, Stop> {
        Ok(programs::programs(subtasks))
    }
}
