//! The kernels of sliding tiles.

use puzzle_toolkit_core::{
    Advice, Algorithm, Budget, Census, Count, Effort, InputError, PuzzleSpace, Random, Setting,
    Shortest, Solvability, Stop, permutation,
};
use puzzle_toolkit_fifteen::textbook::{NamedHeuristic, SearchError};
use puzzle_toolkit_fifteen::{
    self as fifteen, AtDistance, Board, Class, LabelledAtDistance, Method, NoBoard, Size, Slide,
    Solver, StageKind,
};

use super::space::{Kernel, TileSpace};
use crate::error::Error;
use crate::outcome::TestFiles;
use crate::puzzle::{Argument, Label, Puzzle, Route, Stage, Wanted, unfinished};
use crate::verbs::solvability;

/// A message spells out the positions of a board up to this size.
const MOST_CELLS_SPELLED: usize = 100;
/// The classes of a longer single row are a number of over 200,000 digits.
const LONGEST_LINE: usize = 50_000;

impl TileSpace {
    pub(super) fn by_method<'a>(
        &'a self,
        board: &Board,
        method: Method,
        budget: &'a Budget,
    ) -> Result<Option<Route<'a, Slide>>, Stop> {
        let solver = self.shared.solvers.lease();
        let stage = |(kind, slides): (StageKind, _)| Stage::named(kind.to_string(), slides);
        let found = match &self.kernel {
            Kernel::Numbered(puzzle) => {
                Solver::solve_through(solver, puzzle, board, method, budget)?.map(|solution| {
                    let (bound, effort) = (solution.lower_bound(), solution.effort());
                    let (size, mut blank) = (board.size(), board.blank());
                    let mut slide = move |way| {
                        let slide =
                            Slide::of_blank(size, blank, way).expect("solutions are checked");
                        blank = slide.cell();
                        slide
                    };
                    let stages = solution.map(move |it| {
                        it.map(|it| {
                            stage((it.kind, it.moves.into_iter().map(&mut slide).collect()))
                        })
                    });
                    (Route::staged(stages, bound), effort)
                })
            }
            Kernel::Labelled(puzzle) => puzzle.solve(solver, board, method, budget)?.map(|found| {
                let stages = found.stages.map(move |it| it.map(stage));
                (Route::staged(stages, found.lower_bound), found.effort)
            }),
        };
        Ok(found.map(|(route, effort)| route.with_effort(effort)))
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

    pub(super) fn random_board(
        &self,
        class: Class,
        random: &mut Random,
    ) -> Result<Board, InputError> {
        match &self.kernel {
            Kernel::Numbered(puzzle) => puzzle.random_board(class, random),
            Kernel::Labelled(puzzle) => puzzle.random_board(class, random),
        }
    }
}

impl Puzzle for TileSpace {
    #[inline]
    fn is_solvable(&self, board: &Board, _: &Budget) -> Result<bool, Error> {
        Ok(self.solvability(board) == Solvability::Solvable)
    }

    fn argument(&self, board: &Board) -> Option<Argument> {
        let (text, swap) = match &self.kernel {
            Kernel::Numbered(puzzle) => {
                let argument = puzzle.explain(board);
                (
                    argument.to_string(),
                    argument.fixing_swap().map(|(a, b)| [a, b].map(Label::Number)),
                )
            }
            Kernel::Labelled(puzzle) => {
                let (text, swap) = puzzle.explain(board);
                (text, swap.map(|labels| labels.map(Label::from)))
            }
        };
        Some(Argument { text, swap: swap.map(Into::into) })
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

    fn look_ahead(&self, to_come: impl ExactSizeIterator<Item = Board>, budget: &Budget) {
        if let (Kernel::Numbered(puzzle), None) = (&self.kernel, self.shared.search) {
            self.shared.solvers.lease().look_ahead(puzzle, to_come, self.shared.method, budget);
        }
    }

    fn take_notes(&self) -> Vec<Advice> {
        self.shared.solvers.idle().iter_mut().flat_map(Solver::take_notes).collect()
    }

    fn count_shortest(&self, board: &Board, budget: &Budget) -> Result<Option<Shortest>, Error> {
        let has_search = self.shared.search.is_some();
        if has_search || !matches!(self.shared.method, Method::Auto | Method::Optimal) {
            let setting = Setting::new(if has_search { "search" } else { "method" });
            return Err(Error::input("shortest solutions are counted by the optimal method")
                .with_advice(Advice::from("leave out ") + setting));
        }
        let mut solver = self.shared.solvers.lease();
        Ok(match &self.kernel {
            Kernel::Numbered(puzzle) => solver.count_shortest(puzzle, board, budget),
            Kernel::Labelled(puzzle) => puzzle.count_shortest(&mut solver, board, budget),
        }?)
    }

    fn census(&self, start: &Board, budget: &Budget) -> Result<Census, Error> {
        if self.assumes_size {
            let advice = Advice::from("give one, as in ") + Setting::new("size").to("3x3");
            return Err(Error::input("a census needs a size").with_advice(advice));
        }
        let (size, is_huge) = (start.size(), start.size().cells() > LONGEST_LINE);
        // Moves can be undone, so the distances from a board are those to it.
        let census = match &self.kernel {
            _ if is_huge => Err(Stop::Memory),
            Kernel::Numbered(_) => fifteen::Puzzle::new(start.clone()).census(budget),
            Kernel::Labelled(puzzle) => puzzle.census(start, budget),
        };
        census.map_err(|stop| match (stop, &self.kernel) {
            (Stop::Memory, Kernel::Numbered(_)) => too_large(size),
            (Stop::Memory, Kernel::Labelled(puzzle)) if size.cells() <= MOST_CELLS_SPELLED => {
                let cause =
                    format!("this census is too large: it has {} positions", puzzle.positions());
                Error::from(stop).with_cause(cause)
            }
            _ => stop.into(),
        })
    }

    fn classes(&self) -> Option<Count> {
        Some(match &self.kernel {
            Kernel::Numbered(puzzle) => puzzle.classes(),
            Kernel::Labelled(puzzle) => puzzle.classes(),
        })
    }

    /// All boards come from one stream, in order.
    fn generator(
        &self,
        _: &Board,
        wanted: Wanted,
        mut random: Random,
    ) -> impl FnMut(&Budget) -> Result<Board, Error> {
        let (mut numbered, mut labelled) = (None, None);
        move |budget| {
            let class = match wanted {
                Wanted::Solvable => Class::Solvable,
                Wanted::Unsolvable => Class::Unsolvable,
                Wanted::Any => Class::Any,
                Wanted::Exactly(moves) => {
                    budget.check()?;
                    let solver = &mut self.shared.solvers.lease();
                    return match &self.kernel {
                        Kernel::Numbered(puzzle) => numbered
                            .get_or_insert_with(|| AtDistance::new(puzzle, moves))
                            .draw(solver, &mut random, budget),
                        Kernel::Labelled(puzzle) => labelled
                            .get_or_insert_with(|| LabelledAtDistance::new(puzzle, moves))
                            .draw(solver, &mut random, budget),
                    }
                    .map_err(no_board);
                }
                Wanted::AtLeast(_) => {
                    return Err(Error::input("tiles are drawn at an exact distance, or at any"));
                }
            };
            Ok(self.random_board(class, &mut random)?)
        }
    }

    fn test(&self, board: &Board) -> Option<TestFiles> {
        Some(TestFiles::new(
            board.to_task_file(),
            solvability(self.solvability(board) == Solvability::Solvable).into(),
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
