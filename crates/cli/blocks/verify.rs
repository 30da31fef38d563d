//! `verify`.

use std::path::PathBuf;

use puzzle_toolkit_blocks::{Metric, Move, Puzzle, read_moves};
use puzzle_toolkit_core::{InputError, limits};

use super::{PuzzleArgs, rows};
use crate::failure::Outcome;
use crate::input::{Expected, Input};
use crate::report::{OutputArgs, Report};
use crate::verdict::{Illegal, Verified};

const MOVES: Expected =
    Expected { prompt: "moves such as a:DLL", limit_bytes: limits::BLOCK_MOVES_BYTES };

/// Check that moves solve a puzzle
#[derive(clap::Args)]
#[command(after_help = "Examples:
  toolkit blocks verify --config dads --moves 'd:R c:R X:D'
  toolkit blocks solve --config dads | toolkit blocks verify --config dads --moves-file -")]
#[group(skip)]
#[command(group = clap::ArgGroup::new("solution").required(true))]
pub(crate) struct Verify {
    /// The moves, as `solve` prints them
    #[arg(long, value_name = "TEXT", group = "solution", allow_hyphen_values = true)]
    moves: Option<String>,
    /// A file of moves; `-` is standard input
    #[arg(long, value_name = "FILE", group = "solution")]
    moves_file: Option<PathBuf>,
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    output: OutputArgs,
}

/// How far some moves got.
struct Replay {
    position: Puzzle,
    length: usize,
    illegal: Option<Illegal>,
}

impl Verify {
    pub(super) fn run(self) -> Outcome {
        Report::run(&self.output, |report| {
            let (puzzle, metric) = (self.puzzle.load()?, self.puzzle.metric);
            let input = match &self.moves_file {
                Some(path) => Input::read(path, MOVES)?,
                None => Input::from_flag("--moves", self.moves.as_deref().unwrap_or_default())?,
            };
            let Replay { position, length, illegal } =
                input.parse(|text| replay(puzzle, text, metric.into()))?;
            let solved = illegal.is_none() && position.is_solved();
            let verified =
                Verified { solved, length: length as u64, board: rows(&position), illegal };
            Ok(verified.print(report, &metric.count(length), &position)?)
        })
    }
}

fn replay(position: Puzzle, text: &str, metric: Metric) -> Result<Replay, InputError> {
    let mut replay = Replay { position, length: 0, illegal: None };
    let mut previous: Option<Move> = None;
    for (number, step) in (1..).zip(read_moves(text)) {
        // The text after an illegal move is still read, so that bad input is told as such.
        let step = step?;
        if replay.illegal.is_none() {
            match replay.position.after(&step) {
                Ok(next) => {
                    replay.position = next;
                    replay.length += metric.cost(previous.as_ref(), &step);
                }
                Err(why) => replay.illegal = Some(Illegal { number, reason: why.to_string() }),
            }
        }
        previous = Some(step);
    }
    Ok(replay)
}
