//! The files that a judge imports.

mod cms;
mod format;
mod kattis;
mod lio;

use std::borrow::Cow;
use std::io::{Cursor, Write};

use puzzle_toolkit_core::{Budget, InputError, Stop};
use zip::write::SimpleFileOptions;

pub use self::format::Format;
use crate::metadata::Metadata;
use crate::plan::Setup;
use crate::programs::{Solution, patch};
use crate::statement::{self, Block};
use crate::task::{Judge, Programs, Task};
use crate::{Plan, Subtask, Test};

/// The files of a package.
#[derive(Clone, Debug, Default)]
#[non_exhaustive]
pub struct Package<'a> {
    /// The name that the judge knows the task by.
    pub short_name: String,
    /// The path and the contents of each file.
    pub files: Vec<(String, Cow<'a, [u8]>)>,
    /// The name of each test's input file, in the plan's order, which is the judge's too.
    pub inputs: Vec<String>,
    /// The files that the judge needs besides, and that other tools make.
    pub builds: Vec<Build>,
    /// What its author should know.
    pub notes: Vec<String>,
    /// Files that only its archive has.
    extras: Vec<(String, String)>,
}

/// A file of a package that another tool makes.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
    /// All files in a zip archive. That of an ICPC package also has what DOMjudge reads: the time
    /// limit, and the statement in HTML.
    pub fn archive(&self, budget: &Budget) -> Result<Vec<u8>, Stop> {
        let extras = self.extras.iter().filter(|it| self.files.iter().all(|file| file.0 != it.0));
        let extras = extras.map(|(path, text)| (&path[..], text.as_bytes()));
        let files = self.files.iter().map(|(path, contents)| (&path[..], &contents[..]));
        zipped(files.chain(extras), |path| self.is_executable(path), budget)
    }

    /// The same, with its own copy of the plan's tests.
    pub fn into_owned(self) -> Package<'static> {
        let Self { short_name, files, inputs, builds, notes, extras } = self;
        let files = files.into_iter().map(|(path, contents)| (path, contents.into_owned().into()));
        Package { short_name, files: files.collect(), inputs, builds, notes, extras }
    }

    /// Whether the file `path` is a program to run.
    pub fn is_executable(&self, path: &str) -> bool {
        self.builds.iter().any(|build| build.is_executable && build.product == path)
    }

    fn add(&mut self, path: impl Into<String>, text: impl Into<Cow<'a, str>>) {
        let contents = match text.into() {
            Cow::Borrowed(text) => text.as_bytes().into(),
            Cow::Owned(text) => text.into_bytes().into(),
        };
        self.files.push((path.into(), contents));
    }

    fn add_test(&mut self, test: &'a Test, input: String, answer: String) {
        self.add(&input, &test.input);
        self.add(answer, format!("{}\n", test.answer));
        self.inputs.push(input);
    }
}

/// The same files give the same bytes, as the archive holds no times.
fn zipped<'a>(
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

/// `number` with as many digits as `most` has, so that names sort as their numbers do.
fn padded(number: usize, most: usize) -> String {
    format!("{number:0width$}", width = most.to_string().len())
}

/// What a package is made of, whatever its task and its format.
pub(crate) struct Problem<'s, 'a> {
    metadata: &'s Metadata,
    subtasks: &'s [Subtask],
    tests: &'a [Test],
    statement: Vec<Block>,
    programs: Programs,
    /// The file and the source of each wrong solution that earns no points.
    wrong_solutions: Vec<(String, String)>,
}

impl<'s, 'a> Problem<'s, 'a> {
    pub(crate) fn new<T: Task>(
        Setup { metadata, subtasks, tasks, .. }: &'s Setup<T>,
        plan: &'a Plan,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let (language, programs) = (metadata.language, T::programs(tasks, plan, budget)?);
        let mut statement = T::statement(tasks, language);
        if subtasks.len() > 1 {
            statement.push(Block::heading(language, "Subtasks", "Apakšuzdevumi"));
            for (number, (Subtask { name, points }, task)) in (1..).zip(subtasks.iter().zip(tasks))
            {
                let (word, limits) = (language.pick("points", "punkti"), task.limits(language));
                statement.push(Block::Paragraph(format!(
                    "{number}. {name} ({word}: {points}): {limits}."
                )));
            }
        }
        let failing = tasks[0].wrong_solutions().iter().filter(|wrong| {
            plan.mistakes.iter().any(|known| known.name == wrong.name && known.earns_nothing)
        });
        let wrong_solutions = failing.map(|wrong| {
            let program = patch(&programs.solutions[0].source, wrong.patches);
            let file = format!("{}.py", wrong.name.replace('-', "_"));
            (file, format!("# Wrong on purpose: {}.\n{program}", wrong.description))
        });
        let wrong_solutions = wrong_solutions.collect();
        Ok(Self { metadata, subtasks, tests: &plan.tests, statement, programs, wrong_solutions })
    }

