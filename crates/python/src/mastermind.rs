//! Mastermind's verbs.

use puzzle_toolkit::core::limits;
use puzzle_toolkit::mastermind::{Clues, CountOptions, EvaluateOptions, StoredTree};
use puzzle_toolkit::options::DrawOptions;
use puzzle_toolkit::{Budget, Error, Mastermind};

use crate::answer::Answer;
use crate::errors::Raised;
use crate::job::Outlet;
use crate::request::{Request, Source};

/// Codes cross to Python this many at a time.
const CODES_PER_BATCH: usize = 1024;

fn with_game(answer: Answer, game: Clues) -> Answer {
    answer.drawn(move |budget| game.draw(None, None, budget))
}

fn code(source: &Option<Source>) -> &str {
    if let Some(Source::Text(code)) = source { code } else { "" }
}

pub(crate) fn run(
    rules: &Mastermind,
    request: &Request,
    budget: &Budget,
    outlet: &Outlet,
) -> Result<(), Raised> {
    let (Request { keywords, source, second, .. }, seed) = (request, request.seed()?);
    let read_game = || {
        let source = source.as_ref().ok_or(Error::input("this needs clues"))?;
        let reading = rules.read(&source.read(limits::CLUE_FILE_BYTES, budget)?)?;
        outlet.warn(&reading.notes);
        reading.single()
    };
    Ok(match &request.verb[..] {
        "count" => outlet.give(count(read_game()?, &keywords.options()?, seed, budget, outlet)?),
        "deduce" => outlet.give(Answer::new(&read_game()?.deduce(budget)?)),
        "sheet" => outlet.give(Answer::new(&rules.sheet(&keywords.options()?, seed, budget)?)),
        "hint" => {
            let (game, options) = (read_game()?, keywords.options()?);
            let hint = match second {
                Some(tree) => {
                    let tree = tree.read(limits::TREE_FILE_BYTES, budget)?;
                    game.hint_from(&mut StoredTree::new(tree, budget)?, &options, budget)
                }
                None => game.hint(&options, seed, budget),
            };
            outlet.give(with_game(Answer::new(&hint?), game))
        }
        "break" => {
            let found = rules.break_code(code(source), &keywords.options()?, seed, budget)?;
            let (rules, clues) = (rules.clone(), found.to_string());
            let draw = move |budget: &_| rules.game(&clues)?.draw(None, None, budget);
            outlet.give(Answer::new(&found).drawn(draw))
        }
        verb @ ("evaluate" | "evaluate_with_tree") => {
            let options: EvaluateOptions = keywords.options()?;
            outlet.warn(rules.forecast(&options.strategy).as_slice());
            rules.evaluate(&options, budget)?.try_for_each(|record| {
                let record = record?;
                outlet.give(Answer::new(&record))?;
                match verb {
                    "evaluate" => Ok(()),
                    _ => outlet.give(Answer::of(&record.tree()?, "", &[])),
                }
            })
        }
        "generate" => {
            let (options, warn) = (keywords.options()?, |warning| outlet.warn(&[warning]));
            rules.generate(&options, seed, warn, budget).try_for_each(|made| {
                let made = made?;
                outlet.give(with_game(Answer::new(&made), made.game))
            })
        }
        "draw" => {
            let options: DrawOptions = keywords.options()?;
            let drawing =
                read_game()?.draw(options.playback(), options.title.as_deref(), budget)?;
            outlet.give(Answer::new(&drawing))
        }
        _ => unreachable!("the package names only these verbs"),
    }?)
}

fn count(
    game: Clues,
    options: &CountOptions,
    seed: u64,
    budget: &Budget,
    outlet: &Outlet,
) -> Result<Answer, Error> {
    Ok(match *options {
        CountOptions { sample: Some(wanted), .. } => {
            Answer::new(&game.sample(wanted, seed, budget)?)
        }
        CountOptions { estimate: true, .. } => Answer::new(&game.estimate(seed, budget)?),
        CountOptions { explain: true, .. } => with_game(Answer::new(&game.explain(budget)?), game),
        CountOptions { list: true, limit, .. } => {
            let mut codes = Vec::new();
            game.each_code(limit.unwrap_or(u64::MAX), budget, |code| {
                codes.push(code);
                match codes.len() {
                    CODES_PER_BATCH => {
                        outlet.give(Answer::of(&std::mem::take(&mut codes), "", &[]))
                    }
                    _ => Ok(()),
                }
            })?;
            Answer::of(&codes, "", &[])
        }
        _ => Answer::new(&game.count_or_warn(budget, |warning| outlet.warn(&[warning]))?),
    })
}
