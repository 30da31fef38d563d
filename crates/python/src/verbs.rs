//! The verbs that every family has.

use std::sync::Arc;

use puzzle_toolkit::core::Algorithm;
use puzzle_toolkit::options::{
    Configurable, Detached, DrawOptions, GenerateOptions, SolvableOptions, SolveOptions,
    VerifyOptions,
};
use puzzle_toolkit::verbs::{Solution, in_turn};
use puzzle_toolkit::{Budget, Controls, Error, Family, Instance, Playback, Puzzle};

use crate::answer::Answer;
use crate::errors::Raised;
use crate::job::Outlet;
use crate::position::Position;
use crate::request::{Given, Request};

/// The boards of the source, or else the rules' own.
pub(crate) fn boards<F: Family>(
    family: &F,
    request: &Request,
    budget: &Budget,
    outlet: &Outlet,
) -> Result<Option<impl ExactSizeIterator<Item = Instance<F::Puzzle>> + Clone + use<F>>, Error> {
    let input =
        request.source.as_ref().map(|source| source.read(F::BOARD_BYTES, budget)).transpose()?;
    let Some(input) = input.or_else(|| family.own_board()) else { return Ok(None) };
    let reading = family.read(&input, budget)?;
    outlet.warn(&reading.notes);
    if !request.many {
        reading.clone().single()?;
    }
    Ok(Some(reading.instances))
}

/// The search that a function guides.
#[derive(serde::Deserialize)]
struct Search {
    search: Option<Algorithm>,
}

type Work<'a, P> = &'a dyn Fn(Instance<P>) -> Result<(), Error>;

pub(crate) fn run<F: Configurable + Clone>(
    family: &F,
    request: &Request,
    budget: &Budget,
    outlet: &Outlet,
) -> Result<(), Raised> {
    let (verb, keywords) = (&request.verb[..], &request.keywords);
    let each_board = |family: &F, work: Work<'_, F::Puzzle>| {
        let each = |board: Instance<F::Puzzle>| {
            let outcome = work(board.clone());
            outlet.warn(&board.puzzle().take_notes());
            outcome
        };
        Ok(match boards(family, request, budget, outlet)? {
            Some(boards) if verb == "solve" => in_turn(boards, budget).try_for_each(|it| each(it?)),
            Some(mut boards) => boards.try_for_each(each),
            None if ["census", "generate", "position"].contains(&verb) => {
                each(family.model(budget)?)
            }
            None => family.model(budget).and(Err(Error::input("this needs a board"))),
        }?)
    };
    let give_position = |board| {
        let Detached { board, rules } = F::detach(board);
        outlet.give_position(Position::new::<F>(board, rules.into()))
    };
    match verb {
        "solvable" => {
            let SolvableOptions { explain } = keywords.options()?;
            each_board(family, &|board| match explain {
                true => outlet.give(with_board(Answer::new(&board.explain(budget)?), board)),
                false => outlet.give(Answer::new(&board.solvable(budget)?)),
            })
        }
        "position" => each_board(family, &give_position),
        "solve" if let [Given { function: Some(function), .. }] = &request.heuristics[..] => {
            let (options, Search { search }): (SolveOptions<F>, _) =
                (keywords.options()?, keywords.options()?);
            each_board(&family.clone().with_notation(&options.notation), &|board| {
                let (detached, algorithm) = (F::detach(board), search.unwrap_or(Algorithm::AStar));
                let board = detached.board.clone();
                let search = || function.search::<F>(detached, algorithm, budget, outlet);
                let solution = board.solve_by(search, options.details, budget)?;
                outlet.give(animated(solution, board))
            })
        }
        "solve" => {
            let options: SolveOptions<F> = keywords.options()?;
            each_board(&options.applied(family.clone())?, &|board| match options.count_shortest {
                true => outlet.give(Answer::new(&board.count_shortest(budget)?)),
                false => outlet.give(animated(board.solve_with(options.details, budget)?, board)),
            })
        }
        "verify" => {
            let moves = request.second.as_ref().ok_or(Error::input("this needs moves"))?;
            let moves = moves.read(F::MOVE_BYTES, budget)?;
            each_board(&keywords.options::<VerifyOptions<F>>()?.applied(family.clone()), &|board| {
                let verified = board.judge(&moves)?;
                outlet.give(with_board(Answer::new(&verified), verified.board))
            })
        }
        "census" => each_board(family, &|board| outlet.give(Answer::new(&board.census(budget)?))),
        "generate" => {
            let options: GenerateOptions<F> = keywords.options()?;
            let seed = request.seed()?;
            each_board(family, &|model| {
                // The boards keep the rules of their model.
                give_position(model.clone())?;
                options.generate(&model, seed, budget)?.try_for_each(|made| {
                    let made = made?;
                    outlet.give(with_board(Answer::new(&made), made.board))
                })
            })
        }
        "draw" => {
            let options: DrawOptions = keywords.options()?;
            each_board(&family.clone().with_method(&keywords.options()?)?, &|board| {
                let drawing = board.draw(options.playback(), options.title.as_deref(), budget)?;
                outlet.give(Answer::new(&drawing))
            })
        }
        _ => unreachable!("the package names only these verbs"),
    }
}

fn with_board<P: Controls>(answer: Answer, board: Instance<P>) -> Answer {
    answer.drawn(move |budget| board.draw(None, None, budget))
}

fn animated<P: Controls>(solution: Solution<P>, board: Instance<P>) -> Answer {
    let solution = Arc::new(solution);
    Answer::shared(&solution).with_svg(move || {
        let steps = solution.moves.as_ref().map_or(&[][..], |moves| moves.steps());
        Ok(board.puzzle().picture(board.position(), steps, Playback::Animation)?.to_svg(None))
    })
}
