use std::fmt;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::Duration;

use web_time::Instant;

/// Why work ended without a result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Stop {
    /// The time limit passed.
    #[error("the time limit was reached")]
    Time,
    /// The work needs more memory than the limit allows.
    #[error("the memory limit was reached")]
    Memory,
    /// The cancellation flag was raised.
    #[error("interrupted")]
    Cancelled,
}

/// How far a piece of work has come.
#[derive(Clone, Copy, Debug)]
pub struct Progress<'a> {
    /// What is being done, in a few lower-case words.
    pub stage: &'a str,
    /// Units of work done in this stage.
    pub done: u64,
    /// Units of work in the whole stage, if known.
    pub total: Option<u64>,
}

type Observer = dyn Fn(Progress<'_>) + Send + Sync;

/// The time and memory that work may use, a way to cancel it, and where its progress goes.
///
/// Clones share one memory account. Parallel work runs on the current `rayon` pool.
///
/// ```
/// use puzzle_toolkit_core::{Budget, Stop};
///
/// let budget = Budget::unlimited().with_memory_limit(1000);
/// let held = budget.reserve(800)?;
/// assert_eq!(budget.reserve(800).err(), Some(Stop::Memory));
/// drop(held);
/// assert!(budget.reserve(800).is_ok());
/// # Ok::<(), Stop>(())
/// ```
#[derive(Clone)]
pub struct Budget {
    deadline: Option<Instant>,
    memory_limit: usize,
    memory_used: Arc<AtomicUsize>,
    cancel_flags: Vec<Arc<AtomicBool>>,
    observer: Option<Arc<Observer>>,
}

impl Budget {
    /// A budget that never runs out.
    pub fn unlimited() -> Self {
        Self {
            deadline: None,
            memory_limit: usize::MAX,
            memory_used: Arc::default(),
            cancel_flags: Vec::new(),
            observer: None,
        }
    }

    /// Stops work `limit` from now, or at the earlier deadline if there is one.
    #[must_use]
    pub fn with_time_limit(mut self, limit: Duration) -> Self {
        self.deadline = self.deadline.into_iter().chain(Instant::now().checked_add(limit)).min();
        self
    }

    /// Lets work hold `bytes` at most, or the earlier limit if that is lower.
    #[must_use]
    pub fn with_memory_limit(mut self, bytes: usize) -> Self {
        self.memory_limit = self.memory_limit.min(bytes);
        self
    }

    /// Lets work hold `bytes` at most beyond what is held now, within the earlier limit.
    #[must_use]
    pub fn with_memory_allowance(self, bytes: usize) -> Self {
        let held = self.memory_used.load(Relaxed);
        self.with_memory_limit(held.saturating_add(bytes))
    }

    /// Stops work once `flag`, or any flag given before, is true.
    #[must_use]
    pub fn with_cancel_flag(mut self, flag: Arc<AtomicBool>) -> Self {
        self.cancel_flags.push(flag);
        self
    }

    /// Sends progress to `observer`, which any thread may call, and often.
    #[must_use]
    pub fn with_progress(
        mut self,
        observer: impl Fn(Progress<'_>) + Send + Sync + 'static,
    ) -> Self {
        self.observer = Some(Arc::new(observer));
        self
    }

    /// Fails if time is up or the work is cancelled. It reads the clock: call it about once a
    /// millisecond, not once per node.
    pub fn check(&self) -> Result<(), Stop> {
        if self.cancel_flags.iter().any(|flag| flag.load(Relaxed)) {
            return Err(Stop::Cancelled);
        }
        match self.deadline {
            Some(deadline) if Instant::now() >= deadline => Err(Stop::Time),
            _ => Ok(()),
        }
    }

    /// Reports progress, then does a [`check`](Self::check).
    pub fn report(&self, stage: &str, done: u64, total: Option<u64>) -> Result<(), Stop> {
        if let Some(observer) = &self.observer {
            observer(Progress { stage, done, total });
        }
        self.check()
    }

    /// Sets `bytes` aside until the reservation is dropped. Reserve first, then allocate.
    pub fn reserve(&self, bytes: usize) -> Result<Reservation, Stop> {
        let used = Arc::clone(&self.memory_used);
        let mut reservation = Reservation { bytes: 0, limit: self.memory_limit, used };
        reservation.resize(bytes)?;
        Ok(reservation)
    }

    /// The bytes that can still be reserved.
    pub fn memory_left(&self) -> usize {
        self.memory_limit.saturating_sub(self.memory_used.load(Relaxed))
    }
}

impl fmt::Debug for Budget {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Budget")
            .field("deadline", &self.deadline)
            .field("memory_left", &self.memory_left())
            .finish_non_exhaustive()
    }
}

/// Memory set aside in a [`Budget`], and given back on drop.
#[derive(Debug)]
#[must_use = "the memory is given back when this is dropped"]
pub struct Reservation {
    bytes: usize,
    limit: usize,
    used: Arc<AtomicUsize>,
}

impl Reservation {
    /// Holds `bytes` from now on. On failure it holds what it held before.
    pub fn resize(&mut self, bytes: usize) -> Result<(), Stop> {
        let change = |used: usize| {
            let after = (used - self.bytes).checked_add(bytes)?;
            (after <= self.limit || bytes <= self.bytes).then_some(after)
        };
        self.used.fetch_update(Relaxed, Relaxed, change).map_err(|_| Stop::Memory)?;
        self.bytes = bytes;
        Ok(())
    }

    /// Holds `bytes` more.
    pub fn grow(&mut self, bytes: usize) -> Result<(), Stop> {
        self.resize(self.bytes.saturating_add(bytes))
    }
}

impl Drop for Reservation {
    fn drop(&mut self) {
        self.used.fetch_sub(self.bytes, Relaxed);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_later_limit_never_widens_an_earlier_one() {
        let budget = Budget::unlimited().with_time_limit(Duration::ZERO).with_memory_limit(10);
        let wider = budget.with_time_limit(Duration::MAX).with_memory_limit(99);
        assert_eq!(wider.check(), Err(Stop::Time));
        assert_eq!(wider.memory_left(), 10);
    }

    #[test]
    fn a_raised_flag_cancels() {
        let flag = Arc::new(AtomicBool::new(false));
        let budget = Budget::unlimited().with_cancel_flag(flag.clone());
        assert_eq!(budget.check(), Ok(()));
        flag.store(true, Relaxed);
        assert_eq!(budget.report("", 0, None), Err(Stop::Cancelled));
    }

    #[test]
    fn a_failed_resize_keeps_what_was_held() {
        let budget = Budget::unlimited().with_memory_limit(10);
        let mut held = budget.reserve(4).unwrap();
        assert_eq!(held.grow(usize::MAX), Err(Stop::Memory));
        assert_eq!(budget.clone().memory_left(), 6);
    }
}
