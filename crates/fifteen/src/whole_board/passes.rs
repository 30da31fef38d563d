//! Several searches, from both ends.
//!
//! A beam wastes few moves early on, and many near the end, where it meets the tangles that it put
//! off. So its first moves are kept, and the rest are searched for again from the other end. That gains
//! more than a wider beam would in the same time, and the more so the wider it is.

use puzzle_toolkit_core::{Budget, Stop};

use super::space::search;
use crate::Direction;
use crate::tile_map::Spot;

/// The percentage of the solution that each later search keeps. A narrow beam makes only the first few.
const KEPT: [usize; 24] =
    [35, 10, 0, 20, 30, 5, 15, 40, 25, 10, 3, 18, 45, 8, 28, 50, 13, 33, 1, 23, 42, 6, 16, 38];
const FEWEST_PASSES: usize = 2;
/// A search that kept less than this has found most of the solution, so its end becomes the start.
const MOSTLY_NEW: usize = 20;

/// A board, as the home of what is on each cell.
#[derive(Clone)]
struct Tiles {
    homes: Vec<Spot>,
    cols: i32,
    blank_home: Spot,
}

impl Tiles {
    fn cell(&self, at: Spot) -> usize {
        (at.row * self.cols + at.col) as usize
    }

    fn spot(&self, cell: usize) -> Spot {
        Spot::new(cell as i32 / self.cols, cell as i32 % self.cols)
    }

    fn blank(&self) -> Spot {
        self.spot(self.homes.iter().position(|&home| home == self.blank_home).expect("it has one"))
    }

    fn after(&self, path: &[Direction]) -> Self {
        let (mut homes, mut blank) = (self.homes.clone(), self.blank());
        for &way in path {
            homes.swap(self.cell(blank), self.cell(blank.step(way)));
            blank = blank.step(way);
        }
        Self { homes, ..*self }
    }

    /// The goal, as a board whose own goal is this one.
    fn inverse(&self) -> Self {
        let mut homes = self.homes.clone();
        self.homes
            .iter()
            .enumerate()
            .for_each(|(cell, &home)| homes[self.cell(home)] = self.spot(cell));
        Self { homes, cols: self.cols, blank_home: self.blank() }
    }

    /// A path, and whether it solves the board.
    fn search(&self, width: usize, budget: &Budget) -> Result<(Vec<Direction>, bool), Stop> {
        let path = search(&self.homes, self.cols, self.blank_home, width, budget)?;
        let is_solved = self.after(&path).homes.into_iter().map(|home| self.cell(home)).is_sorted();
        Ok((path, is_solved))
    }
}

/// The blank's moves from a board whose cells have these `homes`, row by row; and whether they solve
/// it. If they do not, the search has stalled near the goal.
pub(crate) fn solve(
    homes: Vec<Spot>,
    cols: i32,
    blank_home: Spot,
    width: usize,
    budget: &Budget,
) -> Result<(Vec<Direction>, bool), Stop> {
    let passes = FEWEST_PASSES + (width / homes.len().pow(2)).isqrt();
    let (mut start, mut is_turned) = (Tiles { homes, cols, blank_home }, false);
    let tiles = start.homes.iter().enumerate().filter(|it| *it.1 != blank_home);
    let least: u32 = tiles.map(|(cell, home)| home.distance(start.spot(cell))).sum();
    let (mut path, mut is_solved) = start.search(width, budget)?;
    for &percent in KEPT.iter().take(passes) {
        if is_solved && path.len() == least as usize {
            break;
        }
        let kept = path.len() * percent / 100;
        let (back, has_arrived) = start.after(&path[..kept]).inverse().search(width, budget)?;
        // An equally short path is taken too, as it gives later searches new boards to aim at.
        if !has_arrived || is_solved && kept + back.len() > path.len() {
            continue;
        }
        path.truncate(kept);
        for way in reversed(&back) {
            // It may begin by taking back some of the moves that were kept.
            if path.pop_if(|last| *last == way.opposite()).is_none() {
                path.push(way);
            }
        }
        is_solved = true;
        if percent < MOSTLY_NEW {
            (start, path, is_turned) = (start.inverse(), reversed(&path), !is_turned);
        }
    }
    Ok((if is_turned { reversed(&path) } else { path }, is_solved))
}

/// The moves that undo `path`.
fn reversed(path: &[Direction]) -> Vec<Direction> {
    path.iter().rev().map(|way| way.opposite()).collect()
}
