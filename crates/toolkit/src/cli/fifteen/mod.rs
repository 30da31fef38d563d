//! `toolkit fifteen`.

mod compare;
mod tables;

use std::path::PathBuf;

use super::failure::Exit;
use super::host::host;
use super::input::Expected;
use super::report::JobArgs;
use super::verbs::Verb;
use super::verbs::examples::examples;
use crate::fifteen::RuleOptions;
use crate::options::Configurable;
use crate::{Family, Tiles};

/// The verbs of every family, and those that only tiles have.
#[derive(clap::Subcommand)]
pub(super) enum TileVerb {
    #[command(flatten)]
    Shared(Verb<Tiles>),
    Compare(compare::Compare),
    #[command(subcommand)]
    Tables(tables::Command),
    Validate(Validate),
}

impl TileVerb {
    pub(super) fn run(self) -> Exit {
        match self {
            Self::Shared(command) => command.run(),
            Self::Compare(command) => command.run(),
            Self::Tables(command) => command.run(),
            Self::Validate(command) => command.run(),
        }
    }
}

/// Check that files match the contest format exactly: `ROWS COLS`, then the rows, with 0 for the blank
#[derive(clap::Args)]
#[command(after_help = examples::<Tiles>("validate"))]
pub(super) struct Validate {
    /// Input files of the task [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    rules: RuleOptions,
    #[command(flatten)]
    job: JobArgs,
}

impl Validate {
    fn run(self) -> Exit {
        const FILE: Expected =
            Expected { prompt: "an input of the task", max_bytes: Tiles::BOARD_BYTES };
        self.job.run(|report, _| {
            let validate = Tiles::new(&self.rules, &host())?.validator()?;
            report.each_path(&self.files, |report, path| {
                report.result(&validate(&FILE.read_bytes(path)?))
            })
        })
    }
}
