//! `toolkit mastermind hint`, `break` and `evaluate`.

use std::path::PathBuf;

use super::clues::each_game;
use crate::Error;
use crate::Mastermind;
use crate::cli::failure::Exit;
use crate::cli::files::NewFile;
use crate::cli::host::host;
use crate::cli::input::Expected;
use crate::cli::report::JobArgs;
use crate::cli::seed::SeedArgs;
use crate::core::limits;
use crate::mastermind::{EvaluateOptions, HintOptions, RuleOptions, StoredTree};

const TREE: Expected =
    Expected { prompt: "a strategy tree in JSON", max_bytes: limits::TREE_FILE_BYTES };

#[derive(clap::Args)]
struct HintArgs {
    #[command(flatten)]
    options: HintOptions,
    #[command(flatten)]
    seed: SeedArgs,
    #[command(flatten)]
    rules: RuleOptions,
    #[command(flatten)]
    job: JobArgs,
}

/// Suggest the next guess for a game in progress
#[derive(clap::Args)]
#[command(after_help = "Examples:
  echo 'BBGG 1 1' | toolkit mastermind hint --config classic --explain
  echo 'red red blue teal 1 1' | toolkit mastermind hint --colours red,blue,teal,pink")]
pub(in crate::cli) struct Hint {
    /// Clue files [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Take the guess from a decision tree saved by `evaluate --tree`
    #[arg(long, value_name = "FILE", conflicts_with_all = ["strategy", "Constraints"])]
    tree: Option<PathBuf>,
    #[command(flatten)]
    args: HintArgs,
}

impl Hint {
    pub(super) fn run(self) -> Exit {
        let Self { files, tree, args } = self;
        args.job.run(|report, budget| {
            let (rules, mut seed) = (Mastermind::new(&args.rules, &host())?, args.seed.choose());
            let mut tree =
                tree.map(|path| StoredTree::new(TREE.read(&path, budget)?, budget)).transpose()?;
            each_game(report, &rules, &files, budget, |report, game| {
                let hint = match &mut tree {
                    Some(tree) => game.hint_from(tree, &args.options, budget)?,
                    None => game.hint(&args.options, seed.value, budget)?,
                };
                report.result(&hint).map(|()| seed.report_if(hint.sampled))
            })
        })
    }
}

/// Play a whole game against a given secret, and print each guess with its answer
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  toolkit mastermind break YGKY --config classic --strategy pairs --explain"
)]
pub(in crate::cli) struct Break {
    /// The secret code
    secret: String,
    #[command(flatten)]
    args: HintArgs,
}

impl Break {
    pub(super) fn run(self) -> Exit {
        let Self { secret, args } = self;
        args.job.run(|report, budget| {
            let (rules, mut seed) = (Mastermind::new(&args.rules, &host())?, args.seed.choose());
            report.notes(rules.forecast(&[args.options.strategy]).as_slice())?;
            let game = rules.break_code(&secret, &args.options, seed.value, budget)?;
            report.result(&game).map(|()| seed.report_if(game.sampled))
        })
    }
}

/// Play a strategy against every secret, and print how many guesses it needs
#[derive(clap::Args)]
#[command(after_help = "Examples:
  toolkit mastermind evaluate --strategy optimal --max-guesses 5 --tree best.json
  toolkit mastermind evaluate --strategy knuth --strategy entropy --config super")]
pub(in crate::cli) struct Evaluate {
    #[command(flatten)]
    options: EvaluateOptions,
    /// Write the decision tree to FILE, as JSON
    #[arg(long, value_name = "FILE")]
    tree: Option<PathBuf>,
    #[command(flatten)]
    rules: RuleOptions,
    #[command(flatten)]
    job: JobArgs,
}

impl Evaluate {
    pub(super) fn run(self) -> Exit {
        self.job.run(|report, budget| {
            if self.tree.is_some() && self.options.strategy.len() > 1 {
                return Err(Error::input("--tree takes one strategy at a time").into());
            }
            // Opened first, so that a bad path is known before hours of work.
            let (rules, mut file) = (
                Mastermind::new(&self.rules, &host())?,
                self.tree.as_deref().map(NewFile::create).transpose()?,
            );
            report.notes(rules.forecast(&self.options.strategy).as_slice())?;
            for record in rules.evaluate(&self.options, budget)? {
                let record = record?;
                if let Some(file) = file.take()
                    && let Some(json) = record.tree()?
                {
                    file.commit_with(&json)?;
                }
                report.result(&record)?;
            }
            Ok(())
        })
    }
}
