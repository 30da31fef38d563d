//! `contest check`.

use std::fmt;

use puzzle_toolkit_contest::{Error as Fault, Test};
use puzzle_toolkit_core::text::{decode, excerpt, excerpt_up_to, plural};
use puzzle_toolkit_core::{Budget, InputError};
use serde::Serialize;

use super::stored::StoredTest;
use super::task::Task;
use crate::error::Error;
use crate::outcome::{Outcome, Validated};

/// What `check` finds of one test.
#[derive(Clone, Debug, Serialize)]
pub struct CheckedTest {
    /// The path of its input file.
    pub file: String,
    /// Whether that keeps to the task's format, to the byte.
    #[serde(flatten)]
    pub input: Validated,
    /// Whether the stored answer is right. It is unknown if the input cannot be read.
    pub right: Option<bool>,
    /// What is wrong with the stored answer.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub answer_fault: Option<String>,
}

/// The result of `check`.
#[derive(Clone, Debug, Serialize)]
pub struct CheckedTests {
    /// In the order in which they were given.
    pub tests: Vec<CheckedTest>,
}

impl Task {
    /// Validates each input, and judges its stored answer.
    pub fn check(
        &self,
        stored: impl IntoIterator<Item = Result<StoredTest, Error>>,
        budget: &Budget,
    ) -> Result<CheckedTests, Error> {
        let check = |(done, stored): (u64, Result<StoredTest, Error>)| {
            budget.report("checking tests", done, None)?;
            Ok(self.check_one(stored?, budget)?.0)
        };
        Ok(CheckedTests { tests: (0..).zip(stored).map(check).collect::<Result<_, Error>>()? })
    }

    /// Also gives the test, if nothing but white space or the encoding is wrong with its input.
    pub(super) fn check_one(
        &self,
        StoredTest { file, input, answer, .. }: StoredTest,
        budget: &Budget,
    ) -> Result<(CheckedTest, Option<Test>), Error> {
        let read = |input: &[u8]| match self.0.read_test(&file, input, budget) {
            Err(Fault::Input(fault)) => Ok(Err(fault)),
            other => other.map(Ok::<_, InputError>).map_err(|stop| Error::from(stop).named(&file)),
        };
        let (test, fault) = match read(&input)? {
            Ok(test) => (Some(test), None),
            Err(fault) => (read(tidied(input).as_bytes())?.ok(), Some(fault)),
        };
        let answer_fault = test.as_ref().and_then(|test| {
            let Some(answer) = answer.map(tidied) else { return Some("no answer file".to_owned()) };
            // An interactor needs no answer, so some formats leave the file empty.
            if answer.is_empty() && self.is_interactive() {
                return None;
            }
            let fault = self.0.judge(test, &answer).err()?.unwrap_or_else(|| {
                format!("stored `{}`, but it is `{}`", excerpt(answer.trim()), test.answer)
            });
            Some(format!("wrong answer: {fault}"))
        });
        let right = test.is_some().then_some(answer_fault.is_none());
        Ok((CheckedTest { file, input: Validated::new(fault), right, answer_fault }, test))
    }
}

/// The text in UTF-8, with single spaces and line feeds, and no empty lines.
fn tidied(file: Vec<u8>) -> String {
    let text = decode(file).unwrap_or_else(|_| char::REPLACEMENT_CHARACTER.into());
    let lines = text.lines().map(|line| line.split_whitespace().collect::<Vec<_>>().join(" "));
    lines.filter(|line| !line.is_empty()).map(|line| line + "\n").collect()
}

impl CheckedTest {
    pub(super) fn faults(&self) -> impl Iterator<Item = String> {
        let invalid = (!self.input.valid).then(|| self.input.to_string());
        let faults = invalid.into_iter().chain(self.answer_fault.clone());
        faults.map(|fault| format!("{}: {fault}", excerpt_up_to(1000, &self.file)))
    }
}

impl fmt::Display for CheckedTest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        crate::outcome::join(f, self.faults(), "\n")
    }
}

impl Outcome for CheckedTest {
    fn is_yes(&self) -> bool {
        self.input.valid && self.right == Some(true)
    }
}

impl fmt::Display for CheckedTests {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let tests = || self.tests.iter();
        tests().flat_map(CheckedTest::faults).try_for_each(|fault| writeln!(f, "{fault}"))?;
        let invalid = tests().filter(|test| !test.input.valid).count();
        let wrong = tests().filter(|test| test.right == Some(false)).count();
        write!(f, "{}: ", plural(self.tests.len(), "test"))?;
        match self.is_yes() {
            true => f.write_str("all valid and right"),
            false => write!(f, "{invalid} invalid, {wrong} with a wrong or missing answer"),
        }
    }
}

impl Outcome for CheckedTests {
    fn is_yes(&self) -> bool {
        self.tests.iter().all(CheckedTest::is_yes)
    }
}
