//! Solving a board with labels.
//!
//! A shortest solution comes from the numbered solver if equal tiles can be matched to their homes
//! in few ways, and else from A* on the labels. Any other comes from one good matching.

use puzzle_toolkit_core::{
    Beam, Budget, Effort, LowerBound, PuzzleSpace, Route, SearchResult, Shortest, Stage, Stop,
    a_star_within, count_shortest,
};

use super::puzzle::LabelledPuzzle;
use crate::pattern_db::MAX_CELLS;
use crate::stage_kind::StageKind;
use crate::textbook::{self, Distance, Space};
use crate::{Board, Direction, Method, Slide, Solver};

/// Each matching has a search of its own, which costs some microseconds to set up.
const MAX_MATCHINGS: u64 = 20_000;
/// [`Method::Auto`] stops A* once the boards that it generated have this many cells in total: about
/// one second of search.
const AUTO_CELLS: u64 = 100_000_000;
/// Beyond this distance, the search either succeeds at once or takes far too long, so its nodes are
/// divided by `LESS_IF_FAR`.
const AUTO_DISTANCE: usize = 100;
const LESS_IF_FAR: u64 = 50;
/// The beam's width times the cells of the board.
const BEAM_CELLS: usize = 1 << 17;
const BEAM_PATIENCE: usize = 40;

type Stages<'a> = Box<dyn Iterator<Item = Result<Stage<Slide>, Stop>> + 'a>;

impl LowerBound for LabelledPuzzle {
    fn lower_bound(&self, board: &Board) -> usize {
        textbook::manhattan(self.size(), board.cells(), self.goal.cells())
    }
}

