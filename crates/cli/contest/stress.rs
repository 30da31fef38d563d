//! `contest stress`.

use std::ffi::OsString;
use std::path::PathBuf;
use std::time::Duration;

use super::program::Program;
use crate::cli::failure::Exit;
use crate::cli::files::NewFile;
use crate::cli::input;
use crate::cli::limits::seconds;
use crate::cli::report::JobArgs;
use crate::cli::seed::SeedArgs;
use crate::contest::Task;

/// Run a program on a task's tests and on random ones, and shrink the first that it fails
#[derive(clap::Args)]
#[command(after_help = "Examples:
  toolkit contest stress --config krlogika -- python3 mine.py
  toolkit contest stress --config tiles-contest --judge --timeout 1 -- ./mine")]
pub(crate) struct Stress {
    /// The program and its arguments. No shell reads them
    #[arg(last = true, required = true, value_name = "COMMAND")]
    command: Vec<OsString>,
    /// Run it in a temporary folder, on the task's named files
    #[arg(long)]
    judge: bool,
    /// How many random tests follow the plan
    #[arg(long, value_name = "N", default_value_t = 200)]
    count: u64,
    /// How long the program may take on one test
    #[arg(long, value_name = "SECONDS", value_parser = seconds, default_value = "3")]
    timeout: Duration,
    /// Write the failing input to FILE
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    /// The task: krlogika, tiles-contest, or any other Mastermind or tile config
    #[arg(long, value_name = "NAME|PATH")]
    config: PathBuf,
    #[command(flatten)]
    seed: SeedArgs,
    #[command(flatten)]
    job: JobArgs,
}

impl Stress {
    pub(super) fn run(self) -> Exit {
        self.job.run(|report, budget| {
            let (task, seed) =
                (Task::new(input::config(&self.config)?, budget)?, self.seed.reported());
            let saved = self.save.as_deref().map(NewFile::create).transpose()?;
            let program =
                Program::new(&self.command, self.judge.then(|| task.files()), self.timeout);
            let result = task.stress(self.count, self.timeout, seed, budget, |test, budget| {
                program.run(test, budget)
            })?;
            let advice = match (&result.failed, saved) {
                (Some(failed), Some(file)) => file.commit_with(&failed.input).map(|()| None)?,
                (Some(failed), None) if report.is_terminal() => failed.advice(),
                _ => None,
            };
            report.result(&result)?;
            Ok(report.notes(advice.as_slice())?)
        })
    }
}
