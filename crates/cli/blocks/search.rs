//! `solvable`, `solve` and `census`.

use puzzle_toolkit_blocks::{Move, Puzzle};
use puzzle_toolkit_core::Budget;
use serde_json::json;

use super::{MetricName, PuzzleArgs, rows};
use crate::failure::{Failure, Outcome};
use crate::limits::LimitArgs;
use crate::report::{OutputArgs, Report};
use crate::verdict;

#[derive(clap::Args)]
struct SearchArgs {
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    limits: LimitArgs,
}

impl SearchArgs {
    fn run(
        &self,
        work: impl FnOnce(&mut Report, &Puzzle, &Budget) -> Result<(), Failure>,
    ) -> Outcome {
        Report::run(&self.output, |report| {
            work(report, &self.puzzle.load()?, &self.limits.budget()?)
        })
    }
}

/// Tell whether a puzzle can be solved
#[derive(clap::Args)]
#[command(after_help = "Example:\n  toolkit blocks solvable --config century")]
pub(crate) struct Solvable {
    #[command(flatten)]
    search: SearchArgs,
}

impl Solvable {
    pub(super) fn run(self) -> Outcome {
        self.search.run(|report, puzzle, budget| {
            let (solvable, board) = (puzzle.is_solvable(budget)?, puzzle.board());
            report.answer(solvable);
            if report.is_json() {
                let (rows, cols) = (board.len(), board[0].len());
                return Ok(
                    report.object(json!({ "solvable": solvable, "rows": rows, "cols": cols }))?
                );
            }
            Ok(report.line(verdict::solvability(solvable))?)
        })
    }
}

/// Find a shortest solution
///
/// A move is a piece, a colon and its way: `a:DLL` takes piece a one cell down and two to the left.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  toolkit blocks solve --config ane-rouge
  toolkit blocks solve --config mine.toml --metric steps --explain")]
pub(crate) struct Solve {
    /// Show the board after each move
    #[arg(long)]
    explain: bool,
    #[command(flatten)]
    search: SearchArgs,
}

impl Solve {
    pub(super) fn run(self) -> Outcome {
        self.search.run(|report, puzzle, budget| {
            match solve(puzzle, self.search.puzzle.metric, budget)? {
                Some(moves) => self.print(report, puzzle, &moves),
                None => Ok(verdict::no_solution(report)?),
            }
        })
    }

    fn print(&self, report: &mut Report, puzzle: &Puzzle, moves: &[Move]) -> Result<(), Failure> {
        let words = words(moves);
        let positions = if self.explain { positions(puzzle, moves) } else { Vec::new() };
        if report.is_json() {
            let mut keys =
                json!({ "solvable": true, "length": moves.len(), "optimal": true, "moves": words });
            if self.explain {
                keys["boards"] = json!(positions.iter().map(rows).collect::<Vec<_>>());
            }
            return Ok(report.object(keys)?);
        }
        report.line(words.join(" "))?;
        let captions = (1..).zip(words).map(|(number, word)| format!("{number}. {word}"));
        for (caption, position) in ["start".to_owned()].into_iter().chain(captions).zip(positions) {
            report.lines(&format!("\n{caption}\n{position}"))?;
        }
        let length = self.search.puzzle.metric.count(moves.len());
        Ok(report.note(format_args!("{length}, proved shortest"))?)
    }
}

/// A shortest solution. If a limit is reached, the failure tells how deep the search came.
pub(crate) fn solve(
    puzzle: &Puzzle,
    metric: MetricName,
    budget: &Budget,
) -> Result<Option<Vec<Move>>, Failure> {
    puzzle.solve(metric.into(), budget).map_err(|unfinished| {
        let least = metric.count(unfinished.depth);
        Failure::from(unfinished.stop)
            .with_cause(format!("{unfinished}: a solution needs {least} or more"))
    })
}

pub(super) fn words(moves: &[Move]) -> Vec<String> {
    moves.iter().map(Move::to_string).collect()
}

/// The start, and the position after each move of a solution.
pub(super) fn positions(start: &Puzzle, solution: &[Move]) -> Vec<Puzzle> {
    let mut moves = solution.iter();
    let next = |position: &Puzzle| position.after(moves.next()?).ok();
    std::iter::successors(Some(start.clone()), next).collect()
}

/// Count the positions at each distance from the start
///
/// Interchangeable pieces count as one, and mirror images as two.
#[derive(clap::Args)]
#[command(after_help = "Example:\n  toolkit blocks census --config dads --metric steps")]
pub(crate) struct Census {
    #[command(flatten)]
    search: SearchArgs,
}

impl Census {
    pub(super) fn run(self) -> Outcome {
        self.search.run(|report, puzzle, budget| {
            let census = puzzle.census(self.search.puzzle.metric.into(), budget)?;
            Ok(verdict::census(report, &census, None)?)
        })
    }
}
