//! Exit statuses, and the messages that go to standard error.

use std::fmt::Display;
use std::io::{self, Write as _};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use anstyle::AnsiColor;

use super::progress;
use crate::{Advice, Error, ErrorKind, Origin, Quotation, Setting};

/// The exit status. With several instances the highest wins.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(super) enum Status {
    Done = 0,
    No = 1,
    BadInput = 2,
    Limit = 3,
    Interrupted = 130,
}

/// How a command ends.
pub(super) type Exit = Result<Status, Failure>;

/// Why a command, or one instance of it, gave no result.
#[derive(Debug)]
pub(super) enum Failure {
    Job(Error),
    /// The result cannot be written. Whatever reads a file turns its I/O errors into the other kind.
    Output(io::Error),
}

impl Failure {
    pub(super) fn status(&self) -> Status {
        match self {
            Self::Job(error) => match error.kind() {
                ErrorKind::Input => Status::BadInput,
                ErrorKind::Limit => Status::Limit,
                ErrorKind::Cancelled => Status::Interrupted,
            },
            Self::Output(error) if error.kind() == io::ErrorKind::BrokenPipe => Status::Done,
            Self::Output(_) => Status::BadInput,
        }
    }

    /// Prints the message. `file` is named if the failure names none itself.
    pub(super) fn print(&self, file: Option<&str>) {
        match self {
            _ if self.status() == Status::Done => {}
            Self::Job(error) => print(error, file),
            Self::Output(error) => {
                print(&Error::input(format!("cannot write the result: {error}")), None)
            }
        }
    }
}

fn print(error: &Error, file: Option<&str>) {
    let origin = match error.origin() {
        Some(Origin::Named(name)) => Some(name.clone()),
        Some(Origin::Setting(setting)) => Some(flag(setting)),
        None => file.map(str::to_owned),
    };
    let origin = origin.map_or(String::new(), |origin| origin + ": ");
    label("error", AnsiColor::Red, format_args!("{origin}{}", error.fault()));
    error.quotation().into_iter().for_each(|quotation| say(&pointed_at(quotation)));
    error.advice().into_iter().for_each(|advice| label("help", AnsiColor::Cyan, worded(advice)));
}

fn pointed_at(Quotation { line, text, offset }: &Quotation) -> String {
    let mark = match *offset {
        Some(start) => AnnotationKind::Primary.span(start..text.ceil_char_boundary(start + 1)),
        None => AnnotationKind::Visible.span(0..text.len()),
    };
    let snippet = Snippet::source(text).line_start(*line).annotation(mark);
    Renderer::styled().render(&[Group::with_level(Level::ERROR).element(snippet)])
}

fn flag(Setting { name, value, .. }: &Setting) -> String {
    value.iter().fold(format!("--{name}"), |flag, value| format!("{flag} {value}"))
}

/// Settings are flags here.
pub(super) fn worded(advice: &Advice) -> String {
    advice.worded(flag)
}

/// Tells the user something that is not part of the result.
pub(super) fn note(message: impl Display) {
    label("note", AnsiColor::Yellow, message);
}

fn label(label: &str, colour: AnsiColor, message: impl Display) {
    let style = colour.on_default().bold();
    say(&format!("{style}{label}:{style:#} {message}"));
}

fn say(line: &str) {
    progress::clear();
    // There is nowhere left to report that standard error is closed.
    let _ = anstream::stderr().write_all(format!("{line}\n").as_bytes());
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        Self::Job(error)
    }
}

impl From<crate::core::Stop> for Failure {
    fn from(stop: crate::core::Stop) -> Self {
        Self::Job(stop.into())
    }
}

impl From<io::Error> for Failure {
    fn from(error: io::Error) -> Self {
        Self::Output(error)
    }
}
