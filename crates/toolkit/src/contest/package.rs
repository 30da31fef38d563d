//! `contest package`.

use std::fmt;

use puzzle_toolkit_contest::{Build, Format, Plan};
use puzzle_toolkit_core::text::plural;
use puzzle_toolkit_core::{Advice, Budget, Random};
use serde::Serialize;

use super::task::Task;
use crate::error::Error;
use crate::outcome::Outcome;

/// The result of `package`.
#[derive(Serialize)]
pub struct Package {
    /// The common mistakes that matter under the rules.
    pub mistakes: Vec<Caught>,
    /// The number of mutants of a right solution that the secret tests are known to fail.
    pub mutants: usize,
    /// The samples, then the secret tests in the order in which the judge runs them.
    pub tests: Vec<PackagedTest>,
    /// The path of the zip archive in the package, if it has one.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub archive: Option<String>,
    #[serde(skip)]
    contents: puzzle_toolkit_contest::Package<'static>,
    #[serde(skip)]
    name: String,
    #[serde(skip)]
    is_icpc: bool,
    #[serde(skip)]
    notes: Vec<Advice>,
}

/// A test of a [`Package`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct PackagedTest {
    /// The path of its input file in the package, or in the archive that holds the tests.
    pub input: String,
    /// Its group and its place there, such as `uniform-03`.
    pub name: String,
}

/// A common mistake, and the test that shows it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Caught {
    /// The input file of the first secret test that a program with the mistake fails, if any.
    pub caught_by: Option<String>,
    /// What the mistake is.
    pub description: &'static str,
    /// A short name, which its wrong solution has too.
    pub name: &'static str,
}

impl Task {
    /// Makes the tests, as a package for the folder at the path `name`. The judge knows the task by
    /// the last part of that path.
    pub fn package(
        &self,
        name: &str,
        format: Format,
        seed: u64,
        budget: &Budget,
    ) -> Result<Package, Error> {
        let plan = self.0.plan_for(format, &Random::new(seed), budget)?;
        let folder = std::path::Path::new(name).file_name().unwrap_or_default().to_string_lossy();
        let contents = self.0.package(&plan, format, &folder, budget)?.into_owned();
        let tests = contents.inputs.iter().zip(&plan.tests);
        let tests = tests
            .map(|(input, test)| PackagedTest { input: input.clone(), name: test.name.clone() });
        let tests: Vec<_> = tests.collect();
        let mistakes = plan.mistakes.iter().map(|mistake| Caught {
            caught_by: mistake.caught_by.map(|index| tests[index].input.clone()),
            description: mistake.description,
            name: mistake.name,
        });
        let (mistakes, mut notes, name) = (mistakes.collect(), notes(&plan), name.to_owned());
        notes.extend(contents.notes.iter().map(|note| note.clone().into()));
        let is_icpc = matches!(format, Format::Kattis | Format::Kattis2025);
        if is_icpc && folder != contents.short_name {
            notes
                .push("judges require a folder name with only lowercase letters and digits".into());
        }
        Ok(Package {
            mistakes,
            mutants: plan.mutants,
            tests,
            archive: None,
            contents,
            name,
            is_icpc,
            notes,
        })
    }
}

fn notes(plan: &Plan) -> Vec<Advice> {
    let short = |group| {
        format!("group `{group}` has fewer tests than requested: no more distinct tests were found")
            .into()
    };
    let mut notes: Vec<Advice> = plan.short_groups.iter().map(short).collect();
    notes.extend(plan.unfinished_traps.iter().map(|group| {
        format!("group `{group}` has reached its limit of tests, and some mutants pass them").into()
    }));
    if plan.mistakes.iter().any(|mistake| mistake.caught_by.is_none()) {
        notes.push("add a group of kind `traps` to catch each common mistake".into());
    }
    notes
}

impl Package {
    /// The path and the contents of each file.
    pub fn files(&self) -> impl Iterator<Item = (&str, &[u8])> {
        self.contents.files.iter().map(|(path, contents)| (&path[..], &contents[..]))
    }

    /// The input file of each sample with 0, and of each secret test with its subtask, from 1. With
    /// only one subtask, the secret tests are left out.
    pub fn subtasks(&self) -> impl Iterator<Item = (&str, usize)> {
        let all = self.contents.subtasks.iter().map(|(name, number)| (&name[..], *number));
        let has_several = all.clone().any(|(_, number)| number > 1);
        all.filter(move |&(_, number)| number == 0 || has_several)
    }

    /// Puts a user's edit of the file `path` in its place, for what is built or zipped later.
    pub fn replace(&mut self, path: &str, edited: Vec<u8>) {
        if let Some(file) = self.contents.files.iter_mut().find(|file| file.0 == path) {
            file.1 = edited.into();
        }
    }

    /// Whether the file `path` is a program to run.
    pub fn is_executable(&self, path: &str) -> bool {
        self.contents.is_executable(path)
    }

    /// Adds the files that other tools make. `make` gets each with its source, and gives the product
    /// or says why there is none. A note then names the command.
    pub fn build(
        &mut self,
        mut make: impl FnMut(&Build, &[u8]) -> Result<Result<Vec<u8>, String>, Error>,
    ) -> Result<(), Error> {
        for build in self.contents.builds.clone() {
            let source = self.files().find(|file| file.0 == build.source);
            match make(&build, source.expect("a package has its sources").1)? {
                Ok(product) => self.contents.files.push((build.product.into(), product.into())),
                Err(why) => {
                    let (product, command) = (build.product, build.command.join(" "));
                    let note = format!(
                        "{product} was not built ({why}); in {}, run: {command}",
                        self.name
                    );
                    self.notes.push(note.into());
                }
            }
        }
        Ok(())
    }

    /// Adds a zip archive of the files so far and those that the user `added`, for a judge to import.
    pub fn zip(&mut self, added: &[(String, Vec<u8>)], budget: &Budget) -> Result<(), Error> {
        let path = format!("{}.zip", self.contents.short_name);
        self.contents.follow_edits(added).map_err(|(file, error)| {
            let help = "put your own problem.pdf or problem.html in the package's folder, and the \
                        zip will use that";
            Error::from(error.with_help(help)).named(format!("{}/{file}", self.name))
        })?;
        if self.is_icpc && self.contents.subtasks.iter().any(|(_, number)| *number > 1) {
            let note =
                "DOMjudge ignores subtasks: it accepts a program only if it passes every test";
            self.notes.push(note.into());
        }
        let archive = self.contents.archive(added, budget)?;
        self.contents.files.push((path.clone(), archive.into()));
        self.archive = Some(path);
        Ok(())
    }
}

impl fmt::Display for Package {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} in {}", plural(self.tests.len(), "test"), self.name)?;
        self.archive.iter().try_for_each(|archive| write!(f, ", zipped there as {archive}"))?;
        let width = self.mistakes.iter().map(|it| it.description.len()).max().unwrap_or(0);
        self.mistakes.iter().try_for_each(
            |Caught { caught_by, description, .. }| match caught_by {
                Some(file) => write!(f, "\n{description:width$}  fails {file}"),
                None => write!(f, "\n{description:width$}  NOT CAUGHT"),
            },
        )?;
        match self.mutants {
            0 => Ok(()),
            count => {
                write!(f, "\nthe traps also catch {} of a right solution", plural(count, "mutant"))
            }
        }
    }
}

impl Outcome for Package {
    fn notes(&self) -> &[Advice] {
        &self.notes
    }
}
