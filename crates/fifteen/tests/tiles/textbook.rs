//! The textbook searches and their heuristics.

use puzzle_toolkit_core::{Algorithm, Budget, Effort, LowerBound, PuzzleSpace, Random, census};
use puzzle_toolkit_fifteen::textbook::{Distance, Heuristic, NamedHeuristic, Space};
use puzzle_toolkit_fifteen::{Board, Solver};

use crate::labels::goal;
use crate::{board, distances, solvable_boards, standard};

fn heuristics(goal: &Board) -> [Distance; 3] {
    [Distance::misplaced, Distance::manhattan, Distance::linear_conflict]
        .map(|new| new(goal).unwrap())
}

fn estimate(heuristic: &Distance, board: &Board) -> usize {
    let cells: Vec<_> = board.cells().iter().map(|&tile| tile as u8).collect();
    heuristic.evaluate(&cells).into()
}

#[test]
fn linear_conflict_counts_the_tiles_that_must_leave() {
    let [_, manhattan, conflict] = heuristics(standard("3x3").goal());
    for (text, added) in
        [("3 1 2/4 5 6/7 8 0", 2), ("3 2 1/4 5 6/7 8 0", 4), ("4 2 3/1 6 5/7 8 0", 4)]
    {
        assert_eq!(estimate(&conflict, &board(text)) - estimate(&manhattan, &board(text)), added);
    }
}

#[test]
fn the_heuristics_are_admissible_and_each_dominates_the_one_before() {
    for size in ["3x3", "2x4", "4x2"] {
        let puzzle = standard(size);
        let all = heuristics(puzzle.goal());
        for (board, distance) in distances(&puzzle) {
            let [misplaced, manhattan, conflict] = all.each_ref().map(|it| estimate(it, &board));
            assert!([misplaced, manhattan, conflict, distance].is_sorted(), "{board}");
        }
    }
}

#[test]
fn an_updated_estimate_equals_a_fresh_one() {
    let (mut random, wide) = (Random::new(1), standard("2x100").goal().to_string());
    for text in ["1 2 3 4/5 6 7 8/9 10 11 0", "AB_CD/EAF_G/HIJAK", "AAB/BB_/CCA/DEF", &wide] {
        let goal = goal(text, None);
        for heuristic in heuristics(&goal) {
            let space = Space::<_, 256>::new(&goal, heuristic.clone()).unwrap();
            let (mut board, mut at) = (goal.clone(), space.position(&goal));
            for _ in 0..2000 {
                let slides: Vec<_> = space.moves(&at).collect();
                assert_eq!(slides, board.slides().collect::<Vec<_>>());
                let slide = slides[random.below(slides.len())];
                (at, _) = (space.apply(&at, slide), board.make(slide));
                assert_eq!(space.lower_bound(&at), estimate(&heuristic, &board), "{board}");
            }
        }
    }
}

#[test]
fn every_search_solves_with_every_heuristic() {
    let (puzzle, budget, mut solver) = (standard("2x3"), Budget::unlimited(), Solver::new());
    let known = distances(&puzzle);
    for start in solvable_boards(&puzzle, 12) {
        for &algorithm in Algorithm::ALL {
            for &heuristic in NamedHeuristic::ALL {
                let (effort, mut played) = (&mut Effort::default(), start.clone());
                let mut search = |from| {
                    solver.search(puzzle.goal(), from, (algorithm, heuristic), effort, &budget)
                };
                let (slides, odd) = (search(&start).unwrap().unwrap(), board("2 1 3/4 5 0"));
                assert!(search(&odd).unwrap().is_none());
                assert!(
                    slides.iter().all(|&slide| played.make(slide).is_some())
                        && puzzle.is_goal(&played)
                );
                assert!(!algorithm.is_optimal() || slides.len() == known[&start]);
            }
        }
    }
}

#[test]
fn a_space_has_the_positions_of_its_puzzle() {
    let (puzzle, budget) = (standard("2x4"), Budget::unlimited());
    let space = Space::<_, 8>::new(puzzle.goal(), |_: &[u8]| 0).unwrap();
    assert_eq!(census(&space, space.position(puzzle.goal()), &budget), puzzle.census(&budget));
    assert!(Space::<_, 7>::new(puzzle.goal(), |_: &[u8]| 0).is_err());
}
