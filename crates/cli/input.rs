//! Reading the files that a command is given.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use puzzle_toolkit_core::{Reservation, Stop, text};

use crate::failure::{Failure, note};
use crate::limits;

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
    _memory: Option<Reservation>,
}

/// Reserves memory for bytes as they arrive, and for the copy that decoding may make.
struct Metered<R> {
    source: R,
    memory: Reservation,
    stop: Option<Stop>,
}

impl<R: Read> Read for Metered<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let most = buffer.len().min(1 << 16);
        let bytes = self.source.read(&mut buffer[..most])?;
        self.stop = self.memory.grow(2 * bytes).err();
        self.stop.map_or(Ok(bytes), |stop| Err(io::Error::other(stop)))
    }
}

impl Input {
    /// Reads `path`; `-` is standard input.
    pub(crate) fn read(path: &Path, expected: Expected) -> Result<Self, Failure> {
        let name = name_of(path);
        let source: Box<dyn Read> = if is_standard_input(path) {
            if io::stdin().is_terminal() {
                let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
                note(format_args!("type {}, then {end}; or name a file", expected.prompt));
            }
            Box::new(io::stdin().lock())
        } else {
            let unopened =
                |error| Failure::usage(format!("cannot be opened: {error}")).in_file(&name, "");
            Box::new(File::open(path).map_err(unopened)?)
        };
        let mut source = Metered { source, memory: limits::reserve(0)?, stop: None };
        let text = text::read(&mut source, expected.limit_bytes).map_err(|error| {
            source.stop.map_or(Failure::from(error), Failure::from).in_file(&name, "")
        })?;
        source.memory.resize(text.len())?;
        Ok(Self { name, text, _memory: Some(source.memory) })
    }

    /// Text that is decoded already.
    pub(crate) fn new(name: &str, text: String) -> Self {
        Self { name: name.to_owned(), text, _memory: None }
    }

    /// Text that was given on the command line, as the value of `flag`.
    pub(crate) fn from_flag(flag: &str, value: &str) -> Result<Self, Failure> {
        let text =
            text::decode(value.into()).map_err(|error| Failure::from(error).in_file(flag, ""))?;
        Ok(Self::new(flag, text))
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
