//! The verbs of tiles and blocks.

use puzzle_toolkit::verbs::{Details, in_turn};
use puzzle_toolkit::{Budget, Controls, Error, Family, Instance, Playback, Puzzle, Wanted};

use crate::answer::Answer;
use crate::job::Outlet;
use crate::options::Options;

/// The boards of the source, or else the rules' own.
pub(crate) fn boards<F: Family>(
    family: &F,
    options: &Options,
    budget: &Budget,
    outlet: &Outlet,
) -> Result<Option<impl ExactSizeIterator<Item = Instance<F::Puzzle>> + Clone + use<F>>, Error> {
    let input =
        options.source.as_ref().map(|source| source.read(F::BOARD_BYTES, budget)).transpose()?;
    let Some(input) = input.or_else(|| family.own_board()) else { return Ok(None) };
    let reading = family.read(&input, budget)?;
    outlet.warn(&reading.notes);
    if !options.many {
        reading.clone().single()?;
    }
    Ok(Some(reading.instances))
}

pub(crate) fn run<F: Family>(
    family: &F,
    verb: &str,
    options: &Options,
    budget: &Budget,
    outlet: &Outlet,
) -> Result<(), Error> {
    let each = |board: Instance<F::Puzzle>| {
        let outcome = run_on::<F>(&board, verb, options, budget, outlet);
        outlet.warn(&board.puzzle().take_notes());
        outcome
    };
    match boards(family, options, budget, outlet)? {
        Some(boards) if verb == "solve" => {
            in_turn(boards, budget).try_for_each(|board| each(board?))
        }
        Some(mut boards) => boards.try_for_each(each),
        None => each(family.model(budget)?),
    }
}

fn with_board<P: Controls>(answer: Answer, board: Instance<P>) -> Answer {
    answer.drawn(move |budget| board.draw(None, None, budget))
}

fn run_on<F: Family>(
    board: &Instance<F::Puzzle>,
    verb: &str,
    options: &Options,
    budget: &Budget,
    outlet: &Outlet,
) -> Result<(), Error> {
    outlet.give(match verb {
        "solvable" => Answer::new(&board.solvable(budget)?),
        "explain" => with_board(Answer::new(&board.explain(budget)?), board.clone()),
        "solve" => solve(board, options, budget)?,
        "count_shortest" => Answer::new(&board.count_shortest(budget)?),
        "verify" => {
            let moves = options.moves.as_ref().ok_or(Error::input("this needs moves"))?;
            let verified = board.verify(moves.read(F::MOVE_BYTES, budget)?)?;
            with_board(Answer::new(&verified), verified.board)
        }
        "census" => Answer::new(&board.census(budget)?),
        "generate" => {
            return board
                .generate(wanted(options)?, options.count, options.seed, budget)
                .try_for_each(|made| {
                    let made = made?;
                    outlet.give(with_board(Answer::new(&made), made.board))
                });
        }
        "draw" => Answer::new(&board.draw(options.playback(), options.title.as_deref(), budget)?),
        _ => unreachable!("the package names only these verbs"),
    })
}

fn solve<P: Controls>(
    board: &Instance<P>,
    options: &Options,
    budget: &Budget,
) -> Result<Answer, Error> {
    let mut details = Details::default();
    (details.explain, details.steps, details.stats) =
        (options.explain, options.steps, options.stats);
    let (solution, board) = (board.solve_with(details, budget)?, board.clone());
    Ok(Answer::new(&solution).with_svg(move || {
        let steps = solution.moves.as_ref().map_or(&[][..], |moves| moves.steps());
        Ok(board.puzzle().picture(board.position(), steps, Playback::Animation)?.to_svg(None))
    }))
}

fn wanted(options: &Options) -> Result<Wanted, Error> {
    let asked = [
        options.unsolvable.then_some(Wanted::Unsolvable),
        options.any.then_some(Wanted::Any),
        options.distance.map(Wanted::Exactly),
        options.min_distance.map(Wanted::AtLeast),
    ];
    let mut asked = asked.into_iter().flatten();
    match (asked.next(), asked.next()) {
        (wanted, None) => Ok(wanted.unwrap_or_default()),
        _ => Err(Error::input("ask for one kind of board: a distance, `unsolvable` or `any`")),
    }
}
