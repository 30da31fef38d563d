//! Runs a job on its own thread, so that Python's thread can wait for it and still handle Ctrl-C.

use std::collections::VecDeque;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::sync::{Arc, LazyLock, Mutex, PoisonError};
use std::time::Duration;

use puzzle_toolkit::cli::host;
use puzzle_toolkit::core::Stop;
use puzzle_toolkit::{Advice, Budget, Error};
use pyo3::exceptions::{PyRuntimeError, PyStopIteration};
use pyo3::prelude::*;

use crate::answer::Answer;
use crate::errors::{Raised, worded};
use crate::position::Position;
use crate::pulse::{INTERVAL, Pulse};
use crate::request::{Common, Request};

/// The stack of a main thread on Linux, which the searches assume.
const STACK_BYTES: usize = 8 << 20;
/// The work gets this far ahead of its reader.
const ITEMS_AHEAD: usize = 64;

/// A child of `fork` has none of the threads of rayon's global pool, so only this process may use it.
static FIRST_PROCESS: LazyLock<u32> = LazyLock::new(std::process::id);

#[derive(IntoPyObject)]
pub(crate) enum Item {
    Answer(Answer),
    Position(Position),
    Note(String),
}

type Errand = Box<dyn FnOnce(&Pulse) -> PyResult<()> + Send>;

enum Message {
    Item(Item),
    Failure(PyErr),
    /// Work for Python's thread.
    Errand(Errand),
}

/// Where work hands in its results. That fails once nobody listens.
#[derive(Clone)]
pub(crate) struct Outlet(SyncSender<Message>);

impl Outlet {
    fn send(&self, message: Message) -> Result<(), Error> {
        self.0.send(message).map_err(|_| Stop::Cancelled.into())
    }

    pub(crate) fn give(&self, answer: Answer) -> Result<(), Error> {
        self.send(Message::Item(Item::Answer(answer)))
    }

    pub(crate) fn give_position(&self, position: Position) -> Result<(), Error> {
        self.send(Message::Item(Item::Position(position)))
    }

    pub(crate) fn warn(&self, notes: &[Advice]) {
        notes.iter().for_each(|note| _ = self.send(Message::Item(Item::Note(worded(note)))));
    }

    /// Has the thread that reads the job do `work`, and waits for it. An exception is raised there, and
    /// cancels the job.
    pub(crate) fn on_python_thread<T: Send + 'static>(
        &self,
        work: impl FnOnce(&Pulse) -> PyResult<T> + Send + 'static,
    ) -> Result<T, Error> {
        let (sender, result) = mpsc::channel();
        self.send(Message::Errand(Box::new(move |pulse| {
            work(pulse).map(|it| _ = sender.send(it))
        })))?;
        result.recv().map_err(|_| Stop::Cancelled.into())
    }
}

/// An iterator over the answers of some work, and its warnings as strings.
#[pyclass(frozen, module = "puzzle_toolkit._engine")]
pub(crate) struct Job {
    /// With those that have been taken from the channel already.
    messages: Option<Mutex<(Receiver<Message>, VecDeque<Message>)>>,
    cancel: Arc<AtomicBool>,
    pulse: Arc<Pulse>,
    /// The process that has its thread.
    process: u32,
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
        let (cancel, (sender, messages)) =
            (Arc::new(AtomicBool::new(false)), mpsc::sync_channel(ITEMS_AHEAD));
        let pulse = Arc::new(Pulse::new(request.progress.take()));
        let recorder = Arc::clone(&pulse);
        let budget = budget(&options)?
            .with_cancel_flag(Arc::clone(&cancel))
            .with_progress(move |progress| recorder.record(progress));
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
                    _ = outlet.send(Message::Failure(error));
                }
            })
            .map_err(PyErr::from)?;
        let (messages, process) =
            (Some(Mutex::new((messages, VecDeque::new()))), std::process::id());
        Ok(Self { messages, cancel, pulse, process })
    }

    fn next(&self, py: Python<'_>) -> PyResult<Option<Item>> {
        let Some(messages) = self.messages.as_ref().filter(|_| self.process == std::process::id())
        else {
            let cause = "this iterator was started before a fork; start a new one in this process";
            return Err(PyRuntimeError::new_err(cause));
        };
        // Taking all that are ready wakes the work once, and not for each.
        let wait = || {
            let (channel, taken) = &mut *messages.lock().unwrap_or_else(PoisonError::into_inner);
            let first = taken.pop_front().map_or_else(|| channel.recv_timeout(INTERVAL), Ok);
            taken.extend(channel.try_iter().take(ITEMS_AHEAD.saturating_sub(taken.len())));
            first
        };
        loop {
            let ready = messages.try_lock().ok().and_then(|mut messages| messages.1.pop_front());
            let message = ready.map_or_else(|| py.detach(wait), Ok);
            self.pulse.beat(py)?;
            match message {
                Ok(Message::Item(item)) => return Ok(Some(item)),
                Ok(Message::Failure(error)) => return Err(error),
                Ok(Message::Errand(work)) => work(&self.pulse)?,
                Err(RecvTimeoutError::Disconnected) => return Ok(None),
                Err(RecvTimeoutError::Timeout) => {}
            }
        }
    }
}

impl Drop for Job {
    fn drop(&mut self) {
        // After a fork, the channel may be locked by a thread that is gone.
        if self.process != std::process::id() {
            std::mem::forget(self.messages.take());
        }
    }
}

#[pymethods]
impl Job {
    fn __iter__(this: Py<Self>) -> Py<Self> {
        this
    }

    fn __next__(&self, py: Python<'_>) -> PyResult<Option<Item>> {
        self.next(py).map_err(|error| {
            // From a callback, it would look like the end of the results.
            if !error.is_instance_of::<PyStopIteration>(py) {
                return error;
            }
            let wrapped = PyRuntimeError::new_err("a callback raised StopIteration");
            wrapped.set_cause(py, Some(error));
            wrapped
        })
    }

    /// Tells the work to stop.
    fn close(&self) {
        self.cancel.store(true, Relaxed);
    }
}
