//! Boards of up to 25 cells, with additive pattern databases as their heuristic.
//!
//! Admissible: each tile is in one pattern, and a move slides one tile, so the patterns' costs add.
//! If the goal has a symmetry, the mirrored board is just as far from it, so the greater of the two
//! sums is admissible too. So is the greatest over several partitions.

use std::hash::{Hash, Hasher};

use puzzle_toolkit_core::{LowerBound, PuzzleSpace, Undo};

use super::duplicates::{DuplicatePruner, History};
use crate::pattern_db::{Bits, Database, Databases, Frame, MAX_CELLS, MAX_PATTERNS, Placement};
use crate::tile_map::Ways;
use crate::{Board, Direction, Puzzle};

/// Arrays indexed by cell or tile are padded to this, so that a mask replaces the bounds check.
const CELLS: usize = MAX_CELLS.next_power_of_two();

pub(crate) struct PatternSpace<'a, const VIEWS: usize = 2> {
    puzzle: &'a Puzzle,
    pruner: &'a DuplicatePruner,
    legal: [Ways; CELLS],
    steps: [i8; 4],
    /// `VIEWS` at most.
    views: Vec<View<'a>>,
}

/// One orientation of the board, as it is looked up in the databases of one partition.
#[derive(Clone)]
pub(super) struct View<'a> {
    pub(super) bits: Bits<'a>,
    cells: [u8; CELLS],
    /// Each tile's pattern, and its table.
    tiles: [(usize, Database<'a>); CELLS],
}

/// A tile, the cell that it leaves and the cell that it enters.
type TileMove = (u8, u8, u8);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Position<const VIEWS: usize = 2> {
    tiles: [u8; MAX_CELLS],
    placements: [[Placement; MAX_PATTERNS]; VIEWS],
    summary: Summary<VIEWS>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Summary<const VIEWS: usize> {
    history: History,
    blank: u8,
    /// The moves that the patterns of each view need, summed.
    sums: [u8; VIEWS],
}

impl<const VIEWS: usize> Position<VIEWS> {
    /// Resets the duplicate pruner, so that it allows any move.
    pub(crate) fn forget_moves(&mut self) {
        self.summary.history = History::EMPTY;
    }

    #[inline(always)]
    pub(super) fn sums(&self) -> [u8; VIEWS] {
        self.summary.sums
    }

    #[inline(always)]
    pub(super) fn placement(&self, view: usize, pattern: usize) -> Placement {
        self.placements[view][pattern]
    }
}

impl<'a> View<'a> {
    /// One, or two if the goal has a symmetry.
    pub(super) fn all(puzzle: &Puzzle, frame: &Frame, tables: &'a Databases) -> Vec<Self> {
        let each: Vec<_> = tables.each().collect();
        let view = |cells: &[u8; MAX_CELLS]| View {
            bits: tables.bits(),
            cells: std::array::from_fn(|cell| cells[cell % MAX_CELLS]),
            tiles: std::array::from_fn(|tile| {
                let home = cells[puzzle.home((tile % puzzle.size().cells()) as u32)];
                let pattern = each.iter().position(|table| table.homes() >> home & 1 == 1);
                (pattern.unwrap_or(0), each[pattern.unwrap_or(0)])
            }),
        };
        frame.views.iter().map(view).collect()
    }

    #[inline(always)]
    pub(super) fn cell(&self, cell: u8) -> u32 {
        self.cells[usize::from(cell) % CELLS].into()
    }

    #[inline(always)]
    pub(super) fn of_tile(&self, tile: u8) -> (usize, Database<'a>) {
        self.tiles[usize::from(tile) % CELLS]
    }
}

impl<const VIEWS: usize> Hash for Position<VIEWS> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write(&self.tiles);
    }
}

impl<'a> PatternSpace<'a> {
    pub(crate) fn new(
        puzzle: &'a Puzzle,
        frame: &Frame,
        tables: &'a Databases,
        pruner: &'a DuplicatePruner,
    ) -> Self {
        Self::of_views(puzzle, View::all(puzzle, frame, tables), pruner)
    }
}

impl<'a, const VIEWS: usize> PatternSpace<'a, VIEWS> {
    pub(super) fn of_views(
        puzzle: &'a Puzzle,
        views: Vec<View<'a>>,
        pruner: &'a DuplicatePruner,
    ) -> Self {
        let (size, cols) = (puzzle.size(), puzzle.size().cols() as i8);
        Self {
            puzzle,
            pruner,
            legal: std::array::from_fn(|cell| {
                Ways::such_that(|way| size.neighbour(cell, way).is_some())
            }),
            steps: [-cols, -1, 1, cols],
            views,
        }
    }