impl LabelledPuzzle {
    /// A solution of `board`, or `None` if it has none. A shortest one is the shortest over all ways
    /// to match equal tiles.
    pub fn solve<'a>(
        &'a self,
        solver: &mut Solver,
        board: &Board,
        method: Method,
        budget: &'a Budget,
    ) -> Result<Option<Route<'a, Slide>>, Stop> {
        const BYTES_PER_CELL: usize = 96;
        if !self.is_solvable(board) {
            return Ok(None);
        }
        let _memory = budget.reserve(self.size().cells() * BYTES_PER_CELL)?;
        let (mut bound, mut effort) = (self.lower_bound(board), Effort::default());
        let whole = |slides| {
            Box::new(std::iter::once(Ok(StageKind::Rest.with_steps(slides)))) as Stages<'_>
        };
        let stages = if self.size().is_line() || self.is_goal(board) {
            Box::new(self.along_line(board))
        } else if self.are_all_different() {
            let (stages, proved, work) = self.by_matching(solver, board, method, budget)?;
            (bound, effort) = (proved, work);
            stages
        } else if method == Method::Rows {
            self.by_matching(solver, board, method, budget)?.0
        } else if method != Method::Quick
            && let Some(slides) = self.shortest(solver, board, method, &mut effort, budget)?
        {
            bound = slides.len();
            whole(slides)
        } else {
            let stages = self.by_matching(solver, board, Method::Quick, budget)?.0;
            match self.beam(board, solver, budget)? {
                Some(beam) => {
                    let matched: Vec<_> = stages.collect::<Result<_, _>>()?;
                    let length: usize = matched.iter().map(|stage| stage.steps.len()).sum();
                    if beam.len() < length {
                        whole(beam)
                    } else {
                        Box::new(matched.into_iter().map(Ok))
                    }
                }
                None => stages,
            }
        };
        Ok(Some(Route { stages, lower_bound: bound as u64, effort: Some(effort) }))
    }

    /// The length of the shortest solutions and how many there are, or `None` if there are none.
    pub fn count_shortest(
        &self,
        solver: &mut Solver,
        board: &Board,
        budget: &Budget,
    ) -> Result<Option<Shortest>, Stop> {
        if !self.is_solvable(board) {
            return Ok(None);
        }
        let Some(boards) = self.few_matchings(board) else {
            return match self.packed::<16>(board) {
                Some((space, at)) => count_shortest(&space, at, budget),
                None => count_shortest(self, board.clone(), budget),
            };
        };
        let (puzzle, effort) = (&self.numbered, &mut Effort::default());
        let ways = solver.shortest_of(puzzle, &boards, Method::Optimal, effort, budget)?;
        let length = ways.expect("only `Auto` gives up").len();
        // A solution takes each tile to one home, so it solves just one matching.
        let counts = boards.iter().map(|board| solver.count(puzzle, board, length, budget));
        Ok(Some(Shortest::new(length, counts.sum::<Result<u64, _>>()?.into())))
    }

    /// All solvable matchings, if it pays to search each with pattern databases.
    fn few_matchings(&self, board: &Board) -> Option<Vec<Board>> {
        let has_tables = self.size().cells() <= MAX_CELLS && !self.size().is_line();
        has_tables.then(|| self.all_matchings(board, MAX_MATCHINGS))?
    }

    /// In a single row, the nth tile has the nth home. Tiles that go left move first, leftmost
    /// first. Then the others move, rightmost first. So no tile is ever in another's way.
    fn along_line(
        &self,
        board: &Board,
    ) -> impl Iterator<Item = Result<Stage<Slide>, Stop>> + use<> {
        const MOVES_PER_STAGE: usize = 1 << 20;
        let on = if self.size().rows() == 1 { Direction::Right } else { Direction::Down };
        let filled = |board: &Board| {
            (0..board.cells().len()).filter(|&cell| board.cells()[cell] != 0).collect::<Vec<_>>()
        };
        let ways: Vec<_> = filled(board).into_iter().zip(filled(&self.goal)).collect();
        let back =
            move |(from, to)| (to + 1..=from).rev().map(move |at| Slide::new(at, on.opposite()));
        let forth = move |(from, to)| (from..to).map(move |at| Slide::new(at, on));
        let mut slides =
            ways.clone().into_iter().flat_map(back).chain(ways.into_iter().rev().flat_map(forth));
        (0..).map_while(move |number| {
            let some: Vec<_> = slides.by_ref().take(MOVES_PER_STAGE).collect();
            (number == 0 || !some.is_empty()).then(|| Ok(StageKind::Rest.with_steps(some)))
        })
    }

    /// `None` if [`Method::Auto`] gives up.
    fn shortest(
        &self,
        solver: &mut Solver,
        board: &Board,
        method: Method,
        effort: &mut Effort,
        budget: &Budget,
    ) -> Result<Option<Vec<Slide>>, Stop> {
        let cells = self.size().cells();
        if let Some(boards) = self.few_matchings(board) {
            let ways = solver.shortest_of(&self.numbered, &boards, method, effort, budget)?;
            return Ok(ways.map(|ways| Follower::new(board, board.blank(), self).follow(&ways)));
        }
        let usual = AUTO_CELLS / (cells + board.blanks().len()) as u64;
        let nodes = match method {
            Method::Auto if self.lower_bound(board) > AUTO_DISTANCE => usual / LESS_IF_FAR,
            Method::Auto => usual,
            _ => u64::MAX,
        };
        match cells {
            ..=16 => self
                .packed(board)
                .map(|(space, at): Packed<16>| a_star(&space, at, nodes, effort, budget)),
            17..=32 => self
                .packed(board)
                .map(|(space, at): Packed<32>| a_star(&space, at, nodes, effort, budget)),
            _ => self
                .packed(board)
                .map(|(space, at): Packed<256>| a_star(&space, at, nodes, effort, budget)),
        }
        .unwrap_or_else(|| a_star(self, board.clone(), nodes, effort, budget))
    }

    /// `None` if the board has more than `CELLS`.
    fn packed<const CELLS: usize>(&self, board: &Board) -> Option<Packed<CELLS>> {
        let space = Space::new(&self.goal, Distance::linear_conflict(&self.goal).ok()?).ok()?;
        let at = space.position(board);
        Some((space, at))
    }

    /// A fixed matching wastes moves where an equal tile is nearer, and uses only one blank. On a
    /// small board, a beam search over the labels often does better.
    fn beam(
        &self,
        board: &Board,
        solver: &Solver,
        budget: &Budget,
    ) -> Result<Option<Vec<Slide>>, Stop> {
        let Some((space, mut at)) = self.packed::<64>(board) else { return Ok(None) };
        let usual = BEAM_CELLS / self.size().cells() / board.blanks().len();
        let width = solver.width.map_or(usual, |width| usual.min(width.get()));
        let score = |at: &_| space.lower_bound(at) as i64;
        let slides = Beam::new(width, BEAM_PATIENCE).search(&space, &mut at, score, budget)?;
        Ok(space.is_goal(&at).then_some(slides))
    }

    /// The stages of the numbered solver on one matching, with its lower bound and its work.
    fn by_matching<'a>(
        &'a self,
        solver: &mut Solver,
        board: &Board,
        method: Method,
        budget: &'a Budget,
    ) -> Result<(Stages<'a>, usize, Effort), Stop> {
        let mut board = board.clone();
        let (opening, numbered) = self.good_matching(&mut board);
        let mut solution = solver
            .solve(&self.numbered, &numbered, method, budget)?
            .expect("the matching is solvable");
        let (bound, effort) = (solution.lower_bound() as usize, solution.effort());
        let mut follower = Follower::new(&board, numbered.blank(), self);
        let rest = std::iter::from_fn(move || {
            let stage = (follower.misplaced > 0).then(|| solution.next_stage().transpose())??;
            Some(stage.map(|(kind, moves)| kind.with_steps(follower.follow(&moves))))
        });
        let opening = (!opening.is_empty()).then(|| Ok(StageKind::Rough.with_steps(opening)));
        Ok((Box::new(opening.into_iter().chain(rest)), bound, effort))
    }
}

