//! `toolkit mastermind count`.

use std::path::PathBuf;

use anstyle::{Ansi256Color, AnsiColor};

use super::clues::each_game;
use crate::Mastermind;
use crate::cli::failure::{Exit, Failure};
use crate::cli::host::host;
use crate::cli::report::JobArgs;
use crate::cli::seed::SeedArgs;
use crate::mastermind::{CountOptions, RuleOptions};

/// Count the codes that fit a game's clues
#[derive(clap::Args)]
#[command(after_help = "Examples:
  toolkit mastermind count krlogika.dat
  echo 'AABB 1 1; ACDE 0 2' | toolkit mastermind count --colours 8 --list")]
pub(in crate::cli) struct Count {
    /// Clue files [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    options: CountOptions,
    /// Run as an olympiad solution: read the config's input_file and write its output_file, in the current folder
    #[arg(long, group = "view", conflicts_with_all = ["files", "output", "json"])]
    judge: bool,
    #[command(flatten)]
    seed: SeedArgs,
    #[command(flatten)]
    rules: RuleOptions,
    #[command(flatten)]
    job: JobArgs,
}

impl Count {
    pub(super) fn run(mut self) -> Exit {
        let rules = Mastermind::new(&self.rules, &host());
        if let (Ok(rules), true) = (&rules, self.judge) {
            let (input, output) = rules.files();
            (self.files, self.job.output.output) = (vec![input.into()], Some(output.into()));
        }
        self.job.run(|report, budget| {
            let (rules, limit) = (rules?, self.options.limit.unwrap_or(u64::MAX));
            let draws = self.options.sample.map(|wanted| (wanted, self.seed.reported()));
            let mut seed = self.seed.choose();
            each_game(report, &rules, &self.files, budget, |report, game| match draws {
                Some((wanted, seed)) => report.result(&game.sample(wanted, seed, budget)?),
                // JSON is held back, so that no object is left half written.
                None if self.options.list && report.is_json() => {
                    report.result(&game.list(limit, budget)?)
                }
                None if self.options.list => {
                    let notes = game.each_code(limit, budget, |code| {
                        report.lines(code).map_err(Failure::from)
                    })?;
                    Ok(report.notes(&notes)?)
                }
                None if self.options.explain => {
                    let (explained, has_colour) = (game.explain(budget)?, report.has_colour());
                    let text = explained
                        .shaded(|cell, share| if has_colour { shade(&cell, share) } else { cell });
                    report.result_as(&explained, text)
                }
                None if self.options.estimate => {
                    let estimated = game.estimate(seed.value, budget)?;
                    report.result(&estimated).map(|()| seed.report_if(!estimated.exact))
                }
                None => {
                    // If the output is closed, writing the result will say so.
                    let counted =
                        game.count_or_warn(budget, |warning| _ = report.notes(&[warning]))?;
                    report.result(&counted)
                }
            })
        })
    }
}

/// Black on a ramp from pale to deep green, which reads on light and dark terminals alike.
fn shade(cell: &str, share: f64) -> String {
    const RAMP: [u8; 6] = [231, 194, 157, 120, 77, 40];
    let style =
        AnsiColor::Black.on(Ansi256Color(RAMP[(share.sqrt() * (RAMP.len() - 1) as f64) as usize]));
    format!("{style}{cell}{style:#}")
}
