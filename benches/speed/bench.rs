//! Running a program, measuring it, and printing a row.

use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Instant;

use serde_json::Value;

/// One run of a program, start-up included.
pub(crate) struct Measured {
    pub(crate) seconds: f64,
    /// Peak resident memory; 0 where the platform does not tell.
    megabytes: f64,
    status: i32,
}

/// A path for a benchmark's own files.
pub(crate) fn scratch(name: &str) -> PathBuf {
    Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
}

pub(crate) fn measure(command: &mut Command) -> std::io::Result<Measured> {
    command.stdin(Stdio::null()).stderr(Stdio::null()).stdout(File::create(scratch("stdout"))?);
    // On Linux a child's peak memory starts at its parent's, so that is reset.
    let _ = fs::write("/proc/self/clear_refs", "5");
    let start = Instant::now();
    let (status, megabytes) = wait(command.spawn()?);
    Ok(Measured { seconds: start.elapsed().as_secs_f64(), megabytes, status })
}

/// Runs `toolkit` with `words`, split at spaces, and then `paths`. It may end at a limit.
pub(crate) fn toolkit(words: &str, paths: &[&Path]) -> Measured {
    let mut command = Command::new(env!("CARGO_BIN_EXE_toolkit"));
    command.args(words.split_whitespace()).args(paths).env("TOOLKIT_CACHE_DIR", scratch("cache"));
    let run = measure(&mut command).expect("the binary is built");
    assert!(matches!(run.status, 0 | 1 | 3), "status {} from {command:?}", run.status);
    run
}

/// What the latest run printed.
pub(crate) fn output() -> String {
    fs::read_to_string(scratch("stdout")).expect("the output is text")
}

/// The value of `key`, a number or a decimal string, on each line of JSON that has it.
pub(crate) fn numbers(key: &str) -> Vec<u64> {
    let number = |line| {
        let value = &serde_json::from_str::<Value>(line).ok()?[key];
        value.as_u64().or_else(|| value.as_str()?.parse().ok())
    };
    output().lines().filter_map(number).collect()
}

pub(crate) fn clear_tables() {
    toolkit("fifteen tables clear", &[]);
}

/// The run with the median time, of `times` runs.
pub(crate) fn median(times: usize, run: impl FnMut(usize) -> Measured) -> Measured {
    let mut runs: Vec<_> = (0..times).map(run).collect();
    runs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
    runs.swap_remove(times / 2)
}

/// The longest time and the most memory, which may be of different runs.
pub(crate) fn worst(runs: impl IntoIterator<Item = Measured>) -> Measured {
    let worse = |a: Measured, b: Measured| Measured {
        seconds: a.seconds.max(b.seconds),
        megabytes: a.megabytes.max(b.megabytes),
        status: a.status.max(b.status),
    };
    runs.into_iter().reduce(worse).expect("there are runs")
}

/// Solves a file of tile boards by `quick`, and prints the row of a mean board.
pub(crate) fn quick_tiles(name: &str, flags: &str, boards: &Path) {
    clear_tables();
    let mut run =
        toolkit(format!("fifteen solve --json --method quick {flags}").trim_end(), &[boards]);
    let lengths = numbers("length");
    let mean = lengths.iter().sum::<u64>() as f64 / lengths.len() as f64;
    run.seconds /= lengths.len() as f64;
    run.row(&format!("{name}, `quick`, mean of {}", lengths.len()), &format!("{mean:.1} moves"));
}

impl Measured {
    pub(crate) fn is_finished(&self) -> bool {
        self.status < 3
    }

    pub(crate) fn row(&self, work: &str, result: &str) {
        let result = if self.is_finished() { result } else { "ended by a limit" };
        println!("| {work} | {} | {:.0} MB | {result} |", duration(self.seconds), self.megabytes);
    }
}

pub(crate) fn duration(seconds: f64) -> String {
    match seconds {
        ..0.1 => format!("{:.1} ms", seconds * 1e3),
        ..10.0 => format!("{seconds:.2} s"),
        _ => format!("{seconds:.0} s"),
    }
}

/// The exit status and the peak memory, which the standard library does not give.
#[cfg(unix)]
#[allow(unsafe_code)]
fn wait(child: Child) -> (i32, f64) {
    // SAFETY: all zeros are a valid `rusage`, and both pointers outlive the call.
    let (status, usage) = unsafe {
        let (mut status, mut usage) = (0, std::mem::zeroed::<libc::rusage>());
        assert!(libc::wait4(child.id() as libc::pid_t, &mut status, 0, &mut usage) > 0);
        (status, usage)
    };
    let unit = if cfg!(target_os = "macos") { 1e6 } else { 1e6 / 1024.0 };
    let code = if libc::WIFEXITED(status) { libc::WEXITSTATUS(status) } else { i32::MAX };
    (code, usage.ru_maxrss as f64 / unit)
}

#[cfg(not(unix))]
fn wait(mut child: Child) -> (i32, f64) {
    (child.wait().expect("it was started").code().unwrap_or(i32::MAX), 0.0)
}
