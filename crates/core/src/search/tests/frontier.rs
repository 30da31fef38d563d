use std::collections::HashMap;
use std::time::Duration;

use crate::permutation::arrangements;
use crate::search::*;
use crate::{Budget, Count, Graph, LowerBound, PuzzleSpace, Random, Solvability, Stop, Undo};

const ANY: u8 = 0;
const REVERSIBLE: u8 = 1;
const LAYERED: u8 = 2;

/// A graph given by its edges, which promises `KIND`.
struct Edges<const KIND: u8> {
    next: Vec<Vec<usize>>,
    goals: Vec<usize>,
    verdict: Solvability,
}

impl<const KIND: u8> Edges<KIND> {
    fn new(next: Vec<Vec<usize>>, goals: &[usize]) -> Self {
        Self { next, goals: goals.to_vec(), verdict: Solvability::Unknown }
    }

    fn random(states: usize, edges: usize, random: &mut Random) -> Self {
        let mut next = vec![Vec::new(); states];
        for _ in 0..edges {
            let (from, to) = (random.below(states), random.below(states));
            next[from].push(to);
            if KIND == REVERSIBLE {
                next[to].push(from);
            }
        }
        Self::new(next, &[random.below(states), random.below(states)])
    }

    /// Each layer with its numbers of paths, by a search that forgets nothing.
    fn layers(&self, start: usize) -> Vec<HashMap<usize, Count>> {
        let mut layers = vec![HashMap::from([(start, Count::from(1u8))])];
        loop {
            let mut layer: HashMap<usize, Count> = HashMap::new();
            for (&state, paths) in layers.last().unwrap() {
                let is_new = |to: &&usize| layers.iter().all(|layer| !layer.contains_key(to));
                for &to in self.next[state].iter().filter(is_new) {
                    *layer.entry(to).or_default() += paths;
                }
            }
            if layer.is_empty() {
                return layers;
            }
            layers.push(layer);
        }
    }

    fn shortest(&self, start: usize) -> Option<Shortest> {
        self.layers(start).iter().enumerate().find_map(|(length, layer)| {
            let goals = layer.iter().filter(|entry| self.is_goal(entry.0));
            let count: Count = goals.map(|entry| entry.1).sum();
            (count != Count::ZERO).then_some(Shortest { length, count })
        })
    }

    fn assert_searches_agree(&self) {
        let budget = Budget::unlimited();
        let depths: Vec<_> = self.layers(0).iter().map(|layer| layer.len() as u64).collect();
        assert_eq!(census(self, 0, &budget).unwrap().depths, depths);
        let shortest = self.shortest(0);
        assert_eq!(count_shortest(self, 0, &budget).unwrap(), shortest);
        assert_eq!(is_solvable(self, &0, &budget), Ok(shortest.is_some()));
        let path = shortest_path(self, 0, &budget).unwrap();
        assert_eq!(path.as_ref().map(Vec::len), shortest.map(|shortest| shortest.length));
        if let Some(path) = path {
            assert!(self.is_goal(&path.iter().fold(0, |state, &step| self.apply(&state, step))));
        }
    }
}

impl<const KIND: u8> PuzzleSpace for Edges<KIND> {
    type State = usize;
    type Move = usize;
    const GRAPH: Graph = [Graph::Any, Graph::Reversible, Graph::Layered][KIND as usize];

    fn moves<'a>(&'a self, &state: &usize) -> impl Iterator<Item = usize> + use<'a, KIND> {
        0..self.next[state].len()
    }
    fn apply(&self, &state: &usize, step: usize) -> usize {
        self.next[state][step]
    }
    fn is_goal(&self, state: &usize) -> bool {
        self.goals.contains(state)
    }
    fn solvability(&self, _: &usize) -> Solvability {
        self.verdict
    }
}

/// A square of streets, from corner to corner.
fn grid(side: usize) -> Edges<REVERSIBLE> {
    let neighbours = |at: usize| {
        let near = [at.wrapping_sub(side), at.wrapping_sub(1), at + 1, at + side].into_iter();
        near.filter(|&to| to < side * side && (to / side == at / side || to % side == at % side))
            .collect()
    };
    Edges::new((0..side * side).map(neighbours).collect(), &[side * side - 1])
}

#[test]
fn searches_agree_with_a_plain_one_on_small_graphs() {
    let mut random = Random::new(1);
    for edges in 0..150 {
        Edges::<ANY>::random(40, edges, &mut random).assert_searches_agree();
        Edges::<REVERSIBLE>::random(60, edges, &mut random).assert_searches_agree();
    }
}

#[test]
fn searches_agree_with_a_plain_one_when_threads_share_the_layers() {
    let mut random = Random::new(2);
    Edges::<ANY>::random(40_000, 120_000, &mut random).assert_searches_agree();
    Edges::<REVERSIBLE>::random(40_000, 70_000, &mut random).assert_searches_agree();
}

#[test]
fn the_path_does_not_depend_on_the_number_of_threads() {
    let mut graph = Edges::<REVERSIBLE>::random(60_000, 150_000, &mut Random::new(3));
    graph.goals = graph.layers(0).pop().unwrap().into_keys().collect();
    let [one, three] = [1, 3].map(|threads| {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        pool.install(|| shortest_path(&graph, 0, &Budget::unlimited()).unwrap().unwrap())
    });
    assert_eq!(one, three);
}

