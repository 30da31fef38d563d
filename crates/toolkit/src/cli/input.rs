//! Reading the files that a command is given.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::Path;

use super::failure::note;
use super::files::{claim_input, claim_standard_input};
use crate::core::limits;
use crate::{Budget, Error, Input, config};

/// What a command reads.
#[derive(Clone, Copy)]
pub(super) struct Expected {
    /// Finishes the sentence "type …", for someone at a terminal.
    pub(super) prompt: &'static str,
    pub(super) max_bytes: usize,
}

impl Expected {
    /// Reads `path` as text; `-` is standard input.
    pub(super) fn read(self, path: &Path, budget: &Budget) -> Result<Input, Error> {
        claim(path)?;
        let unopened =
            |error| Error::input(format!("cannot be opened: {error}")).named(name_of(path));
        Input::read(name_of(path), self.open(path).map_err(unopened)?, self.max_bytes, budget)
    }

    /// The bytes as they are; of a file that is plainly no text, only the first.
    pub(super) fn read_bytes(self, path: &Path) -> Result<Vec<u8>, Error> {
        const SAMPLE_BYTES: usize = 4096;
        claim(path)?;
        let refusal = |cause: String| Error::input(cause).named(name_of(path));
        let unreadable = |error| refusal(format!("cannot be read: {error}"));
        let (mut source, mut bytes) =
            (self.open(path).map_err(unreadable)?.take(self.max_bytes as u64 + 1), Vec::new());
        source.by_ref().take(SAMPLE_BYTES as u64).read_to_end(&mut bytes).map_err(unreadable)?;
        if bytes.len() == SAMPLE_BYTES && !bytes.contains(&0) {
            source.read_to_end(&mut bytes).map_err(unreadable)?;
        }
        if bytes.len() > self.max_bytes {
            return Err(refusal(format!("larger than the limit of {} MiB", self.max_bytes >> 20)));
        }
        Ok(bytes)
    }

    fn open(self, path: &Path) -> io::Result<Box<dyn Read>> {
        if !is_standard_input(path) {
            return Ok(Box::new(File::open(path)?));
        }
        if io::stdin().is_terminal() {
            let end = if cfg!(windows) { "Ctrl-Z and Enter" } else { "Ctrl-D" };
            note(format_args!("type {}, then {end}; or name a file", self.prompt));
        }
        Ok(Box::new(io::stdin().lock()))
    }
}

fn claim(path: &Path) -> Result<(), Error> {
    if is_standard_input(path) { claim_standard_input() } else { claim_input(path) }
}

/// A preset or a file. A preset wins, so a stray file cannot change what a name means.
pub(super) fn config(name: &Path) -> Result<Input, Error> {
    const CONFIG: Expected =
        Expected { prompt: "a config in TOML", max_bytes: limits::CONFIG_BYTES };
    config::preset(&name.to_string_lossy()).or_else(|unknown| {
        if name.exists() || is_standard_input(name) {
            return CONFIG.read(name, &Budget::unlimited());
        }
        let error = Error::input(format!("`{}` is neither a preset nor a file", name.display()));
        let longer = name.with_added_extension("toml");
        if longer.exists() {
            return Err(error.with_advice(format!("did you mean {}?", longer.display())));
        }
        Err(unknown.advice().cloned().into_iter().fold(error, Error::with_advice))
    })
}

/// Whether standard input is a file with something in it, or a pipe that has or may yet get something.
#[cfg(unix)]
pub(super) fn is_input_waiting() -> bool {
    use rustix::event::{PollFd, PollFlags, Timespec, poll};
    use std::os::unix::fs::FileTypeExt;

    let (input, Ok(found)) = (io::stdin(), std::fs::metadata("/dev/stdin")) else { return false };
    let mut watched = [PollFd::new(&input, PollFlags::IN)];
    let is_spent = poll(&mut watched, Some(&Timespec::default())).is_err()
        || watched[0].revents() == PollFlags::HUP;
    (found.is_file() && found.len() > 0) || (found.file_type().is_fifo() && !is_spent)
}

#[cfg(not(unix))]
pub(super) fn is_input_waiting() -> bool {
    !io::stdin().is_terminal()
}

pub(super) fn is_standard_input(path: &Path) -> bool {
    path == Path::new("-")
}

pub(super) fn name_of(path: &Path) -> String {
    if is_standard_input(path) { "standard input".to_owned() } else { path.display().to_string() }
}
