//! `toolkit fifteen compare`.

use std::path::PathBuf;

use crate::cli::draw::check_svg_name;
use crate::cli::failure::Exit;
use crate::cli::files::NewFile;
use crate::cli::host::host;
use crate::cli::report::JobArgs;
use crate::cli::verbs::boards::{Boards, read};
use crate::cli::verbs::examples::examples;
use crate::core::text::plural;
use crate::fifteen::{CompareOptions, Comparison, RuleOptions};
use crate::options::Configurable;
use crate::{Error, Tiles};

/// Run textbook searches on the same boards, and compare their average node counts and times
#[derive(clap::Args)]
#[command(after_help = examples::<Tiles>("compare "))]
pub(in crate::cli) struct Compare {
    #[command(flatten)]
    boards: Boards,
    #[command(flatten)]
    options: CompareOptions,
    /// Print the table as CSV
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Also plot the nodes generated against solution length, on a logarithmic scale
    #[arg(long, value_name = "FILE.svg")]
    plot: Option<PathBuf>,
    #[command(flatten)]
    rules: RuleOptions,
    #[command(flatten)]
    job: JobArgs,
}

impl Compare {
    pub(super) fn run(self) -> Exit {
        self.plot.as_deref().map(check_svg_name).transpose()?;
        self.job.run(|report, budget| {
            let plot = self.plot.as_deref().map(NewFile::create).transpose()?;
            let family = Tiles::new(&self.rules, &host())?;
            let mut comparison = Comparison::new(&self.options);
            self.boards.each_input(report, &family, budget, |report, input| {
                let mut unsolvable = 0;
                for board in read(report, &family, input, budget)? {
                    unsolvable += usize::from(!comparison.add(&board, budget)?);
                }
                if unsolvable > 0 {
                    report.note(format_args!(
                        "left out {}",
                        plural(unsolvable, "unsolvable board")
                    ))?;
                }
                Ok(())
            })?;
            match comparison.rows().next() {
                None if report.has_failed() => {}
                None => return Err(Error::input("there is no solvable board to compare on").into()),
                _ if report.is_json() => {
                    comparison.rows().try_for_each(|row| report.result(&row))?
                }
                _ if self.csv => report.lines(comparison.to_csv())?,
                _ => report.lines(&comparison)?,
            }
            let plot = plot.filter(|_| !report.has_failed());
            Ok(plot.map_or(Ok(()), |file| file.commit_with(&comparison.plot().svg))?)
        })
    }
}
