//! One run of a program, which the caller makes, and the verdict on it.

use std::fmt;
use std::time::Duration;

use puzzle_toolkit_contest::Test;
use puzzle_toolkit_core::text::excerpt_up_to;
use puzzle_toolkit_core::{Advice, Setting};
use serde::Serialize;

use super::task::Task;

/// An input longer than this is shortened for people to read.
pub(super) const SHOWN_BYTES: usize = 4000;
/// What is kept of a text that is shortened, as every output is.
const SHOWN_LINES: usize = 12;
const SHOWN_COLUMNS: usize = 300;

/// How a program ended.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Ending {
    /// With status 0, and all of its answer in the output.
    Answered,
    /// With status 0, but with what is said here in place of an answer.
    Unanswered(String),
    /// In the way that is said here, such as a signal.
    Crash(String),
    /// It was stopped for taking too long.
    TimeOut,
    /// It was stopped for writing too much.
    Flood,
    /// It used too much memory.
    OutOfMemory,
    /// Its source has the fault that is said here.
    CompileError(String),
    /// It never ran, for the reason that is said here, such as a missing compiler.
    CannotRun(String),
}

/// One run of a program on a test.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Run {
    /// How it ended.
    pub ending: Ending,
    /// Its answer, or all that it printed in an interactive task.
    pub output: Vec<u8>,
    /// The end of its error messages.
    pub messages: String,
    /// How long it ran.
    pub time: Duration,
    /// One of the task's files that it names, although it was given standard streams.
    pub named_file: Option<String>,
}

impl Run {
    /// A run that took no time, of a program that names no file.
    pub fn new(ending: Ending, output: Vec<u8>, messages: String) -> Self {
        Self { ending, output, messages, time: Duration::ZERO, named_file: None }
    }
}

/// The verdict on a run, with what else is known.
pub(super) struct Judged {
    pub(super) verdict: Verdict,
    /// The verdict in words.
    pub(super) account: String,
    pub(super) advice: Option<Advice>,
}

impl Task {
    pub(super) fn judge(&self, test: &Test, run: &Run) -> Judged {
        run.judged(|output| self.0.judge(test, &String::from_utf8_lossy(output)))
    }
}

impl Run {
    /// `check` judges the output, and may say what is wrong with it.
    pub(super) fn judged(&self, check: impl FnOnce(&[u8]) -> Result<(), Option<String>>) -> Judged {
        let (verdict, account) = match &self.ending {
            Ending::Answered => match check(&self.output) {
                Ok(()) => (Verdict::Accepted, "accepted".to_owned()),
                Err(None) => (Verdict::WrongAnswer, "wrong answer".to_owned()),
                Err(Some(fault)) => (Verdict::WrongAnswer, format!("wrong answer ({fault})")),
            },
            Ending::Unanswered(what) => (Verdict::WrongAnswer, format!("wrong answer ({what})")),
            Ending::Crash(how) => (Verdict::Crash, format!("crash ({how})")),
            Ending::TimeOut => (Verdict::TimeOut, "time-out".to_owned()),
            Ending::Flood => (Verdict::OutputLimit, "too much output".to_owned()),
            Ending::OutOfMemory => (Verdict::MemoryLimit, "too much memory".to_owned()),
            Ending::CompileError(why) => (Verdict::CompileError, format!("compile error ({why})")),
            Ending::CannotRun(why) => (Verdict::CannotRun, format!("cannot run ({why})")),
        };
        let is_silent = verdict != Verdict::Accepted && self.output.trim_ascii().is_empty();
        let advice = self.named_file.as_ref().filter(|_| is_silent).map(|file| {
            let seen = Advice::from(format!("printed nothing, but mentions {file}; try "));
            seen + Setting::new("judge") + ", or " + Setting::new("io").to("any")
        });
        Judged { verdict, account, advice }
    }
}

/// What a program was given on a test that it failed, and what it printed. It displays without
/// the input.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Evidence {
    /// The input.
    pub input: String,
    /// Its answer.
    pub expected: String,
    /// What the program printed.
    pub actual: String,
    /// The end of the program's error messages, or the start of its compiler's.
    pub stderr: String,
}

impl Evidence {
    pub(super) fn new(input: &[u8], answer: &[u8], run: &Run) -> Self {
        let [input, expected, actual] = [input, answer.trim_ascii_end(), &run.output]
            .map(|bytes| String::from_utf8_lossy(bytes).into_owned());
        Self { input, expected, actual, stderr: run.messages.clone() }
    }

    /// The input, the expected and the actual output, and the error messages, each cut to a size
    /// that a person can read.
    pub(super) fn shortened(&self) -> [String; 4] {
        let input_lines = if self.input.len() > SHOWN_BYTES { SHOWN_LINES } else { usize::MAX };
        let messages: Vec<_> = self.stderr.trim_end().lines().collect();
        let messages = messages[messages.len().saturating_sub(SHOWN_LINES)..].join("\n");
        let [expected, actual, messages] =
            [&self.expected, &self.actual, &messages].map(|text| shorten(text, SHOWN_LINES));
        [shorten(&self.input, input_lines), expected, actual, messages]
    }

    /// Writes the error messages on new lines, under a `heading`, if there are any.
    pub(super) fn write_messages(&self, f: &mut fmt::Formatter<'_>, heading: &str) -> fmt::Result {
        let [.., messages] = self.shortened();
        if messages.is_empty() { Ok(()) } else { write!(f, "\n{heading}:\n{messages}") }
    }
}

impl fmt::Display for Evidence {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let [_, expected, actual, _] = self.shortened();
        let actual = if actual.trim().is_empty() { "(nothing)" } else { &actual };
        write!(f, "expected:\n{expected}\nactual:\n{actual}")?;
        self.write_messages(f, "standard error")
    }
}

/// The first `lines`, cut short and free of control characters.
fn shorten(text: &str, lines: usize) -> String {
    let shown = text.lines().take(lines).map(|line| excerpt_up_to(SHOWN_COLUMNS, line));
    let more = text.lines().nth(lines).map(|_| "…".to_owned());
    shown.chain(more).collect::<Vec<_>>().join("\n")
}

/// What a judge makes of a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    /// The output is the answer.
    Accepted,
    /// It is not.
    WrongAnswer,
    /// A signal, or a status other than 0.
    Crash,
    /// It took too long.
    TimeOut,
    /// It wrote too much.
    OutputLimit,
    /// It used too much memory.
    MemoryLimit,
    /// Its source does not compile.
    CompileError,
    /// Its compiler is missing, or it is no program.
    CannotRun,
}
