//! `toolkit fifteen`.

mod compare;
mod flags;
mod tables;

use std::path::PathBuf;

use self::flags::RuleArgs;
use super::dialect::Dialect;
use super::failure::Exit;
use super::input::Expected;
use super::report::JobArgs;
use super::verbs::Verb;
use crate::{Family, Tiles};

#[derive(clap::Subcommand)]
pub(super) enum Command {
    #[command(flatten)]
    Shared(Verb<RuleArgs>),
    Compare(compare::Compare),
    #[command(subcommand)]
    Tables(tables::Command),
    Validate(Validate),
}

impl Command {
    pub(super) fn run(self) -> Exit {
        match self {
            Self::Shared(command) => command.run(),
            Self::Compare(command) => command.run(),
            Self::Tables(command) => command.run(),
            Self::Validate(command) => command.run(),
        }
    }
}

/// Hold files to the contest task's format, to the byte: `ROWS COLS`, then the rows, blank 0
#[derive(clap::Args)]
#[command(after_help = RuleArgs::examples("validate"))]
pub(super) struct Validate {
    /// Input files of the task [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    job: JobArgs,
}

impl Validate {
    fn run(self) -> Exit {
        const FILE: Expected =
            Expected { prompt: "an input of the task", most_bytes: Tiles::BOARD_BYTES };
        self.job.run(|report, _| {
            let validate = self.rules.family(|_| {})?.validator()?;
            report.each_path(&self.files, |report, path| {
                report.result(&validate(&FILE.read_bytes(path)?))
            })
        })
    }
}
