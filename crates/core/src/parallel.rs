//! Parallel loops over a few large tasks, on the current `rayon` pool.
//!
//! A `rayon` iterator compiles its whole scheduler again for each closure, and a generic search has
//! a closure per puzzle and state width. These functions share one copy, at the price of an indirect
//! call and a lock per task.

use std::sync::Mutex;

use rayon::prelude::*;

/// The results of `work` on each of `tasks`, in order. After an error, no more tasks are started.
///
/// ```
/// use puzzle_toolkit_core::{Stop, parallel};
///
/// assert_eq!(parallel::map(1..4, |n| Ok::<_, Stop>(n * n)), Ok(vec![1, 4, 9]));
/// assert_eq!(parallel::map(1..4, |n| if n == 2 { Err(Stop::Time) } else { Ok(n) }), Err(Stop::Time));
/// ```
pub fn map<Task: Send, Output: Send, Error: Send>(
    tasks: impl IntoIterator<Item = Task>,
    work: impl Fn(Task) -> Result<Output, Error> + Sync,
) -> Result<Vec<Output>, Error> {
    const ONCE: &str = "each task runs once";
    let mut slots = Vec::new();
    for task in tasks {
        slots.push(Mutex::new((Some(task), None)));
    }
    until_failure(slots.len(), &|index| {
        let (task, result) = &mut *slots[index].lock().expect(ONCE);
        result.insert(work(task.take().expect(ONCE))).is_ok()
    });
    let mut outputs = Vec::with_capacity(slots.len());
    for slot in slots {
        // A task has no result only if another has an error.
        if let (_, Some(result)) = slot.into_inner().expect(ONCE) {
            outputs.push(result?);
        }
    }
    Ok(outputs)
}

/// Calls `work` on each index below `count`, until a call returns false.
fn until_failure(count: usize, work: &(dyn Fn(usize) -> bool + Sync)) {
    (0..count).into_par_iter().with_max_len(1).all(work);
}

/// Runs `work` on a thread of the pool, so that each of its parallel loops need not wake the caller.
pub(crate) fn in_pool<Output: Send>(work: impl FnOnce() -> Output + Send) -> Output {
    fn run(work: &mut (dyn FnMut() + Send)) {
        rayon::scope(|_| work());
    }
    let (mut work, mut output) = (Some(work), None);
    run(&mut || output = work.take().map(|work| work()));
    output.expect("the work has run")
}
