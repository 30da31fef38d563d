//! The keyword arguments of a call. One that is left out keeps the engine's default.

use std::num::NonZero;
use std::path::PathBuf;
use std::str::FromStr;

use puzzle_toolkit::choice::Choice;
use puzzle_toolkit::cli::host;
use puzzle_toolkit::{Budget, Error, Input, InputError, Playback};
use pyo3::conversion::FromPyObjectOwned;
use pyo3::exceptions::PyTypeError;
use pyo3::prelude::*;
use pyo3::types::PyDict;

use crate::errors::raised;

/// Text, or the path of a file of it.
#[derive(FromPyObject)]
pub(crate) enum Source {
    Text(String),
    File(PathBuf),
}

impl Source {
    pub(crate) fn read(&self, most_bytes: usize, budget: &Budget) -> Result<Input, Error> {
        match self {
            Self::Text(text) => Input::read("the text", text.as_bytes(), most_bytes, budget),
            Self::File(path) => host::read(path, most_bytes, budget),
        }
    }
}

macro_rules! options {
    ($($name:ident: $kind:ty,)*) => {
        /// Python has checked that its function takes those that are given.
        pub(crate) struct Options {
            $(pub(crate) $name: $kind,)*
        }

        impl FromPyObject<'_, '_> for Options {
            type Error = PyErr;

            fn extract(given: Borrowed<'_, '_, PyAny>) -> PyResult<Self> {
                let given = given.cast::<PyDict>()?;
                Ok(Self { $($name: option(&given, stringify!($name))?,)* })
            }
        }
    };
}

fn option<'py, T: Default + FromPyObjectOwned<'py>>(
    given: &Bound<'py, PyDict>,
    name: &str,
) -> PyResult<T> {
    let Some(value) = given.get_item(name)?.filter(|value| !value.is_none()) else {
        return Ok(T::default());
    };
    value.extract().map_err(|error: T::Error| {
        match Into::<PyErr>::into(error).is_instance_of::<PyTypeError>(given.py()) {
            true => PyTypeError::new_err(format!("`{name}` cannot be a {}", value.get_type())),
            false => raised(Error::input(format!("`{name}` is out of range"))),
        }
    })
}

options! {
    time_limit: Option<f64>,
    memory_limit: Option<String>,
    threads: Option<NonZero<u16>>,
    progress: Option<Py<PyAny>>,

    config: Option<PathBuf>,
    colours: Option<String>,
    length: Option<usize>,
    no_repeats: bool,
    black_only: bool,
    no_leading_zero: bool,
    size: Option<String>,
    goal: Option<String>,
    car: Option<String>,
    metric: Option<String>,
    method: Option<String>,
    search: Option<String>,
    heuristic: Option<String>,
    notation: Option<String>,
    reverse: bool,

    source: Option<Source>,
    many: bool,
    seed: u64,
    count: u64,
    explain: bool,
    steps: bool,
    stats: bool,
    moves: Option<Source>,
    unsolvable: bool,
    any: bool,
    distance: Option<usize>,
    min_distance: Option<usize>,
    solve: bool,
    strip: bool,
    title: Option<String>,
    searches: Vec<String>,
    heuristics: Vec<String>,

    secret: String,
    guess: String,
    limit: Option<u64>,
    clues: Option<usize>,
    unique: bool,
    no_count: bool,
    strategy: Option<String>,
    first: Option<String>,
    consistent: bool,
    max_guesses: Option<NonZero<usize>>,
    width: Option<NonZero<usize>>,
    tree: Option<Source>,
    with_tree: bool,
}

impl Options {
    pub(crate) fn config(&self) -> Result<Option<Input>, Error> {
        self.config.as_deref().map(host::config).transpose()
    }

    pub(crate) fn playback(&self) -> Option<Playback> {
        (self.solve || self.strip).then_some(if self.strip {
            Playback::Strip
        } else {
            Playback::Animation
        })
    }
}

pub(crate) fn parsed<T: FromStr<Err = InputError>>(
    name: &Option<String>,
) -> Result<Option<T>, Error> {
    Ok(name.as_deref().map(str::parse).transpose()?)
}

/// The value that has this `name`, or else the default.
pub(crate) fn chosen<T: Choice + Default>(name: &Option<String>) -> Result<T, Error> {
    name.as_deref().map_or_else(|| Ok(T::default()), T::named)
}
