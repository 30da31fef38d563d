use puzzle_toolkit_fifteen::{AtDistance, NoBoard};

use super::*;

/// Checks that `draw` gives `kinds` boards, about equally often.
fn assert_uniform(kinds: usize, mut draw: impl FnMut() -> Board) {
    const TIMES: f64 = 100.0;
    let mut seen = HashMap::new();
    (0..kinds * TIMES as usize).for_each(|_| *seen.entry(draw()).or_insert(0.0) += 1.0);
    let chi_squared: f64 = seen.values().map(|times: &f64| (times - TIMES).powi(2) / TIMES).sum();
    assert_eq!(seen.len(), kinds);
    assert!(chi_squared < kinds as f64 + 5.0 * (2.0 * kinds as f64).sqrt(), "{chi_squared}");
}

#[test]
fn every_class_is_drawn_uniformly() {
    let mut random = Random::new(1);
    for (size, solvable, all) in [("2x3", 360, 720), ("2x2", 12, 24), ("1x4", 4, 24), ("3x1", 3, 6)]
    {
        let classes =
            [(Class::Solvable, solvable), (Class::Unsolvable, all - solvable), (Class::Any, all)];
        for (puzzle, (class, kinds)) in
            puzzles(size.parse().unwrap()).iter().flat_map(|p| classes.map(|c| (p, c)))
        {
            assert_uniform(kinds, || {
                let board = puzzle.random_board(class, &mut random).unwrap();
                assert!(
                    class == Class::Any || puzzle.is_solvable(&board) == (class == Class::Solvable)
                );
                board
            });
        }
    }
}

#[test]
fn two_cells_are_never_unsolvable() {
    for size in sizes(1..=2) {
        assert!(
            Puzzle::standard(size).random_board(Class::Unsolvable, &mut Random::new(1)).is_err()
        );
    }
}

fn at_distance(puzzle: &Puzzle, distance: usize, solver: &mut Solver) -> Result<Board, NoBoard> {
    AtDistance::new(puzzle, distance).draw(solver, &mut Random::new(4), &Budget::unlimited())
}

#[test]
fn small_boards_come_at_every_distance_that_there_is_and_no_other() {
    for puzzle in sizes(1..=6).flat_map(puzzles) {
        let reached = distances(&puzzle);
        let farthest = *reached.values().max().unwrap();
        for distance in 0..=farthest {
            assert_eq!(
                reached[&at_distance(&puzzle, distance, &mut Solver::new()).unwrap()],
                distance
            );
        }
        for distance in [farthest + 1, usize::MAX] {
            assert_eq!(at_distance(&puzzle, distance, &mut Solver::new()), Err(NoBoard::TooFar));
        }
    }
}

#[test]
fn small_boards_at_a_distance_are_drawn_uniformly() {
    let (puzzle, mut random, budget) = (standard("2x3"), Random::new(2), Budget::unlimited());
    let mut boards = AtDistance::new(&puzzle, 14);
    assert_uniform(44, || boards.draw(&mut Solver::new(), &mut random, &budget).unwrap());
}

#[test]
fn larger_boards_are_exactly_as_far_as_asked() {
    let mut solver = Solver::new();
    for (size, distance) in [("3x4", 31), ("4x4", 36), ("5x5", 18), ("10x10", 30), ("30x40", 200)] {
        let puzzle = standard(size);
        let board = at_distance(&puzzle, distance, &mut solver).unwrap();
        assert_eq!(solve(&mut solver, &puzzle, &board, Method::Optimal), (distance, true));
    }
    assert_eq!(at_distance(&standard("4x4"), 81, &mut solver), Err(NoBoard::TooFar));
    assert!(matches!(
        at_distance(&standard("6x6"), 900, &mut solver),
        Err(NoBoard::NotFound { .. })
    ));
}
