//! A result of any job, on its way to Python.

use std::borrow::Cow;
use std::fmt::Display;
use std::sync::Arc;

use puzzle_toolkit::{Advice, Budget, Count, Drawing, Error, Outcome};
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyList, PyString};
use serde::Serialize;
use serde_content::{Data, Serializer, Value};

use crate::errors::{raised, worded};

type Draw = Box<dyn Fn() -> Result<String, Error> + Send + Sync>;

trait Forms: Send + Sync {
    fn data(&self) -> Cow<'_, Value<'static>>;
    fn text(&self) -> String;
}

impl<T: Outcome + Send + Sync> Forms for T {
    fn data(&self) -> Cow<'_, Value<'static>> {
        Cow::Owned(value_of(self))
    }

    fn text(&self) -> String {
        self.to_string()
    }
}

/// The forms of a result that was only borrowed.
struct Written {
    data: Value<'static>,
    text: String,
}

impl Forms for Written {
    fn data(&self) -> Cow<'_, Value<'static>> {
        Cow::Borrowed(&self.data)
    }

    fn text(&self) -> String {
        self.text.clone()
    }
}

/// This serialiser is not meant for people, so the engine marks its big numbers for it.
fn value_of(data: &impl Serialize) -> Value<'static> {
    Serializer::new().serialize(data).expect("results are plain data")
}

/// What the command would print, in both of its forms.
#[pyclass(frozen, module = "puzzle_toolkit._engine")]
pub(crate) struct Answer {
    forms: Arc<dyn Forms>,
    #[pyo3(get)]
    notes: Vec<String>,
    draw: Option<Draw>,
}

impl Answer {
    pub(crate) fn new(outcome: &impl Outcome) -> Self {
        Self::of(outcome, outcome, outcome.notes())
    }

    pub(crate) fn of(data: &impl Serialize, text: impl Display, notes: &[Advice]) -> Self {
        let whole = Written { data: value_of(data), text: text.to_string() };
        Self { forms: Arc::new(whole), notes: notes.iter().map(worded).collect(), draw: None }
    }

    /// Each form is made only if it is asked for, and on the thread that asks. Memory that one thread
    /// takes and another frees makes them wait for each other.
    pub(crate) fn shared(outcome: &Arc<impl Outcome + Send + Sync + 'static>) -> Self {
        let notes = outcome.notes().iter().map(worded).collect();
        Self { forms: Arc::clone(outcome) as _, notes, draw: None }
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
    #[getter]
    fn json(&self) -> String {
        serde_json::to_string(&self.forms.data()).expect("results are plain data")
    }

    #[getter]
    fn text(&self) -> String {
        self.forms.text()
    }

    /// What `json` holds, without the time to write and parse that.
    fn data<'py>(&self, py: Python<'py>) -> PyResult<Bound<'py, PyAny>> {
        to_python(py, &self.forms.data())
    }

    /// Its picture, if it has one.
    fn svg(&self, py: Python<'_>) -> PyResult<Option<String>> {
        py.detach(|| self.draw.as_ref().map(|draw| draw()).transpose()).map_err(raised)
    }
}

/// The engine marks each count as `{"decimal": "123"}`, and those become `int`s.
fn to_python<'py>(py: Python<'py>, value: &Value<'_>) -> PyResult<Bound<'py, PyAny>> {
    let list = |items: &[Value<'_>]| {
        let items = items.iter().map(|item| to_python(py, item));
        PyList::new(py, items.collect::<PyResult<Vec<_>>>()?).map(Bound::into_any)
    };
    Ok(match value {
        Value::Option(Some(value)) => to_python(py, value)?,
        Value::Seq(items) | Value::Tuple(items) => list(items)?,
        Value::Struct(record) if let Data::Tuple { values } = &record.data => list(values)?,
        Value::Map(entries) => match &entries[..] {
            [(Value::String(key), Value::String(digits))] if key == "decimal" => {
                digits.parse::<Count>().expect("it is a count").into_pyobject(py)?.into_any()
            }
            _ => {
                let dict = PyDict::new(py);
                for (key, value) in entries {
                    dict.set_item(to_python(py, key)?, to_python(py, value)?)?;
                }
                dict.into_any()
            }
        },
        Value::Struct(record) if let Data::Struct { fields } = &record.data => {
            let dict = PyDict::new(py);
            for (key, value) in fields {
                dict.set_item(PyString::intern(py, key), to_python(py, value)?)?;
            }
            dict.into_any()
        }
        Value::Struct(record) if let Data::NewType { value } = &record.data => {
            to_python(py, value)?
        }
        other => pythonize::pythonize(py, other)?,
    })
}
