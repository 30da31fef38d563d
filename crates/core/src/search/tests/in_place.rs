//! The informed searches against breadth-first search, on pancake sorting.

use crate::permutation::{rank, unrank};
use crate::search::*;
use crate::{Budget, Graph, Random, Stop, census, count_shortest};
use crate::{LowerBound, PerfectIndex, PuzzleSpace, SearchResult, Undo};

const PANCAKES: usize = 7;
type Stack = [u8; PANCAKES];

/// A move turns over the top of the stack.
struct Pancakes;

impl PuzzleSpace for Pancakes {
    type State = Stack;
    type Move = usize;
    const GRAPH: Graph = Graph::Reversible;

    fn moves<'a>(&'a self, _: &Stack) -> impl Iterator<Item = usize> + use<'a> {
        2..=PANCAKES
    }
    fn apply(&self, stack: &Stack, top: usize) -> Stack {
        self.advanced(stack, top)
    }
    fn is_goal(&self, stack: &Stack) -> bool {
        stack.is_sorted()
    }
}

impl Undo for Pancakes {
    type Trace = usize;
    fn advance(&self, stack: &mut Stack, top: usize) -> usize {
        stack[..top].reverse();
        top
    }
    fn undo(&self, stack: &mut Stack, top: usize) {
        stack[..top].reverse();
    }
}

impl LowerBound for Pancakes {
    /// Half the gaps: weak on purpose, so that the iterations are big enough to be shared.
    fn lower_bound(&self, stack: &Stack) -> usize {
        gaps(stack) / 2
    }
}

impl PerfectIndex for Pancakes {
    fn state_count(&self) -> u64 {
        5040
    }
    fn index_of(&self, stack: &Stack) -> u64 {
        rank(stack)
    }
    fn state_at(&self, index: u64) -> Stack {
        let mut stack = [0; PANCAKES];
        unrank(index, &mut stack);
        stack
    }
}

fn gaps(stack: &Stack) -> usize {
    stack.windows(2).filter(|pair| pair[0].abs_diff(pair[1]) > 1).count()
}

fn stacks() -> impl Iterator<Item = Stack> {
    let mut random = Random::new(3);
    (0..25).map(move |_| Pancakes.state_at(random.below(5040) as u64)).chain([Pancakes.state_at(0)])
}

fn play(start: Stack, path: &[usize]) -> Stack {
    path.iter().fold(start, |stack, &top| Pancakes.apply(&stack, top))
}

#[test]
fn ida_star_agrees_with_breadth_first_search_on_any_number_of_threads() {
    let budget = Budget::unlimited();
    let pools = [1, 3].map(|n| rayon::ThreadPoolBuilder::new().num_threads(n).build().unwrap());
    for start in stacks() {
        let expected = count_shortest(&Pancakes, start, &budget).unwrap().unwrap();
        let [alone, shared] = pools.each_ref().map(|pool| {
            let mut search = IdaStar::new(&Pancakes, start);
            pool.install(|| (search.run(&budget).unwrap().unwrap(), search.count_paths(&budget)))
        });
        assert_eq!(alone, shared);
        assert!(Pancakes.is_goal(&play(start, &alone.0)));
        assert_eq!((alone.0.len(), alone.1.unwrap().into()), (expected.length, expected.count));
    }
}

#[test]
fn a_limit_on_nodes_ends_alike_on_any_number_of_threads() {
    let budget = Budget::unlimited();
    let pools = [1, 4].map(|n| rayon::ThreadPoolBuilder::new().num_threads(n).build().unwrap());
    for (start, max_nodes) in stacks().zip([2_000, 9_000, 40_000].into_iter().cycle()) {
        let [alone, shared] = pools.each_ref().map(|pool| {
            let mut search = IdaStar::new(&Pancakes, start);
            let mut outcomes = std::iter::repeat_with(|| search.deepen(max_nodes, &budget));
            let end =
                pool.install(|| outcomes.find(|outcome| *outcome != Ok(SearchResult::Raised)));
            (end, search.bound(), search.nodes())
        });
        assert_eq!(alone, shared);
    }
}

