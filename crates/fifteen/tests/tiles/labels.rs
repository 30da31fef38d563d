//! Goals with letters, equal tiles and several blanks.

use std::collections::{BTreeMap, BTreeSet, HashMap, VecDeque};

use puzzle_toolkit_core::{Budget, Count, LowerBound, Random};
use puzzle_toolkit_fifteen::{
    Board, Boards, Class, Goal, LabelledAtDistance, LabelledPuzzle, Method, NoBoard, Notation,
    Size, Solver,
};

use crate::sizes;

pub(crate) fn goal(text: &str, size: Option<Size>) -> Board {
    match Goal::read(text, size).unwrap() {
        Goal::Board(board) => board,
        named => panic!("{named:?}"),
    }
}

fn like(text: &str, goal: &Board) -> Board {
    Boards::read_like(text, goal).unwrap().single().unwrap()
}

/// The distance of every order of the letters that can reach `goal`, on plain strings.
fn distances(goal: &str, cols: usize) -> BTreeMap<String, usize> {
    let mut known = BTreeMap::from([(goal.to_owned(), 0)]);
    let mut queue = VecDeque::from([(goal.to_owned(), 0)]);
    while let Some((text, distance)) = queue.pop_front() {
        for (a, b) in (0..text.len()).flat_map(|a| (0..text.len()).map(move |b| (a, b))) {
            let mut next = text.clone().into_bytes();
            if next[a] == b'_' && (a / cols).abs_diff(b / cols) + (a % cols).abs_diff(b % cols) == 1
            {
                next.swap(a, b);
                let next = String::from_utf8(next).unwrap();
                if !known.contains_key(&next) {
                    known.insert(next.clone(), distance + 1);
                    queue.push_back((next, distance + 1));
                }
            }
        }
    }
    known
}

fn orders(letters: &str) -> BTreeSet<String> {
    let insert = |text: &String, letter| {
        (0..=text.len())
            .map(|at| format!("{}{letter}{}", &text[..at], &text[at..]))
            .collect::<Vec<_>>()
    };
    letters.chars().fold([String::new()].into(), |all, letter| {
        all.iter().flat_map(|text| insert(text, letter)).collect()
    })
}

/// The length of a solution, which is checked through its written form, and its lower bound.
fn solve(
    solver: &mut Solver,
    puzzle: &LabelledPuzzle,
    board: &Board,
    method: Method,
) -> (u64, u64) {
    let (budget, mut played, mut names) = (Budget::unlimited(), board.clone(), String::new());
    let solution = puzzle.solve(solver, board, method, &budget).unwrap().unwrap();
    for slide in solution.stages.flat_map(|stage| stage.unwrap().steps) {
        names += &(played.name(slide) + " ");
        assert!(played.make(slide).is_some());
    }
    let replay = Notation::Tiles.play(&names, board, puzzle.goal()).unwrap();
    assert_eq!((&played, &replay.position, replay.illegal), (puzzle.goal(), puzzle.goal(), None));
    (replay.length, solution.lower_bound)
}

#[test]
fn every_small_shape_agrees_with_breadth_first_search() {
    let (budget, mut solver) = (Budget::unlimited(), Solver::new());
    for size in sizes(2..=6) {
        for letters in ["_ABCDE", "A_ACDE", "_A_BCD", "A_BABA", "_A__BC", "_AAAAA", "A__AB_"] {
            let letters = &letters[..size.cells()];
            let puzzle = LabelledPuzzle::new(goal(letters, Some(size)));
            let (known, all) = (distances(letters, size.cols()), orders(letters));
            assert_eq!(puzzle.positions(), Count::from(all.len()));
            assert_eq!(puzzle.classes(), Count::from(all.len() / known.len()));
            let census = puzzle.census(puzzle.goal(), &budget).unwrap();
            assert_eq!(census.depths.len(), known.values().max().unwrap() + 1);
            assert_eq!(census.reachable(), known.len() as u64);
            for text in all {
                let board = like(&text, puzzle.goal());
                assert_eq!(puzzle.is_solvable(&board), known.contains_key(&text), "{size} {text}");
                assert!(!puzzle.explain(&board).0.is_empty());
                let Some(distance) = known.get(&text).map(|&it| it as u64) else { continue };
                assert_eq!(solve(&mut solver, &puzzle, &board, Method::Auto), (distance, distance));
                for method in [Method::Quick, Method::Rows] {
                    assert!(solve(&mut solver, &puzzle, &board, method).1 <= distance);
                }
            }
        }
    }
}

#[test]
fn shortest_solutions_are_so_over_all_matchings() {
    let mut solver = Solver::new();
    for (letters, cols) in [("ABABCDCD_", 3), ("AAAB_BBC", 4), ("AAAAAAAAB_BB", 3), ("AB_ABC_C", 2)]
    {
        let size = Size::new(letters.len() / cols, cols).unwrap();
        let puzzle = LabelledPuzzle::new(goal(letters, Some(size)));
        let known = distances(letters, cols);
        for (text, &distance) in known.iter().step_by(known.len() / 40) {
            let found = solve(&mut solver, &puzzle, &like(text, puzzle.goal()), Method::Optimal);
            assert_eq!(found, (distance as u64, distance as u64), "{text}");
        }
    }
}

