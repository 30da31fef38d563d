//! Choosing, for one board, the best few of many partitions.
//!
//! Each view that is looked up costs time at every node, and the best views differ greatly from
//! board to board. So they are compared by repeating an early, cheap iteration that found no
//! solution.

use puzzle_toolkit_core::Stop;

use super::duplicates::DuplicatePruner;
use super::kernel::Kernel;
use super::patterns::{PatternSpace, View};
use super::search::{GROWTH, Search};
use crate::Direction;

/// The number of views that are looked up at each node.
const VIEWS: usize = 4;
/// A smaller iteration says too little about the later ones.
const MIN_NODES_PER_TRIAL: u64 = 20_000;
/// The next iteration has at least this many times the nodes of a round of trials. Later rounds
/// seldom change the choice, so they must be cheaper.
const FIRST_ROUND_SHARE: u64 = 4;
const LATER_ROUND_SHARE: u64 = 25;

impl Search<'_> {
    /// Like [`deepen_with_databases`](Self::deepen_with_databases), with a choice of `views`.
    pub(super) fn deepen_with_catalogue(
        &mut self,
        views: &[View<'_>],
        pruner: &DuplicatePruner,
        allowance: u64,
    ) -> Result<Option<Vec<Direction>>, Stop> {
        let (puzzle, before) = (self.puzzle, self.effort.generated);
        let space = |chosen: &[usize]| {
            let views = chosen.iter().map(|&view| views[view].clone()).collect();
            PatternSpace::<VIEWS>::of_views(puzzle, views, pruner)
        };
        let mut chosen: Vec<_> = (0..views.len().min(VIEWS)).collect();
        let (trials, mut tried) = ((chosen.len() * (views.len() - chosen.len())) as u64, 0);
        while (self.effort.generated - before) * GROWTH < allowance && self.bound <= self.max_moves
        {
            let next = match self.failed[..] {
                [.., (_, earlier), (_, latest)] => latest.saturating_mul(latest / earlier.max(1)),
                _ => 0,
            };
            let share = if tried == 0 { FIRST_ROUND_SHARE } else { LATER_ROUND_SHARE };
            let affordable = MIN_NODES_PER_TRIAL..next / share / trials.max(1);
            let trial = self.failed.iter().rfind(|(_, nodes)| affordable.contains(nodes));
            if let Some(&(bound, nodes)) = trial.filter(|&&(bound, _)| bound > tried) {
                improve(&mut chosen, views.len(), |chosen| {
                    self.trial(&space(chosen), bound, nodes)
                })?;
                tried = bound;
            }
            // An allowance of 1 runs exactly one iteration.
            if let Some(path) = self.deepen_with_databases(&space(&chosen), 1)? {
                return Ok(Some(path));
            }
        }
        Ok(None)
    }

    /// The nodes of the iteration with a `bound` that is too low.
    fn trial(
        &mut self,
        space: &PatternSpace<'_, VIEWS>,
        bound: usize,
        expected: u64,
    ) -> Result<u64, Stop> {
        let mut kernel = Kernel::new(space, bound, self.budget);
        kernel.find(space.position(self.board), expected)?;
        self.effort += kernel.effort;
        Ok(kernel.effort.generated)
    }
}

/// Coordinate descent: sets each element of `chosen` in turn to the value in `0..choices` with the
/// lowest `cost`.
fn improve(
    chosen: &mut [usize],
    choices: usize,
    mut cost: impl FnMut(&[usize]) -> Result<u64, Stop>,
) -> Result<(), Stop> {
    let mut least = cost(chosen)?;
    for (place, choice) in
        (0..chosen.len()).rev().flat_map(|place| (0..choices).map(move |it| (place, it)))
    {
        if !chosen.contains(&choice) {
            let old = std::mem::replace(&mut chosen[place], choice);
            match cost(chosen)? {
                less if less < least => least = less,
                _ => chosen[place] = old,
            }
        }
    }
    Ok(())
}
