//! `toolkit fifteen census`.

use puzzle_toolkit_core::{Stop, permutation};
use puzzle_toolkit_fifteen::Size;

use super::RuleArgs;
use crate::failure::{Failure, Outcome};
use crate::limits::LimitArgs;
use crate::report::{OutputArgs, Report};
use crate::verdict;

/// A message spells out the positions of a board up to this size.
const MOST_CELLS_SPELLED: usize = 100;
/// The classes of a longer single row are a number of over 200,000 digits.
const LONGEST_LINE: usize = 50_000;

/// Count the positions at each distance from the goal
#[derive(clap::Args)]
#[command(after_help = "Example:\n  toolkit fifteen census --size 3x3")]
pub(crate) struct Census {
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    limits: LimitArgs,
}

impl Census {
    pub(crate) fn run(self) -> Outcome {
        Report::run(&self.output, |report| {
            let rules = self.rules.rules()?;
            let unsized_board =
                || Failure::usage("a census needs a size").with_help("give one, as in --size 3x3");
            let size = rules.size().ok_or_else(unsized_board)?;
            if size.cells() > LONGEST_LINE {
                return Err(too_large(size));
            }
            let puzzle = rules.puzzle(size)?;
            match puzzle.census(&self.limits.budget()?) {
                Err(Stop::Memory) => Err(too_large(size)),
                census => Ok(verdict::census(report, &census?, Some(puzzle.classes()))?),
            }
        })
    }
}

fn too_large(size: Size) -> Failure {
    let cells = size.cells();
    let known = if size.is_line() {
        format!("{cells}! positions, in {}! classes of {cells}", cells - 1)
    } else if cells <= MOST_CELLS_SPELLED {
        let all = permutation::arrangements(cells, cells);
        format!("{all} positions, in 2 classes of {}", &all / 2u8)
    } else {
        format!("{cells}! positions, in 2 classes of equal size")
    };
    let failure = Failure::limit(format!("a census of {size} is too large: it has {known}"));
    if cells > 16 {
        return failure;
    }
    failure.with_help("it takes three bits for each position of a class; see --memory-limit")
}
