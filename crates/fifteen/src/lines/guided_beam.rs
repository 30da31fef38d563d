//! Guided beam search. Every move slides some tile, so the beam picks, from all the ways to reach
//! the objective, one that also takes the other tiles towards their homes.

use std::hash::{Hash, Hasher};

use puzzle_toolkit_core::{Beam, Budget, PuzzleSpace, Stop, Undo};

use super::row_solver::OpenCells;
use crate::Direction;
use crate::tile_map::{Spot, TileMap, Ways};

/// What a beam is to achieve, and how its paths are ranked.
pub(super) trait Objective {
    /// What it keeps track of from move to move.
    type Progress: Copy + Eq;

    /// The progress after the tile of `home` has slid one cell. `ahead` is the signed distance to
    /// its home in that direction before the move, so the tile came nearer only if it is positive.
    fn after(
        &self,
        progress: Self::Progress,
        map: &TileMap,
        home: Spot,
        ahead: i32,
    ) -> Self::Progress;

    /// Of the states with the same blank cell and key, a beam keeps only the best. Otherwise it
    /// would fill up with paths that differ only in their early moves.
    fn key(progress: Self::Progress, last: Direction) -> u32;

    /// Lower is better.
    fn score(&self, progress: Self::Progress, map: &TileMap) -> i64;

    fn is_done(&self, progress: Self::Progress) -> bool;
}

/// Moves the blank within `open` for `objective`. Returns the moves and the progress after them.
pub(super) fn guided_beam<E: Objective>(
    map: &mut TileMap,
    open: OpenCells,
    (objective, progress): (E, E::Progress),
    beam: Beam,
    budget: &Budget,
) -> Result<(Vec<Direction>, E::Progress), Stop> {
    let space = Space { open, objective };
    let mut at = Position { map: std::mem::take(map), memo: Memo { progress, key: 0, back: 0 } };
    let path =
        beam.search(&space, &mut at, |at| space.objective.score(at.memo.progress, &at.map), budget);
    *map = at.map;
    Ok((path?, at.memo.progress))
}

struct Space<E> {
    open: OpenCells,
    objective: E,
}

#[derive(Clone, PartialEq, Eq)]
struct Position<Progress> {
    map: TileMap,
    memo: Memo<Progress>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
struct Memo<Progress> {
    progress: Progress,
    key: u32,
    /// The move that would undo the last one, as a bit.
    back: u32,
}

impl<Progress> Hash for Position<Progress> {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        hasher.write_u64(u64::from(self.memo.key) << 32 | self.map.cell(self.map.blank) as u64);
    }
}

impl<E: Objective> PuzzleSpace for Space<E> {
    type State = Position<E::Progress>;
    type Move = Direction;

    #[inline]
    fn moves<'a>(&'a self, at: &Self::State) -> impl Iterator<Item = Direction> + use<'a, E> {
        Ways(
            Ways::such_that(|way| self.open.admits(at.map.blank.step(way))).0 & !at.memo.back as u8,
        )
    }

    fn apply(&self, at: &Self::State, way: Direction) -> Self::State {
        self.advanced(at, way)
    }

    #[inline]
    fn is_goal(&self, at: &Self::State) -> bool {
        self.objective.is_done(at.memo.progress)
    }
}

impl<E: Objective> Undo for Space<E> {
    type Trace = (Direction, Memo<E::Progress>);

    #[inline(always)]
    fn advance(&self, Position { map, memo }: &mut Self::State, way: Direction) -> Self::Trace {
        let (before, to) = (*memo, map.blank);
        let (home, from) = (map.slide(way), map.blank);
        let progress =
            self.objective.after(before.progress, map, home, (home - from).dot(to - from) as i32);
        *memo = Memo { progress, key: E::key(progress, way), back: 1 << way.opposite() as u8 };
        (way, before)
    }

    #[inline(always)]
    fn undo(&self, at: &mut Self::State, (way, memo): Self::Trace) {
        at.map.slide(way.opposite());
        at.memo = memo;
    }
}
