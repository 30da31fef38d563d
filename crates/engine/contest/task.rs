//! A task with its plan.

use puzzle_toolkit_contest::Contest;
use puzzle_toolkit_core::Budget;

use crate::error::Error;
use crate::input::Input;

/// A contest task with a plan for its tests.
pub struct Task(pub(super) Contest);

impl Task {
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
}
