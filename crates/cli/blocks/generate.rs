//! `generate`.

use std::path::PathBuf;

use puzzle_toolkit_blocks::Puzzle;
use puzzle_toolkit_core::{Budget, Random};
use serde_json::json;

use super::search::{positions, solve};
use super::{PuzzleArgs, rows};
use crate::failure::{Failure, Outcome};
use crate::files::NewFolder;
use crate::limits::LimitArgs;
use crate::report::{OutputArgs, Report};
use crate::seed::SeedArgs;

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
    /// How many puzzles; more than one needs --out-dir or --json
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = clap::value_parser!(u32).range(1..))]
    count: u32,
    /// Write numbered configs into DIR
    #[arg(long, value_name = "DIR", conflicts_with_all = ["output", "json"])]
    out_dir: Option<PathBuf>,
    /// Replace files that are in DIR already
    #[arg(long, requires = "out_dir")]
    force: bool,
    #[command(flatten)]
    seed: SeedArgs,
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
        if self.count > 1 && self.out_dir.is_none() && !report.is_json() {
            return Err(Failure::usage("a config holds one puzzle")
                .with_help("for several, add --out-dir DIR or --json"));
        }
        let (model, budget) = (self.puzzle.load()?, self.limits.budget()?);
        let folder =
            self.out_dir.as_ref().map(|dir| NewFolder::create(dir, self.force)).transpose()?;
        let seeded = self.seed.random();
        for number in 1..=self.count {
            let mut random = seeded.derive(&number.to_string());
            let puzzle = self.draw(&model, &mut random, &budget)?;
            let config = puzzle.to_config();
            if let Some(folder) = &folder {
                let width = self.count.to_string().len().max(2);
                folder.write(format!("{number:0width$}.toml"), config)?;
            } else if report.is_json() {
                report.object(
                    json!({ "board": rows(&puzzle), "solvable": true, "config": config }),
                )?;
            } else {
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
