//! Code-breaking strategies.

mod bounds;
mod chooser;
mod codes;
mod evaluate;
mod guesses;
mod heuristic;
mod hint;
mod human;
mod optimal;
mod player;
mod renaming;
mod shortlist;
mod suggestion;
mod symmetry;
#[cfg(test)]
mod tests;
mod transpositions;
mod tree;

pub use self::evaluate::Evaluation;
pub use self::hint::Hint;
pub use self::player::{Player, Strategy};
pub use self::suggestion::Suggestion;
pub use self::tree::Tree;
