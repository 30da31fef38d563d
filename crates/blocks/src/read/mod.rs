//! From text to puzzles: configs in TOML, and plain grids under a config's rules.

mod config;
mod drawing;
mod layout;
mod plain;

pub use self::config::Config;
pub(crate) use self::config::card;
pub use self::plain::Layouts;
