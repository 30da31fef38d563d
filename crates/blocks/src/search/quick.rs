//! Solutions that are short, though perhaps not shortest.

use puzzle_toolkit_core::{
    Budget, Effort, PuzzleSpace, SearchResult, Stop, Unfinished, moves_along, novelty_search,
    shorten, shortest_path_within,
};

use super::guided::Guided;
use super::novelty::NoveltySpace;
use super::optimal::shortest;
use crate::bits::Set;
use crate::moves::Metric;
use crate::packed::{PackedSpace, Shift, State};

/// The nodes spent on looking for a shortest solution, for a state of one word: about one second of
/// search.
const PROOF_NODES: u64 = 24_000_000;
/// The nodes of each search in the first round.
const FIRST_NODES: u64 = 1_000_000;
/// A node of a plain breadth-first search costs so many times less than one of the others.
const PLAIN_NODES_PER_NODE: u64 = 8;
/// The nodes per search of a path's neighbourhood. That search repeats until the path gets no
/// shorter.
const NEIGHBOURHOOD_NODES: u64 = 4_000_000;

/// Some path from `start`, and whether it is a shortest one. Otherwise it is in whole moves, whatever
/// the metric.
///
/// Best-first search finds a way through a large space, but only breadth-first search is quick to
/// prove that there is none. So they take turns, with four times the nodes each round.
fn any_path<S: Set, const WORDS: usize>(
    space: &PackedSpace<S, WORDS>,
    start: State<WORDS>,
    effort: &mut Effort,
    budget: &Budget,
) -> Result<Option<(Vec<Shift>, bool)>, Unfinished> {
    let in_moves = PackedSpace { metric: Metric::Moves, ..space.clone() };
    let (explorer, mut nodes) = (NoveltySpace::new(&in_moves), FIRST_NODES / WORDS as u64);
    loop {
        match shortest(space, start, nodes, effort, budget)? {
            SearchResult::Abandoned => {}
            outcome => return Ok(outcome.found().map(|path| (path, true))),
        }
        match novelty_search(&explorer, start, nodes.saturating_mul(WORDS as u64), effort, budget)?
        {
            SearchResult::Abandoned => nodes = nodes.saturating_mul(4),
            outcome => return Ok(outcome.found().map(|path| (path, false))),
        }
    }
}

/// Whether there is a path from `start`.
///
/// It is like [`any_path`], but later rounds search with no bounds. Those only help to find a shortest
/// path, and a search that has left out positions proves nothing when it ends.
pub(super) fn has_path<S: Set, const WORDS: usize>(
    space: &PackedSpace<S, WORDS>,
    start: State<WORDS>,
    budget: &Budget,
) -> Result<bool, Unfinished> {
    let in_moves = PackedSpace { metric: Metric::Moves, ..space.clone() };
    let (explorer, guided) = (NoveltySpace::new(&in_moves), Guided::new(space).folded());
    let (mut nodes, effort) = (FIRST_NODES / WORDS as u64, &mut Effort::default());
    let mut outcome = shortest(space, start, nodes, effort, budget)?;
    while outcome == SearchResult::Abandoned {
        outcome =
            novelty_search(&explorer, start, nodes.saturating_mul(WORDS as u64), effort, budget)?;
        nodes = nodes.saturating_mul(4);
        if outcome == SearchResult::Abandoned {
            let nodes = nodes.saturating_mul(PLAIN_NODES_PER_NODE);
            outcome = shortest_path_within(
                &guided,
                guided.fold(start),
                usize::MAX,
                nodes,
                effort,
                budget,
            )?;
        }
    }
    Ok(outcome.found().is_some())
}

/// A short path from `start`, and whether it is a shortest one.
pub(super) fn short_path<S: Set, const WORDS: usize>(
    space: &PackedSpace<S, WORDS>,
    start: State<WORDS>,
    effort: &mut Effort,
    budget: &Budget,
) -> Result<Option<(Vec<Shift>, bool)>, Unfinished> {
    let path = match any_path(space, start, effort, budget)? {
        Some((path, false)) => path,
        proved => return Ok(proved),
    };
    Ok(Some(match shortest(space, start, PROOF_NODES / WORDS as u64, effort, budget)? {
        SearchResult::Found(path) => (path, true),
        _ => (shortened(space, start, path, effort, budget)?, false),
    }))
}

