//! Results: as text or JSON, to standard output or a file, for one instance or many.

use std::fmt::Display;
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;

use super::failure::{self, Exit, Failure, Status, worded};
use super::input::is_standard_input;
use super::limits::LimitArgs;
use super::progress;
use super::sink::{Sink, Writer};
use crate::{Advice, Budget, Error, ErrorKind, Outcome};

#[derive(clap::Args, Clone, Default)]
#[command(next_help_heading = "Output")]
pub(super) struct OutputArgs {
    /// Write the result to FILE, which is left unchanged if there is an error
    #[arg(short, long, value_name = "FILE")]
    pub(super) output: Option<PathBuf>,
    /// Print one JSON object per line
    #[arg(long)]
    pub(super) json: bool,
}

/// The flags of every command that reads or searches.
#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub(super) struct JobArgs {
    #[command(flatten)]
    pub(super) output: OutputArgs,
    #[command(flatten)]
    limits: LimitArgs,
}

impl JobArgs {
    /// The value of `--memory-limit`, if the user gave one.
    pub(super) fn memory_limit(&self) -> Option<usize> {
        self.limits.memory_limit
    }

    pub(super) fn run(
        &self,
        work: impl FnOnce(&mut Report, &Budget) -> Result<(), Failure>,
    ) -> Exit {
        self.output.run(|report| work(report, &self.limits.budget()?))
    }
}

impl OutputArgs {
    /// Runs `work`, then puts the output in place unless an instance failed.
    pub(super) fn run(&self, work: impl FnOnce(&mut Report) -> Result<(), Failure>) -> Exit {
        let json = self.json;
        let sink = Sink::open(self.output.as_deref(), move |error| {
            let object = serde_json::to_string(&Failed::from(error)).unwrap_or_default() + "\n";
            if json && error.kind() != ErrorKind::Cancelled { object } else { String::new() }
        })?;
        let mut report = Report {
            terminal: sink.is_terminal(),
            sink,
            json,
            file: None,
            prefix: String::new(),
            status: Status::Done,
        };
        match report.instance(work).and_then(|()| Ok(report.flush()?)) {
            // A closed pipe ends the work quietly, and what was found so far still counts.
            Err(failure) if failure.status() == Status::Done => return Ok(report.status),
            other => other?,
        }
        if report.status <= Status::No {
            report.sink.commit()?;
        }
        Ok(report.status)
    }
}

/// The JSON of an instance that failed.
#[derive(Serialize)]
struct Failed {
    error: String,
}

impl From<&Error> for Failed {
    fn from(error: &Error) -> Self {
        Self { error: worded(&error.summary()) }
    }
}

/// Where a command's results go. It keeps the exit status.
pub(super) struct Report {
    sink: Sink,
    json: bool,
    terminal: bool,
    /// The file that the present instance came from.
    file: Option<String>,
    /// `FILE: ` when there are several files, else empty.
    prefix: String,
    status: Status,
}

impl Report {
    /// Runs `work` on each path, or on `-` if there is none. A bad file does not stop the others.
    pub(super) fn each_path(
        &mut self,
        paths: &[PathBuf],
        mut work: impl FnMut(&mut Self, &Path) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let standard_input = [PathBuf::from("-")];
        for path in if paths.is_empty() { &standard_input } else { paths } {
            let name = path.display().to_string();
            self.prefix = if paths.len() > 1 { format!("{name}: ") } else { String::new() };
            self.file = (paths.len() > 1 || !is_standard_input(path)).then_some(name);
            self.instance(|report| {
                if path.is_dir() && !is_standard_input(path) {
                    let advice = "name the files in it; for a folder of Mastermind or tile tests, \
                                  use `toolkit contest check DIR --config NAME`";
                    return Err(Error::input("is a folder")
                        .with_advice(advice)
                        .named(path.display())
                        .into());
                }
                work(report, path)
            })?;
            self.flush()?;
        }
        (self.file, self.prefix) = (None, String::new());
        Ok(())
    }

    /// Runs `work` on each of `instances`. One that fails does not stop the others.
    pub(super) fn each<T>(
        &mut self,
        mut instances: impl Iterator<Item = T>,
        mut work: impl FnMut(&mut Self, T) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        instances.try_for_each(|instance| self.instance(|report| work(report, instance)))
    }

