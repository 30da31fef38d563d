//! `contest package`.

use std::path::PathBuf;

use puzzle_toolkit_contest::STATEMENT_FILES;

use super::compile::build;
use super::flags::TaskArgs;
use crate::cli::failure::Exit;
use crate::cli::files::NewFolder;
use crate::cli::seed::SeedArgs;
use crate::contest::{self, Format};
use crate::{Budget, Error};

/// Create a problem package for a judge, and show which test catches each common mistake
#[derive(clap::Args)]
#[command(after_help = "Examples:
  toolkit contest package --config krlogika --seed 1 --out-dir krlogika
  toolkit contest package --config tiles-contest --seed 1 --out-dir tests --format olympiad")]
pub(crate) struct Package {
    /// The folder to write, which must be new or empty unless --force is given
    #[arg(long, value_name = "DIR")]
    out_dir: PathBuf,
    /// The package format
    #[arg(long, value_enum, default_value_t)]
    format: Format,
    /// Also write a zip archive of the package into the folder, for import into DOMjudge
    #[arg(long)]
    zip: bool,
    /// Write into a folder that is not empty; files that you added or edited are never overwritten
    #[arg(long)]
    force: bool,
    #[command(flatten)]
    task: TaskArgs,
    #[command(flatten)]
    seed: SeedArgs,
}

impl Package {
    pub(super) fn run(self) -> Exit {
        // Before the report is begun, as its file may be in the same folder.
        if !self.force && NewFolder::is_in_use(&self.out_dir)? {
            let error = Error::input("the folder is not empty").named(self.out_dir.display());
            return Err(error
                .with_advice("choose another --out-dir, or replace the package with --force")
                .into());
        }
        self.task.run(|report, task, budget| {
            let seed = self.seed.or(task.seed()).reported();
            let mut folder = NewFolder::create(&self.out_dir, seed, self.force)?;
            // The task is named after its folder, and `.` does not show that name.
            let path =
                if self.out_dir.file_name().is_some() { &self.out_dir } else { folder.real() };
            let mut package = task.package(&path.to_string_lossy(), self.format, seed, budget)?;
            package.subtasks().for_each(|(name, number)| folder.mark_subtask(name, number));
            // Each step is written before the next, which must be made from the edits that stay.
            let mut written = write(&mut package, 0, &mut folder, budget)?;
            package.build(|wanted, source| build(wanted, source, budget))?;
            written = write(&mut package, written, &mut folder, budget)?;
            if self.zip {
                let statements =
                    if self.format.numbers_tests() { &[][..] } else { &STATEMENT_FILES };
                package.zip(&folder.added_files(statements)?, budget)?;
                write(&mut package, written, &mut folder, budget)?;
            }
            // Beside a lock, a test that is not in it is the user's own, and may stay unless its
            // number could collide with ours.
            let is_strict = self.format.numbers_tests() || !folder.has_lock();
            folder.commit(|name| self.format.is_test(name), is_strict)?;
            report.result(&package)
        })
    }
}

/// Writes the files of `package` after the first few, which are `written`. Returns how many it has.
fn write(
    package: &mut contest::Package,
    written: usize,
    folder: &mut NewFolder,
    budget: &Budget,
) -> Result<usize, Error> {
    let mut edits = Vec::new();
    for (path, contents) in package.files().skip(written) {
        budget.check()?;
        match folder.write(path, contents)? {
            Some(edited) => edits.push((path.to_owned(), edited)),
            None if package.is_executable(path) => folder.make_executable(path)?,
            None => {}
        }
    }
    edits.into_iter().for_each(|(path, edited)| package.replace(&path, edited));
    Ok(package.files().count())
}
