//! `evaluate`.

use std::fmt;

use puzzle_toolkit_core::{Advice, Budget, Setting, limits};
use puzzle_toolkit_mastermind::{self as mastermind, Evaluation, Player, Rules, Strategy, Tree};
use serde::Serialize;

use super::options::EvaluateOptions;
use super::rules::Mastermind;
use crate::error::Error;
use crate::outcome::{Outcome, histogram};

/// The result of `evaluate`. Its figures are missing if no strategy wins within the guesses allowed.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Record {
    /// The guesses that a secret takes on average.
    pub average: Option<f64>,
    /// The opening guess.
    pub first: Option<String>,
    /// How many secrets take one guess, two guesses, and so on.
    pub histogram: Option<Vec<u64>>,
    /// The name of the strategy.
    pub strategy: &'static str,
    /// The guesses, summed over all secrets.
    pub total: Option<u64>,
    /// The guesses that the hardest secret takes.
    pub worst: Option<usize>,
    #[serde(skip)]
    tree: Option<Tree>,
    #[serde(skip)]
    rules: Rules,
    /// Its place in a table, if there are several records.
    #[serde(skip)]
    row: Option<usize>,
    /// That it takes too many guesses, if it does.
    #[serde(skip)]
    failure: Option<Advice>,
}

/// With more secrets, the proof of a best strategy takes minutes at least.
const MAX_SECRETS_IN_SECONDS: u32 = 6000;

impl Mastermind {
    /// A warning to give before `strategies` are played from the opening, if one may never finish.
    pub fn forecast(&self, strategies: &[Strategy]) -> Option<Advice> {
        let secrets = self.settled().ok()?.rules.secrets();
        (strategies.contains(&Strategy::Optimal) && secrets > MAX_SECRETS_IN_SECONDS.into()).then(|| {
            let lead = format!("proving the best strategy for {secrets} secrets may take hours, or never end; set ");
            Advice::from(lead) + Setting::new("time-limit") + ", or try " + Setting::new("strategy").to("lookahead")
        })
    }

    /// Plays each strategy in turn against every secret. Several records display as a table.
    pub fn evaluate(
        &self,
        options: &EvaluateOptions,
        budget: &Budget,
    ) -> Result<impl Iterator<Item = Result<Record, Error>>, Error> {
        let rules = self.settled()?.rules;
        if rules.secrets().bits() > 32 {
            let cause = format!("{} secrets are too many to evaluate", rules.secrets());
            return Err(Error::limit(cause).with_advice("`break` plays against one"));
        }
        let players = options.strategy.iter().map(|&it| options.constraints.player(it, &rules));
        let players = players.collect::<Result<Vec<_>, _>>()?;
        let is_table = players.len() > 1;
        let players = players.into_iter().enumerate();
        Ok(players
            .map(move |(row, player)| Record::of(&player, &rules, is_table.then_some(row), budget)))
    }
}

impl Record {
    fn of(
        player: &Player,
        rules: &Rules,
        row: Option<usize>,
        budget: &Budget,
    ) -> Result<Self, Error> {
        let played = match player.evaluate(rules, budget) {
            Err(mastermind::Error::TooFewGuesses) => None,
            other => Some(other?),
        };
        let worst = played.as_ref().map(Evaluation::worst);
        let failure = player.max_guesses.filter(|&most| worst.is_none_or(|worst| worst > most));
        let failure = failure.map(|most| match worst {
            Some(_) => format!("{} does not win every game within {most} guesses", player.strategy),
            None => format!("no strategy wins every game within {most} guesses"),
        });
        Ok(Self {
            average: played.as_ref().map(Evaluation::average),
            first: played.as_ref().map(|played| rules.show(played.tree.guess())),
            histogram: played.as_ref().map(|played| played.histogram.clone()),
            strategy: player.strategy.name(),
            total: played.as_ref().map(Evaluation::total),
            worst,
            tree: played.map(|played| played.tree),
            rules: rules.clone(),
            row,
            failure: failure.map(Advice::from),
        })
    }

    /// The decision tree as a file of JSON, for [`StoredTree`](super::StoredTree).
    pub fn tree(&self) -> Result<Option<String>, Error> {
        let Some(tree) = &self.tree else { return Ok(None) };
        let json = tree.to_json(&self.rules) + "\n";
        if json.len() > limits::TREE_FILE_BYTES || self.worst > Some(limits::NESTING) {
            let (megabytes, depth) = (limits::TREE_FILE_BYTES >> 20, limits::NESTING);
            let cause = format!("a stored tree is limited to {megabytes} MiB and {depth} guesses");
            return Err(
                Error::input(cause).with_advice(Advice::from("leave out ") + Setting::new("tree"))
            );
        }
        Ok(Some(json))
    }

    /// The opening, the total, the average and the worst.
    fn figures(&self) -> Option<[String; 4]> {
        let average = format!("{:.4}", self.average?);
        Some([self.first.clone()?, self.total?.to_string(), average, self.worst?.to_string()])
    }

    fn lines(&self) -> Vec<String> {
        let width = self.first.as_ref().map_or(self.rules.length(), |it| it.chars().count()).max(5);
        let row = |strategy: &str, [opens, total, average, worst]: [String; 4]| {
            format!("{strategy:13}  {opens:width$}  {total:>8}  {average:>7}  {worst:>5}")
        };
        match (self.row, self.figures()) {
            (Some(number), figures) => {
                let header = ["opens", "total", "average", "worst"].map(String::from);
                let header = (number == 0).then(|| row("strategy", header));
                header.into_iter().chain(figures.map(|it| row(self.strategy, it))).collect()
            }
            (None, Some([opens, total, average, worst])) => {
                let figures = format!(
                    "total    {total}\naverage  {average}\nworst    {worst}\nopens    {opens}\n\n\
                     Secrets by guesses taken:"
                );
                let bars = histogram(1, self.histogram.as_deref().unwrap_or_default(), true);
                [figures].into_iter().chain(bars).collect()
            }
            (None, None) => Vec::new(),
        }
    }
}

impl fmt::Display for Record {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.lines().join("\n"))
    }
}

impl Outcome for Record {
    fn is_yes(&self) -> bool {
        self.failure.is_none()
    }

    fn has_text(&self) -> bool {
        !self.lines().is_empty()
    }

    fn notes(&self) -> &[Advice] {
        self.failure.as_slice()
    }
}
