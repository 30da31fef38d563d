//! The result of `contest grade`: a table of scores.

use std::fmt;

use puzzle_toolkit_core::Advice;
use puzzle_toolkit_core::text::excerpt_up_to;
use serde::Serialize;

use super::run::{Evidence, Verdict};
use crate::outcome::Outcome;
use crate::table;

/// The result of `grade`.
#[derive(Clone, Debug, Serialize)]
pub struct Grades {
    /// One for each program, in the order given.
    pub scores: Vec<Score>,
    #[serde(skip)]
    pub(super) notes: Vec<Advice>,
}

/// How one program did.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Score {
    /// Its name.
    pub program: String,
    /// The points of all its subtasks.
    pub points: u32,
    /// The tests that it passed.
    pub passed: usize,
    /// All tests, with those that it was not run on.
    pub tests: usize,
    /// The verdict on its first failure, or else `Accepted`.
    pub verdict: Verdict,
    /// Its points by subtask.
    pub subtasks: Vec<SubtaskScore>,
    /// The first test that it failed, if any.
    pub first_failure: Option<FirstFailure>,
    /// The seconds of its longest run.
    pub slowest: f64,
}

/// How a program did on one subtask.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct SubtaskScore {
    /// The subtask's name.
    pub name: String,
    /// All of its points, or none.
    pub points: u32,
}

/// The first thing that went wrong for a program.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct FirstFailure {
    /// The test's name, unless the program never ran.
    pub test: Option<String>,
    /// The verdict in words.
    pub cause: String,
    /// What the program was given and what it printed, if that was asked for.
    #[serde(flatten)]
    pub evidence: Option<Evidence>,
}

/// Free of control characters.
pub(super) fn printable(text: &str) -> String {
    excerpt_up_to(1000, text)
}

impl fmt::Display for FirstFailure {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.cause)?;
        self.test.iter().try_for_each(|test| write!(f, " on {test}"))
    }
}

impl Score {
    fn evidence(&self) -> Option<&Evidence> {
        self.first_failure.as_ref()?.evidence.as_ref()
    }

    fn fields(&self) -> Vec<String> {
        let points = self.subtasks.iter().map(|subtask| subtask.points).chain([self.points]);
        let numbers = points.map(|points| points as usize).chain([self.passed, self.tests]);
        let failure = self.first_failure.as_ref().map(ToString::to_string).unwrap_or_default();
        let mut fields = vec![self.program.clone()];
        fields.extend(numbers.map(|number| number.to_string()));
        fields.extend([format!("{:.2}", self.slowest), failure]);
        fields
    }
}

impl fmt::Display for Score {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { program, points, passed, tests, .. } = self;
        write!(f, "{}: {points} points, passed {passed} of {tests}", printable(program))
    }
}

impl Outcome for Score {}

impl Grades {
    /// The headings, and a row for each program. A lone subtask gets no column.
    fn rows(&self) -> Vec<Vec<String>> {
        let subtasks = self.scores.first().map_or(&[][..], |score| &score.subtasks);
        let names = subtasks.iter().map(|subtask| subtask.name.as_str());
        let rest = ["points", "passed", "tests", "slowest", "first failure"];
        let headings = ["program"].into_iter().chain(names).chain(rest).map(str::to_owned);
        let mut rows = vec![headings.collect::<Vec<_>>()];
        rows.extend(self.scores.iter().map(Score::fields));
        if subtasks.len() == 1 {
            rows.iter_mut().for_each(|row| _ = row.remove(1));
        }
        rows
    }

    /// The table with commas, and no last line break. An apostrophe goes before text that a
    /// spreadsheet would take for a formula.
    pub fn to_csv(&self) -> String {
        let mut rows = self.rows();
        if self.scores.iter().any(|score| score.evidence().is_some()) {
            rows[0].extend(["input", "expected", "actual", "stderr"].map(str::to_owned));
            for (row, score) in rows[1..].iter_mut().zip(&self.scores) {
                row.extend(score.evidence().map(Evidence::shortened).unwrap_or_default());
            }
        }
        table::to_csv(rows)
    }
}

impl fmt::Display for Grades {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut rows = self.rows();
        rows.iter_mut().flatten().for_each(|field| *field = printable(field));
        table::write_aligned(f, &rows, |column| column == 0 || column + 1 == rows[0].len())?;
        for Score { program, first_failure, .. } in &self.scores {
            let Some(failure @ FirstFailure { evidence: Some(evidence), .. }) = first_failure
            else {
                continue;
            };
            write!(f, "\n\n{}", printable(&format!("{program}: {failure}")))?;
            let [input, ..] = evidence.shortened();
            match failure.test {
                Some(_) => write!(f, "\ninput:\n{input}\n{evidence}")?,
                None => evidence.write_messages(f, "compiler")?,
            }
        }
        Ok(())
    }
}

impl Outcome for Grades {
    fn notes(&self) -> &[Advice] {
        &self.notes
    }
}
