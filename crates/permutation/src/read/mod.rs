//! From text to puzzles: configs, their goals, and boards.

mod boards;
mod config;
mod goal;

pub use self::boards::Boards;
pub use self::config::Config;

type Result<T> = std::result::Result<T, puzzle_toolkit_core::InputError>;
