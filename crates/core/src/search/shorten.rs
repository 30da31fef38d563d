//! Shortening a path by searching its neighbourhood.

use std::collections::VecDeque;

use super::tree::{Id, Tree};
use crate::{Budget, Effort, Graph, PuzzleSpace, Stop};

/// A way from the first of `path` to a goal that is no longer than `path`, which ends at one.
///
/// It searches breadth first from all the states of the path at once, for `max_nodes` generated,
/// and takes the shortest way through what it met. Moves must be [reversible](Graph::Reversible),
/// or the call does not compile. It adds its work to `effort`.
pub fn shorten<S: PuzzleSpace>(
    space: &S,
    path: &[S::State],
    max_nodes: u64,
    effort: &mut Effort,
    budget: &Budget,
) -> Result<Vec<S::State>, Stop> {
    const { assert!(matches!(S::GRAPH, Graph::Reversible), "moves must be reversible") };
    let (mut tree, mut successors) = (Tree::new(space, budget)?, Vec::new());
    path.iter().try_for_each(|state| tree.reach(state.clone(), None).map(drop))?;
    let (roots, last) = (tree.nodes.len(), effort.generated.saturating_add(max_nodes));
    let (mut edges, mut memory, mut next) = (Vec::new(), budget.reserve(0)?, 0);
    while next < tree.nodes.len() && (next < roots || effort.generated < last) {
        tree.expand(next as Id, &mut successors, effort)?;
        // Each edge stands in a growing list and twice in the graph, and may bring a node.
        memory.grow(successors.len() * 40)?;
        for state in successors.drain(..) {
            edges.push((next as Id, tree.reach(state, Some(next as Id))?.0));
        }
        next += 1;
    }
    let route = shortest_route(tree.nodes.len(), &edges, |id| space.is_goal(&tree[id].state));
    Ok(route.map_or_else(
        || path.to_vec(),
        |ids| ids.into_iter().map(|id| tree[id].state.clone()).collect(),
    ))
}

/// The nodes on a shortest way from node 0 to a goal, along `edges` in either direction.
fn shortest_route(
    nodes: usize,
    edges: &[(Id, Id)],
    is_goal: impl Fn(Id) -> bool,
) -> Option<Vec<Id>> {
    // The neighbours of a node end up in `neighbours[starts[node]..starts[node + 1]]`.
    let (mut starts, mut neighbours) = (vec![0; nodes + 1], vec![0; 2 * edges.len()]);
    let both_ways = || edges.iter().flat_map(|&(a, b)| [(a as usize, b), (b as usize, a)]);
    both_ways().for_each(|(from, _)| starts[from] += 1);
    (1..=nodes).for_each(|node| starts[node] += starts[node - 1]);
    for (from, to) in both_ways() {
        starts[from] -= 1;
        neighbours[starts[from]] = to;
    }
    let (mut parents, mut queue) =
        (vec![None; nodes], VecDeque::from_iter((nodes > 0).then_some(0)));
    while let Some(node) = queue.pop_front() {
        if is_goal(node) {
            let mut route: Vec<_> =
                std::iter::successors(Some(node), |&id| parents[id as usize]).collect();
            route.reverse();
            return Some(route);
        }
        for &near in &neighbours[starts[node as usize]..starts[node as usize + 1]] {
            if near != 0 && parents[near as usize].is_none() {
                parents[near as usize] = Some(node);
                queue.push_back(near);
            }
        }
    }
    None
}
