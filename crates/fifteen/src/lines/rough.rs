//! The quick method's first phase: bringing all tiles near their homes, and none exactly there.
//!
//! The blank makes trips to the tiles that are farthest astray. On the way it picks the moves that
//! most lower the sum of the tiles' squared distances, so nearly every move does some good.

use puzzle_toolkit_core::{Beam, Budget, Random, Stop};

use super::hand::{Hand, Room};
use super::steer::{Errand, steer};
use crate::Direction;
use crate::grid::{Grid, Spot};

/// A stage ends once it has this many moves.
const STAGE_MOVES: usize = 1 << 16;
/// A trip goes to the worst of this many cells.
const SAMPLES: usize = 8;
/// Trips pay while ten moves lower the sum by this much.
const LEAST_GAIN: i64 = 14;
const MOST_UNPAID_TRIPS: usize = 10;
/// Wider beams make the trips no better.
const WIDEST: usize = 32;
/// A larger sum could overflow a score. Only a very long, thin board has one.
const MOST_ASTRAY: i64 = 1 << 52;

#[derive(Debug)]
pub(super) struct Rough {
    /// The tiles' squared distances from home, summed.
    astray: i64,
    random: Random,
}

impl Rough {
    pub(super) fn new(hand: &Hand) -> Option<Self> {
        let squares = hand.region.spots().map(|at| squared_distance(&hand.grid, at));
        let astray = squares.fold(0, i64::saturating_add);
        (astray < MOST_ASTRAY).then(|| Self { astray, random: Random::new(0) })
    }

    /// Makes trips for one stage. Returns whether they still pay; those that did not are undone.
    pub(super) fn stage(
        &mut self,
        hand: &mut Hand,
        width: usize,
        budget: &Budget,
    ) -> Result<bool, Stop> {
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
            } else if trips == MOST_UNPAID_TRIPS {
                unpaid.iter().rev().for_each(|way| _ = hand.grid.slide(way.opposite()));
                return Ok(false);
            }
        }
        Ok(true)
    }

    fn plan(&mut self, grid: &Grid) -> (Trip, Tally) {
        let mut draw = |bound: i32| self.random.below(bound as usize) as i32;
        let spots = (0..SAMPLES).map(|_| Spot::new(draw(grid.rows), draw(grid.cols)));
        let target = spots.max_by_key(|&at| squared_distance(grid, at)).unwrap_or_default();
        let (sides, steps_left) = (Spot::new(grid.rows, grid.cols), grid.blank.distance(target));
        let sixteen_means = (self.astray << 4) / i64::from(grid.rows * grid.cols);
        // A choice of moves is worth about as much as a tile is far from home, so haste scales so.
        let typical = (sixteen_means << 20).isqrt();
        let trip = Trip {
            target,
            hurry: 1 + typical / 2 / i64::from(steps_left + 1),
            centre: sides - Spot::new(1, 1),
            // The full pull is for a random board, whose mean is a sixth of the squared diagonal.
            pull: 6 * 64 * sixteen_means / sides.dot(sides),
        };
        (trip, Tally { astray: self.astray, haste: typical * 2 / 5, steps_left })
    }
}

fn squared_distance(grid: &Grid, at: Spot) -> i64 {
    let way = grid.home_of(at) - at;
    if at == grid.blank { 0 } else { way.dot(way) }
}

/// Its weights are in 1024ths.
struct Trip {
    target: Spot,
    /// What each move adds to the haste, so that the blank does arrive.
    hurry: i64,
    /// Twice the centre of the board.
    centre: Spot,
    /// Stray tiles are on average bound for the centre, so the blank would gain just by going
    /// outwards, and lose as much on its return. This cancels that.
    pull: i64,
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
    fn score(&self, tally: Tally, grid: &Grid) -> i64 {
        let outward = grid.blank * 2 - self.centre;
        let weighted = self.pull * outward.dot(outward) + tally.haste * i64::from(tally.steps_left);
        4 * tally.astray + (weighted >> 10)
    }

    #[inline(always)]
    fn is_done(&self, tally: Tally) -> bool {
        tally.steps_left == 0
    }
}
