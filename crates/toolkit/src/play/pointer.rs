//! Taking a piece where a mouse or a finger points.

use std::collections::{HashSet, VecDeque};

use puzzle_toolkit_core::Direction;
use serde::Serialize;

use crate::puzzle::{Arrows, Controls, Instance, moves_of};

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

/// What to type to make `steps`.
pub(super) fn line_of<P: Controls>(puzzle: &P, start: &P::State, steps: &[P::Move]) -> String {
    let names = moves_of(puzzle, start, steps.iter().copied(), P::name);
    names.map(|name| name.to_string()).collect::<Vec<_>>().join(" ")
}

/// Each cell that the piece on `from`, held by that cell, can come to while no other moves, with the
/// fewest steps there. The nearest come first, beginning with `from`.
fn routes<P: Controls>(puzzle: &P, start: &P::State, from: Spot) -> Vec<(Spot, Vec<P::Move>)> {
    let (mut open, mut seen) =
        (VecDeque::from([(from, start.clone(), Vec::new())]), HashSet::from([from]));
    let mut routes = Vec::new();
    while let Some((at, position, steps)) = open.pop_front() {
        // On a torus, a tile may have left by the edge.
        let piece = puzzle.grid(&position).get(at.0).and_then(|row| row.get(at.1)?.id());
        for way in Direction::ALL {
            let next = beside(at, way);
            let step = piece.and_then(|piece| puzzle.slide(&position, piece, way));
            if let Some(step) = step.filter(|_| seen.insert(next)) {
                let longer = [&steps[..], &[step]].concat();
                open.push_back((next, puzzle.apply(&position, step), longer));
            }
        }
        routes.push((at, steps));
    }
    routes
}

/// The fewest steps that take the piece on `from` as near to `to` as it can come.
pub(super) fn carry<P: Controls>(
    puzzle: &P,
    start: &P::State,
    from: Spot,
    to: Spot,
) -> Vec<P::Move> {
    let nearest = routes(puzzle, start, from).into_iter().min_by_key(|it| distance(it.0, to));
    nearest.map(|route| route.1).unwrap_or_default()
}

/// The steps that push the line of tiles from `from` that `way` into a gap, as a finger does on a toy.
fn shove<P: Controls>(puzzle: &P, start: &P::State, from: Spot, way: Direction) -> Vec<P::Move> {
    let (grid, mut position) = (puzzle.grid(start), start.clone());
    let id = |(row, col): Spot| grid.get(row)?.get(col)?.id();
    let line = std::iter::successors(Some(from), |&at| Some(beside(at, way))).map_while(id);
    let slide = |tile| {
        let step = puzzle.slide(&position, tile, way)?;
        puzzle.make(&mut position, step);
        Some(step)
    };
    let steps: Option<_> = line.collect::<Vec<_>>().into_iter().rev().map(slide).collect();
    steps.unwrap_or_default()
}

/// The same towards `to`; for a tap, towards any gap in the row or the column.
pub(super) fn shove_towards<P: Controls>(
    puzzle: &P,
    start: &P::State,
    from: Spot,
    to: Spot,
) -> Vec<P::Move> {
    let is_meant =
        |&way: &Direction| from == to || distance(beside(from, way), to) < distance(from, to);
    let ways = Direction::ALL.into_iter().filter(is_meant);
    ways.map(|way| shove(puzzle, start, from, way)).find(|it| !it.is_empty()).unwrap_or_default()
}

/// A straight stretch along which a held piece can follow the pointer. Its ends are the rows down and
/// the columns to the right of where the piece was taken.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Pull {
    /// Where it begins: at no offset, or at the end of an earlier stretch.
    pub from: (i32, i32),
    /// Where it ends.
    pub to: (i32, i32),
    /// The numbers of the pieces that go along.
    pub pieces: Vec<usize>,
    /// Whether pieces that leave by one edge come in at the other.
    pub wraps: bool,
    /// What to type to make the whole way to its end.
    pub line: String,
}

impl<P: Controls> Instance<P> {
    /// The stretches along which the piece on the cell `held` can slide, the nearest first.
    pub fn pulls(&self, held: (usize, usize)) -> Vec<Pull> {
        let (puzzle, start) = (self.puzzle(), self.position());
        let grid = puzzle.grid(start);
        let id = |(row, col): Spot| grid.get(row)?.get(col)?.id();
        let offset =
            |at: Spot| (at.0.wrapping_sub(held.0) as i32, at.1.wrapping_sub(held.1) as i32);
        let pull = |from, to, pieces, steps: &[P::Move]| Pull {
            from: offset(from),
            to: offset(to),
            pieces,
            wraps: false,
            line: line_of(puzzle, start, steps),
        };
        let mut pulls = Vec::new();
        if puzzle.interface(start).arrows == Arrows::AnyPiece {
            for way in Direction::ALL {
                let line = std::iter::successors(Some(held), |&at| Some(beside(at, way)));
                let steps = shove(puzzle, start, held, way);
                let pieces = line.map_while(id).take(steps.len()).collect();
                let to = beside(held, way);
                pulls.extend((!steps.is_empty()).then(|| pull(held, to, pieces, &steps)));
            }
            return pulls;
        }
        let routes = routes(puzzle, start, held);
        for (to, steps) in &routes {
            for (from, before) in &routes {
                let is_beside = Direction::ALL.iter().any(|&way| beside(*from, way) == *to);
                if is_beside && before.len() < steps.len() {
                    pulls.push(pull(*from, *to, Vec::from_iter(id(held)), steps));
                }
            }
        }
        pulls
    }
}
