//! The flags that limit long work.

use std::time::Duration;

use crate::cli::{interrupt, memory, progress};
use crate::{Budget, Error};

/// What work adds to the process outside any budget: more of its code, stacks and buffers.
const OVERHEAD_BYTES: usize = 6 << 20;

#[derive(clap::Args, Clone, Default)]
#[command(next_help_heading = "Limits")]
pub(crate) struct LimitArgs {
    /// Stop with exit status 3 after this many seconds [default: no limit]
    #[arg(long, value_name = "SECONDS", value_parser = seconds)]
    pub(crate) time_limit: Option<Duration>,
    /// The maximum memory to use, such as 512M or 2G [default: half of the machine's memory]
    #[arg(long, value_name = "SIZE", value_parser = size)]
    pub(crate) memory_limit: Option<usize>,
    /// The number of threads [default: one thread per core]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u16).range(1..=1024))]
    threads: Option<u16>,
}

impl LimitArgs {
    /// Starts the clock, the threads and the progress bar. Call it once, before reading input.
    pub(crate) fn budget(&self) -> Result<Budget, Error> {
        let budget = self.unenforced_budget()?;
        interrupt::enforce(self.time_limit, self.memory_limit);
        Ok(budget)
    }

    /// The same, but work that passes a limit never ends the process.
    pub(crate) fn unenforced_budget(&self) -> Result<Budget, Error> {
        if let Some(threads) = self.threads {
            let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.into()).build_global();
            pool.map_err(|error| Error::input(format!("cannot start {threads} threads: {error}")))?;
        }
        let memory = self.memory_limit.unwrap_or_else(memory::default_limit);
        // A given limit is enforced on the whole process, so what that holds already counts too.
        let overhead = OVERHEAD_BYTES + self.memory_limit.map_or(0, |_| interrupt::resident());
        let budget = Budget::unlimited()
            .with_time_limit(self.time_limit.unwrap_or(Duration::MAX))
            .with_memory_limit(memory - overhead.min(memory / 2))
            .with_cancel_flag(interrupt::flag());
        Ok(progress::attach(budget))
    }
}

pub(crate) fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.trim_end_matches('s').parse().ok();
    seconds
        .and_then(|seconds| Duration::try_from_secs_f64(seconds).ok())
        .ok_or("expected a number of seconds, such as 10 or 0.5")
}

pub(super) fn size(text: &str) -> Result<usize, &'static str> {
    const EXPECTED: &str = "expected a size of 1M or more, such as 512M or 2G";
    let text = text.to_ascii_uppercase();
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let unit = unit.trim_end_matches('B').trim_end_matches('I');
    let power = ["", "K", "M", "G", "T"].iter().position(|known| *known == unit).ok_or(EXPECTED)?;
    let bytes = number.trim().parse::<f64>().map_err(|_| EXPECTED)? * 1024f64.powi(power as i32);
    // A bare `512` is far likelier a forgotten unit than a wish for 512 bytes.
    if bytes >= f64::from(1 << 20) { Ok(bytes as usize) } else { Err(EXPECTED) }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn sizes_are_read_with_their_units() {
        assert_eq!(size("512M"), Ok(512 << 20));
        assert_eq!(size("1.5 GiB"), Ok(3 << 29));
        assert_eq!(size("2gb"), Ok(2 << 30));
        for bad in ["512", "-1G", "G", "1X", "nan", ""] {
            assert!(size(bad).is_err(), "{bad}");
        }
    }
}
