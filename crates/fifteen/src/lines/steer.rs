//! Moving many tiles at once. Every move slides some tile, so a beam search picks, from all the
//! ways to do the errand at hand, one that also takes the other tiles towards their homes.

use std::hash::{Hash, Hasher};

use puzzle_toolkit_core::{Beam, Budget, PuzzleSpace, Stop, Undo};

use super::hand::Room;
use crate::Direction;
use crate::grid::{Grid, Spot, Ways};

/// What a beam is after.
pub(super) trait Errand {
    /// What it keeps track of from move to move.
    type Tally: Copy + Eq;

    /// The tally after the tile of `home` has gone one step, of the `ahead` that it had to go that
    /// way. Below 1, it has gone astray.
    fn after(&self, tally: Self::Tally, grid: &Grid, home: Spot, ahead: i32) -> Self::Tally;

    /// Of the states with one blank and one key, a beam keeps only the best. Else it would fill up
    /// with paths that differ only in what lies far behind.
    fn key(tally: Self::Tally, last: Direction) -> u32;

    /// Lower is better.
    fn score(&self, tally: Self::Tally, grid: &Grid) -> i64;

    fn is_done(&self, tally: Self::Tally) -> bool;
}

/// Moves the blank within `room` for `errand`. Returns the moves and the tally after them.
pub(super) fn steer<E: Errand>(
    grid: &mut Grid,
    room: Room,
    (errand, tally): (E, E::Tally),
    beam: Beam,
    budget: &Budget,
) -> Result<(Vec<Direction>, E::Tally), Stop> {
    let space = Space { room, errand };
    let mut at = Position { grid: std::mem::take(grid), notes: Notes { tally, key: 0, back: 0 } };
    let path =
        beam.search(&space, &mut at, |at| space.errand.score(at.notes.tally, &at.grid), budget);
    *grid = at.grid;
    Ok((path?, at.notes.tally))
}

struct Space<E> {
    room: Room,
    errand: E,
}

#[derive(Clone, PartialEq, Eq)]
struct Position<Tally> {
    grid: Grid,
    notes: Notes<Tally>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Notes<Tally> {
    tally: Tally,
    key: u32,
    /// The move that would undo the last one, as a bit.
    back: u32,
}

impl<Tally> Hash for Position<Tally> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(u64::from(self.notes.key) << 32 | self.grid.cell(self.grid.blank) as u64);
    }
}

impl<E: Errand> PuzzleSpace for Space<E> {
    type State = Position<E::Tally>;
    type Move = Direction;

    #[inline]
    fn moves<'a>(&'a self, at: &Self::State) -> impl Iterator<Item = Direction> + use<'a, E> {
        Ways(
            Ways::such_that(|way| self.room.admits(at.grid.blank.step(way))).0
                & !at.notes.back as u8,
        )
    }

    fn apply(&self, at: &Self::State, way: Direction) -> Self::State {
        self.advanced(at, way)
    }

    #[inline]
    fn is_goal(&self, at: &Self::State) -> bool {
        self.errand.is_done(at.notes.tally)
    }
}

impl<E: Errand> Undo for Space<E> {
    type Trace = (Direction, Notes<E::Tally>);

    #[inline(always)]
    fn advance(&self, Position { grid, notes }: &mut Self::State, way: Direction) -> Self::Trace {
        let (before, to) = (*notes, grid.blank);
        let (home, from) = (grid.slide(way), grid.blank);
        let tally =
            self.errand.after(before.tally, grid, home, (home - from).dot(to - from) as i32);
        *notes = Notes { tally, key: E::key(tally, way), back: 1 << way.opposite() as u8 };
        (way, before)
    }

    #[inline(always)]
    fn undo(&self, at: &mut Self::State, (way, notes): Self::Trace) {
        at.grid.slide(way.opposite());
        at.notes = notes;
    }
}
