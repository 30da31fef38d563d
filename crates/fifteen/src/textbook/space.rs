//! Small boards as arrays of bytes, which a search copies and hashes quickly.

use std::hash::{Hash, Hasher};

use puzzle_toolkit_core::{
    Algorithm, Budget, Effort, Graph, InputError, LowerBound, PuzzleSpace, Undo, Unfinished,
};

use super::heuristic::Heuristic;
use crate::labelled::puzzle::LabelledPuzzle;
use crate::tile_map::Ways;
use crate::{Board, Direction, Puzzle, Size, Slide};

pub(super) const MAX_CELLS: usize = puzzle_toolkit_core::limits::TEXTBOOK_CELLS;

/// The boards of one goal, which has up to `CELLS` cells, with a heuristic as their [`LowerBound`].
/// The fewer `CELLS`, the faster a search; they are 256 at most.
#[derive(Debug)]
pub struct Space<H, const CELLS: usize = 16> {
    heuristic: H,
    goal: Board,
    goal_cells: [u8; CELLS],
    has_one_blank: bool,
    /// The ways that a blank can go from each cell, and what each adds to its cell.
    legal: [u8; MAX_CELLS],
    steps: [u8; 4],
}

/// A board in a [`Space`], with the `Value` of its heuristic.
#[derive(Clone, Copy, Debug)]
pub struct Position<Value, const CELLS: usize> {
    cells: [u8; CELLS],
    /// The cell of a blank.
    blank: u8,
    value: Value,
}

impl<Value, const CELLS: usize> PartialEq for Position<Value, CELLS> {
    #[inline]
    fn eq(&self, other: &Self) -> bool {
        self.cells == other.cells
    }
}

impl<Value, const CELLS: usize> Eq for Position<Value, CELLS> {}

impl<Value, const CELLS: usize> Hash for Position<Value, CELLS> {
    #[inline]
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write(&self.cells);
    }
}

pub(super) fn check_size(size: Size, most: usize) -> Result<(), InputError> {
    let cause =
        || format!("a textbook search supports up to {most} cells, and this board is {size}");
    (size.cells() <= most).then_some(()).ok_or_else(|| InputError::new(cause()))
}

/// What a step in each direction adds to a cell's number, modulo 256.
pub(super) fn steps(size: Size) -> [u8; 4] {
    [(size.cols() as u8).wrapping_neg(), u8::MAX, 1, size.cols() as u8]
}

fn pack<const CELLS: usize>(board: &Board) -> [u8; CELLS] {
    std::array::from_fn(|cell| board.cells().get(cell).map_or(u8::MAX, |&tile| tile as u8))
}

impl<H: Heuristic, const CELLS: usize> Space<H, CELLS> {
    /// Fails if `goal` has more than `CELLS` cells.
    pub fn new(goal: &Board, heuristic: H) -> Result<Self, InputError> {
        let size = goal.size();
        check_size(size, CELLS.min(MAX_CELLS))?;
        let legal = |cell| Ways::such_that(|way| size.neighbour(cell, way).is_some()).0;
        Ok(Self {
            heuristic,
            goal: goal.clone(),
            goal_cells: pack(goal),
            has_one_blank: goal.blanks().len() == 1,
            legal: std::array::from_fn(legal),
            steps: steps(size),
        })
    }

    /// The state of `board`.
    ///
    /// # Panics
    /// If it has another size or other tiles than the goal.
    pub fn position(&self, board: &Board) -> Position<H::Value, CELLS> {
        let is_alike = board.size() == self.goal.size() && board.labels() == self.goal.labels();
        assert!(is_alike, "the board and the goal differ in size or tiles");
        let cells = pack(board);
        let value = self.heuristic.evaluate(&cells[..board.cells().len()]);
        Position { cells, blank: board.blank() as u8, value }
    }

    /// The moves that `algorithm` finds from `board`, or `None` if that is unsolvable. It adds its
    /// work to `effort`.
    pub fn search(
        &self,
        algorithm: Algorithm,
        board: &Board,
        effort: &mut Effort,
        budget: &Budget,
    ) -> Result<Option<Vec<Slide>>, Unfinished> {
        let is_solvable = match self.goal.is_numbered() {
            true => Puzzle::new(self.goal.clone()).is_solvable(board),
            false => LabelledPuzzle::new(self.goal.clone()).is_solvable(board),
        };
        if !is_solvable {
            return Ok(None);
        }
        algorithm.run(self, self.position(board), [self.position(&self.goal)], effort, budget)
    }

