//! A puzzle in a position.

use std::fmt;
use std::sync::Arc;

use puzzle_toolkit_core::{InputError, Label};
use serde::{Serialize, Serializer};

use super::presentation::Presentation;
use crate::error::Error;

/// A puzzle in a position. The verbs are its methods.
///
/// It displays as its board, and serialises as the rows of that.
pub struct Instance<P: Presentation> {
    puzzle: Arc<P>,
    position: P::State,
}

impl<P: Presentation> Instance<P> {
    /// Instances may share their `puzzle`.
    pub fn new(puzzle: impl Into<Arc<P>>, position: P::State) -> Self {
        Self { puzzle: puzzle.into(), position }
    }

    /// The rules and the goal.
    pub fn puzzle(&self) -> &P {
        &self.puzzle
    }

    /// Where things stand.
    pub fn position(&self) -> &P::State {
        &self.position
    }

    /// The same puzzle in another position.
    #[must_use]
    pub fn at(&self, position: P::State) -> Self {
        Self { puzzle: Arc::clone(&self.puzzle), position }
    }

    /// The names of the legal moves.
    pub fn moves(&self) -> Vec<Label> {
        let (puzzle, position, mut names) = (self.puzzle(), self.position(), Vec::new());
        puzzle.for_each_move(position, |steps| names.push(puzzle.name(position, steps)));
        names
    }

    /// The position after `moves`: one or more, by their names. An illegal one is an error.
    pub fn after(&self, moves: &str) -> Result<Self, Error> {
        let steps = self.puzzle.read_steps(&self.position, moves)?;
        if steps.is_empty() {
            return Err(Error::input("no move was given"));
        }
        let mut after = self.clone();
        after.make(&steps);
        Ok(after)
    }

    pub(crate) fn into_position(self) -> P::State {
        self.position
    }

    /// Makes `steps`, which must be legal.
    pub(crate) fn make(&mut self, steps: &[P::Move]) {
        steps.iter().for_each(|&step| self.puzzle.make(&mut self.position, step));
    }

    /// The puzzle, for a job that needs a goal.
    pub(crate) fn with_goal(&self) -> Result<&P, InputError> {
        self.puzzle.require_goal(&self.position).map(|()| self.puzzle())
    }

    pub(crate) fn cells(&self) -> usize {
        let (rows, cols) = self.puzzle.size(&self.position);
        rows * cols
    }
}

impl<P: Presentation> Clone for Instance<P> {
    fn clone(&self) -> Self {
        self.at(self.position.clone())
    }
}

impl<P: Presentation> fmt::Display for Instance<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.puzzle.write(&self.position, f)
    }
}

impl<P: Presentation> fmt::Debug for Instance<P> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_tuple("Instance").field(&self.to_string()).finish()
    }
}

impl<P: Presentation> Serialize for Instance<P> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        self.puzzle.rows(&self.position).serialize(to)
    }
}
