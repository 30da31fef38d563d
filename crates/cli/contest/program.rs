//! Running a contestant's program on one test.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::{self, Path, PathBuf};
use std::process::{Command, Stdio};

use super::flags::Conditions;
use super::watch::{Scratch, no_scratch, read, size};
use crate::contest::{Ending, Run, Test};
use crate::{Budget, Error};

/// How much is read of the answer, of the end of the error messages, and of a program's own files.
const ANSWER_BYTES: u64 = 4 << 20;
const MESSAGE_BYTES: u64 = 1000;
const PROGRAM_BYTES: u64 = 8 << 20;

pub(super) struct Program<'a> {
    command: Vec<OsString>,
    conditions: Conditions<'a>,
    /// Whether it runs in a temporary folder, and not in the present one.
    is_apart: bool,
    /// Whether it mentions the task's files, which it is not given.
    names_files: bool,
}

impl<'a> Program<'a> {
    /// A command as the user typed it.
    pub(super) fn typed(command: &[OsString], conditions: Conditions<'a>) -> Self {
        let ((input, output), is_apart) = (conditions.task.files(), conditions.uses_files);
        // In another folder, paths from this one would lead nowhere.
        let anchor = |(place, word): (usize, &OsString)| {
            let is_path = place > 0 || Path::new(word).components().count() > 1;
            let is_local = is_apart && word != input && word != output;
            let absolute =
                path::absolute(word).ok().filter(|path| is_path && is_local && path.exists());
            absolute.map_or_else(|| word.clone(), PathBuf::into_os_string)
        };
        let text = |word: &OsString| {
            read(word.as_ref(), 0, PROGRAM_BYTES).unwrap_or_else(|| word.to_string_lossy().into())
        };
        let names_files = command.iter().any(|word| names_files(&text(word), conditions));
        let command = command.iter().enumerate().map(anchor).collect();
        Self { command, conditions, is_apart, names_files }
    }

    /// What was made of `source`. No path in the `command` is relative.
    pub(super) fn built(source: &Path, command: Vec<OsString>, conditions: Conditions<'a>) -> Self {
        let text = read(source, 0, PROGRAM_BYTES).unwrap_or_default();
        Self { command, conditions, is_apart: true, names_files: names_files(&text, conditions) }
    }

    /// The inner error is why it cannot start.
    pub(super) fn run(&self, test: &Test, budget: &Budget) -> Result<io::Result<Run>, Error> {
        let (scratch, Conditions { task, uses_files, limits }) = (Scratch::new()?, self.conditions);
        let (mut command, dialogue) = (Command::new(&self.command[0]), task.dialogue(test));
        command.args(&self.command[1..]).stdin(Stdio::null());
        if self.is_apart {
            fs::create_dir(scratch.path("run")).map_err(no_scratch)?;
            command.current_dir(scratch.path("run"));
        }
        let (input, output) = task.files();
        let mut answer = scratch.path("stdout");
        if uses_files {
            scratch.write(&format!("run/{input}"), &test.input)?;
            answer = scratch.path("run").join(output);
        } else if dialogue.is_none() {
            command.stdin(File::open(scratch.write("stdin", &test.input)?).map_err(no_scratch)?);
        }
        let watched = scratch.watch(&mut command, limits, Some(&answer), dialogue, budget)?;
        Ok(watched.map(|(ending, time)| {
            let (printed, stderr) = (read(&answer, 0, ANSWER_BYTES), scratch.path("stderr"));
            let messages =
                read(&stderr, size(&stderr).saturating_sub(MESSAGE_BYTES), MESSAGE_BYTES);
            let ending = match (ending, &printed) {
                (Ending::Answered, None) => Ending::Unanswered(format!("no file {output}")),
                (Ending::Answered, _) if size(&answer) > ANSWER_BYTES && !task.is_interactive() => {
                    Ending::Unanswered("far too long".into())
                }
                (ending, _) => ending,
            };
            let mut printed = printed.unwrap_or_default();
            if ending != Ending::Answered {
                // It is only to be shown.
                printed.truncate(printed.floor_char_boundary(1 << 16));
            }
            let mut run = Run::new(ending, printed, messages.unwrap_or_default());
            run.names_files = self.names_files || names_files(&run.messages, self.conditions);
            run.time = time;
            run
        }))
    }
}

fn names_files(text: &str, Conditions { task, uses_files, .. }: Conditions<'_>) -> bool {
    let (input, output) = task.files();
    !uses_files && !task.is_interactive() && (text.contains(input) || text.contains(output))
}
