//! Searches under a heuristic that is a Python function.

use std::sync::{Arc, OnceLock};

use puzzle_toolkit::core::{Algorithm, PuzzleSpace, Stop};
use puzzle_toolkit::options::Detached;
use puzzle_toolkit::verbs::Found;
use puzzle_toolkit::{Budget, Error, Family};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;

use crate::job::Outlet;
use crate::position::Position;
use crate::request::Function;

impl Function {
    /// Runs the search on Python's thread, where the function expects to be called and Ctrl-C reaches it.
    pub(crate) fn search<F: Family>(
        &self,
        Detached { board, rules }: Detached<F::Puzzle>,
        algorithm: Algorithm,
        budget: &Budget,
        outlet: &Outlet,
    ) -> Result<Found<<F::Puzzle as PuzzleSpace>::Move>, Error> {
        let (function, budget, rules) = (Arc::clone(&self.0), budget.clone(), Arc::from(rules));
        outlet.on_python_thread(move |pulse| {
            let estimate = |py: Python<'_>, position| {
                pulse.beat(py)?;
                let position = Position::new::<F>(position, Arc::clone(&rules));
                let moves = function.bind(py).call1((position,))?;
                moves.extract::<f64>().map_err(|_| {
                    PyTypeError::new_err(format!("the heuristic gave {moves:?}, not a number"))
                })
            };
            let exception = OnceLock::new();
            let heuristic = |position| {
                Python::attach(|py| estimate(py, position)).map_err(|raised| {
                    _ = exception.set(raised);
                    Stop::Cancelled.into()
                })
            };
            let found = board.search(algorithm, &heuristic, &budget);
            exception.into_inner().map_or(Ok(found), Err)
        })?
    }
}
