//! `contest grade`. The caller compiles and runs the programs, and this scores them.

use std::fmt;
use std::time::Duration;

use puzzle_toolkit_contest::Test;
use puzzle_toolkit_core::text::excerpt_up_to;
use puzzle_toolkit_core::{Advice, Budget, Random};
use serde::Serialize;

use super::check::StoredTest;
use super::run::{Judged, Run, Verdict};
use super::task::Task;
use crate::error::Error;
use crate::outcome::Outcome;
use crate::table;

/// After this many time-outs, the rest of a subtask is not worth the wait.
const TIME_OUTS: usize = 3;

/// The tests to grade on.
#[derive(Clone, Debug)]
pub struct Tests {
    tests: Vec<Test>,
    notes: Vec<Advice>,
}

/// The result of `grade`.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
pub struct Grades {
    /// One for each program, in the order given.
    pub scores: Vec<Score>,
    #[serde(skip)]
    notes: Vec<Advice>,
}

/// How one program did.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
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
#[non_exhaustive]
pub struct SubtaskScore {
    /// The subtask's name.
    pub name: String,
    /// All of its points, or none.
    pub points: u32,
}

/// The first thing that went wrong for a program.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct FirstFailure {
    /// The test's name, unless the program never ran.
    pub test: Option<String>,
    /// The verdict in words.
    pub cause: String,
}

impl Task {
    /// The tests of the plan.
    pub fn planned_tests(&self, seed: u64, budget: &Budget) -> Result<Tests, Error> {
        Ok(Tests { tests: self.0.plan(&Random::new(seed), budget)?.tests, notes: Vec::new() })
    }

    /// Stored tests, answered anew. An untidy input is mended, and one that cannot be is an error.
    pub fn stored_tests(
        &self,
        stored: impl IntoIterator<Item = Result<StoredTest, Error>>,
        budget: &Budget,
    ) -> Result<Tests, Error> {
        let (mut tests, mut notes, mut memory) = (Vec::new(), Vec::new(), budget.reserve(0)?);
        for stored in stored {
            budget.report("reading tests", tests.len() as u64, None)?;
            let (checked, test) = self.check_one(stored?, budget)?;
            let Some(test) = test else {
                let fault = checked.input.fault.expect("an input that makes no test has a fault");
                let error = Error::from(fault).named(checked.file);
                return Err(error.with_advice("`contest check` lists the faults of all tests"));
            };
            notes.extend(checked.faults().map(|fault| (fault + "; graded as if mended").into()));
            memory.grow(test.input.len() + test.answer.len())?;
            tests.push(test);
        }
        Ok(Tests { tests, notes })
    }

    /// Scores `programs`. `prepare` gets the place of each in turn, and gives what runs it on a test.
    pub fn grade<R: FnMut(&Test) -> Result<Run, Error>>(
        &self,
        programs: &[String],
        Tests { tests, mut notes }: Tests,
        budget: &Budget,
        mut prepare: impl FnMut(usize) -> Result<R, Error>,
    ) -> Result<Grades, Error> {
        let subtasks = self.0.subtasks();
        let has_tests = |subtask| tests.iter().any(|test| test.subtasks.contains(&subtask));
        let has_tests: Vec<_> = (0..subtasks.len()).map(has_tests).collect();
        for (subtask, _) in subtasks.iter().zip(&has_tests).filter(|found| !found.1) {
            notes.push(
                format!("no test is of the subtask `{}`, so none earns it", subtask.name).into(),
            );
        }
        let mut scores = Vec::new();
        for (index, program) in programs.iter().enumerate() {
            let mut run = prepare(index)?;
            let (mut earned, mut time_outs) = (has_tests.clone(), vec![0; subtasks.len()]);
            let (mut passed, mut slowest, mut first) = (0, Duration::ZERO, None);
            for (done, test) in (index * tests.len()..).zip(&tests) {
                budget.report(
                    "grading",
                    done as u64,
                    Some((programs.len() * tests.len()) as u64),
                )?;
                if test.subtasks.iter().all(|&subtask| time_outs[subtask] >= TIME_OUTS) {
                    continue;
                }
                let run = run(test)?;
                let judged = self.judge(test, &run);
                slowest = slowest.max(run.time);
                if judged.verdict == Verdict::Accepted {
                    passed += 1;
                    continue;
                }
                for &subtask in &test.subtasks {
                    earned[subtask] = false;
                    time_outs[subtask] += usize::from(judged.verdict == Verdict::TimeOut);
                }
                first.get_or_insert((test, judged));
            }
            let earned = subtasks.iter().zip(earned).map(|(subtask, is_earned)| SubtaskScore {
                name: subtask.name.clone(),
                points: if is_earned { subtask.points } else { 0 },
            });
            let subtasks: Vec<_> = earned.collect();
            let verdict = first.as_ref().map_or(Verdict::Accepted, |first| first.1.verdict);
            let first_failure = first.map(|(test, Judged { account, advice, .. })| {
                notes.extend(advice.map(|advice| Advice::from(printable(program) + " ") + advice));
                let ran = !matches!(verdict, Verdict::CompileError | Verdict::CannotRun);
                FirstFailure { test: ran.then(|| test.name.clone()), cause: account }
            });
            scores.push(Score {
                program: program.clone(),
                points: subtasks.iter().map(|subtask| subtask.points).sum(),
                passed,
                tests: tests.len(),
                verdict,
                subtasks,
                first_failure,
                slowest: slowest.as_millis() as f64 / 1000.0,
            });
        }
        Ok(Grades { scores, notes })
    }
}

/// Free of control characters.
fn printable(text: &str) -> String {
    excerpt_up_to(1000, text)
}

impl Score {
    fn fields(&self) -> Vec<String> {
        let points = self.subtasks.iter().map(|subtask| subtask.points).chain([self.points]);
        let numbers = points.map(|points| points as usize).chain([self.passed, self.tests]);
        let failure = match &self.first_failure {
            Some(FirstFailure { test: Some(test), cause }) => format!("{cause} on {test}"),
            Some(FirstFailure { cause, .. }) => cause.clone(),
            None => String::new(),
        };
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
        table::to_csv(self.rows())
    }
}

impl fmt::Display for Grades {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut rows = self.rows();
        rows.iter_mut().flatten().for_each(|field| *field = printable(field));
        table::write_aligned(f, &rows, |column| column == 0 || column + 1 == rows[0].len())
    }
}

impl Outcome for Grades {
    fn notes(&self) -> &[Advice] {
        &self.notes
    }
}