#[test]
fn an_abandoned_iteration_proves_nothing() {
    let mut search = IdaStar::new(&Pancakes, [0, 2, 6, 4, 1, 5, 3]).at_least(7);
    assert_eq!(search.deepen(10, &Budget::unlimited()), Ok(SearchResult::Abandoned));
    assert_eq!(search.bound(), 7);
    let late = Budget::unlimited().with_time_limit(std::time::Duration::ZERO);
    assert_eq!(search.run(&late), Err(Stop::Time));
}

#[test]
fn a_beam_as_wide_as_the_space_finds_a_shortest_path() {
    let budget = Budget::unlimited();
    for start in stacks() {
        let mut state = start;
        let path = Beam::new(5040, 20).search(&Pancakes, &mut state, |_| 0, &budget).unwrap();
        assert!(Pancakes.is_goal(&state) && play(start, &path) == state);
        assert_eq!(path.len(), count_shortest(&Pancakes, start, &budget).unwrap().unwrap().length);
    }
}

#[test]
fn a_narrow_beam_leaves_the_state_at_the_end_of_its_path() {
    let score = |stack: &Stack| (Pancakes.index_of(stack) * 7919 % 1009) as i64;
    for (start, width) in stacks().zip((1..6).cycle()) {
        let mut state = start;
        let beam = Beam::new(width, 12);
        let path = beam.search(&Pancakes, &mut state, score, &Budget::unlimited()).unwrap();
        assert_eq!(play(start, &path), state);
        assert!(Pancakes.is_goal(&state) || score(&state) <= score(&start));
    }
}

#[test]
fn the_compact_census_agrees_with_breadth_first_search() {
    let (budget, goal) = (Budget::unlimited(), Pancakes.state_at(0));
    let compact = compact_census(&Pancakes, &goal, &budget).unwrap();
    assert_eq!(compact, census(&Pancakes, goal, &budget).unwrap());
    let layer = |distance| compact_layer(&Pancakes, &goal, distance, &budget).unwrap();
    assert_eq!((layer(0), layer(8).len() as u64, layer(99)), (vec![0], compact.depths[8], vec![]));
    let small = budget.with_memory_limit(1000);
    assert_eq!(compact_census(&Pancakes, &goal, &small), Err(Stop::Memory));
}

/// Pancakes under a score that has nothing to do with the goal.
struct Scrambled(i32);

impl PuzzleSpace for Scrambled {
    type State = Stack;
    type Move = <Pancakes as PuzzleSpace>::Move;

    fn moves<'a>(&'a self, stack: &Stack) -> impl Iterator<Item = Self::Move> + use<'a> {
        Pancakes.moves(stack)
    }

    fn apply(&self, stack: &Stack, step: Self::Move) -> Stack {
        Pancakes.apply(stack, step)
    }

    fn is_goal(&self, stack: &Stack) -> bool {
        Pancakes.is_goal(stack)
    }
}

impl crate::Scored for Scrambled {
    fn score(&self, stack: &Stack) -> i32 {
        Pancakes.index_of(stack) as i32 * 7919 % self.0
    }

    fn for_each_change(&self, stack: &Stack, mut visit: impl FnMut(Self::Move, i32)) {
        for step in self.moves(stack) {
            visit(step, self.score(&self.apply(stack, step)) - self.score(stack));
        }
    }
}

#[test]
fn a_beam_of_copies_is_breadth_first_when_wide_and_keeps_its_paths_when_narrow() {
    let (budget, space) = (Budget::unlimited(), &mut Scrambled(1009));
    for (start, width) in stacks().take(20).zip((1..).step_by(7)) {
        let path = Beam::new(1 << 24, 20).search_copies(space, start, &budget).unwrap();
        assert!(Pancakes.is_goal(&play(start, &path)));
        assert_eq!(path.len(), count_shortest(&Pancakes, start, &budget).unwrap().unwrap().length);
        let end = play(start, &Beam::new(width, 50).search_copies(space, start, &budget).unwrap());
        assert!(
            Pancakes.is_goal(&end)
                || crate::Scored::score(space, &end) <= crate::Scored::score(space, &start)
        );
    }
}
