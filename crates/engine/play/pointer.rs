//! Taking a piece where a mouse or a finger points.

use std::collections::{HashSet, VecDeque};

use puzzle_toolkit_core::Direction;

use crate::puzzle::Controls;

/// A row and a column.
pub(super) type Spot = (usize, usize);

pub(super) fn distance(a: Spot, b: Spot) -> usize {
    a.0.abs_diff(b.0) + a.1.abs_diff(b.1)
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
            let (down, right) = way.offset();
            let next =
                (at.0.wrapping_add_signed(down as isize), at.1.wrapping_add_signed(right as isize));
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