    /// The legal moves into any blank. They are listed, as the iterator must not borrow the cells.
    #[cold]
    fn all_slides(&self, cells: &[u8; CELLS]) -> Box<[Slide]> {
        let blanks = (0..self.goal.cells().len()).filter(|&cell| cells[cell] == 0);
        let slides = blanks.flat_map(|blank| self.slides_into(blank as u8));
        slides.filter(|slide| cells[slide.cell()] != 0).collect()
    }

    #[inline]
    fn slides_into(&self, blank: u8) -> impl Iterator<Item = Slide> {
        Ways(self.legal[usize::from(blank)]).map(move |way| self.slide(blank, way))
    }

    #[inline]
    fn slide(&self, blank: u8, way: Direction) -> Slide {
        Slide::new(blank.wrapping_add(self.steps[way as usize]).into(), way.opposite())
    }

    #[inline]
    fn target(&self, slide: Slide) -> usize {
        (slide.cell() as u8).wrapping_add(self.steps[slide.way() as usize]).into()
    }
}

impl<H: Heuristic, const CELLS: usize> PuzzleSpace for Space<H, CELLS> {
    type State = Position<H::Value, CELLS>;
    type Move = Slide;

    const GRAPH: Graph = Graph::Reversible;

    #[inline]
    fn moves<'a>(&'a self, at: &Self::State) -> impl Iterator<Item = Slide> + use<'a, H, CELLS> {
        let (blank, mut ways) = (at.blank, Ways(self.legal[usize::from(at.blank)]));
        let mut listed =
            (!self.has_one_blank).then(|| Box::new(self.all_slides(&at.cells).into_iter()));
        std::iter::from_fn(move || match &mut listed {
            None => ways.next().map(|way| self.slide(blank, way)),
            Some(slides) => slides.next(),
        })
    }

    #[inline]
    fn apply(&self, at: &Self::State, slide: Slide) -> Self::State {
        self.advanced(at, slide)
    }

    #[inline]
    fn for_each_successor(&self, at: &Self::State, mut visit: impl FnMut(Self::State)) {
        let after = |slide| {
            let mut after = *at;
            self.advance(&mut after, slide);
            after
        };
        if self.has_one_blank {
            for slide in self.slides_into(at.blank) {
                visit(after(slide));
            }
        } else {
            self.all_slides(&at.cells).into_iter().for_each(|slide| visit(after(slide)));
        }
    }

    #[inline]
    fn is_goal(&self, at: &Self::State) -> bool {
        self.heuristic.moves(&at.value) == 0 && at.cells == self.goal_cells
    }
}

impl<H: Heuristic, const CELLS: usize> Undo for Space<H, CELLS> {
    /// The move that takes it back, and the value before.
    type Trace = (Slide, H::Value);

    #[inline(always)]
    fn advance(&self, at: &mut Self::State, slide: Slide) -> Self::Trace {
        let (from, to, before) = (slide.cell(), self.target(slide), at.value);
        at.cells[to % CELLS] = std::mem::take(&mut at.cells[from % CELLS]);
        at.blank = from as u8;
        at.value = self.heuristic.update(before, &at.cells[..self.goal.cells().len()], slide);
        (Slide::new(to, slide.way().opposite()), before)
    }

    #[inline]
    fn undo(&self, at: &mut Self::State, (back, value): Self::Trace) {
        at.cells[self.target(back) % CELLS] = std::mem::take(&mut at.cells[back.cell() % CELLS]);
        (at.blank, at.value) = (back.cell() as u8, value);
    }

    #[inline]
    fn turns_back(&self, (back, _): Self::Trace, slide: Slide) -> bool {
        back == slide
    }
}

impl<H: Heuristic, const CELLS: usize> LowerBound for Space<H, CELLS> {
    #[inline]
    fn lower_bound(&self, at: &Self::State) -> usize {
        self.heuristic.moves(&at.value)
    }
}
