//! Running the binary, measuring it, and printing a row.

use std::ffi::OsStr;
use std::fmt::Display;
use std::fs::{self, File};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::time::Instant;

#[derive(clap::Parser)]
pub(crate) struct Bench {
    /// Run only the groups whose name holds this
    filter: Option<String>,
    /// A folder of published instances, to use instead of seeded ones
    #[arg(long)]
    data: Option<PathBuf>,
    /// How many times slower this machine is than the one that the targets are for
    #[arg(long, default_value_t = 1.0)]
    pub(crate) scale: f64,
    /// Include the groups that take minutes
    #[arg(long)]
    pub(crate) slow: bool,
    /// Cargo passes this to every benchmark
    #[arg(long, hide = true)]
    bench: bool,
}

/// One run of a program, start-up included.
pub(crate) struct Measured {
    pub(crate) seconds: f64,
    /// Peak resident memory; 0 where the platform does not tell.
    pub(crate) megabytes: f64,
    pub(crate) status: i32,
    /// The file that holds its standard output, until the next run.
    output: PathBuf,
}

impl Measured {
    pub(crate) fn stdout(&self) -> String {
        fs::read_to_string(&self.output).expect("the output is text")
    }
}

impl Bench {
    pub(crate) fn wants(&self, group: &str) -> bool {
        self.filter.as_ref().is_none_or(|filter| group.contains(filter))
    }

    /// A file or folder under `--data`, if it is there.
    pub(crate) fn data(&self, name: &str) -> Option<PathBuf> {
        self.data.as_ref().map(|folder| folder.join(name)).filter(|path| path.exists())
    }

    /// A path for a benchmark's own files. The binary's table cache is `scratch("cache")`.
    pub(crate) fn scratch(&self, name: &str) -> PathBuf {
        Path::new(env!("CARGO_TARGET_TMPDIR")).join(name)
    }

    /// Runs `toolkit` with `words`, split at spaces, and then `paths`.
    pub(crate) fn toolkit(&self, words: &str, paths: &[&Path]) -> Measured {
        let words = words.split_whitespace().map(OsStr::new);
        let output = self.scratch("stdout");
        let mut command = Command::new(env!("CARGO_BIN_EXE_toolkit"));
        command.args(words).args(paths).env("TOOLKIT_CACHE_DIR", self.scratch("cache"));
        command.stdin(Stdio::null()).stderr(Stdio::null());
        command.stdout(File::create(&output).expect("the target folder is writable"));
        // On Linux a child's peak memory starts at its parent's, so that is reset.
        let _ = fs::write("/proc/self/clear_refs", "5");
        let start = Instant::now();
        let (status, megabytes) = wait(command.spawn().expect("the binary is built"));
        Measured { seconds: start.elapsed().as_secs_f64(), megabytes, status, output }
    }

    /// The run with the median time, of `times` runs.
    pub(crate) fn median(&self, times: usize, run: impl FnMut(usize) -> Measured) -> Measured {
        let mut runs: Vec<_> = (0..times).map(run).collect();
        runs.sort_by(|a, b| a.seconds.total_cmp(&b.seconds));
        runs.swap_remove(times / 2)
    }

    /// Prints a row for a target in seconds, which is scaled, and perhaps in megabytes.
    pub(crate) fn timed_row(
        &self,
        work: &str,
        seconds: f64,
        megabytes: Option<f64>,
        run: &Measured,
    ) {
        let met = matches!(run.status, 0 | 1)
            && run.seconds <= seconds * self.scale
            && megabytes.is_none_or(|most| run.megabytes <= most);
        let memory = megabytes.map(|most| format!(", {most} MB")).unwrap_or_default();
        let target = format!("{}{memory}", duration(seconds * self.scale));
        let ending = if run.status > 1 { ", unfinished" } else { "" };
        let measured = format!("{}, {:.0} MB{ending}", duration(run.seconds), run.megabytes);
        self.row(work, target, measured, Some(met));
    }

    /// Prints a row. `met` is `None` where there is no target.
    pub(crate) fn row(
        &self,
        work: &str,
        target: impl Display,
        measured: impl Display,
        met: Option<bool>,
    ) {
        let verdict = met.map_or("", |met| if met { "yes" } else { "**missed**" });
        println!("| {work} | {target} | {measured} | {verdict} |");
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
