//! `toolkit mastermind score`, `generate`, `validate`, `play` and `draw`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::slice;
use std::sync::Once;

use super::clues::CLUES;
use crate::Mastermind;
use crate::cli::batch::BatchArgs;
use crate::cli::draw::DrawArgs;
use crate::cli::failure::{Exit, Status, note, worded};
use crate::cli::files::NewFile;
use crate::cli::host::host;
use crate::cli::input::is_standard_input;
use crate::cli::play::PlayArgs;
use crate::cli::report::{JobArgs, OutputArgs};
use crate::mastermind::{GenerateOptions, PlayOptions, RuleOptions};

/// Score a guess against a secret code: print the numbers of black and white pegs
#[derive(clap::Args)]
#[command(after_help = "Example:\n  toolkit mastermind score MBZB BBZD")]
pub(in crate::cli) struct Score {
    /// The secret code
    secret: String,
    /// The guess to score
    guess: String,
    #[command(flatten)]
    rules: RuleOptions,
    #[command(flatten)]
    output: OutputArgs,
}

impl Score {
    pub(super) fn run(self) -> Exit {
        self.output.run(|report| {
            report.result(&Mastermind::new(&self.rules, &host())?.score(&self.secret, &self.guess)?)
        })
    }
}

/// Generate random games in the olympiad file format
#[derive(clap::Args)]
#[command(after_help = "Examples:
  toolkit mastermind generate --unique --seed 1
  toolkit mastermind generate --config lock --unique --level hard
  toolkit mastermind generate --count 20 --out-dir tests")]
pub(in crate::cli) struct Generate {
    #[command(flatten)]
    options: GenerateOptions,
    #[command(flatten)]
    batch: BatchArgs,
    #[command(flatten)]
    rules: RuleOptions,
    #[command(flatten)]
    job: JobArgs,
}

impl Generate {
    pub(super) fn run(self) -> Exit {
        self.job.run(|report, budget| {
            let rules = Mastermind::new(&self.rules, &host())?;
            // Only the JSON shows the count.
            let no_count = self.options.no_count || !report.is_json();
            let options = GenerateOptions { no_count, ..self.options };
            let (seed, warned) = (self.batch.seed.reported(), Once::new());
            let warn = |warning| warned.call_once(|| note(worded(&warning)));
            let games = rules.generate(&options, seed, warn, budget);
            self.batch.write(report, games, options.count, seed, budget)
        })
    }
}

/// Check that files match the olympiad format exactly, and that at least one code fits
#[derive(clap::Args)]
#[command(after_help = "Example:\n  toolkit mastermind validate tests/*.dat")]
pub(in crate::cli) struct Validate {
    /// Input files of the task [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    rules: RuleOptions,
    #[command(flatten)]
    job: JobArgs,
}

impl Validate {
    pub(super) fn run(self) -> Exit {
        self.job.run(|report, budget| {
            let rules = Mastermind::new(&self.rules, &host())?;
            report.each_path(&self.files, |report, path| {
                report.result(&rules.validate(&CLUES.read_bytes(path)?, budget)?)
            })
        })
    }
}

/// Play against the computer or a friend, or get help with a game on a real board
#[derive(clap::Args)]
#[command(after_help = "Examples:
  toolkit mastermind play --config classic --rows 8
  toolkit mastermind play --config classic --mode maker -o game.txt
  toolkit mastermind play --mode two-players")]
pub(in crate::cli) struct Play {
    #[command(flatten)]
    options: PlayOptions,
    /// When you quit, save the games that you played as a clue file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    rules: RuleOptions,
    #[command(flatten)]
    play: PlayArgs,
}

impl Play {
    pub(super) fn run(self) -> Exit {
        let rules = Mastermind::new(&self.rules, &host())?;
        let path = self.output.as_deref().filter(|path| !is_standard_input(path));
        let file = path.map(NewFile::create).transpose()?;
        let session = self.play.play(|seed, _| rules.play(&self.options, seed))?;
        match (session.record(), file) {
            (Some(record), Some(file)) => file.commit_with(record)?,
            _ if self.output.is_none() => {}
            (Some(record), None) => write!(io::stdout(), "{record}")?,
            (None, _) => note("no guess was played, so nothing was saved"),
        }
        Ok(Status::Done)
    }
}

/// Draw a game as SVG
///
/// With --solve, the rows appear one by one with the number of codes left, followed by a code that fits.
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  toolkit mastermind draw game.txt --config classic --solve -o game.svg"
)]
pub(in crate::cli) struct Draw {
    /// A file of clues; `-` is standard input
    #[arg(value_name = "FILE", default_value = "-")]
    file: PathBuf,
    #[command(flatten)]
    draw: DrawArgs,
    #[command(flatten)]
    rules: RuleOptions,
}

impl Draw {
    pub(super) fn run(self) -> Exit {
        self.draw.run(|report, budget| {
            let rules = Mastermind::new(&self.rules, &host())?;
            report.each_path(slice::from_ref(&self.file), |report, path| {
                let reading = rules.read(&CLUES.read(path, budget)?)?;
                report.notes(&reading.notes)?;
                report.result(&reading.single()?.draw(
                    self.draw.options.playback(),
                    self.draw.options.title.as_deref(),
                    budget,
                )?)
            })
        })
    }
}
