use std::time::Duration;

use crate::search::*;
use crate::{
    Budget, Effort, Graph, LowerBound, PatternDatabase, PuzzleSpace, Random, SearchResult, Stop,
    Undo, random_farthest, shortest_path, shortest_path_within,
};

/// A random graph, with a heuristic that is admissible but not consistent.
struct Maze {
    neighbours: Vec<Vec<usize>>,
    goals: Vec<usize>,
    bounds: Vec<usize>,
}

impl Maze {
    fn new(random: &mut Random) -> Self {
        let nodes = 2 + random.below(40);
        let goals = (0..1 + random.below(2)).map(|_| random.below(nodes)).collect();
        let mut maze = Self { neighbours: vec![Vec::new(); nodes], goals, bounds: vec![0; nodes] };
        for _ in 0..nodes + random.below(nodes / 2) {
            let (a, b) = (random.below(nodes), random.below(nodes));
            if a != b && !maze.neighbours[a].contains(&b) {
                maze.neighbours[a].push(b);
                maze.neighbours[b].push(a);
            }
        }
        maze.bounds =
            (0..nodes).map(|node| random.below(maze.distance(node).unwrap_or(9) + 1)).collect();
        maze
    }

    fn distance(&self, start: usize) -> Option<usize> {
        shortest_path(self, start, &Budget::unlimited()).unwrap().map(|path| path.len())
    }

    /// The length of `path`, which must be legal and end at a goal.
    fn follow(&self, start: usize, path: &[usize]) -> usize {
        let end = path
            .iter()
            .fold(start, |at, &to| *self.neighbours[at].iter().find(|&&it| it == to).unwrap());
        assert!(self.is_goal(&end));
        path.len()
    }
}

impl PuzzleSpace for Maze {
    type State = usize;
    type Move = usize;

    const GRAPH: Graph = Graph::Reversible;

    fn moves<'a>(&'a self, &node: &usize) -> impl Iterator<Item = usize> + use<'a> {
        self.neighbours[node].iter().copied()
    }

    fn apply(&self, _: &usize, to: usize) -> usize {
        to
    }

    fn is_goal(&self, node: &usize) -> bool {
        self.goals.contains(node)
    }

    fn may_finish_within(&self, &node: &usize, moves: usize) -> bool {
        self.bounds[node] <= moves
    }
}

impl LowerBound for Maze {
    fn lower_bound(&self, &node: &usize) -> usize {
        self.bounds[node]
    }
}

impl Undo for Maze {
    type Trace = usize;

    fn advance(&self, node: &mut usize, to: usize) -> usize {
        std::mem::replace(node, to)
    }

    fn undo(&self, node: &mut usize, from: usize) {
        *node = from;
    }

    fn turns_back(&self, from: usize, to: usize) -> bool {
        from == to
    }
}

impl Features for Maze {
    fn feature_count(&self) -> usize {
        5
    }

    fn for_each_feature(&self, node: &usize, mut visit: impl FnMut(usize)) {
        visit(node % 5);
    }

    fn estimate(&self, node: &usize) -> Estimate {
        Estimate { cost: node % 7, partition: 0 }
    }
}

fn each_maze(mut check: impl FnMut(&Maze, Option<usize>, &Budget)) {
    let mut random = Random::new(1);
    for _ in 0..400 {
        let maze = Maze::new(&mut random);
        check(&maze, maze.distance(0), &Budget::unlimited());
    }
}

#[test]
fn every_algorithm_agrees_with_breadth_first_search() {
    let mut longer = 0;
    each_maze(|maze, distance, budget| {
        for &algorithm in
            Algorithm::ALL.iter().filter(|&&it| it != Algorithm::IdaStar || distance.is_some())
        {
            let path =
                algorithm.run(maze, 0, maze.goals.clone(), &mut Effort::default(), budget).unwrap();
            let length = path.map(|path| maze.follow(0, &path));
            assert_eq!(length.is_some(), distance.is_some(), "{algorithm}");
            assert!(length == distance || !algorithm.is_optimal(), "{algorithm}");
            longer += usize::from(length > distance);
        }
    });
    assert!(longer > 0, "greedy search is put to the test");
}

