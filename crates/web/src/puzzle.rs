//! What the page asks of every puzzle.

use puzzle_toolkit::play::{GridBoard, PegBoard, Session, Walkthrough};
use puzzle_toolkit::verbs::Verdict;
use puzzle_toolkit::{Budget, Error, Input};
use serde::Serialize;

use crate::batch::{Batch, Form};
use crate::link::{Link, Patch};

/// A file with more positions than this offers only its first ones.
pub(crate) const MAX_OFFERS: usize = 100;

/// The jobs of every puzzle, under the rules of a link.
pub(crate) trait Jobs {
    fn look(&self, link: &Link) -> Result<Position, Error>;
    /// The positions in text that was pasted or dropped.
    fn read(&self, link: &Link, input: &Input, budget: &Budget) -> Result<Found, Error>;
    /// A game with no move made.
    fn session(&self, link: &Link) -> Result<Session, Error>;
    fn generate(&self, link: &Link, form: Form, budget: &Budget) -> Result<Batch, Error>;

    fn sliding(&self) -> Result<&dyn Sliding, Error> {
        Err(Error::input("this puzzle has no pieces to slide"))
    }
}

/// The jobs of a puzzle that has a goal to reach.
pub(crate) trait Sliding {
    fn verdict(&self, link: &Link, budget: &Budget) -> Result<Verdict, Error>;
    fn walkthrough(&self, link: &Link, budget: &Budget) -> Result<Option<Walkthrough>, Error>;
    /// A random position that can be solved.
    fn shuffle(&self, link: &Link, seed: u64, budget: &Budget) -> Result<Patch, Error>;
}

/// The position of a link.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Position {
    Pegs {
        board: PegBoard,
        summary: String,
        /// The value of the key `colours` that gives these colours.
        colours: String,
        /// What stands between the pegs of a written code.
        gap: &'static str,
        repeats: bool,
        leading_zero: bool,
    },
    Grid {
        board: GridBoard,
        title: String,
    },
}

/// What some text holds.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Found {
    pub(crate) choices: Vec<Offer>,
    pub(crate) notes: Vec<String>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Offer {
    pub(crate) label: String,
    #[cfg_attr(feature = "typescript", ts(type = "Patch"))]
    pub(crate) patch: Patch,
}

impl Found {
    /// An offer for each of the first instances of `reading`, which the page calls `noun`.
    pub(crate) fn each<T>(
        noun: &str,
        reading: puzzle_toolkit::Reading<impl ExactSizeIterator<Item = T>>,
        patch: impl Fn(T) -> Result<Patch, Error>,
    ) -> Result<Self, Error> {
        let mut notes: Vec<_> = reading.notes.iter().map(crate::words::note).collect();
        if reading.instances.len() > MAX_OFFERS {
            notes.push(format!("These are the first {MAX_OFFERS} of {}.", reading.instances.len()));
        }
        let choice = |(number, instance)| {
            Ok(Offer { label: format!("{noun} {number}"), patch: patch(instance)? })
        };
        let choices = (1..=MAX_OFFERS).zip(reading.instances).map(choice);
        Ok(Self { choices: choices.collect::<Result<_, Error>>()?, notes })
    }
}
