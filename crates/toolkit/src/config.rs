//! Configs: the presets, and checking one's own.

use std::fmt::{self, Display};
use std::time::Duration;

use puzzle_toolkit_core::Budget;
use puzzle_toolkit_core::config::Header;
use serde::Serialize;

use crate::contest::Task;
use crate::error::{Error, ErrorKind};
use crate::families::{FromFamily, families};
use crate::input::Input;
use crate::mastermind::Mastermind;
use crate::options::Configurable;
use crate::outcome::Outcome;
use crate::presets::PRESETS;
pub use crate::presets::preset;

/// A puzzle that a config can be for.
struct Kind {
    /// The value of the key `puzzle`.
    name: &'static str,
    /// Checks a config, and sums up its rules in a few words.
    summary: fn(&Input) -> Result<String, Error>,
    has_contests: bool,
}

impl FromFamily for Kind {
    fn of<F: Configurable>() -> Self {
        Self { name: F::NAME, summary: F::summary, has_contests: F::HAS_CONTESTS }
    }
}

fn header(config: &Input) -> Result<(Kind, Option<String>), Error> {
    let mut kinds = families::<Kind>();
    kinds.insert(
        0,
        Kind { name: Mastermind::NAME, summary: Mastermind::summary, has_contests: true },
    );
    let names: Vec<_> = kinds.iter().map(|kind| kind.name).collect();
    let header = config.parse(|text| Header::read(text, &names))?;
    let kind = kinds.into_iter().find(|kind| kind.name == header.puzzle);
    Ok((kind.expect("the header names one of them"), header.title))
}

/// A config that is built in.
#[derive(Clone, Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Preset {
    /// What [`preset`] takes.
    pub name: &'static str,
    /// The puzzle that it is for.
    pub puzzle: &'static str,
    /// A line that describes it.
    pub title: Option<String>,
    /// Whether a contest can be set on it.
    #[serde(skip)]
    pub has_contests: bool,
}

/// Every preset, in the order of the names.
pub fn presets() -> impl Iterator<Item = Preset> {
    PRESETS.iter().map(|&(name, text)| {
        let (kind, title) = header(&text.into()).expect("presets are valid");
        Preset { name, puzzle: kind.name, title, has_contests: kind.has_contests }
    })
}

impl Display for Preset {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { name, puzzle, title, .. } = self;
        let width = PRESETS.iter().map(|preset| preset.0.len()).max().unwrap_or(0);
        write!(f, "{name:width$}  {puzzle:11}  {}", title.as_deref().unwrap_or_default())
    }
}

impl Outcome for Preset {}

/// The result of [`check`].
#[derive(Clone, Debug, Serialize)]
pub struct Checked {
    /// The puzzle that the config is for.
    pub puzzle: &'static str,
    /// Its rules in a few words.
    #[serde(skip)]
    pub summary: String,
    /// Always true: any other config is an error.
    pub valid: bool,
}

/// Checks a config for any puzzle, with its `[contest]` table.
pub fn check(config: impl Into<Input>, budget: &Budget) -> Result<Checked, Error> {
    let config = config.into();
    let (kind, _) = header(&config)?;
    let summary = (kind.summary)(&config)?;
    // A sample that takes longer than this is not checked until a package is made.
    let brief =
        budget.clone().with_time_limit(Duration::from_secs(2)).with_memory_allowance(128 << 20);
    if kind.has_contests
        && let Err(error) = Task::new(&config, &brief)
        && error.kind() != ErrorKind::Limit
    {
        return Err(error);
    }
    Ok(Checked { puzzle: kind.name, summary, valid: true })
}

impl Display for Checked {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "valid: {}, {}", self.puzzle, self.summary)
    }
}

impl Outcome for Checked {}
