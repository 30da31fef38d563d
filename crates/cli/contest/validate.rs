//! `mastermind validate` and `fifteen validate`.

use std::fs::File;
use std::io::{self, IsTerminal, Read};
use std::path::{Path, PathBuf};

use puzzle_toolkit_contest::{BoardFormat, Error, validate_clues};
use puzzle_toolkit_core::limits;
use serde_json::json;

use crate::failure::{Failure, Outcome, note};
use crate::limits::LimitArgs;
use crate::report::{OutputArgs, Report};
use crate::{config, fifteen, input, mastermind};

#[derive(clap::Args)]
#[command(next_help_heading = None)]
struct Files {
    /// Input files of the task [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    output: OutputArgs,
}

impl Files {
    fn validate(
        &self,
        report: &mut Report,
        limit_bytes: usize,
        check: impl Fn(&[u8]) -> Result<(), Error>,
    ) -> Result<(), Failure> {
        report.each_path(&self.files, |report, path| {
            let named = |failure: Failure| failure.in_file(&input::name_of(path), "");
            let fault = match check(&read_bytes(path, limit_bytes).map_err(named)?) {
                Err(Error::Input(fault)) => Some(fault),
                other => other.map(|()| None)?,
            };
            report.answer(fault.is_none());
            Ok(match (fault, report.is_json()) {
                (None, true) => report.object(json!({ "valid": true })),
                (Some(fault), true) => report.object(
                    json!({ "valid": false, "line": fault.line(), "fault": fault.cause() }),
                ),
                (None, false) => report.line("valid"),
                (Some(fault), false) => report.line(format_args!("invalid: {fault}")),
            }?)
        })
    }
}

/// The bytes as they are; of a file that is plainly no text, only the first.
fn read_bytes(path: &Path, limit: usize) -> Result<Vec<u8>, Failure> {
    const SAMPLE_BYTES: usize = 4096;
    let unreadable = |error| Failure::usage(format!("cannot be read: {error}"));
    let source: Box<dyn Read> = if input::is_standard_input(path) {
        if io::stdin().is_terminal() {
            note("type an input of the task, then end the input; or name a file");
        }
        Box::new(io::stdin().lock())
    } else {
        Box::new(File::open(path).map_err(unreadable)?)
    };
    let (mut source, mut bytes) = (source.take(limit as u64 + 1), Vec::new());
    source.by_ref().take(SAMPLE_BYTES as u64).read_to_end(&mut bytes).map_err(unreadable)?;
    if bytes.len() == SAMPLE_BYTES && !bytes.contains(&0) {
        source.read_to_end(&mut bytes).map_err(unreadable)?;
    }
    if bytes.len() > limit {
        return Err(Failure::usage(format!("larger than the limit of {} MiB", limit >> 20)));
    }
    Ok(bytes)
}

/// Hold files to the task's format, to the byte, and check that some code fits
#[derive(clap::Args)]
#[command(after_help = "Example:\n  toolkit mastermind validate tests/*.dat")]
pub(crate) struct Clues {
    #[command(flatten)]
    rules: mastermind::rules::RuleArgs,
    #[command(flatten)]
    files: Files,
    #[command(flatten)]
    limits: LimitArgs,
}

impl Clues {
    pub(crate) fn run(self) -> Outcome {
        Report::run(&self.files.output, |report| {
            let (setup, budget) = (self.rules.setup()?, self.limits.budget()?);
            self.files.validate(report, limits::CLUE_FILE_BYTES, |file| {
                let mut config = setup.config.clone();
                let line = file.split(|&byte| byte == b'\n').nth(1).unwrap_or_default();
                let guess = input::Input::new("", String::from_utf8_lossy(line).into());
                // Where the flags leave the length open, the first guess sets it.
                if let Ok(rules) = setup.rules_for(&guess) {
                    config.clues.take_if(|_| rules != config.rules);
                    config.rules = rules;
                }
                validate_clues(&config, file, &budget).map(drop)
            })
        })
    }
}

/// Hold files to the contest task's format, to the byte: `ROWS COLS`, then the rows, blank 0
#[derive(clap::Args)]
#[command(after_help = "Example:\n  toolkit fifteen validate --config tiles-contest tests/*.dat")]
pub(crate) struct Boards {
    #[command(flatten)]
    rules: fifteen::RuleArgs,
    #[command(flatten)]
    files: Files,
}

impl Boards {
    pub(crate) fn run(self) -> Outcome {
        Report::run(&self.files.output, |report| {
            let config = self.rules.config.as_deref().map(config::load).transpose()?;
            let format = match (self.rules.rules_of(config.as_ref())?.size(), config) {
                (Some(size), _) => size.into(),
                (None, Some(config)) => config.parse(BoardFormat::from_toml)?,
                (None, None) => BoardFormat::default(),
            };
            self.files.validate(report, limits::BOARD_FILE_BYTES, |file| {
                Ok(format.validate(file).map(drop)?)
            })
        })
    }
}
