//! The results that tiles and blocks word alike, in text and in JSON.

use std::fmt::Display;
use std::io;

use puzzle_toolkit_core::{Census, Count};
use serde::Serialize;
use serde_json::json;

use crate::chart;
use crate::report::Report;

pub(crate) fn solvability(solvable: bool) -> &'static str {
    if solvable { "solvable" } else { "unsolvable" }
}

/// What `solve` prints where there is no solution.
pub(crate) fn no_solution(report: &mut Report) -> io::Result<()> {
    report.answer(false);
    if report.is_json() {
        report.object(json!({ "solvable": false, "length": null, "optimal": false, "moves": null }))
    } else {
        report.line(solvability(false))
    }
}

/// Prints a census, with the number of `classes` where that is known.
pub(crate) fn census(
    report: &mut Report,
    census: &Census,
    classes: Option<Count>,
) -> io::Result<()> {
    let totals = [("reachable", Some(census.reachable().into())), ("classes", classes)];
    let mut totals = totals.into_iter().filter_map(|(name, total)| Some((name, total?)));
    if report.is_json() {
        let depths: Vec<_> = census.depths.iter().map(u64::to_string).collect();
        let mut keys = json!({ "depths": depths });
        totals.for_each(|(name, total)| keys[name] = total.to_string().into());
        return report.object(keys);
    }
    report.lines(&chart::histogram(0, &census.depths, report.is_terminal()))?;
    totals.try_for_each(|(name, total)| report.line(format_args!("{name} {total}")))
}

/// What `verify` found.
#[derive(Serialize)]
pub(crate) struct Verified<Rows> {
    pub(crate) solved: bool,
    pub(crate) length: u64,
    pub(crate) board: Rows,
    pub(crate) illegal: Option<Illegal>,
}

/// The first move that cannot be made.
#[derive(Serialize)]
pub(crate) struct Illegal {
    #[serde(rename = "move")]
    pub(crate) number: u64,
    pub(crate) reason: String,
}

impl<Rows: Serialize> Verified<Rows> {
    /// `length` is in words, with its unit, and `board` is as people read it.
    pub(crate) fn print(
        &self,
        report: &mut Report,
        length: &str,
        board: impl Display,
    ) -> io::Result<()> {
        report.answer(self.solved);
        if report.is_json() {
            return report.object(self);
        }
        report.lines(&match &self.illegal {
            Some(Illegal { number, reason }) => {
                format!("not solved: move {number} is illegal, as {reason} on this board\n{board}")
            }
            None if self.solved => format!("solved in {length}"),
            None => format!("not solved: after {length} the board is\n{board}"),
        })
    }
}