#[test]
fn large_boards_get_short_solutions() {
    let (mut random, mut solver) = (Random::new(1), Solver::new());
    for (side, kinds, blanks) in [(7, 3, 1), (9, 81, 2), (12, 26, 40), (24, 2, 3)] {
        let label = |cell| {
            if cell < blanks { "_".into() } else { format!("t{}", cell * kinds / (side * side)) }
        };
        let text = (0..side * side).map(label).collect::<Vec<_>>().join(" ");
        let puzzle = LabelledPuzzle::new(goal(&text, None));
        let board = puzzle.random_board(Class::Solvable, &mut random).unwrap();
        let (length, _) = solve(&mut solver, &puzzle, &board, Method::Quick);
        assert!(length < 8 * puzzle.lower_bound(&board) as u64, "{side}: {length}");
    }
}

#[test]
fn draws_are_uniform() {
    let mut random = Random::new(2);
    for (letters, size, class, boards) in [
        ("AAB_", "2x2", Class::Solvable, 12),
        ("ABC_", "2x2", Class::Unsolvable, 12),
        ("A_B_A", "1x5", Class::Solvable, 10),
        ("A_BA", "4x1", Class::Unsolvable, 8),
        ("A_B_", "1x4", Class::Any, 12),
    ] {
        let puzzle = LabelledPuzzle::new(goal(letters, size.parse().ok()));
        let mut seen = HashMap::new();
        for _ in 0..1000 * boards {
            *seen.entry(puzzle.random_board(class, &mut random).unwrap()).or_insert(0) += 1;
        }
        assert_eq!(seen.len(), boards);
        assert!(seen.values().all(|times| (880..1120).contains(times)), "{seen:?}");
    }
    let twins = LabelledPuzzle::new(goal("AA/B_", None));
    assert!(twins.random_board(Class::Unsolvable, &mut random).is_err());
}

#[test]
fn boards_are_drawn_at_exact_distances() {
    let (budget, mut random, mut solver) = (Budget::unlimited(), Random::new(3), Solver::new());
    for (text, distance) in [("AB_/AC_", 7), ("ABC/DE_", 15), ("RATE/YOUR/MIND/PAL_", 30)] {
        let puzzle = LabelledPuzzle::new(goal(text, None));
        let board =
            LabelledAtDistance::new(&puzzle, distance).draw(&mut solver, &mut random, &budget);
        assert_eq!(
            solve(&mut solver, &puzzle, &board.unwrap(), Method::Optimal).0,
            distance as u64
        );
    }
    let puzzle = LabelledPuzzle::new(goal("AA/B_", None));
    let too_far = LabelledAtDistance::new(&puzzle, 7).draw(&mut solver, &mut random, &budget);
    assert_eq!(too_far, Err(NoBoard::TooFar));
}

#[test]
fn a_move_says_which_tile_only_where_it_must() {
    let board = goal("A_A/_B_/ACD", None);
    let names: Vec<_> = board.slides().map(|slide| board.name(slide)).collect();
    let due = "A:R A:L B:U A@r1c1:D B:L A:U A@r1c3:D B:R D";
    assert_eq!(names.join(" "), due);
    let error = Notation::Tiles.play("D D\nA", &board, &board).unwrap_err();
    assert_eq!(
        (error.line(), error.cause()),
        (Some(2), "move 3, `A`, could mean two different moves")
    );
    let illegal = Notation::Tiles.play("b:up C:L", &board, &board).unwrap().illegal.unwrap();
    assert_eq!((illegal.number, &*illegal.reason), (2, "no tile C can slide left"));
    assert!(Notation::Blank.play("U", &board, &board).is_err());
}

#[test]
fn boards_with_labels_read_in_many_forms() {
    let goal = goal("GOAL/POST/ME__", None);
    for form in [
        "GOAL\nPOST\nME__\n",
        "goal/post/me..",
        "G O A L P O S T M E 0 0",
        "3 4\nG,O,A,L\nP,O,S,T\nM,E,_,_ # solved",
        "my puzzle\n|G|O|A|L|\n|---|---|\n|P|O|S|T|\n|M|E|*|*|",
        r#"{"board":[["G","O","A","L"],["P","O","S","T"],["M","E","_","_"]],"solvable":true}"#,
    ] {
        assert_eq!(like(form, &goal), goal, "{form}");
    }
    for (form, line, cause) in [
        ("GOAL\nPOST\nMEE_", 3, "one E too many for the goal, and one blank is missing"),
        ("G O A L\nP O Z T\nM E _ _", 2, "`Z` is not a tile"),
        ("GOAL\nPOST\nME_", 3, "this row has 3 cells, but others have 4"),
        ("G O A L\nP O S T", 1, "the grid is 2x4, but the size is set to 3x4"),
    ] {
        let error = Boards::read_like(form, &goal).unwrap_err();
        assert_eq!((error.line(), error.cause()), (Some(line), cause));
    }
    let file = Boards::read("Start\ncat dog\n_ cat\n\nGoal\ncat dog\ncat _", None).unwrap();
    assert_eq!(file.goal().unwrap().to_string(), "cat dog\ncat _");
    assert_eq!(file.iter().next().unwrap().to_string(), "cat dog\n_ cat");
    let help = Boards::read("1 1/2 0", None).unwrap_err().help().unwrap().to_owned();
    assert!(help.contains("equal tiles") && help.contains("goal"));
}
