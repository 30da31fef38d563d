//! What a call from Python hands over: its keyword arguments, and the text to read.

use std::num::NonZero;
use std::path::PathBuf;
use std::sync::Arc;

use puzzle_toolkit::cli::host;
use puzzle_toolkit::{Budget, Error, Input};
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::errors::Raised;

/// A function from a position to a number of moves.
#[derive(Clone)]
pub(crate) struct Function(pub(crate) Arc<Py<PyAny>>);

impl FromPyObject<'_, '_> for Function {
    type Error = PyErr;

    fn extract(function: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        Ok(Self(Arc::new(function.to_owned().unbind())))
    }
}

/// An entry of the `heuristic` of `compare`, or the one of `solve`.
#[derive(FromPyObject)]
pub(crate) struct Given {
    pub(crate) name: String,
    /// `None` for one of the toolkit's own.
    pub(crate) function: Option<Function>,
}

/// Text, or the path of a file of it.
#[derive(FromPyObject)]
pub(crate) enum Source {
    Text(String),
    File(PathBuf),
}

impl Source {
    pub(crate) fn read(&self, max_bytes: usize, budget: &Budget) -> Result<Input, Error> {
        match self {
            Self::Text(text) => Input::read("the text", text.as_bytes(), max_bytes, budget),
            Self::File(path) => host::read(path, max_bytes, budget),
        }
    }
}

/// Keyword arguments, which come as JSON. Python has checked that its function takes them all.
pub(crate) struct Keywords(Map<String, Value>);

impl FromPyObject<'_, '_> for Keywords {
    type Error = PyErr;

    fn extract(json: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
        let keywords = serde_json::from_str(&json.extract::<String>()?);
        keywords.map(Self).map_err(|error| PyTypeError::new_err(error.to_string()))
    }
}

impl Keywords {
    /// One of the engine's structs of options. A keyword that is left out keeps its default.
    pub(crate) fn options<T: DeserializeOwned>(&self) -> Result<T, Raised> {
        T::deserialize(&self.0).map_err(|error| {
            // serde does not say which key is at fault, so each is tried by itself.
            let is_bad = |(key, value): &(&String, &Value)| {
                T::deserialize(&Map::from_iter([((*key).clone(), (*value).clone())])).is_err()
            };
            let key = self.0.iter().find(is_bad).map_or("", |(key, _)| key);
            let cause = error.to_string();
            if cause.starts_with("invalid type") {
                PyTypeError::new_err(format!("`{key}`: {cause}")).into()
            } else if cause.starts_with("invalid value") {
                Error::input(format!("`{key}` is out of range")).into()
            } else if let Some((given, names)) =
                cause.strip_prefix("unknown variant ").and_then(|it| it.split_once(", expected "))
            {
                let names = names.trim_start_matches("one of ").replace('`', "");
                let cause = format!("there is no {key} {given}");
                Error::input(cause).with_advice(format!("choose from {names}")).into()
            } else {
                Error::input(format!("`{key}`: {cause}")).into()
            }
        })
    }
}

/// The keywords that every job takes.
#[derive(Default, Deserialize)]
#[serde(default)]
pub(crate) struct Common {
    pub(crate) time_limit: Option<f64>,
    pub(crate) memory_limit: Option<String>,
    pub(crate) threads: Option<NonZero<u16>>,
    pub(crate) seed: u64,
}

/// One call of a verb.
#[derive(FromPyObject)]
pub(crate) struct Request {
    pub(crate) verb: String,
    pub(crate) keywords: Keywords,
    /// The boards, the clues or the secret.
    pub(crate) source: Option<Source>,
    /// Whether that may hold several instances.
    pub(crate) many: bool,
    /// The moves, the tree or the guess.
    pub(crate) second: Option<Source>,
    pub(crate) progress: Option<Py<PyAny>>,
    /// Those of `compare`; or that of `solve`, if it is a function.
    pub(crate) heuristics: Vec<Given>,
}

impl Request {
    pub(crate) fn seed(&self) -> Result<u64, Raised> {
        Ok(self.keywords.options::<Common>()?.seed)
    }
}
