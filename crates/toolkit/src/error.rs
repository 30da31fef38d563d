//! Why a job gave no result.

use std::fmt;

use puzzle_toolkit_core::text::excerpt_up_to;
use puzzle_toolkit_core::{Advice, InputError, Setting, Stop};

/// A [`Quotation`] keeps this many characters on each side of the fault.
const QUOTED: usize = 50;

/// Why a job gave no result. It displays as its origin, line and cause.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Details>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Details {
    kind: ErrorKind,
    fault: InputError,
    origin: Option<Origin>,
    quotation: Option<Quotation>,
}

/// What sort of [`Error`] it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ErrorKind {
    /// The input or the request cannot be used.
    Input,
    /// The work is past a limit of time or memory.
    Limit,
    /// The budget's flag was raised.
    Cancelled,
}

/// Where some text came from.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Origin {
    /// A file, a preset, or whatever else the caller named.
    Named(String),
    /// The value of a setting.
    Setting(Setting),
}

/// The line at fault, or a part of it if it is long.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Quotation {
    /// Its number, from 1.
    pub line: usize,
    /// Its text, with no control characters.
    pub text: String,
    /// The byte of `text` at fault, if the error is that exact. It may be the end.
    pub offset: Option<usize>,
}

impl Quotation {
    fn of(fault: &InputError, text: &str) -> Option<Self> {
        let line = fault.line()?;
        let whole = text.lines().nth(line.checked_sub(1)?)?;
        let column = fault.column().map(|column| column - 1);
        let skipped = column.map_or(0, |column| column.saturating_sub(QUOTED));
        let start = whole.char_indices().nth(skipped).map_or(whole.len(), |found| found.0);
        let lead = if skipped > 0 { "…" } else { "" };
        let text = format!("{lead}{}", excerpt_up_to(2 * QUOTED, &whole[start..]));
        let offset = column.map(|column| {
            let mut starts = text[lead.len()..].char_indices();
            starts.nth(column - skipped).map_or(text.len(), |found| lead.len() + found.0)
        });
        Some(Self { line, text, offset })
    }
}

impl Error {
    fn new(kind: ErrorKind, fault: InputError) -> Self {
        Self(Box::new(Details { kind, fault, origin: None, quotation: None }))
    }

    /// Input or a request that cannot be used.
    pub fn input(cause: impl Into<String>) -> Self {
        InputError::new(cause).into()
    }

    /// Work that is past a limit of time or memory.
    pub fn limit(cause: impl Into<String>) -> Self {
        Self::new(ErrorKind::Limit, InputError::new(cause))
    }

    /// Says what to do.
    #[must_use]
    pub fn with_advice(mut self, advice: impl Into<Advice>) -> Self {
        self.0.fault = self.0.fault.with_advice(advice);
        self
    }

    /// Adds `more` to the end of the advice, if there is any: cancelled work has none.
    pub(crate) fn and_advice(self, more: impl Into<Advice>) -> Self {
        match self.advice().cloned() {
            Some(advice) => self.with_advice(advice + more.into()),
            None => self,
        }
    }

    /// Replaces the cause with a fuller one, such as how far the work came. The kind and the advice stay.
    pub(crate) fn with_cause(mut self, cause: impl Into<String>) -> Self {
        let advice = self.advice().cloned();
        self.0.fault = InputError::new(cause);
        advice.into_iter().fold(self, Self::with_advice)
    }

    /// Names the file or the like that is at fault, unless one is named already.
    #[must_use]
    pub fn named(self, name: impl fmt::Display) -> Self {
        self.within(Some(&Origin::Named(name.to_string())), "")
    }

