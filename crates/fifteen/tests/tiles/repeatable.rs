//! A solution depends on the board and the goal alone.

use puzzle_toolkit_core::Stop;
use puzzle_toolkit_fifteen::{AtDistance, TableCache};

use super::*;

fn moves(
    solver: &mut Solver,
    (puzzle, board): (&Puzzle, &Board),
    method: Method,
    budget: &Budget,
) -> Result<(Vec<Direction>, bool), Stop> {
    let mut solution = solver.solve(puzzle, board, method, budget)?.unwrap();
    Ok((solution.moves()?, solution.is_optimal()))
}

#[test]
fn each_move_is_the_first_that_leads_nearer() {
    let (mut solver, budget) = (Solver::new(), Budget::unlimited());
    // Enough boards for the solver to go through several heuristics and pruners.
    for puzzle in puzzles("2x4".parse().unwrap()) {
        let distances = distances(&puzzle);
        for mut board in solvable_boards(&puzzle, 400) {
            for way in moves(&mut solver, (&puzzle, &board), Method::Optimal, &budget).unwrap().0 {
                let leads_nearer = |&way: &Direction| {
                    let mut next = board.clone();
                    next.slide(way).is_some() && distances[&next] < distances[&board]
                };
                assert_eq!(Direction::ALL.into_iter().find(leads_nearer), Some(way), "{board}");
                board.slide(way);
            }
        }
    }
}

#[test]
fn the_cache_the_threads_and_the_memory_limit_change_no_solution() {
    let (folder, ample) = (tempfile::TempDir::new().unwrap(), Budget::unlimited());
    let cache = TableCache::new(folder.path());
    let [one, three] =
        [1, 3].map(|threads| rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap());
    for (size, distance) in [("3x4", 38), ("3x6", 40), ("6x6", 36)] {
        let puzzle = standard(size);
        if size == "3x4" {
            cache.build(&puzzle, &ample).unwrap().unwrap();
        }
        let (mut used, mut random) = (Solver::with_cache(cache.clone()), Random::new(2));
        for _ in 0..3 {
            let board = AtDistance::new(&puzzle, distance).draw(&mut used, &mut random, &ample);
            let task = (&puzzle, &board.unwrap());
            for method in [Method::Optimal, Method::Auto, Method::Quick] {
                let fresh = one.install(|| moves(&mut Solver::new(), task, method, &ample));
                assert_eq!(three.install(|| moves(&mut used, task, method, &ample)), fresh);
                let tight = Budget::unlimited().with_memory_limit(200_000);
                let limited = moves(&mut Solver::new(), task, method, &tight);
                assert!(limited == fresh || limited == Err(Stop::Memory), "{}", task.1);
            }
        }
    }
}
