//! Completing a line: by guided beam search, which brings other tiles nearer as it goes, and by the
//! row solver where the beam gets stuck.

use puzzle_toolkit_core::{Beam, Budget, Stop};

use super::guided_beam::{Objective, guided_beam};
use super::region::Line;
use super::row_solver::{OpenCells, RowSolver};
use crate::Direction;
use crate::tile_map::{Spot, TileMap};

// Weights in the score, whose unit is one of squared distance. Tuned on random boards. The first
// four are for each step that a tile or the blank is from its target; `PLACING` is for a tile home.
const ANY_TILE: i64 = 2;
const TILE_OF_THE_LINE: i64 = 4;
const NEXT_TILE: i64 = 4;
const BLANK_TO_NEXT_TILE: i64 = 8;
const PLACING: i64 = 20;
const PATIENCE: usize = 15;
/// A beam may disturb this many of the tiles that were placed last.
const LOOSE_TILES: i32 = 2;

impl RowSolver {
    /// Brings all the tiles of `line` home, with beams of `width` if there is one.
    pub(super) fn complete(
        &mut self,
        line: Line,
        width: Option<usize>,
        budget: &Budget,
    ) -> Result<(), Stop> {
        // The first `sure` tiles are never disturbed, and each round adds to them, so this ends.
        let (mut sure, mut placed) = (0, line.first_gap(&self.map, 0));
        while placed < line.length {
            budget.check()?;
            if let Some(width) = width {
                let open =
                    OpenCells::new(self.region, Some((line, sure.max(placed - LOOSE_TILES))));
                let objective = (Completion(line), LineProgress { cost: 0, own_steps: 0, placed });
                let (path, progress) = guided_beam(
                    &mut self.map,
                    open,
                    objective,
                    Beam::new(width, PATIENCE),
                    budget,
                )?;
                path.into_iter().for_each(|way| self.record(way));
                placed = progress.placed;
            }
            if placed < line.length {
                sure = self.place_next(line, placed);
                placed = line.first_gap(&self.map, sure);
            }
        }
        Ok(())
    }
}

struct Completion(Line);

#[derive(Clone, Copy, PartialEq, Eq)]
struct LineProgress {
    /// The change in all tiles' squared distances from home, plus their weighted plain distances.
    cost: i64,
    /// The change in the distances of the line's tiles from home.
    own_steps: i32,
    /// The tiles at the start of the line that are home.
    placed: i32,
}

impl Objective for Completion {
    type Progress = LineProgress;

    #[inline(always)]
    fn after(
        &self,
        mut progress: LineProgress,
        map: &TileMap,
        home: Spot,
        ahead: i32,
    ) -> LineProgress {
        let farther = if ahead > 0 { -1 } else { 1 };
        progress.cost += 1 - 2 * i64::from(ahead) + ANY_TILE * i64::from(farther);
        if let Some(place) = self.0.place_of(home) {
            progress.own_steps += farther;
            progress.placed = self.0.first_gap(map, progress.placed.min(place));
        }
        progress
    }

    #[inline(always)]
    fn key(progress: LineProgress, _: Direction) -> u32 {
        (progress.own_steps << 8 ^ progress.placed) as u32
    }

    #[inline(always)]
    fn score(&self, progress: LineProgress, map: &TileMap) -> i64 {
        let home = self.0.at(progress.placed.min(self.0.length - 1));
        let next = map.place_of(home);
        progress.cost
            + TILE_OF_THE_LINE * i64::from(progress.own_steps)
            + NEXT_TILE * i64::from(next.distance(home))
            + BLANK_TO_NEXT_TILE * i64::from(map.blank.distance(next))
            - PLACING * i64::from(progress.placed)
    }

    #[inline(always)]
    fn is_done(&self, progress: LineProgress) -> bool {
        progress.placed == self.0.length
    }
}
