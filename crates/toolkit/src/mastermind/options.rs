//! The options of Mastermind.

use std::num::NonZero;
use std::path::PathBuf;

use puzzle_toolkit_core::{Advice, Setting, limits};
use puzzle_toolkit_mastermind::{Level, Strategy};
use serde::Deserialize;

use crate::error::Error;
#[cfg(feature = "cli")]
use crate::options::one_of;

/// The rules of Mastermind.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(next_help_heading = "Rules"))]
#[serde(default)]
pub struct RuleOptions {
    /// A preset or a TOML file [default: krlogika]
    #[cfg_attr(feature = "cli", arg(long, value_name = "NAME|PATH"))]
    pub config: Option<PathBuf>,
    /// A count (8 means A to H), symbols (RGBYOP), a range (0-9) or names (red,blue,teal)
    #[cfg_attr(feature = "cli", arg(long, visible_alias = "colors", value_name = "COLOURS"))]
    pub colours: Option<String>,
    /// The pegs in a code [default: the config's; with only the colours set, that of the guesses]
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    pub length: Option<usize>,
    /// No secret repeats a colour
    #[cfg_attr(feature = "cli", arg(long))]
    pub no_repeats: bool,
    /// An answer has only the black number
    #[cfg_attr(feature = "cli", arg(long))]
    pub black_only: bool,
    /// No secret starts with the symbol 0
    #[cfg_attr(feature = "cli", arg(long))]
    pub no_leading_zero: bool,
}

/// The options of `count`.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(next_help_heading = None))]
#[serde(default)]
pub struct CountOptions {
    /// Print the codes instead, in the order of the colours
    #[cfg_attr(feature = "cli", arg(long, group = "view"))]
    pub list: bool,
    /// Stop the list after N codes
    #[cfg_attr(feature = "cli", arg(long, value_name = "N", requires = "list"))]
    pub limit: Option<u64>,
    /// Show the codes left after each clue, and how often each colour stands in each place
    #[cfg_attr(feature = "cli", arg(long, group = "view"))]
    pub explain: bool,
    /// Print N codes, each drawn uniformly from those that fit
    #[cfg_attr(feature = "cli", arg(long, value_name = "N", group = "view"))]
    pub sample: Option<usize>,
    /// Give a 95% interval, on any board, unless an exact count is quick
    #[cfg_attr(feature = "cli", arg(long, group = "view"))]
    pub estimate: bool,
}

/// The options of `generate`.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(next_help_heading = None))]
#[serde(default)]
pub struct GenerateOptions {
    /// The number of clues [default: drawn from the config's range; in a unique game, none to spare]
    #[cfg_attr(feature = "cli", arg(long, value_name = "K"))]
    pub clues: Option<usize>,
    /// Leave exactly one code, with no winning guess among the clues
    #[cfg_attr(feature = "cli", arg(long))]
    pub unique: bool,
    /// Make unique games that are exactly this hard to reason out
    #[cfg_attr(feature = "cli", arg(long, value_parser = one_of(&Level::ALL, Level::name)))]
    pub level: Option<Level>,
    /// Leave the count out of the JSON; on a big board it can be out of reach
    #[cfg_attr(feature = "cli", arg(long))]
    pub no_count: bool,
    /// How many to make
    #[cfg_attr(feature = "cli", arg(long, value_name = "N", default_value_t = Self::default().count))]
    pub count: u64,
}

impl Default for GenerateOptions {
    fn default() -> Self {
        Self { clues: None, unique: false, level: None, no_count: false, count: 1 }
    }
}

/// The options of `sheet`.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(next_help_heading = None))]
#[serde(default)]
pub struct SheetOptions {
    /// How many riddles
    #[cfg_attr(feature = "cli", arg(long, value_name = "N", default_value_t = Self::default().count))]
    pub count: usize,
    /// How hard they all are [default: they rise from easy to hard]
    #[cfg_attr(feature = "cli", arg(long, value_parser = one_of(&Level::ALL, Level::name)))]
    pub level: Option<Level>,
    /// The heading [default: Find the code]
    #[cfg_attr(feature = "cli", arg(long, value_name = "TEXT"))]
    pub title: Option<String>,
}

