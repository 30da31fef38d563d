//! The puzzle of a goal with labels: its moves, its classes and its random boards.

use puzzle_toolkit_core::{
    Count, Graph, InputError, PuzzleSpace, Random, Solvability, permutation,
};

use crate::{Board, Class, Puzzle, Size, Slide};

/// Sliding tiles whose goal may have letters or words, equal tiles and several blanks. Equal tiles
/// are interchangeable.
///
/// ```
/// use puzzle_toolkit_fifteen::{Boards, Goal, LabelledPuzzle};
///
/// let Goal::Board(goal) = Goal::read("RATE/YOUR/MIND/PAL_", None)? else { unreachable!() };
/// let board = Boards::read_like("RATE/YOUR/MIND/PLA_", &goal)?.single()?;
/// assert!(LabelledPuzzle::new(goal).is_solvable(&board));
/// # Ok::<(), puzzle_toolkit_core::InputError>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct LabelledPuzzle {
    pub(super) goal: Board,
    /// The goal's cells numbered in reading order. Its last blank is the blank, and others are tiles.
    pub(super) numbered: Puzzle,
}

impl LabelledPuzzle {
    /// The puzzle of reaching `goal`.
    ///
    /// # Panics
    /// If that is [numbered](Board::is_numbered): see [`Puzzle`].
    pub fn new(goal: Board) -> Self {
        assert!(!goal.is_numbered(), "the goal has no labels");
        let mut numbers: Vec<_> = (1..goal.size().cells() as u32).collect();
        numbers.insert(goal.blanks().last().unwrap_or_default(), 0);
        Self { numbered: Puzzle::new(Board::from_permutation(goal.size(), numbers)), goal }
    }

    /// The board to reach.
    pub fn goal(&self) -> &Board {
        &self.goal
    }

    /// The size of its boards.
    pub fn size(&self) -> Size {
        self.goal.size()
    }

    /// How many cells hold each tile, the blank first.
    pub(super) fn copies(&self) -> &[u32] {
        self.goal.labels().map_or(&[], |labels| &labels.copies)
    }

    /// If no two cells hold the same, a board's cells are those of a board of `numbered`.
    pub(super) fn are_all_different(&self) -> bool {
        self.copies().len() == self.size().cells()
    }

    pub(super) fn without_labels(board: &Board) -> Board {
        Board::from_permutation(board.size(), board.cells().to_vec())
    }

    /// Whether `board` can reach the goal; one with other tiles cannot. Takes linear time.
    pub fn is_solvable(&self, board: &Board) -> bool {
        if board.size() != self.size() || board.labels() != self.goal.labels() {
            false
        } else if self.size().is_line() {
            board.tiles().eq(self.goal.tiles())
        } else {
            // Exchanging two equal tiles or two blanks flips the parity, and changes nothing.
            !self.are_all_different() || self.numbered.is_solvable(&Self::without_labels(board))
        }
    }

    /// The number of classes: sets of positions that reach each other. All have the same size.
    pub fn classes(&self) -> Count {
        match self.size().is_line() {
            true => orderings(&self.copies()[1..]),
            false => (1 + u8::from(self.are_all_different())).into(),
        }
    }

    /// The number of positions in all the classes.
    pub fn positions(&self) -> Count {
        orderings(self.copies())
    }

    /// Draws a board of `class`, exactly uniformly. Fails if there is none.
    pub fn random_board(&self, class: Class, random: &mut Random) -> Result<Board, InputError> {
        let (mut cells, is_line) = (self.goal.cells().to_vec(), self.size().is_line());
        let has_one_class =
            if is_line { self.copies().len() <= 2 } else { !self.are_all_different() };
        if class == Class::Unsolvable && has_one_class {
            return Err(InputError::new("with these tiles every board is solvable"));
        }
        loop {
            // Every board comes from as many orders of the cells as any other.
            random.shuffle(&mut cells);
            if class == Class::Solvable && is_line {
                let places = cells.iter_mut().filter(|cell| **cell != 0);
                places.zip(self.goal.tiles()).for_each(|(place, tile)| *place = tile);
            }
            // At least half of the draws are accepted.
            let board = self.goal.rearranged(cells.clone());
            if class == Class::Any || self.is_solvable(&board) == (class == Class::Solvable) {
                return Ok(board);
            }
        }
    }
}

/// The multinomial coefficient: the different orders of things with so many `copies` each.
fn orderings(copies: &[u32]) -> Count {
    let factorial = |n: usize| permutation::arrangements(n, n);
    let repeats: Count = copies.iter().map(|&n| factorial(n as usize)).product();
    factorial(copies.iter().sum::<u32>() as usize) / repeats
}

impl PuzzleSpace for LabelledPuzzle {
    type State = Board;
    type Move = Slide;

    const GRAPH: Graph = Graph::Reversible;

    fn moves<'a>(&'a self, board: &Board) -> impl Iterator<Item = Slide> + use<'a> {
        board.slides().collect::<Vec<_>>().into_iter()
    }

    fn apply(&self, board: &Board, slide: Slide) -> Board {
        let mut after = board.clone();
        after.make(slide);
        after
    }

    fn is_goal(&self, board: &Board) -> bool {
        *board == self.goal
    }

    fn solvability(&self, board: &Board) -> Solvability {
        self.is_solvable(board).into()
    }

    fn heap_bytes(&self, board: &Board) -> usize {
        size_of_val(board.cells()) + 4 * board.blanks().len() + 96
    }
}
