//! The options of the verbs that every family has.

use std::marker::PhantomData;

use puzzle_toolkit_core::{Advice, Budget, Setting};
use puzzle_toolkit_draw::Playback;
use serde::Deserialize;

use super::configurable::Configurable;
use crate::error::Error;
use crate::puzzle::{Instance, Wanted};
use crate::verbs::{Details, Generated};

/// The options of `solvable`.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(next_help_heading = None))]
#[serde(default)]
pub struct SolvableOptions {
    /// Explain why the board can or cannot be solved
    #[cfg_attr(feature = "cli", arg(long))]
    pub explain: bool,
}

/// The options of `solve`.
#[derive(Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(next_help_heading = None))]
#[serde(bound = "")]
pub struct SolveOptions<F: Configurable> {
    /// How to solve.
    #[cfg_attr(feature = "cli", command(flatten))]
    #[serde(flatten)]
    pub method: F::Method,
    /// How moves are written.
    #[cfg_attr(feature = "cli", command(flatten))]
    #[serde(flatten)]
    pub notation: F::Notation,
    /// What to report beside the moves.
    #[cfg_attr(feature = "cli", command(flatten))]
    #[serde(flatten)]
    pub details: Details,
    /// Print the number of shortest solutions instead of the moves
    #[cfg_attr(feature = "cli", arg(long, conflicts_with = "Details"))]
    #[serde(default)]
    pub count_shortest: bool,
}

impl<F: Configurable> SolveOptions<F> {
    /// `family`, set to solve as these options say.
    pub fn applied(&self, family: F) -> Result<F, Error> {
        family.with_notation(&self.notation).with_method(&self.method)
    }
}

/// The options of `verify`.
#[derive(Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(next_help_heading = None))]
#[serde(bound = "")]
pub struct VerifyOptions<F: Configurable> {
    /// How moves are written.
    #[cfg_attr(feature = "cli", command(flatten))]
    #[serde(flatten)]
    pub notation: F::Notation,
    /// How they are played.
    #[cfg_attr(feature = "cli", command(flatten))]
    #[serde(flatten)]
    pub replay: F::Replay,
}

impl<F: Configurable> VerifyOptions<F> {
    /// `family`, set to read and play moves as these options say.
    pub fn applied(&self, family: F) -> F {
        family.with_notation(&self.notation).with_replay(&self.replay)
    }
}

/// The options of `generate`. The help shows only the kinds of position that the family can make.
#[derive(Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(next_help_heading = None))]
#[serde(default, bound = "")]
pub struct GenerateOptions<F: Configurable> {
    /// Generate only unsolvable boards
    #[cfg_attr(feature = "cli", arg(long, hide = !F::GENERATES_UNSOLVABLE))]
    pub unsolvable: bool,
    /// Choose from all boards, solvable or not
    #[cfg_attr(feature = "cli", arg(long, hide = !F::GENERATES_UNSOLVABLE))]
    pub any: bool,
    /// Generate boards whose shortest solution has at least D moves [default: 1]
    #[cfg_attr(feature = "cli", arg(long, value_name = "D", hide = F::GENERATES_UNSOLVABLE))]
    pub min_distance: Option<usize>,
    /// Generate boards whose shortest solution has exactly D moves
    #[cfg_attr(feature = "cli", arg(long, value_name = "D"))]
    pub distance: Option<usize>,
    /// The number of instances to generate
    #[cfg_attr(feature = "cli", arg(long, value_name = "N", default_value_t = Self::default().count))]
    pub count: u64,
    /// Generate no board twice
    #[cfg_attr(feature = "cli", arg(long))]
    pub distinct: bool,
    #[cfg_attr(feature = "cli", arg(skip))]
    #[serde(skip)]
    family: PhantomData<F>,
}

impl<F: Configurable> Default for GenerateOptions<F> {
    fn default() -> Self {
        let (unsolvable, any, min_distance, distance, distinct, family) = Default::default();
        Self { unsolvable, any, min_distance, distance, count: 1, distinct, family }
    }
}

impl<F: Configurable> GenerateOptions<F> {
    /// Makes random instances that are like `model`. A `seed` always gives the same ones.
    pub fn generate<'a>(
        &self,
        model: &'a Instance<F::Puzzle>,
        seed: u64,
        budget: &'a Budget,
    ) -> Result<impl Iterator<Item = Result<Generated<F::Puzzle>, Error>> + use<'a, F>, Error> {
        model.generate_with(self.distinct, self.wanted()?, self.count, seed, budget)
    }

    fn wanted(&self) -> Result<Wanted, Error> {
        let kinds = [
            self.unsolvable.then_some(("unsolvable", Wanted::Unsolvable)),
            self.any.then_some(("any", Wanted::Any)),
            self.min_distance.map(|moves| ("min-distance", Wanted::AtLeast(moves))),
            self.distance.map(|moves| ("distance", Wanted::Exactly(moves))),
        ];
        let mut kinds = kinds.into_iter().flatten();
        match (kinds.next(), kinds.next()) {
            (Some((first, _)), Some((second, _))) => {
                let advice =
                    Advice::from("give ") + Setting::new(first) + " or " + Setting::new(second);
                Err(Error::input("choose only one kind of board").with_advice(advice))
            }
            (kind, _) => Ok(kind.map(|(_, wanted)| wanted).unwrap_or_default()),
        }
    }
}

/// The options of `draw`, for Mastermind too.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(next_help_heading = None))]
#[serde(default)]
pub struct DrawOptions {
    /// Draw a solution, as an animation
    #[cfg_attr(feature = "cli", arg(long))]
    pub solve: bool,
    /// Draw the solution as a strip of frames for printing, instead of an animation
    #[cfg_attr(feature = "cli", arg(long, requires = "solve"))]
    pub strip: bool,
    /// A heading for the picture
    #[cfg_attr(feature = "cli", arg(long, value_name = "TEXT", allow_hyphen_values = true))]
    pub title: Option<String>,
}

impl DrawOptions {
    /// How the solution is drawn, if it is.
    pub fn playback(&self) -> Option<Playback> {
        self.strip.then_some(Playback::Strip).or(self.solve.then_some(Playback::Animation))
    }
}
