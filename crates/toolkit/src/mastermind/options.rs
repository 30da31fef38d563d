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
    /// A preset name or a TOML file [default: krlogika]
    #[cfg_attr(feature = "cli", arg(long, value_name = "NAME|PATH"))]
    pub config: Option<PathBuf>,
    /// The colours, as a number (8 means A to H), symbols (RGBYOP), a range (0-9) or names (red,blue,teal)
    #[cfg_attr(feature = "cli", arg(long, visible_alias = "colors", value_name = "COLOURS"))]
    pub colours: Option<String>,
    /// The number of pegs in a code [default: from the config, or from the guesses if only the colours are given]
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    pub length: Option<usize>,
    /// The secret has no repeated colours
    #[cfg_attr(feature = "cli", arg(long))]
    pub no_repeats: bool,
    /// Answers give only the number of black pegs
    #[cfg_attr(feature = "cli", arg(long))]
    pub black_only: bool,
    /// The secret does not start with 0
    #[cfg_attr(feature = "cli", arg(long))]
    pub no_leading_zero: bool,
}

/// The options of `count`.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(next_help_heading = None))]
#[serde(default)]
pub struct CountOptions {
    /// List the codes that fit instead of counting them, sorted in colour order
    #[cfg_attr(feature = "cli", arg(long, group = "view"))]
    pub list: bool,
    /// Stop the list after N codes
    #[cfg_attr(feature = "cli", arg(long, value_name = "N", requires = "list"))]
    pub limit: Option<u64>,
    /// Also show how many codes remain after each clue, and how often each colour occurs in each position
    #[cfg_attr(feature = "cli", arg(long, group = "view"))]
    pub explain: bool,
    /// Print N codes chosen uniformly at random from those that fit
    #[cfg_attr(feature = "cli", arg(long, value_name = "N", group = "view"))]
    pub sample: Option<usize>,
    /// Estimate the count, with a 95% confidence interval, unless an exact count is quick; supports any board size
    #[cfg_attr(feature = "cli", arg(long, group = "view"))]
    pub estimate: bool,
}

/// The options of `generate`.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(next_help_heading = None))]
#[serde(default)]
pub struct GenerateOptions {
    /// The number of clues [default: random within the config's range; for a unique game, only as many as it needs]
    #[cfg_attr(feature = "cli", arg(long, value_name = "K"))]
    pub clues: Option<usize>,
    /// Generate games in which exactly one code fits and no guess is the secret
    #[cfg_attr(feature = "cli", arg(long))]
    pub unique: bool,
    /// Generate unique games of this difficulty level
    #[cfg_attr(feature = "cli", arg(long, value_parser = one_of(&Level::ALL, Level::name)))]
    pub level: Option<Level>,
    /// Omit the number of codes that fit from the JSON; counting can be very slow on a large board
    #[cfg_attr(feature = "cli", arg(long))]
    pub no_count: bool,
    /// The number of instances to generate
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
    /// The number of riddles
    #[cfg_attr(feature = "cli", arg(long, value_name = "N", default_value_t = Self::default().count))]
    pub count: usize,
    /// The difficulty of all the riddles [default: a mix, from easy to hard]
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
    /// Use this as the first guess
    #[cfg_attr(feature = "cli", arg(long, value_name = "GUESS"))]
    pub first: Option<String>,
    /// Guess only codes that could still be the secret
    #[cfg_attr(feature = "cli", arg(long))]
    pub consistent: bool,
    /// Require a win within N guesses: `optimal` searches under this limit, and the exit status is 1 if a strategy exceeds it
    #[cfg_attr(feature = "cli", arg(long, value_name = "N"))]
    pub max_guesses: Option<NonZero<usize>>,
    /// The number of guesses that `lookahead` tries per turn; more is slower but plays better [default: 3]
    #[cfg_attr(feature = "cli", arg(long, value_name = "K"))]
    pub width: Option<NonZero<usize>>,
}

/// The options of `hint` and `break`.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(next_help_heading = None))]
#[serde(default)]
pub struct HintOptions {
    /// The strategy for choosing guesses
    #[cfg_attr(feature = "cli", arg(long, value_name = "S", default_value_t))]
    #[cfg_attr(feature = "cli", arg(value_parser = one_of(Strategy::ALL, Strategy::name)))]
    pub strategy: Strategy,
    /// Explain why each guess was chosen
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
    /// The strategy to evaluate; give several, separated by commas, to compare them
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
    /// The computer guesses and you give the answers; also use this for help with a real board
    Maker,
    /// Two people take turns to choose a secret code
    TwoPlayers,
}

/// The options of `play`.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(next_help_heading = None))]
#[serde(default)]
pub struct PlayOptions {
    /// Who chooses the secret, and who guesses
    #[cfg_attr(feature = "cli", arg(long, value_enum, default_value_t))]
    pub mode: Mode,
    /// The strategy for the computer's guesses and hints
    #[cfg_attr(feature = "cli", arg(long, value_name = "S", default_value_t))]
    #[cfg_attr(feature = "cli", arg(value_parser = one_of(Strategy::ALL, Strategy::name)))]
    pub strategy: Strategy,
    /// The maximum number of guesses [default: the config's rows]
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
