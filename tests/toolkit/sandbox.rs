//! An empty folder to run the binary in.

use std::fs;
use std::io::Write;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

use serde_json::Value;
use tempfile::TempDir;

pub(crate) struct Sandbox {
    folder: TempDir,
    cache: TempDir,
    binary: PathBuf,
}

/// What a finished command left behind.
#[derive(Debug)]
pub(crate) struct Run {
    pub(crate) status: i32,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Sandbox {
    pub(crate) fn new() -> Self {
        let [folder, cache] = [(); 2].map(|()| TempDir::new().unwrap());
        // `scripts/check-platforms` sets it to a build for another system.
        let binary = std::env::var_os("TEST_BINARY");
        Self {
            folder,
            cache,
            binary: binary.unwrap_or(env!("CARGO_BIN_EXE_toolkit").into()).into(),
        }
    }

    /// Runs another program in place of `toolkit`.
    pub(crate) fn running(self, binary: impl Into<PathBuf>) -> Self {
        Self { binary: binary.into(), ..self }
    }

    /// Where tables are kept.
    pub(crate) fn cache(&self) -> &Path {
        self.cache.path()
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, contents: impl AsRef<[u8]>) -> &Self {
        fs::write(self.path(name), contents).unwrap();
        self
    }

    pub(crate) fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).unwrap()
    }

    /// The names in a folder, sorted.
    pub(crate) fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.path(folder)).unwrap();
        let mut names: Vec<_> =
            entries.map(|e| e.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names
    }

    /// `toolkit` with `arguments`, which are split at spaces outside 'single quotes'.
    pub(crate) fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(&self.binary);
        for (index, part) in arguments.split('\'').enumerate() {
            if index % 2 == 1 {
                command.arg(part);
            } else {
                command.args(part.split_whitespace());
            }
        }
        command.current_dir(self.folder.path()).env("TOOLKIT_CACHE_DIR", self.cache.path());
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// A shell that runs `script` here, where `"$0"` is the binary.
    #[cfg(target_os = "linux")]
    pub(crate) fn shell(&self, script: &str) -> Command {
        let mut shell = Command::new("bash");
        shell.args(["-c", script]).arg(&self.binary).current_dir(self.folder.path());
        shell
            .env("TOOLKIT_CACHE_DIR", self.cache.path())
            .stdout(Stdio::piped())
            .stderr(Stdio::piped());
        shell
    }

    pub(crate) fn run(&self, arguments: &str) -> Run {
        self.pipe(arguments, "")
    }

    /// Runs with `input` on standard input.
    pub(crate) fn pipe(&self, arguments: &str, input: impl AsRef<[u8]>) -> Run {
        let mut child = self.command(arguments).spawn().unwrap();
        let (mut stdin, input) = (child.stdin.take().unwrap(), input.as_ref());
        let output = std::thread::scope(|scope| {
            // The command may well end without reading it all.
            scope.spawn(move || stdin.write_all(input));
            child.wait_with_output().unwrap()
        });
        Run {
            status: output.status.code().expect("killed by a signal"),
            stdout: String::from_utf8(output.stdout).unwrap(),
            stderr: String::from_utf8(output.stderr).unwrap(),
        }
    }
}

impl Run {
    #[track_caller]
    pub(crate) fn prints(&self, status: i32, stdout: &str) -> &Self {
        assert_eq!((self.status, self.stdout.as_str()), (status, stdout), "{}", self.stderr);
        self
    }

    /// Standard error holds each of `phrases`.
    #[track_caller]
    pub(crate) fn says(&self, phrases: &[&str]) -> &Self {
        for phrase in phrases {
            assert!(self.stderr.contains(phrase), "no {phrase:?} in {:?}", self.stderr);
        }
        self
    }

    /// The JSON object on each line of the output.
    #[track_caller]
    pub(crate) fn json(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }
}
