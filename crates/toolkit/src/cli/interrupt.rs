//! Signals and the limits: work is asked to stop, and soon after the process ends regardless.

use std::path::Path;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};
use std::{fs, process, thread};

use memory_stats::memory_stats;

use super::failure::{Failure, Status};
use super::{progress, signals};
use crate::Error;
use crate::core::Stop;

/// Time for work to notice the flag and tidy up. Work that waits for input never notices,
/// nor does one pass over a huge board.
const GRACE: Duration = Duration::from_millis(300);
const MEMORY_PULSE: Duration = Duration::from_millis(2);
/// However low the limit, the program's own code has to be loaded.
const LEAST_ROOM: usize = 8 << 20;

static CLEANUPS: Mutex<Cleanups> = Mutex::new(Cleanups { due: Vec::new(), added: 0 });

static FLAG: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| {
    let flag = Arc::new(AtomicBool::new(false));
    let raised = Arc::clone(&flag);
    signals::catch(move || {
        raised.store(true, Ordering::Relaxed);
        thread::sleep(GRACE);
        abandon(Stop::Cancelled);
    });
    flag
});

/// The flag that a signal raises. The handlers are installed by the first call.
pub(super) fn flag() -> Arc<AtomicBool> {
    Arc::clone(&FLAG)
}

/// The bytes of the process that are in memory, or 0 if the system does not tell.
pub(super) fn resident() -> usize {
    memory_stats().map_or(0, |stats| stats.physical_mem)
}

/// Ends the process with status 3 if work passes a limit and does not notice: a budget knows only
/// the memory that is reserved in it.
pub(super) fn enforce(time: Option<Duration>, memory: Option<usize>) {
    if time.is_none() && memory.is_none() {
        return;
    }
    let (start, time) = (Instant::now(), time.unwrap_or(Duration::MAX).saturating_add(GRACE));
    let memory = memory.map(|bytes| bytes.saturating_add(bytes / 32).max(resident() + LEAST_ROOM));
    let watch = move || {
        loop {
            thread::sleep(if memory.is_some() { MEMORY_PULSE } else { time });
            if memory.is_some_and(|most| resident() > most) {
                abandon(Stop::Memory);
            } else if start.elapsed() >= time {
                abandon(Stop::Time);
            }
        }
    };
    // Without this thread, work still stops when it next checks its budget.
    let _ = thread::Builder::new().spawn(watch);
}

fn abandon(stop: Stop) -> ! {
    // The lock is never given back, so nothing new is begun.
    let (cleanups, error) = (cleanups(), Error::from(stop));
    progress::clear();
    // `play` may be waiting for a secret, with the terminal's echo off.
    let _ = ratatui::crossterm::terminal::disable_raw_mode();
    cleanups.due.iter().rev().for_each(|(_, clean)| clean(&error));
    if stop == Stop::Cancelled {
        signals::die();
    }
    Failure::from(error).print(None);
    process::exit(Status::Limit as i32);
}

fn cleanups() -> MutexGuard<'static, Cleanups> {
    CLEANUPS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Holds the cleanup lock during `work`, so the process cannot end in the middle of it. `work` must
/// not drop a [`Cleanup`], which takes the same lock.
pub(super) fn with_cleanup_lock<T>(work: impl FnOnce(&mut Cleanups) -> T) -> T {
    work(&mut cleanups())
}

type Clean = Box<dyn Fn(&Error) + Send>;

/// What must be done if the process is ended early, the latest first.
pub(super) struct Cleanups {
    due: Vec<(u64, Clean)>,
    added: u64,
}

impl Cleanups {
    /// `clean` is told why the process ends.
    pub(super) fn add(&mut self, clean: impl Fn(&Error) + Send + 'static) -> Cleanup {
        LazyLock::force(&FLAG);
        self.added += 1;
        self.due.push((self.added, Box::new(clean)));
        Cleanup(self.added)
    }

    /// For a temporary file or folder.
    pub(super) fn remove(&mut self, path: &Path) -> Cleanup {
        let path = path.to_owned();
        // The work may still be adding files, so a folder can take more than one try.
        let is_gone =
            move |_| fs::remove_file(&path).or_else(|_| fs::remove_dir_all(&path)).is_ok();
        self.add(move |_| _ = (0..10).any(&is_gone))
    }
}

/// The cleanup stays registered until this is dropped.
pub(super) struct Cleanup(u64);

impl Drop for Cleanup {
    fn drop(&mut self) {
        cleanups().due.retain(|(number, _)| *number != self.0);
    }
}
