//! `contest check`.

use std::path::PathBuf;

use super::flags::TaskArgs;
use super::stored::tests_in;
use crate::cli::failure::Exit;

/// Check that the tests in a folder have valid inputs and correct answers
#[derive(clap::Args)]
#[command(after_help = "Examples:
  toolkit contest check old-tests --config krlogika
  toolkit contest check tiles --config tiles-contest --json")]
pub(crate) struct Check {
    /// The folder, with tests named like 01.dat, 01.in, name.i01a or input/input0.txt
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    #[command(flatten)]
    task: TaskArgs,
}

impl Check {
    pub(super) fn run(self) -> Exit {
        self.task.run(|report, task, budget| {
            let checked = task.check(tests_in(&self.folder, budget)?, budget)?;
            match report.is_json() {
                true => checked.tests.iter().try_for_each(|test| report.result(test)),
                false => report.result(&checked),
            }
        })
    }
}
