//! `toolkit contest`, and the `validate` verb of both tasks.

mod family;
mod package;
mod program;
mod stress;
pub(crate) mod validate;

use std::path::PathBuf;

use puzzle_toolkit_contest::{Contest, Error};
use puzzle_toolkit_core::config::Header;
use puzzle_toolkit_core::{Budget, InputError};

use crate::config;
use crate::failure::{Failure, Outcome};

#[derive(clap::Subcommand)]
#[command(after_help = "Examples:
  toolkit contest package --config krlogika --seed 1 --out-dir krlogika
  toolkit contest stress --config tiles-contest -- python3 mine.py")]
pub(crate) enum Command {
    Package(package::Package),
    Stress(stress::Stress),
}

impl Command {
    pub(crate) fn run(self) -> Outcome {
        match self {
            Self::Package(command) => command.run(),
            Self::Stress(command) => command.run(),
        }
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = None)]
struct TaskArgs {
    /// The task: krlogika, tiles-contest, or any other Mastermind or tile config
    #[arg(long, value_name = "NAME|PATH")]
    config: PathBuf,
}

impl TaskArgs {
    fn load(&self, budget: &Budget) -> Result<Contest, Failure> {
        config::load(&self.config)?.parse(|text| checked(text, budget))
    }
}

fn checked(text: &str, budget: &Budget) -> Result<Contest, Error> {
    let contest = Contest::from_toml(text)?;
    contest.check_samples(budget)?;
    Ok(contest)
}

/// Checks the `[contest]` table of a config, if it has one.
pub(crate) fn check_config(text: &str) -> Result<(), InputError> {
    if Header::read(text, config::PUZZLES)?.puzzle == "blocks" {
        return Ok(());
    }
    // `config check` has no flags for limits. A sample that is too hard for these gets the benefit
    // of the doubt, until a package is made.
    let budget = Budget::unlimited()
        .with_time_limit(std::time::Duration::from_secs(2))
        .with_memory_limit(128 << 20);
    match checked(text, &budget) {
        Err(Error::Input(error)) => Err(error),
        _ => Ok(()),
    }
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        match error {
            Error::Stopped(stop) => stop.into(),
            Error::Input(error) => error.into(),
            other => Self::usage(other.to_string()),
        }
    }
}
