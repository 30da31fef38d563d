//! `toolkit fifteen verify`.

use std::path::PathBuf;

use puzzle_toolkit_core::text::plural;
use puzzle_toolkit_core::{InputError, limits};
use puzzle_toolkit_fifteen::{Board, Notation, Puzzle, Replay};

use super::args::{NotationArg, each_of};
use super::{BoardArgs, RuleArgs};
use crate::failure::{Failure, Outcome};
use crate::input::{Expected, Input, is_standard_input};
use crate::report::{OutputArgs, Report};
use crate::verdict::{self, Illegal, Verified};

const MOVES: Expected = Expected { prompt: "the moves", limit_bytes: limits::BOARD_FILE_BYTES };

/// Check that some moves solve a board
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  toolkit fifteen verify --board '1 2 3/4 5 6/0 7 8' --moves '7 8'"
)]
pub(crate) struct Verify {
    #[command(flatten)]
    boards: BoardArgs,
    /// The moves; for a file of several boards, a line for each
    #[arg(long, value_name = "TEXT", required_unless_present = "moves_file")]
    moves: Option<String>,
    /// Read the moves from a file
    #[arg(long, value_name = "FILE", conflicts_with = "moves")]
    moves_file: Option<PathBuf>,
    /// How the moves are written
    #[arg(long, value_enum, default_value_t)]
    notation: NotationArg,
    /// Play the moves backwards from the goal, and expect the board
    #[arg(long)]
    reverse: bool,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    output: OutputArgs,
}

impl Verify {
    pub(crate) fn run(self) -> Outcome {
        Report::run(&self.output, |report| {
            let (rules, moves) = (self.rules.rules()?, self.read_moves()?);
            self.boards.each_file(report, &rules, |report, boards| {
                let count = boards.iter().len();
                let mut lines = moves.parse(|text| share_out(text, count))?.into_iter();
                each_of(boards.iter(), report, &rules, |report, puzzle, board| {
                    let (before, text) = lines.next().unwrap_or_default();
                    let (replay, expected) = moves.parse(|_| {
                        self.play(puzzle, board, text).map_err(|error| {
                            let line = error.line().unwrap_or(1);
                            error.at_line(before + line)
                        })
                    })?;
                    judge(report, replay, &expected)
                })
            })
        })
    }

    fn read_moves(&self) -> Result<Input, Failure> {
        let Some(path) = &self.moves_file else {
            return Input::from_flag("--moves", self.moves.as_deref().unwrap_or_default());
        };
        let BoardArgs { files, board } = &self.boards;
        let is_taken = files.iter().any(|file| is_standard_input(file))
            || (files.is_empty() && board.is_none());
        if is_taken && is_standard_input(path) {
            return Err(Failure::usage("the board and the moves cannot both be on standard input"));
        }
        Input::read(path, MOVES)
    }

    /// What came of the moves, and the board that should have.
    fn play(
        &self,
        puzzle: &Puzzle,
        board: Board,
        moves: &str,
    ) -> Result<(Replay, Board), InputError> {
        let (notation, goal) = (Notation::from(self.notation), puzzle.goal().clone());
        // That is the line which `solve` prints for a board with no moves to give.
        let moves = if moves.trim() == verdict::solvability(false) { "" } else { moves };
        if self.reverse {
            return Ok((notation.play_backwards(moves, goal)?, board));
        }
        Ok((notation.play(moves, board)?, goal))
    }
}

fn judge(report: &mut Report, replay: Replay, expected: &Board) -> Result<(), Failure> {
    let Replay { board, length, illegal, .. } = replay;
    let verified = Verified {
        solved: illegal.is_none() && board == *expected,
        length,
        board: board.rows().collect::<Vec<_>>(),
        illegal: illegal.map(|step| Illegal { number: step.number, reason: step.reason }),
    };
    Ok(verified.print(report, &plural(length as usize, "move"), format_args!("{board:#}"))?)
}

/// The moves for each of `boards`, with the number of lines before them.
fn share_out(moves: &str, boards: usize) -> Result<Vec<(usize, &str)>, InputError> {
    if boards == 1 {
        return Ok(vec![(0, moves)]);
    }
    // A solved board has an empty line, so empty lines count unless there are too many.
    let all = moves.lines().enumerate();
    let filled =
        all.clone().filter(|line| !line.1.split('#').next().unwrap_or("").trim().is_empty());
    match (all.clone().count(), filled.clone().count()) {
        (lines, _) if lines == boards => Ok(all.collect()),
        (_, lines) if lines == boards => Ok(filled.collect()),
        (_, lines) => {
            Err(InputError::new(format!("{} of moves for {boards} boards", plural(lines, "line")))
                .with_help("give a line for each board"))
        }
    }
}
