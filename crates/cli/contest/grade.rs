//! `contest grade`.

use std::path::{Path, PathBuf};

use super::compile::compile;
use super::flags::{Conditions, RunArgs, TaskArgs};
use super::program::Program;
use super::stored::tests_in;
use super::watch::Scratch;
use crate::cli::failure::Exit;
use crate::cli::seed::SeedArgs;
use crate::contest::{Ending, Run, Test};
use crate::{Budget, Error, Outcome};

/// Compile programs, run them on a task's tests, and print a table of their points
///
/// This is no sandbox: the programs run with your rights.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  toolkit contest grade class/*.cpp class/*.py --config krlogika-hard --seed 1
  toolkit contest grade class/* --config krlogika --tests old-tests --judge --csv")]
pub(crate) struct Grade {
    /// Executables, or source files in C, C++, Pascal, Python or Rust
    #[arg(required = true, value_name = "PROGRAM")]
    programs: Vec<PathBuf>,
    /// Use the tests in this folder, not those of the plan
    #[arg(long, value_name = "DIR")]
    tests: Option<PathBuf>,
    /// Print the table with commas, for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    #[command(flatten)]
    running: RunArgs,
    #[command(flatten)]
    task: TaskArgs,
    #[command(flatten)]
    seed: SeedArgs,
}

impl Grade {
    pub(super) fn run(self) -> Exit {
        self.task.run(|report, task, budget| {
            let conditions = self.running.conditions(&task, budget)?;
            if let Some(missing) =
                self.programs.iter().find(|path| path.symlink_metadata().is_err())
            {
                return Err(Error::input("there is no such file").named(missing.display()).into());
            }
            let tests = match &self.tests {
                Some(folder) => task.stored_tests(tests_in(folder, budget)?, budget)?,
                None => task.planned_tests(self.seed.reported(), budget)?,
            };
            let names: Vec<_> =
                self.programs.iter().map(|path| path.display().to_string()).collect();
            let prepare = |index: usize| runner(&self.programs[index], conditions, budget);
            let grades = task.grade(&names, tests, budget, prepare)?;
            if report.is_json() {
                grades.scores.iter().try_for_each(|score| report.result(score))?;
                Ok(report.notes(grades.notes())?)
            } else if self.csv {
                report.result_as(&grades, grades.to_csv())
            } else {
                report.result(&grades)
            }
        })
    }
}

/// Compiles a program. Whatever is wrong with it becomes the ending of its runs.
fn runner<'a>(
    source: &Path,
    conditions: Conditions<'a>,
    budget: &'a Budget,
) -> Result<impl FnMut(&Test) -> Result<Run, Error> + use<'a>, Error> {
    let scratch = Scratch::new()?;
    let command = match source.is_file() {
        true => compile(source, &scratch, budget)?,
        false => Err(Ending::CannotRun("it is no file".into())),
    };
    let program = command.map(|command| Program::built(source, command, conditions));
    Ok(move |test: &Test| {
        // The compiled program lies there.
        let _kept = &scratch;
        let ending = match &program {
            Ok(program) => match program.run(test, budget)? {
                Ok(run) => return Ok(run),
                Err(error) => {
                    Ending::CannotRun(format!("no known source, nor executable: {error}"))
                }
            },
            Err(ending) => ending.clone(),
        };
        Ok(Run::new(ending, String::new(), String::new()))
    })
}
