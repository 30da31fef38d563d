//! Where results are written. If the watchdog ends the process, it can still add a last line there.

use std::io::{self, BufWriter, IsTerminal, Write};
use std::path::Path;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError, mpsc};
use std::thread;
use std::time::Duration;

use super::files::{NewFile, claim_standard_output};
use super::interrupt::{self, Cleanup};
use crate::Error;

/// How long the watchdog waits for a line that is half written, and for a full pipe.
const PATIENCE: Duration = Duration::from_millis(100);

pub(super) type Writer = BufWriter<Destination>;

pub(super) struct Sink {
    writer: Arc<Mutex<Writer>>,
    _last_words: Option<Cleanup>,
}

impl Sink {
    /// The file at `path`, or standard output. That gets `last_words` if the process is abandoned.
    pub(super) fn open(
        path: Option<&Path>,
        last_words: impl Fn(&Error) -> String + Send + 'static,
    ) -> Result<Self, Error> {
        let shared = |to| Arc::new(Mutex::new(BufWriter::with_capacity(1 << 16, to)));
        if let Some(path) = path.filter(|&path| path != Path::new("-")) {
            return Ok(Self {
                writer: shared(Destination::File(NewFile::create(path)?)),
                _last_words: None,
            });
        }
        claim_standard_output()?;
        let writer = shared(Destination::Standard(io::stdout()));
        let same = Arc::clone(&writer);
        let say = move |error: &Error| {
            let (writer, words, (done, wait)) =
                (Arc::clone(&same), last_words(error), mpsc::channel());
            let _ = thread::Builder::new().spawn(move || {
                let mut out = writer.lock().unwrap_or_else(PoisonError::into_inner);
                let _ = done.send(out.write_all(words.as_bytes()).and_then(|()| out.flush()));
                // Nothing may follow them.
                std::mem::forget(out);
            });
            let _ = wait.recv_timeout(PATIENCE);
        };
        Ok(Self {
            writer,
            _last_words: Some(interrupt::with_cleanup_lock(|cleanups| cleanups.add(say))),
        })
    }

    /// Hold it for whole lines.
    pub(super) fn lock(&self) -> MutexGuard<'_, Writer> {
        self.writer.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(super) fn is_terminal(&self) -> bool {
        matches!(self.lock().get_ref(), Destination::Standard(out) if out.is_terminal())
    }

    /// Gives a file its name. It must be flushed.
    pub(super) fn commit(self) -> Result<(), Error> {
        let written = std::mem::replace(self.lock().get_mut(), Destination::Standard(io::stdout()));
        match written {
            Destination::File(file) => file.commit(),
            Destination::Standard(_) => Ok(()),
        }
    }
}

pub(super) enum Destination {
    Standard(io::Stdout),
    File(NewFile),
}

impl Write for Destination {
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
