//! Reading a test to the byte: line feeds only, single spaces, and numbers in their shortest form.

use puzzle_toolkit_core::InputError;
use puzzle_toolkit_core::text::excerpt;

use crate::sizes::Sizes;

pub(crate) struct Lines<'a> {
    rest: &'a [u8],
    /// Of the line last read.
    number: usize,
}

impl<'a> Lines<'a> {
    pub(crate) fn new(file: &'a [u8]) -> Self {
        Self { rest: file, number: 0 }
    }

    pub(crate) fn error(&self, cause: impl Into<String>) -> InputError {
        InputError::new(cause).at_line(self.number)
    }

    /// The next line, which is to hold `wanted`.
    pub(crate) fn next(&mut self, wanted: &str) -> Result<&'a str, InputError> {
        self.number += 1;
        let end = self.rest.iter().position(|&byte| byte == b'\n');
        let line = &self.rest[..end.unwrap_or(self.rest.len())];
        let fault = match str::from_utf8(line) {
            _ if self.rest.is_empty() => format!("the file ends where {wanted} should be"),
            Ok(line) if line.starts_with('\u{feff}') => "there is a byte-order mark".into(),
            Ok(line) if line.contains('\r') => "there is a carriage return; lines end in LF".into(),
            Ok(line) if line.contains('\0') => "this is not UTF-8 text".into(),
            Ok(line) if line.ends_with(' ') => "the line ends in a space".into(),
            Ok("") => format!("the line is empty where {wanted} should be"),
            Ok(_) if end.is_none() => "the last line has no line feed".into(),
            Ok(line) => {
                self.rest = &self.rest[line.len() + 1..];
                return Ok(line);
            }
            Err(_) => "this is not UTF-8 text".into(),
        };
        Err(self.error(fault))
    }

    /// `word` of the present line, as `wanted`.
    #[inline]
    pub(crate) fn number(
        &self,
        word: &str,
        wanted: &str,
        range: &Sizes,
    ) -> Result<usize, InputError> {
        let is_plain = matches!(word.as_bytes(), [b'0'] | [b'1'..=b'9', ..]);
        word.parse().ok().filter(|number| is_plain && range.contains(number)).ok_or_else(|| {
            let allowed = match range.clone().into_inner() {
                (least, most) if least == most => least.to_string(),
                (least, most) => format!("{least} to {most}"),
            };
            match word {
                "" => self.error("there is an extra space"),
                _ => self.error(format!("expected {wanted} ({allowed}), not `{}`", excerpt(word))),
            }
        })
    }

    /// A line that holds one number.
    pub(crate) fn number_line(&mut self, wanted: &str, range: &Sizes) -> Result<usize, InputError> {
        let line = self.next(wanted)?;
        self.number(line, wanted, range)
    }

    pub(crate) fn finish(mut self) -> Result<(), InputError> {
        self.number += 1;
        if self.rest.is_empty() { Ok(()) } else { Err(self.error("the file should have ended")) }
    }
}
