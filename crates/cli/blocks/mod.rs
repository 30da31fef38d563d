//! `toolkit blocks`.

mod generate;
mod search;
mod verify;

use std::path::PathBuf;

use puzzle_toolkit_blocks::{Cell, Metric, Puzzle};
use puzzle_toolkit_core::InputError;
use puzzle_toolkit_core::text::plural;

pub(crate) use self::search::solve;
use crate::failure::{Failure, Outcome, note};
use crate::{config, draw, play};

#[derive(clap::Subcommand)]
#[command(after_help = "Examples:
  toolkit blocks solve --config ane-rouge
  toolkit config show dads > mine.toml")]
pub(crate) enum Command {
    Solvable(search::Solvable),
    Solve(search::Solve),
    Verify(verify::Verify),
    Census(search::Census),
    Generate(generate::Generate),
    Play(play::Blocks),
    Draw(draw::Blocks),
}

impl Command {
    pub(crate) fn run(self) -> Outcome {
        match self {
            Self::Solvable(command) => command.run(),
            Self::Solve(command) => command.run(),
            Self::Verify(command) => command.run(),
            Self::Census(command) => command.run(),
            Self::Generate(command) => command.run(),
            Self::Play(command) => command.run(),
            Self::Draw(command) => command.run(),
        }
    }
}

#[derive(clap::Args)]
#[command(next_help_heading = "Rules")]
pub(crate) struct PuzzleArgs {
    /// The puzzle: a preset or a TOML file
    #[arg(long, value_name = "NAME|PATH")]
    config: PathBuf,
    /// What counts as one move
    #[arg(long, value_enum, default_value_t)]
    pub(crate) metric: MetricName,
}

impl PuzzleArgs {
    pub(crate) fn load(&self) -> Result<Puzzle, Failure> {
        let puzzle = config::load(&self.config)?.parse(Puzzle::from_toml)?;
        if !puzzle.board().concat().contains(&Cell::Empty) {
            note("no cell is empty, so nothing can move; write `.` for an empty cell");
        }
        Ok(puzzle)
    }
}

#[derive(clap::ValueEnum, Clone, Copy, Default)]
pub(crate) enum MetricName {
    /// One piece, one cell
    Steps,
    /// One piece, any distance in a straight line
    Slides,
    /// One piece, any distance, round corners too
    #[default]
    Moves,
}

impl MetricName {
    /// `81 moves`, `1 step`.
    pub(crate) fn count(self, length: usize) -> String {
        plural(length, ["step", "slide", "move"][self as usize])
    }
}

impl From<MetricName> for Metric {
    fn from(name: MetricName) -> Self {
        [Self::Steps, Self::Slides, Self::Moves][name as usize]
    }
}

/// The board as JSON has it: rows of names, with `.` and `#`.
fn rows(puzzle: &Puzzle) -> Vec<Vec<&str>> {
    puzzle.board().iter().map(|row| row.iter().map(|cell| cell.symbol()).collect()).collect()
}

/// Checks a config, and sums up its rules in a few words.
pub(crate) fn describe_config(text: &str) -> Result<String, InputError> {
    let puzzle = Puzzle::from_toml(text)?;
    let board = puzzle.board();
    Ok(format!("{}x{}, {}", board.len(), board[0].len(), plural(puzzle.pieces().len(), "piece")))
}
