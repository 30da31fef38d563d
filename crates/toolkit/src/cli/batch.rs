//! The flags that say where the instances of `generate` go.

use std::path::PathBuf;

use super::failure::Failure;
use super::files::NewFolder;
use super::report::Report;
use super::seed::SeedArgs;
use crate::{Budget, Error, Test, TestFiles};

#[derive(clap::Args)]
#[command(next_help_heading = None)]
pub(super) struct BatchArgs {
    /// Write each instance to a numbered file in DIR, and its answer to a .rez file
    #[arg(long, value_name = "DIR")]
    out_dir: Option<PathBuf>,
    /// Replace or remove the files of an earlier run in DIR; files that you edited are never overwritten
    #[arg(long, requires = "out_dir")]
    force: bool,
    #[command(flatten)]
    pub(super) seed: SeedArgs,
}

impl BatchArgs {
    pub(super) fn write(
        &self,
        report: &mut Report,
        tests: impl Iterator<Item = Result<impl Test, Error>>,
        count: u64,
        seed: u64,
        budget: &Budget,
    ) -> Result<(), Failure> {
        let create = |path: &PathBuf| NewFolder::create(path, seed, self.force);
        let mut folder = self.out_dir.as_ref().map(create).transpose()?;
        for (number, test) in (1..).zip(tests) {
            let test = test?;
            if let Some(folder) = &mut folder {
                budget.check()?;
                for (name, contents) in test.files(budget)?.numbered(number, count) {
                    folder.write(&name, contents.as_bytes())?;
                }
            }
            if report.is_json() {
                report.result(&test)?;
            } else if folder.is_none() {
                if count > 1 && !test.shares_a_file() {
                    let error = Error::input("a config can contain only one puzzle");
                    return Err(error
                        .with_advice("for several, add --out-dir DIR or --json")
                        .into());
                }
                report.raw(if number > 1 { b"\n" } else { b"" })?;
                report.result(&test)?;
            }
        }
        Ok(folder.map_or(Ok(()), |folder| folder.commit(TestFiles::is_numbered, true))?)
    }
}
