//! `toolkit blocks`.

use std::path::PathBuf;

use super::dialect::{Dialect, DistanceArgs, NoFlags};
use super::input;
use crate::blocks::{Metric, Settings};
use crate::{Blocks, Error};

#[derive(clap::Args)]
#[command(next_help_heading = "Rules")]
pub(super) struct RuleArgs {
    /// The puzzle: a preset or a TOML file
    #[arg(long, value_name = "NAME|PATH")]
    config: Option<PathBuf>,
    /// What counts as one move
    #[arg(long, value_enum, default_value_t)]
    metric: MetricName,
}

#[derive(clap::ValueEnum, Clone, Copy, Default)]
enum MetricName {
    /// One piece, one cell
    Steps,
    /// One piece, any distance in a straight line
    Slides,
    /// One piece, any distance, round corners too
    #[default]
    Moves,
}

impl Dialect for RuleArgs {
    type Family = Blocks;
    type Settings = Settings;
    type Method = NoFlags;
    type Notation = NoFlags;
    type Replay = NoFlags;
    type Wanted = DistanceArgs;

    const EXAMPLES: &[&str] = &[
        "solve --config ane-rouge",
        "solve --config mine.toml --metric steps --explain",
        "solvable --config century",
        "verify --config dads --moves 'd:R c:R X:D'",
        "census --config dads --metric steps",
        "generate --config ane-rouge --min-distance 40 --seed 1 > mine.toml",
        "generate --config dads --distance 20 --count 10 --out-dir puzzles",
        "play --config ane-rouge",
        "draw --config ane-rouge --solve -o ane-rouge.svg",
        "draw --config dads --solve --strip -o dads.svg",
    ];

    fn family(&self, adjust: impl FnOnce(&mut Settings)) -> Result<Blocks, Error> {
        let mut settings = Settings {
            config: self.config.as_deref().map(input::config).transpose()?,
            metric: [Metric::Steps, Metric::Slides, Metric::Moves][self.metric as usize],
        };
        adjust(&mut settings);
        Blocks::new(settings)
    }
}