    /// Runs one instance. Its failure is reported here, and passed on only if nothing can follow.
    fn instance(
        &mut self,
        work: impl FnOnce(&mut Self) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let error = match work(self) {
            Err(Failure::Job(error)) if error.kind() != ErrorKind::Cancelled => error,
            other => return other,
        };
        if self.json {
            self.object(Failed::from(&error))?;
        }
        let (failure, flushed) = (Failure::Job(error), self.flush());
        self.status = self.status.max(failure.status());
        failure.print(self.file.as_deref());
        Ok(flushed?)
    }

    /// Whether an instance has failed, so that no file should be written.
    pub(super) fn has_failed(&self) -> bool {
        self.status > Status::No
    }

    pub(super) fn is_json(&self) -> bool {
        self.json
    }

    /// Whether a person is looking at the output as it comes.
    pub(super) fn is_terminal(&self) -> bool {
        self.terminal
    }

    /// Whether the output may carry colour codes.
    pub(super) fn has_colour(&self) -> bool {
        self.terminal && anstream::stdout().current_choice() != anstream::ColorChoice::Never
    }

    /// Writes a result with its notes. A no makes the exit status 1.
    pub(super) fn result(&mut self, result: &impl Outcome) -> Result<(), Failure> {
        self.result_as(result, result)
    }

    /// The same, with other `text`.
    pub(super) fn result_as(
        &mut self,
        result: &impl Outcome,
        text: impl Display,
    ) -> Result<(), Failure> {
        self.status = self.status.max(if result.is_yes() { Status::Done } else { Status::No });
        if self.json {
            self.object(result)?;
        } else if result.has_text() {
            self.lines(text)?;
            result.caption().into_iter().try_for_each(|caption| self.note(caption))?;
        }
        Ok(self.notes(result.notes())?)
    }

    /// Writes `text` and a line break, with the file's name before each line if there are several.
    pub(super) fn lines(&mut self, text: impl Display) -> io::Result<()> {
        let prefix = self.prefix.as_bytes();
        self.line(|out| {
            out.write_all(prefix)?;
            let out: &mut dyn Write =
                if prefix.is_empty() { out } else { &mut Prefixed { prefix, out } };
            if self.terminal { write!(out, "{text:#}") } else { write!(out, "{text}") }
        })
    }

    /// Writes one instance as JSON, with its `file`.
    fn object(&mut self, keys: impl Serialize) -> io::Result<()> {
        #[derive(Serialize)]
        struct Instance<'a, T> {
            #[serde(skip_serializing_if = "Option::is_none")]
            file: Option<&'a str>,
            #[serde(flatten)]
            keys: T,
        }
        let instance = Instance { file: self.file.as_deref(), keys };
        self.line(|out| Ok(serde_json::to_writer(out, &instance)?))
    }

    /// Writes bytes as they are, with no file name before them.
    pub(super) fn raw(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.make_way();
        self.sink.lock().write_all(bytes)
    }

    /// Writes a note about the current file to standard error, after the results so far.
    pub(super) fn note(&mut self, message: impl Display) -> io::Result<()> {
        self.flush()?;
        match &self.file {
            Some(file) => failure::note(format_args!("{file}: {message}")),
            None => failure::note(message),
        }
        Ok(())
    }

    pub(super) fn notes(&mut self, notes: &[Advice]) -> io::Result<()> {
        notes.iter().try_for_each(|note| self.note(worded(note)))
    }

    /// Sends what has been written, before slow work.
    pub(super) fn flush(&mut self) -> io::Result<()> {
        self.sink.lock().flush()
    }

    fn make_way(&self) {
        if self.terminal {
            progress::clear();
        }
    }

    fn line(&self, write: impl FnOnce(&mut Writer) -> io::Result<()>) -> io::Result<()> {
        self.make_way();
        let mut out = self.sink.lock();
        write(&mut out)?;
        out.write_all(b"\n")?;
        if self.terminal { out.flush() } else { Ok(()) }
    }
}

/// Writes `prefix` after each line break.
struct Prefixed<'a, W> {
    prefix: &'a [u8],
    out: W,
}

impl<W: Write> Write for Prefixed<'_, W> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        for line in bytes.split_inclusive(|&byte| byte == b'\n') {
            self.out.write_all(line)?;
            self.out.write_all(if line.ends_with(b"\n") { self.prefix } else { b"" })?;
        }
        Ok(bytes.len())
    }

    fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }
}
