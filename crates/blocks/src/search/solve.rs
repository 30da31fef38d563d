//! The searches as methods of a puzzle.

use puzzle_toolkit_core::{
    self as core, Algorithm, Budget, Census, Effort, Shortest, Stop, Unfinished,
};

use super::{optimal, quick, textbook};
use crate::bits::Cells;
use crate::geometry::WAYS;
use crate::moves::{Metric, Move};
use crate::packed::with_space;
use crate::puzzle::Puzzle;

/// How to solve a puzzle.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Deserialize)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
#[serde(rename_all = "kebab-case")]
pub enum Method {
    /// A shortest solution, however long that takes.
    #[default]
    Optimal,
    /// A shortest solution if one is found in a second or two, otherwise a short one.
    Quick,
    /// This search, with no more pruning than the textbook's.
    #[cfg_attr(feature = "clap", value(skip))]
    #[serde(skip)]
    Textbook(Algorithm),
}

/// The moves that solve a puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SolutionPath {
    /// Each is one move in the metric, or a part of one if the solution is not optimal.
    pub moves: Vec<Move>,
    /// Whether it is proved that fewer cannot do.
    pub is_optimal: bool,
    /// The work of the searches, without that of building pattern databases.
    pub effort: Effort,
}

impl Puzzle {
    /// A solution with the fewest moves in `metric`. `None` if there is no solution.
    pub fn solve(&self, metric: Metric, budget: &Budget) -> Result<Option<Vec<Move>>, Unfinished> {
        Ok(self.solve_by(Method::Optimal, metric, budget)?.map(|solution| solution.moves))
    }

    /// A solution by `method`. `None` if there is no solution.
    pub fn solve_by(
        &self,
        method: Method,
        metric: Metric,
        budget: &Budget,
    ) -> Result<Option<SolutionPath>, Unfinished> {
        with_space!(self, metric, |space| {
            let (start, mut effort, mut position) =
                (space.encode(self), Effort::default(), self.clone());
            let found = match method {
                Method::Optimal => optimal::shortest(&space, start, u64::MAX, &mut effort, budget)?
                    .found()
                    .map(|path| (path, true)),
                // With no table of positions, it would never learn that there is no solution.
                Method::Textbook(Algorithm::IdaStar) if !self.is_solvable(budget)? => None,
                Method::Textbook(algorithm) => {
                    textbook::search(algorithm, &space, start, &mut effort, budget)?
                        .map(|path| (path, algorithm.is_optimal()))
                }
                Method::Quick => quick::short_path(&space, start, &mut effort, budget)?,
            };
            Ok(found.map(|(path, is_optimal)| {
                let moves = path.into_iter().map(|step| position.carry(space.ends(step))).collect();
                SolutionPath { moves, is_optimal, effort }
            }))
        })
    }

    /// Whether the goal can be reached.
    pub fn is_solvable(&self, budget: &Budget) -> Result<bool, Stop> {
        // Every metric reaches the same positions, and steps have the fewest successors.
        with_space!(self, Metric::Steps, |space| {
            Ok(quick::has_path(&space, space.encode(self), budget)?)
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
    pub(crate) fn carry(&mut self, (from, to): (Cells, Cells)) -> Move {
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
