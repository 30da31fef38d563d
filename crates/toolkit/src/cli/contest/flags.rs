//! The flags that several contest commands share.

use std::path::PathBuf;
use std::time::Duration;

use super::watch::Limits;
use crate::cli::failure::{Exit, Failure};
use crate::cli::input;
use crate::cli::limits::{seconds, size};
use crate::cli::report::{JobArgs, Report};
use crate::contest::Task;
use crate::core::config::file_name;
use crate::{Budget, Error};

#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub(super) struct TaskArgs {
    /// The task's config: krlogika, krlogika-hard, tiles-contest, or any other Mastermind or tile config
    #[arg(long, value_name = "NAME|PATH")]
    config: PathBuf,
    #[command(flatten)]
    pub(super) job: JobArgs,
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

/// Where a program finds its input and puts its answer.
#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
pub(super) enum Io {
    /// Standard input and output
    Standard,
    /// The task's input and output files, in a temporary folder
    Files,
    /// Accept both: the answer is the output file, or standard output if that file is missing or empty
    Any,
}

#[derive(clap::Args)]
#[command(about = None, long_about = None)]
pub(super) struct RunArgs {
    /// Where a program reads its input and writes its answer
    #[arg(long, value_enum, default_value = "standard")]
    io: Io,
    /// The same as --io files
    #[arg(long, conflicts_with = "io")]
    judge: bool,
    /// The file that a program reads [default: the config's input_file]
    #[arg(long, value_name = "NAME", value_parser = |name: &str| file_name(name.into()))]
    input_file: Option<String>,
    /// The file that a program writes [default: the config's output_file]
    #[arg(long, value_name = "NAME", value_parser = |name: &str| file_name(name.into()))]
    output_file: Option<String>,
    /// A program's time limit per test [default: the config's time_limit, or 3]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    timeout: Option<Duration>,
    /// A program's memory limit [default: the config's memory_limit, or 512M]
    #[arg(long, value_name = "SIZE", value_parser = size)]
    memory: Option<usize>,
}

/// How programs are run on tests.
#[derive(Clone, Copy)]
pub(super) struct Conditions<'a> {
    pub(super) io: Io,
    /// The input file and the output file. They are known unless `io` is standard.
    pub(super) files: Option<[&'a str; 2]>,
    pub(super) limits: Limits,
}

impl RunArgs {
    pub(super) fn conditions<'a>(
        &'a self,
        task: Option<&'a Task>,
        job: &JobArgs,
        budget: &Budget,
    ) -> Result<Conditions<'a>, Error> {
        let input = self.input_file.as_deref().or(task.map(|task| task.files().0));
        let output = self.output_file.as_deref().or(task.map(|task| task.files().1));
        let is_interactive = task.is_some_and(Task::is_interactive);
        let files = input.zip(output).map(<[_; 2]>::from).filter(|_| !is_interactive);
        let refusal = |cause, advice| Err(Error::input(cause).with_advice(advice));
        let io = match (if self.judge { Io::Files } else { self.io }, files) {
            (Io::Files, _) if is_interactive => {
                return refusal(
                    "an interactive task cannot use input and output files",
                    "drop --judge or --io files",
                );
            }
            (Io::Any, _) if is_interactive => Io::Standard,
            (Io::Standard, _) if self.input_file.is_some() || self.output_file.is_some() => {
                return refusal(
                    "programs use standard input and output by default",
                    "add --io files or --io any",
                );
            }
            (Io::Files | Io::Any, None) => {
                let advice = "give --input-file and --output-file";
                return refusal("the names of the task's files are unknown", advice);
            }
            (_, Some([input, output])) if input.eq_ignore_ascii_case(output) => {
                return refusal("the input file is the output file", "give them different names");
            }
            (io, _) => io,
        };
        let memory = self.memory.map(|bytes| bytes as u64).or(task.map(Task::memory_limit));
        // The default limit depends on the machine, and a verdict must not.
        let cap = job.memory_limit().map_or(u64::MAX, |_| budget.memory_left() as u64);
        let limits = Limits {
            time: self.timeout.or(task.map(Task::time_limit)).unwrap_or(Task::DEFAULT_TIME_LIMIT),
            memory: memory.unwrap_or(Task::DEFAULT_MEMORY_LIMIT).min(cap),
        };
        Ok(Conditions { io, files, limits })
    }
}
