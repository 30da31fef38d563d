//! One run of a program, which the caller makes, and the verdict on it.

use std::time::Duration;

use puzzle_toolkit_contest::Test;
use puzzle_toolkit_core::{Advice, Setting};
use serde::Serialize;

use super::task::Task;

/// How a program ended.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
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
#[non_exhaustive]
pub struct Run {
    /// How it ended.
    pub ending: Ending,
    /// Its answer, or all that it printed in an interactive task.
    pub output: String,
    /// The end of its error messages.
    pub messages: String,
    /// How long it ran.
    pub time: Duration,
    /// Whether it names the task's files, although it was given standard streams.
    pub names_files: bool,
}

impl Run {
    /// A run that took no time, of a program that names no file.
    pub fn new(ending: Ending, output: String, messages: String) -> Self {
        Self { ending, output, messages, time: Duration::ZERO, names_files: false }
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
        let (verdict, account) = match &run.ending {
            Ending::Answered => match self.0.judge(test, &run.output) {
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
        let is_silent = verdict != Verdict::Accepted && run.output.trim().is_empty();
        let advice = (is_silent && run.names_files).then(|| {
            let (input, output) = self.files();
            let seen = format!("printed nothing, but mentions {input} or {output}; try ");
            Advice::from(seen) + Setting::new("judge")
        });
        Judged { verdict, account, advice }
    }
}

/// What a judge makes of a run.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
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
