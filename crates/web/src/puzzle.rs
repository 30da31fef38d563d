//! What the page asks of every puzzle.

use puzzle_toolkit::play::{GridBoard, PegBoard, Pull, Session, Walkthrough};
use puzzle_toolkit::verbs::Verdict;
use puzzle_toolkit::{Budget, Error};
use serde::Serialize;

use crate::batch::{Batch, Form};
use crate::link::{Link, Patch};
use crate::play::Spot;
use crate::words::Failure;

/// A file with more positions than this offers only its first ones.
const MAX_OFFERS: usize = 100;
/// Of the instances that are generated, the page shows this many.
pub(crate) const MAX_PICTURES: usize = 12;

/// The jobs of every puzzle, under the rules of a link.
pub(crate) trait Jobs {
    fn look(&self, link: &Link) -> Result<Position, Error>;
    /// A game with no move made.
    fn session(&self, link: &Link) -> Result<Session, Error>;
    fn generate(&self, link: &Link, form: Form, budget: &Budget) -> Result<Batch, Error>;
    fn pictures(&self, link: &Link, budget: &Budget) -> Result<Vec<Picture>, Error>;

    fn sliding(&self) -> Result<&dyn Sliding, Error> {
        Err(Error::input("this puzzle has no pieces to slide"))
    }
}

/// The jobs of a puzzle that has a goal to reach.
pub(crate) trait Sliding {
    fn verdict(&self, link: &Link, budget: &Budget) -> Result<Verdict, Error>;
    fn walkthrough(&self, link: &Link, budget: &Budget) -> Result<Option<Walkthrough>, Error>;
    fn pulls(&self, link: &Link, held: Spot) -> Result<Vec<Pull>, Error>;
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
        /// The value of the key `colours` that gives these colours.
        colours: String,
        /// What stands between the pegs of a written code.
        gap: &'static str,
        repeats: bool,
        leading_zero: bool,
    },
    Grid {
        /// Before any move.
        board: GridBoard,
        /// After the link's moves.
        reached: GridBoard,
        /// Whether a car must leave on the right.
        has_exit: bool,
        /// The moves that can be made then, where pieces do not simply slide.
        moves: Vec<String>,
    },
}

/// A generated instance.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Picture {
    pub(crate) position: Position,
    /// Those of a link to it.
    #[cfg_attr(feature = "typescript", ts(type = "Patch"))]
    pub(crate) keys: Patch,
}

/// What some text holds.
#[derive(Debug, Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Found {
    pub(crate) choices: Vec<Offer>,
    pub(crate) notes: Vec<String>,
    /// Why it cannot be read as it was meant to be, so that even a single choice needs consent.
    pub(crate) problem: Option<Failure>,
}

#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Offer {
    pub(crate) label: String,
    /// The first part of the path of a link to it.
    pub(crate) puzzle: String,
    /// All the keys of that link.
    #[cfg_attr(feature = "typescript", ts(type = "Patch"))]
    pub(crate) keys: Patch,
    #[serde(skip)]
    pub(crate) has_goal: bool,
}

impl Offer {
    pub(crate) fn new(label: String, link: &Link) -> Self {
        Self { label, puzzle: link.puzzle.clone(), keys: link.keys(), has_goal: true }
    }
}

impl Found {
    /// An offer for each of the first instances of `reading`, which the page calls `noun`.
    pub(crate) fn each<T>(
        noun: &str,
        reading: puzzle_toolkit::Reading<impl ExactSizeIterator<Item = T>>,
        mut offer: impl FnMut(String, T) -> Result<Offer, Error>,
    ) -> Result<Self, Error> {
        let mut notes: Vec<_> = reading.notes.iter().map(crate::words::note).collect();
        if reading.instances.len() > MAX_OFFERS {
            notes.push(format!("These are the first {MAX_OFFERS} of {}.", reading.instances.len()));
        }
        let choice = |(number, instance)| offer(format!("{noun} {number}"), instance);
        let choices = (1..=MAX_OFFERS).zip(reading.instances).map(choice);
        Ok(Self { choices: choices.collect::<Result<_, Error>>()?, notes, problem: None })
    }
}
