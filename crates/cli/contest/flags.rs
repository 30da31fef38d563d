//! The flags that several contest commands share.

use std::path::PathBuf;
use std::time::Duration;

use super::watch::Limits;
use crate::cli::failure::{Exit, Failure};
use crate::cli::input;
use crate::cli::limits::{seconds, size};
use crate::cli::report::{JobArgs, Report};
use crate::contest::Task;
use crate::{Budget, Error};

#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub(super) struct TaskArgs {
    /// The task: krlogika, krlogika-hard, tiles-contest, or any other Mastermind or tile config
    #[arg(long, value_name = "NAME|PATH")]
    config: PathBuf,
    #[command(flatten)]
    job: JobArgs,
}

impl TaskArgs {
    pub(super) fn run(
        &self,
        work: impl FnOnce(&mut Report, Task, &Budget) -> Result<(), Failure>,
    ) -> Exit {
        self.job.run(|report, budget| {
            work(report, Task::new(input::config(&self.config)?, budget)?, budget)
        })
    }
}

#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub(super) struct RunArgs {
    /// Give a program the task's named files in a temporary folder, not standard input and output
    #[arg(long)]
    judge: bool,
    /// How long a program may take on one test [default: the config's time_limit, or 3]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    /// How much memory a program may use [default: the config's memory_limit, or 512M]
    #[arg(long, value_name = "SIZE", value_parser = size)]
    memory: Option<usize>,
}

/// How programs are run on the tests of a task.
#[derive(Clone, Copy)]
pub(super) struct Conditions<'a> {
    pub(super) task: &'a Task,
    pub(super) uses_files: bool,
    pub(super) limits: Limits,
}

impl RunArgs {
    pub(super) fn conditions<'a>(
        &self,
        task: &'a Task,
        budget: &Budget,
    ) -> Result<Conditions<'a>, Error> {
        if self.judge && task.is_interactive() {
            return Err(
                Error::input("an interactive task has no files").with_advice("drop --judge")
            );
        }
        let memory = self.memory.map_or(task.memory_limit(), |bytes| bytes as u64);
        let limits = Limits {
            time: self.timeout.unwrap_or(task.time_limit()),
            memory: memory.min(budget.memory_left() as u64),
        };
        Ok(Conditions { task, uses_files: self.judge, limits })
    }
}
