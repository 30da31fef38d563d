//! Running a contestant's program on one test.
//!
//! Its streams are files, not pipes: nothing blocks if it reads nothing or a child keeps them open.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{self, Path, PathBuf};
use std::process::{Command, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use super::processes::ProcessTree;
use crate::cli::interrupt;
use crate::contest::{Ending, Run, Test};
use crate::{Budget, Error};

/// What a program may write to any one stream or to its answer file.
const OUTPUT_BYTES: u64 = 32 << 20;
/// How much of the answer is read, and of the end of the error messages.
const ANSWER_BYTES: u64 = 1 << 16;
const MESSAGE_BYTES: u64 = 1000;

pub(super) struct Program {
    command: Vec<OsString>,
    /// The input file and the output file, if it uses them and not its streams.
    files: Option<(String, String)>,
    timeout: Duration,
}

impl Program {
    pub(super) fn new(
        command: &[OsString],
        files: Option<(&str, &str)>,
        timeout: Duration,
    ) -> Self {
        // It will run in another folder, where paths from this one would lead nowhere.
        let anchor = |(place, word): (usize, &OsString)| {
            let is_path = place > 0 || Path::new(word).components().count() > 1;
            let is_local = files.is_some_and(|(input, output)| word != input && word != output);
            let absolute =
                path::absolute(word).ok().filter(|path| is_path && is_local && path.exists());
            absolute.map_or_else(|| word.clone(), PathBuf::into_os_string)
        };
        let command = command.iter().enumerate().map(anchor).collect();
        Self { command, files: files.map(|(a, b)| (a.to_owned(), b.to_owned())), timeout }
    }

    pub(super) fn run(&self, test: &Test, budget: &Budget) -> Result<Run, Error> {
        let (scratch, _cleanup) = interrupt::undisturbed(|cleanups| {
            let scratch =
                tempfile::Builder::new().prefix("toolkit-").tempdir().map_err(no_scratch)?;
            let cleanup = cleanups.remove(scratch.path());
            Ok::<_, Error>((scratch, cleanup))
        })?;
        let [stdout, stderr] = ["stdout", "stderr"].map(|name| scratch.path().join(name));
        let (mut command, answer) = self.prepare(test, scratch.path()).map_err(no_scratch)?;
        command.stdout(File::create(&stdout).map_err(no_scratch)?);
        command.stderr(File::create(&stderr).map_err(no_scratch)?);
        let answer = answer.unwrap_or_else(|| stdout.clone());
        let ending = self.watch(&mut command, [&stdout, &stderr, &answer], budget)?;

        let output = read(&answer, 0, ANSWER_BYTES);
        let messages = read(&stderr, size(&stderr).saturating_sub(MESSAGE_BYTES), MESSAGE_BYTES);
        let ending = match (ending, &output) {
            (Ending::Answered, None) => Ending::Unanswered(format!(
                "no file {}",
                answer.file_name().unwrap_or_default().display()
            )),
            (Ending::Answered, _) if size(&answer) > ANSWER_BYTES => {
                Ending::Unanswered("far too long".into())
            }
            (ending, _) => ending,
        };
        Ok(Run::new(ending, output.unwrap_or_default(), messages.unwrap_or_default()))
    }

    /// The command with its input in place, and the file that is to hold its answer.
    fn prepare(&self, test: &Test, scratch: &Path) -> io::Result<(Command, Option<PathBuf>)> {
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]);
        let Some((input, output)) = &self.files else {
            fs::write(scratch.join("stdin"), &test.input)?;
            command.stdin(File::open(scratch.join("stdin"))?);
            return Ok((command, None));
        };
        let folder = scratch.join("run");
        fs::create_dir(&folder)?;
        fs::write(folder.join(input), &test.input)?;
        command.stdin(Stdio::null()).current_dir(&folder);
        Ok((command, Some(folder.join(output))))
    }

    fn watch(
        &self,
        command: &mut Command,
        outputs: [&Path; 3],
        budget: &Budget,
    ) -> Result<Ending, Error> {
        let unrunnable = |error: io::Error| {
            Error::input(format!("cannot run `{}`: {error}", self.command[0].display()))
                .with_advice(
                    "name a program and its arguments, such as `-- ./mine` or `-- python3 mine.py`",
                )
        };
        let (mut processes, start) =
            (ProcessTree::start(command).map_err(unrunnable)?, Instant::now());
        loop {
            let status = processes.status().map_err(unrunnable)?;
            budget.check()?;
            match status {
                _ if outputs.iter().any(|path| size(path) > OUTPUT_BYTES) => {
                    return Ok(Ending::Flood);
                }
                Some(status) if status.success() => return Ok(Ending::Answered),
                Some(status) => return Ok(Ending::Crash(status.to_string())),
                None if start.elapsed() > self.timeout => return Ok(Ending::TimeOut),
                None => thread::sleep((start.elapsed() / 8).clamp(POLL / 16, POLL)),
            }
        }
    }
}

const POLL: Duration = Duration::from_millis(4);

fn no_scratch(error: io::Error) -> Error {
    Error::input(format!("cannot write a temporary file: {error}"))
}

fn size(path: &Path) -> u64 {
    fs::metadata(path).map_or(0, |file| file.len())
}

/// Part of an ordinary file. Opening a pipe of that name would never end.
fn read(path: &Path, start: u64, most: u64) -> Option<String> {
    let (mut file, mut bytes) = (File::open(path.is_file().then_some(path)?).ok()?, Vec::new());
    file.seek(SeekFrom::Start(start)).and_then(|_| file.take(most).read_to_end(&mut bytes)).ok()?;
    Some(String::from_utf8_lossy(&bytes).into_owned())
}
