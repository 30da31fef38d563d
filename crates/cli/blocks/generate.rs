//! `generate`.

use puzzle_toolkit_blocks::Puzzle;
use puzzle_toolkit_core::{Budget, Random};
use serde_json::json;

use super::search::{positions, solve, words};
use super::{PuzzleArgs, rows};
use crate::batch::BatchArgs;
use crate::failure::{Failure, Outcome};
use crate::files::NewFolder;
use crate::limits::LimitArgs;
use crate::report::{OutputArgs, Report};

/// Make a solvable puzzle from a config's board, pieces and goal, and print it as a config
#[derive(clap::Args)]
#[command(after_help = "Examples:
  toolkit blocks generate --config ane-rouge --min-distance 40 --seed 1 > mine.toml
  toolkit blocks generate --config dads --distance 20 --count 10 --out-dir puzzles")]
pub(crate) struct Generate {
    /// A shortest solution has D moves or more
    #[arg(long, value_name = "D", default_value_t = 1)]
    min_distance: usize,
    /// A shortest solution has exactly D moves
    #[arg(long, value_name = "D", conflicts_with = "min_distance")]
    distance: Option<usize>,
    #[command(flatten)]
    batch: BatchArgs,
    #[command(flatten)]
    puzzle: PuzzleArgs,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    limits: LimitArgs,
}

impl Generate {
    pub(super) fn run(self) -> Outcome {
        Report::run(&self.output, |report| self.generate(report))
    }

    fn generate(&self, report: &mut Report) -> Result<(), Failure> {
        let (model, budget, folder) =
            (self.puzzle.load()?, self.limits.budget()?, self.batch.folder()?);
        if self.batch.count > 1 && folder.is_none() && !report.is_json() {
            return Err(Failure::usage("a config holds one puzzle")
                .with_help("for several, add --out-dir DIR or --json"));
        }
        let seeded = self.batch.seed.random();
        for number in 1..=self.batch.count {
            let mut random = seeded.derive(&number.to_string());
            let puzzle = self.draw(&model, &mut random, &budget)?;
            let config = puzzle.to_toml();
            if let Some(folder) = &folder {
                let moves = solve(&puzzle, self.puzzle.metric, &budget)?.expect("it is solvable");
                folder.write_pair(
                    (number, self.batch.count),
                    "toml",
                    &config,
                    &words(&moves).join(" "),
                )?;
            }
            if report.is_json() {
                report.object(
                    json!({ "board": rows(&puzzle), "solvable": true, "config": config }),
                )?;
            } else if folder.is_none() {
                report.lines(&config)?;
            }
        }
        folder.map_or(Ok(()), NewFolder::commit)
    }

    fn draw(
        &self,
        model: &Puzzle,
        random: &mut Random,
        budget: &Budget,
    ) -> Result<Puzzle, Failure> {
        let (metric, least) = (self.puzzle.metric, self.distance.unwrap_or(self.min_distance));
        let Some(puzzle) = model.generate(metric.into(), least, random, budget)? else {
            let cause = format!("found no layout that needs {}", metric.count(least));
            return Err(Failure::usage(cause).with_help("ask for a smaller distance"));
        };
        if self.distance.is_none() {
            return Ok(puzzle);
        }
        // A shortest solution passes a position at every smaller distance.
        let solution = solve(&puzzle, metric, budget)?.expect("it is solvable");
        Ok(positions(&puzzle, &solution).swap_remove(solution.len() - least))
    }
}