    /// `board` must be solvable.
    pub(crate) fn position(&self, board: &Board) -> Position<VIEWS> {
        let summary = Summary { history: History::EMPTY, blank: board.blank() as u8, sums: [0; _] };
        let mut at = Position { tiles: [0; _], placements: [Default::default(); _], summary };
        at.tiles.iter_mut().zip(board.cells()).for_each(|(to, &tile)| *to = tile as u8);
        for (number, view) in self.views.iter().enumerate() {
            let home = |tile| view.cells[self.puzzle.home(tile)];
            let mut homes = vec![0; board.cells().len()];
            view.cells
                .iter()
                .zip(board.cells())
                .for_each(|(&cell, &tile)| homes[cell as usize] = home(tile));
            for &(pattern, table) in &view.tiles[1..homes.len()] {
                let placement = &mut at.placements[number][pattern];
                if *placement == Placement::default() {
                    *placement = table.place(view.bits, &homes, home(0).into());
                    at.summary.sums[number] += placement.moves as u8;
                }
            }
        }
        at
    }

    #[inline(always)]
    pub(super) fn views(&self) -> &[View<'a>] {
        &self.views
    }

    #[inline(always)]
    pub(super) fn ways(&self, at: &Position<VIEWS>) -> Ways {
        at.summary.history.allows(self.legal[usize::from(at.summary.blank) % CELLS])
    }

    #[inline(always)]
    pub(super) fn prefetch_history(&self, at: &Position<VIEWS>) {
        self.pruner.prefetch(at.summary.history);
    }

    #[inline(always)]
    pub(super) fn slide_of(&self, at: &Position<VIEWS>, way: u8) -> TileMove {
        let from = at.summary.blank.wrapping_add_signed(self.steps[usize::from(way % 4)]);
        (at.tiles[usize::from(from)], from, at.summary.blank)
    }

    /// Makes a move whose look-ups are done.
    #[inline(always)]
    pub(super) fn commit(
        &self,
        at: &mut Position<VIEWS>,
        way: u8,
        slide: TileMove,
        placements: [Placement; VIEWS],
        sums: [u8; VIEWS],
    ) {
        let history = self.pruner.after(at.summary.history, Direction::ALL[usize::from(way % 4)]);
        self.put(at, slide, placements, Summary { history, blank: slide.1, sums });
    }

    #[inline(always)]
    fn put(
        &self,
        at: &mut Position<VIEWS>,
        (tile, from, to): TileMove,
        placements: [Placement; VIEWS],
        summary: Summary<VIEWS>,
    ) {
        (at.tiles[usize::from(from)], at.tiles[usize::from(to)], at.summary) = (0, tile, summary);
        for ((view, all), placement) in self.views.iter().zip(&mut at.placements).zip(placements) {
            all[view.of_tile(tile).0] = placement;
        }
    }
}

impl<'s, const VIEWS: usize> PuzzleSpace for PatternSpace<'s, VIEWS> {
    type State = Position<VIEWS>;
    type Move = Direction;

    #[inline]
    fn moves<'a>(
        &'a self,
        at: &Position<VIEWS>,
    ) -> impl Iterator<Item = Direction> + use<'a, 's, VIEWS> {
        self.ways(at)
    }

    fn apply(&self, at: &Position<VIEWS>, way: Direction) -> Position<VIEWS> {
        self.advanced(at, way)
    }

    #[inline]
    fn is_goal(&self, at: &Position<VIEWS>) -> bool {
        at.summary.sums[0] == 0
    }
}

impl<const VIEWS: usize> Undo for PatternSpace<'_, VIEWS> {
    type Trace = (Summary<VIEWS>, [Placement; VIEWS]);

    #[inline(always)]
    fn advance(&self, at: &mut Position<VIEWS>, way: Direction) -> Self::Trace {
        let (summary, slide @ (tile, from, to)) = (at.summary, self.slide_of(at, way as u8));
        let (mut before, mut after, mut sums) =
            ([Placement::default(); VIEWS], [Placement::default(); VIEWS], summary.sums);
        for (number, view) in (0..VIEWS).zip(&self.views) {
            let (pattern, table) = view.of_tile(tile);
            before[number] = at.placements[number][pattern];
            after[number] = table.step(view.bits, before[number], view.cell(from), view.cell(to));
            sums[number] = sums[number] - before[number].moves as u8 + after[number].moves as u8;
        }
        self.commit(at, way as u8, slide, after, sums);
        (summary, before)
    }

    #[inline(always)]
    fn undo(&self, at: &mut Position<VIEWS>, (summary, placements): Self::Trace) {
        let slide = (at.tiles[usize::from(summary.blank)], summary.blank, at.summary.blank);
        self.put(at, slide, placements, summary);
    }
}

impl<const VIEWS: usize> LowerBound for PatternSpace<'_, VIEWS> {
    #[inline]
    fn lower_bound(&self, at: &Position<VIEWS>) -> usize {
        at.summary.sums.into_iter().fold(0, u8::max).into()
    }
}
