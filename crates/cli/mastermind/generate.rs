//! `toolkit mastermind generate`.

use puzzle_toolkit_core::{Budget, Count, Random, limits};
use puzzle_toolkit_mastermind::Generated;
use serde_json::json;

use super::count::out_of_reach;
use super::rules::{RuleArgs, Setup, clues_json};
use crate::batch::BatchArgs;
use crate::failure::{Failure, Outcome};
use crate::files::NewFolder;
use crate::limits::LimitArgs;
use crate::report::{OutputArgs, Report};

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
    #[command(flatten)]
    batch: BatchArgs,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    limits: LimitArgs,
}

impl Generate {
    pub(crate) fn run(self) -> Outcome {
        Report::run(&self.output, |report| {
            let setup = self.rules.setup()?.with_default_length()?;
            let (budget, random) = (self.limits.budget()?, self.batch.seed.random());
            let folder = self.batch.folder()?;
            for number in 1..=self.batch.count {
                budget.report("generating", number, Some(self.batch.count))?;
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
            folder.write_pair((number, self.batch.count), "dat", &game.to_string(), &count)?;
        }
        if report.is_json() {
            let (secret, clues) =
                (game.rules().show(secret), clues_json(game.rules(), game.clues()));
            report.object(json!({ "secret": secret, "clues": clues, "count": count }))?;
        }
        Ok(())
    }
}
