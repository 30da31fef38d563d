//! `contest grade`.

use std::path::{Path, PathBuf};

use super::compile::{compile, first_errors};
use super::flags::{Conditions, RunArgs};
use super::processes::lift_stack_limit;
use super::program::Program;
use super::stored::tests_in;
use super::watch::Scratch;
use crate::cli::failure::Exit;
use crate::cli::files::claim_input;
use crate::cli::input;
use crate::cli::report::JobArgs;
use crate::cli::seed::SeedArgs;
use crate::contest::{Answers, Dialogue, Ending, Run, Task, TestSet};
use crate::{Budget, Error, Outcome};

/// Compile programs, run them on a task's tests, and print a table of scores
///
/// The programs are not sandboxed: they run with your permissions.
#[derive(clap::Args)]
#[command(after_help = "Examples:
  toolkit contest grade class/*.cpp class/*.py --config krlogika-hard --seed 1
  toolkit contest grade class/* --config krlogika --tests old-tests --judge --csv
  toolkit contest grade class/* --tests any-task --answers stored --explain")]
pub(crate) struct Grade {
    /// Executables, or source files in C, C++, Pascal, Python or Rust
    #[arg(required = true, value_name = "PROGRAM")]
    programs: Vec<PathBuf>,
    /// The task's config: krlogika, krlogika-hard, tiles-contest, or any other Mastermind or tile config
    #[arg(long, value_name = "NAME|PATH", required_unless_present = "tests")]
    config: Option<PathBuf>,
    /// Use the tests in this folder instead of generating them from the config
    #[arg(long, value_name = "DIR")]
    tests: Option<PathBuf>,
    /// Which answers to grade against [default: computed, but stop if a stored answer differs]
    #[arg(long, requires = "tests", value_enum)]
    answers: Option<Answers>,
    /// Show each program's first failed test: the input, the expected and actual output, and error messages
    #[arg(long)]
    explain: bool,
    /// Print the table as CSV, for a spreadsheet
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    #[command(flatten)]
    running: RunArgs,
    #[command(flatten)]
    seed: SeedArgs,
    #[command(flatten)]
    job: JobArgs,
}

impl Grade {
    pub(super) fn run(self) -> Exit {
        self.job.run(|report, budget| {
            let task = self.config.as_ref().map(|name| Task::new(input::config(name)?, budget));
            let task = task.transpose()?;
            let conditions = self.running.conditions(task.as_ref(), &self.job, budget)?;
            for path in &self.programs {
                if path.symlink_metadata().is_err() {
                    return Err(Error::input("there is no such file").named(path.display()).into());
                }
                claim_input(path)?;
            }
            let tests = match (&self.tests, &task) {
                (Some(folder), task) => {
                    TestSet::stored(task.as_ref(), tests_in(folder, budget)?, self.answers, budget)?
                }
                (None, Some(task)) => {
                    TestSet::planned(task, self.seed.or(task.seed()).reported(), budget)?
                }
                (None, None) => unreachable!("clap requires --tests or --config"),
            };
            lift_stack_limit(conditions.limits.memory);
            let names: Vec<_> =
                self.programs.iter().map(|path| path.display().to_string()).collect();
            let prepare = |index: usize| runner(&self.programs[index], conditions, budget);
            let grades = tests.grade(&names, self.explain, budget, prepare)?;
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

type Ran = Result<Run, Error>;

/// Compiles a program. Whatever is wrong with it becomes the ending of its runs.
fn runner<'a>(
    source: &Path,
    conditions: Conditions<'a>,
    budget: &'a Budget,
) -> Result<impl FnMut(&[u8], Option<Dialogue>) -> Ran + use<'a>, Error> {
    let scratch = Scratch::new()?;
    let command = match source.is_file() {
        true => compile(source, &scratch, budget)?,
        false => Err(Ending::CannotRun("it is not a file".into())),
    };
    let program = command.map(|command| Program::built(source, command, conditions));
    Ok(move |input: &[u8], dialogue| {
        let (ending, messages) = match &program {
            Ok(program) => match program.run(input, dialogue, budget)? {
                Ok(run) => return Ok(run),
                Err(error) => {
                    let why = format!("neither a supported source file nor an executable: {error}");
                    (Ending::CannotRun(why), String::new())
                }
            },
            // The closure must own `scratch` in any case, as the compiled program is stored there.
            Err(ending) => (ending.clone(), first_errors(&scratch).join("\n")),
        };
        Ok(Run::new(ending, Vec::new(), messages))
    })
}
