use puzzle_toolkit_core::{Shortest, Stop, count_shortest};
use puzzle_toolkit_fifteen::Notation;

use super::*;

#[test]
fn optimal_lengths_equal_the_distances_of_search() {
    let mut solver = Solver::new();
    for puzzle in sizes(1..=8).flat_map(puzzles) {
        let reached = distances(&puzzle);
        for board in solvable_boards(&puzzle, 60) {
            let found = solve(&mut solver, &puzzle, &board, Method::Optimal);
            assert_eq!(found, (reached[&board], true), "{board}\nto\n{}", puzzle.goal());
        }
    }
}

#[test]
fn shortest_solutions_are_counted_as_breadth_first_search_counts_them() {
    let (mut solver, budget) = (Solver::new(), Budget::unlimited());
    for puzzle in sizes(4..=8).flat_map(puzzles) {
        for board in solvable_boards(&puzzle, 4).chain([puzzle.goal().clone()]) {
            let expected = count_shortest(&puzzle, board.clone(), &budget).unwrap().unwrap();
            let counted = solver.count_shortest(&puzzle, &board, &budget);
            assert_eq!(counted, Ok(Some(expected)), "{board}");
        }
    }
}

#[test]
fn looking_ahead_changes_no_length_even_if_other_boards_come() {
    let (mut solver, mut plain, budget) = (Solver::new(), Solver::new(), Budget::unlimited());
    let all: Vec<_> = puzzles("2x5".parse().unwrap()).into_iter().collect();
    let boards: Vec<_> = solvable_boards(&all[0], 120).collect();
    for (turn, board) in boards.iter().enumerate() {
        solver.look_ahead(&all[0], boards[turn..].iter().cloned(), Method::Auto, &budget);
        let puzzle = &all[if turn % 45 == 44 { 1 } else { 0 }];
        let board = if turn == 70 { &boards[0] } else { board };
        let [found, expected] = [&mut solver, &mut plain].map(|solver| {
            let solution = solver.solve(puzzle, board, Method::Auto, &budget).unwrap();
            solution.map(|mut it| (it.moves().unwrap().len(), it.is_optimal(), it.board().clone()))
        });
        assert_eq!(found, expected, "{board}");
    }
}

#[test]
fn three_rotated_tiles_take_eighteen_moves_in_two_ways() {
    let (puzzle, start) = (standard("4x4"), board("1 2 3 4/5 6 7 8/9 10 11 12/14 15 13 *"));
    let moves = "12-11-13-15-14-9-10-13-11-12-15-14-13-10-9-13-14-15";
    assert!(Notation::Tiles.play(moves, &start, puzzle.goal()).unwrap().has_arrived);
    let counted = Solver::new().count_shortest(&puzzle, &start, &Budget::unlimited());
    assert_eq!(counted, Ok(Some(Shortest::new(18, 2u8.into()))));
}

#[test]
fn a_board_turned_or_played_backwards_is_as_far_from_its_goal() {
    let mut solver = Solver::new();
    let transposed = |board: &Board| {
        let (rows, cols) = (board.size().rows(), board.size().cols());
        let cells = (0..rows * cols).map(|cell| board.cells()[cell % rows * cols + cell / rows]);
        Board::new(Size::new(cols, rows).unwrap(), cells.collect()).unwrap()
    };
    for puzzle in puzzles("3x4".parse().unwrap()) {
        for board in solvable_boards(&puzzle, 3) {
            let found = solve(&mut solver, &puzzle, &board, Method::Auto);
            let turned = Puzzle::new(transposed(puzzle.goal()));
            assert_eq!(solve(&mut solver, &turned, &transposed(&board), Method::Auto), found);
            assert_eq!(solve(&mut solver, &Puzzle::new(board), puzzle.goal(), Method::Auto), found);
        }
    }
}

#[test]
fn the_row_method_solves_every_small_board_and_random_larger_ones() {
    let mut solver = Solver::new();
    for puzzle in sizes(1..=6).flat_map(puzzles) {
        for (board, distance) in distances(&puzzle) {
            let (length, optimal) = solve(&mut solver, &puzzle, &board, Method::Rows);
            assert!(length >= distance && (!optimal || length == distance));
        }
    }
    for puzzle in sizes(8..=42).flat_map(puzzles) {
        let size = puzzle.size();
        for board in solvable_boards(&puzzle, 12) {
            // The bound that lets `AtDistance` refuse at once.
            let most = size.cells() * (8 * (size.rows() + size.cols()) + 60);
            assert!(solve(&mut solver, &puzzle, &board, Method::Rows).0 <= most);
        }
    }
}

