//! The options of sliding blocks.

use std::path::PathBuf;

use puzzle_toolkit_blocks::{Method, Metric};
use puzzle_toolkit_core::Algorithm;
use serde::Deserialize;

#[cfg(feature = "cli")]
use crate::options::one_of;

/// The rules of sliding blocks.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(next_help_heading = "Rules"))]
#[serde(default)]
pub struct RuleOptions {
    /// A preset or a TOML file, with the rules and perhaps a layout
    #[cfg_attr(feature = "cli", arg(long, value_name = "NAME|PATH"))]
    pub config: Option<PathBuf>,
    /// A grid with the pieces that must end somewhere, such as '.../.XX'
    #[cfg_attr(feature = "cli", arg(long, value_name = "TEXT", allow_hyphen_values = true))]
    pub goal: Option<String>,
    /// In Rush Hour: the car that must leave [default: X, or else A]
    #[cfg_attr(feature = "cli", arg(long, value_name = "NAME"))]
    pub car: Option<String>,
    /// What counts as one move
    #[cfg_attr(feature = "cli", arg(long, value_enum, default_value_t))]
    pub metric: Metric,
}

/// How layouts are solved.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(next_help_heading = None))]
#[serde(default)]
pub struct MethodOptions {
    /// How to solve [default: optimal]
    #[cfg_attr(feature = "cli", arg(long, value_enum))]
    pub method: Option<Method>,
    /// Solve by a textbook search instead, with no extra pruning
    #[cfg_attr(feature = "cli", arg(long, value_name = "NAME"))]
    #[cfg_attr(feature = "cli", arg(value_parser = one_of(Algorithm::ALL, Algorithm::name)))]
    pub search: Option<Algorithm>,
}
