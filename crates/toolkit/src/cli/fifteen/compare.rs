//! `toolkit fifteen compare`.

use std::path::PathBuf;

use super::flags::RuleArgs;
use crate::Error;
use crate::cli::dialect::Dialect;
use crate::cli::draw::check_svg_name;
use crate::cli::failure::Exit;
use crate::cli::files::NewFile;
use crate::cli::report::JobArgs;
use crate::cli::values;
use crate::cli::verbs::boards::{Boards, read};
use crate::core::Algorithm;
use crate::core::text::plural;
use crate::fifteen::{Comparison, NamedHeuristic};

/// Run textbook searches on the same boards, and tabulate their mean work by solution length
#[derive(clap::Args)]
#[command(after_help = RuleArgs::examples("compare "))]
pub(in crate::cli) struct Compare {
    #[command(flatten)]
    boards: Boards,
    /// The searches, with commas between them
    #[arg(long, value_parser = values::algorithm(), value_delimiter = ',', default_value = "astar,idastar")]
    search: Vec<Algorithm>,
    /// The heuristics for each search that takes one
    #[arg(long, value_parser = values::heuristic(), value_delimiter = ',', default_value = "manhattan")]
    heuristic: Vec<NamedHeuristic>,
    /// Print the table as CSV
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Also draw the nodes generated, on a logarithmic axis
    #[arg(long, value_name = "FILE.svg")]
    plot: Option<PathBuf>,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    job: JobArgs,
}

impl Compare {
    pub(super) fn run(self) -> Exit {
        self.plot.as_deref().map(check_svg_name).transpose()?;
        self.job.run(|report, budget| {
            let plot = self.plot.as_deref().map(NewFile::create).transpose()?;
            let family = self.rules.family(|_| {})?;
            let mut comparison = Comparison::new(&self.search, &self.heuristic);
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
