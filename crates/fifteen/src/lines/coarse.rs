//! The quick method's coarse phase: bringing all tiles near their homes, and none exactly there.
//!
//! The blank makes trips to the tiles that are farthest from home. On the way it picks the moves that
//! most lower the sum of the tiles' squared distances, so nearly every move does some good. The
//! trips are staircases at first, and later the freer paths of a beam.

use puzzle_toolkit_core::{Beam, Budget, Random, Stop};

use super::guided_beam::{Objective, guided_beam};
use super::row_solver::{OpenCells, RowSolver};
use super::stairs;
use crate::Direction;
use crate::tile_map::{Spot, TileMap};

/// A stage ends once it has this many moves.
const STAGE_MOVES: usize = 1 << 16;
/// Each trip goes to the tile farthest from home, of this many random cells nearby.
const SAMPLES: usize = 8;
const REACH: i32 = 10;
/// Trips continue while ten moves lower the sum of squared distances by at least this much.
const LEAST_GAIN: i64 = 14;
/// Below this mean squared distance, staircases are too coarse.
const LEAST_MEAN_FOR_STAIRS: i64 = 32;
/// The number of trips in a row that may miss that gain. A big board gets more, because a trip
/// covers less of it.
const MAX_UNPAID_TRIPS: usize = 10;
const CELLS_PER_TRIP: usize = 100;
/// Wider beams make the trips no better.
const WIDEST: usize = 32;
/// A larger sum could overflow a score. Only a very long, thin board has one.
const MAX_SQUARES: i64 = 1 << 52;

#[derive(Debug)]
pub(super) struct Coarse {
    /// The tiles' squared distances from home, summed.
    squares: i64,
    random: Random,
    /// While staircases are used: the sum when this round of them began, and its moves so far.
    round: Option<(i64, usize)>,
}

impl Coarse {
    /// `distance` is the board's Manhattan distance.
    pub(super) fn new(work: &RowSolver, distance: u64) -> Option<Self> {
        let each = work.region.spots().map(|at| work.map.squared_distance(at));
        let squares = each.fold(0, i64::saturating_add);
        // Staircases would only stir up a board that has just a few stray tiles.
        let round = (distance > 4 * work.region.cells() as u64).then_some((squares, 0));
        (squares < MAX_SQUARES).then(|| Self { squares, random: Random::new(0), round })
    }

    /// Makes the trips of one stage. Returns whether they still gain enough; those that did not are
    /// undone.
    pub(super) fn stage(
        &mut self,
        work: &mut RowSolver,
        width: usize,
        budget: &Budget,
    ) -> Result<bool, Stop> {
        self.climb_stairs(work);
        let (open, beam) =
            (OpenCells::new(work.region, None), Beam::new(width.min(WIDEST), usize::MAX));
        let (mut unpaid, mut balance, mut trips) = (Vec::new(), 0, 0);
        while work.moves.len() < STAGE_MOVES {
            budget.check()?;
            let trip = self.choose_trip(&work.map);
            let (path, TripProgress { squares, .. }) =
                guided_beam(&mut work.map, open, trip, beam, budget)?;
            balance += 10 * (self.squares - squares) - LEAST_GAIN * path.len() as i64;
            (self.squares, trips) = (squares, trips + 1);
            unpaid.extend(path);
            if balance > 0 {
                unpaid.drain(..).for_each(|way| work.record(way));
                (balance, trips) = (0, 0);
            } else if trips == MAX_UNPAID_TRIPS + work.region.cells() / CELLS_PER_TRIP {
                unpaid.iter().rev().for_each(|way| _ = work.map.slide(way.opposite()));
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Follows staircases until the stage is full, or they no longer gain enough.
    fn climb_stairs(&mut self, work: &mut RowSolver) {
        let cells = work.region.cells();
        while let Some((before, moves)) = self.round.filter(|_| work.moves.len() < STAGE_MOVES) {
            if self.squares < LEAST_MEAN_FOR_STAIRS * cells as i64 {
                self.round = None;
                break;
            }
            let (more, gain) = stairs::climb(work, &mut self.random);
            self.squares -= gain;
            // One staircase may well lose what the next one gains, so they are judged in rounds.
            self.round = match moves + more.max(1) {
                moves if moves < 2 * cells => Some((before, moves)),
                moves => (before - self.squares > 2 * moves as i64).then_some((self.squares, 0)),
            };
        }
    }

    fn choose_trip(&mut self, map: &TileMap) -> (Trip, TripProgress) {
        let spots = (0..SAMPLES).map(|_| stairs::draw_near(map, REACH, &mut self.random));
        let target = spots.max_by_key(|&at| map.squared_distance(at)).unwrap_or_default();
        let steps_left = map.blank.distance(target);
        let sixteen_means = (self.squares << 4) / i64::from(map.rows * map.cols);
        // A move changes a tile's squared distance by about twice that distance. To compete with such
        // gains, a step to the target is weighted by the tiles' root mean square distance, which
        // `typical` holds in 4096ths of a cell.
        let typical = (sixteen_means << 20).isqrt();
        let trip = Trip { target, weight_a_move: 1 + typical / 2 / i64::from(steps_left + 1) };
        (trip, TripProgress { squares: self.squares, step_weight: typical * 2 / 5, steps_left })
    }
}

/// The objective of taking the blank to one cell. Weights are in 1024ths of a point of the score.
struct Trip {
    target: Spot,
    /// What each move adds to the step_weight, so that the blank does arrive.
    weight_a_move: i64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct TripProgress {
    /// The tiles' squared distances from home, summed.
    squares: i64,
    /// What each step that is left to the target adds to the score.
    step_weight: i64,
    steps_left: u32,
}

impl Objective for Trip {
    type Progress = TripProgress;

    #[inline(always)]
    fn after(&self, progress: TripProgress, map: &TileMap, _: Spot, ahead: i32) -> TripProgress {
        // (d - 1)² - d² = 1 - 2d
        let squares = progress.squares + 1 - 2 * i64::from(ahead);
        TripProgress {
            squares,
            step_weight: progress.step_weight + self.weight_a_move,
            steps_left: map.blank.distance(self.target),
        }
    }

    #[inline(always)]
    fn key(_: TripProgress, last: Direction) -> u32 {
        last as u32
    }

    #[inline(always)]
    fn score(&self, progress: TripProgress, _: &TileMap) -> i64 {
        4 * progress.squares + ((progress.step_weight * i64::from(progress.steps_left)) >> 10)
    }

    #[inline(always)]
    fn is_done(&self, progress: TripProgress) -> bool {
        progress.steps_left == 0
    }
}
