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
    /// A preset name or a TOML file with the rules and, optionally, a layout
    #[cfg_attr(feature = "cli", arg(long, value_name = "NAME|PATH"))]
    pub config: Option<PathBuf>,
    /// The goal: a grid that shows only the pieces that must reach a target, such as '.../.XX'
    #[cfg_attr(feature = "cli", arg(long, value_name = "TEXT", allow_hyphen_values = true))]
    pub goal: Option<String>,
    /// In Rush Hour, the car that must reach the exit [default: X, or A if there is no X]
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
    /// The solving method [default: optimal]
    #[cfg_attr(feature = "cli", arg(long, value_enum))]
    pub method: Option<Method>,
    /// Use a textbook search algorithm instead of a method, with no extra pruning
    #[cfg_attr(feature = "cli", arg(long, value_name = "NAME"))]
    #[cfg_attr(feature = "cli", arg(value_parser = one_of(Algorithm::ALL, Algorithm::name)))]
    pub search: Option<Algorithm>,
}
