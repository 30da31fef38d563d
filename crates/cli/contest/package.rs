//! `contest package`.

use std::fs;
use std::path::PathBuf;

use super::compile::build;
use super::flags::TaskArgs;
use crate::cli::failure::Exit;
use crate::cli::files::{Earlier, NewFolder};
use crate::cli::seed::SeedArgs;
use crate::cli::values;
use crate::contest::{self, Format};
use crate::{Budget, Error};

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
    #[arg(long, default_value = "kattis", value_parser = values::choice::<Format>())]
    format: Format,
    /// Also put a zip archive of the package into the folder, as DOMjudge imports
    #[arg(long)]
    zip: bool,
    /// Write into a folder that holds files, replacing what the toolkit wrote there
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    task: TaskArgs,
    #[command(flatten)]
    seed: SeedArgs,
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
        self.task.run(|report, task, budget| {
            let folder = NewFolder::create(&self.out_dir, self.force)?;
            let (name, seed) = (self.out_dir.to_string_lossy(), self.seed.reported());
            let mut package = task.package(&name, self.format, seed, budget)?;
            package.build(|wanted, source| build(wanted, source, budget))?;
            if self.zip {
                package.zip(budget)?;
            }
            for (path, contents) in package.files() {
                budget.check()?;
                folder.write(path, contents)?;
                if package.is_executable(path) {
                    folder.make_executable(path)?;
                }
            }
            let earlier = self.earlier(&folder, &package, budget)?;
            // A judge would take the tests of an earlier plan for tests of this one.
            let must_go = |file: &&Earlier| file.is_in_the_way || self.format.is_test(&file.name);
            if let Some(unknown) = earlier.iter().filter(must_go).find(|file| !file.is_ours) {
                return Err(folder.refusal(unknown).into());
            }
            folder.commit(earlier.iter().filter(|file| file.is_ours && !file.is_in_the_way))?;
            report.result(&package)
        })
    }

    /// The files of the folder that lie where those of a package do.
    fn earlier(
        &self,
        folder: &NewFolder,
        package: &contest::Package,
        budget: &Budget,
    ) -> Result<Vec<Earlier>, Error> {
        let mut earlier = folder.earlier(|name| self.format.covers(name))?;
        // A package with no seals is a copy, or was written before there were any.
        if !earlier.iter().any(|file| file.is_ours) {
            let read = |name: &str| {
                let path = self.out_dir.join(name);
                path.symlink_metadata()
                    .ok()
                    .filter(|found| found.is_file() && found.len() < 1 << 28)?;
                fs::read_to_string(path).ok()
            };
            let names = earlier.iter().map(|file| file.name.as_str());
            let known = package.recognise(self.format, names, read, budget)?;
            earlier.iter_mut().for_each(|file| file.is_ours = known.contains(&file.name));
        }
        Ok(earlier)
    }
}
