//! The quick method's first phase: bringing all tiles near their homes, and none exactly there.
//!
//! The blank makes trips to the tiles that are farthest astray. On the way it picks the moves that
//! most lower the sum of the tiles' squared distances, so nearly every move does some good. The
//! trips are staircases at first, and later the freer paths of a beam.

use puzzle_toolkit_core::{Beam, Budget, Random, Stop};

use super::hand::{Hand, Room};
use super::stairs;
use super::steer::{Errand, steer};
use crate::Direction;
use crate::grid::{Grid, Spot};

/// A stage ends once it has this many moves.
const STAGE_MOVES: usize = 1 << 16;
/// A trip goes to the worst of this many cells within its reach.
const SAMPLES: usize = 8;
const REACH: i32 = 10;
/// Trips pay while ten moves lower the sum by this much.
const LEAST_GAIN: i64 = 14;
/// Below this mean squared distance, staircases are too coarse.
const LEAST_MEAN_FOR_STAIRS: i64 = 32;
/// So many trips in a row may fail to pay, and more on a big board, where they cover less of it.
const MOST_UNPAID_TRIPS: usize = 10;
const CELLS_A_TRIP: usize = 100;
/// Wider beams make the trips no better.
const WIDEST: usize = 32;
/// A larger sum could overflow a score. Only a very long, thin board has one.
const MOST_ASTRAY: i64 = 1 << 52;

#[derive(Debug)]
pub(super) struct Rough {
    /// The tiles' squared distances from home, summed.
    astray: i64,
    random: Random,
    /// The sum and the moves made at the start of this round of staircases, while those go on.
    round: Option<(i64, usize)>,
}

impl Rough {
    /// `distance` is the board's Manhattan distance.
    pub(super) fn new(hand: &Hand, distance: u64) -> Option<Self> {
        let squares = hand.region.spots().map(|at| hand.grid.squared_distance(at));
        let astray = squares.fold(0, i64::saturating_add);
        // Staircases would only stir up a board that has just a few stray tiles.
        let round = (distance > 4 * hand.region.cells() as u64).then_some((astray, 0));
        (astray < MOST_ASTRAY).then(|| Self { astray, random: Random::new(0), round })
    }

    /// Makes trips for one stage. Returns whether they still pay; those that did not are undone.
    pub(super) fn stage(
        &mut self,
        hand: &mut Hand,
        width: usize,
        budget: &Budget,
    ) -> Result<bool, Stop> {
        self.climb_stairs(hand);
        let (room, beam) = (Room::new(hand.region, None), Beam::new(width.min(WIDEST), usize::MAX));
        let (mut unpaid, mut balance, mut trips) = (Vec::new(), 0, 0);
        while hand.moves.len() < STAGE_MOVES {
            budget.check()?;
            let trip = self.plan(&hand.grid);
            let (path, Tally { astray, .. }) = steer(&mut hand.grid, room, trip, beam, budget)?;
            balance += 10 * (self.astray - astray) - LEAST_GAIN * path.len() as i64;
            (self.astray, trips) = (astray, trips + 1);
            unpaid.extend(path);
            if balance > 0 {
                unpaid.drain(..).for_each(|way| hand.record(way));
                (balance, trips) = (0, 0);
            } else if trips == MOST_UNPAID_TRIPS + hand.region.cells() / CELLS_A_TRIP {
                unpaid.iter().rev().for_each(|way| _ = hand.grid.slide(way.opposite()));
                return Ok(false);
            }
        }
        Ok(true)
    }

    /// Climbs staircases until the stage is full, or they no longer pay.
    fn climb_stairs(&mut self, hand: &mut Hand) {
        let cells = hand.region.cells();
        while let Some((before, moves)) = self.round.filter(|_| hand.moves.len() < STAGE_MOVES) {
            if self.astray < LEAST_MEAN_FOR_STAIRS * cells as i64 {
                self.round = None;
                break;
            }
            let (more, gain) = stairs::climb(hand, &mut self.random);
            self.astray -= gain;
            // One staircase may well lose what the next one gains, so they are judged in rounds.
            self.round = match moves + more.max(1) {
                moves if moves < 2 * cells => Some((before, moves)),
                moves => (before - self.astray > 2 * moves as i64).then_some((self.astray, 0)),
            };
        }
    }

    fn plan(&mut self, grid: &Grid) -> (Trip, Tally) {
        let spots = (0..SAMPLES).map(|_| stairs::draw_near(grid, REACH, &mut self.random));
        let target = spots.max_by_key(|&at| grid.squared_distance(at)).unwrap_or_default();
        let steps_left = grid.blank.distance(target);
        let sixteen_means = (self.astray << 4) / i64::from(grid.rows * grid.cols);
        // A choice of moves is worth about as much as a tile is far from home, so haste scales so.
        let typical = (sixteen_means << 20).isqrt();
        let trip = Trip { target, hurry: 1 + typical / 2 / i64::from(steps_left + 1) };
        (trip, Tally { astray: self.astray, haste: typical * 2 / 5, steps_left })
    }
}

/// Its weights are in 1024ths.
struct Trip {
    target: Spot,
    /// What each move adds to the haste, so that the blank does arrive.
    hurry: i64,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Tally {
    astray: i64,
    /// The worth of a step towards the target.
    haste: i64,
    steps_left: u32,
}

impl Errand for Trip {
    type Tally = Tally;

    #[inline(always)]
    fn after(&self, tally: Tally, grid: &Grid, _: Spot, ahead: i32) -> Tally {
        let astray = tally.astray + 1 - 2 * i64::from(ahead);
        Tally {
            astray,
            haste: tally.haste + self.hurry,
            steps_left: grid.blank.distance(self.target),
        }
    }

    #[inline(always)]
    fn key(_: Tally, last: Direction) -> u32 {
        last as u32
    }

    #[inline(always)]
    fn score(&self, tally: Tally, _: &Grid) -> i64 {
        4 * tally.astray + ((tally.haste * i64::from(tally.steps_left)) >> 10)
    }

    #[inline(always)]
    fn is_done(&self, tally: Tally) -> bool {
        tally.steps_left == 0
    }
}
