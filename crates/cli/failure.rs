//! Exit statuses, and the messages that go to standard error.

use std::fmt::{Display, Write as _};
use std::io::{self, Write as _};

use anstyle::AnsiColor;
use puzzle_toolkit_core::{Advice, InputError, Stop, text};

use crate::progress;

/// The exit status. With several instances the highest wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Status {
    Done = 0,
    No = 1,
    BadInput = 2,
    Limit = 3,
    Interrupted = 130,
}

pub(crate) type Outcome = Result<Status, Failure>;

/// Why a command, or one instance of it, gave no result.
#[derive(Debug)]
pub(crate) struct Failure(Box<Details>);

#[derive(Debug)]
struct Details {
    status: Status,
    error: InputError,
    file: Option<String>,
    /// The line at fault, ready to print.
    quotation: Option<String>,
    /// Nothing more can be written, so the other instances are not tried.
    fatal: bool,
}

impl Failure {
    fn new(status: Status, error: InputError) -> Self {
        Self(Box::new(Details { status, error, file: None, quotation: None, fatal: false }))
    }

    /// Bad input or usage.
    pub(crate) fn usage(cause: impl Into<String>) -> Self {
        InputError::new(cause).into()
    }

    /// Work that is past a time or memory limit.
    pub(crate) fn limit(cause: impl Into<String>) -> Self {
        Self::new(Status::Limit, InputError::new(cause))
    }

    pub(crate) fn with_help(mut self, help: impl Into<String>) -> Self {
        self.0.error = self.0.error.with_help(help);
        self
    }

    /// Tells more of the cause, such as how far the work came. The status and the help stay.
    pub(crate) fn with_cause(mut self, cause: impl Into<String>) -> Self {
        let error = std::mem::replace(&mut self.0.error, InputError::new(cause));
        self.0.error =
            error.advice().cloned().into_iter().fold(self.0.error, InputError::with_advice);
        self
    }

    /// Names the file, unless one is named already, and quotes the line at fault from its `text`.
    pub(crate) fn in_file(mut self, file: &str, text: &str) -> Self {
        if self.0.file.is_none() && !self.0.fatal {
            self.0.file = Some(file.to_owned());
            self.0.quotation = quote(&self.0.error, text);
        }
        self
    }

    pub(crate) fn status(&self) -> Status {
        self.0.status
    }

    pub(crate) fn is_fatal(&self) -> bool {
        self.0.fatal
    }

    /// The line, the cause and the help, on one line.
    pub(crate) fn summary(&self) -> String {
        match self.0.error.advice().map(worded) {
            Some(help) => format!("{}; {help}", self.0.error),
            None => self.0.error.to_string(),
        }
    }

    /// Prints the message. `file` is named if the failure names none itself.
    pub(crate) fn print(&self, file: Option<&str>) {
        let Details { status, error, quotation, .. } = &*self.0;
        if *status == Status::Done {
            return;
        }
        let file = self.0.file.as_deref().or(file);
        let mut message = file.map_or(error.to_string(), |file| format!("{file}: {error}"));
        message.extend(quotation.as_deref());
        label("error", AnsiColor::Red, message);
        if let Some(help) = error.advice().map(worded) {
            label("help", AnsiColor::Cyan, help);
        }
    }
}

/// Settings are flags here.
fn worded(advice: &Advice) -> String {
    advice.worded(|setting| match &setting.value {
        Some(value) => format!("--{} {value}", setting.name),
        None => format!("--{}", setting.name),
    })
}

fn quote(error: &InputError, text: &str) -> Option<String> {
    let number = error.line()?;
    let line = text::excerpt(text.lines().nth(number.checked_sub(1)?)?);
    let mut quotation = format!("\n{number:>5} | {}", line.trim_end());
    if let Some(column) = error.column().filter(|&column| column <= line.chars().count() + 1) {
        let _ = write!(quotation, "\n      | {:>column$}", "^");
    }
    Some(quotation)
}

/// Tells the user something that is not part of the result.
pub(crate) fn note(message: impl Display) {
    label("note", AnsiColor::Yellow, message);
}

fn label(label: &str, colour: AnsiColor, message: impl Display) {
    progress::clear();
    let style = colour.on_default().bold();
    // There is nowhere left to report that standard error is closed.
    let _ =
        anstream::stderr().write_all(format!("{style}{label}:{style:#} {message}\n").as_bytes());
}

impl From<InputError> for Failure {
    fn from(error: InputError) -> Self {
        Self::new(Status::BadInput, error)
    }
}

impl From<Stop> for Failure {
    fn from(stop: Stop) -> Self {
        let mut failure = Self::limit(stop.to_string());
        match stop {
            Stop::Time => failure.with_help("allow more with --time-limit"),
            Stop::Memory => failure.with_help("allow more with --memory-limit"),
            _ => {
                (failure.0.status, failure.0.fatal) = (Status::Interrupted, true);
                failure
            }
        }
    }
}

/// A bare I/O error is one of writing the result; whatever reads a file names it.
impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        let mut failure = Self::usage(format!("cannot write the result: {error}"));
        failure.0.fatal = true;
        if error.kind() == io::ErrorKind::BrokenPipe {
            failure.0.status = Status::Done;
        }
        failure
    }
}
