//! Core's searches, put to a puzzle, and their results in terms of named pieces.

use puzzle_toolkit_core::{self as core, Budget, Census, PuzzleSpace, Shortest, Stop, Unfinished};

use crate::folded::Folded;
use crate::geometry::{Cells, WAYS};
use crate::space::with_space;
use crate::{Metric, Move, Puzzle};

impl Puzzle {
    /// A solution with the fewest moves in `metric`. `None` if there is no solution.
    pub fn solve(&self, metric: Metric, budget: &Budget) -> Result<Option<Vec<Move>>, Unfinished> {
        with_space!(self, metric, |space| {
            let (mut state, mut position) = (space.encode(self), self.clone());
            let folded = Folded { space: &space };
            let path = core::shortest_path(&folded, folded.fold(state), budget)?;
            let name = |step| {
                let step = folded.unfold(&state, step);
                let (from, to) = space.ends(step);
                state = space.apply(&state, step);
                position.carry(from, to)
            };
            Ok(path.map(|path| path.into_iter().map(name).collect()))
        })
    }

    /// Whether the goal can be reached.
    pub fn is_solvable(&self, budget: &Budget) -> Result<bool, Stop> {
        // Every metric reaches the same positions, and steps have the fewest successors.
        with_space!(self, Metric::Steps, |space| {
            let folded = Folded { space: &space };
            core::is_solvable(&folded, &folded.fold(space.encode(self)), budget)
        })
    }

    /// The length of the shortest solutions in `metric` and how many there are, if there are any.
    pub fn count_shortest(
        &self,
        metric: Metric,
        budget: &Budget,
    ) -> Result<Option<Shortest>, Stop> {
        with_space!(self, metric, |space| core::count_shortest(&space, space.encode(self), budget))
    }

    /// Counts the positions at each distance from this one. Interchangeable pieces count as one,
    /// and mirror images as two.
    pub fn census(&self, metric: Metric, budget: &Budget) -> Result<Census, Stop> {
        with_space!(self, metric, |space| core::census(&space, space.encode(self), budget))
    }

    /// Takes the piece on `from` to `to` by a shortest way.
    fn carry(&mut self, from: Cells, to: Cells) -> Move {
        let moved = self.pieces.iter().position(|piece| piece.cells == from).expect("it is there");
        let (mut ways, mut tried) = (vec![(from, Vec::new())], 0);
        while ways[tried].0 != to {
            let (cells, path) = ways[tried].clone();
            for direction in WAYS {
                if let Ok(next) = self.slide(moved, cells, direction)
                    && ways.iter().all(|way| way.0 != next)
                {
                    ways.push((next, [&path[..], &[direction]].concat()));
                }
            }
            tried += 1;
        }
        self.pieces[moved].cells = to;
        Move::new(&self.pieces[moved].name, ways.swap_remove(tried).1)
    }
}
