//! `contest package`.

use std::fs;
use std::path::{Path, PathBuf};

use puzzle_toolkit_contest::{Mistake, Plan};
use puzzle_toolkit_core::text::plural;
use serde_json::json;

use super::TaskArgs;
use crate::failure::{Failure, Outcome};
use crate::files::{NewFolder, unwritable};
use crate::limits::LimitArgs;
use crate::report::{OutputArgs, Report};
use crate::seed::SeedArgs;

#[derive(clap::ValueEnum, Clone, Copy, Default, PartialEq, Eq)]
enum Format {
    /// An ICPC problem package in the legacy format, with a statement and programs
    #[default]
    Kattis,
    /// Numbered .dat and .rez pairs
    Olympiad,
}

/// Write the tests of a task, and show which of them catches each common mistake
#[derive(clap::Args)]
#[command(after_help = "Examples:
  toolkit contest package --config krlogika --seed 1 --out-dir krlogika
  toolkit contest package --config tiles-contest --seed 1 --out-dir tests --format olympiad")]
pub(crate) struct Package {
    /// The folder to write, which must be new or empty
    #[arg(long, value_name = "DIR")]
    out_dir: PathBuf,
    /// The layout of the folder
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Write into a folder that holds files, replacing an earlier package of the same format
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    task: TaskArgs,
    #[command(flatten)]
    seed: SeedArgs,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    limits: LimitArgs,
}

impl Package {
    pub(super) fn run(self) -> Outcome {
        // Before the report is begun, as its file may lie in the same folder.
        if !self.force && fs::read_dir(&self.out_dir).is_ok_and(|mut files| files.next().is_some())
        {
            return Err(Failure::usage("the folder holds files")
                .with_help("choose another --out-dir, or replace the package with --force")
                .in_file(&self.out_dir.display().to_string(), ""));
        }
        Report::run(&self.output, |report| {
            let budget = self.limits.budget()?;
            let contest = self.task.load(&budget)?;
            let folder = NewFolder::create(&self.out_dir, self.force)?;
            let plan = contest.plan(&self.seed.random(), &budget)?;
            if self.format == Format::Kattis {
                for (path, contents) in contest.kattis_package(&plan) {
                    budget.check()?;
                    folder.write(path, contents.as_bytes())?;
                }
                folder.commit()?;
            } else {
                for (number, test) in (1..).zip(&plan.tests) {
                    budget.check()?;
                    let count = plan.tests.len() as u64;
                    folder.write_pair((number, count), "dat", &test.input, &test.answer)?;
                }
                folder.commit()?;
                self.remove_stale_pairs(&plan)
                    .map_err(|error| unwritable(&self.out_dir, &error))?;
            }
            self.print(report, &plan)
        })
    }

    /// The input file of a test, within the folder.
    fn file(&self, plan: &Plan, index: usize) -> String {
        let (test, width) = (&plan.tests[index], plan.tests.len().to_string().len().max(2));
        match self.format {
            Format::Olympiad => format!("{:0width$}.dat", index + 1),
            Format::Kattis if test.is_sample => format!("data/sample/{}.in", test.name),
            Format::Kattis => format!("data/secret/{}.in", test.name),
        }
    }

    /// A judge would take the pairs of an earlier, longer plan for tests of this one.
    fn remove_stale_pairs(&self, plan: &Plan) -> std::io::Result<()> {
        for entry in fs::read_dir(&self.out_dir)? {
            let entry = entry?;
            if let Some((stem, "dat" | "rez")) = entry.file_name().to_string_lossy().split_once('.')
                && stem.bytes().all(|byte| byte.is_ascii_digit())
                && let Ok(number @ 1..) = stem.parse::<usize>()
                && (number > plan.tests.len()
                    || self.file(plan, number - 1) != format!("{stem}.dat"))
            {
                fs::remove_file(entry.path())?;
            }
        }
        Ok(())
    }

    fn print(&self, report: &mut Report, plan: &Plan) -> Result<(), Failure> {
        let catcher = |mistake: &Mistake| mistake.caught_by.map(|index| self.file(plan, index));
        if report.is_json() {
            let tests = plan.tests.iter().enumerate();
            let tests =
                tests.map(|(at, test)| json!({ "name": test.name, "input": self.file(plan, at) }));
            let mistakes = plan.mistakes.iter().map(|m| {
                json!({ "name": m.name, "description": m.description, "caught_by": catcher(m) })
            });
            let (tests, mistakes): (Vec<_>, Vec<_>) = (tests.collect(), mistakes.collect());
            report.object(json!({ "tests": tests, "mistakes": mistakes }))?;
        } else {
            report.line(format_args!(
                "{} in {}",
                plural(plan.tests.len(), "test"),
                self.out_dir.display()
            ))?;
            let width = plan.mistakes.iter().map(|m| m.description.len()).max().unwrap_or(0);
            for mistake in &plan.mistakes {
                let caught =
                    catcher(mistake).map_or("NOT CAUGHT".into(), |file| format!("fails {file}"));
                report.line(format_args!("{:width$}  {caught}", mistake.description))?;
            }
        }
        for group in &plan.short_groups {
            report
                .note(format_args!("group `{group}` is short: found no more tests that differ"))?;
        }
        if plan.mistakes.iter().any(|mistake| mistake.caught_by.is_none()) {
            report.note("a group of kind `traps` catches each common mistake")?;
        }
        if self.format == Format::Kattis && !is_short_name(&self.out_dir) {
            report.note("judges want a folder whose name has only small letters and digits")?;
        }
        Ok(())
    }
}

fn is_short_name(folder: &Path) -> bool {
    let is_plain = |byte: &u8| byte.is_ascii_lowercase() || byte.is_ascii_digit();
    folder.file_name().is_none_or(|name| name.as_encoded_bytes().iter().all(is_plain))
}
