//! A solution that is too long to hold, and is worked out while it is written.

use std::cell::{Cell, RefCell};
use std::fmt::{self, Display, Formatter};

use puzzle_toolkit_core::{Budget, Stop};
use serde::ser::{Serialize, SerializeMap, Serializer};

use super::solution::caption;
use crate::error::Error;
use crate::outcome::Outcome;
use crate::puzzle::{Instance, Presentation, Route, moves_of};

/// Steps between two looks at the budget.
const STEPS_PER_CHECK: usize = 1 << 16;

/// A solution that is worked out while it is displayed or serialised, which can be done once. It
/// has the text and the keys of a [`Solution`](super::Solution).
pub struct LongSolution<'a, P: Presentation> {
    start: &'a Instance<P>,
    route: RefCell<Route<'a, P::Move>>,
    budget: &'a Budget,
    length: Cell<u64>,
    stop: Cell<Option<Stop>>,
}

impl<'a, P: Presentation> LongSolution<'a, P> {
    pub(super) fn new(
        start: &'a Instance<P>,
        route: Route<'a, P::Move>,
        budget: &'a Budget,
    ) -> Self {
        Self { start, route: route.into(), budget, length: 0.into(), stop: None.into() }
    }

    /// Fails if the moves that were written broke off.
    pub fn check(&self) -> Result<(), Error> {
        self.stop.get().map_or(Ok(()), |stop| Err(stop.into()))
    }

    fn steps(&self) -> impl Iterator<Item = P::Move> {
        let unless_stopped = |outcome: Result<(), Stop>| {
            self.stop.set(self.stop.get().or(outcome.err()));
            outcome.is_ok()
        };
        let stages = std::iter::from_fn(move || {
            let stage = self.route.borrow_mut().stages.next()?;
            stage.inspect_err(|&stop| _ = unless_stopped(Err(stop))).ok()
        });
        let mut before = None;
        let steps = stages.flat_map(|stage| stage.steps).enumerate();
        steps.map_while(move |(index, step)| {
            if index % STEPS_PER_CHECK == 0 && !unless_stopped(self.budget.check()) {
                return None;
            }
            let continues = |before| self.start.puzzle().continues(before, step);
            self.length
                .update(|moves| moves + u64::from(!before.replace(step).is_some_and(continues)));
            Some(step)
        })
    }

    fn is_optimal(&self) -> bool {
        self.length.get() <= self.route.borrow().lower_bound
    }
}

impl<P: Presentation> Display for LongSolution<'_, P> {
    fn fmt(&self, f: &mut Formatter<'_>) -> fmt::Result {
        self.start.puzzle().write_moves(self.start.position(), self.steps(), f)
    }
}

/// By hand, as the length is known only after the moves.
impl<P: Presentation> Serialize for LongSolution<'_, P> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        struct Labels<'s, 'a, P: Presentation>(&'s LongSolution<'a, P>);
        impl<P: Presentation> Serialize for Labels<'_, '_, P> {
            fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
                let start = self.0.start;
                to.collect_seq(moves_of(start.puzzle(), start.position(), self.0.steps(), P::name))
            }
        }
        let mut keys = to.serialize_map(None)?;
        keys.serialize_entry("solvable", &true)?;
        keys.serialize_entry("moves", &Labels(self))?;
        if let Some(stop) = self.stop.get() {
            keys.serialize_entry("error", &stop.to_string())?;
        } else {
            keys.serialize_entry("length", &self.length.get())?;
            keys.serialize_entry("optimal", &self.is_optimal())?;
        }
        keys.end()
    }
}

impl<P: Presentation> Outcome for LongSolution<'_, P> {
    fn caption(&self) -> Option<String> {
        self.check().ok()?;
        Some(caption(self.start.puzzle(), self.length.get(), self.is_optimal()))
    }
}
