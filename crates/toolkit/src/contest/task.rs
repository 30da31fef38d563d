//! A task with its plan.

use std::time::Duration;

use puzzle_toolkit_contest::{Contest, DEFAULT_MEBIBYTES, DEFAULT_SECONDS, Dialogue, Test};
use puzzle_toolkit_core::Budget;

use crate::error::Error;
use crate::input::Input;

/// A contest task with a plan for its tests.
pub struct Task(pub(super) Contest);

impl Task {
    /// The time limit where a config has none.
    pub const DEFAULT_TIME_LIMIT: Duration = Duration::from_secs(DEFAULT_SECONDS);
    /// The memory limit, in bytes, where a config has none.
    pub const DEFAULT_MEMORY_LIMIT: u64 = (DEFAULT_MEBIBYTES as u64) << 20;

    /// Reads a Mastermind or tile config, and checks its samples.
    pub fn new(config: impl Into<Input>, budget: &Budget) -> Result<Self, Error> {
        config.into().parse(|text| {
            let contest = Contest::from_toml(text)?;
            contest.check_samples(budget)?;
            Ok::<_, Error>(Self(contest))
        })
    }

    /// The names of the input file and the output file that a judge uses.
    pub fn files(&self) -> (&str, &str) {
        self.0.files()
    }

    /// The config's own seed, if it has one.
    pub fn seed(&self) -> Option<u64> {
        self.0.seed()
    }

    /// How long a program may take on one test.
    pub fn time_limit(&self) -> Duration {
        self.0.time_limit()
    }

    /// The bytes of memory that a program may use.
    pub fn memory_limit(&self) -> u64 {
        self.0.memory_limit()
    }

    /// Whether a program talks to the judge, and is not shown the input file.
    pub fn is_interactive(&self) -> bool {
        self.0.is_interactive()
    }

    /// The judge's side of `test`, if the task is interactive.
    pub fn dialogue(&self, test: &Test) -> Option<Dialogue> {
        self.0.dialogue(test)
    }
}