#[test]
fn counts_outgrow_a_machine_word() {
    let shortest = count_shortest(&grid(71), 0, &Budget::unlimited()).unwrap().unwrap();
    assert_eq!(shortest.count, arrangements(140, 70) / arrangements(70, 70));
}

#[test]
fn a_path_is_found_when_its_layers_do_not_all_fit() {
    // The states alone take 320 kB.
    let (streets, budget) = (grid(200), Budget::unlimited().with_memory_limit(120_000));
    let path = shortest_path(&streets, 0, &budget).unwrap().unwrap();
    assert_eq!(path.len(), 398);
    assert!(streets.is_goal(&path.iter().fold(0, |state, &step| streets.apply(&state, step))));
    assert_eq!(budget.memory_left(), 120_000);
}

#[test]
fn a_limit_stops_a_search_and_tells_the_depth() {
    let mut graph = Edges::<ANY>::random(40_000, 120_000, &mut Random::new(4));
    graph.goals.clear();
    let small = Budget::unlimited().with_memory_limit(100_000);
    let unfinished = shortest_path(&graph, 0, &small).unwrap_err();
    assert_eq!(unfinished.stop, Stop::Memory);
    assert!((3..12).contains(&unfinished.depth), "{unfinished}");
    let late = Budget::unlimited().with_time_limit(Duration::ZERO);
    assert_eq!(census(&graph, 0, &late), Err(Stop::Time));
}

#[test]
fn an_instance_is_as_far_as_asked_or_does_not_exist() {
    let (streets, budget) = (grid(12), Budget::unlimited());
    let draw = |distance, seed| {
        random_instance(&streets, &[143], distance, &mut Random::new(seed), &budget).unwrap()
    };
    for distance in 0..=22 {
        let state = draw(distance, distance as u64).unwrap();
        assert!(streets.shortest(state).unwrap().length >= distance);
    }
    assert_eq!(draw(23, 1), None);
    assert_eq!(draw(5, 1), draw(5, 1));
    assert!((2..9).any(|seed| draw(5, seed) != draw(5, 1)));
}

#[test]
fn an_instance_never_comes_from_an_unsolvable_origin() {
    let islands = Edges::<REVERSIBLE>::new(vec![vec![1], vec![0], vec![3], vec![2]], &[3]);
    let draw = |origins: &[usize]| {
        random_instance(&islands, origins, 1, &mut Random::new(1), &Budget::unlimited()).unwrap()
    };
    assert_eq!((draw(&[0]), draw(&[0, 3])), (None, Some(2)));
}

#[test]
fn the_check_names_each_broken_law() {
    let triangle = || vec![vec![1, 2], vec![2], vec![]];
    assert_eq!(check_laws(&Edges::<ANY>::new(triangle(), &[2]), 0, 99), Ok(3));
    assert_eq!(check_laws(&grid(9), 0, 20), Ok(20));
    let one_way = check_laws(&Edges::<REVERSIBLE>::new(triangle(), &[2]), 0, 99).unwrap_err();
    assert_eq!(one_way.to_string(), "broken at 0: every move can be undone by one move");
    let short_cut = check_laws(&Edges::<LAYERED>::new(triangle(), &[2]), 0, 99).unwrap_err();
    assert_eq!(short_cut.to_string(), "broken at 1: every move leads to the next layer");
    for (verdict, state) in [(Solvability::Unsolvable, "0"), (Solvability::Solvable, "2")] {
        let liar = Edges { verdict, ..Edges::<ANY>::new(triangle(), &[1]) };
        let error = check_laws(&liar, 0, 99).unwrap_err();
        assert_eq!((error.law, error.state.as_str()), ("`solvability` agrees with search", state));
    }
}

/// Both are right only on a path whose states are numbered by their distance from the goal.
impl LowerBound for Edges<ANY> {
    fn lower_bound(&self, &state: &usize) -> usize {
        state
    }
}

impl Undo for Edges<ANY> {
    type Trace = ();

    fn advance(&self, state: &mut usize, step: usize) {
        *state = self.apply(state, step);
    }
    fn undo(&self, state: &mut usize, (): ()) {
        *state += 1;
    }
}

#[test]
fn the_checks_find_a_bound_that_overestimates_and_a_move_that_is_not_undone() {
    let path = Edges::<ANY>::new(vec![vec![], vec![0], vec![1]], &[0]);
    assert_eq!((check_lower_bound(&path, 2, 9), check_undo(&path, 2, 9)), (Ok(3), Ok(3)));
    let short_cut = Edges::<ANY>::new(vec![vec![], vec![0], vec![1, 0]], &[0]);
    let error = check_lower_bound(&short_cut, 2, 9).unwrap_err();
    assert_eq!(error.to_string(), "broken at 2: `lower_bound` never overestimates");
    let error = check_undo(&short_cut, 2, 9).unwrap_err();
    assert_eq!(error.to_string(), "broken at 2: an undone move restores the state");
}