impl Default for SheetOptions {
    fn default() -> Self {
        Self { count: 6, level: None, title: None }
    }
}

/// The constraints that a strategy plays under.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(next_help_heading = None))]
#[serde(default)]
pub struct Constraints {
    /// Open with this guess
    #[cfg_attr(feature = "cli", arg(long, value_name = "GUESS"))]
    pub first: Option<String>,
    /// Play only codes that could be the secret
    #[cfg_attr(feature = "cli", arg(long))]
    pub consistent: bool,
    /// Make `optimal` win every game within N guesses; status 1 if a strategy does not
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    pub max_guesses: Option<NonZero<usize>>,
    /// Make `lookahead` try K guesses at each turn; more is slower and stronger [default: 3]
    #[cfg_attr(feature = "cli", arg(long, value_name = "K"))]
    pub width: Option<NonZero<usize>>,
}

/// The options of `hint` and `break`.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(next_help_heading = None))]
#[serde(default)]
pub struct HintOptions {
    /// How guesses are chosen
    #[cfg_attr(feature = "cli", arg(long, value_name = "S", default_value_t))]
    #[cfg_attr(feature = "cli", arg(value_parser = one_of(Strategy::ALL, Strategy::name)))]
    pub strategy: Strategy,
    /// Give the reason for each guess
    #[cfg_attr(feature = "cli", arg(long))]
    pub explain: bool,
    /// What the strategy must keep to.
    #[cfg_attr(feature = "cli", command(flatten))]
    #[serde(flatten)]
    pub constraints: Constraints,
}

/// The options of `evaluate`.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(next_help_heading = None))]
#[serde(default)]
pub struct EvaluateOptions {
    /// How guesses are chosen; give several to compare them
    #[cfg_attr(feature = "cli", arg(long, value_name = "S", default_values_t = Self::default().strategy))]
    #[cfg_attr(feature = "cli", arg(value_delimiter = ',', value_parser = one_of(Strategy::ALL, Strategy::name)))]
    pub strategy: Vec<Strategy>,
    /// What each strategy must keep to.
    #[cfg_attr(feature = "cli", command(flatten))]
    #[serde(flatten)]
    pub constraints: Constraints,
}

impl From<Strategy> for EvaluateOptions {
    fn from(strategy: Strategy) -> Self {
        Self { strategy: vec![strategy], constraints: Constraints::default() }
    }
}

impl Default for EvaluateOptions {
    fn default() -> Self {
        Strategy::default().into()
    }
}

/// Who hides the code.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
pub enum Mode {
    /// You break the computer's code
    #[default]
    Breaker,
    /// The computer breaks your code, or helps you at a real board; you give the answers
    Maker,
    /// Two people take turns to hide a code
    TwoPlayers,
}

/// The options of `play`.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(next_help_heading = None))]
#[serde(default)]
pub struct PlayOptions {
    /// Who hides the code
    #[cfg_attr(feature = "cli", arg(long, value_enum, default_value_t))]
    pub mode: Mode,
    /// How the computer chooses its guesses and hints
    #[cfg_attr(feature = "cli", arg(long, value_name = "S", default_value_t))]
    #[cfg_attr(feature = "cli", arg(value_parser = one_of(Strategy::ALL, Strategy::name)))]
    pub strategy: Strategy,
    /// The guesses allowed; fewer is harder [default: the config's]
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    pub rows: Option<NonZero<usize>>,
}

/// Checks the value of the option `name`, which is a number of clues.
pub(crate) fn check_clues(name: &'static str, clues: Option<usize>) -> Result<(), Error> {
    if clues.is_none_or(|clues| clues <= limits::CLUES) {
        return Ok(());
    }
    Err(Error::input(format!("a game has at most {} clues", limits::CLUES))
        .with_advice(Advice::from("lower ") + Setting::new(name)))
}
