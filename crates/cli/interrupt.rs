//! Ctrl-C: work is asked to stop, and the process ends shortly after even if it does not.

use std::path::{Path, PathBuf};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};
use std::time::Duration;
use std::{fs, process, thread};

use crate::failure::Status;
use crate::progress;

/// Time for work to notice the flag and tidy up. Work that waits for input never notices.
const GRACE: Duration = Duration::from_millis(300);

static UNFINISHED: Mutex<Vec<PathBuf>> = Mutex::new(Vec::new());

static FLAG: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| {
    let flag = Arc::new(AtomicBool::new(false));
    let raised = Arc::clone(&flag);
    // Without a handler Ctrl-C still ends the process, only less tidily.
    let _ = ctrlc::set_handler(move || {
        raised.store(true, Ordering::Relaxed);
        thread::sleep(GRACE);
        progress::clear();
        // `play` may be waiting for a secret, with the terminal's echo off.
        let _ = ratatui::crossterm::terminal::disable_raw_mode();
        let paths = unfinished();
        for path in paths.iter() {
            let _ = fs::remove_file(path).or_else(|_| fs::remove_dir_all(path));
        }
        process::exit(Status::Interrupted as i32);
    });
    flag
});

/// The flag that Ctrl-C raises. The handler is installed by the first call.
pub(crate) fn flag() -> Arc<AtomicBool> {
    Arc::clone(&FLAG)
}

fn unfinished() -> MutexGuard<'static, Vec<PathBuf>> {
    UNFINISHED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// While this lives, Ctrl-C removes a temporary file or folder before it ends the process.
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
