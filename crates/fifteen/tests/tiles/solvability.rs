use puzzle_toolkit_core::permutation::{arrangements, unrank};
use puzzle_toolkit_core::{Stop, check_laws};

use super::*;

fn all_boards(size: Size) -> impl Iterator<Item = Board> {
    (0..(1..=size.cells() as u64).product()).map(move |rank| {
        let mut cells = vec![0; size.cells()];
        unrank(rank, &mut cells);
        Board::new(size, cells.into_iter().map(u32::from).collect()).unwrap()
    })
}

fn swapped(board: &Board, (a, b): (u32, u32)) -> Board {
    let other = |&tile: &u32| {
        if tile == a {
            b
        } else if tile == b {
            a
        } else {
            tile
        }
    };
    Board::new(board.size(), board.cells().iter().map(other).collect()).unwrap()
}

#[test]
fn the_rule_equals_search_on_every_position_of_up_to_eight_cells() {
    for puzzle in sizes(1..=8).flat_map(puzzles) {
        let (reached, cells) = (distances(&puzzle), puzzle.size().cells());
        for board in all_boards(puzzle.size()) {
            assert_eq!(puzzle.is_solvable(&board), reached.contains_key(&board), "{board}");
        }
        assert_eq!(puzzle.classes() * reached.len(), arrangements(cells, cells));
    }
}

#[test]
fn the_famous_swap_cannot_be_solved_and_a_rotation_of_three_can() {
    let puzzle = standard("4x4");
    assert!(!puzzle.is_solvable(&board("1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 *")));
    assert!(puzzle.is_solvable(&board("1 2 3 4/5 6 7 8/9 10 11 12/14 15 13 *")));
    assert!(!puzzle.is_solvable(standard("2x8").goal()));
}

#[test]
fn the_spiral_runs_clockwise() {
    let spiral = |size: &str| puzzles(size.parse().unwrap())[2].goal().clone();
    assert_eq!(spiral("3x3"), board("1 2 3/8 0 4/7 6 5"));
    assert_eq!(spiral("4x3"), board("1 2 3/10 11 4/9 0 5/8 7 6"));
    assert_eq!(spiral("3x1"), board("1/2/0"));
}

#[test]
fn an_explanation_agrees_with_the_verdict_and_names_a_swap_if_one_mends() {
    for puzzle in sizes(1..=6).flat_map(puzzles) {
        let tiles = 1..puzzle.size().cells() as u32;
        for board in all_boards(puzzle.size()) {
            let (explanation, solvable) = (puzzle.explain(&board), puzzle.is_solvable(&board));
            let text = explanation.to_string();
            assert_eq!(text.contains("Both are even") || text.contains("only the blank"), solvable);
            let mends = |swap| !solvable && puzzle.is_solvable(&swapped(&board, swap));
            let any_mends = tiles.clone().any(|a| (1..a).any(|b| mends((a, b))));
            assert_eq!(explanation.fixing_swap().map(mends), any_mends.then_some(true), "{board}");
        }
    }
}

#[test]
fn the_census_equals_search() {
    for puzzle in sizes(1..=8).flat_map(puzzles) {
        let reached = distances(&puzzle);
        let mut depths = vec![0; reached.values().max().unwrap() + 1];
        reached.values().for_each(|&distance| depths[distance] += 1);
        // With too little memory for the sweep, the compact census takes over.
        for budget in [Budget::unlimited(), Budget::unlimited().with_memory_limit(10_000)] {
            assert_eq!(puzzle.census(&budget).unwrap().depths, depths, "{}", puzzle.goal());
        }
    }
}

#[test]
fn the_census_gives_the_published_figures_or_refuses() {
    let budget = Budget::unlimited().with_memory_limit(1 << 30);
    let summary = |size| {
        let depths = standard(size).census(&budget)?.depths;
        Ok((depths.iter().sum::<u64>(), depths.len() - 1, depths[depths.len() - 1]))
    };
    assert_eq!(summary("3x3"), Ok((181_440, 31, 2)));
    assert_eq!(summary("2x5"), Ok((1_814_400, 55, 2)));
    assert_eq!((summary("4x4"), summary("5x5")), (Err(Stop::Memory), Err(Stop::Memory)));
}

#[test]
fn the_puzzle_keeps_the_laws_of_the_trait() {
    let puzzle = standard("2x3");
    assert_eq!(check_laws(&puzzle, puzzle.goal().clone(), 1000), Ok(360));
    assert_eq!(check_laws(&puzzle, board("2 1 3/4 5 0"), 1000), Ok(360));
}
