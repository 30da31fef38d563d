//! The kernels of sliding tiles.

use puzzle_toolkit_core::{
    Advice, Budget, Census, Count, Direction, Random, Setting, Shortest, Stop, permutation,
};
use puzzle_toolkit_fifteen::{
    self as fifteen, AtDistance, Board, Class, Method, NoBoard, Size, Solver,
};

use super::space::TileSpace;
use crate::error::Error;
use crate::outcome::TestFiles;
use crate::puzzle::{Argument, Label, Puzzle, Route, Stage, Wanted};
use crate::verbs::solvability;

/// A message spells out the positions of a board up to this size.
const MOST_CELLS_SPELLED: usize = 100;
/// The classes of a longer single row are a number of over 200,000 digits.
const LONGEST_LINE: usize = 50_000;

impl Puzzle for TileSpace {
    #[inline]
    fn is_solvable(&self, board: &Board, _: &Budget) -> Result<bool, Error> {
        Ok(self.puzzle.is_solvable(board))
    }

    fn argument(&self, board: &Board) -> Option<Argument> {
        let argument = self.puzzle.explain(board);
        let swap = argument.mending_swap().map(|(a, b)| (Label::Number(a), Label::Number(b)));
        Some(Argument { text: argument.to_string(), swap })
    }

    fn assumption(&self) -> Option<Advice> {
        let advice =
            Advice::from("the goal was taken to be the tiles in reading order, then the blank");
        self.assumes_goal.then(|| advice + "; for another, give " + Setting::new("goal"))
    }

    fn solve<'a>(
        &'a self,
        board: &Board,
        budget: &'a Budget,
    ) -> Result<Option<Route<'a, Direction>>, Error> {
        let (solver, method) = (self.shared.solvers.lease(), self.shared.method);
        Ok(Solver::solve_through(solver, &self.puzzle, board, method, budget)?.map(|solution| {
            let bound = solution.lower_bound();
            let stages =
                solution.map(|stage| stage.map(|it| Stage::named(it.kind.to_string(), it.moves)));
            Route::staged(stages, bound)
        }))
    }

    fn look_ahead(&self, to_come: impl ExactSizeIterator<Item = Board>, budget: &Budget) {
        self.shared.solvers.lease().look_ahead(&self.puzzle, to_come, self.shared.method, budget);
    }

    fn take_notes(&self) -> Vec<Advice> {
        self.shared.solvers.idle().iter_mut().flat_map(Solver::take_advice).collect()
    }

    fn count_shortest(&self, board: &Board, budget: &Budget) -> Result<Option<Shortest>, Error> {
        if !matches!(self.shared.method, Method::Auto | Method::Optimal) {
            return Err(Error::input("shortest solutions are counted by the optimal method")
                .with_advice(Advice::from("leave out ") + Setting::new("method")));
        }
        Ok(self.shared.solvers.lease().count_shortest(&self.puzzle, board, budget)?)
    }

    fn census(&self, start: &Board, budget: &Budget) -> Result<Census, Error> {
        if self.assumes_size {
            let advice = Advice::from("give one, as in ") + Setting::new("size").to("3x3");
            return Err(Error::input("a census needs a size").with_advice(advice));
        }
        if start.size().cells() > LONGEST_LINE {
            return Err(too_large(start.size()));
        }
        // Moves can be undone, so the distances from a board are those to it.
        match fifteen::Puzzle::new(start.clone()).census(budget) {
            Err(Stop::Memory) => Err(too_large(start.size())),
            census => Ok(census?),
        }
    }

    fn classes(&self) -> Option<Count> {
        Some(self.puzzle.classes())
    }

    /// All boards come from one stream, in order.
    fn generator(
        &self,
        _: &Board,
        wanted: Wanted,
        mut random: Random,
    ) -> impl FnMut(&Budget) -> Result<Board, Error> {
        let mut at_distance = None;
        move |budget| {
            let class = match wanted {
                Wanted::Solvable => Class::Solvable,
                Wanted::Unsolvable => Class::Unsolvable,
                Wanted::Any => Class::Any,
                Wanted::Exactly(moves) => {
                    let boards =
                        at_distance.get_or_insert_with(|| AtDistance::new(&self.puzzle, moves));
                    budget.check()?;
                    return boards
                        .draw(&mut self.shared.solvers.lease(), &mut random, budget)
                        .map_err(no_board);
                }
                Wanted::AtLeast(_) => {
                    return Err(Error::input("tiles are drawn at an exact distance, or at any"));
                }
            };
            Ok(self.puzzle.random_board(class, &mut random)?)
        }
    }

    fn test(&self, board: &Board) -> Option<TestFiles> {
        Some(TestFiles::new(
            board.to_task_file(),
            solvability(self.puzzle.is_solvable(board)).into(),
        ))
    }
}

fn no_board(reason: NoBoard) -> Error {
    let error = match reason {
        NoBoard::Stopped(stop) => return stop.into(),
        NoBoard::TooFar => Error::input(reason.to_string()),
        _ => Error::limit(reason.to_string()),
    };
    error.with_advice(Advice::from("ask for a smaller ") + Setting::new("distance"))
}

fn too_large(size: Size) -> Error {
    let cells = size.cells();
    let known = if size.is_line() {
        format!("{cells}! positions, in {}! classes of {cells}", cells - 1)
    } else if cells <= MOST_CELLS_SPELLED {
        let all = permutation::arrangements(cells, cells);
        format!("{all} positions, in 2 classes of {}", &all / 2u8)
    } else {
        format!("{cells}! positions, in 2 classes of equal size")
    };
    let error = Error::limit(format!("a census of {size} is too large: it has {known}"));
    if cells > 16 {
        return error;
    }
    let advice = Advice::from("it takes three bits for each position of a class; see ");
    error.with_advice(advice + Setting::new("memory-limit"))
}
