use std::path::PathBuf;

use puzzle_toolkit_fifteen::{Board, Class};
use serde::Serialize;

use super::{RuleArgs, verdict};
use crate::failure::{Failure, Outcome};
use crate::files::NewFolder;
use crate::limits::LimitArgs;
use crate::report::{OutputArgs, Report};
use crate::seed::SeedArgs;

/// Draw random boards, 4x4 and solvable unless you say otherwise
#[derive(clap::Args)]
#[command(after_help = "Example:\n  toolkit fifteen generate --size 3x5 --count 10 --seed 1")]
pub(crate) struct Args {
    /// How many boards
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// Draw from the unsolvable boards
    #[arg(long)]
    unsolvable: bool,
    /// Draw from all boards, solvable or not
    #[arg(long, conflicts_with = "unsolvable")]
    any: bool,
    /// Write each board and its answer to DIR, as numbered .dat and .rez files
    #[arg(long, value_name = "DIR")]
    out_dir: Option<PathBuf>,
    /// Replace files that are in DIR already
    #[arg(long, requires = "out_dir")]
    force: bool,
    #[command(flatten)]
    seed: SeedArgs,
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

impl Args {
    pub(crate) fn run(self) -> Outcome {
        Report::run(&self.output, |report| self.generate(report))
    }

    fn generate(&self, report: &mut Report) -> Result<(), Failure> {
        let (puzzle, budget) = (self.rules.puzzle()?, self.limits.budget()?);
        let class = match (self.unsolvable, self.any) {
            (true, _) => Class::Unsolvable,
            (_, true) => Class::Any,
            _ => Class::Solvable,
        };
        let folder = self.out_dir.as_deref().map(|path| NewFolder::create(path, self.force));
        let folder = folder.transpose()?;
        let mut random = self.seed.random();
        let boards_a_check = if folder.is_some() { 1 } else { 4096 / puzzle.size().cells() + 1 };
        for index in 0..self.count {
            if index.is_multiple_of(boards_a_check as u64) {
                budget.report("drawing boards", index, Some(self.count))?;
            }
            let board = puzzle.random_board(class, &mut random)?;
            if let Some(folder) = &folder {
                let answer = verdict(puzzle.is_solvable(&board));
                folder.write_pair(
                    index + 1,
                    self.count,
                    board.to_task_file().as_bytes(),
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
