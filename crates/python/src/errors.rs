//! The engine's errors and advice, in Python's terms.

use puzzle_toolkit::{Advice, Error, ErrorKind, Origin, Setting};
use pyo3::prelude::*;

pyo3::import_exception!(puzzle_toolkit._errors, InputError);
pyo3::import_exception!(puzzle_toolkit._errors, LimitError);

/// As a keyword argument.
fn keyword(setting: &Setting) -> String {
    let name = setting.name.replace('-', "_");
    match &setting.value {
        Some(value) if value.parse::<u64>().is_ok() => format!("{name}={value}"),
        Some(value) => format!("{name}={value:?}"),
        None => format!("`{name}`"),
    }
}

pub(crate) fn worded(advice: &Advice) -> String {
    advice.worded(keyword)
}

pub(crate) fn raised(error: Error) -> PyErr {
    let origin = match error.origin() {
        Some(Origin::Named(name)) => format!("{name}: "),
        Some(Origin::Setting(setting)) => format!("{}: ", keyword(setting)),
        _ => String::new(),
    };
    let parts = (origin + &worded(&error.summary()), error.cause().to_owned(), error.line());
    match error.kind() {
        ErrorKind::Input => InputError::new_err(parts),
        _ => LimitError::new_err(parts),
    }
}

/// An exception for Python, which `?` makes of the engine's errors too.
pub(crate) struct Raised(PyErr);

impl From<Error> for Raised {
    fn from(error: Error) -> Self {
        Self(raised(error))
    }
}

impl From<PyErr> for Raised {
    fn from(error: PyErr) -> Self {
        Self(error)
    }
}

impl From<Raised> for PyErr {
    fn from(Raised(error): Raised) -> Self {
        error
    }
}
