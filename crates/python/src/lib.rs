//! The native half of the Python package. It reads keywords into the engine's options, and runs each
//! job on its own thread. `puzzle_toolkit/` has the functions that users call.

mod answer;
mod errors;
mod heuristic;
mod job;
mod mastermind;
mod position;
mod pulse;
mod request;
mod rules;
mod tiles;
mod verbs;

#[pyo3::pymodule]
mod _engine {
    use std::ffi::OsString;

    use pyo3::prelude::*;

    #[pymodule_export]
    use crate::answer::Answer;
    #[pymodule_export]
    use crate::job::Job;
    #[pymodule_export]
    use crate::position::Position;
    #[pymodule_export]
    use crate::rules::Rules;

    #[pymodule_export]
    const VERSION: &str = env!("CARGO_PKG_VERSION");

    /// Runs the `toolkit` command, and returns its exit status.
    #[pyfunction]
    fn command(py: Python<'_>, arguments: Vec<OsString>) -> u8 {
        py.detach(|| puzzle_toolkit::cli::toolkit_on(arguments))
    }

    /// Every preset.
    #[pyfunction]
    fn presets() -> Vec<Answer> {
        puzzle_toolkit::config::presets().map(|preset| Answer::new(&preset)).collect()
    }
}
