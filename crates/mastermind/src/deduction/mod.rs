//! Reasoning about a game as a person does: worked solutions, levels, and riddles of a level.
//!
//! Named patterns work on the facts alone. Levels, and the steps that no pattern makes, work on a
//! table of every code, which is why the board is limited.

mod consequences;
mod facts;
mod inference;
mod level;
mod narration;
mod patterns;
mod pruning;
mod reasoner;
mod riddles;
mod search;
mod solution;
mod table;
#[cfg(test)]
mod tests;
mod ways;
mod words;

pub use facts::Facts;
pub use level::Level;
pub use riddles::RiddleMaker;
pub use solution::{Deduction, Step, StepKind};
pub use words::Words;
