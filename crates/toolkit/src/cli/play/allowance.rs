//! The limits in play, where the time limit holds for each hint or guess and not for the game.

use std::time::Duration;

use crate::cli::limits::LimitArgs;
use crate::{Budget, Error};

pub(super) struct Allowance {
    pub(super) budget: Budget,
    time: Duration,
}

impl Allowance {
    pub(super) fn new(limits: &LimitArgs) -> Result<Self, Error> {
        let mut limits = limits.clone();
        let time = limits.time_limit.take().unwrap_or(Duration::MAX);
        Ok(Self { budget: limits.unenforced_budget()?.with_progress(|_| {}), time })
    }

    /// The budget of a piece of work that begins now.
    pub(super) fn start(&self) -> Budget {
        self.budget.clone().with_time_limit(self.time)
    }
}
