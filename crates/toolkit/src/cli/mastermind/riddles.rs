//! `toolkit mastermind deduce` and `sheet`.

use std::path::PathBuf;

use super::clues::each_game;
use crate::Mastermind;
use crate::cli::draw::check_name;
use crate::cli::failure::Exit;
use crate::cli::host::host;
use crate::cli::report::JobArgs;
use crate::cli::seed::SeedArgs;
use crate::mastermind::{RuleOptions, SheetOptions};

/// Solve a riddle step by step, with the reasoning, and print its difficulty level
///
/// If several codes fit, the steps end with what is certain. If none fits, they end with a contradiction.
/// Supports rules with up to 2,000,000 possible codes.
#[derive(clap::Args)]
#[command(after_help = "Example:
  echo '682 1 0; 614 0 1; 206 0 2; 738 0 0; 780 0 1' | toolkit mastermind deduce --config lock")]
pub(in crate::cli) struct Deduce {
    /// Clue files [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    rules: RuleOptions,
    #[command(flatten)]
    job: JobArgs,
}

impl Deduce {
    pub(super) fn run(self) -> Exit {
        self.job.run(|report, budget| {
            let rules = Mastermind::new(&self.rules, &host())?;
            each_game(report, &rules, &self.files, budget, |report, game| {
                report.result(&game.deduce(budget)?)
            })
        })
    }
}

/// Create a printable HTML worksheet of riddles, with worked solutions
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  toolkit mastermind sheet --config lock --count 9 -o riddles.html"
)]
pub(in crate::cli) struct Sheet {
    #[command(flatten)]
    options: SheetOptions,
    #[command(flatten)]
    seed: SeedArgs,
    #[command(flatten)]
    rules: RuleOptions,
    #[command(flatten)]
    job: JobArgs,
}

impl Sheet {
    pub(super) fn run(self) -> Exit {
        if let Some(path) = &self.job.output.output {
            check_name(path, "a sheet", "html")?;
        }
        self.job.run(|report, budget| {
            let rules = Mastermind::new(&self.rules, &host())?;
            report.result(&rules.sheet(&self.options, self.seed.reported(), budget)?)
        })
    }
}