    pub(crate) fn package(
        &self,
        format: Format,
        name: &str,
        budget: &Budget,
    ) -> Result<Package<'a>, crate::Error> {
        let mut short_name = name.to_ascii_lowercase();
        short_name.retain(|letter| letter.is_ascii_alphanumeric());
        let short_name = if short_name.is_empty() { "task".into() } else { short_name };
        let mut package = Package { short_name, ..Package::default() };
        match format {
            Format::Kattis => self.kattis(&mut package, false),
            Format::Kattis2025 => self.kattis(&mut package, true),
            Format::Cms => self.cms(&mut package)?,
            Format::Lio => self.lio(&mut package, budget)?,
            Format::Olympiad => {
                for (number, test) in (1..).zip(self.tests) {
                    let stem = padded(number, self.tests.len().max(10));
                    package.add_test(test, format!("{stem}.dat"), format!("{stem}.rez"));
                }
                return Ok(package);
            }
        }
        if self.programs.solutions.iter().all(|solution| solution.earns.contains(&false)) {
            let note = "the toolkit's solution needs more guesses or time: add an accepted one";
            package.notes.push(note.into());
        }
        Ok(package)
    }

    pub(crate) fn legacy_files(&self) -> Vec<(String, Cow<'a, str>)> {
        let mut package = Package::default();
        self.kattis(&mut package, false);
        let text = |contents| match contents {
            Cow::Borrowed(bytes) => String::from_utf8_lossy(bytes),
            Cow::Owned(bytes) => String::from_utf8_lossy(&bytes).into_owned().into(),
        };
        package.files.into_iter().map(|(path, contents)| (path, text(contents))).collect()
    }

    /// Those that earn some points.
    fn solutions(&self) -> impl Iterator<Item = &Solution> {
        self.programs.solutions.iter().filter(|solution| solution.earns.contains(&true))
    }

    /// The samples, worth nothing, and then the other tests of each subtask, with its points.
    fn test_groups(&self) -> Vec<(u32, Vec<&'a Test>)> {
        let mut groups = vec![(0, Vec::new())];
        groups.extend(self.subtasks.iter().map(|subtask| (subtask.points, Vec::new())));
        for test in self.tests {
            groups[if test.is_sample { 0 } else { test.subtasks[0] + 1 }].1.push(test);
        }
        groups
    }

    /// The statement with the limits, the samples and the author, for a judge that adds nothing.
    fn whole_statement(&self) -> Vec<Block> {
        let (language, mut blocks) = (self.metadata.language, self.statement.clone());
        let (seconds, memory) = (self.seconds(), self.metadata.memory_limit());
        let limits = language.pick(
            format!("Time limit: {seconds} s. Memory limit: {memory} MiB. Use standard input and output."),
            format!("Laika ierobežojums: {seconds} s. Atmiņas ierobežojums: {memory} MiB. Jālieto standarta ievads un izvads."),
        );
        let author = self.metadata.author.iter();
        let author = author.map(|name| format!("{}: {name}", language.pick("Author", "Autors")));
        blocks.splice(0..0, author.chain([limits]).map(Block::Paragraph));
        for (index, test) in self.tests.iter().filter(|test| test.is_sample).enumerate() {
            let mut show = |english: &str, latvian, text: &str| {
                blocks.push(Block::Heading(format!(
                    "{} {}",
                    language.pick(english, latvian),
                    index + 1
                )));
                blocks.push(Block::Verbatim(text.trim_end().to_owned()));
            };
            if let Judge::Interactor(_, games) = &self.programs.judge {
                let (read, print) = language.pick(("read:  ", "print: "), ("lasa:   ", "izvada: "));
                let line = |line: &str| {
                    format!("{}{}\n", if line.starts_with('<') { read } else { print }, &line[1..])
                };
                show("Sample", "Piemērs", &games[index].lines().map(line).collect::<String>());
            } else {
                show("Sample input", "Ievaddatu piemērs", &test.input);
                show("Sample output", "Izvaddatu piemērs", &test.answer);
            }
        }
        blocks
    }

    fn typst(&self) -> String {
        statement::typst(&self.metadata.name, self.metadata.language, &self.whole_statement())
    }

    fn seconds(&self) -> f64 {
        self.metadata.time_limit().as_secs_f64()
    }

    /// The author, the licence and the UUID, for a format that has no use for them itself.
    fn credits(&self) -> String {
        let Metadata { author, license, uuid, .. } = self.metadata;
        yaml_lines([("author", author), ("license", license), ("uuid", uuid)])
    }
}

/// A line for each key that has a value.
fn yaml_lines<const N: usize>(keys: [(&str, &Option<String>); N]) -> String {
    let line = |(key, value): (&str, &Option<String>)| {
        value.as_ref().map(|value| format!("{key}: {}\n", crate::escape::quoted(value)))
    };
    keys.into_iter().filter_map(line).collect()
}

fn unfit(cause: String) -> InputError {
    InputError::new(cause).with_help("change the config, or choose another format")
}
