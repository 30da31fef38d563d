//! The kernels of sliding tiles.

use puzzle_toolkit_core::{
    Advice, Algorithm, Budget, Census, Count, Effort, Random, Route, Setting, Shortest, Stop,
};
use puzzle_toolkit_fifteen::textbook::{NamedHeuristic, SearchError};
use puzzle_toolkit_fifteen::{AnyPuzzle, Board, Class, Method, NoBoard, Slide, Solver};

use super::space::TileSpace;
use crate::error::Error;
use crate::puzzle::{Proof, Puzzle, Wanted, layer_size, unfinished};

/// A message spells out the positions of a board up to this size.
const MAX_CELLS_SPELLED: usize = 100;
/// The positions of a larger board take too long to count before each draw.
const MAX_CELLS_COUNTED: usize = 2500;
/// For a longer single row, the number of classes has over 200,000 digits.
const LONGEST_LINE: usize = 50_000;

impl TileSpace {
    pub(super) fn by_method<'a>(
        &'a self,
        board: &Board,
        method: Method,
        budget: &'a Budget,
    ) -> Result<Option<Route<'a, Slide>>, Stop> {
        let mut solver = self.shared.solvers.lease();
        solver.set_width(self.shared.width);
        self.puzzle.solve(&mut solver, board, method, budget)
    }

    pub(super) fn by_search(
        &self,
        board: &Board,
        search: (Algorithm, NamedHeuristic),
        budget: &Budget,
    ) -> Result<Option<(Vec<Slide>, Effort)>, Error> {
        let (mut solver, mut effort) = (self.shared.solvers.lease(), Effort::default());
        match solver.search(self.goal_board(), board, search, &mut effort, budget) {
            Ok(slides) => Ok(slides.map(|slides| (slides, effort))),
            Err(SearchError::Input(fault)) => Err(fault.into()),
            Err(SearchError::Unfinished(search)) => Err(unfinished(self, search)),
        }
    }
}

impl Puzzle for TileSpace {
    #[inline]
    fn is_solvable(&self, board: &Board, _: &Budget) -> Result<bool, Error> {
        Ok(self.puzzle.is_solvable(board))
    }

    fn proof(&self, board: &Board) -> Option<Proof> {
        let (text, swap) = self.puzzle.explain(board);
        Some(Proof { text, swap })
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
    ) -> Result<Option<Route<'a, Slide>>, Error> {
        self.shared.notation.check(board)?;
        let Some(search) = self.shared.search else {
            return Ok(self.by_method(board, self.shared.method, budget)?);
        };
        let proved = if search.0.is_optimal() { u64::MAX } else { 0 };
        let route = |(slides, effort)| Route::of(slides, proved).with_effort(effort);
        Ok(self.by_search(board, search, budget)?.map(route))
    }

    fn look_ahead(&self, to_come: impl ExactSizeIterator<Item = Board> + Clone, budget: &Budget) {
        if self.shared.search.is_none() {
            let solver = &mut self.shared.solvers.lease();
            self.puzzle.look_ahead(solver, to_come, self.shared.method, budget);
        }
    }

    fn take_notes(&self) -> Vec<Advice> {
        self.shared.solvers.idle().iter_mut().flat_map(Solver::take_notes).collect()
    }

    fn count_shortest(&self, board: &Board, budget: &Budget) -> Result<Option<Shortest>, Error> {
        let has_search = self.shared.search.is_some();
        if has_search || !matches!(self.shared.method, Method::Auto | Method::Optimal) {
            let setting = Setting::new(if has_search { "search" } else { "method" });
            return Err(Error::input("only the optimal method can count shortest solutions")
                .with_advice(Advice::from("leave out ") + setting));
        }
        Ok(self.puzzle.count_shortest(&mut self.shared.solvers.lease(), board, budget)?)
    }

    fn census(&self, start: &Board, budget: &Budget) -> Result<Census, Error> {
        if self.assumes_size {
            let advice = Advice::from("give one, as in ") + Setting::new("size").to("3x3");
            return Err(Error::input("a census needs a size").with_advice(advice));
        }
        let is_huge = start.size().cells() > LONGEST_LINE;
        let census = if is_huge { Err(Stop::Memory) } else { self.puzzle.census(start, budget) };
        census.map_err(
            |stop| if stop == Stop::Memory { too_large(&self.puzzle) } else { stop.into() },
        )
    }

    fn population(&self, wanted: Wanted, budget: &Budget) -> Result<Option<Count>, Error> {
        let (goal, cells) = (self.goal_board(), self.goal_board().size().cells());
        let solvable = || self.puzzle.positions() / self.puzzle.classes();
        Ok(match wanted {
            Wanted::Exactly(moves) => layer_size(self, goal, cells, moves, budget)?,
            _ if cells > MAX_CELLS_COUNTED => None,
            Wanted::Solvable => Some(solvable()),
            Wanted::Unsolvable => Some(self.puzzle.positions() - solvable()),
            Wanted::Any => Some(self.puzzle.positions()),
            Wanted::AtLeast(_) => None,
        })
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
                    budget.check()?;
                    let solver = &mut self.shared.solvers.lease();
                    let draw = at_distance.get_or_insert_with(|| self.puzzle.at_distance(moves));
                    return draw(solver, &mut random, budget).map_err(no_board);
                }
                Wanted::AtLeast(_) => {
                    return Err(Error::input(
                        "tile boards can be generated at an exact distance, but not a minimum one",
                    ));
                }
            };
            Ok(self.puzzle.random_board(class, &mut random)?)
        }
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

/// The error of a census that does not fit in memory, with what is known without it.
fn too_large(puzzle: &AnyPuzzle) -> Error {
    let size = puzzle.goal().size();
    let cells = size.cells();
    if !puzzle.goal().is_numbered() {
        let error = Error::from(Stop::Memory);
        if cells > MAX_CELLS_SPELLED {
            return error;
        }
        let all = puzzle.positions();
        return error.with_cause(format!("this census is too large: it has {all} positions"));
    }
    let known = if size.is_line() {
        format!("{cells}! positions, in {}! classes of {cells}", cells - 1)
    } else if cells <= MAX_CELLS_SPELLED {
        let all = puzzle.positions();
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
