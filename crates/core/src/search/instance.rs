//! Seeded instances of a given difficulty.

use super::frontier::Frontier;
use super::is_solvable;
use super::pattern_database::from_goals;
use crate::{Budget, Graph, PuzzleSpace, Random, Stop};

/// How many random walks are tried before the whole space is searched, and how long each is.
const WALKS: usize = 6;
const WALK_MOVES: usize = 10_000;

/// A random state that is solvable, but not in fewer than `distance` moves. It is one that some of
/// the `origins` can reach; `None` if there is none. The same `random` gives the same state on
/// every platform.
///
/// Goals are the cheapest origins. Moves must be [reversible](Graph::Reversible), or the call does
/// not compile.
pub fn random_instance<S>(
    space: &S,
    origins: &[S::State],
    distance: usize,
    random: &mut Random,
    budget: &Budget,
) -> Result<Option<S::State>, Stop>
where
    S: PuzzleSpace<State: Ord + Send + Sync> + Sync,
{
    const { assert!(matches!(S::GRAPH, Graph::Reversible), "moves must be reversible") };
    // A walk finds an easy instance in a space of any size.
    for origin in origins.iter().cycle().take(WALKS) {
        if is_solvable(space, origin, budget)? {
            let state = wander(space, origin.clone(), random, budget)?;
            if !Frontier::new(space, &[(state.clone(), ())], budget)?.advance_to_goal(distance)? {
                return Ok(Some(state));
            }
        }
    }
    let farthest = random_farthest(space, origins, distance, random, budget)?;
    Ok(farthest.filter(|found| found.0 == distance).map(|found| found.1))
}

fn wander<S: PuzzleSpace>(
    space: &S,
    mut state: S::State,
    random: &mut Random,
    budget: &Budget,
) -> Result<S::State, Stop> {
    let mut moves = Vec::new();
    // Were the length fixed, a walk might see only every other state.
    for walked in 0..WALK_MOVES + random.below(2) {
        if walked.is_multiple_of(256) {
            budget.check()?;
        }
        moves.clear();
        moves.extend(space.moves(&state));
        if moves.is_empty() {
            break;
        }
        state = space.apply(&state, moves[random.below(moves.len())]);
    }
    Ok(state)
}

/// Of the states that `origins` can reach, a random one that is as far from a goal as any, up to
/// `most_moves`; and that distance. `None` if they reach no goal. Moves must be reversible.
pub fn random_farthest<S>(
    space: &S,
    origins: &[S::State],
    most_moves: usize,
    random: &mut Random,
    budget: &Budget,
) -> Result<Option<(usize, S::State)>, Stop>
where
    S: PuzzleSpace<State: Ord + Send + Sync> + Sync,
{
    let mut search = from_goals(space, origins, u64::MAX, budget)?.expect("there is no allowance");
    while search.depth < most_moves && search.layer.len() > 0 {
        search.advance()?;
    }
    let (depth, layer) = match search.trail.back() {
        _ if search.layer.len() > 0 => (search.depth, &search.layer),
        Some(last) => (search.depth - 1, last),
        None => return Ok(None),
    };
    // The order of a layer comes from hashes, which differ between platforms.
    let _memory = budget.reserve(layer.len() * size_of::<usize>())?;
    let mut states: Vec<_> = layer.entries().map(|entry| &entry.0).collect();
    let drawn = random.below(states.len());
    Ok(Some((depth, (*states.select_nth_unstable(drawn).1).clone())))
}
