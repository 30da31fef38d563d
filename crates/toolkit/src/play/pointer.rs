//! Taking a piece where a mouse or a finger points.

use std::collections::{HashSet, VecDeque};

use puzzle_toolkit_core::Direction;

use crate::puzzle::Controls;

/// A row and a column.
pub(super) type Spot = (usize, usize);

pub(super) fn distance(a: Spot, b: Spot) -> usize {
    a.0.abs_diff(b.0).saturating_add(a.1.abs_diff(b.1))
}

/// Past the top or the left edge, it wraps to far outside any board.
fn beside(at: Spot, way: Direction) -> Spot {
    let (down, right) = way.offset();
    (at.0.wrapping_add_signed(down as isize), at.1.wrapping_add_signed(right as isize))
}

/// The fewest steps that take the piece on `from`, held by that cell, as near to `to` as it can come
/// while no other moves.
pub(super) fn carry<P: Controls>(
    puzzle: &P,
    start: &P::State,
    from: Spot,
    to: Spot,
) -> Vec<P::Move> {
    let (mut open, mut seen) =
        (VecDeque::from([(from, start.clone(), Vec::new())]), HashSet::from([from]));
    let mut nearest = (distance(from, to), Vec::new());
    while let Some((at, position, steps)) = open.pop_front() {
        let Some(piece) = puzzle.grid(&position)[at.0][at.1].id() else { break };
        for way in Direction::ALL {
            let next = beside(at, way);
            if let Some(step) = puzzle.slide(&position, piece, way).filter(|_| seen.insert(next)) {
                open.push_back((
                    next,
                    puzzle.apply(&position, step),
                    [&steps[..], &[step]].concat(),
                ));
            }
        }
        if distance(at, to) < nearest.0 {
            nearest = (distance(at, to), steps);
        }
    }
    nearest.1
}

/// The steps that push the line of tiles from `from` into a gap in its row or its column, as a finger
/// does on a toy. A drag must lead towards the gap.
pub(super) fn shove<P: Controls>(
    puzzle: &P,
    start: &P::State,
    from: Spot,
    to: Spot,
) -> Vec<P::Move> {
    let grid = puzzle.grid(start);
    let push = |way: Direction| {
        let id = |(row, col): Spot| grid.get(row)?.get(col)?.id();
        let line = std::iter::successors(Some(from), |&at| Some(beside(at, way))).map_while(id);
        let mut position = start.clone();
        let slide = |tile| {
            let step = puzzle.slide(&position, tile, way)?;
            puzzle.make(&mut position, step);
            Some(step)
        };
        line.collect::<Vec<_>>().into_iter().rev().map(slide).collect()
    };
    let is_meant =
        |&way: &Direction| from == to || distance(beside(from, way), to) < distance(from, to);
    Direction::ALL.into_iter().filter(is_meant).find_map(push).unwrap_or_default()
}
