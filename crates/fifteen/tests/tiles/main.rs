//! The library against slow and obvious ways to get the same answers.

mod cache;
mod generating;
mod labels;
mod moves;
mod reading;
mod repeatable;
mod solvability;
mod solving;
mod textbook;

use std::collections::{HashMap, VecDeque};

use puzzle_toolkit_core::{Budget, PuzzleSpace, Random};
use puzzle_toolkit_fifteen::{Board, Class, Direction, Goal, Method, Puzzle, Rules, Size, Solver};

fn board(text: &str) -> Board {
    text.parse().unwrap()
}

fn standard(size: &str) -> Puzzle {
    Puzzle::standard(size.parse().unwrap())
}

/// Every size with these numbers of cells.
fn sizes(cells: std::ops::RangeInclusive<usize>) -> impl Iterator<Item = Size> {
    cells.flat_map(|cells| {
        let sides = (1..=cells).filter(move |rows| cells % rows == 0);
        sides.map(move |rows| Size::new(rows, cells / rows).unwrap())
    })
}

/// The puzzles of `size` with each named goal, and with a random one.
fn puzzles(size: Size) -> [Puzzle; 4] {
    let mut random = Random::new(size.rows() as u64);
    let own = Puzzle::standard(size).random_board(Class::Any, &mut random).unwrap();
    [Goal::Standard, Goal::BlankFirst, Goal::Spiral, Goal::Board(own)]
        .map(|goal| Rules::new(None, goal).unwrap().puzzle(size).unwrap())
}

fn solvable_boards(puzzle: &Puzzle, count: usize) -> impl Iterator<Item = Board> {
    let mut random = Random::new(11);
    (0..count).map(move |_| puzzle.random_board(Class::Solvable, &mut random).unwrap())
}

/// The distance of every board that can reach the goal, by breadth-first search.
fn distances(puzzle: &Puzzle) -> HashMap<Board, usize> {
    let mut known = HashMap::from([(puzzle.goal().clone(), 0)]);
    let mut queue = VecDeque::from([(puzzle.goal().clone(), 0)]);
    while let Some((board, distance)) = queue.pop_front() {
        for way in Direction::ALL {
            let mut next = board.clone();
            if next.slide(way).is_some() && !known.contains_key(&next) {
                known.insert(next.clone(), distance + 1);
                queue.push_back((next, distance + 1));
            }
        }
    }
    known
}

/// The length of a solution, which is played here to check it, and whether it is called optimal.
fn solve(solver: &mut Solver, puzzle: &Puzzle, board: &Board, method: Method) -> (usize, bool) {
    let (budget, mut played) = (Budget::unlimited(), board.clone());
    let mut solution = solver.solve(puzzle, board, method, &budget).unwrap().unwrap();
    let moves = solution.moves().unwrap();
    assert!(moves.iter().all(|&way| played.slide(way).is_some()) && puzzle.is_goal(&played));
    (moves.len(), solution.is_optimal())
}
