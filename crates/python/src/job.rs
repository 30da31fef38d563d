//! Runs a job on its own thread, so that Python's thread can wait for it and still handle Ctrl-C.

use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};
use std::time::{Duration, Instant};

use puzzle_toolkit::cli::host;
use puzzle_toolkit::core::{Progress, Stop};
use puzzle_toolkit::{Advice, Budget, Error};
use pyo3::exceptions::PyRuntimeError;
use pyo3::prelude::*;

use crate::answer::Answer;
use crate::errors::{Raised, worded};
use crate::request::{Common, Request};

/// The time between two checks of Python's signals, and between two calls of `progress`.
const PULSE: Duration = Duration::from_millis(50);
/// The stack of a main thread on Linux, which the searches assume.
const STACK_BYTES: usize = 8 << 20;
/// The work gets this far ahead of its reader.
const ITEMS_AHEAD: usize = 64;

/// A child of `fork` has none of the threads of rayon's global pool, so only this process may use it.
static FIRST_PROCESS: LazyLock<u32> = LazyLock::new(std::process::id);

#[derive(IntoPyObject)]
enum Item {
    Answer(Answer),
    Note(String),
}

/// Where work hands in its results.
pub(crate) struct Outlet(SyncSender<PyResult<Item>>);

impl Outlet {
    /// Fails once nobody listens.
    pub(crate) fn give(&self, answer: Answer) -> Result<(), Error> {
        self.0.send(Ok(Item::Answer(answer))).map_err(|_| Stop::Cancelled.into())
    }

    pub(crate) fn warn(&self, notes: &[Advice]) {
        notes.iter().for_each(|note| _ = self.0.send(Ok(Item::Note(worded(note)))));
    }
}

/// The stage, the work done and the total work, until Python has been sent them.
type Latest = Arc<Mutex<Option<(String, u64, Option<u64>)>>>;

/// An iterator over the answers of some work, and its warnings as strings.
#[pyclass(frozen, module = "puzzle_toolkit._engine")]
pub(crate) struct Job {
    items: Mutex<(Receiver<PyResult<Item>>, Instant)>,
    cancel: Arc<AtomicBool>,
    progress: Option<(Py<PyAny>, Latest)>,
}

fn budget(options: &Common) -> Result<Budget, Error> {
    let time = options.time_limit.map_or(Ok(Duration::MAX), Duration::try_from_secs_f64);
    let time =
        time.map_err(|_| Error::input("`time_limit` is a number of seconds, such as 10 or 0.5"))?;
    let memory = host::memory_limit(options.memory_limit.as_deref())?;
    Ok(Budget::unlimited().with_time_limit(time).with_memory_limit(memory))
}

impl Job {
    pub(crate) fn start(
        mut request: Request,
        work: impl FnOnce(&Request, &Budget, &Outlet) -> Result<(), Raised> + Send + 'static,
    ) -> Result<Self, Raised> {
        let options: Common = request.keywords.options()?;
        let (cancel, (sender, items)) =
            (Arc::new(AtomicBool::new(false)), mpsc::sync_channel(ITEMS_AHEAD));
        let mut budget = budget(&options)?.with_cancel_flag(Arc::clone(&cancel));
        let progress =
            request.progress.take().map(|callback| (callback, Arc::new(Mutex::new(None))));
        if let Some(latest) = progress.as_ref().map(|progress| Arc::clone(&progress.1)) {
            budget = budget.with_progress(move |Progress { stage, done, total, .. }| {
                latest
                    .try_lock()
                    .into_iter()
                    .for_each(|mut latest| *latest = Some((stage.to_owned(), done, total)));
            });
        }
        let pool = (options.threads.is_some() || *FIRST_PROCESS != std::process::id()).then(|| {
            let threads = options.threads.map_or(0, |threads| threads.get().into());
            rayon::ThreadPoolBuilder::new().num_threads(threads).stack_size(STACK_BYTES).build()
        });
        let pool = pool.transpose().map_err(|error| PyRuntimeError::new_err(error.to_string()))?;
        std::thread::Builder::new()
            .stack_size(STACK_BYTES)
            .spawn(move || {
                let outlet = Outlet(sender);
                let work = || work(&request, &budget, &outlet);
                let outcome = catch_unwind(AssertUnwindSafe(|| match &pool {
                    Some(pool) => pool.install(work),
                    None => work(),
                }));
                let fault = |_| Err(PyRuntimeError::new_err("the toolkit met a fault of its own"));
                if let Err(error) =
                    outcome.map_or_else(fault, |outcome| outcome.map_err(PyErr::from))
                {
                    let _ = outlet.0.send(Err(error));
                }
            })
            .map_err(PyErr::from)?;
        Ok(Self { items: Mutex::new((items, Instant::now())), cancel, progress })
    }

    /// The next item, and whether a pulse has passed.
    fn wait(&self) -> (Result<PyResult<Item>, RecvTimeoutError>, bool) {
        let (items, last_pulse) = &mut *self.items.lock().unwrap_or_else(PoisonError::into_inner);
        let item = items.recv_timeout(PULSE);
        let is_due = last_pulse.elapsed() >= PULSE;
        if is_due {
            *last_pulse = Instant::now();
        }
        (item, is_due)
    }
}

#[pymethods]
impl Job {
    fn __iter__(this: Py<Self>) -> Py<Self> {
        this
    }

    fn __next__(&self, py: Python<'_>) -> PyResult<Option<Item>> {
        loop {
            let (item, is_due) = py.detach(|| self.wait());
            py.check_signals()?;
            if let Some((callback, latest)) = self.progress.as_ref().filter(|_| is_due) {
                let stage = latest.lock().unwrap_or_else(PoisonError::into_inner).take();
                stage.map(|stage| callback.call1(py, stage)).transpose()?;
            }
            match item {
                Ok(item) => return item.map(Some),
                Err(RecvTimeoutError::Disconnected) => return Ok(None),
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
    }

    /// Tells the work to stop.
    fn close(&self) {
        self.cancel.store(true, Relaxed);
    }
}
