//! `toolkit mastermind evaluate`.

use std::io::Write;
use std::path::{Path, PathBuf};

use puzzle_toolkit_core::limits;
use puzzle_toolkit_mastermind::{Error, Evaluation, Rules, Strategy};
use serde_json::json;

use super::player::{TermArgs, strategy_parser};
use super::rules::RuleArgs;
use crate::chart;
use crate::failure::{Failure, Outcome};
use crate::files::{NewFile, unwritable};
use crate::limits::LimitArgs;
use crate::report::{OutputArgs, Report};

/// Play a strategy against every secret, and print its record
#[derive(clap::Args)]
#[command(after_help = "Examples:
  toolkit mastermind evaluate --strategy optimal --max-guesses 5 --tree best.json
  toolkit mastermind evaluate --strategy knuth --strategy entropy --config super")]
pub(crate) struct Evaluate {
    /// How guesses are chosen; give several to compare them
    #[arg(long, value_name = "S", default_value = "knuth", value_delimiter = ',', value_parser = strategy_parser())]
    strategy: Vec<Strategy>,
    /// Write the decision tree to FILE, as JSON
    #[arg(long, value_name = "FILE")]
    tree: Option<PathBuf>,
    #[command(flatten)]
    terms: TermArgs,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    limits: LimitArgs,
}

impl Evaluate {
    pub(crate) fn run(self) -> Outcome {
        if self.tree.is_some() && self.strategy.len() > 1 {
            return Err(Failure::usage("--tree takes one strategy at a time"));
        }
        Report::run(&self.output, |report| {
            let (rules, budget) = (self.rules.load()?.rules, self.limits.budget()?);
            if rules.secrets().bits() > 32 {
                let cause = format!("{} secrets are too many to play against", rules.secrets());
                return Err(Failure::limit(cause).with_help("`break` plays against one"));
            }
            let players = self.strategy.iter().map(|&strategy| self.terms.player(strategy, &rules));
            let players = players.collect::<Result<Vec<_>, _>>()?;
            // Opened first, so that a bad path is known before hours of work.
            let mut file = self
                .tree
                .as_deref()
                .map(|path| NewFile::create(path).map(|file| (file, path)))
                .transpose()?;
            if players.len() > 1 && !report.is_json() {
                report.line(row(
                    &rules,
                    ["strategy", "opens", "total", "average", "worst"].map(String::from),
                ))?;
            }
            for player in &players {
                let record = match player.evaluate(&rules, &budget) {
                    Err(Error::TooFewGuesses) => None,
                    other => Some(other?),
                };
                if let Some((record, (file, path))) = record.as_ref().zip(file.take()) {
                    write_tree(&rules, record, file, path)?;
                }
                print(report, &rules, player.strategy, record.as_ref(), players.len() > 1)?;
                let most = player.max_guesses.unwrap_or(usize::MAX);
                if record.as_ref().is_none_or(|record| record.worst() > most) {
                    report.answer(false);
                    let who = if record.is_none() {
                        "no strategy wins".to_owned()
                    } else {
                        format!("{} does not win", player.strategy)
                    };
                    report.note(format_args!("{who} every game within {most} guesses"))?;
                }
            }
            Ok(())
        })
    }
}

fn write_tree(
    rules: &Rules,
    record: &Evaluation,
    mut file: NewFile,
    path: &Path,
) -> Result<(), Failure> {
    let json = record.tree.to_json(rules) + "\n";
    if json.len() > limits::TREE_FILE_BYTES || record.worst() > limits::NESTING {
        let (megabytes, depth) = (limits::TREE_FILE_BYTES >> 20, limits::NESTING);
        return Err(Failure::usage(format!(
            "a stored tree has {megabytes} MiB and {depth} guesses at most"
        ))
        .with_help("leave out --tree"));
    }
    file.write_all(json.as_bytes()).map_err(|error| unwritable(path, &error))?;
    file.commit()
}

fn row(rules: &Rules, [strategy, opens, total, average, worst]: [String; 5]) -> String {
    format!(
        "{strategy:13}  {opens:width$}  {total:>8}  {average:>7}  {worst:>5}",
        width = rules.length().max(5)
    )
}

fn print(
    report: &mut Report,
    rules: &Rules,
    strategy: Strategy,
    record: Option<&Evaluation>,
    is_table: bool,
) -> Result<(), Failure> {
    let opens = record.map(|record| rules.show(record.tree.guess()));
    if report.is_json() {
        return Ok(report.object(json!({
            "strategy": strategy.name(),
            "first": opens,
            "total": record.map(Evaluation::total),
            "worst": record.map(Evaluation::worst),
            "average": record.map(Evaluation::average),
            "histogram": record.map(|record| &record.histogram),
        }))?);
    }
    let Some((record, opens)) = record.zip(opens) else { return Ok(()) };
    let (total, average, worst) = (
        record.total().to_string(),
        format!("{:.4}", record.average()),
        record.worst().to_string(),
    );
    if is_table {
        return Ok(report.line(row(rules, [strategy.to_string(), opens, total, average, worst]))?);
    }
    report.lines(&format!("total    {total}\naverage  {average}\nworst    {worst}"))?;
    report.lines(&format!("opens    {opens}\n\nSecrets by guesses taken:"))?;
    Ok(report.lines(&chart::histogram(1, &record.histogram, true))?)
}
