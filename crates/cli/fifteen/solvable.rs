//! `toolkit fifteen solvable`.

use serde::Serialize;

use super::{BoardArgs, RuleArgs};
use crate::failure::Outcome;
use crate::report::{OutputArgs, Report};
use crate::verdict;

/// Say whether each board can reach the goal
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  toolkit fifteen solvable --explain --board '1 2 3/4 5 6/8 7 0'"
)]
pub(crate) struct Solvable {
    #[command(flatten)]
    boards: BoardArgs,
    /// Give the argument, so that it can be checked by hand
    #[arg(long)]
    explain: bool,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    output: OutputArgs,
}

#[derive(Serialize)]
struct Keys {
    solvable: bool,
    rows: usize,
    cols: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    explanation: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    swap: Option<(u32, u32)>,
}

impl Solvable {
    pub(crate) fn run(self) -> Outcome {
        Report::run(&self.output, |report| {
            self.boards.each_board(report, &self.rules.rules()?, |report, puzzle, board| {
                let solvable = puzzle.is_solvable(&board);
                let argument = self.explain.then(|| puzzle.explain(&board));
                let explanation = argument.as_ref().map(ToString::to_string);
                report.answer(solvable);
                if report.is_json() {
                    let (rows, cols) = (board.size().rows(), board.size().cols());
                    let swap = argument.and_then(|argument| argument.mending_swap());
                    return Ok(report.object(Keys { solvable, rows, cols, explanation, swap })?);
                }
                report.line(verdict::solvability(solvable))?;
                Ok(explanation.map_or(Ok(()), |text| report.lines(&text))?)
            })
        })
    }
}
