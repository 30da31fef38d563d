//! A result of any job, on its way to Python.

use std::fmt::Display;

use puzzle_toolkit::{Advice, Budget, Drawing, Error, Outcome};
use pyo3::prelude::*;
use serde::Serialize;

use crate::errors::{raised, worded};

type Draw = Box<dyn Fn() -> Result<String, Error> + Send + Sync>;

/// What the command would print, in both of its forms.
#[pyclass(frozen, module = "puzzle_toolkit._engine")]
pub(crate) struct Answer {
    #[pyo3(get)]
    json: String,
    #[pyo3(get)]
    text: String,
    #[pyo3(get)]
    notes: Vec<String>,
    draw: Option<Draw>,
}

impl Answer {
    pub(crate) fn new(outcome: &impl Outcome) -> Self {
        Self::of(outcome, outcome, outcome.notes())
    }

    pub(crate) fn of(data: &impl Serialize, text: impl Display, notes: &[Advice]) -> Self {
        // This serialiser is not meant for people, so the engine marks its big numbers for it.
        let data =
            serde_content::Serializer::new().serialize(data).expect("results are plain data");
        let json = serde_json::to_string(&data).expect("results are plain data");
        Self { json, text: text.to_string(), notes: notes.iter().map(worded).collect(), draw: None }
    }

    /// The picture is made only if it is asked for.
    pub(crate) fn with_svg(
        self,
        draw: impl Fn() -> Result<String, Error> + Send + Sync + 'static,
    ) -> Self {
        Self { draw: Some(Box::new(draw)), ..self }
    }

    /// For a drawing that needs no search.
    pub(crate) fn drawn(
        self,
        draw: impl Fn(&Budget) -> Result<Drawing, Error> + Send + Sync + 'static,
    ) -> Self {
        self.with_svg(move || Ok(draw(&Budget::unlimited())?.svg))
    }
}

#[pymethods]
impl Answer {
    /// Its picture, if it has one.
    fn svg(&self, py: Python<'_>) -> PyResult<Option<String>> {
        py.detach(|| self.draw.as_ref().map(|draw| draw()).transpose()).map_err(raised)
    }
}
