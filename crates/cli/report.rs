//! Results: as text or JSON, to standard output or a file, for one instance or many.

use std::fmt::Display;
use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde_json::json;

use crate::failure::{self, Failure, Outcome, Status};
use crate::files::NewFile;
use crate::input::{self, Expected, Input};
use crate::progress;

#[derive(clap::Args, Clone, Default)]
#[command(next_help_heading = "Output")]
pub(crate) struct OutputArgs {
    /// Write the result to FILE, whole or not at all
    #[arg(short, long, value_name = "FILE")]
    pub(crate) output: Option<PathBuf>,
    /// Print one JSON object a line
    #[arg(long)]
    pub(crate) json: bool,
}

enum Sink {
    Standard(io::Stdout),
    File(NewFile),
}

impl Write for Sink {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match self {
            Self::Standard(out) => out.write(bytes),
            Self::File(file) => file.write(bytes),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        match self {
            Self::Standard(out) => out.flush(),
            Self::File(file) => file.flush(),
        }
    }
}

/// Where a command's results go. It keeps the exit status.
pub(crate) struct Report {
    out: BufWriter<Sink>,
    json: bool,
    terminal: bool,
    /// The file that the present instance came from.
    file: Option<String>,
    /// `FILE: ` when there are several files, else empty.
    prefix: String,
    status: Status,
}

impl Report {
    /// Runs `work`, then puts the output in place unless an instance failed.
    pub(crate) fn run(
        args: &OutputArgs,
        work: impl FnOnce(&mut Self) -> Result<(), Failure>,
    ) -> Outcome {
        let sink = match args.output.as_deref() {
            Some(path) if path != Path::new("-") => Sink::File(NewFile::create(path)?),
            _ => Sink::Standard(io::stdout()),
        };
        let mut report = Self {
            terminal: matches!(&sink, Sink::Standard(out) if out.is_terminal()),
            out: BufWriter::with_capacity(1 << 16, sink),
            json: args.json,
            file: None,
            prefix: String::new(),
            status: Status::Done,
        };
        match report.instance(work).and_then(|()| Ok(report.flush()?)) {
            // A closed pipe ends the work quietly, and what was found so far still counts.
            Err(failure) if failure.status() == Status::Done => return Ok(report.status),
            other => other?,
        }
        if let (Sink::File(file), Status::Done | Status::No) =
            (report.out.into_parts().0, report.status)
        {
            file.commit()?;
        }
        Ok(report.status)
    }

    /// Runs `work` on each file, or on standard input if there is none. A bad file does not stop
    /// the others.
    pub(crate) fn each_file(
        &mut self,
        paths: &[PathBuf],
        expected: Expected,
        mut work: impl FnMut(&mut Self, &Input) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        self.each_path(paths, |report, path| {
            let input = Input::read(path, expected)?;
            input.parse(|_| work(report, &input))
        })
    }

    /// Like [`each_file`](Self::each_file), for work that reads the bytes itself.
    pub(crate) fn each_path(
        &mut self,
        paths: &[PathBuf],
        mut work: impl FnMut(&mut Self, &Path) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        let standard_input = [PathBuf::from("-")];
        for path in if paths.is_empty() { &standard_input } else { paths } {
            let name = path.display().to_string();
            self.prefix = if paths.len() > 1 { format!("{name}: ") } else { String::new() };
            self.file = (paths.len() > 1 || !input::is_standard_input(path)).then_some(name);
            self.instance(|report| work(report, path))?;
            self.flush()?;
        }
        (self.file, self.prefix) = (None, String::new());
        Ok(())
    }

    /// Runs one instance. Its failure is reported here, and passed on only if nothing can follow.
    pub(crate) fn instance(
        &mut self,
        work: impl FnOnce(&mut Self) -> Result<(), Failure>,
    ) -> Result<(), Failure> {
        match work(self) {
            Err(failure) if !failure.is_fatal() => {
                self.status = self.status.max(failure.status());
                if self.json {
                    self.object(json!({ "error": failure.summary() }))?;
                }
                let flushed = self.flush();
                failure.print(self.file.as_deref());
                Ok(flushed?)
            }
            other => other,
        }
    }

    pub(crate) fn is_json(&self) -> bool {
        self.json
    }

    /// Whether a person is looking at the output as it comes.
    pub(crate) fn is_terminal(&self) -> bool {
        self.terminal
    }

    /// Whether the output may carry colour codes.
    pub(crate) fn has_colour(&self) -> bool {
        self.terminal && anstream::stdout().current_choice() != anstream::ColorChoice::Never
    }

    /// Records the answer to a yes-or-no question: a no makes the exit status 1.
    pub(crate) fn answer(&mut self, yes: bool) {
        self.status = self.status.max(if yes { Status::Done } else { Status::No });
    }

    /// Writes one line of text.
    pub(crate) fn line(&mut self, line: impl Display) -> io::Result<()> {
        self.stream_line(|out| write!(out, "{line}"))
    }

    /// Writes text of several lines.
    pub(crate) fn lines(&mut self, text: &str) -> io::Result<()> {
        text.lines().try_for_each(|line| self.line(line))
    }

    /// Writes one line of text that is too long to hold.
    pub(crate) fn stream_line(
        &mut self,
        body: impl FnOnce(&mut dyn Write) -> io::Result<()>,
    ) -> io::Result<()> {
        self.make_way();
        self.out.write_all(self.prefix.as_bytes())?;
        body(&mut self.out)?;
        self.end_line()
    }

    /// Writes one instance as JSON, with its `file`. `keys` must serialise as a struct or a map.
    pub(crate) fn object(&mut self, keys: impl Serialize) -> io::Result<()> {
        #[derive(Serialize)]
        struct Instance<'a, T> {
            #[serde(skip_serializing_if = "Option::is_none")]
            file: Option<&'a str>,
            #[serde(flatten)]
            keys: T,
        }
        self.make_way();
        serde_json::to_writer(&mut self.out, &Instance { file: self.file.as_deref(), keys })?;
        self.end_line()
    }

    /// Writes bytes as they are, with no file name before them.
    pub(crate) fn raw(&mut self, bytes: &[u8]) -> io::Result<()> {
        self.make_way();
        self.out.write_all(bytes)
    }

    /// Writes a note about the present file to standard error, after the results so far.
    pub(crate) fn note(&mut self, message: impl Display) -> io::Result<()> {
        self.flush()?;
        match &self.file {
            Some(file) => failure::note(format_args!("{file}: {message}")),
            None => failure::note(message),
        }
        Ok(())
    }

    /// Sends what has been written, before slow work.
    pub(crate) fn flush(&mut self) -> io::Result<()> {
        self.out.flush()
    }

    fn make_way(&self) {
        if self.terminal {
            progress::clear();
        }
    }

    fn end_line(&mut self) -> io::Result<()> {
        self.out.write_all(b"\n")?;
        if self.terminal { self.flush() } else { Ok(()) }
    }
}
