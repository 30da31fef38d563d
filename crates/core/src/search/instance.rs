//! Seeded instances of a given difficulty.

use super::breadth_first::is_solvable;
use super::frontier::Frontier;
use crate::{Budget, Graph, PuzzleSpace, Random, Stop};

/// How many random walks are tried before the whole space is searched, and how long each is.
const WALKS: usize = 6;
const WALK_MOVES: usize = 10_000;
/// The nodes that a search of the whole space gets at first, and how many times more each round.
const FIRST_NODES: u64 = 500_000;
const GROWTH: u64 = 8;
/// A space whose layers still double after this many nodes is too large to search.
const HOPELESS_NODES: u64 = 32_000_000;
/// Between the rounds, the random walk continues, and its distance is tested after this many moves.
const MOVES_PER_TEST: usize = 50;

/// A random state that is solvable, but not in fewer than `distance` moves. It is one that some of
/// the `origins` can reach; `None` if there is none, or if a long search of a vast space finds none. The same `random` gives the same state on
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
    let found = random_at_least(space, origins, distance, random, budget)?;
    Ok(found.filter(|found| found.0 == distance).map(|found| found.1))
}

/// Like [`random_instance`], but where that has none, it is the farthest state that was found. It comes
/// with the moves that it needs, up to `distance`.
pub fn random_at_least<S>(
    space: &S,
    origins: &[S::State],
    distance: usize,
    random: &mut Random,
    budget: &Budget,
) -> Result<Option<(usize, S::State)>, Stop>
where
    S: PuzzleSpace<State: Ord + Send + Sync> + Sync,
{
    const { assert!(matches!(S::GRAPH, Graph::Reversible), "moves must be reversible") };
    let mut farthest = None::<(usize, S::State)>;
    // The nodes that it took to find a goal too near, if there is one.
    let too_near = |state: &S::State, farthest: &mut Option<(usize, S::State)>| {
        let mut search = Frontier::new(space, &[(state.clone(), ())], budget)?;
        let is_near = search.advance_to_goal(distance)?;
        let moves = if is_near { search.depth } else { distance };
        if farthest.as_ref().is_none_or(|known| moves > known.0) {
            *farthest = Some((moves, state.clone()));
        }
        Ok::<_, Stop>(is_near.then_some(search.effort.generated))
    };
    // A walk finds an easy instance in a space of any size.
    let mut walker = None;
    for origin in origins.iter().cycle().take(WALKS) {
        if is_solvable(space, origin, budget)? {
            // With a fixed length, a walk in a bipartite graph could end on only half of the
            // states.
            let state = walker.insert(origin.clone());
            wander(space, state, WALK_MOVES + random.below(2), random, budget)?;
            if too_near(state, &mut farthest)?.is_none() {
                return Ok(farthest);
            }
        }
    }
    // A hard instance needs a search of the whole space, and a space too large for that needs more
    // walking. So the two alternate. The walk has its own random stream, so that it does not affect
    // the search's draw.
    let (mut nodes, mut turns) = (FIRST_NODES, Random::new(random.clone().below(1 << 31) as u64));
    loop {
        match from_goals(space, origins, nodes, budget)? {
            Ok(search) => return draw_farthest(search, distance, random, budget),
            Err(Abandoned { is_doubling: true }) if nodes >= HOPELESS_NODES => return Ok(farthest),
            Err(_) => {}
        }
        let mut spent = 0;
        while let Some(state) = walker.as_mut().filter(|_| spent < nodes) {
            spent += wander(space, state, MOVES_PER_TEST + turns.below(2), &mut turns, budget)?;
            let Some(searched) = too_near(state, &mut farthest)? else { return Ok(farthest) };
            spent += searched + 1;
        }
        nodes = nodes.saturating_mul(GROWTH);
    }
}

/// Makes `length` random moves, and tells how many there were to choose from.
fn wander<S: PuzzleSpace>(
    space: &S,
    state: &mut S::State,
    length: usize,
    random: &mut Random,
    budget: &Budget,
) -> Result<u64, Stop> {
    let (mut moves, mut choices) = (Vec::new(), 0);
    for walked in 0..length {
        if walked.is_multiple_of(256) {
            budget.check()?;
        }
        moves.clear();
        moves.extend(space.moves(state));
        if moves.is_empty() {
            break;
        }
        choices += moves.len() as u64;
        *state = space.apply(state, moves[random.below(moves.len())]);
    }
    Ok(choices)
}

/// Of the states that `origins` can reach, a random one that is as far from a goal as any, up to
/// `max_moves`; and that distance. `None` if they reach no goal. Moves must be reversible.
pub fn random_farthest<S>(
    space: &S,
    origins: &[S::State],
    max_moves: usize,
    random: &mut Random,
    budget: &Budget,
) -> Result<Option<(usize, S::State)>, Stop>
where
    S: PuzzleSpace<State: Ord + Send + Sync> + Sync,
{
    let search = from_goals(space, origins, u64::MAX, budget)?.expect("there is no limit");
    draw_farthest(search, max_moves, random, budget)
}

fn draw_farthest<S>(
    mut search: Frontier<'_, S, ()>,
    max_moves: usize,
    random: &mut Random,
    budget: &Budget,
) -> Result<Option<(usize, S::State)>, Stop>
where
    S: PuzzleSpace<State: Ord + Send + Sync> + Sync,
{
    while search.depth < max_moves && search.layer.len() > 0 {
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

/// A search that took too many nodes.
#[derive(Debug)]
struct Abandoned {
    /// Whether its last layer was twice the one before.
    is_doubling: bool,
}

/// A search that starts from every goal that `origins` reach, unless finding them takes over
/// `max_nodes`.
fn from_goals<'a, S>(
    space: &'a S,
    origins: &[S::State],
    max_nodes: u64,
    budget: &'a Budget,
) -> Result<Result<Frontier<'a, S, ()>, Abandoned>, Stop>
where
    S: PuzzleSpace<State: Send + Sync> + Sync,
{
    const { assert!(matches!(S::GRAPH, Graph::Reversible), "moves must be reversible") };
    let (mut goals, mut memory) = (Vec::new(), budget.reserve(0)?);
    let origins: Vec<_> = origins.iter().map(|origin| (origin.clone(), ())).collect();
    let mut search = Frontier::new(space, &origins, budget)?;
    search.max_nodes = max_nodes;
    let mut sizes = [0; 2];
    while search.layer.len() > 0 {
        sizes = [sizes[1], search.layer.len()];
        for goal in search.goals() {
            memory.grow(2 * size_of::<S::State>() + space.heap_bytes(&goal.0))?;
            goals.push(goal.clone());
        }
        search.advance()?;
    }
    if search.is_abandoned {
        return Ok(Err(Abandoned { is_doubling: sizes[1] >= 2 * sizes[0] }));
    }
    drop(search);
    Frontier::new(space, &goals, budget).map(Ok)
}
