//! Mastermind's rules and verbs.

use puzzle_toolkit::core::limits;
use puzzle_toolkit::mastermind::{Breaker, Clues, Settings, StoredTree, Wanted};
use puzzle_toolkit::{Budget, Error};
use pyo3::prelude::*;

use crate::answer::Answer;
use crate::errors::raised;
use crate::job::{Job, Outlet};
use crate::options::{Options, parsed};

/// Codes cross to Python this many at a time.
const CODES_A_BATCH: usize = 1024;

/// Rules for Mastermind.
#[pyclass(frozen, module = "puzzle_toolkit._engine")]
pub(crate) struct Mastermind(puzzle_toolkit::Mastermind);

#[pymethods]
impl Mastermind {
    #[new]
    fn new(options: Options) -> PyResult<Self> {
        let mut settings = Settings::default();
        settings.config = options.config().map_err(raised)?;
        settings.colours = options.colours;
        settings.length = options.length;
        settings.no_repeats = options.no_repeats;
        settings.black_only = options.black_only;
        settings.no_leading_zero = options.no_leading_zero;
        puzzle_toolkit::Mastermind::new(settings).map(Self).map_err(raised)
    }

    fn start(&self, verb: String, options: Options) -> PyResult<Job> {
        let rules = self.0.clone();
        Job::start(options, move |options, budget, outlet| match &options.source {
            None => run(&rules, &verb, options, budget, outlet),
            Some(source) => {
                let reading = rules.read(&source.read(limits::CLUE_FILE_BYTES, budget)?)?;
                outlet.warn(&reading.notes);
                run_on(reading.single()?, &verb, options, budget, outlet)
            }
        })
    }
}

fn breaker(options: &Options) -> Result<Breaker, Error> {
    let mut breaker = Breaker::default();
    breaker.strategy = parsed(&options.strategy)?.unwrap_or_default();
    breaker.first = options.first.clone();
    breaker.consistent = options.consistent;
    breaker.max_guesses = options.max_guesses.map(usize::from);
    breaker.width = options.width;
    Ok(breaker)
}

fn with_game(answer: Answer, game: Clues) -> Answer {
    answer.drawn(move |budget| game.draw(None, None, budget))
}

fn run(
    rules: &puzzle_toolkit::Mastermind,
    verb: &str,
    options: &Options,
    budget: &Budget,
    outlet: &Outlet,
) -> Result<(), Error> {
    match verb {
        "score" => outlet.give(Answer::new(&rules.score(&options.secret, &options.guess)?)),
        "break" => {
            let broken =
                rules.break_code(&options.secret, &breaker(options)?, options.seed, budget)?;
            let (rules, clues) = (rules.clone(), broken.to_string());
            outlet.give(
                Answer::new(&broken)
                    .drawn(move |budget| rules.game(&clues)?.draw(None, None, budget)),
            )
        }
        "evaluate" => rules.evaluate(&[breaker(options)?], budget)?.try_for_each(|record| {
            let record = record?;
            outlet.give(Answer::new(&record))?;
            if options.with_tree {
                outlet.give(Answer::of(&record.tree()?, "", &[]))
            } else {
                Ok(())
            }
        }),
        "generate" => {
            let mut wanted = Wanted::default();
            (wanted.clues, wanted.unique) = (options.clues, options.unique);
            rules.generate(wanted, options.count, options.seed, budget).try_for_each(|made| {
                let mut made = made?;
                match options.no_count {
                    true => made.count = None,
                    false => made = made.counted(budget, |warning| outlet.warn(&[warning]))?,
                }
                outlet.give(with_game(Answer::new(&made), made.game))
            })
        }
        _ => Err(Error::input("this needs clues")),
    }
}

fn run_on(
    game: Clues,
    verb: &str,
    options: &Options,
    budget: &Budget,
    outlet: &Outlet,
) -> Result<(), Error> {
    outlet.give(match verb {
        "count" => Answer::new(&game.count_or_warn(budget, |warning| outlet.warn(&[warning]))?),
        "estimate" => Answer::new(&game.estimate(options.seed, budget)?),
        "explain" => with_game(Answer::new(&game.explain(budget)?), game),
        "sample" => Answer::new(&game.sample(options.count as usize, options.seed, budget)?),
        "list" => {
            let mut codes = Vec::new();
            game.each_code(options.limit.unwrap_or(u64::MAX), budget, |code| {
                codes.push(code);
                match codes.len() {
                    CODES_A_BATCH => outlet.give(Answer::of(&std::mem::take(&mut codes), "", &[])),
                    _ => Ok(()),
                }
            })?;
            Answer::of(&codes, "", &[])
        }
        "hint" => {
            let hint = match &options.tree {
                Some(tree) => game.hint_from(
                    &mut StoredTree::new(tree.read(limits::TREE_FILE_BYTES, budget)?, budget)?,
                    budget,
                ),
                None => game.hint(&breaker(options)?, options.seed, budget),
            };
            with_game(Answer::new(&hint?), game)
        }
        "draw" => Answer::new(&game.draw(options.playback(), options.title.as_deref(), budget)?),
        _ => unreachable!("the package names only these verbs"),
    })
}
