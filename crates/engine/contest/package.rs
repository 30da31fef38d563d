//! `contest package`.

use std::borrow::Cow;
use std::fmt;

use puzzle_toolkit_contest::{Plan, Test};
use puzzle_toolkit_core::text::plural;
use puzzle_toolkit_core::{Advice, Budget, Random};
use serde::Serialize;

use super::task::Task;
use crate::error::Error;
use crate::outcome::{Outcome, TestFiles, numbered};

/// The layout of a package.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// An ICPC problem package in the legacy format, with a statement and programs.
    #[default]
    Kattis,
    /// Numbered `.dat` and `.rez` pairs.
    Olympiad,
}

impl Format {
    /// Whether `path`, within a package, is one of its files or folders, or lies in one of those.
    pub fn covers(self, path: &str) -> bool {
        const TOP: [&str; 5] =
            ["data", "input_validators", "problem.yaml", "problem_statement", "submissions"];
        match self {
            Self::Kattis => TOP.contains(&path.split('/').next().unwrap_or_default()),
            Self::Olympiad => self.is_test(path),
        }
    }

    /// Whether `path` is named as the input or the answer of a test of some plan would be.
    pub fn is_test(self, path: &str) -> bool {
        if self == Self::Olympiad {
            return TestFiles::is_numbered(path) && !path.ends_with(".toml");
        }
        let Some((stem, "in" | "ans")) = path.rsplit_once('.') else { return false };
        let is_numbered =
            stem.rsplit_once('-').is_some_and(|(_, last)| last.parse::<u32>().is_ok());
        stem.starts_with("data/") && (is_numbered || stem.contains("/traps-"))
    }
}

/// The result of `package`.
#[derive(Serialize)]
#[non_exhaustive]
pub struct Package<'a> {
    /// The common mistakes that matter under the rules.
    pub mistakes: Vec<Caught>,
    /// The samples, then the groups in order.
    pub tests: Vec<PackagedTest>,
    #[serde(skip)]
    source: (&'a Task, Plan, Format),
    #[serde(skip)]
    name: String,
    #[serde(skip)]
    notes: Vec<Advice>,
}

/// A test of a [`Package`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct PackagedTest {
    /// The path of its input file in the package.
    pub input: String,
    /// Its group and its place there, such as `uniform-03`.
    pub name: String,
}

/// A common mistake, and the test that shows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[non_exhaustive]
pub struct Caught {
    /// The input file of the first test that a program with the mistake fails, if any.
    pub caught_by: Option<String>,
    /// What the mistake is.
    pub description: &'static str,
    /// A short name, which its wrong solution has too.
    pub name: &'static str,
}

impl Task {
    /// Makes the tests, as a package for the folder `name`.
    pub fn package(
        &self,
        name: &str,
        format: Format,
        seed: u64,
        budget: &Budget,
    ) -> Result<Package<'_>, Error> {
        let plan = self.0.plan(&Random::new(seed), budget)?;
        let test = |(number, test): (u64, &Test)| {
            let input = match format {
                Format::Olympiad => numbered(number, plan.tests.len() as u64, "dat"),
                Format::Kattis if test.is_sample => format!("data/sample/{}.in", test.name),
                Format::Kattis => format!("data/secret/{}.in", test.name),
            };
            PackagedTest { input, name: test.name.clone() }
        };
        let tests: Vec<_> = (1..).zip(&plan.tests).map(test).collect();
        let mistakes = plan.mistakes.iter().map(|mistake| Caught {
            caught_by: mistake.caught_by.map(|index| tests[index].input.clone()),
            description: mistake.description,
            name: mistake.name,
        });
        let (mistakes, notes) = (mistakes.collect(), notes(&plan, format, name));
        Ok(Package { mistakes, tests, source: (self, plan, format), name: name.to_owned(), notes })
    }
}

fn notes(plan: &Plan, format: Format, name: &str) -> Vec<Advice> {
    let short = |group| format!("group `{group}` is short: found no more tests that differ").into();
    let mut notes: Vec<Advice> = plan.short_groups.iter().map(short).collect();
    if plan.mistakes.iter().any(|mistake| mistake.caught_by.is_none()) {
        notes.push("a group of kind `traps` catches each common mistake".into());
    }
    let is_plain = |byte: &u8| byte.is_ascii_lowercase() || byte.is_ascii_digit();
    let last_part = std::path::Path::new(name).file_name().unwrap_or_default();
    if format == Format::Kattis && !last_part.as_encoded_bytes().iter().all(is_plain) {
        notes.push("judges want a folder whose name has only small letters and digits".into());
    }
    notes
}

impl Package<'_> {
    /// Its layout.
    pub fn format(&self) -> Format {
        self.source.2
    }

    /// The path and the contents of each file.
    pub fn files(&self) -> Vec<(String, Cow<'_, str>)> {
        let (task, plan, format) = &self.source;
        if *format == Format::Kattis {
            return task.0.kattis_package(plan);
        }
        let pairs = (1..).zip(&plan.tests).flat_map(|(number, test)| {
            let name = |extension| numbered(number, plan.tests.len() as u64, extension);
            [
                (name("dat"), test.input.as_str().into()),
                (name("rez"), format!("{}\n", test.answer).into()),
            ]
        });
        pairs.collect()
    }
}

impl fmt::Display for Package<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} in {}", plural(self.tests.len(), "test"), self.name)?;
        let width = self.mistakes.iter().map(|it| it.description.len()).max().unwrap_or(0);
        self.mistakes.iter().try_for_each(|Caught { caught_by, description, .. }| match caught_by {
            Some(file) => write!(f, "\n{description:width$}  fails {file}"),
            None => write!(f, "\n{description:width$}  NOT CAUGHT"),
        })
    }
}

impl Outcome for Package<'_> {
    fn notes(&self) -> &[Advice] {
        &self.notes
    }
}
