//! A guess at how hard a board is, as a sum over tiles, pairs of neighbours, and pairs in a line.
//!
//! Far tiles weigh more than their distances, so they travel first, while there is a choice of
//! moves that all do some good. The other terms count tiles that are in each other's way.
//!
//! The weights are fitted by logistic regression, on beams over random 7×7 boards. It tells the state
//! that led to the solution from the others of its layer; the beams are then run again with the new
//! weights, until those settle.

use crate::tile_map::Spot;

/// The last phase. In the first, 0, tiles are far from home.
pub(super) const LAST_PHASE: i32 = 4;
/// A phase ends when the mean distance falls below so many tenths of a cell.
const PHASE_ENDS: [u32; LAST_PHASE as usize] = [30, 20, 13, 7];
/// Among neighbours, longer ways home count as this long.
pub(super) const MAX_OFFSET: i32 = 3;

/// A weight in the first phase and in the last.
type Weight = [i32; 2];

// For each tile that is not home.
const MISPLACED: Weight = [96, 17];
const DISTANCE: Weight = [-3, -4];
const SQUARED_DISTANCE: Weight = [25, 28];
const ROWS_TIMES_COLUMNS: Weight = [-40, -14];
/// Times its distance and how far its home is from the blank's, from -1/2 to 1/2 of the board.
const REMOTE_HOME: Weight = [19, 46];
/// For each edge of the board that it is on; the same times its distance; and that for its home.
const ON_EDGE: Weight = [-142, 5];
const DISTANCE_ON_EDGE: Weight = [20, 38];
const DISTANCE_TO_EDGE: Weight = [51, 41];
/// Times its distance, if its way home is all along an edge.
const ALONG_EDGE: Weight = [15, -85];

// For each two neighbours.
const DIFFERENT_WAYS: Weight = [10, 13];
const DISTANCE_TIMES_DISTANCE: Weight = [-2, -3];
/// One must go towards the other, which is home.
const BLOCKED_BY_PLACED: Weight = [50, 90];
/// One must go straight towards the other, which will not get out of the way by going on.
const BLOCKED_IN_LINE: Weight = [21, 8];
/// For each cell that they must both go sideways, to the same side.
const ABREAST: Weight = [19, 25];
/// For each cell that a tile next to the blank must go in that direction.
const TOWARDS_BLANK: Weight = [-23, -17];
const BLANK_DISTANCE: Weight = [-5, -16];

// For each two tiles of a row or a column that are in the wrong order.
// At an edge, some are worse by a second weight.
/// Both belong in this line: a linear conflict.
const CONFLICT: [Weight; 2] = [[40, 247], [193, 209]];
/// One belongs in this line, and the other in the next.
const NEAR_CONFLICT: [Weight; 2] = [[34, 49], [44, 34]];
/// Their homes are two lines off in all: in one line, or in two.
const CONFLICT_NEXT_DOOR: Weight = [25, -39];
const FAR_CONFLICT: Weight = [18, 20];
/// Tiles that belong farther from a line are in no conflict there.
pub(super) const MAX_LINES_OFF: i32 = 2;

/// The terms of the score on a board of one size, in one phase.
#[derive(Clone, Copy)]
pub(super) struct Terms {
    /// The last row and column.
    pub(super) corner: Spot,
    pub(super) blank_home: Spot,
    pub(super) phase: i32,
}

/// The phase of a board of so many `cells` at this Manhattan `distance`.
pub(super) fn phase(distance: u32, cells: usize) -> i32 {
    PHASE_ENDS.iter().filter(|&&end| 10 * distance < end * cells as u32).count() as i32
}

impl Terms {
    fn weigh(self, [first, last]: Weight, amount: impl Into<i32>) -> i32 {
        (first * (LAST_PHASE - self.phase) + last * self.phase) * amount.into()
    }

    fn edges(self, Spot { row, col }: Spot) -> i32 {
        i32::from(row == 0 || row == self.corner.row)
            + i32::from(col == 0 || col == self.corner.col)
    }

    pub(super) fn tile(self, at: Spot, home: Spot) -> i32 {
        let (way, distance) = (home - at, at.distance(home) as i32);
        if distance == 0 {
            return 0;
        }
        let Spot { row, col } = self.blank_home;
        let farthest = row.max(self.corner.row - row) + col.max(self.corner.col - col);
        let remoteness = 2 * home.distance(self.blank_home) as i32 - farthest;
        let is_along_edge = way.row == 0 && (at.row == 0 || at.row == self.corner.row)
            || way.col == 0 && (at.col == 0 || at.col == self.corner.col);
        self.weigh(MISPLACED, 1)
            + self.weigh(ALONG_EDGE, distance * i32::from(is_along_edge))
            + self.weigh(DISTANCE, distance)
            + self.weigh(SQUARED_DISTANCE, distance * distance)
            + self.weigh(ROWS_TIMES_COLUMNS, (way.row * way.col).abs())
            + self.weigh(REMOTE_HOME, distance * remoteness) / (2 * farthest)
            + self.weigh(ON_EDGE, self.edges(at))
            + self.weigh(DISTANCE_ON_EDGE, distance * self.edges(at))
            + self.weigh(DISTANCE_TO_EDGE, distance * self.edges(home))
    }

    pub(super) fn blank(self, at: Spot) -> i32 {
        self.weigh(BLANK_DISTANCE, at.distance(self.blank_home) as i32)
    }

    /// Two neighbours, by their ways home: `None` for the blank. `towards` leads from `a` to `b`.
    pub(super) fn neighbours(self, a: Option<Spot>, b: Option<Spot>, towards: Spot) -> i32 {
        let along = |way: Spot| way.dot(towards) as i32;
        let across = |way: Spot| way.dot(Spot::new(towards.col, towards.row)) as i32;
        let (a, b) = match (a, b) {
            (Some(a), Some(b)) => (a, b),
            (Some(a), None) => return self.weigh(TOWARDS_BLANK, along(a)),
            (None, b) => return self.weigh(TOWARDS_BLANK, b.map_or(0, |b| -along(b))),
        };
        // The second is turned round, so that for both, `along` is towards the other.
        let blocked = |(one, other): (Spot, Spot)| {
            self.weigh(BLOCKED_BY_PLACED, along(one) > 0 && other == Spot::default())
                + self
                    .weigh(BLOCKED_IN_LINE, along(one) > 0 && across(one) == 0 && along(other) <= 0)
        };
        let abreast =
            if across(a) * across(b) > 0 { across(a).abs().min(across(b).abs()) } else { 0 };
        blocked((a, b))
            + blocked((b * -1, a * -1))
            + self.weigh(DIFFERENT_WAYS, a.distance(b) as i32)
            + self.weigh(
                DISTANCE_TIMES_DISTANCE,
                (a.distance(Spot::default()) * b.distance(Spot::default())) as i32,
            )
            + self.weigh(ABREAST, abreast)
    }

    /// Two tiles in the wrong order on a line, whose homes are so many lines `off`.
    pub(super) fn conflict(self, is_edge: bool, off: [i32; 2]) -> i32 {
        let weigh = |[usual, edge]: [Weight; 2]| self.weigh(usual, 1) + self.weigh(edge, is_edge);
        match off[0].abs() + off[1].abs() {
            0 => weigh(CONFLICT),
            1 => weigh(NEAR_CONFLICT),
            2 if off[0] == off[1] => self.weigh(CONFLICT_NEXT_DOOR, 1),
            2 => self.weigh(FAR_CONFLICT, 1),
            _ => 0,
        }
    }
}
