//! `count`, where an estimate will do.

use std::fmt;
use std::time::Duration;

use puzzle_toolkit_core::{Advice, Budget, Count, Random, Stop};
use puzzle_toolkit_mastermind::Game;
use serde::Serialize;

use super::clues::Clues;
use super::misfit::Misfit;
use crate::error::Error;
use crate::outcome::{Outcome, decimal};

/// A count that is expected to be this quick is given exactly.
const EXACT_TIME: Duration = Duration::from_secs(1);
/// The processor time to plan for an estimate that was asked for.
const EFFORT: Duration = Duration::from_secs(5);
/// The processor time to plan for an estimate that only accompanies a hint or a game.
pub(crate) const BRIEF_EFFORT: Duration = Duration::from_secs(1);
/// On a terminal, longer numbers are written with an exponent.
const MAX_DIGITS: usize = 12;
const CANNOT_TELL: &str = "independent runs disagree, as they do when few codes or none fit; \
                           only an exact count can tell";

/// How many codes fit, roughly.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Interval {
    /// The likeliest number. `None` if the runs disagree; then only the bounds are certain.
    #[serde(serialize_with = "decimal")]
    #[cfg_attr(feature = "typescript", ts(as = "Option<String>"))]
    pub estimate: Option<Count>,
    /// The lower end of a 95% interval.
    #[serde(serialize_with = "decimal")]
    #[cfg_attr(feature = "typescript", ts(as = "String"))]
    pub low: Count,
    /// The upper end.
    #[serde(serialize_with = "decimal")]
    #[cfg_attr(feature = "typescript", ts(as = "String"))]
    pub high: Count,
}

/// The result of [`Clues::estimate`].
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Estimated {
    /// Whether the codes were counted. If not, the seed mattered.
    pub exact: bool,
    /// How many codes fit.
    #[serde(flatten)]
    pub interval: Interval,
    /// Why none does, if that is proved.
    #[serde(flatten)]
    pub misfit: Option<Misfit>,
    #[serde(skip)]
    notes: Vec<Advice>,
}

impl Interval {
    pub(crate) fn of(
        game: &Game,
        effort: Duration,
        random: &mut Random,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let found = game.estimate(effort, random, budget)?;
        Ok(Self { estimate: found.count, low: found.low, high: found.high })
    }
}

impl Clues {
    /// Counts the codes that fit if that is quick, and else estimates their number, on any board.
    pub fn estimate(&self, seed: u64, budget: &Budget) -> Result<Estimated, Error> {
        let Some(count) = self.game.count_within(EXACT_TIME, budget)? else {
            let interval = Interval::of(&self.game, EFFORT, &mut Random::new(seed), budget)?;
            let notes =
                interval.estimate.is_none().then(|| CANNOT_TELL.into()).into_iter().collect();
            return Ok(Estimated { exact: false, interval, misfit: None, notes });
        };
        let misfit = self.misfit_unless(count.bits() > 0, budget);
        let interval = Interval { estimate: Some(count.clone()), low: count.clone(), high: count };
        Ok(Estimated { exact: true, interval, notes: Misfit::notes(&misfit).to_vec(), misfit })
    }
}

/// `about N (LOW to HIGH)`. `{:#}` writes long numbers as `1.25e30`.
impl fmt::Display for Interval {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let is_brief = f.alternate();
        let show = |number: &Count| match number.to_string() {
            digits if is_brief && digits.len() > MAX_DIGITS => {
                format!("{}.{}e{}", &digits[..1], &digits[1..3], digits.len() - 1)
            }
            digits => digits,
        };
        let middle =
            self.estimate.as_ref().map_or("cannot tell".into(), |it| format!("about {}", show(it)));
        write!(f, "{middle} ({} to {})", show(&self.low), show(&self.high))
    }
}

impl fmt::Display for Estimated {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.exact { self.interval.low.fmt(f) } else { self.interval.fmt(f) }
    }
}

impl Outcome for Estimated {
    fn notes(&self) -> &[Advice] {
        &self.notes
    }
}