#[test]
fn a_bound_on_the_length_loses_no_path_within_it() {
    each_maze(|maze, distance, budget| {
        for bound in 0..8 {
            match shortest_path_within(maze, 0, bound, u64::MAX, &mut Effort::default(), budget)
                .unwrap()
            {
                SearchResult::Found(path) => {
                    assert!(Some(maze.follow(0, &path)) == distance && path.len() <= bound)
                }
                SearchResult::Raised => assert!(distance.is_none_or(|moves| moves > bound)),
                other => assert_eq!((other, distance), (SearchResult::Exhausted, None)),
            }
        }
    });
}

#[test]
fn novelty_finds_a_path_and_a_whole_neighbourhood_makes_it_shortest() {
    each_maze(|maze, distance, budget| {
        let effort = &mut Effort::default();
        let path = novelty_search(maze, 0, u64::MAX, effort, budget).unwrap().found();
        assert_eq!(path.is_some(), distance.is_some());
        let Some(path) = path else { return };
        let (length, states) = (maze.follow(0, &path), [vec![0], path].concat());
        let [little, all] = [0, u64::MAX].map(|nodes| {
            maze.follow(
                0,
                &moves_along(maze, &shorten(maze, &states, nodes, effort, budget).unwrap()),
            )
        });
        assert!(Some(all) == distance && all <= little && little <= length);
    });
}

#[test]
fn a_pattern_database_has_the_distances_and_the_farthest_state_is_farthest() {
    each_maze(|maze, _, budget| {
        let nodes: Vec<_> = (0..maze.bounds.len()).collect();
        let goals = nodes.iter().copied().filter(|node| maze.is_goal(node));
        let database = PatternDatabase::build(maze, goals, budget).unwrap();
        assert!(nodes.iter().all(|node| database.distance(node) == maze.distance(*node)));
        let (moves, node) =
            random_farthest(maze, &nodes, 99, &mut Random::new(1), budget).unwrap().unwrap();
        let most = nodes.iter().filter_map(|&node| maze.distance(node)).max();
        assert_eq!((Some(moves), maze.distance(node)), (most, most));
    });
}

/// The path 0, 1, 2, 3, with no heuristic.
fn corridor() -> Maze {
    Maze {
        neighbours: vec![vec![1], vec![0, 2], vec![1, 3], vec![2]],
        goals: vec![3],
        bounds: vec![0; 4],
    }
}

#[test]
fn nodes_are_counted_by_the_one_definition() {
    let counts = Algorithm::ALL.iter().map(|algorithm| {
        let mut effort = Effort::default();
        algorithm.run(&corridor(), 0, [3], &mut effort, &Budget::unlimited()).unwrap();
        (effort.expanded, effort.generated)
    });
    // IDA* goes 1, 2, 3 and again 3 deep, and never makes the move back.
    assert_eq!(counts.collect::<Vec<_>>(), [(3, 5), (3, 5), (3, 5), (9, 9), (3, 5)]);
}

#[test]
fn every_search_keeps_to_its_budget_and_its_allowance() {
    let (maze, effort) = (corridor(), &mut Effort::default());
    for &algorithm in Algorithm::ALL {
        let stop = |budget| {
            algorithm.run(&maze, 0, [3], &mut Effort::default(), &budget).err().map(|it| it.stop)
        };
        assert_eq!(stop(Budget::unlimited().with_time_limit(Duration::ZERO)), Some(Stop::Time));
        assert_eq!(stop(Budget::unlimited().with_memory_limit(100)), Some(Stop::Memory));
    }
    let budget = &Budget::unlimited();
    assert_eq!(novelty_search(&maze, 0, 2, effort, budget), Ok(SearchResult::Abandoned));
    assert_eq!(shortest_path_within(&maze, 0, 9, 4, effort, budget), Ok(SearchResult::Abandoned));
}
