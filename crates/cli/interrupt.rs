//! Ctrl-C and the limits: work is asked to stop, and soon after the process ends regardless.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{fs, process, thread};

use memory_stats::memory_stats;

use crate::cli::failure::{Failure, Status};
use crate::cli::progress;
use crate::core::Stop;

/// Time for work to notice the flag and tidy up. Work that waits for input never notices,
/// nor does one pass over a huge board.
const GRACE: Duration = Duration::from_millis(300);
const MEMORY_PULSE: Duration = Duration::from_millis(2);
/// However low the limit, the program's own code has to be loaded.
const LEAST_ROOM: usize = 8 << 20;

static UNFINISHED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

static FLAG: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| {
    let flag = Arc::new(AtomicBool::new(false));
    let raised = Arc::clone(&flag);
    // Without a handler Ctrl-C still ends the process, only less tidily.
    let _ = ctrlc::set_handler(move || {
        raised.store(true, Ordering::Relaxed);
        thread::sleep(GRACE);
        abandon(Status::Interrupted);
    });
    flag
});

/// The flag that Ctrl-C raises. The handler is installed by the first call.
pub(crate) fn flag() -> Arc<AtomicBool> {
    Arc::clone(&FLAG)
}

/// Ends the process with status 3 if work passes a limit and does not notice: a budget knows only
/// the memory that is reserved in it.
pub(crate) fn enforce(time: Option<Duration>, memory: Option<usize>) {
    if time.is_none() && memory.is_none() {
        return;
    }
    let resident = || memory_stats().map_or(0, |stats| stats.physical_mem);
    let (start, time) = (Instant::now(), time.unwrap_or(Duration::MAX).saturating_add(GRACE));
    let memory = memory.map(|bytes| bytes.saturating_add(bytes / 32).max(resident() + LEAST_ROOM));
    let watch = move || {
        let stop = loop {
            thread::sleep(if memory.is_some() { MEMORY_PULSE } else { time });
            if memory.is_some_and(|most| resident() > most) {
                break Stop::Memory;
            } else if start.elapsed() >= time {
                break Stop::Time;
            }
        };
        Failure::from(stop).print(None);
        abandon(Status::Limit);
    };
    // Without this thread, work still stops when it next looks at its budget.
    let _ = thread::Builder::new().spawn(watch);
}

fn abandon(status: Status) -> ! {
    progress::clear();
    // `play` may be waiting for a secret, with the terminal's echo off.
    let _ = ratatui::crossterm::terminal::disable_raw_mode();
    let paths = unfinished();
    for path in paths.iter() {
        let _ = fs::remove_file(path).or_else(|_| fs::remove_dir_all(path));
    }
    process::exit(status as i32);
}

fn unfinished() -> MutexGuard<'static, Vec<PathBuf>> {
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// While this lives, a temporary file or folder is removed if the process is ended early.
pub(crate) struct RemoveOnInterrupt(PathBuf);

impl RemoveOnInterrupt {
    pub(crate) fn new(path: &Path) -> Self {
        LazyLock::force(&FLAG);
        unfinished().push(path.to_owned());
        Self(path.to_owned())
    }
}

impl Drop for RemoveOnInterrupt {
    fn drop(&mut self) {
        unfinished().retain(|path| *path != self.0);
    }
}
