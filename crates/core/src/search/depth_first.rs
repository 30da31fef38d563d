use std::ops::ControlFlow;

use crate::{Budget, PuzzleSpace, Solvability, Stop};

/// Walks depth first from `start`, in the order of the moves, and calls `visit` with each state
/// with the path to it. It turns back at goals, at states known to be unsolvable, and after `depth`
/// moves.
///
/// States are not remembered, so one that two paths reach is visited twice. Returns what `visit`
/// broke off with, if it did.
pub fn walk<S: PuzzleSpace, B>(
    space: &S,
    start: S::State,
    depth: usize,
    budget: &Budget,
    mut visit: impl FnMut(&S::State, &[S::Move]) -> ControlFlow<B>,
) -> Result<ControlFlow<B>, Stop> {
    let (mut path, mut stack, mut visited) = (Vec::new(), Vec::new(), 0u64);
    let mut state = start;
    loop {
        if visited.is_multiple_of(1024) {
            budget.report("searching", visited, None)?;
        }
        visited += 1;
        if let ControlFlow::Break(outcome) = visit(&state, &path) {
            return Ok(ControlFlow::Break(outcome));
        }
        let is_end = space.is_goal(&state) || space.solvability(&state) == Solvability::Unsolvable;
        if !is_end && path.len() < depth {
            stack.push((space.moves(&state), state));
        }
        state = loop {
            let Some((moves, parent)) = stack.last_mut() else {
                return Ok(ControlFlow::Continue(()));
            };
            if let Some(step) = moves.next() {
                let child = space.apply(parent, step);
                path.truncate(stack.len() - 1);
                path.push(step);
                break child;
            }
            stack.pop();
        };
    }
}
