//! Compilers and other tools on the path.

use std::ffi::OsString;
use std::fs;
use std::io::ErrorKind;
use std::path::{self, Path};
use std::process::{Command, Stdio};
use std::time::Duration;

use super::watch::{Limits, Scratch, read_text};
use crate::contest::{Build, Ending};
use crate::core::text::excerpt_up_to;
use crate::{Budget, Error};

const TOOL_LIMITS: Limits = Limits { time: Duration::from_secs(60), memory: 2 << 30 };

struct Language {
    extensions: &'static [&'static str],
    /// What the source is copied to, as compilers read meanings into names.
    file: &'static str,
    /// The first that is on the path is used.
    tools: &'static [&'static str],
    /// These make `main.exe`, or for a script they check its syntax.
    arguments: &'static str,
    is_script: bool,
}

const LANGUAGES: [Language; 5] = [
    Language {
        extensions: &["c"],
        file: "main.c",
        tools: &["gcc", "clang", "cc"],
        arguments: "-O2 -o main.exe main.c -lm",
        is_script: false,
    },
    Language {
        extensions: &["cpp", "cc", "cxx", "c++"],
        file: "main.cpp",
        tools: &["g++", "clang++", "c++"],
        arguments: "-O2 -std=gnu++20 -o main.exe main.cpp",
        is_script: false,
    },
    Language {
        extensions: &["pas", "pp"],
        file: "main.pas",
        tools: &["fpc"],
        arguments: "-O2 -omain.exe main.pas",
        is_script: false,
    },
    Language {
        extensions: &["py"],
        file: "main.py",
        // On Windows the other two may be stubs that open the Microsoft Store.
        tools: if cfg!(windows) {
            &["py", "python", "python3"]
        } else {
            &["python3", "python", "pypy3"]
        },
        arguments: "-m py_compile main.py",
        is_script: true,
    },
    Language {
        extensions: &["rs"],
        file: "main.rs",
        tools: &["rustc"],
        arguments: "-O --edition 2021 -o main.exe main.rs",
        is_script: false,
    },
];

/// Compiles `source` in `scratch`, and gives the command that runs it, or else why there is none.
/// A file of no known language is taken for an executable.
pub(super) fn compile(
    source: &Path,
    scratch: &Scratch,
    budget: &Budget,
) -> Result<Result<Vec<OsString>, Ending>, Error> {
    let unreadable = |error| Ok(Err(Ending::CannotRun(format!("it cannot be read: {error}"))));
    let extension = source.extension().unwrap_or_default().to_string_lossy().to_lowercase();
    let Some(language) = LANGUAGES.iter().find(|it| it.extensions.contains(&&*extension)) else {
        return path::absolute(source).map_or_else(unreadable, |path| Ok(Ok(vec![path.into()])));
    };
    let copy = match fs::read(source) {
        Ok(text) => scratch.write(language.file, text)?,
        Err(error) => return unreadable(error),
    };
    for &tool in language.tools {
        let words: Vec<_> = [tool].into_iter().chain(language.arguments.split(' ')).collect();
        match run_tool(&words, scratch, budget)? {
            Err(Ending::CannotRun(_)) => {}
            Err(failure) => return Ok(Err(failure)),
            Ok(()) if language.is_script => return Ok(Ok(vec![tool.into(), copy.into()])),
            Ok(()) => return Ok(Ok(vec![scratch.path("main.exe").into()])),
        }
    }
    Ok(Err(Ending::CannotRun(format!(
        "no compiler: {} was not found on the PATH",
        language.tools[0]
    ))))
}

/// Makes a file of a package from its `source`, or else says why it cannot.
pub(super) fn build(
    build: &Build,
    source: &[u8],
    budget: &Budget,
) -> Result<Result<Vec<u8>, String>, Error> {
    let scratch = Scratch::new()?;
    scratch.write(build.source, source)?;
    Ok(match run_tool(&build.command, &scratch, budget)? {
        Err(Ending::CannotRun(why) | Ending::CompileError(why)) => Err(why),
        _ => fs::read(scratch.path(build.product)).map_err(|error| error.to_string()),
    })
}

fn run_tool(
    words: &[&str],
    scratch: &Scratch,
    budget: &Budget,
) -> Result<Result<(), Ending>, Error> {
    let (tool, mut command) = (words[0], Command::new(words[0]));
    command.args(&words[1..]).current_dir(scratch.path("")).stdin(Stdio::null());
    let fault = match scratch.watch(&mut command, TOOL_LIMITS, None, None, budget)? {
        Ok((Ending::Answered, _)) => return Ok(Ok(())),
        Err(error) if error.kind() == ErrorKind::NotFound => {
            return Ok(Err(Ending::CannotRun(format!("{tool} was not found on the PATH"))));
        }
        Err(error) => return Ok(Err(Ending::CannotRun(format!("{tool}: {error}")))),
        Ok((Ending::Crash(how), _)) => {
            let lines = first_errors(scratch);
            let line = lines.iter().find(|line| is_error(line)).or(lines.first());
            line.map_or(format!("{tool}: {how}"), |line| excerpt_up_to(120, line.trim()))
        }
        Ok(_) => format!("{tool} took too much time, memory or output"),
    };
    Ok(Err(Ending::CompileError(fault)))
}

/// What the last tool printed, up to a few lines past its first error.
pub(super) fn first_errors(scratch: &Scratch) -> Vec<String> {
    let texts = ["stderr", "stdout"].map(|name| read_text(&scratch.path(name), 0, 1 << 16));
    let lines: Vec<_> = texts.iter().flatten().flat_map(|text| text.lines()).collect();
    let first = lines.iter().position(|line| is_error(line)).unwrap_or(0);
    lines.into_iter().take(first + 6).map(str::to_owned).collect()
}

fn is_error(line: &str) -> bool {
    ["error", "Error", "Fatal"].iter().any(|word| line.contains(word))
}
