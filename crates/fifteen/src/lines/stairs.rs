//! Trips that never turn back, for the bulk of the work on a big board.
//!
//! Such a staircase meets no tile twice, so the worth of each step is known beforehand, and the
//! best one is found by dynamic programming, many times faster than by a beam.

use puzzle_toolkit_core::Random;

use super::hand::Hand;
use crate::Direction;
use crate::grid::{Grid, Spot};

/// The most steps that a staircase takes each way.
const REACH: i32 = 24;
/// Its end is the best of this many cells.
const SAMPLES: usize = 16;

/// Takes the blank along a staircase to a stray tile nearby. Returns the moves made, and the fall
/// in the sum of the tiles' squared distances.
pub(super) fn climb(hand: &mut Hand, random: &mut Random) -> (usize, i64) {
    let (grid, blank) = (&hand.grid, hand.grid.blank);
    // The nearer the way is to a diagonal, the more staircases there are to choose from.
    let promise = |&at: &Spot| {
        let [rows, cols] =
            [at.row - blank.row, at.col - blank.col].map(|steps| i64::from(steps.abs()));
        grid.squared_distance(at) * rows.min(cols) / (rows.max(cols) + 1)
    };
    let ends = (0..SAMPLES).map(|_| draw_near(grid, REACH, random));
    let way = ends.max_by_key(promise).unwrap_or(blank) - blank;
    (way.distance(Spot::default()) as usize, take_best_stairs(hand, way))
}

/// A random cell within `reach` rows and columns of the blank.
pub(super) fn draw_near(grid: &Grid, reach: i32, random: &mut Random) -> Spot {
    let mut near = |at: i32, bound: i32| {
        let (low, high) = ((at - reach).max(0), (at + reach + 1).min(bound));
        low + random.below((high - low) as usize) as i32
    };
    Spot::new(near(grid.blank.row, grid.rows), near(grid.blank.col, grid.cols))
}

fn take_best_stairs(hand: &mut Hand, way: Spot) -> i64 {
    const SIDE: usize = REACH as usize + 1;
    let (rows, cols) = (way.row.unsigned_abs() as usize, way.col.unsigned_abs() as usize);
    let (sign, end) = (Spot::new(way.row.signum(), way.col.signum()), hand.grid.blank + way);
    // Counted back from the end: the most that the rest of the leg can gain, and by which step.
    let (mut best, mut goes_across) = ([0; SIDE], [0u32; SIDE]);
    let mut by_row = [i64::MIN / 2; SIDE];
    by_row[0] = 0;
    for (y, across) in goes_across[..=rows].iter_mut().enumerate() {
        let mut by_col = i64::MIN / 2;
        for x in 0..=cols {
            best[x] = by_row[x].max(by_col);
            *across |= u32::from(by_col > by_row[x]) << x;
            let at = end - Spot::new(sign.row * y as i32, sign.col * x as i32);
            // The tile here would slide against the blank's way.
            let astray = at - hand.grid.home_of(at);
            by_row[x] = best[x] + i64::from(astray.row * sign.row);
            by_col = best[x] + i64::from(astray.col * sign.col);
        }
    }
    let (mut y, mut x) = (rows, cols);
    while y + x > 0 {
        if goes_across[y] >> x & 1 == 1 {
            hand.slide(if sign.col > 0 { Direction::Right } else { Direction::Left });
            x -= 1;
        } else {
            hand.slide(if sign.row > 0 { Direction::Down } else { Direction::Up });
            y -= 1;
        }
    }
    2 * best[cols] - (rows + cols) as i64
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lines::region::Region;
    use crate::{Class, Puzzle};

    fn astray(grid: &Grid) -> i64 {
        Region::whole(grid).spots().map(|at| grid.squared_distance(at)).sum()
    }

    /// The least that is left astray by any staircase to `end`.
    fn least_astray(grid: &mut Grid, end: Spot) -> i64 {
        let mut least = None;
        for way in Direction::ALL {
            if grid.blank.step(way).distance(end) < grid.blank.distance(end) {
                grid.slide(way);
                least = least.into_iter().chain([least_astray(grid, end)]).min();
                grid.slide(way.opposite());
            }
        }
        least.unwrap_or_else(|| astray(grid))
    }

    #[test]
    fn the_best_staircase_is_the_best_of_all() {
        let (puzzle, mut random) = (Puzzle::standard("6x7".parse().unwrap()), Random::new(1));
        for _ in 0..100 {
            let mut grid =
                Grid::new(&puzzle, &puzzle.random_board(Class::Any, &mut random).unwrap());
            let end = draw_near(&grid, REACH, &mut random);
            let (way, before, least) =
                (end - grid.blank, astray(&grid), least_astray(&mut grid, end));
            let mut hand = Hand::new(grid);
            assert_eq!(take_best_stairs(&mut hand, way), before - least);
            assert_eq!((hand.grid.blank, astray(&hand.grid)), (end, least));
        }
    }
}
