//! Completing a line: with a beam, which brings other tiles nearer as it goes, and else by hand.

use puzzle_toolkit_core::{Beam, Budget, Stop};

use super::hand::{Hand, Room};
use super::region::Line;
use super::steer::{Errand, steer};
use crate::Direction;
use crate::grid::{Grid, Spot};

// What a step costs, beside the change in its tile's squared distance. Tuned on random boards.
const ANY_TILE: i64 = 2;
const TILE_OF_THE_LINE: i64 = 4;
const NEXT_TILE: i64 = 4;
const BLANK_TO_NEXT_TILE: i64 = 8;
const PLACING: i64 = 20;
const PATIENCE: usize = 15;
/// A beam may disturb this many of the tiles that were placed last.
const LOOSE_TILES: i32 = 2;

impl Hand {
    /// Brings all the tiles of `line` home, with beams of `width` if there is one.
    pub(super) fn complete(
        &mut self,
        line: Line,
        width: Option<usize>,
        budget: &Budget,
    ) -> Result<(), Stop> {
        // What is placed by hand is never disturbed, so this ends.
        let (mut sure, mut placed) = (0, line.first_gap(&self.grid, 0));
        while placed < line.length {
            budget.check()?;
            if let Some(width) = width {
                let room = Room::new(self.region, Some((line, sure.max(placed - LOOSE_TILES))));
                let errand = (Completion(line), Tally { cost: 0, own_steps: 0, placed });
                let (path, tally) =
                    steer(&mut self.grid, room, errand, Beam::new(width, PATIENCE), budget)?;
                path.into_iter().for_each(|way| self.record(way));
                placed = tally.placed;
            }
            if placed < line.length {
                sure = self.place_next(line, placed);
                placed = line.first_gap(&self.grid, sure);
            }
        }
        Ok(())
    }
}

struct Completion(Line);

#[derive(Clone, Copy, PartialEq, Eq)]
struct Tally {
    cost: i64,
    /// The change in the distances of the line's tiles from home.
    own_steps: i32,
    /// The tiles at the start of the line that are home.
    placed: i32,
}

impl Errand for Completion {
    type Tally = Tally;

    #[inline(always)]
    fn after(&self, mut tally: Tally, grid: &Grid, home: Spot, ahead: i32) -> Tally {
        let farther = if ahead > 0 { -1 } else { 1 };
        tally.cost += 1 - 2 * i64::from(ahead) + ANY_TILE * i64::from(farther);
        if let Some(place) = self.0.place_of(home) {
            tally.own_steps += farther;
            tally.placed = self.0.first_gap(grid, tally.placed.min(place));
        }
        tally
    }

    #[inline(always)]
    fn key(tally: Tally, _: Direction) -> u32 {
        (tally.own_steps << 8 ^ tally.placed) as u32
    }

    #[inline(always)]
    fn score(&self, tally: Tally, grid: &Grid) -> i64 {
        let home = self.0.at(tally.placed.min(self.0.length - 1));
        let next = grid.place_of(home);
        tally.cost
            + TILE_OF_THE_LINE * i64::from(tally.own_steps)
            + NEXT_TILE * i64::from(next.distance(home))
            + BLANK_TO_NEXT_TILE * i64::from(grid.blank.distance(next))
            - PLACING * i64::from(tally.placed)
    }

    #[inline(always)]
    fn is_done(&self, tally: Tally) -> bool {
        tally.placed == self.0.length
    }
}