#[test]
fn the_row_method_never_touches_a_finished_line() {
    let (puzzle, budget, mut solver) = (standard("4x5"), Budget::unlimited(), Solver::new());
    for mut board in solvable_boards(&puzzle, 30) {
        let (mut finished, mut names) = (Vec::new(), Vec::new());
        let stages = solver.solve(&puzzle, &board, Method::Rows, &budget).unwrap().unwrap();
        for (number, stage) in stages.map(Result::unwrap).enumerate() {
            assert!(stage.steps.iter().all(|&step| !finished.contains(&board.make(step).unwrap())));
            finished.extend((1..20).filter(|&tile| match number {
                0..2 => (tile as usize - 1) / 5 == number,
                2..5 => (tile as usize - 1) % 5 == number - 2,
                _ => true,
            }));
            assert!(finished.iter().all(|&tile| board.cells()[tile as usize - 1] == tile));
            names.extend(stage.name);
        }
        let lines = "place row 1, place row 2, place column 1, place column 2, place column 3";
        assert_eq!(names.join(", "), format!("{lines}, finish"));
    }
}

#[test]
fn the_quick_method_beats_the_row_method_on_every_kind_of_shape() {
    let mut solver = Solver::new();
    for (size, goal) in [("3x3", 3), ("2x14", 1), ("9x3", 2), ("6x7", 3), ("12x11", 2)] {
        let puzzle = &puzzles(size.parse().unwrap())[goal];
        let board = solvable_boards(puzzle, 1).next().unwrap();
        let [quick, rows] =
            [Method::Quick, Method::Rows].map(|way| solve(&mut solver, puzzle, &board, way).0);
        assert!(quick <= rows, "{board}");
    }
}

#[test]
fn on_a_big_board_the_quick_method_needs_far_fewer_moves_than_the_row_method() {
    let (puzzle, mut solver) = (standard("16x40"), Solver::new());
    let board = solvable_boards(&puzzle, 1).next().unwrap();
    let [quick, rows] =
        [Method::Quick, Method::Rows].map(|way| solve(&mut solver, &puzzle, &board, way).0);
    assert!(3 * quick < 2 * rows, "{quick} against {rows}");
}

#[test]
fn the_quick_method_is_nearly_optimal_on_small_boards() {
    let (puzzle, mut solver) = (standard("3x4"), Solver::new());
    let mut total = |method| -> usize {
        solvable_boards(&puzzle, 20)
            .map(|board| solve(&mut solver, &puzzle, &board, method).0)
            .sum()
    };
    assert!(100 * total(Method::Quick) <= 105 * total(Method::Optimal));
}

#[test]
fn the_quick_method_finishes_however_narrow_its_beam() {
    let mut solver = Solver::new();
    for size in ["2x2", "2x9", "7x3", "6x6", "14x5", "15x4"] {
        for (puzzle, width) in puzzles(size.parse().unwrap()).iter().zip([1, 2, 5, 30]) {
            solver.set_width(std::num::NonZero::new(width));
            let board = solvable_boards(puzzle, 1).next().unwrap();
            let (length, _) = solve(&mut solver, puzzle, &board, Method::Quick);
            assert_eq!(length == 0, board == *puzzle.goal());
        }
    }
}

#[test]
fn a_wider_beam_is_shorter_and_does_not_depend_on_the_threads() {
    let puzzle = standard("6x6");
    let total = |width, threads| -> usize {
        let pool = rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap();
        let mut solver = Solver::new();
        solver.set_width(std::num::NonZero::new(width));
        pool.install(|| {
            solvable_boards(&puzzle, 3)
                .map(|it| solve(&mut solver, &puzzle, &it, Method::Quick).0)
                .sum()
        })
    };
    assert_eq!(total(5000, 1), total(5000, 3));
    assert!(total(5000, 2) < total(50, 2));
}

#[test]
fn a_long_way_for_the_blank_needs_no_deep_stack() {
    let puzzle = standard("2x100000");
    let mut board = puzzle.goal().clone();
    while board.slide(Direction::Left).is_some() {}
    assert_eq!(solve(&mut Solver::new(), &puzzle, &board, Method::Auto), (99_999, true));
}

#[test]
fn every_method_keeps_to_its_budget_and_refuses_the_unsolvable() {
    let (puzzle, late) =
        (standard("7x7"), Budget::unlimited().with_time_limit(std::time::Duration::ZERO));
    let unsolvable = puzzle.random_board(Class::Unsolvable, &mut Random::new(1)).unwrap();
    let board = solvable_boards(&puzzle, 1).next().unwrap();
    for method in [Method::Auto, Method::Optimal, Method::Quick, Method::Rows] {
        let mut solver = Solver::new();
        assert!(solver.solve(&puzzle, &unsolvable, method, &late).unwrap().is_none());
        let moves = solver.solve(&puzzle, &board, method, &late).and_then(|it| it.unwrap().moves());
        assert_eq!(moves, Err(Stop::Time));
    }
}
