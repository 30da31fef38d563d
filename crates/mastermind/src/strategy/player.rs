//! The strategies by name, and the options that they are played with.

use std::fmt;
use std::num::NonZero;
use std::str::FromStr;

use puzzle_toolkit_core::{Advice, InputError, Setting, text};

use super::heuristic::Measure;
use super::human;
use crate::{Code, Rules};

/// A way to choose guesses.
///
/// The four that rank guesses by their groups prefer, on a tie, a code that could be the secret,
/// and then the first in the order of the colours.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash, serde::Deserialize)]
#[serde(try_from = "String")]
pub enum Strategy {
    /// The first code that still fits.
    Simple,
    /// The smallest largest group.
    #[default]
    Knuth,
    /// The smallest sum of squared group sizes.
    ExpectedSize,
    /// The most information.
    Entropy,
    /// The most groups.
    MostParts,
    /// The smallest total over all secrets, proved.
    Optimal,
    /// For people: try each colour as a pair, then reorder the halves.
    Pairs,
    /// For people: count the colours, and find each one's hole.
    Elimination,
    /// The search of [`Optimal`](Self::Optimal), on the few most promising guesses at each turn.
    Lookahead,
}

impl Strategy {
    /// Every strategy.
    pub const ALL: &[Self] = &[
        Self::Simple,
        Self::Knuth,
        Self::ExpectedSize,
        Self::Entropy,
        Self::MostParts,
        Self::Optimal,
        Self::Pairs,
        Self::Elimination,
        Self::Lookahead,
    ];

    /// The name that it displays as and is parsed from.
    pub fn name(self) -> &'static str {
        match self {
            Self::Simple => "simple",
            Self::Knuth => "knuth",
            Self::ExpectedSize => "expected-size",
            Self::Entropy => "entropy",
            Self::MostParts => "most-parts",
            Self::Optimal => "optimal",
            Self::Pairs => "pairs",
            Self::Elimination => "elimination",
            Self::Lookahead => "lookahead",
        }
    }

    pub(super) fn measure(self) -> Option<Measure> {
        match self {
            Self::Knuth => Some(Measure::LargestGroup),
            Self::ExpectedSize => Some(Measure::SumOfSquares),
            Self::Entropy => Some(Measure::Uncertainty),
            Self::MostParts => Some(Measure::EmptyGroups),
            _ => None,
        }
    }

    /// The measure that it uses on a board that is too big for the strategy itself.
    pub(super) fn fallback(self) -> Option<Measure> {
        self.measure().or((self == Self::Lookahead).then_some(Measure::Uncertainty))
    }

    pub(super) fn searches(self) -> bool {
        matches!(self, Self::Optimal | Self::Lookahead)
    }

    pub(super) fn is_human(self) -> bool {
        matches!(self, Self::Pairs | Self::Elimination)
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl TryFrom<String> for Strategy {
    type Error = InputError;

    fn try_from(text: String) -> Result<Self, InputError> {
        text.parse()
    }
}

impl FromStr for Strategy {
    type Err = InputError;

    fn from_str(name: &str) -> Result<Self, InputError> {
        let found = Self::ALL.iter().find(|strategy| strategy.name() == name);
        found.copied().ok_or_else(|| {
            InputError::new(format!("there is no strategy `{}`", text::excerpt(name)))
        })
    }
}

/// A codebreaker: a strategy and its options.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Player {
    /// How it chooses.
    pub strategy: Strategy,
    /// The opening guess, instead of the strategy's own.
    pub first: Option<Code>,
    /// Whether it plays only codes that could be the secret.
    pub consistent: bool,
    /// The guesses within which [`Strategy::Optimal`] must win every game. The others ignore it.
    pub max_guesses: Option<usize>,
    /// The guesses that [`Strategy::Lookahead`] tries at each turn, instead of its usual 3.
    pub width: Option<NonZero<usize>>,
}

impl Player {
    /// A player with the default options.
    pub fn new(strategy: Strategy) -> Self {
        Self { strategy, ..Self::default() }
    }

    /// Says why it cannot play under `rules`, if it cannot.
    pub fn check(&self, rules: &Rules) -> Result<(), InputError> {
        if let Some(first) = &self.first {
            rules.check_secret(first)?;
        }
        if self.consistent && self.strategy.is_human() {
            let cause =
                format!("the {} method plays codes that cannot be the secret", self.strategy);
            let advice = Advice::from("leave out ") + Setting::new("consistent");
            return Err(InputError::new(cause).with_advice(advice));
        }
        match self.strategy {
            Strategy::Pairs => human::check_pairs(rules),
            Strategy::Elimination => human::check_elimination(rules),
            _ => Ok(()),
        }
    }

    pub(super) fn weighs_every_code(&self) -> bool {
        !self.consistent && (self.strategy.searches() || self.strategy.measure().is_some())
    }
}
