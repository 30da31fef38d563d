//! What Mastermind's verbs share: the flags that pick the rules, and reading clue files.

use std::path::PathBuf;

use clap::builder::TypedValueParser;

use crate::cli::failure::Failure;
use crate::cli::input::{self, Expected};
use crate::cli::report::Report;
use crate::core::limits;
use crate::mastermind::{Clues, Settings};
use crate::{Budget, Error, Mastermind};

pub(super) const CLUES: Expected = Expected {
    prompt: "the clues, each as a guess and its answer (ZPMD 2 1)",
    most_bytes: limits::CLUE_FILE_BYTES,
};

#[derive(clap::Args)]
#[command(next_help_heading = "Rules")]
pub(super) struct RuleArgs {
    /// A preset or a TOML file [default: krlogika]
    #[arg(long, value_name = "NAME|PATH")]
    config: Option<PathBuf>,
    /// A count (8 means A to H), symbols (RGBYOP), a range (0-9) or names (red,blue,teal)
    #[arg(long, visible_alias = "colors", value_name = "COLOURS")]
    colours: Option<String>,
    /// The pegs in a code [default: the config's; with only --colours, that of the guesses]
    #[arg(long, value_name = "N")]
    length: Option<usize>,
    /// No secret repeats a colour
    #[arg(long)]
    no_repeats: bool,
    /// An answer has only the black number
    #[arg(long)]
    black_only: bool,
    /// No secret starts with the symbol 0
    #[arg(long)]
    no_leading_zero: bool,
}

impl RuleArgs {
    pub(super) fn load(&self) -> Result<Mastermind, Error> {
        let Self { length, no_repeats, black_only, no_leading_zero, .. } = *self;
        let config = self.config.as_deref().map(input::config).transpose()?;
        Mastermind::new(Settings {
            config,
            colours: self.colours.clone(),
            length,
            no_repeats,
            black_only,
            no_leading_zero,
        })
    }
}

/// Runs `work` on each game of each file.
pub(super) fn each_game(
    report: &mut Report,
    rules: &Mastermind,
    files: &[PathBuf],
    budget: &Budget,
    mut work: impl FnMut(&mut Report, Clues) -> Result<(), Failure>,
) -> Result<(), Failure> {
    report.each_path(files, |report, path| {
        let reading = rules.read(&CLUES.read(path, budget)?)?;
        report.notes(&reading.notes)?;
        report.each(reading.instances, &mut work)
    })
}

/// For a number of clues, from `least` up.
pub(super) fn clues(least: u64) -> impl TypedValueParser<Value = usize> {
    clap::builder::RangedU64ValueParser::<usize>::new().range(least..=limits::CLUES as u64)
}
