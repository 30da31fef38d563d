//! Solving a board line by line, from its edges in: by the row method, or by the quick one until
//! what is left is small enough to search whole.

mod coarse;
mod complete;
mod guided_beam;
mod region;
mod row_solver;
mod stairs;

use std::num::NonZero;

use puzzle_toolkit_core::{Budget, Reservation, Stop};

use self::coarse::Coarse;
use self::row_solver::RowSolver;
use crate::stage_kind::StageKind;
use crate::tile_map::{Spot, TileMap};
use crate::{Board, Direction, Puzzle, whole_board};

/// Time is proportional to the beams' width times the board's Manhattan distance. The width is
/// chosen to keep that product near this.
const WORK: u64 = 4_000_000;
const WIDEST: u64 = 400;
const NARROWEST: u64 = 4;
/// The same for the beam over the whole board, whose states cost far less.
const WHOLE_WORK: u64 = 3_000_000;
const WHOLE_WIDEST: u64 = 8000;
const WHOLE_NARROWEST: u64 = 1000;
/// A large board spends its time on its lines, so by default it is searched whole only from this size.
const LAST_CELLS: usize = 64;

/// A solution that is worked out a stage at a time.
#[derive(Debug)]
pub(crate) struct LineByLine {
    work: RowSolver,
    /// The widths of the quick method's beams: for a trip or a line, and for the whole board. The row
    /// method has none.
    widths: Option<(usize, usize)>,
    /// The most cells that are searched whole.
    whole_cells: usize,
    phase: Phase,
    _memory: Reservation,
}

#[derive(Debug)]
enum Phase {
    Coarse(Box<Coarse>),
    Lines,
    Done,
}

impl LineByLine {
    /// `board` must be solvable, with two rows and two columns at least.
    pub(crate) fn rows(puzzle: &Puzzle, board: &Board, budget: &Budget) -> Result<Self, Stop> {
        let _memory = budget.reserve(board.cells().len() * (TileMap::BYTES_PER_CELL + 4))?;
        Ok(Self {
            work: RowSolver::new(TileMap::new(puzzle, board)),
            widths: None,
            whole_cells: 0,
            phase: Phase::Lines,
            _memory,
        })
    }

    pub(crate) fn quick(
        puzzle: &Puzzle,
        board: &Board,
        whole_width: Option<NonZero<usize>>,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let (distance, plain) = (puzzle.manhattan(board), Self::rows(puzzle, board, budget)?);
        let width = (WORK / (distance + WORK / WIDEST)).max(NARROWEST) as usize;
        // A small board has few positions that are worth keeping.
        let useful = WHOLE_WIDEST.min(1 << (2 * board.cells().len() / 3).min(32));
        let usual = (WHOLE_WORK / (distance + 1)).min(useful).max(WHOLE_NARROWEST) as usize;
        let is_large = !whole_board::fits(plain.work.region.rows, plain.work.region.cols);
        let coarse = Coarse::new(&plain.work, distance).filter(|_| is_large);
        let phase = coarse.map_or(Phase::Lines, |coarse| Phase::Coarse(coarse.into()));
        let whole_cells = if is_large && whole_width.is_none() { LAST_CELLS } else { usize::MAX };
        Ok(Self {
            widths: Some((width, whole_width.map_or(usual, NonZero::get))),
            whole_cells,
            phase,
            ..plain
        })
    }

    pub(crate) fn next_stage(
        &mut self,
        budget: &Budget,
    ) -> Result<Option<(StageKind, Vec<Direction>)>, Stop> {
        let region = self.work.region;
        let kind = match (std::mem::replace(&mut self.phase, Phase::Done), self.widths) {
            (Phase::Done, _) => return Ok(None),
            (Phase::Coarse(mut coarse), Some((width, _))) => {
                let pays = coarse.stage(&mut self.work, width, budget)?;
                self.phase = if pays { Phase::Coarse(coarse) } else { Phase::Lines };
                StageKind::Rough
            }
            // Where the beam stalls, a line is completed, and it tries again on what is left.
            (_, Some((_, width)))
                if region.cells() <= self.whole_cells
                    && whole_board::fits(region.rows, region.cols)
                    && self.search_whole(width, budget)? =>
            {
                StageKind::Rest
            }
            _ if region.cells() == 4 => {
                self.work.turn_last_square();
                StageKind::Rest
            }
            (_, widths) => {
                let width = widths.map(|widths| widths.0);
                // Completing the shorter side first keeps the region square, so the tiles travel
                // less far.
                let takes_row =
                    if width.is_some() { region.rows >= region.cols } else { region.rows > 2 };
                let blank_home = self.work.map.blank_home;
                let line =
                    if takes_row { region.row(blank_home) } else { region.column(blank_home) };
                self.work.complete(line, width, budget)?;
                (self.work.region, self.phase) = (region.without(line), Phase::Lines);
                let Spot { row, col } = line.start;
                if takes_row {
                    StageKind::Row(row as usize)
                } else {
                    StageKind::Column(col as usize)
                }
            }
        };
        Ok(Some((kind, std::mem::take(&mut self.work.moves))))
    }

    /// Follows a beam over the region, as a board of its own. Returns whether that solved it.
    fn search_whole(&mut self, width: usize, budget: &Budget) -> Result<bool, Stop> {
        let RowSolver { map, region, .. } = &self.work;
        let homes: Vec<_> = region.spots().map(|at| map.home_of(at) - region.corner).collect();
        let (path, is_solved) =
            whole_board::solve(homes, region.cols, map.blank_home - region.corner, width, budget)?;
        path.into_iter().for_each(|way| self.work.slide(way));
        Ok(is_solved)
    }
}
