//! Running a process within limits, in a temporary folder.
//!
//! Its output goes to files, not pipes: nothing blocks if it floods them or a child keeps them open.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};
use std::process::{ChildStdin, Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use tempfile::TempDir;

use super::processes::ProcessTree;
use crate::cli::interrupt::{self, Cleanup};
use crate::contest::{Dialogue, Ending};
use crate::{Budget, Error};

/// What a process may write to any one stream or to its answer file.
pub(super) const OUTPUT_BYTES: u64 = 32 << 20;
const POLL: Duration = Duration::from_millis(4);

#[derive(Clone, Copy)]
pub(super) struct Limits {
    pub(super) time: Duration,
    /// Resident bytes, of all its processes together.
    pub(super) memory: u64,
}

/// A temporary folder, which goes at a signal too.
pub(super) struct Scratch {
    folder: TempDir,
    _cleanup: Cleanup,
}

impl Scratch {
    pub(super) fn new() -> Result<Self, Error> {
        interrupt::with_cleanup_lock(|cleanups| {
            let folder =
                tempfile::Builder::new().prefix("toolkit-").tempdir().map_err(no_scratch)?;
            Ok(Self { _cleanup: cleanups.remove(folder.path()), folder })
        })
    }

    pub(super) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub(super) fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> Result<PathBuf, Error> {
        let path = self.path(name);
        path.parent().into_iter().try_for_each(fs::create_dir_all).map_err(no_scratch)?;
        fs::write(&path, contents).map(|()| path).map_err(no_scratch)
    }

    /// Runs `command` with its output in the files `stdout` and `stderr` here, and perhaps in
    /// `answer`. The inner error is why it cannot start.
    pub(super) fn watch(
        &self,
        command: &mut Command,
        limits: Limits,
        answer: Option<&Path>,
        dialogue: Option<Dialogue>,
        budget: &Budget,
    ) -> Result<io::Result<(Ending, Duration)>, Error> {
        let [stdout, stderr] = ["stdout", "stderr"].map(|name| self.path(name));
        command.stdout(File::create(&stdout).map_err(no_scratch)?);
        command.stderr(File::create(&stderr).map_err(no_scratch)?);
        if dialogue.is_some() {
            command.stdin(Stdio::piped());
        }
        let (mut processes, start) = match ProcessTree::start(command) {
            Ok(processes) => (processes, Instant::now()),
            Err(error) => return Ok(Err(error)),
        };
        let talk = dialogue.map(|dialogue| Talk::open(dialogue, processes.input(), &stdout));
        let (mut talk, mut last_word) = (talk.transpose().map_err(no_scratch)?, start);
        loop {
            let status = processes.status().map_err(no_scratch)?;
            budget.check()?;
            let mut outputs = [&*stdout, &stderr].into_iter().chain(answer);
            if talk.as_mut().is_some_and(Talk::answer) {
                last_word = Instant::now();
            }
            let ending = match status {
                _ if outputs.any(|path| size(path) > OUTPUT_BYTES) => Ending::Flood,
                // The game is lost, and whatever the program does next is ignored.
                _ if talk.as_ref().is_some_and(Talk::is_lost) => Ending::Answered,
                Some(status) if status.success() => Ending::Answered,
                Some(status) => Ending::Crash(status.to_string()),
                None if processes.memory() > limits.memory => Ending::OutOfMemory,
                None if start.elapsed() > limits.time => Ending::TimeOut,
                None => {
                    thread::sleep((last_word.elapsed() / 8).clamp(POLL / 16, POLL));
                    continue;
                }
            };
            return Ok(Ok((ending, start.elapsed())));
        }
    }
}

/// The judge of an interactive task, which follows the program's output file.
struct Talk {
    dialogue: Dialogue,
    /// Closed once the game is over. All replies of a game fit into the pipe.
    to: Option<ChildStdin>,
    from: File,
    unfinished: Vec<u8>,
}

impl Talk {
    fn open(dialogue: Dialogue, to: Option<ChildStdin>, from: &Path) -> io::Result<Self> {
        let opening = dialogue.opening().to_owned();
        let mut talk = Self { dialogue, to, from: File::open(from)?, unfinished: Vec::new() };
        talk.say(opening);
        Ok(talk)
    }

    /// A program that has closed its input is judged by what it prints.
    fn say(&mut self, line: String) {
        let _ = self.to.as_mut().map(|to| to.write_all((line + "\n").as_bytes()));
    }

    /// Replies to the lines that are new, and returns whether there were any.
    fn answer(&mut self) -> bool {
        let seen = self.unfinished.len();
        let _ = (&self.from).take(OUTPUT_BYTES).read_to_end(&mut self.unfinished);
        let Some(end) = self.unfinished[seen..].iter().rposition(|&byte| byte == b'\n') else {
            return false;
        };
        let lines: Vec<_> = self.unfinished.drain(..=seen + end).collect();
        for line in String::from_utf8_lossy(&lines).lines() {
            self.dialogue.reply(line).into_iter().for_each(|reply| self.say(reply));
            if self.dialogue.is_won().is_some() {
                self.to = None;
                break;
            }
        }
        true
    }

    fn is_lost(&self) -> bool {
        self.dialogue.is_won() == Some(false)
    }
}

pub(super) fn no_scratch(error: io::Error) -> Error {
    Error::input(format!("cannot write a temporary file: {error}"))
}

pub(super) fn size(path: &Path) -> u64 {
    fs::metadata(path).map_or(0, |file| file.len())
}

/// Part of an ordinary file. Opening a pipe of that name would never end.
pub(super) fn read(path: &Path, start: u64, most: u64) -> Option<Vec<u8>> {
    let (mut file, mut bytes) = (File::open(path.is_file().then_some(path)?).ok()?, Vec::new());
    file.seek(SeekFrom::Start(start)).and_then(|_| file.take(most).read_to_end(&mut bytes)).ok()?;
    Some(bytes)
}

pub(super) fn read_text(path: &Path, start: u64, most: u64) -> Option<String> {
    read(path, start, most).map(|bytes| String::from_utf8_lossy(&bytes).into_owned())
}
