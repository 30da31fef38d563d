//! `contest stress`.

use std::env;
use std::ffi::OsString;
use std::path::PathBuf;

use super::flags::{RunArgs, TaskArgs};
use super::processes::lift_stack_limit;
use super::program::Program;
use crate::Error;
use crate::cli::failure::Exit;
use crate::cli::files::{NewFile, claim_input};
use crate::cli::seed::SeedArgs;

/// Test a program on a task's tests and on random ones, and find a small input that it fails
///
/// The program is not sandboxed: it runs with your permissions.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  toolkit contest stress --config krlogika -- python3 mine.py
  toolkit contest stress --config tiles-contest --judge --timeout 1 -- ./mine")]
pub(crate) struct Stress {
    /// The program and its arguments, which are run directly, without a shell
    #[arg(last = true, required = true, value_name = "COMMAND")]
    command: Vec<OsString>,
    /// The number of random tests to run after the task's own tests
    #[arg(long, value_name = "N", default_value_t = 200)]
    count: u64,
    /// Write the failing input to FILE
    #[arg(long, value_name = "FILE")]
    save: Option<PathBuf>,
    #[command(flatten)]
    running: RunArgs,
    #[command(flatten)]
    task: TaskArgs,
    #[command(flatten)]
    seed: SeedArgs,
}

impl Stress {
    pub(super) fn run(self) -> Exit {
        self.task.run(|report, task, budget| {
            let seed = self.seed.or(task.seed()).reported();
            // The program may be a script among the arguments, or a file on the path.
            let folders = env::var_os("PATH").unwrap_or_default();
            let on_path = env::split_paths(&folders).map(|folder| folder.join(&self.command[0]));
            let words = self.command.iter().map(PathBuf::from);
            words.chain(on_path).try_for_each(|path| claim_input(&path))?;
            let saved = self.save.as_deref().map(NewFile::create).transpose()?;
            let conditions = self.running.conditions(Some(&task), &self.task.job, budget)?;
            lift_stack_limit(conditions.limits.memory);
            let program = Program::typed(&self.command, conditions);
            let unrunnable = |error| {
                Error::input(format!("cannot run `{}`: {error}", self.command[0].display()))
                    .with_advice(
                        "name a program and its arguments, such as `-- ./mine` or `-- python3 mine.py`",
                    )
            };
            let timeout = conditions.limits.time;
            let result = task.stress(self.count, timeout, seed, budget, |test, budget| {
                program.run(test.input.as_bytes(), task.dialogue(test), budget)?.map_err(unrunnable)
            })?;
            let advice = match (&result.failed, saved) {
                (Some(failed), Some(file)) => file.commit_with(&failed.evidence.input).map(|()| None)?,
                (Some(failed), None) if report.is_terminal() => failed.advice(),
                _ => None,
            };
            report.result(&result)?;
            Ok(report.notes(advice.as_slice())?)
        })
    }
}
