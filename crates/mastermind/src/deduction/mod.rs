//! Reasoning about a game as a person does: worked solutions, levels, and riddles of a level.
//!
//! Named patterns work on the facts alone. Levels, and the steps that no pattern makes, work on a
//! table of every code, which is why the board is limited.

mod consequences;
mod facts;
mod inference;
mod level;
mod matching;
mod narration;
mod patterns;
mod pruning;
mod reader;
mod reasoner;
mod riddles;
mod row;
mod search;
mod sentences;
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
