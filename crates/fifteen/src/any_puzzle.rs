//! One interface to numbered and labelled puzzles.

use puzzle_toolkit_core::{
    Budget, Census, Count, InputError, Label, PuzzleSpace, Random, Route, Shortest, Stop,
    permutation,
};

use crate::{
    AtDistance, Board, Class, LabelledAtDistance, LabelledPuzzle, Method, NoBoard, Puzzle, Slide,
    Solver,
};

/// The puzzle of any goal, for a caller that does not care whether its tiles are numbered.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnyPuzzle {
    /// The goal is [numbered](Board::is_numbered).
    Numbered(Puzzle),
    /// It has letters or words, equal tiles or several blanks.
    Labelled(LabelledPuzzle),
}

/// Evaluates `$work` on whichever puzzle it is.
macro_rules! either {
    ($any:expr, |$puzzle:ident| $work:expr) => {
        match $any {
            AnyPuzzle::Numbered($puzzle) => $work,
            AnyPuzzle::Labelled($puzzle) => $work,
        }
    };
}

impl From<Puzzle> for AnyPuzzle {
    fn from(puzzle: Puzzle) -> Self {
        Self::Numbered(puzzle)
    }
}

impl AnyPuzzle {
    /// The puzzle of reaching `goal`.
    pub fn new(goal: Board) -> Self {
        match goal.is_numbered() {
            true => Self::Numbered(Puzzle::new(goal)),
            false => Self::Labelled(LabelledPuzzle::new(goal)),
        }
    }

    /// The board to reach.
    #[inline]
    pub fn goal(&self) -> &Board {
        either!(self, |puzzle| puzzle.goal())
    }

    /// Whether `board` can reach the goal. Takes linear time.
    #[inline]
    pub fn is_solvable(&self, board: &Board) -> bool {
        either!(self, |puzzle| puzzle.is_solvable(board))
    }

    /// Why it can or cannot, and two tiles whose exchange would make it solvable.
    pub fn explain(&self, board: &Board) -> (String, Option<(Label, Label)>) {
        match self {
            Self::Numbered(puzzle) => {
                let explanation = puzzle.explain(board);
                let swap = explanation.fixing_swap();
                (explanation.to_string(), swap.map(|(a, b)| (Label::Number(a), Label::Number(b))))
            }
            Self::Labelled(puzzle) => {
                let (text, swap) = puzzle.explain(board);
                (text, swap.map(|labels| labels.map(Label::into_owned).into()))
            }
        }
    }

    /// The heap memory that `board` owns.
    pub fn heap_bytes(&self, board: &Board) -> usize {
        either!(self, |puzzle| puzzle.heap_bytes(board))
    }

    /// The number of positions, solvable or not.
    pub fn positions(&self) -> Count {
        let cells = self.goal().size().cells();
        match self {
            Self::Numbered(_) => permutation::arrangements(cells, cells),
            Self::Labelled(puzzle) => puzzle.positions(),
        }
    }

    /// The number of classes: sets of positions that reach each other. All have the same size.
    pub fn classes(&self) -> Count {
        either!(self, |puzzle| puzzle.classes())
    }

    /// The positions at each distance from `start`, and the number of classes.
    pub fn census(&self, start: &Board, budget: &Budget) -> Result<Census, Stop> {
        let mut census = match self {
            // Moves can be undone, so the distances from a board are those to it.
            Self::Numbered(_) => Puzzle::new(start.clone()).census(budget),
            Self::Labelled(puzzle) => puzzle.census(start, budget),
        }?;
        census.classes = Some(self.classes());
        Ok(census)
    }

    /// Draws a board of `class`, exactly uniformly. Fails if there is none.
    #[inline]
    pub fn random_board(&self, class: Class, random: &mut Random) -> Result<Board, InputError> {
        either!(self, |puzzle| puzzle.random_board(class, random))
    }

    /// A source of random boards that need exactly `distance` moves. See [`AtDistance`].
    pub fn at_distance(
        &self,
        distance: usize,
    ) -> impl FnMut(&mut Solver, &mut Random, &Budget) -> Result<Board, NoBoard> {
        let (mut numbered, mut labelled) = (None, None);
        move |solver, random, budget| match self {
            Self::Numbered(puzzle) => numbered
                .get_or_insert_with(|| AtDistance::new(puzzle, distance))
                .draw(solver, random, budget),
            Self::Labelled(puzzle) => labelled
                .get_or_insert_with(|| LabelledAtDistance::new(puzzle, distance))
                .draw(solver, random, budget),
        }
    }

    /// A solution of `board`, or `None` if it has none.
    pub fn solve<'a>(
        &'a self,
        solver: &mut Solver,
        board: &Board,
        method: Method,
        budget: &'a Budget,
    ) -> Result<Option<Route<'a, Slide>>, Stop> {
        match self {
            Self::Numbered(puzzle) => {
                let solution = solver.solve(puzzle, board, method, budget)?;
                Ok(solution.map(|solution| {
                    let (bound, effort) = (solution.lower_bound(), solution.effort());
                    Route::staged(solution, bound).with_effort(effort)
                }))
            }
            Self::Labelled(puzzle) => puzzle.solve(solver, board, method, budget),
        }
    }

    /// Prepares `solver` for a batch, as [`Solver::look_ahead`] does. Only numbered boards gain.
    pub fn look_ahead(
        &self,
        solver: &mut Solver,
        to_come: impl ExactSizeIterator<Item = Board> + Clone,
        method: Method,
        budget: &Budget,
    ) {
        if let Self::Numbered(puzzle) = self {
            solver.look_ahead(puzzle, to_come, method, budget);
        }
    }

    /// The length of the shortest solutions and how many there are, or `None` if there are none.
    pub fn count_shortest(
        &self,
        solver: &mut Solver,
        board: &Board,
        budget: &Budget,
    ) -> Result<Option<Shortest>, Stop> {
        match self {
            Self::Numbered(puzzle) => solver.count_shortest(puzzle, board, budget),
            Self::Labelled(puzzle) => puzzle.count_shortest(solver, board, budget),
        }
    }
}
