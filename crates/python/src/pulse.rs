//! What Python's thread does regularly while a job runs: it handles signals, and reports progress.

use std::sync::{Mutex, PoisonError};
use std::time::{Duration, Instant};

use puzzle_toolkit::core::Progress;
use pyo3::prelude::*;

/// The time between two checks of Python's signals, and between two calls of `progress`.
pub(crate) const INTERVAL: Duration = Duration::from_millis(50);

pub(crate) struct Pulse {
    callback: Option<Py<PyAny>>,
    /// The stage, the work done and the total work, until Python has been sent them.
    latest: Mutex<Option<(String, u64, Option<u64>)>>,
    last_report: Mutex<Instant>,
}

impl Pulse {
    pub(crate) fn new(callback: Option<Py<PyAny>>) -> Self {
        Self { callback, latest: Mutex::default(), last_report: Instant::now().into() }
    }

    /// Keeps `progress` for the next beat. Any thread may call this, and none waits.
    pub(crate) fn record(&self, Progress { stage, done, total, .. }: Progress<'_>) {
        if let Some(mut latest) = self.callback.as_ref().and_then(|_| self.latest.try_lock().ok()) {
            *latest = Some((stage.to_owned(), done, total));
        }
    }

    pub(crate) fn beat(&self, py: Python<'_>) -> PyResult<()> {
        py.check_signals()?;
        let Some(callback) = self.callback.as_ref().filter(|_| self.is_due()) else {
            return Ok(());
        };
        let stage = self.latest.lock().unwrap_or_else(PoisonError::into_inner).take();
        stage.map_or(Ok(()), |stage| callback.call1(py, stage).map(drop))
    }

    fn is_due(&self) -> bool {
        let mut last = self.last_report.lock().unwrap_or_else(PoisonError::into_inner);
        let is_due = last.elapsed() >= INTERVAL;
        if is_due {
            *last = Instant::now();
        }
        is_due
    }
}
