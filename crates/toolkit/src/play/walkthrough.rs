//! A solution to step through, forwards and back.

use std::sync::Arc;

use puzzle_toolkit_core::{Budget, Route};
use serde::Serialize;

use super::view::{GridBoard, Motion};
use crate::error::Error;
use crate::puzzle::{Controls, Instance, moves_of};
use crate::verbs::caption;

/// A solution to step through. It holds moves, not boards, so a long one is small.
pub struct Walkthrough {
    frame: Box<dyn Fn(usize) -> Frame + Send + Sync>,
    instructions: Box<dyn Fn() -> Vec<String> + Send + Sync>,
}

/// A [`Walkthrough`] after some of its moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Frame {
    /// The length of the solution, and whether it is shortest.
    pub caption: String,
    /// The moves made.
    pub done: usize,
    /// The moves in all.
    pub length: usize,
    /// Whether it is proved that fewer cannot do.
    pub is_shortest: bool,
    /// The position, with the next move.
    pub board: GridBoard,
    /// That move in words, unless the goal is reached.
    pub instruction: Option<String>,
    /// What that move is for, where the solution has several stages.
    pub stage: Option<String>,
}

impl Walkthrough {
    /// The position after `done` moves, or after all if there are fewer.
    pub fn frame(&self, done: usize) -> Frame {
        (self.frame)(done)
    }

    /// Every move in words.
    pub fn instructions(&self) -> Vec<String> {
        (self.instructions)()
    }
}

impl<P: Controls> Instance<P> {
    /// The solution that hints follow, if there is one.
    pub fn walkthrough(&self, budget: &Budget) -> Result<Option<Walkthrough>, Error> {
        self.check_playable()?;
        self.puzzle().guide(self.position(), budget)?.map(|route| self.walk(route)).transpose()
    }

    /// The solution that [`solve`](Self::solve) gives, which may take far longer.
    pub fn walkthrough_by_method(&self, budget: &Budget) -> Result<Option<Walkthrough>, Error> {
        self.check_playable()?;
        self.puzzle().solve(self.position(), budget)?.map(|route| self.walk(route)).transpose()
    }

    fn walk(&self, route: Route<'_, P::Move>) -> Result<Walkthrough, Error> {
        let (mut steps, mut stage_ends) = (Vec::new(), Vec::new());
        for stage in route.stages {
            let stage = stage?;
            steps.extend(stage.steps);
            stage_ends.push((steps.len(), stage.name));
        }
        if stage_ends.len() == 1 {
            stage_ends.clear();
        }
        let steps: Arc<[P::Move]> = steps.into();
        let (start, all) = (self.clone(), Arc::clone(&steps));
        let instructions = Box::new(move || {
            moves_of(start.puzzle(), start.position(), all.iter().copied(), P::instruction)
                .collect()
        });
        let (start, proved) = (self.clone(), route.lower_bound);
        let frame = Box::new(move |done: usize| {
            let (puzzle, mut board) = (start.puzzle(), start.clone());
            let moves: Vec<_> = steps.chunk_by(|&a, &b| puzzle.continues(a, b)).collect();
            let (length, done) = (moves.len(), done.min(moves.len()));
            let made = moves[..done].iter().map(|steps| steps.len()).sum();
            board.make(&steps[..made]);
            let (position, coming) = (board.position(), moves.get(done));
            let next = coming.and_then(|steps| Motion::of(puzzle, position, steps));
            let is_shortest = length as u64 <= proved;
            Frame {
                caption: caption(puzzle, length as u64, is_shortest),
                is_shortest,
                done,
                length,
                board: GridBoard { next, ..GridBoard::from(&board) },
                instruction: coming.map(|steps| puzzle.instruction(position, steps)),
                stage: stage_ends.iter().find(|end| end.0 > made).and_then(|end| end.1.clone()),
            }
        });
        Ok(Walkthrough { frame, instructions })
    }
}
