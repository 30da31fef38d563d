//! The verbs that every family has.

use puzzle_toolkit::options::{
    Configurable, DrawOptions, GenerateOptions, SolvableOptions, SolveOptions, VerifyOptions,
};
use puzzle_toolkit::verbs::{Details, in_turn};
use puzzle_toolkit::{Budget, Controls, Error, Family, Instance, Playback, Puzzle};

use crate::answer::Answer;
use crate::errors::Raised;
use crate::job::Outlet;
use crate::request::Request;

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
            None if ["census", "generate"].contains(&verb) => each(family.model(budget)?),
            None => family.model(budget).and(Err(Error::input("this needs a board"))),
        }?)
    };
    match verb {
        "solvable" => {
            let SolvableOptions { explain } = keywords.options()?;
            each_board(family, &|board| match explain {
                true => outlet.give(with_board(Answer::new(&board.explain(budget)?), board)),
                false => outlet.give(Answer::new(&board.solvable(budget)?)),
            })
        }
        "solve" => {
            let options: SolveOptions<F> = keywords.options()?;
            each_board(&options.applied(family.clone())?, &|board| match options.count_shortest {
                true => outlet.give(Answer::new(&board.count_shortest(budget)?)),
                false => outlet.give(solve(board, options.details, budget)?),
            })
        }
        "verify" => {
            let moves = request.second.as_ref().ok_or(Error::input("this needs moves"))?;
            let moves = moves.read(F::MOVE_BYTES, budget)?;
            each_board(&keywords.options::<VerifyOptions<F>>()?.applied(family.clone()), &|board| {
                let verified = board.verify(&moves)?;
                outlet.give(with_board(Answer::new(&verified), verified.board))
            })
        }
        "census" => each_board(family, &|board| outlet.give(Answer::new(&board.census(budget)?))),
        "generate" => {
            let options: GenerateOptions<F> = keywords.options()?;
            let (wanted, seed) = (options.wanted()?, request.seed()?);
            each_board(family, &|model| {
                model.generate(wanted, options.count, seed, budget).try_for_each(|made| {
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

fn solve<P: Controls>(
    board: Instance<P>,
    details: Details,
    budget: &Budget,
) -> Result<Answer, Error> {
    let solution = board.solve_with(details, budget)?;
    Ok(Answer::new(&solution).with_svg(move || {
        let steps = solution.moves.as_ref().map_or(&[][..], |moves| moves.steps());
        Ok(board.puzzle().picture(board.position(), steps, Playback::Animation)?.to_svg(None))
    }))
}
