//! `contest stress`.

use std::ffi::OsString;
use std::io::Write;
use std::path::PathBuf;
use std::time::Duration;

use puzzle_toolkit_contest::{Contest, Test};
use puzzle_toolkit_core::text::{excerpt_up_to, plural};
use puzzle_toolkit_core::{Budget, Stop};
use serde_json::json;

use super::TaskArgs;
use super::program::{Program, Run, Verdict};
use crate::failure::{Failure, Outcome};
use crate::files::NewFile;
use crate::limits::{LimitArgs, seconds};
use crate::report::{OutputArgs, Report};
use crate::seed::SeedArgs;

/// Shrinking gets this long, or two time-outs if that is longer.
const SHRINK_TIME: Duration = Duration::from_secs(10);
/// A terminal gets no more of an input than this, and no report more lines of an output.
const SHOWN_BYTES: usize = 4000;
const SHOWN_LINES: usize = 12;
const SHOWN_COLUMNS: usize = 300;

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
    #[command(flatten)]
    task: TaskArgs,
    #[command(flatten)]
    seed: SeedArgs,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    limits: LimitArgs,
}

impl Stress {
    pub(super) fn run(self) -> Outcome {
        Report::run(&self.output, |report| {
            let budget = self.limits.budget()?;
            let (contest, seeded) = (self.task.load(&budget)?, self.seed.random());
            let saved = self.save.as_deref().map(NewFile::create).transpose()?;
            let program =
                Program::new(&self.command, self.judge.then(|| contest.files()), self.timeout);
            let planned = contest.plan(&seeded, &budget)?.tests;
            let total = self.count.saturating_add(planned.len() as u64);
            let random =
                (1..=self.count).map(|number| contest.random_test(number, &seeded, &budget));
            for (passed, test) in (0..).zip(planned.into_iter().map(Ok).chain(random)) {
                budget.report("running tests", passed, Some(total))?;
                let mut test = test?;
                let mut run = program.run(&test, &budget)?;
                if run.verdict != Verdict::Accepted {
                    let is_shrunk =
                        self.shrink(&contest, &program, &mut test, &mut run, &budget)?;
                    if let Some(mut file) = saved {
                        file.write_all(test.input.as_bytes())?;
                        file.commit()?;
                    }
                    report.answer(false);
                    return print_failure(report, passed, &test, &run, is_shrunk);
                }
            }
            match report.is_json() {
                true => {
                    Ok(report.object(json!({ "verdict": Verdict::Accepted, "passed": total }))?)
                }
                false => {
                    Ok(report.line(format_args!("passed {}", plural(total as usize, "test")))?)
                }
            }
        })
    }

    /// Looks for a simpler test with the same verdict, and tells whether it found one.
    fn shrink(
        &self,
        contest: &Contest,
        program: &Program,
        test: &mut Test,
        run: &mut Run,
        budget: &Budget,
    ) -> Result<bool, Failure> {
        let limited =
            budget.clone().with_time_limit(SHRINK_TIME.max(self.timeout.saturating_mul(2)));
        let mut is_shrunk = false;
        let outcome =
            contest.shrink(test, &limited, |simpler| match program.run(simpler, &limited) {
                Ok(again) if again.verdict == run.verdict => {
                    (*run, is_shrunk) = (again, true);
                    true
                }
                _ => false,
            });
        // A limit ends only the shrinking: the failure in hand is still a true one.
        match outcome {
            Err(error @ puzzle_toolkit_contest::Error::Stopped(Stop::Cancelled)) => {
                Err(error.into())
            }
            _ => Ok(is_shrunk),
        }
    }
}

fn print_failure(
    report: &mut Report,
    passed: u64,
    test: &Test,
    run: &Run,
    is_shrunk: bool,
) -> Result<(), Failure> {
    if report.is_json() {
        return Ok(report.object(json!({
            "verdict": run.verdict, "passed": passed, "test": test.name, "shrunk": is_shrunk,
            "input": test.input, "expected": test.answer, "actual": run.output, "stderr": run.messages,
        }))?);
    }
    report.line(format_args!("{} on test {} ({})", run.account, passed + 1, test.name))?;
    report.line(if is_shrunk { "input, shrunk:" } else { "input:" })?;
    if report.is_terminal() && test.input.len() > SHOWN_BYTES {
        report.lines(&(shorten(&test.input) + "(--save FILE keeps all of it)"))?;
    } else {
        report.lines(&test.input)?;
    }
    let actual = if run.output.trim().is_empty() { "(nothing)" } else { &run.output };
    report.lines(&format!("expected:\n{}\nactual:\n{}", test.answer, shorten(actual)))?;
    if !run.messages.trim().is_empty() {
        let lines: Vec<_> = run.messages.trim_end().lines().collect();
        let last = lines[lines.len().saturating_sub(SHOWN_LINES)..].join("\n");
        report.lines(&format!("standard error:\n{}", shorten(&last)))?;
    }
    Ok(())
}

/// The first lines, cut short and free of control characters.
fn shorten(text: &str) -> String {
    let shown = text.lines().take(SHOWN_LINES).map(|line| excerpt_up_to(SHOWN_COLUMNS, line));
    let more = text.lines().nth(SHOWN_LINES).map(|_| "…".to_owned());
    shown.chain(more).map(|line| line + "\n").collect()
}
