//! The kernels of permutation puzzles: their groups, and core's searches under their tables.

use std::sync::atomic::Ordering::Relaxed;

use puzzle_toolkit_core::{
    Advice, Budget, Census, Count, Effort, Random, Route, Setting, Shortest, Stop,
};
use puzzle_toolkit_permutation::{Board, Method, NoBoard, Step};

use super::space::PermutationSpace;
use crate::error::Error;
use crate::puzzle::{Proof, Puzzle, Wanted, layer_size, unfinished};

impl Puzzle for PermutationSpace {
    fn is_solvable(&self, board: &Board, budget: &Budget) -> Result<bool, Error> {
        Ok(self.puzzle.is_solvable(board, budget)?)
    }

    fn proof(&self, board: &Board) -> Option<Proof> {
        // It takes no longer than the verdict, which has been reached within the budget.
        let (text, swap) = self.puzzle.explain(board, &Budget::unlimited()).ok()?;
        Some(Proof {
            text,
            swap: swap.map(|labels| labels.map(|it| self.rules().typed_label(it)).into()),
        })
    }

    fn solve<'a>(
        &'a self,
        board: &Board,
        budget: &'a Budget,
    ) -> Result<Option<Route<'a, Step>>, Error> {
        if let Some(algorithm) = self.search {
            let (mut effort, proved) =
                (Effort::default(), if algorithm.is_optimal() { u64::MAX } else { 0 });
            let steps = self.puzzle.search(algorithm, board, &mut effort, budget);
            let steps = steps.map_err(|search| unfinished(self, search))?;
            return Ok(steps.map(|steps| Route::of(steps, proved).with_effort(effort)));
        }
        self.puzzle.solve(board, self.method, budget).map_err(|search| {
            let quick = ", or get a short solution with " + Setting::new("method").to("quick");
            let error = unfinished(self, search);
            if self.method == Method::Quick { error } else { error.and_advice(quick) }
        })
    }

    fn take_notes(&self) -> Vec<Advice> {
        let has_ignored_start = self.has_ignored_start.swap(false, Relaxed);
        Vec::from_iter(has_ignored_start.then(|| "this census counts from the goal".into()))
    }

    fn count_shortest(&self, board: &Board, budget: &Budget) -> Result<Option<Shortest>, Error> {
        if self.method == Method::Quick || self.search.is_some() {
            let setting = Setting::new(if self.search.is_some() { "search" } else { "method" });
            return Err(Error::input("only the optimal method can count shortest solutions")
                .with_advice("leave out " + setting));
        }
        self.puzzle.count_shortest(board, budget).map_err(|search| unfinished(self, search))
    }

    fn census(&self, start: &Board, budget: &Budget) -> Result<Census, Error> {
        self.has_ignored_start.store(start != self.rules().goal(), Relaxed);
        self.puzzle.census(budget).map_err(|stop| match stop {
            Stop::Memory => {
                let cause = format!(
                    "this census is too large: it has {} positions",
                    self.puzzle.reachable()
                );
                Error::from(stop).with_cause(cause)
            }
            _ => stop.into(),
        })
    }

    fn population(&self, wanted: Wanted, budget: &Budget) -> Result<Option<Count>, Error> {
        let (puzzle, goal) = (&self.puzzle, self.rules().goal());
        Ok(match wanted {
            Wanted::Solvable => Some(puzzle.reachable()),
            Wanted::Unsolvable => Some(puzzle.arrangements() - puzzle.reachable()),
            Wanted::Any => Some(puzzle.arrangements()),
            Wanted::Exactly(moves) => {
                layer_size(&self.rules().backwards(), goal, goal.len(), moves, budget)?
            }
            Wanted::AtLeast(_) => None,
        })
    }

    fn generator(
        &self,
        _: &Board,
        wanted: Wanted,
        mut random: Random,
    ) -> impl FnMut(&Budget) -> Result<Board, Error> {
        let mut at_distance = None;
        move |budget| match wanted {
            Wanted::Solvable => Ok(self.puzzle.random_solvable(&mut random)),
            Wanted::Any => Ok(self.puzzle.random_board(&mut random)),
            Wanted::Unsolvable => {
                self.puzzle.random_unsolvable(&mut random, budget).map_err(|reason| match reason {
                    NoBoard::Stopped(stop) => stop.into(),
                    _ => Error::input("every board of this puzzle is solvable"),
                })
            }
            Wanted::Exactly(moves) => {
                let draw = at_distance.get_or_insert_with(|| self.puzzle.at_distance(moves));
                draw(&mut random, budget).map_err(|reason| none_at(moves, reason))
            }
            Wanted::AtLeast(_) => Err(Error::input(
                "boards can be generated at an exact distance, but not a minimum one",
            )),
        }
    }
}

fn none_at(moves: usize, reason: NoBoard) -> Error {
    let error = match reason {
        NoBoard::Stopped(stop) => return stop.into(),
        NoBoard::Impossible => Error::input(format!("no board is {moves} moves from the goal")),
        NoBoard::NotFound => {
            Error::limit(format!("found no board that is {moves} moves from the goal"))
        }
    };
    error.with_advice("ask for a smaller " + Setting::new("distance"))
}
