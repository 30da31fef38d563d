//! `toolkit blocks`.

use std::path::PathBuf;

use super::dialect::{Adjust, Dialect, DistanceArgs, NoFlags};
use super::{input, values};
use crate::blocks::{Method, Metric, Settings};
use crate::core::Algorithm;
use crate::{Blocks, Error};

#[derive(clap::Args)]
#[command(next_help_heading = "Rules")]
pub(super) struct RuleArgs {
    /// A preset or a TOML file, with the rules and perhaps a layout
    #[arg(long, value_name = "NAME|PATH")]
    config: Option<PathBuf>,
    /// A grid with the pieces that must end somewhere, such as '.../.XX'
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    goal: Option<String>,
    /// In Rush Hour: the car that must leave [default: X, or else A]
    #[arg(long, value_name = "NAME")]
    car: Option<String>,
    /// What counts as one move
    #[arg(long, default_value = "moves", value_parser = values::choice::<Metric>())]
    metric: Metric,
}

#[derive(clap::Args)]
#[command(next_help_heading = None)]
pub(super) struct MethodArgs {
    /// How to solve
    #[arg(long, default_value = "optimal", value_parser = values::choice::<Method>())]
    method: Method,
    /// Solve by a textbook search instead, with no extra pruning
    #[arg(long, value_name = "NAME", value_parser = values::algorithm(), conflicts_with = "method")]
    search: Option<Algorithm>,
}

impl Adjust<Settings> for MethodArgs {
    fn adjust(&self, settings: &mut Settings) {
        settings.method = self.search.map_or(self.method, Method::Textbook);
    }
}

impl Dialect for RuleArgs {
    type Family = Blocks;
    type Settings = Settings;
    type Method = MethodArgs;
    type Notation = NoFlags;
    type Replay = NoFlags;
    type Wanted = DistanceArgs;

    const EXAMPLES: &[&str] = &[
        "solve --config ane-rouge",
        "solve --board 'XXa/b..' --goal '.../.XX' --steps",
        "solve --config rush-hour cards.txt",
        "solve big.toml --method quick",
        "solvable --config century",
        "verify --config dads --moves 'd:R c:R X:D'",
        "census --config dads --metric steps",
        "generate --config ane-rouge --min-distance 40 --seed 1 > mine.toml",
        "generate --config dads --distance 20 --count 10 --out-dir puzzles",
        "generate --config rush-hour --min-distance 20 --count 5",
        "play --config ane-rouge",
        "draw --config ane-rouge --solve -o ane-rouge.svg",
        "draw --config dads --solve --strip -o dads.svg",
    ];

    fn family(&self, adjust: impl FnOnce(&mut Settings)) -> Result<Blocks, Error> {
        let mut settings = Settings {
            config: self.config.as_deref().map(input::config).transpose()?,
            goal: self.goal.clone(),
            car: self.car.clone(),
            metric: self.metric,
            ..Settings::default()
        };
        adjust(&mut settings);
        Blocks::new(settings)
    }
}
