//! `contest stress`. The caller runs the program, and this judges it.

use std::fmt;
use std::time::Duration;

use puzzle_toolkit_contest::Test;
use puzzle_toolkit_core::text::plural;
use puzzle_toolkit_core::{Advice, Budget, Random, Stop};
use serde::Serialize;

use super::run::{Evidence, Judged, Run, SHOWN_BYTES, Verdict};
use super::task::Task;
use crate::error::Error;
use crate::outcome::Outcome;

/// Shrinking gets this long, or two time-outs if that is longer.
const SHRINK_TIME: Duration = Duration::from_secs(10);

/// The result of `stress`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Stressed {
    /// The tests that the program passed.
    pub passed: u64,
    /// The verdict on the first test that it failed, or else `Accepted`.
    pub verdict: Verdict,
    /// That test, if there is one.
    #[serde(flatten)]
    pub failed: Option<Failed>,
}

/// A test that a program failed.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Failed {
    /// Its name.
    pub test: String,
    /// Whether a simpler input was found that fails in the same way.
    pub shrunk: bool,
    /// What the program was given, and what it printed.
    #[serde(flatten)]
    pub evidence: Evidence,
    /// The verdict in words, with what else is known.
    #[serde(skip)]
    account: String,
    #[serde(skip)]
    notes: Vec<Advice>,
}

impl Task {
    /// Has `run` try the plan and then `count` random tests, and shrinks the first that fails.
    /// `run` stops the program after `timeout`, or when the budget that it is given runs out.
    pub fn stress(
        &self,
        count: u64,
        timeout: Duration,
        seed: u64,
        budget: &Budget,
        mut run: impl FnMut(&Test, &Budget) -> Result<Run, Error>,
    ) -> Result<Stressed, Error> {
        let (contest, seeded) = (&self.0, Random::new(seed));
        let planned = contest.plan(&seeded, budget)?.tests;
        let total = count.saturating_add(planned.len() as u64);
        let random = (1..=count).map(|number| contest.random_test(number, &seeded, budget));
        for (passed, test) in (0..).zip(planned.into_iter().map(Ok).chain(random)) {
            budget.report("running tests", passed, Some(total))?;
            let mut test = test?;
            let mut failing = run(&test, budget)?;
            let (verdict, mut shrunk) = (self.judge(&test, &failing).verdict, false);
            if verdict == Verdict::Accepted {
                continue;
            }
            let brief = budget.clone().with_time_limit(SHRINK_TIME.max(timeout.saturating_mul(2)));
            let shrinking = contest.shrink(&mut test, &brief, |simpler| {
                let again = run(simpler, &brief)
                    .ok()
                    .filter(|again| self.judge(simpler, again).verdict == verdict);
                again.map(|again| (failing, shrunk) = (again, true)).is_some()
            });
            // A limit ends only the shrinking: the failure found so far is still valid.
            if shrinking == Err(Stop::Cancelled.into()) {
                return Err(Stop::Cancelled.into());
            }
            return Ok(Stressed {
                passed,
                verdict,
                failed: Some(Failed::new(self, test, failing, shrunk, timeout)),
            });
        }
        Ok(Stressed { passed: total, verdict: Verdict::Accepted, failed: None })
    }
}

impl Failed {
    fn new(task: &Task, test: Test, run: Run, shrunk: bool, timeout: Duration) -> Self {
        let Judged { verdict, mut account, advice } = task.judge(&test, &run);
        if verdict == Verdict::TimeOut {
            account += &format!(" after {timeout:?}");
        }
        let Test { name, input, answer, .. } = test;
        Self {
            test: name,
            shrunk,
            evidence: Evidence::new(input.as_bytes(), answer.as_bytes(), &run),
            account,
            notes: advice.map(|advice| Advice::from("the program ") + advice).into_iter().collect(),
        }
    }

    /// How to see all of the input, if a terminal is shown only a part.
    #[cfg(feature = "cli")]
    pub(crate) fn advice(&self) -> Option<Advice> {
        let advice =
            Advice::from(crate::Setting::new("save").to("FILE")) + " keeps all of the input";
        (self.evidence.input.len() > SHOWN_BYTES).then_some(advice)
    }
}

impl fmt::Display for Stressed {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Some(Failed { test, shrunk, evidence, account, .. }) = &self.failed else {
            return write!(f, "passed {}", plural(self.passed as usize, "test"));
        };
        writeln!(f, "{account} on test {} ({test})", self.passed + 1)?;
        writeln!(f, "{}", if *shrunk { "input, shrunk:" } else { "input:" })?;
        match f.alternate() && evidence.input.len() > SHOWN_BYTES {
            true => write!(f, "{}\n{evidence}", evidence.shortened()[0]),
            false => write!(f, "{}{evidence}", evidence.input),
        }
    }
}

impl Outcome for Stressed {
    fn is_yes(&self) -> bool {
        self.failed.is_none()
    }

    fn notes(&self) -> &[Advice] {
        self.failed.as_ref().map_or(&[], |failed| &failed.notes)
    }
}
