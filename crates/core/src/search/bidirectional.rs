//! Bidirectional breadth-first search.

use super::breadth_first::Unfinished;
use super::tree::{Id, Tree, moves_along};
use crate::{Budget, Effort, Graph, PuzzleSpace, Solvability, Stop};

/// A shortest path from `start` to one of `goals`, or `None` if there is no path. It adds its work
/// to `effort`.
///
/// It searches from both ends, a whole layer at a time on the side whose layer is smaller. Moves
/// must be [reversible](Graph::Reversible), or the call does not compile.
pub fn bidirectional<S: PuzzleSpace>(
    space: &S,
    start: S::State,
    goals: impl IntoIterator<Item = S::State>,
    effort: &mut Effort,
    budget: &Budget,
) -> Result<Option<Vec<S::Move>>, Unfinished> {
    const { assert!(matches!(S::GRAPH, Graph::Reversible), "moves must be reversible") };
    if space.solvability(&start) == Solvability::Unsolvable {
        return Ok(None);
    }
    let mut layers = 0;
    let search = || -> Result<_, Stop> {
        let mut trees = [Tree::new(space, budget)?, Tree::new(space, budget)?];
        for (number, goal) in goals.into_iter().enumerate() {
            if number % 1024 == 0 {
                budget.report("listing the goals", number as u64, None)?;
            }
            trees[1].reach(goal, None)?;
        }
        if trees[1].find(&start).is_some() {
            return Ok(Some(Vec::new()));
        }
        trees[0].reach(start, None)?;
        // The first node of each side's last layer.
        let (mut firsts, mut successors) = ([0; 2], Vec::new());
        loop {
            let sizes = [0, 1].map(|side| trees[side].nodes.len() - firsts[side]);
            let side = usize::from(sizes[1] < sizes[0]);
            if sizes[side] == 0 {
                return Ok(None);
            }
            layers += 1;
            let first = std::mem::replace(&mut firsts[side], trees[side].nodes.len());
            for id in first as Id..firsts[side] as Id {
                trees[side].expand_onward(id, &mut successors, effort)?;
                for state in successors.drain(..) {
                    let (here, is_new) = trees[side].reach(state, Some(id))?;
                    // The sides did not meet before this layer, so no path is shorter than this one.
                    if is_new && let Some(there) = trees[1 - side].find(&trees[side][here].state) {
                        let [forward, backward] =
                            if side == 0 { [here, there] } else { [there, here] };
                        let mut states = trees[0].ancestry(forward);
                        states.reverse();
                        states.extend(trees[1].ancestry(backward).into_iter().skip(1));
                        return Ok(Some(moves_along(space, &states)));
                    }
                }
            }
        }
    };
    search().map_err(|stop| Unfinished { stop, depth: layers })
}
