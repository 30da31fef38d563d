//! `toolkit mastermind hint` and `break`.

use std::path::PathBuf;

use puzzle_toolkit_core::{Budget, Random, limits};
use puzzle_toolkit_mastermind::{Clue, Error, Game, Player, Strategy, Tree};
use serde_json::json;

use super::count::{blame, out_of_reach};
use super::player::{TermArgs, strategy_parser};
use super::rules::{CLUES, RuleArgs, clues_json};
use crate::failure::{Failure, Outcome};
use crate::input::{Expected, Input};
use crate::limits::LimitArgs;
use crate::report::{OutputArgs, Report};
use crate::seed::{Seed, SeedArgs};

const TREE: Expected =
    Expected { prompt: "a strategy tree in JSON", limit_bytes: limits::TREE_FILE_BYTES };
const SAMPLED: &str = "this board is too big to weigh every guess, so a uniform sample was weighed";

#[derive(clap::Args)]
struct BreakerArgs {
    /// How guesses are chosen
    #[arg(long, value_name = "S", default_value = "knuth", value_parser = strategy_parser())]
    strategy: Strategy,
    /// Give the reason for each guess
    #[arg(long)]
    explain: bool,
    #[command(flatten)]
    terms: TermArgs,
    #[command(flatten)]
    seed: SeedArgs,
    #[command(flatten)]
    rules: RuleArgs,
    #[command(flatten)]
    output: OutputArgs,
    #[command(flatten)]
    limits: LimitArgs,
}

/// Suggest the next guess for a game so far
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  echo 'BBGG 1 1' | toolkit mastermind hint --config classic --explain"
)]
pub(crate) struct Hint {
    /// Clue files [default: standard input]
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// Play from a tree that `evaluate --tree` wrote
    #[arg(long, value_name = "FILE", conflicts_with_all = ["strategy", "first", "consistent", "max_guesses"])]
    tree: Option<PathBuf>,
    #[command(flatten)]
    breaker: BreakerArgs,
}

impl Hint {
    pub(crate) fn run(self) -> Outcome {
        let args = &self.breaker;
        Report::run(&args.output, |report| {
            let (setup, budget, mut seed) =
                (args.rules.setup()?, args.limits.budget()?, args.seed.choose());
            let tree = self.tree.as_ref().map(|path| Input::read(path, TREE)).transpose()?;
            let _nodes = budget.reserve(tree.as_ref().map_or(0, |json| 4 * json.text.len()))?;
            let mut parsed = None;
            report.each_file(&self.files, CLUES, |report, input| {
                let game = setup.read(report, input)?;
                let (guess, count, reason, sampled) = if let Some(stored) = &tree {
                    let tree = match &mut parsed {
                        Some((rules, tree)) if rules == game.rules() => tree,
                        other => {
                            let tree = stored.parse(|json| Tree::from_json(game.rules(), json))?;
                            &mut other.insert((game.rules().clone(), tree)).1
                        }
                    };
                    let count = game.count(&budget).map_err(out_of_reach)?;
                    if count.bits() == 0 {
                        return no_guess(report, &game, &Error::NoCodeFits, &budget);
                    }
                    (tree.follow(&game)?.clone(), count, "The tree plays it.".to_owned(), false)
                } else {
                    let player = args.terms.player(args.strategy, game.rules())?;
                    match player.hint(&game, &mut seed.random(), &budget) {
                        Ok(hint) => (hint.guess, hint.count, hint.reason, hint.sampled),
                        Err(error) => return no_guess(report, &game, &error, &budget),
                    }
                };
                let guess = game.rules().show(&guess);
                if report.is_json() {
                    let count = count.to_string();
                    report.object(json!({
                        "guess": guess, "count": count, "reason": reason, "sampled": sampled
                    }))?;
                } else {
                    report.line(explained(guess, &reason, args.explain))?;
                }
                note_sampling(report, sampled, &mut seed)
            })
        })
    }
}

/// Answers no where the error is an answer, and passes it on where it is a failure.
fn no_guess(
    report: &mut Report,
    game: &Game,
    error: &Error,
    budget: &Budget,
) -> Result<(), Failure> {
    let (count, reason) = match error {
        Error::NoCodeFits => (0u8.into(), blame(game, budget)),
        Error::TooFewGuesses => (game.count(budget)?, error.to_string()),
        _ => return Err(error.clone().into()),
    };
    report.answer(false);
    if report.is_json() {
        report.object(json!({ "guess": null, "count": count.to_string(), "reason": reason }))?;
    }
    Ok(report.note(reason)?)
}

/// A reason goes in a comment, so that a game still reads back as clues.
fn explained(line: String, reason: &str, is_wanted: bool) -> String {
    if is_wanted { format!("{line}  # {reason}") } else { line }
}

fn note_sampling(report: &mut Report, sampled: bool, seed: &mut Seed) -> Result<(), Failure> {
    if sampled {
        report.note(SAMPLED)?;
        seed.report();
    }
    Ok(())
}

/// Play a whole game against a secret, and print its clues
#[derive(clap::Args)]
#[command(
    after_help = "Example:\n  toolkit mastermind break YGKY --config classic --strategy pairs --explain"
)]
pub(crate) struct Break {
    /// The hidden code
    secret: String,
    #[command(flatten)]
    breaker: BreakerArgs,
}

impl Break {
    pub(crate) fn run(self) -> Outcome {
        let args = &self.breaker;
        Report::run(&args.output, |report| {
            let (setup, budget, mut seed) =
                (args.rules.setup()?, args.limits.budget()?, args.seed.choose());
            let secret = Input::from_flag("the secret", &self.secret)?;
            let mut game = Game::new(setup.rules_for(&secret)?);
            let player = args.terms.player(args.strategy, game.rules())?;
            let secret = secret.parse(|text| game.rules().parse_secret(text))?;
            let hints = match play(&player, &secret, &mut game, &mut seed.random(), &budget) {
                Ok(hints) => hints,
                Err(error) => return no_guess(report, &game, &error, &budget),
            };
            let (rules, sampled) = (game.rules(), hints.iter().any(|hint| hint.sampled));
            if report.is_json() {
                let reasons: Vec<_> = hints.iter().map(|hint| &hint.reason).collect();
                report.object(json!({ "clues": clues_json(rules, game.clues()), "reasons": reasons, "sampled": sampled }))?;
            } else {
                for (clue, hint) in game.clues().iter().zip(&hints) {
                    report.line(explained(rules.show_clue(clue), &hint.reason, args.explain))?;
                }
            }
            if let Some(most) = player.max_guesses.filter(|&most| hints.len() > most) {
                report.answer(false);
                report.note(format_args!("that is more than {most} guesses"))?;
            }
            note_sampling(report, sampled, &mut seed)
        })
    }
}

fn play(
    player: &Player,
    secret: &puzzle_toolkit_mastermind::Code,
    game: &mut Game,
    random: &mut Random,
    budget: &Budget,
) -> Result<Vec<puzzle_toolkit_mastermind::Hint>, Error> {
    let mut hints = Vec::new();
    while game.clues().last().is_none_or(|clue| clue.guess != *secret) {
        let hint = player.hint(game, random, budget)?;
        game.push(Clue {
            guess: hint.guess.clone(),
            answer: game.rules().score(secret, &hint.guess),
        })?;
        hints.push(hint);
    }
    Ok(hints)
}
