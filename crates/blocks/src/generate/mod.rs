//! New puzzles like an old one.

mod cards;
mod packing;

use puzzle_toolkit_core::{
    Budget, Effort, Random, SearchResult, Stop, random_at_least, shortest_path_within,
};

use crate::moves::Metric;
use crate::packed::with_space;
use crate::puzzle::Puzzle;
use crate::search::{Guided, Method};

/// The number of attempts to pack a random solved layout.
const PACKINGS: usize = 64;

impl Puzzle {
    /// A solvable puzzle with the same board, rules and goal that needs `distance` moves or more.
    ///
    /// It has the same pieces, and is drawn from what this position and some random solved ones can
    /// reach; but under rules with an exit, the other cars are chosen again. If none is found so far from
    /// the goal, it is the hardest that was. It comes with the moves that it is known to need.
    pub fn generate(
        &self,
        metric: Metric,
        distance: usize,
        random: &mut Random,
        budget: &Budget,
    ) -> Result<Option<(usize, Self)>, Stop> {
        let model = Self { title: None, ..self.clone() };
        if self.rules.exit.is_some() {
            return cards::generate(model, metric, distance, random, budget);
        }
        with_space!(self, metric, |space| {
            let solved =
                (0..PACKINGS).filter_map(|_| packing::solved_layout(self, &space.kinds, random));
            let origins: Vec<_> =
                solved.chain([self.clone()]).map(|origin| space.encode(&origin)).collect();
            Ok(random_at_least(&Guided::new(&space), &origins, distance, random, budget)?.map(
                |(moves, state)| {
                    let mut puzzle = model;
                    space.decode(&state, &mut puzzle);
                    (moves, puzzle)
                },
            ))
        })
    }

    /// A position on the way from this one to the goal that needs exactly `distance` moves. `None` if
    /// this one needs fewer, or has no solution.
    pub fn at_distance(
        &self,
        metric: Metric,
        distance: usize,
        budget: &Budget,
    ) -> Result<Option<Self>, Stop> {
        let Some(solution) = self.solve_by(Method::Quick, metric, budget)? else { return Ok(None) };
        let mut moves = solution.moves.iter();
        let positions: Vec<_> =
            std::iter::successors(Some(self.clone()), |at| at.after(moves.next()?).ok()).collect();
        // A move changes the distance by one at most, so the last position that is not nearer is
        // exactly that far.
        let mut candidates = positions.into_iter().rev().skip(distance);
        let Some(nearer) = distance.checked_sub(1).filter(|_| !solution.is_optimal) else {
            return Ok(candidates.next());
        };
        with_space!(self, metric, |space| {
            let (guided, effort) = (Guided::new(&space), &mut Effort::default());
            for position in candidates {
                let outcome = shortest_path_within(
                    &guided,
                    space.encode(&position),
                    nearer,
                    u64::MAX,
                    effort,
                    budget,
                )?;
                if !matches!(outcome, SearchResult::Found(_)) {
                    return Ok(Some(position));
                }
            }
            Ok(None)
        })
    }
}
