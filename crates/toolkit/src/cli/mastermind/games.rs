//! `toolkit mastermind score`, `generate`, `validate`, `play` and `draw`.

use std::io::{self, Write};
use std::path::PathBuf;
use std::slice;
use std::sync::Once;

use super::flags::{self, CLUES, RuleArgs};
use crate::cli::batch::BatchArgs;
use crate::cli::draw::DrawArgs;
use crate::cli::failure::{Exit, Status, note, worded};
use crate::cli::files::NewFile;
use crate::cli::input::is_standard_input;
use crate::cli::play::PlayArgs;
use crate::cli::report::{JobArgs, OutputArgs};
use crate::cli::values;
use crate::mastermind::{Generated, Strategy, Wanted};
use crate::play::Mode;

/// Answer a guess: its black and white pegs
#[derive(clap::Args)]
#[command(after_help = "Example:\n  toolkit mastermind score MBZB BBZD")]
pub(in crate::cli) struct Score {
    /// The hidden code
    secret: String,
    /// The code that is played
    guess: String,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    output: OutputArgs,
}

impl Score {
    pub(super) fn run(self) -> Exit {
        self.output
            .run(|report| report.result(&self.rules.load()?.score(&self.secret, &self.guess)?))
    }
}

/// Make random games with true answers, as olympiad files
#[derive(clap::Args)]
#[command(after_help = "Examples:
  toolkit mastermind generate --unique --seed 1
  toolkit mastermind generate --count 20 --out-dir tests")]
pub(in crate::cli) struct Generate {
    /// The number of clues [default: drawn from the config's range; with --unique, none to spare]
    #[arg(long, value_name = "K", value_parser = flags::clues(0))]
    clues: Option<usize>,
    /// Leave exactly one code, with no winning guess among the clues
    #[arg(long)]
    unique: bool,
    /// Leave the count out of the JSON; on a big board it can be out of reach
    #[arg(long)]
    no_count: bool,
    #[command(flatten)]
    batch: BatchArgs,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    job: JobArgs,
}

impl Generate {
    pub(super) fn run(self) -> Exit {
        self.job.run(|report, budget| {
            let rules = self.rules.load()?;
            let wanted = Wanted { clues: self.clues, unique: self.unique };
            let is_counted = report.is_json() && !self.no_count;
            let warned = Once::new();
            let warn = |warning| warned.call_once(|| note(worded(&warning)));
            let seed = self.batch.seed.reported();
            let games =
                rules.generate(wanted, self.batch.count, seed, budget).map(|game| match game? {
                    game if is_counted => game.counted(budget, warn),
                    game => Ok(Generated { count: None, ..game }),
                });
            self.batch.write(report, games, seed, budget)
        })
    }
}

/// Hold files to the task's format, to the byte, and check that some code fits
#[derive(clap::Args)]
#[command(after_help = "Example:\n  toolkit mastermind validate tests/*.dat")]
pub(in crate::cli) struct Validate {
    /// Input files of the task [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    job: JobArgs,
}

impl Validate {
    pub(super) fn run(self) -> Exit {
        self.job.run(|report, budget| {
            let rules = self.rules.load()?;
            report.each_path(&self.files, |report, path| {
                report.result(&rules.validate(&CLUES.read_bytes(path)?, budget)?)
            })
        })
    }
}

/// Play against the computer or a friend, or get help at a real board
#[derive(clap::Args)]
#[command(after_help = "Examples:
  toolkit mastermind play --config classic --rows 8
  toolkit mastermind play --config classic --mode maker -o game.txt
  toolkit mastermind play --mode two-players")]
pub(in crate::cli) struct Play {
    /// Who hides the code
    #[arg(long, default_value = "breaker", value_parser = values::choice::<Mode>())]
    mode: Mode,
    /// How the computer chooses its guesses and hints
    #[arg(long, value_name = "S", default_value = "knuth", value_parser = values::strategy())]
    strategy: Strategy,
    /// The guesses allowed; fewer is harder [default: the config's]
    #[arg(long, value_name = "N", value_parser = flags::clues(1))]
    rows: Option<usize>,
    /// When you quit, save the last game as a clue file
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    play: PlayArgs,
}

impl Play {
    pub(super) fn run(self) -> Exit {
        let rules = self.rules.load()?;
        let path = self.output.as_deref().filter(|path| !is_standard_input(path));
        let file = path.map(NewFile::create).transpose()?;
        let session =
            self.play.play(|seed, _| rules.play(self.mode, self.strategy, self.rows, seed))?;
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
/// Its solution adds the rows one by one, each with the codes that it leaves, then a code that fits.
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
    rules: RuleArgs,
}

impl Draw {
    pub(super) fn run(self) -> Exit {
        self.draw.run(|report, budget| {
            let rules = self.rules.load()?;
            report.each_path(slice::from_ref(&self.file), |report, path| {
                let reading = rules.read(&CLUES.read(path, budget)?)?;
                report.notes(&reading.notes)?;
                report.result(&reading.single()?.draw(
                    self.draw.solution(),
                    self.draw.title.as_deref(),
                    budget,
                )?)
            })
        })
    }
}