type Packed<const CELLS: usize> =
    (Space<Distance, CELLS>, <Space<Distance, CELLS> as PuzzleSpace>::State);

/// A*, which gives up after `nodes`.
fn a_star<S: LowerBound<Move = Slide>>(
    space: &S,
    start: S::State,
    nodes: u64,
    effort: &mut Effort,
    budget: &Budget,
) -> Result<Option<Vec<Slide>>, Stop> {
    a_star_within(space, start, nodes, effort, budget)
        .map(SearchResult::found)
        .map_err(|it| it.stop)
}

/// Makes the moves of a numbered solution on the board with labels.
struct Follower<'a> {
    goal: &'a Board,
    cells: Vec<u32>,
    /// The cell of the numbered board's blank.
    blank: usize,
    misplaced: usize,
}

impl<'a> Follower<'a> {
    fn new(board: &Board, blank: usize, puzzle: &'a LabelledPuzzle) -> Self {
        let pairs = board.cells().iter().zip(puzzle.goal.cells());
        let misplaced = pairs.filter(|(found, due)| found != due).count();
        Self { goal: &puzzle.goal, cells: board.cells().to_vec(), blank, misplaced }
    }

    /// Leaves out the moves of other blanks, those that are taken back at once, and those that come
    /// after the labels are right.
    fn follow(&mut self, ways: &[Direction]) -> Vec<Slide> {
        let mut slides = Vec::with_capacity(ways.len());
        for &way in ways {
            if self.misplaced == 0 {
                break;
            }
            let slide = Slide::of_blank(self.goal.size(), self.blank, way).expect("it is legal");
            let (from, to) = (slide.cell(), std::mem::replace(&mut self.blank, slide.cell()));
            let wrong = |cells: &[u32]| {
                [from, to].into_iter().filter(|&at| cells[at] != self.goal.cells()[at]).count()
            };
            let before = wrong(&self.cells);
            self.cells.swap(from, to);
            self.misplaced = self.misplaced + wrong(&self.cells) - before;
            if self.cells[to] != 0 && slides.pop_if(|last| *last == Slide::new(to, way)).is_none() {
                slides.push(slide);
            }
        }
        slides
    }
}
