//! `toolkit mastermind hint`, `break` and `evaluate`.

use std::num::NonZero;
use std::path::PathBuf;

use super::flags::{self, RuleArgs, each_game};
use crate::Error;
use crate::cli::failure::Exit;
use crate::cli::files::NewFile;
use crate::cli::input::Expected;
use crate::cli::report::JobArgs;
use crate::cli::seed::SeedArgs;
use crate::cli::values;
use crate::core::limits;
use crate::mastermind::{Breaker, StoredTree, Strategy};

const TREE: Expected =
    Expected { prompt: "a strategy tree in JSON", most_bytes: limits::TREE_FILE_BYTES };

#[derive(clap::Args)]
#[command(next_help_heading = None)]
struct TermArgs {
    /// Open with this guess
    #[arg(long, value_name = "GUESS")]
    first: Option<String>,
    /// Play only codes that could be the secret
    #[arg(long)]
    consistent: bool,
    /// Make `optimal` win every game within N guesses; status 1 if a strategy does not
    #[arg(long, value_name = "N", value_parser = flags::clues(1))]
    max_guesses: Option<usize>,
    /// Make `lookahead` try K guesses at each turn; more is slower and stronger [default: 3]
    #[arg(long, value_name = "K")]
    width: Option<NonZero<usize>>,
}

impl TermArgs {
    fn breaker(&self, strategy: Strategy) -> Breaker {
        let Self { consistent, max_guesses, width, .. } = *self;
        Breaker { strategy, first: self.first.clone(), consistent, max_guesses, width }
    }
}

#[derive(clap::Args)]
struct BreakerArgs {
    /// How guesses are chosen
    #[arg(long, value_name = "S", default_value = "knuth", value_parser = values::strategy())]
    strategy: Strategy,
    /// Give the reason for each guess
    #[arg(long)]
    explain: bool,
    #[command(flatten)]
    terms: TermArgs,
    #[command(flatten)]
    seed: SeedArgs,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    job: JobArgs,
}

/// Suggest the next guess for a game so far
#[derive(clap::Args)]
#[command(after_help = "Examples:
  echo 'BBGG 1 1' | toolkit mastermind hint --config classic --explain
  echo 'red red blue teal 1 1' | toolkit mastermind hint --colours red,blue,teal,pink")]
pub(in crate::cli) struct Hint {
    /// Clue files [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Play from a tree that `evaluate --tree` wrote
    #[arg(long, value_name = "FILE", conflicts_with_all = ["strategy", "first", "consistent", "max_guesses", "width"])]
    tree: Option<PathBuf>,
    #[command(flatten)]
    args: BreakerArgs,
}

impl Hint {
    pub(super) fn run(self) -> Exit {
        let Self { files, tree, args } = self;
        args.job.run(|report, budget| {
            let (rules, breaker, mut seed) =
                (args.rules.load()?, args.terms.breaker(args.strategy), args.seed.choose());
            let mut tree =
                tree.map(|path| StoredTree::new(TREE.read(&path, budget)?, budget)).transpose()?;
            each_game(report, &rules, &files, budget, |report, game| {
                let hint = match &mut tree {
                    Some(tree) => game.hint_from(tree, budget)?,
                    None => game.hint(&breaker, seed.value, budget)?,
                };
                let hint = hint.explained(args.explain);
                report.result(&hint).map(|()| seed.report_if(hint.sampled))
            })
        })
    }
}

/// Play a whole game against a secret, and print its clues
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  toolkit mastermind break YGKY --config classic --strategy pairs --explain"
)]
pub(in crate::cli) struct Break {
    /// The hidden code
    secret: String,
    #[command(flatten)]
    args: BreakerArgs,
}

impl Break {
    pub(super) fn run(self) -> Exit {
        let Self { secret, args } = self;
        args.job.run(|report, budget| {
            let (breaker, mut seed) = (args.terms.breaker(args.strategy), args.seed.choose());
            let game = args
                .rules
                .load()?
                .break_code(&secret, &breaker, seed.value, budget)?
                .explained(args.explain);
            report.result(&game).map(|()| seed.report_if(game.sampled))
        })
    }
}

/// Play a strategy against every secret, and print its record
#[derive(clap::Args)]
#[command(after_help = "Examples:
  toolkit mastermind evaluate --strategy optimal --max-guesses 5 --tree best.json
  toolkit mastermind evaluate --strategy knuth --strategy entropy --config super")]
pub(in crate::cli) struct Evaluate {
    /// How guesses are chosen; give several to compare them
    #[arg(long, value_name = "S", default_value = "knuth", value_delimiter = ',', value_parser = values::strategy())]
    strategy: Vec<Strategy>,
    /// Write the decision tree to FILE, as JSON
    #[arg(long, value_name = "FILE")]
    tree: Option<PathBuf>,
    #[command(flatten)]
    terms: TermArgs,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    job: JobArgs,
}

impl Evaluate {
    pub(super) fn run(self) -> Exit {
        self.job.run(|report, budget| {
            if self.tree.is_some() && self.strategy.len() > 1 {
                return Err(Error::input("--tree takes one strategy at a time").into());
            }
            let breakers: Vec<_> = self.strategy.iter().map(|&it| self.terms.breaker(it)).collect();
            // Opened first, so that a bad path is known before hours of work.
            let (rules, mut file) =
                (self.rules.load()?, self.tree.as_deref().map(NewFile::create).transpose()?);
            for record in rules.evaluate(&breakers, budget)? {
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
