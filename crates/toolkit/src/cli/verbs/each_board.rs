//! The verbs that take any number of boards.

use std::path::PathBuf;

use super::boards::{Boards, read};
use super::examples::examples;
use crate::cli::failure::{Exit, Failure};
use crate::cli::host::host;
use crate::cli::input::{Expected, is_standard_input};
use crate::cli::report::{JobArgs, Report};
use crate::options::{Configurable, SolvableOptions, SolveOptions, VerifyOptions};
use crate::verbs::{Details, Solved, in_turn};
use crate::{Budget, Controls, Error, Input, Instance, Puzzle};

/// A solution of up to this many steps is printed whole or not at all. A longer one is streamed.
const MAX_HELD: usize = 1 << 22;

/// Check whether each board can be solved
#[derive(clap::Args)]
#[command(after_help = examples::<F>("solvable "))]
pub(in crate::cli) struct Solvable<F: Configurable> {
    #[command(flatten)]
    boards: Boards,
    #[command(flatten)]
    options: SolvableOptions,
    #[command(flatten)]
    rules: F::Rules,
    #[command(flatten)]
    job: JobArgs,
}

impl<F: Configurable> Solvable<F> {
    pub(super) fn run(self) -> Exit {
        self.job.run(|report, budget| {
            let (family, mut assumption) = (F::new(&self.rules, &host())?, None);
            self.boards.note_unread_input(&family);
            self.boards.each_input(report, &family, budget, |report, input| {
                let boards = read(report, &family, input, budget)?;
                report.each(boards, |report, board| {
                    let verdict = if self.options.explain {
                        board.explain(budget)
                    } else {
                        board.solvable(budget)
                    }?;
                    if report.is_terminal() && !verdict.solvable {
                        assumption = assumption.take().or_else(|| board.puzzle().assumption());
                    }
                    report.result(&verdict)
                })
            })?;
            Ok(report.notes(assumption.as_slice())?)
        })
    }
}

/// Find the moves that solve each board
#[derive(clap::Args)]
#[command(after_help = examples::<F>("solve "))]
pub(in crate::cli) struct Solve<F: Configurable> {
    #[command(flatten)]
    boards: Boards,
    #[command(flatten)]
    options: SolveOptions<F>,
    #[command(flatten)]
    rules: F::Rules,
    #[command(flatten)]
    job: JobArgs,
}

impl<F: Configurable> Solve<F> {
    pub(super) fn run(self) -> Exit {
        self.job.run(|report, budget| {
            let family = self.options.applied(F::new(&self.rules, &host())?)?;
            self.boards.note_unread_input(&family);
            self.boards.each_input(report, &family, budget, |report, input| {
                let boards = in_turn(read(report, &family, input, budget)?, budget);
                report.each(boards, |report, board| {
                    let board = board?;
                    let outcome = self.solve(report, &board, budget);
                    report.notes(&board.puzzle().take_notes())?;
                    report.flush()?;
                    outcome
                })
            })
        })
    }

    fn solve(
        &self,
        report: &mut Report,
        board: &Instance<impl Controls>,
        budget: &Budget,
    ) -> Result<(), Failure> {
        if self.options.count_shortest {
            return report.result(&board.count_shortest(budget)?);
        }
        let details = self.options.details;
        let solution = match details != Details::default() {
            true => board.solve_with(details, budget)?,
            false => match board.solve_or_stream(MAX_HELD, budget)? {
                Solved::Whole(solution) => solution,
                Solved::Long(solution) => {
                    return report.result(&solution).and_then(|()| Ok(solution.check()?));
                }
            },
        };
        if report.is_terminal() && !solution.solvable {
            report.result(&solution)?;
            return Ok(report.notes(board.puzzle().assumption().as_slice())?);
        }
        report.result(&solution)
    }
}

/// Check whether a sequence of moves solves a board
#[derive(clap::Args)]
#[command(after_help = examples::<F>("verify "))]
pub(in crate::cli) struct Verify<F: Configurable> {
    #[command(flatten)]
    boards: Boards,
    /// The moves, as `solve` prints them; for a file of several boards, one line per board
    #[arg(
        long,
        value_name = "TEXT",
        required_unless_present = "moves_file",
        allow_hyphen_values = true
    )]
    moves: Option<String>,
    /// Read the moves from a file; `-` is standard input
    #[arg(long, value_name = "FILE", conflicts_with = "moves")]
    moves_file: Option<PathBuf>,
    #[command(flatten)]
    options: VerifyOptions<F>,
    #[command(flatten)]
    rules: F::Rules,
    #[command(flatten)]
    job: JobArgs,
}

impl<F: Configurable> Verify<F> {
    pub(super) fn run(self) -> Exit {
        self.job.run(|report, budget| {
            let family = self.options.applied(F::new(&self.rules, &host())?);
            let moves = self.read_moves(&family, budget)?;
            self.boards.each_input(report, &family, budget, |report, input| {
                let boards = read(report, &family, input, budget)?;
                let moves = moves.moves_for(boards.len())?;
                report.each(boards.zip(moves), |report, (board, moves)| {
                    report.result(&board.verify(moves)?)
                })
            })
        })
    }

    fn read_moves(&self, family: &F, budget: &Budget) -> Result<Input, Error> {
        let Some(path) = &self.moves_file else {
            return Ok(Input::setting("moves", self.moves.as_deref().unwrap_or_default()));
        };
        if is_standard_input(path) && self.boards.use_standard_input(family) {
            return Err(Error::input("the board and the moves cannot both be on standard input"));
        }
        Expected { prompt: "the moves", max_bytes: F::MOVE_BYTES }.read(path, budget)
    }
}
