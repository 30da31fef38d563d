//! `toolkit config`.

use std::fmt;
use std::path::PathBuf;

use super::failure::Exit;
use super::input;
use super::report::{JobArgs, OutputArgs};
use crate::{Outcome, config};

#[derive(clap::Subcommand)]
#[command(after_help = "Example:\n  toolkit config show classic > mine.toml")]
pub(crate) enum Command {
    /// List the built-in configs (presets)
    #[command(after_help = "Example:\n  toolkit config list")]
    List {
        #[command(flatten)]
        output: OutputArgs,
    },
    /// Print a config, for example as a starting point for your own
    #[command(after_help = "Example:\n  toolkit config show classic > mine.toml")]
    Show {
        /// A preset name or a TOML file
        #[arg(value_name = "NAME|PATH")]
        name: PathBuf,
        #[command(flatten)]
        job: JobArgs,
    },
    /// Check configs for errors
    #[command(after_help = "Example:\n  toolkit config check mine.toml")]
    Check {
        /// TOML files or preset names [default: standard input]
        #[arg(value_name = "FILE")]
        files: Vec<PathBuf>,
        #[command(flatten)]
        job: JobArgs,
    },
}

impl Command {
    pub(crate) fn run(self) -> Exit {
        match self {
            Self::List { output } => {
                output.run(|report| config::presets().try_for_each(|preset| report.result(&preset)))
            }
            Self::Show { name, job } => job.run(|report, _| {
                report.result(&Shown {
                    name: &input::name_of(&name),
                    text: input::config(&name)?.text()?,
                })
            }),
            Self::Check { files, job } => job.run(|report, budget| {
                report.each_path(&files, |report, path| {
                    report.result(&config::check(input::config(path)?, budget)?)
                })
            }),
        }
    }
}

#[derive(serde::Serialize)]
struct Shown<'a> {
    name: &'a str,
    text: &'a str,
}

impl fmt::Display for Shown<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.text.strip_suffix('\n').unwrap_or(self.text))
    }
}

impl Outcome for Shown<'_> {}
