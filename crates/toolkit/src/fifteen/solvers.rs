//! Solvers that keep their pattern databases from one board to the next.

use std::ops::{Deref, DerefMut};
use std::sync::{Mutex, MutexGuard, PoisonError};

use puzzle_toolkit_fifteen::{Solver, TableCache};

/// There is one solver, unless several boards are being solved at once.
#[derive(Debug, Default)]
pub(super) struct Solvers {
    cache: Option<TableCache>,
    idle: Mutex<Vec<Solver>>,
}

impl Solvers {
    pub(super) fn new(cache: Option<TableCache>) -> Self {
        Self { cache, idle: Mutex::default() }
    }

    pub(super) fn lease(&self) -> Lease<'_> {
        let new = || self.cache.clone().map_or_else(Solver::new, Solver::with_cache);
        Lease { solver: self.idle().pop().unwrap_or_else(new), home: self }
    }

    pub(super) fn idle(&self) -> MutexGuard<'_, Vec<Solver>> {
        self.idle.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

/// A solver that goes back when this is dropped.
pub(super) struct Lease<'a> {
    solver: Solver,
    home: &'a Solvers,
}

impl Deref for Lease<'_> {
    type Target = Solver;

    fn deref(&self) -> &Solver {
        &self.solver
    }
}

impl DerefMut for Lease<'_> {
    fn deref_mut(&mut self) -> &mut Solver {
        &mut self.solver
    }
}

impl Drop for Lease<'_> {
    fn drop(&mut self) {
        self.home.idle().push(std::mem::take(&mut self.solver));
    }
}
