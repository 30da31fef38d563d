//! The options of permutation puzzles.

use std::path::PathBuf;

use puzzle_toolkit_core::Algorithm;
use puzzle_toolkit_permutation::Method;
use serde::Deserialize;

#[cfg(feature = "cli")]
use crate::options::one_of;

/// The rules of a permutation puzzle.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(next_help_heading = "Rules"))]
#[serde(default)]
pub struct RuleOptions {
    /// A preset name or a TOML file that defines the goal and the moves
    #[cfg_attr(feature = "cli", arg(long, value_name = "NAME|PATH"))]
    pub config: Option<PathBuf>,
    /// The solved board, such as '1 2 3/4 # 5/6 7 _'; without a config, tiles slide into the blank (_) and # is a hole
    #[cfg_attr(feature = "cli", arg(long, value_name = "TEXT", allow_hyphen_values = true))]
    pub goal: Option<String>,
}

/// How boards are solved.
#[derive(Clone, Copy, Debug, Default, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(next_help_heading = None))]
#[serde(default)]
pub struct MethodOptions {
    /// The solving method
    #[cfg_attr(feature = "cli", arg(long, value_enum, default_value_t))]
    pub method: Method,
    /// Use a textbook search algorithm instead of a method
    #[cfg_attr(feature = "cli", arg(long, value_parser = one_of(Algorithm::ALL, Algorithm::name)))]
    pub search: Option<Algorithm>,
}
