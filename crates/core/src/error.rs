use std::fmt;

use crate::Advice;

/// Input that cannot be used: where, why, and what to do about it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputError {
    cause: String,
    line: Option<usize>,
    column: Option<usize>,
    help: Option<Box<Advice>>,
    /// The address of the text at fault, until its line is worked out.
    address: Option<usize>,
}

impl InputError {
    /// An error about the input as a whole.
    pub fn new(cause: impl Into<String>) -> Self {
        Self { cause: cause.into(), line: None, column: None, help: None, address: None }
    }

    /// An error that quotes `part` before its `problem`, and points [`at`](Self::at) it.
    pub fn about(part: &str, problem: &str) -> Self {
        Self::new(format!("`{}` {problem}", crate::excerpt::excerpt(part.trim()))).at(part)
    }

    /// Points at a line, counted from 1.
    #[must_use]
    pub fn at_line(mut self, line: usize) -> Self {
        (self.line, self.address) = (Some(line), None);
        self
    }

    /// Points at `part`, a slice of the text that is being read. It costs nothing until
    /// [`located_in`](Self::located_in) finds the line, as the engine does for every reader.
    #[must_use]
    pub fn at(mut self, part: &str) -> Self {
        self.address = Some(part.as_ptr().addr());
        self
    }

    /// Gives the line and column to an error that points [`at`](Self::at) a slice of `text`.
    #[must_use]
    pub fn located_in(mut self, text: &str) -> Self {
        match self.address.take().and_then(|address| address.checked_sub(text.as_ptr().addr())) {
            Some(offset) if offset <= text.len() => self.at_offset(text, offset),
            _ => self,
        }
    }

    /// Points at the line and column of the byte `offset` of `text`.
    #[must_use]
    pub fn at_offset(mut self, text: &str, offset: usize) -> Self {
        let before = &text[..text.floor_char_boundary(offset)];
        let line_start = before.rfind('\n').map_or(0, |end| end + 1);
        self.column = Some(before[line_start..].chars().count() + 1);
        self.at_line(before.matches('\n').count() + 1)
    }

    /// Says what to do.
    #[must_use]
    pub fn with_help(self, help: impl Into<String>) -> Self {
        self.with_advice(help.into())
    }

    /// Says what to do, where that is to change a setting.
    #[must_use]
    pub fn with_advice(mut self, advice: impl Into<Advice>) -> Self {
        self.help = Some(Box::new(advice.into()));
        self
    }

    /// What is wrong.
    pub fn cause(&self) -> &str {
        &self.cause
    }

    /// The line at fault, counted from 1.
    pub fn line(&self) -> Option<usize> {
        self.line
    }

    /// The character at fault in that line, counted from 1.
    pub fn column(&self) -> Option<usize> {
        self.column
    }

    /// What to do about it.
    pub fn help(&self) -> Option<&str> {
        self.advice().map(Advice::as_str)
    }

    /// The same, for a front end to word.
    pub fn advice(&self) -> Option<&Advice> {
        self.help.as_deref()
    }
}

/// The line and the cause, without the help.
impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        f.write_str(&self.cause)
    }
}

impl std::error::Error for InputError {}

/// An [`InputError`] that points [`at`](InputError::at) a slice of text, with a formatted cause.
#[macro_export]
macro_rules! fault {
    ($part:expr, $($cause:tt)+) => { $crate::InputError::new(format!($($cause)+)).at($part) };
}
