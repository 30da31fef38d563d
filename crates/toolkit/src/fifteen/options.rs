//! The options of sliding tiles.

use std::num::NonZero;
use std::path::PathBuf;

use puzzle_toolkit_core::Algorithm;
use puzzle_toolkit_fifteen::textbook::NamedHeuristic;
use puzzle_toolkit_fifteen::{Method, Notation, Size};
use serde::Deserialize;

#[cfg(feature = "cli")]
use crate::options::one_of;

/// The rules of sliding tiles.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(next_help_heading = "Rules"))]
#[serde(default)]
pub struct RuleOptions {
    /// A preset name or a TOML file [default: any size, the standard goal]
    #[cfg_attr(feature = "cli", arg(long, value_name = "NAME|PATH"))]
    pub config: Option<PathBuf>,
    /// The board size, such as 3x5 [default: taken from each board, or 4x4 if no board is given]
    #[cfg_attr(feature = "cli", arg(long, value_name = "ROWSxCOLS"))]
    pub size: Option<Size>,
    /// The solved position: standard, blank-first, spiral, or a board such as '1 2 3/8 0 4/7 6 5' or 'RATE/YOUR/MIND/PAL_' [default: standard]
    #[cfg_attr(feature = "cli", arg(long, value_name = "GOAL", allow_hyphen_values = true))]
    pub goal: Option<String>,
}

/// How boards are solved.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(next_help_heading = None))]
#[serde(default)]
pub struct MethodOptions {
    /// The solving method
    #[cfg_attr(feature = "cli", arg(long, value_enum, default_value_t))]
    pub method: Method,
    /// The beam width of `quick`; a wider beam is slower and usually finds a shorter solution [default: chosen to take about a second]
    #[cfg_attr(feature = "cli", arg(long, value_name = "K"))]
    pub width: Option<NonZero<usize>>,
    /// Use a textbook search algorithm instead of a method [default if a heuristic is given: astar]
    #[cfg_attr(feature = "cli", arg(long, value_parser = one_of(Algorithm::ALL, Algorithm::name)))]
    pub search: Option<Algorithm>,
    /// The heuristic for the textbook search [default: manhattan]
    #[cfg_attr(feature = "cli", arg(long, value_parser = one_of(NamedHeuristic::ALL, NamedHeuristic::name)))]
    pub heuristic: Option<NamedHeuristic>,
}

/// How moves are written and read.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(next_help_heading = None))]
#[serde(default)]
pub struct NotationOptions {
    /// The notation for moves
    #[cfg_attr(feature = "cli", arg(long, value_enum, default_value_t))]
    pub notation: Notation,
}

/// How `verify` plays moves.
#[derive(Clone, Debug, Default, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(next_help_heading = None))]
#[serde(default)]
pub struct ReplayOptions {
    /// Play the moves backwards from the goal, and check that they lead to the board
    #[cfg_attr(feature = "cli", arg(long))]
    pub reverse: bool,
}

/// The options of `compare`.
#[derive(Clone, Debug, Deserialize)]
#[cfg_attr(feature = "cli", derive(clap::Args), command(next_help_heading = None))]
#[serde(default)]
pub struct CompareOptions {
    /// The search algorithms to compare, separated by commas
    #[cfg_attr(feature = "cli", arg(long, value_delimiter = ',', default_values_t = Self::default().search))]
    #[cfg_attr(feature = "cli", arg(value_parser = one_of(Algorithm::ALL, Algorithm::name)))]
    pub search: Vec<Algorithm>,
    /// The heuristics to try with each search that uses one, separated by commas
    #[cfg_attr(feature = "cli", arg(long, value_delimiter = ',', default_values_t = Self::default().heuristic))]
    #[cfg_attr(feature = "cli", arg(value_parser = one_of(NamedHeuristic::ALL, NamedHeuristic::name)))]
    pub heuristic: Vec<NamedHeuristic>,
}

impl Default for CompareOptions {
    fn default() -> Self {
        let search = vec![Algorithm::AStar, Algorithm::IdaStar];
        Self { search, heuristic: vec![NamedHeuristic::default()] }
    }
}
