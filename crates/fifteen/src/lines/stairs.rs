//! Staircases: paths of the blank that use one vertical and one horizontal direction only. They do
//! most of the coarse phase on a big board.
//!
//! Such a staircase meets no tile twice, so the worth of each step is known beforehand, and the
//! best one is found by dynamic programming, many times faster than by a beam.

use puzzle_toolkit_core::Random;

use super::row_solver::RowSolver;
use crate::Direction;
use crate::tile_map::{Spot, TileMap};

/// The maximum number of steps that a staircase takes each way.
const REACH: i32 = 24;
/// Its end is the best of this many cells.
const SAMPLES: usize = 16;

/// Takes the blank along a staircase to a stray tile nearby. Returns the moves made, and the fall
/// in the sum of the tiles' squared distances.
pub(super) fn climb(work: &mut RowSolver, random: &mut Random) -> (usize, i64) {
    let (map, blank) = (&work.map, work.map.blank);
    // The nearer the way is to a diagonal, the more staircases there are to choose from.
    let promise = |&at: &Spot| {
        let [rows, cols] =
            [at.row - blank.row, at.col - blank.col].map(|steps| i64::from(steps.abs()));
        map.squared_distance(at) * rows.min(cols) / (rows.max(cols) + 1)
    };
    let ends = (0..SAMPLES).map(|_| draw_near(map, REACH, random));
    let way = ends.max_by_key(promise).unwrap_or(blank) - blank;
    (way.distance(Spot::default()) as usize, take_best_stairs(work, way))
}

/// A random cell within `reach` rows and columns of the blank.
pub(super) fn draw_near(map: &TileMap, reach: i32, random: &mut Random) -> Spot {
    let mut near = |at: i32, bound: i32| {
        let (low, high) = ((at - reach).max(0), (at + reach + 1).min(bound));
        low + random.below((high - low) as usize) as i32
    };
    Spot::new(near(map.blank.row, map.rows), near(map.blank.col, map.cols))
}

fn take_best_stairs(work: &mut RowSolver, way: Spot) -> i64 {
    const SIDE: usize = REACH as usize + 1;
    let (rows, cols) = (way.row.unsigned_abs() as usize, way.col.unsigned_abs() as usize);
    let (sign, end) = (Spot::new(way.row.signum(), way.col.signum()), work.map.blank + way);
    // Cells are counted back from the end. `best[x]` is the most that the way from a cell of row
    // `y` to the end can gain: the sum of how far each tile was from home in the direction it
    // slides. `goes_across` has one bit per cell whose best first step is horizontal.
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
            let astray = at - work.map.home_of(at);
            by_row[x] = best[x] + i64::from(astray.row * sign.row);
            by_col = best[x] + i64::from(astray.col * sign.col);
        }
    }
    let (mut y, mut x) = (rows, cols);
    while y + x > 0 {
        if goes_across[y] >> x & 1 == 1 {
            work.slide(if sign.col > 0 { Direction::Right } else { Direction::Left });
            x -= 1;
        } else {
            work.slide(if sign.row > 0 { Direction::Down } else { Direction::Up });
            y -= 1;
        }
    }
    // A step by a tile that is d from home lowers its squared distance by 2d - 1.
    2 * best[cols] - (rows + cols) as i64
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::lines::region::Region;
    use crate::{Class, Puzzle};

    fn astray(map: &TileMap) -> i64 {
        Region::whole(map).spots().map(|at| map.squared_distance(at)).sum()
    }

    /// The least that is left astray by any staircase to `end`.
    fn least_astray(map: &mut TileMap, end: Spot) -> i64 {
        let mut least = None;
        for way in Direction::ALL {
            if map.blank.step(way).distance(end) < map.blank.distance(end) {
                map.slide(way);
                least = least.into_iter().chain([least_astray(map, end)]).min();
                map.slide(way.opposite());
            }
        }
        least.unwrap_or_else(|| astray(map))
    }

    #[test]
    fn the_best_staircase_is_the_best_of_all() {
        let (puzzle, mut random) = (Puzzle::standard("6x7".parse().unwrap()), Random::new(1));
        for _ in 0..100 {
            let mut map =
                TileMap::new(&puzzle, &puzzle.random_board(Class::Any, &mut random).unwrap());
            let end = draw_near(&map, REACH, &mut random);
            let (way, before, least) = (end - map.blank, astray(&map), least_astray(&mut map, end));
            let mut work = RowSolver::new(map);
            assert_eq!(take_best_stairs(&mut work, way), before - least);
            assert_eq!((work.map.blank, astray(&work.map)), (end, least));
        }
    }
}
