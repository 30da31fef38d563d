//! The public spaces keep the laws of `PuzzleSpace`. Blocks and Hanoi check theirs beside their code.

use puzzle_toolkit_core::{Random, check_laws};
use puzzle_toolkit_fifteen::{Class, Goal, Rules as TileRules};
use puzzle_toolkit_mastermind::{CodeSpace, Generated, Rules};

#[test]
fn tiles_keep_the_laws_in_both_classes() {
    let mut random = Random::new(1);
    for (size, positions) in [("2x3", 360), ("3x2", 360), ("2x2", 12), ("1x5", 5), ("4x1", 4)] {
        for goal in [Goal::Standard, Goal::BlankFirst, Goal::Spiral] {
            let puzzle = TileRules::new(None, goal).unwrap().puzzle(size.parse().unwrap()).unwrap();
            for class in [Class::Solvable, Class::Unsolvable] {
                let board = puzzle.random_board(class, &mut random).unwrap();
                assert_eq!(check_laws(&puzzle, board, 1000), Ok(positions));
            }
        }
    }
}

#[test]
fn mastermind_keeps_the_laws() {
    let mut random = Random::new(1);
    let usual = Rules::new(4, "5".parse().unwrap()).unwrap();
    for rules in
        [usual.clone().with_repeats(false).unwrap(), usual.clone().with_black_only(true), usual]
    {
        for _ in 0..20 {
            let space =
                CodeSpace::new(&Generated::random(&rules, 0..=4, &mut random).unwrap().game);
            assert!(check_laws(&space, space.start(), 1000).unwrap() < 1000);
        }
    }
}
