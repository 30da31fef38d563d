//! `toolkit mastermind count`.

use std::ops::ControlFlow;
use std::path::PathBuf;
use std::time::Duration;

use puzzle_toolkit_core::{Budget, Random, Reservation, Stop};
use puzzle_toolkit_mastermind::Game;
use serde_json::json;

use super::explain::explain;
use super::rules::{CLUES, RuleArgs};
use crate::failure::{Failure, Outcome};
use crate::limits::LimitArgs;
use crate::report::{OutputArgs, Report};
use crate::seed::SeedArgs;

/// Count the codes that fit a game's clues
#[derive(clap::Args)]
#[command(after_help = "Examples:
  toolkit mastermind count krlogika.dat
  echo 'AABB 1 1; ACDE 0 2' | toolkit mastermind count --colours 8 --list")]
pub(crate) struct Count {
    /// Clue files [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Print the codes instead, in the order of the colours
    #[arg(long, group = "view")]
    list: bool,
    /// Stop the list after N codes
    #[arg(long, value_name = "N", requires = "list")]
    limit: Option<u64>,
    /// Show the codes left after each clue, and how often each colour stands in each place
    #[arg(long, group = "view")]
    explain: bool,
    /// Print N codes, each drawn uniformly from those that fit
    #[arg(long, value_name = "N", group = "view")]
    sample: Option<usize>,
    /// Read and write the files that the config names, in the current folder
    #[arg(long, group = "view", conflicts_with_all = ["files", "output", "json"])]
    judge: bool,
    #[command(flatten)]
    seed: SeedArgs,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    limits: LimitArgs,
}

impl Count {
    pub(crate) fn run(mut self) -> Outcome {
        let setup = self.rules.setup();
        if let (Ok(setup), true) = (&setup, self.judge) {
            self.files = vec![setup.config.input_file.clone().into()];
            self.output.output = Some(setup.config.output_file.clone().into());
        }
        Report::run(&self.output, |report| {
            let (setup, budget) = (setup?, self.limits.budget()?);
            let draws = self.sample.map(|wanted| (wanted, self.seed.random()));
            report.each_file(&self.files, CLUES, |report, input| {
                let game = setup.read(report, input)?;
                let any_fits = if self.list {
                    list(report, &game, self.limit.unwrap_or(u64::MAX), &budget)?
                } else if self.explain {
                    explain(report, &game, &budget)?
                } else if let Some((wanted, random)) = &draws {
                    sample(report, &game, *wanted, random.clone(), &budget)?
                } else {
                    count(report, &game, &budget)?
                };
                if !any_fits {
                    report.flush()?;
                    report.note(blame(&game, &budget))?;
                }
                Ok(())
            })
        })
    }
}

/// Each view returns whether any code fits.
fn count(report: &mut Report, game: &Game, budget: &Budget) -> Result<bool, Failure> {
    let count = game.count(budget).map_err(out_of_reach)?;
    if report.is_json() {
        report.object(json!({ "count": count.to_string() }))?;
    } else {
        report.line(&count)?;
    }
    Ok(count.bits() > 0)
}

fn list(report: &mut Report, game: &Game, limit: u64, budget: &Budget) -> Result<bool, Failure> {
    let mut codes = Codes::new(report, budget)?;
    let end = game.list(budget, |code| {
        if codes.written == limit {
            return ControlFlow::Break(Ok(()));
        }
        match codes.push(game.rules().show(&code)) {
            // Only JSON tells whether there are more, and the next one may be far off.
            Ok(()) if codes.written < limit || codes.report.is_json() => ControlFlow::Continue(()),
            outcome => ControlFlow::Break(outcome),
        }
    });
    let is_cut_short = end.map_err(out_of_reach)?.break_value().transpose()?.is_some();
    let written = codes.written;
    codes.finish((!is_cut_short).then(|| written.to_string()))?;
    Ok(is_cut_short || written > 0)
}

fn sample(
    report: &mut Report,
    game: &Game,
    wanted: usize,
    mut random: Random,
    budget: &Budget,
) -> Result<bool, Failure> {
    if wanted.saturating_mul(game.rules().length() + 32) > budget.memory_left() {
        return Err(Failure::from(Stop::Memory)
            .with_help("ask for fewer codes, or allow more with --memory-limit"));
    }
    let sample = game.sample(wanted, &mut random, budget).map_err(out_of_reach)?;
    let mut codes = Codes::new(report, budget)?;
    sample.codes.into_iter().try_for_each(|code| codes.push(game.rules().show(&code)))?;
    codes.finish(Some(sample.count.to_string()))?;
    Ok(sample.count.bits() > 0)
}

/// Codes on their way out. Text streams; JSON is held back, so that no object is left half written.
struct Codes<'a> {
    report: &'a mut Report,
    held: Vec<String>,
    memory: Reservation,
    written: u64,
}

impl<'a> Codes<'a> {
    fn new(report: &'a mut Report, budget: &Budget) -> Result<Self, Failure> {
        Ok(Self { report, held: Vec::new(), memory: budget.reserve(0)?, written: 0 })
    }

    fn push(&mut self, code: String) -> Result<(), Failure> {
        self.written += 1;
        if !self.report.is_json() {
            return Ok(self.report.line(code)?);
        }
        self.memory.grow(code.capacity() + 4 * size_of::<String>()).map_err(|stop| {
            Failure::from(stop).with_help("use --limit, or leave out --json to stream the codes")
        })?;
        self.held.push(code);
        Ok(())
    }

    fn finish(self, count: Option<String>) -> Result<(), Failure> {
        #[derive(serde::Serialize)]
        struct Keys {
            codes: Vec<String>,
            #[serde(skip_serializing_if = "Option::is_none")]
            count: Option<String>,
        }
        if self.report.is_json() {
            self.report.object(Keys { codes: self.held, count })?;
        }
        Ok(())
    }
}

/// Names clues that clash, in a game that no code fits.
pub(crate) fn blame(game: &Game, budget: &Budget) -> String {
    const SHOWN: usize = 20;
    let clash = game.clash(&budget.clone().with_time_limit(Duration::from_millis(700)));
    let name = |&index: &usize| {
        format!("{} ({})", index + 1, game.rules().show_clue(&game.clues()[index]))
    };
    let mut names: Vec<_> = clash.clues.iter().take(SHOWN).map(name).collect();
    if clash.clues.len() > SHOWN {
        names.push(format!("{} more", clash.clues.len() - SHOWN));
    }
    match &names[..] {
        [others @ .., last] if !others.is_empty() => {
            let spare = if clash.minimal { "" } else { " (there was no time to narrow them down)" };
            let others = others.join(", ");
            format!(
                "no code fits: clues {others} and {last} clash{spare}; one of them is mis-scored"
            )
        }
        _ => format!("no code fits: clue {} has an answer that no secret gives", names.concat()),
    }
}

/// Says what would bring a count within reach.
pub(crate) fn out_of_reach(stop: Stop) -> Failure {
    let flag = match stop {
        Stop::Time => "--time-limit",
        Stop::Memory => "--memory-limit",
        _ => return stop.into(),
    };
    Failure::from(stop).with_help(format!(
        "allow more with {flag}. A count gets easier with fewer pegs or colours, and with clues \
         that have no black peg or nearly all; `count --list --limit N` may find codes without one"
    ))
}
