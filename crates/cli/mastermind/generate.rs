//! `toolkit mastermind generate`.

use std::path::PathBuf;

use puzzle_toolkit_core::{Budget, Count, Random, limits};
use puzzle_toolkit_mastermind::Generated;
use serde_json::json;

use super::count::out_of_reach;
use super::rules::{RuleArgs, Setup, clues_json};
use crate::failure::{Failure, Outcome};
use crate::files::NewFolder;
use crate::limits::LimitArgs;
use crate::report::{OutputArgs, Report};
use crate::seed::SeedArgs;

/// Make random games with true answers, as olympiad files
#[derive(clap::Args)]
#[command(after_help = "Examples:
  toolkit mastermind generate --unique --seed 1
  toolkit mastermind generate --count 20 --out-dir tests")]
pub(crate) struct Generate {
    /// The number of clues [default: drawn from the config's range; with --unique, none to spare]
    #[arg(long, value_name = "K", value_parser = clap::value_parser!(u16).range(..=limits::CLUES as i64))]
    clues: Option<u16>,
    /// Leave exactly one code, with no winning guess among the clues
    #[arg(long)]
    unique: bool,
    /// The number of games
    #[arg(long, value_name = "N", default_value_t = 1)]
    count: u64,
    /// Write each game and its count to DIR, as 01.dat and 01.rez
    #[arg(long, value_name = "DIR")]
    out_dir: Option<PathBuf>,
    /// Replace files that are in DIR already
    #[arg(long, requires = "out_dir")]
    force: bool,
    #[command(flatten)]
    seed: SeedArgs,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    limits: LimitArgs,
}

impl Generate {
    pub(crate) fn run(self) -> Outcome {
        let setup = self.rules.setup()?.with_default_length()?;
        let (budget, random) = (self.limits.budget()?, self.seed.random());
        Report::run(&self.output, |report| {
            let folder = self.out_dir.as_ref().map(|path| NewFolder::create(path, self.force));
            let folder = folder.transpose()?;
            for number in 1..=self.count {
                budget.report("generating", number, Some(self.count))?;
                let made = self.game(&setup, &mut random.derive(&number.to_string()), &budget)?;
                self.write(report, folder.as_ref(), number, &made, &budget)?;
            }
            folder.map_or(Ok(()), NewFolder::commit)
        })
    }

    fn game(
        &self,
        setup: &Setup,
        random: &mut Random,
        budget: &Budget,
    ) -> Result<Generated, Failure> {
        let rules = &setup.config.rules;
        let asked = self.clues.map(|clues| usize::from(clues)..=usize::from(clues));
        if self.unique {
            let clues = asked.or(setup.config.clues.clone()).unwrap_or(0..=limits::CLUES);
            return Ok(Generated::unique(rules, clues, random, budget)?);
        }
        Ok(Generated::random(rules, asked.unwrap_or(setup.usual_clues.clone()), random)?)
    }

    fn write(
        &self,
        report: &mut Report,
        folder: Option<&NewFolder>,
        number: u64,
        Generated { secret, game, .. }: &Generated,
        budget: &Budget,
    ) -> Result<(), Failure> {
        if folder.is_none() && !report.is_json() {
            let gap = if number > 1 { "\n" } else { "" };
            return Ok(report.raw(format!("{gap}{game}").as_bytes())?);
        }
        let count = if self.unique {
            Count::from(1u8)
        } else {
            game.count(budget).map_err(out_of_reach)?
        };
        let count = count.to_string();
        if let Some(folder) = folder {
            folder.write_pair(number, self.count, game.to_string().as_bytes(), &count)?;
        }
        if report.is_json() {
            let (secret, clues) =
                (game.rules().show(secret), clues_json(game.rules(), game.clues()));
            report.object(json!({ "secret": secret, "clues": clues, "count": count }))?;
        }
        Ok(())
    }
}
