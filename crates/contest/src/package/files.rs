//! The files of a package, and their archive.

use std::borrow::Cow;
use std::io::{Cursor, Write};

use puzzle_toolkit_core::{Budget, InputError, Stop};
use zip::write::SimpleFileOptions;

use super::page::{Page, STATEMENT_FILES};
use crate::Test;

/// The files of a package.
#[derive(Clone, Debug, Default)]
pub struct Package<'a> {
    /// The name that the judge knows the task by.
    pub short_name: String,
    /// The path and the contents of each file.
    pub files: Vec<(String, Cow<'a, [u8]>)>,
    /// The name of each test's input file, in the plan's order.
    pub inputs: Vec<String>,
    /// The name of each input file, with its subtask from 1, or 0 for a sample or a copy of one.
    pub subtasks: Vec<(String, usize)>,
    /// The files that the judge needs besides, and that other tools make.
    pub builds: Vec<Build>,
    /// What its author should know.
    pub notes: Vec<String>,
    /// Files that only its archive has.
    pub(super) extras: Vec<(String, String)>,
    /// Only an ICPC package has one.
    pub(super) page: Option<Page>,
}

/// A file of a package that another tool makes.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Build {
    /// The one file that the tool reads.
    pub source: &'static str,
    /// The file that it writes.
    pub product: &'static str,
    /// The tool and its arguments, to be run in the package's folder.
    pub command: Vec<&'static str>,
    /// Whether the product is a program.
    pub is_executable: bool,
}

impl<'a> Package<'a> {
    /// All files in a zip archive, with some `added` ones. That of an ICPC package also has what DOMjudge reads: the time
    /// limit, and the statement in HTML.
    pub fn archive(&self, added: &[(String, Vec<u8>)], budget: &Budget) -> Result<Vec<u8>, Stop> {
        let extras = self.extras.iter().filter(|it| self.files.iter().all(|file| file.0 != it.0));
        let extras = extras.map(|(path, text)| (&path[..], text.as_bytes()));
        let files = self.files.iter().map(|(path, contents)| (&path[..], &contents[..]));
        let added = added.iter().map(|(path, contents)| (&path[..], &contents[..]));
        zipped(files.chain(added).chain(extras), |path| self.is_executable(path), budget)
    }

    /// Brings the archive's HTML statement up to date with an edited LaTeX one, or drops it if a
    /// statement is among the `added` files. An error comes with the path of the LaTeX file.
    pub fn follow_edits(
        &mut self,
        added: &[(String, Vec<u8>)],
    ) -> Result<(), (String, InputError)> {
        let Some(page) = &self.page else { return Ok(()) };
        let (path, original) = &page.source;
        let latex = self.files.iter().find(|file| file.0 == *path).map(|file| &file.1[..]);
        if added.iter().any(|file| STATEMENT_FILES.contains(&&*file.0)) {
            self.extras.retain(|extra| extra.0 != STATEMENT_FILES[0]);
        } else if let Some(latex) = latex.filter(|latex| *latex != original.as_bytes()) {
            let latex =
                str::from_utf8(latex).map_err(|_| InputError::new("this is not UTF-8 text"));
            let html = latex.and_then(|latex| page.html(&latex.replace("\r\n", "\n")));
            let html = html.map_err(|error| (path.clone(), error))?;
            self.extras.retain(|extra| extra.0 != STATEMENT_FILES[0]);
            self.extras.push((STATEMENT_FILES[0].into(), html));
        }
        Ok(())
    }

    /// This package, with its own copy of the plan's tests.
    pub fn into_owned(self) -> Package<'static> {
        let Self { short_name, files, inputs, subtasks, builds, notes, extras, page } = self;
        let files = files.into_iter().map(|(path, contents)| (path, contents.into_owned().into()));
        Package {
            short_name,
            files: files.collect(),
            inputs,
            subtasks,
            builds,
            notes,
            extras,
            page,
        }
    }

    /// Whether the file `path` is a program to run.
    pub fn is_executable(&self, path: &str) -> bool {
        self.builds.iter().any(|build| build.is_executable && build.product == path)
    }

    pub(super) fn add(&mut self, path: impl Into<String>, text: impl Into<Cow<'a, str>>) {
        let contents = match text.into() {
            Cow::Borrowed(text) => text.as_bytes().into(),
            Cow::Owned(text) => text.into_bytes().into(),
        };
        self.files.push((path.into(), contents));
    }

    pub(super) fn add_test(&mut self, test: &'a Test, input: String, answer: String) {
        self.add(&input, &test.input);
        self.add(answer, format!("{}\n", test.answer));
        self.subtasks.push((input.clone(), if test.is_sample { 0 } else { test.subtasks[0] + 1 }));
        self.inputs.push(input);
    }
}

/// The same files give the same bytes, as the archive holds no times.
pub(super) fn zipped<'a>(
    files: impl Iterator<Item = (&'a str, &'a [u8])>,
    is_executable: impl Fn(&str) -> bool,
    budget: &Budget,
) -> Result<Vec<u8>, Stop> {
    let mut archive = zip::ZipWriter::new(Cursor::new(Vec::new()));
    // Writing to memory fails only past the format's 4 GiB.
    for (path, contents) in files {
        budget.check()?;
        let mode = if is_executable(path) { 0o755 } else { 0o644 };
        let options = SimpleFileOptions::default().compression_level(Some(2));
        archive.start_file(path, options.unix_permissions(mode)).map_err(|_| Stop::Memory)?;
        archive.write_all(contents).map_err(|_| Stop::Memory)?;
    }
    Ok(archive.finish().map_err(|_| Stop::Memory)?.into_inner())
}
