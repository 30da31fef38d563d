//! Making a failing test as simple as it can be.

use std::collections::HashSet;

use puzzle_toolkit_core::Budget;

use crate::setup::fingerprint;
use crate::task::Task;
use crate::{Error, Test};

/// Replaces `test` with simpler ones that `still_fails`, until there is none or `budget` runs out.
pub(crate) fn shrink<T: Task>(
    task: &T,
    test: &mut Test,
    budget: &Budget,
    still_fails: &mut dyn FnMut(&Test) -> bool,
) -> Result<(), Error> {
    let mut instance = task.read(test.input.as_bytes(), budget)?;
    let mut tried = HashSet::new();
    loop {
        let mut found = None;
        for candidate in task.simpler(&instance, budget)? {
            budget.report("shrinking", tried.len() as u64, None)?;
            let simpler = Test::new(task, test.subtasks[0], test.name.clone(), &candidate, budget)?;
            if tried.insert(fingerprint(&simpler.input)) && still_fails(&simpler) {
                (*test, found) = (simpler, Some(candidate));
                break;
            }
        }
        let Some(simpler) = found else { return Ok(()) };
        instance = simpler;
    }
}
