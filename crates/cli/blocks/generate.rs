//! `generate`.

use std::path::PathBuf;

use serde_json::json;

use super::{PuzzleArgs, rows};
use crate::failure::{Failure, Outcome};
use crate::files::NewFolder;
use crate::limits::LimitArgs;
use crate::report::{OutputArgs, Report};
use crate::seed::SeedArgs;

/// Make a solvable puzzle from a config's board, pieces and goal, and print it as a config
#[derive(clap::Args)]
#[command(after_help = "Examples:
  toolkit blocks generate --config ane-rouge --distance 40 --seed 1 > mine.toml
  toolkit blocks generate --config dads --distance 20 --count 10 --out-dir puzzles")]
pub(crate) struct Generate {
    /// A solution must need D moves or more
    #[arg(long, value_name = "D", default_value_t = 1)]
    distance: usize,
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
        let (model, metric, budget) =
            (self.puzzle.load()?, self.puzzle.metric, self.limits.budget()?);
        let folder =
            self.out_dir.as_ref().map(|dir| NewFolder::create(dir, self.force)).transpose()?;
        let seeded = self.seed.random();
        for number in 1..=self.count {
            let mut random = seeded.derive(&number.to_string());
            let Some(puzzle) =
                model.generate(metric.into(), self.distance, &mut random, &budget)?
            else {
                let cause = format!("found no layout that needs {}", metric.count(self.distance));
                return Err(Failure::usage(cause).with_help("try a lower --distance"));
            };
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
}
