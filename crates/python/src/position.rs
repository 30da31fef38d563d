//! A board with its rules, on which Python makes moves.

use std::any::Any;
use std::borrow::Cow;
use std::hash::BuildHasher;
use std::sync::Arc;

use puzzle_toolkit::core::PuzzleSpace;
use puzzle_toolkit::{Budget, Controls, Error, Family, Format, Instance, Label, Setting};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyString};
use pythonize::pythonize;
use rustc_hash::FxBuildHasher;

use crate::errors::Raised;

/// An [`Instance`] of any puzzle.
trait AnyInstance: Any + Send + Sync + std::fmt::Display {
    fn moves(&self) -> Vec<Label>;
    fn after(&self, moves: &str) -> Result<Box<dyn AnyInstance>, Error>;
    fn is_solved(&self) -> bool;
    fn rows<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>>;
    /// Text that reads back as it, under its rules.
    fn source(&self) -> String;
    fn equals(&self, other: &dyn Any) -> bool;
    fn hash(&self) -> u64;
    fn svg(&self) -> Option<String>;
}

impl<P: Controls> AnyInstance for Instance<P> {
    fn moves(&self) -> Vec<Label> {
        self.moves()
    }

    fn after(&self, moves: &str) -> Result<Box<dyn AnyInstance>, Error> {
        Ok(Box::new(self.after(moves)?))
    }

    fn is_solved(&self) -> bool {
        PuzzleSpace::is_goal(self.puzzle(), self.position())
    }

    fn rows<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        Ok(pythonize(py, self)?)
    }

    fn source(&self) -> String {
        let rows = || serde_json::to_string(self).expect("a board is plain data");
        self.puzzle().export(self.position(), Format::Config).unwrap_or_else(rows)
    }

    fn equals(&self, other: &dyn Any) -> bool {
        other.downcast_ref::<Self>().is_some_and(|other| canonical(other) == canonical(self))
    }

    fn hash(&self) -> u64 {
        FxBuildHasher.hash_one(canonical(self))
    }

    fn svg(&self) -> Option<String> {
        Some(self.draw(None, None, &Budget::unlimited()).ok()?.svg)
    }
}

/// Positions that differ only by interchangeable pieces are equal, as they are in a census.
fn canonical<P: Controls>(instance: &Instance<P>) -> Cow<'_, P::State> {
    let position = instance.position();
    instance.puzzle().canonical(position).map_or(Cow::Borrowed(position), Cow::Owned)
}

/// A board with its rules and its goal. It is immutable, hashable and picklable, and every function
/// of its puzzle takes it as a board.
#[pyclass(frozen, module = "puzzle_toolkit")]
pub(crate) struct Position {
    instance: Box<dyn AnyInstance>,
    /// The name of its family, such as `fifteen`.
    #[pyo3(get)]
    puzzle: &'static str,
    rules: Arc<[Setting]>,
}

impl Position {
    /// `board` and `rules` are those of a [`Detached`](puzzle_toolkit::options::Detached).
    pub(crate) fn new<F: Family>(board: Instance<F::Puzzle>, rules: Arc<[Setting]>) -> Self {
        Self { instance: Box::new(board), puzzle: F::NAME, rules }
    }
}

#[pymethods]
impl Position {
    /// The legal moves, named as in a solution.
    fn moves<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        Ok(pythonize(py, &self.instance.moves())?)
    }

    /// The position after `move`. A string may hold several moves. An illegal one raises `InputError`.
    #[pyo3(signature = (r#move, /))]
    fn apply(&self, r#move: &Bound<'_, PyAny>) -> Result<Self, Raised> {
        let instance = if let Ok(text) = r#move.cast::<PyString>() {
            self.instance.after(&text.to_cow()?)?
        } else if let Ok(number) = r#move.extract::<i64>() {
            let unknown = |_| Error::input(format!("`{number}` is not a move"));
            self.instance.after(&u32::try_from(number).map_err(unknown)?.to_string())?
        } else {
            let kind = r#move.get_type().name()?;
            return Err(
                PyTypeError::new_err(format!("a move is a str or an int, not {kind}")).into()
            );
        };
        Ok(Self { instance, puzzle: self.puzzle, rules: Arc::clone(&self.rules) })
    }

    /// Whether it is the goal.
    #[getter]
    fn is_solved(&self) -> bool {
        self.instance.is_solved()
    }

    /// A new list of its rows.
    #[getter]
    fn board<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        self.instance.rows(py)
    }

    /// The keywords under which `_source` reads back.
    #[getter(_rules)]
    fn rules<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyDict>> {
        let keywords = PyDict::new(py);
        for Setting { name, value } in self.rules.iter() {
            // A line break tells the text of a config from the name of one.
            let end = if *name == "config" { "\n" } else { "" };
            keywords.set_item(name, value.as_ref().map(|text| format!("{text}{end}")))?;
        }
        Ok(keywords)
    }

    #[getter(_source)]
    fn source(&self) -> String {
        self.instance.source()
    }

    fn __eq__(&self, other: &Self) -> bool {
        self.instance.equals(&*other.instance) && self.rules == other.rules
    }

    /// An order with no meaning, which breaks ties in a `heapq`.
    fn __lt__(&self, other: &Self) -> bool {
        self.instance.hash() < other.instance.hash()
    }

    fn __le__(&self, other: &Self) -> bool {
        self.instance.hash() <= other.instance.hash()
    }

    fn __hash__(&self) -> u64 {
        self.instance.hash()
    }

    fn __str__(&self) -> String {
        format!("{:#}", self.instance)
    }

    fn __repr__(&self) -> String {
        format!("<{} position {}>", self.puzzle, self.instance.to_string().replace('\n', "/"))
    }

    fn _repr_svg_(&self) -> Option<String> {
        self.instance.svg()
    }

    /// A pickle holds only a call of the public `position`, so that later releases can open it.
    fn __reduce__<'py>(&self, py: Python<'py>) -> PyResult<(Bound<'py, PyAny>, (String,))> {
        let partial = py.import("functools")?.getattr("partial")?;
        let position = py.import(format!("puzzle_toolkit.{}", self.puzzle))?.getattr("position")?;
        Ok((partial.call((position,), Some(&self.rules(py)?))?, (self.source(),)))
    }
}
