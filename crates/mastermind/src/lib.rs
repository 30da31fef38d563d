//! Mastermind on any board: clue files, exact counting and code-breaking strategies.
//!
//! ```
//! use puzzle_toolkit_core::Budget;
//! use puzzle_toolkit_mastermind::{Game, Rules};
//!
//! let rules = Rules::new(4, "MZBSPD".parse()?)?;
//! let game = Game::read(&rules, "ZPMD 2 1\nPMDB 1 3")?.game;
//! let budget = Budget::unlimited();
//! assert_eq!(game.count(&budget)?, 2u8.into());
//! assert_eq!(rules.show(&game.first_code(&budget)?.unwrap()), "PBMD");
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod code;
mod config;
mod count;
mod error;
mod game;
mod generate;
mod palette;
mod read;
mod rules;
mod space;
mod strategy;
#[cfg(test)]
mod testing;

pub use code::{Answer, Clue, Code};
pub use config::Config;
pub use count::{Clash, Sample};
pub use error::Error;
pub use game::Game;
pub use generate::Generated;
pub use palette::{Colour, Palette};
pub use read::Reading;
pub use rules::Rules;
pub use space::{CodeSpace, Demands};
pub use strategy::{Evaluation, Hint, Player, Strategy, Tree};
