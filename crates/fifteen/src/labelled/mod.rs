//! Goals with letters or words, equal tiles or several blanks.

mod census;
mod distance;
mod explain;
mod matching;
pub(crate) mod puzzle;
mod solve;

pub use self::distance::LabelledAtDistance;
pub use self::puzzle::LabelledPuzzle;
