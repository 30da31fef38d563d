//! Reading the files that a command is given.

use std::fs::File;
use std::io::{self, IsTerminal};
use std::path::Path;

use puzzle_toolkit_core::text;

use crate::failure::{Failure, note};

/// What a command reads.
#[derive(Clone, Copy)]
pub(crate) struct Expected {
    /// Finishes the sentence "type …", for someone at a terminal.
    pub(crate) prompt: &'static str,
    pub(crate) limit_bytes: usize,
}

/// A file's decoded text, and the name that messages give it.
pub(crate) struct Input {
    pub(crate) name: String,
    pub(crate) text: String,
}

impl Input {
    /// Reads `path`; `-` is standard input.
    pub(crate) fn read(path: &Path, expected: Expected) -> Result<Self, Failure> {
        let name = name_of(path);
        let text = if is_standard_input(path) {
            if io::stdin().is_terminal() {
                let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
                note(format_args!("type {}, then {end}; or name a file", expected.prompt));
            }
            text::read(io::stdin().lock(), expected.limit_bytes)
        } else {
            let unopened =
                |error| Failure::usage(format!("cannot be opened: {error}")).in_file(&name, "");
            text::read(File::open(path).map_err(unopened)?, expected.limit_bytes)
        };
        let text = text.map_err(|error| Failure::from(error).in_file(&name, ""))?;
        Ok(Self { name, text })
    }

    /// Text that was given on the command line, as the value of `flag`.
    pub(crate) fn from_flag(flag: &str, value: &str) -> Result<Self, Failure> {
        let text =
            text::decode(value.into()).map_err(|error| Failure::from(error).in_file(flag, ""))?;
        Ok(Self { name: flag.to_owned(), text })
    }

    /// Runs a reader on the text. Its error names this file and quotes the line.
    pub(crate) fn parse<'a, T, E: Into<Failure>>(
        &'a self,
        reader: impl FnOnce(&'a str) -> Result<T, E>,
    ) -> Result<T, Failure> {
        reader(&self.text).map_err(|error| error.into().in_file(&self.name, &self.text))
    }
}

pub(crate) fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

pub(crate) fn name_of(path: &Path) -> String {
    if is_standard_input(path) { "standard input".to_owned() } else { path.display().to_string() }
}
