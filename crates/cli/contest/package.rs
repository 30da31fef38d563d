//! `contest package`.

use std::fs;
use std::path::PathBuf;

use crate::Error;
use crate::cli::failure::Exit;
use crate::cli::files::{NewFolder, unwritable};
use crate::cli::input;
use crate::cli::report::JobArgs;
use crate::cli::seed::SeedArgs;
use crate::contest::{Format, PackagedTest, Task};

#[derive(clap::ValueEnum, Clone, Copy, Default, PartialEq, Eq)]
enum FormatName {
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
    format: FormatName,
    /// Write into a folder that holds files, replacing an earlier package of the same format
    #[arg(long)]
    force: bool,
    /// The task: krlogika, tiles-contest, or any other Mastermind or tile config
    #[arg(long, value_name = "NAME|PATH")]
    config: PathBuf,
    #[command(flatten)]
    seed: SeedArgs,
    #[command(flatten)]
    job: JobArgs,
}

impl Package {
    pub(super) fn run(self) -> Exit {
        // Before the report is begun, as its file may lie in the same folder.
        if !self.force && fs::read_dir(&self.out_dir).is_ok_and(|mut files| files.next().is_some())
        {
            let error = Error::input("the folder holds files").named(self.out_dir.display());
            return Err(error
                .with_advice("choose another --out-dir, or replace the package with --force")
                .into());
        }
        self.job.run(|report, budget| {
            let task = Task::new(input::config(&self.config)?, budget)?;
            let folder = NewFolder::create(&self.out_dir, self.force)?;
            let format = [Format::Kattis, Format::Olympiad][self.format as usize];
            let package = task.package(
                &self.out_dir.to_string_lossy(),
                format,
                self.seed.reported(),
                budget,
            )?;
            for (path, contents) in package.files() {
                budget.check()?;
                folder.write(path, contents.as_bytes())?;
            }
            folder.commit()?;
            if format == Format::Olympiad {
                self.remove_stale_pairs(&package.tests)
                    .map_err(|error| unwritable(&self.out_dir, &error))?;
            }
            report.result(&package)
        })
    }

    /// A judge would take the pairs of an earlier, longer plan for tests of this one.
    fn remove_stale_pairs(&self, tests: &[PackagedTest]) -> std::io::Result<()> {
        for entry in fs::read_dir(&self.out_dir)? {
            let entry = entry?;
            if let Some((stem, "dat" | "rez")) = entry.file_name().to_string_lossy().split_once('.')
                && stem.bytes().all(|byte| byte.is_ascii_digit())
                && let Ok(number @ 1..) = stem.parse::<usize>()
                && tests.get(number - 1).is_none_or(|test| test.input != format!("{stem}.dat"))
            {
                fs::remove_file(entry.path())?;
            }
        }
        Ok(())
    }
}
