//! Running a contestant's program on one test.
//!
//! Its streams are files, not pipes: nothing blocks if it reads nothing or a child keeps them open.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom};
use std::path::{self, Path, PathBuf};
use std::process::{Command, ExitStatus, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use puzzle_toolkit_contest::Test;
use puzzle_toolkit_core::Budget;

use super::family::Family;
use crate::failure::Failure;
use crate::interrupt::RemoveOnInterrupt;

/// What a program may write to any one stream or to its answer file.
const OUTPUT_BYTES: u64 = 32 << 20;
/// How much of the answer is read, and of the end of the error messages.
const ANSWER_BYTES: u64 = 1 << 16;
const MESSAGE_BYTES: u64 = 1000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[serde(rename_all = "kebab-case")]
pub(super) enum Verdict {
    Accepted,
    WrongAnswer,
    Crash,
    TimeOut,
    OutputLimit,
}

/// How one run went.
pub(super) struct Run {
    pub(super) verdict: Verdict,
    /// The verdict in words, with what else is known.
    pub(super) account: String,
    pub(super) output: String,
    pub(super) messages: String,
}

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

    pub(super) fn run(&self, test: &Test, budget: &Budget) -> Result<Run, Failure> {
        let scratch = tempfile::Builder::new().prefix("toolkit-").tempdir().map_err(no_scratch)?;
        let _guard = RemoveOnInterrupt::new(scratch.path());
        let [stdout, stderr] = ["stdout", "stderr"].map(|name| scratch.path().join(name));
        let (mut command, answer) = self.prepare(test, scratch.path()).map_err(no_scratch)?;
        command.stdout(File::create(&stdout).map_err(no_scratch)?);
        command.stderr(File::create(&stderr).map_err(no_scratch)?);
        let answer = answer.unwrap_or_else(|| stdout.clone());
        let ending = self.watch(&mut command, [&stdout, &stderr, &answer], budget)?;

        let output = read(&answer, 0, ANSWER_BYTES);
        let messages = read(&stderr, size(&stderr).saturating_sub(MESSAGE_BYTES), MESSAGE_BYTES);
        let (verdict, account) = match (ending, &output) {
            (Ending::TimeOut, _) => {
                (Verdict::TimeOut, format!("time-out after {:?}", self.timeout))
            }
            (Ending::Flood, _) => (Verdict::OutputLimit, "too much output".to_owned()),
            (Ending::Exit(status), _) if !status.success() => {
                (Verdict::Crash, format!("crash ({status})"))
            }
            (_, None) => {
                let name = answer.file_name().unwrap_or_default().display();
                (Verdict::WrongAnswer, format!("wrong answer (no file {name})"))
            }
            (_, Some(output)) if test.accepts(output) && size(&answer) <= ANSWER_BYTES => {
                (Verdict::Accepted, "accepted".to_owned())
            }
            _ => (Verdict::WrongAnswer, "wrong answer".to_owned()),
        };
        let [output, messages] = [output, messages].map(Option::unwrap_or_default);
        Ok(Run { verdict, account, output, messages })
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
    ) -> Result<Ending, Failure> {
        let unrunnable = |error: io::Error| {
            Failure::usage(format!("cannot run `{}`: {error}", self.command[0].display()))
                .with_help(
                    "name a program and its arguments, such as `-- ./mine` or `-- python3 mine.py`",
                )
        };
        let (mut family, start) = (Family::start(command).map_err(unrunnable)?, Instant::now());
        loop {
            let status = family.status().map_err(unrunnable)?;
            budget.check()?;
            match status {
                _ if outputs.iter().any(|path| size(path) > OUTPUT_BYTES) => {
                    return Ok(Ending::Flood);
                }
                Some(status) => return Ok(Ending::Exit(status)),
                None if start.elapsed() > self.timeout => return Ok(Ending::TimeOut),
                None => thread::sleep((start.elapsed() / 8).clamp(POLL / 16, POLL)),
            }
        }
    }
}

const POLL: Duration = Duration::from_millis(4);

enum Ending {
    Exit(ExitStatus),
    TimeOut,
    Flood,
}

fn no_scratch(error: io::Error) -> Failure {
    Failure::usage(format!("cannot write a temporary file: {error}"))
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
