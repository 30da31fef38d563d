//! The flags that the verbs share: the rules, and where the boards come from.

use std::path::PathBuf;

use puzzle_toolkit_core::{Reservation, limits};
use puzzle_toolkit_fifteen::{Board, Boards, Goal, Notation, Puzzle, Rules, Size};

use crate::config;
use crate::failure::Failure;
use crate::input::{Expected, Input};
use crate::report::Report;

pub(super) const BOARDS: Expected = Expected {
    prompt: "a board, a row on each line, with 0 for the blank",
    limit_bytes: limits::BOARD_FILE_BYTES,
};

/// A goal, the homes of its tiles, and a copy for finding a parity.
const PUZZLE_BYTES_A_CELL: usize = 12;

/// Makes the puzzle only if it fits the memory limit.
pub(super) fn puzzle_of(rules: &Rules, size: Size) -> Result<Puzzle, Failure> {
    let _memory = crate::limits::reserve(size.cells() * PUZZLE_BYTES_A_CELL)?;
    Ok(rules.puzzle(size)?)
}

/// Reads the boards only if they fit the memory limit.
pub(super) fn boards_of(input: &Input, rules: &Rules) -> Result<(Boards, Reservation), Failure> {
    input.parse(|text| {
        let memory = crate::limits::reserve(Boards::bytes_to_read(text))?;
        let boards = Boards::read(text, rules.size())?;
        Ok::<_, Failure>((boards, memory))
    })
}

#[derive(clap::Args, Clone, Default)]
#[command(next_help_heading = "Rules")]
pub(crate) struct RuleArgs {
    /// A preset or a TOML file [default: any size, the standard goal]
    #[arg(long, value_name = "NAME|PATH")]
    pub(crate) config: Option<PathBuf>,
    /// The size of the board, such as 3x5
    #[arg(long, value_name = "ROWSxCOLS")]
    size: Option<Size>,
    /// standard, blank-first, spiral, or a board such as '1 2 3/8 0 4/7 6 5'
    #[arg(long, value_name = "GOAL", allow_hyphen_values = true)]
    goal: Option<String>,
}

impl RuleArgs {
    /// The config's rules, with the flags laid over them.
    pub(crate) fn rules(&self) -> Result<Rules, Failure> {
        self.rules_of(self.config.as_deref().map(config::load).transpose()?.as_ref())
    }

    /// Like [`rules`](Self::rules), with the config read already.
    pub(crate) fn rules_of(&self, config: Option<&Input>) -> Result<Rules, Failure> {
        let config = match config {
            Some(config) => config.parse(Rules::from_toml)?,
            None => Rules::default(),
        };
        let size = self.size.or(config.size());
        let Some(goal) = &self.goal else {
            return Ok(Rules::new(size, config.goal().clone())?);
        };
        // A goal with a shape of its own overrides the config's size; a flat list takes it.
        let goal = Input::from_flag("--goal", goal)?
            .parse(|text| Goal::read(text, size).or_else(|_| Goal::read(text, self.size)))?;
        Ok(Rules::new(size.filter(|_| goal.name().is_some()), goal)?)
    }

    /// The puzzle for a verb that reads no board: 4x4 unless the rules say otherwise.
    pub(crate) fn puzzle(&self) -> Result<Puzzle, Failure> {
        let rules = self.rules()?;
        puzzle_of(&rules, rules.size().map_or_else(|| Size::new(4, 4), Ok)?)
    }
}

#[derive(clap::Args, Clone, Default)]
#[command(next_help_heading = None)]
pub(crate) struct BoardArgs {
    /// Files of boards [default: standard input]
    #[arg(value_name = "FILE")]
    pub(crate) files: Vec<PathBuf>,
    /// The board itself, such as '1 2 3/4 5 6/8 7 0'
    #[arg(long, value_name = "TEXT", conflicts_with = "files", allow_hyphen_values = true)]
    pub(crate) board: Option<String>,
}

impl BoardArgs {
    /// Runs `work` on the boards of each file.
    pub(crate) fn each_file(
        &self,
        report: &mut Report,
        rules: &Rules,
        mut work: impl FnMut(&mut Report, &Boards) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let mut read = |report: &mut Report, input: &Input| {
            let (boards, _memory) = boards_of(input, rules)?;
            boards.notes().try_for_each(|note| report.note(note))?;
            work(report, &boards)
        };
        match &self.board {
            Some(text) => read(report, &Input::from_flag("--board", text)?),
            None => report.each_file(&self.files, BOARDS, read),
        }
    }

    /// Runs `work` on each board, as an instance of its own.
    pub(crate) fn each_board(
        &self,
        report: &mut Report,
        rules: &Rules,
        mut work: impl FnMut(&mut Report, &Puzzle, Board) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        self.each_file(report, rules, |report, boards| {
            each_of(boards.iter(), report, rules, &mut work)
        })
    }
}

/// Runs `work` on each of `boards`, as an instance of its own.
pub(super) fn each_of(
    mut boards: impl Iterator<Item = Board>,
    report: &mut Report,
    rules: &Rules,
    mut work: impl FnMut(&mut Report, &Puzzle, Board) -> Result<(), Failure>,
) -> Result<(), Failure> {
    let mut latest: Option<Puzzle> = None;
    boards.try_for_each(|board| {
        let puzzle = match &mut latest {
            Some(puzzle) if puzzle.size() == board.size() => puzzle,
            other => other.insert(puzzle_of(rules, board.size())?),
        };
        report.instance(|report| work(report, puzzle, board))
    })
}

#[derive(clap::ValueEnum, Clone, Copy, Default)]
pub(crate) enum NotationArg {
    /// The number of each tile that slides: 12 11 13
    #[default]
    Tiles,
    /// The way the blank goes: U L L
    Blank,
    /// The way the tile goes, with repeats counted: D R2
    Slide,
}

impl From<NotationArg> for Notation {
    fn from(notation: NotationArg) -> Self {
        match notation {
            NotationArg::Tiles => Self::Tiles,
            NotationArg::Blank => Self::Blank,
            NotationArg::Slide => Self::Slide,
        }
    }
}
