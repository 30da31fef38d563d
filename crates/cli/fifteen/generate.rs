//! `toolkit fifteen generate`.

use puzzle_toolkit_fifteen::{AtDistance, Board, Class, NoBoard};
use serde::Serialize;

use super::{RuleArgs, tables};
use crate::batch::BatchArgs;
use crate::failure::{Failure, Outcome};
use crate::files::NewFolder;
use crate::limits::LimitArgs;
use crate::report::{OutputArgs, Report};
use crate::verdict;

/// The goal, a board and its text.
const BYTES_A_CELL: usize = 24;

/// Draw random boards, 4x4 and solvable unless you say otherwise
#[derive(clap::Args)]
#[command(after_help = "Example:\n  toolkit fifteen generate --size 3x5 --count 10 --seed 1")]
pub(crate) struct Generate {
    /// Draw from the unsolvable boards
    #[arg(long)]
    unsolvable: bool,
    /// Draw from all boards, solvable or not
    #[arg(long, conflicts_with = "unsolvable")]
    any: bool,
    /// Draw boards whose shortest solution has exactly D moves
    #[arg(long, value_name = "D", conflicts_with_all = ["unsolvable", "any"])]
    distance: Option<usize>,
    #[command(flatten)]
    batch: BatchArgs,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    limits: LimitArgs,
}

#[derive(Serialize)]
struct Keys<'a> {
    board: Vec<&'a [u32]>,
    solvable: bool,
}

impl Generate {
    pub(crate) fn run(self) -> Outcome {
        Report::run(&self.output, |report| self.generate(report))
    }

    fn generate(&self, report: &mut Report) -> Result<(), Failure> {
        let (budget, puzzle) = (self.limits.budget()?, self.rules.puzzle()?);
        let _boards = budget.reserve(puzzle.size().cells() * BYTES_A_CELL)?;
        let class = match (self.unsolvable, self.any) {
            (true, _) => Class::Unsolvable,
            (_, true) => Class::Any,
            _ => Class::Solvable,
        };
        let folder = self.batch.folder()?;
        let mut random = self.batch.seed.random();
        let mut far =
            self.distance.map(|moves| (AtDistance::new(&puzzle, moves), tables::solver()));
        let boards_a_check =
            if folder.is_some() || far.is_some() { 1 } else { 4096 / puzzle.size().cells() + 1 };
        for index in 0..self.batch.count {
            if index.is_multiple_of(boards_a_check as u64) {
                budget.report("drawing boards", index, Some(self.batch.count))?;
            }
            let board = match &mut far {
                None => puzzle.random_board(class, &mut random)?,
                Some((boards, solver)) => {
                    let drawn = boards.draw(solver, &mut random, &budget);
                    solver.take_notes().iter().try_for_each(|note| report.note(note))?;
                    drawn.map_err(no_board)?
                }
            };
            if let Some(folder) = &folder {
                let answer = verdict::solvability(puzzle.is_solvable(&board));
                folder.write_pair(
                    (index + 1, self.batch.count),
                    "dat",
                    &board.to_task_file(),
                    answer,
                )?;
            }
            if report.is_json() {
                let solvable = puzzle.is_solvable(&board);
                report.object(Keys { board: board.rows().collect(), solvable })?;
            } else if folder.is_none() {
                print(report, &board, index == 0)?;
            }
        }
        folder.map_or(Ok(()), NewFolder::commit)
    }
}

fn no_board(reason: NoBoard) -> Failure {
    let failure = match reason {
        NoBoard::Stopped(stop) => return stop.into(),
        NoBoard::TooFar => Failure::usage(reason.to_string()),
        _ => Failure::limit(reason.to_string()),
    };
    failure.with_help("ask for a smaller --distance")
}

fn print(report: &mut Report, board: &Board, is_first: bool) -> std::io::Result<()> {
    if !is_first {
        report.raw(b"\n")?;
    }
    // Without its size, a single row of 4 or 9 cells would read back as a square.
    if board.size().is_line() {
        report.raw(board.to_task_file().as_bytes())
    } else if report.is_terminal() {
        report.line(format_args!("{board:#}"))
    } else {
        report.line(board)
    }
}
