//! The `toolkit` command.

use std::process::ExitCode;
use std::{panic, thread};

use puzzle_toolkit::cli::toolkit;

/// What the main thread has on Linux and macOS. Windows gives it 1 MiB.
const STACK_BYTES: usize = 8 << 20;

fn main() -> ExitCode {
    // Elsewhere the work stays here: Linux lists a contestant's processes under the main thread.
    if cfg!(windows)
        && let Ok(worker) = thread::Builder::new().stack_size(STACK_BYTES).spawn(toolkit)
    {
        return worker.join().unwrap_or_else(|fault| panic::resume_unwind(fault));
    }
    toolkit()
}
