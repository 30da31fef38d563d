//! Solving a board line by line, from its edges in: by the row method, or by the quick one.

mod coarse;
mod complete;
mod guided_beam;
mod region;
mod row_solver;
mod stairs;

use puzzle_toolkit_core::{Budget, Reservation, Stop};

use self::coarse::Coarse;
use self::row_solver::RowSolver;
use crate::pattern_db::MAX_CELLS;
use crate::stage_kind::StageKind;
use crate::tile_map::{Spot, TileMap};
use crate::{Board, Direction, Puzzle, Size, Solver};

/// Time is proportional to the beams' width times the board's Manhattan distance. The width is
/// chosen to keep that product near this.
const WORK: u64 = 4_000_000;
const WIDEST: u64 = 400;
const NARROWEST: u64 = 4;

/// A solution that is worked out a stage at a time.
#[derive(Debug)]
pub(crate) struct LineByLine {
    work: RowSolver,
    /// The width of the quick method's beams; the row method has none.
    width: Option<usize>,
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
            width: None,
            phase: Phase::Lines,
            _memory,
        })
    }

    pub(crate) fn quick(puzzle: &Puzzle, board: &Board, budget: &Budget) -> Result<Self, Stop> {
        let distance = puzzle.manhattan(board);
        let width = (WORK / (distance + WORK / WIDEST)).max(NARROWEST) as usize;
        let plain = Self::rows(puzzle, board, budget)?;
        let coarse = Coarse::new(&plain.work, distance).filter(|_| board.cells().len() > MAX_CELLS);
        let phase = coarse.map_or(Phase::Lines, |coarse| Phase::Coarse(coarse.into()));
        Ok(Self { width: Some(width), phase, ..plain })
    }

    pub(crate) fn next_stage(
        &mut self,
        solver: &mut Solver,
        budget: &Budget,
    ) -> Result<Option<(StageKind, Vec<Direction>)>, Stop> {
        let region = self.work.region;
        let kind = match (std::mem::replace(&mut self.phase, Phase::Done), self.width) {
            (Phase::Done, _) => return Ok(None),
            (Phase::Coarse(mut coarse), Some(width)) => {
                let pays = coarse.stage(&mut self.work, width, budget)?;
                self.phase = if pays { Phase::Coarse(coarse) } else { Phase::Lines };
                StageKind::Rough
            }
            (_, Some(_))
                if region.cells() <= MAX_CELLS && self.finish_by_tables(solver, budget)? =>
            {
                StageKind::Rest
            }
            _ if region.cells() == 4 => {
                self.work.turn_last_square();
                StageKind::Rest
            }
            (_, width) => {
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

    /// Solves the region as a board of its own, by a beam over pattern databases, unless that fails.
    fn finish_by_tables(&mut self, solver: &mut Solver, budget: &Budget) -> Result<bool, Stop> {
        let RowSolver { map, region, .. } = &self.work;
        let size = Size::new(region.rows as usize, region.cols as usize).expect("it is small");
        let number = |home: Spot| {
            let Spot { row, col } = home - region.corner;
            (row * region.cols + col) as u32
        };
        let blank = number(map.blank_home);
        let tile = |home| {
            if number(home) == blank { 0 } else { number(home) + u32::from(number(home) < blank) }
        };
        let goal = Board::from_permutation(size, region.spots().map(tile).collect());
        let board =
            Board::from_permutation(size, region.spots().map(|at| tile(map.home_of(at))).collect());
        let path = solver.beam_with_tables(&Puzzle::new(goal), &board, budget)?;
        path.iter().flatten().for_each(|&way| self.work.slide(way));
        Ok(path.is_some())
    }
}
