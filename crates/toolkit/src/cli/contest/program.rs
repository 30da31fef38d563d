//! Running a contestant's program on one test.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io;
use std::path::{self, Path, PathBuf};
use std::process::{Command, Stdio};

use super::flags::{Conditions, Io};
use super::watch::{OUTPUT_BYTES, Scratch, no_scratch, read, read_text, size};
use crate::contest::{Dialogue, Ending, Run};
use crate::{Budget, Error};

/// How much is read of the end of the error messages, and of a program's own files.
const MESSAGE_BYTES: u64 = 1000;
const PROGRAM_BYTES: u64 = 8 << 20;
/// How much is read of the output of a run that failed, which is only to be shown.
const SHOWN_BYTES: u64 = 1 << 16;

pub(super) struct Program<'a> {
    command: Vec<OsString>,
    conditions: Conditions<'a>,
    /// Whether it runs in a temporary folder, and not in the current one.
    is_apart: bool,
    /// One of the task's files that it mentions, but is not given.
    named_file: Option<&'a str>,
}

impl<'a> Program<'a> {
    /// A command as the user typed it.
    pub(super) fn typed(command: &[OsString], conditions: Conditions<'a>) -> Self {
        let is_apart = conditions.io != Io::Standard;
        // In another folder, paths from this one would lead nowhere.
        let anchor = |(place, word): (usize, &OsString)| {
            let is_path = place > 0 || Path::new(word).components().count() > 1;
            let is_local = is_apart && conditions.files.iter().flatten().all(|file| word != file);
            let absolute =
                path::absolute(word).ok().filter(|path| is_path && is_local && path.exists());
            absolute.map_or_else(|| word.clone(), PathBuf::into_os_string)
        };
        let text = |word: &OsString| {
            read_text(word.as_ref(), 0, PROGRAM_BYTES).unwrap_or(word.to_string_lossy().into())
        };
        let named_file = command.iter().find_map(|word| named_file(&text(word), conditions));
        let command = command.iter().enumerate().map(anchor).collect();
        Self { command, conditions, is_apart, named_file }
    }

    /// What was made of `source`. No path in the `command` is relative.
    pub(super) fn built(source: &Path, command: Vec<OsString>, conditions: Conditions<'a>) -> Self {
        let text = read_text(source, 0, PROGRAM_BYTES).unwrap_or_default();
        Self { command, conditions, is_apart: true, named_file: named_file(&text, conditions) }
    }

    /// In a `dialogue`, the program is not shown the `input`. The inner error is why it cannot start.
    pub(super) fn run(
        &self,
        input: &[u8],
        dialogue: Option<Dialogue>,
        budget: &Budget,
    ) -> Result<io::Result<Run>, Error> {
        let (scratch, Conditions { io, files, limits }) = (Scratch::new()?, self.conditions);
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).stdin(Stdio::null());
        if self.is_apart {
            fs::create_dir(scratch.path("run")).map_err(no_scratch)?;
            command.current_dir(scratch.path("run"));
        }
        let mut answer_file = None;
        if let Some([input_file, output_file]) = files.filter(|_| io != Io::Standard) {
            scratch.write(&format!("run/{input_file}"), input)?;
            answer_file = Some(scratch.path("run").join(output_file));
        }
        if io != Io::Files && dialogue.is_none() {
            command.stdin(File::open(scratch.write("stdin", input)?).map_err(no_scratch)?);
        }
        let watched =
            scratch.watch(&mut command, limits, answer_file.as_deref(), dialogue, budget)?;
        Ok(watched.map(|(mut ending, time)| {
            let most = if ending == Ending::Answered { OUTPUT_BYTES } else { SHOWN_BYTES };
            let written = answer_file.and_then(|path| read(&path, 0, most));
            let printed = || read(&scratch.path("stdout"), 0, most).unwrap_or_default();
            if let (Io::Files, Ending::Answered, None, Some([_, name])) =
                (io, &ending, &written, files)
            {
                ending = Ending::Unanswered(format!("no file {name}"));
            }
            let output = match io {
                Io::Files => written.unwrap_or_default(),
                _ => written.filter(|it| !it.trim_ascii().is_empty()).unwrap_or_else(printed),
            };
            let stderr = scratch.path("stderr");
            let messages =
                read_text(&stderr, size(&stderr).saturating_sub(MESSAGE_BYTES), MESSAGE_BYTES);
            let mut run = Run::new(ending, output, messages.unwrap_or_default());
            let named = self.named_file.or_else(|| named_file(&run.messages, self.conditions));
            (run.named_file, run.time) = (named.map(str::to_owned), time);
            run
        }))
    }
}

fn named_file<'a>(text: &str, Conditions { io, files, .. }: Conditions<'a>) -> Option<&'a str> {
    files.filter(|_| io == Io::Standard)?.into_iter().find(|file| text.contains(file))
}