    /// Names the origin and quotes the line from its `text`, unless that is done already.
    pub(crate) fn within(mut self, origin: Option<&Origin>, text: &str) -> Self {
        if self.0.origin.is_none() && self.0.quotation.is_none() {
            (self.0.origin, self.0.quotation) =
                (origin.cloned(), Quotation::of(&self.0.fault, text));
            let line = self.line().and_then(|line| text.lines().nth(line.checked_sub(1)?));
            let words = line.and_then(|line| line.split(" #").next()).unwrap_or(self.cause());
            if words.contains(char::REPLACEMENT_CHARACTER) {
                return self
                    .with_advice("some letters here cannot be read: save the file as UTF-8");
            }
        }
        self
    }

    /// For an error about `part` of some text, which has `lines` before it.
    pub(crate) fn in_part(mut self, part: &str, lines: usize) -> Self {
        self.0.fault = self.0.fault.located_in(part);
        if lines > 0 && self.0.kind == ErrorKind::Input {
            let line = lines + self.line().unwrap_or(1);
            self.0.fault = self.0.fault.at_line(line);
        }
        self
    }

    /// What sort of error it is.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// What is wrong.
    pub fn cause(&self) -> &str {
        self.0.fault.cause()
    }

    /// The line at fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.0.fault.line()
    }

    /// What to do about it.
    pub fn advice(&self) -> Option<&Advice> {
        self.0.fault.advice()
    }

    /// The text at fault.
    pub fn origin(&self) -> Option<&Origin> {
        self.0.origin.as_ref()
    }

    /// The line at fault itself.
    pub fn quotation(&self) -> Option<&Quotation> {
        self.0.quotation.as_ref()
    }

    /// The line and the cause.
    pub fn fault(&self) -> impl fmt::Display {
        &self.0.fault
    }

    /// The line, the cause and the advice, in one sentence.
    pub fn summary(&self) -> Advice {
        let fault = Advice::from(self.0.fault.to_string());
        self.advice().into_iter().fold(fault, |fault, advice| fault + "; " + advice.clone())
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match &self.0.origin {
            Some(Origin::Named(name)) => write!(f, "{name}: ")?,
            Some(Origin::Setting(setting)) => write!(f, "{setting}: ")?,
            None => {}
        }
        self.0.fault.fmt(f)
    }
}

impl std::error::Error for Error {}

impl From<InputError> for Error {
    fn from(fault: InputError) -> Self {
        Self::new(ErrorKind::Input, fault)
    }
}

impl From<Stop> for Error {
    fn from(stop: Stop) -> Self {
        let limit = match stop {
            Stop::Time => "time-limit",
            Stop::Memory => "memory-limit",
            _ => return Self::new(ErrorKind::Cancelled, InputError::new(stop.to_string())),
        };
        let advice = Advice::from("raise the limit with ") + Setting::new(limit);
        Self::limit(stop.to_string()).with_advice(advice)
    }
}

impl From<puzzle_toolkit_mastermind::Error> for Error {
    fn from(error: puzzle_toolkit_mastermind::Error) -> Self {
        match error {
            puzzle_toolkit_mastermind::Error::Stopped(stop) => stop.into(),
            puzzle_toolkit_mastermind::Error::Input(fault) => fault.into(),
            other => Self::input(other.to_string()),
        }
    }
}

impl From<puzzle_toolkit_contest::Error> for Error {
    fn from(error: puzzle_toolkit_contest::Error) -> Self {
        match error {
            puzzle_toolkit_contest::Error::Stopped(stop) => stop.into(),
            puzzle_toolkit_contest::Error::Input(fault) => fault.into(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_line_is_quoted_round_the_fault() {
        let text = format!("title\n{}X{}", "é ".repeat(500), " 1".repeat(500));
        let fault = InputError::new("no tile").at_offset(&text, text.find('X').unwrap());
        let Quotation { line, text, offset } = Quotation::of(&fault, &text).unwrap();
        assert_eq!((line, &text[offset.unwrap()..][..3]), (2, "X 1"));
        assert!(text.starts_with('…') && text.ends_with('…') && text.chars().count() < 110);
    }
}
