//! Runs core's searches on a packed puzzle, and translates their results into moves of named
//! pieces.

mod bounds;
mod guided;
mod novelty;
mod optimal;
mod quick;
mod solve;
mod textbook;

pub(crate) use self::guided::Guided;
pub use self::solve::{Method, SolutionPath};
#[cfg(test)]
pub(crate) use self::{novelty::NoveltySpace, quick::shortened};
