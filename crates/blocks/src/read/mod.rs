//! From text to puzzles: configs in TOML, and plain grids under a config's rules.

mod config;
mod drawing;
mod grid;
mod layout;
mod plain;
mod rows;

pub use self::config::Config;
pub(crate) use self::config::card;
pub use self::plain::Layouts;

type Result<T> = std::result::Result<T, puzzle_toolkit_core::InputError>;