/// A path of whole moves from `start`, made shorter in the metric of `space`.
pub(crate) fn shortened<S: Set, const WORDS: usize>(
    space: &PackedSpace<S, WORDS>,
    start: State<WORDS>,
    mut path: Vec<Shift>,
    effort: &mut Effort,
    budget: &Budget,
) -> Result<Vec<Shift>, Stop> {
    let nodes = NEIGHBOURHOOD_NODES / WORDS.ilog2().max(1) as u64;
    merge_moves(space, start, &mut path, budget)?;
    path = in_metric(space, start, &path);
    loop {
        let length = path.len();
        path = moves_along(
            space,
            &shorten(space, &states(space, start, &path), nodes, effort, budget)?,
        );
        merge_moves(space, start, &mut path, budget)?;
        let merged = in_metric(space, start, &path);
        if merged.len() >= length {
            return Ok(merged);
        }
        path = merged;
    }
}

fn states<S: Set, const WORDS: usize>(
    space: &PackedSpace<S, WORDS>,
    start: State<WORDS>,
    path: &[Shift],
) -> Vec<State<WORDS>> {
    let mut steps = path.iter();
    std::iter::successors(Some(start), |state| Some(space.apply(state, *steps.next()?))).collect()
}

/// Splits each whole move into the fewest moves of the space's metric.
fn in_metric<S: Set, const WORDS: usize>(
    space: &PackedSpace<S, WORDS>,
    start: State<WORDS>,
    path: &[Shift],
) -> Vec<Shift> {
    let split = |(&Shift { slot, from, to }, state): (&Shift, State<WORDS>)| {
        let piece = &space.slots[slot];
        let others = space.taken(&state) & !piece.cells(from);
        let reach = |place| piece.reach(place, others, space.metric);
        // The places within 0, 1, 2 and more moves of the end.
        let mut within = vec![S::only(to)];
        while let Some(&near) = within.last().filter(|near| !near.meets(S::only(from))) {
            within.push(near.members().fold(near, |near, place| near | reach(place)));
        }
        let nearer = within.into_iter().rev().skip(1);
        nearer.scan(from, move |at, near| {
            let to = (piece.reach(*at, others, space.metric) & near).first();
            Some(Shift { slot, from: std::mem::replace(at, to), to })
        })
    };
    path.iter().zip(states(space, start, path)).flat_map(split).collect()
}

/// Merges two moves of the same piece into one, and drops a piece's last move, wherever the moves
/// between them stay legal. A neighbourhood search would miss this if the moves are far apart.
fn merge_moves<S: Set, const WORDS: usize>(
    space: &PackedSpace<S, WORDS>,
    start: State<WORDS>,
    path: &mut Vec<Shift>,
    budget: &Budget,
) -> Result<(), Stop> {
    let play = |state: State<WORDS>, step: &Shift| {
        let piece = &space.slots[step.slot];
        let others = space.taken(&state) & !piece.cells(step.from);
        piece
            .flood(step.from, others, drop)
            .meets(S::only(step.to))
            .then(|| space.apply(&state, *step))
    };
    let (mut at, mut state) = (0, start);
    while let Some(&first) = path.get(at) {
        budget.check()?;
        let is_same = |next: &Shift| {
            space.slots[next.slot].kind == space.slots[first.slot].kind && next.from == first.to
        };
        let end = path[at + 1..].iter().position(is_same).map_or(path.len(), |gap| at + 1 + gap);
        let merged =
            path.get(end).map(|next| Shift { to: next.to, ..first }).filter(|it| it.to != it.from);
        let (between, merged) = (&path[at + 1..end], merged.as_slice());
        let works = |moves: &Vec<Shift>| {
            moves
                .iter()
                .try_fold(state, play)
                .is_some_and(|after| end < path.len() || space.is_goal(&after))
        };
        match [[merged, between].concat(), [between, merged].concat()].into_iter().find(works) {
            Some(moves) => drop(path.splice(at..path.len().min(end + 1), moves)),
            None => (at, state) = (at + 1, space.apply(&state, first)),
        }
    }
    Ok(())
}
