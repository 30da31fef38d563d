//! Text for a job to read.

use std::io::{self, Read};
use std::ops::Range;
use std::sync::Arc;

use puzzle_toolkit_core::text::{self, plural};
use puzzle_toolkit_core::{Advice, Budget, Reservation, Setting, Stop};

use crate::error::{Error, Origin};

/// Text for a job to read, and the name that its errors get. Any string converts into one.
///
/// Clones share the text.
#[derive(Clone, Debug)]
pub struct Input {
    whole: Arc<Whole>,
    bytes: Range<usize>,
    lines_before: usize,
}

#[derive(Debug)]
struct Whole {
    origin: Option<Origin>,
    /// What is not text is refused by the job that reads it, so that conversions cannot fail.
    text: Result<String, Error>,
    _memory: Option<Reservation>,
}

impl Input {
    fn new(
        origin: Option<Origin>,
        text: Result<String, Error>,
        memory: Option<Reservation>,
    ) -> Self {
        let bytes = 0..text.as_ref().map_or(0, String::len);
        let text = text.map_err(|error| error.within(origin.as_ref(), ""));
        Self { whole: Arc::new(Whole { origin, text, _memory: memory }), bytes, lines_before: 0 }
    }

    fn decoded(origin: Option<Origin>, bytes: &[u8]) -> Self {
        Self::new(origin, text::read(bytes, usize::MAX).map_err(Error::from), None)
    }

    /// Text, or the bytes of a text file, that errors call `name`.
    pub fn named(name: impl Into<String>, text: impl AsRef<[u8]>) -> Self {
        Self::decoded(Some(Origin::Named(name.into())), text.as_ref())
    }

    /// The value of the setting `name`.
    pub fn setting(name: &'static str, text: &str) -> Self {
        Self::decoded(Some(Origin::Setting(Setting::new(name))), text.as_bytes())
    }

    /// Reads up to `max_bytes` from `source`, within the memory of `budget`.
    pub fn read(
        name: impl Into<String>,
        source: impl Read,
        max_bytes: usize,
        budget: &Budget,
    ) -> Result<Self, Error> {
        let name = name.into();
        let memory = budget.reserve(0)?;
        let mut source = Metered { source, memory, bytes: 0, is_ascii: true, stop: None };
        let text = text::read(&mut source, max_bytes)
            .map_err(|fault| source.stop.map_or(Error::from(fault), Error::from).named(&name))?;
        source.memory.resize(text.len())?;
        Ok(Self::new(Some(Origin::Named(name)), Ok(text), Some(source.memory)))
    }

    /// The decoded text.
    pub fn text(&self) -> Result<&str, Error> {
        self.whole.text.as_ref().map(|text| &text[self.bytes.clone()]).map_err(Error::clone)
    }

    /// Where it came from.
    pub fn origin(&self) -> Option<&Origin> {
        self.whole.origin.as_ref()
    }

    /// Runs a reader on the text. Its error gets the origin, and quotes the line.
    pub fn parse<'a, T, E: Into<Error>>(
        &'a self,
        reader: impl FnOnce(&'a str) -> Result<T, E>,
    ) -> Result<T, Error> {
        let whole = self.whole.text.as_ref().map_err(Error::clone)?;
        let text = self.text()?;
        reader(text).map_err(|error| {
            error.into().in_part(text, self.lines_before).within(self.origin(), whole)
        })
    }

    /// The moves for each of `instances`: all of the text for one, and else a line for each.
    pub fn moves_for(&self, instances: usize) -> Result<impl Iterator<Item = Self>, Error> {
        let text = self.text()?;
        let is_filled = |line: &str| text::move_words(line, "").next().is_some();
        // A solved board has an empty line, so empty lines count unless there are too many.
        let keeps_all = instances == 1 || text::solutions(text).count() == instances;
        let whole = (instances == 1).then_some((0, text));
        let parts = text::solutions(if instances == 1 { "" } else { text }).chain(whole);
        let parts = parts.filter(move |(_, line)| keeps_all || is_filled(line));
        let found = parts.clone().count();
        if found != instances {
            let cause = format!("{} of moves for {instances} boards", plural(found, "line"));
            let error = Error::input(cause).with_advice("give a line for each board");
            return Err(error.within(self.origin(), ""));
        }
        Ok(parts.map(move |(before, line)| {
            let start = self.bytes.start + text::offset(text, line);
            let (bytes, lines_before) = (start..start + line.len(), self.lines_before + before);
            Self { whole: Arc::clone(&self.whole), bytes, lines_before }
        }))
    }
}

impl From<String> for Input {
    fn from(text: String) -> Self {
        text.as_str().into()
    }
}

impl From<&str> for Input {
    fn from(text: &str) -> Self {
        Self::decoded(None, text.as_bytes())
    }
}

impl From<&String> for Input {
    fn from(text: &String) -> Self {
        text.as_str().into()
    }
}

impl From<&Self> for Input {
    fn from(input: &Self) -> Self {
        input.clone()
    }
}

/// Reserves memory for bytes as they arrive, and for the copies that decoding may make.
struct Metered<R> {
    source: R,
    memory: Reservation,
    bytes: usize,
    is_ascii: bool,
    stop: Option<Stop>,
}

impl<R: Read> Read for Metered<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let most = buffer.len().min(1 << 16);
        let bytes = self.source.read(&mut buffer[..most])?;
        // A byte outside ASCII may become three, both in the decoded text and in its clean copy.
        self.is_ascii &= buffer[..bytes].is_ascii();
        self.bytes += bytes;
        self.stop = self.memory.resize(self.bytes * if self.is_ascii { 3 } else { 8 }).err();
        self.stop.map_or(Ok(bytes), |stop| Err(io::Error::other(stop)))
    }
}

/// What was read from some text.
#[derive(Clone, Debug)]
pub struct Reading<Instances> {
    /// The boards or games, in the order of the text; at least one.
    pub instances: Instances,
    /// What was skipped or assumed.
    pub notes: Vec<Advice>,
}

impl<Instances: ExactSizeIterator> Reading<Instances> {
    /// `instances`, with no notes.
    pub fn of(instances: impl IntoIterator<IntoIter = Instances>) -> Self {
        Self { instances: instances.into_iter(), notes: Vec::new() }
    }

    /// The same with `notes`.
    #[must_use]
    pub fn with_notes(self, notes: Vec<Advice>) -> Self {
        Self { notes, ..self }
    }

    /// The instance, if there is just one.
    pub fn single(mut self) -> Result<Instances::Item, Error> {
        let found = self.instances.len();
        let many = || Error::input(format!("this needs one board, not {found}"));
        self.instances.next().filter(|_| found == 1).ok_or_else(many)
    }
}
