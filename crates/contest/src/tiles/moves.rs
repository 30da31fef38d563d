//! Solutions as answers: finding one, checking any, and getting them wrong.

use puzzle_toolkit_core::text::excerpt;
use puzzle_toolkit_core::{Budget, Stop};
use puzzle_toolkit_fifteen::{Board, Direction, Method, Solver};

use super::rules::Tiles;
use crate::sizes::Sizes;
use crate::task::WrongSolution;

pub(super) const DEFAULT_SIDES: Sizes = 1..=10;
/// Solutions of larger boards run to megabytes.
pub(super) const SIDES: Sizes = 1..=50;
/// A solution may have this many moves, times the cells, times the rows plus the columns. The row
/// method takes about a third of that, so any steady method passes and wandering does not.
pub(super) const MOVES_FACTOR: usize = 5;

const UNSOLVABLE: &str = "unsolvable";
/// Judges' tools object to an empty answer.
const NO_MOVES: &str = "solved";
const LETTERS: [(char, Direction); 4] =
    [('U', Direction::Up), ('D', Direction::Down), ('L', Direction::Left), ('R', Direction::Right)];

impl Tiles {
    /// The blank's moves by the row method.
    pub(super) fn moves(&self, board: &Board, budget: &Budget) -> Result<String, Stop> {
        let (puzzle, mut solver) = (self.puzzle(board.size()), Solver::new());
        let Some(mut solution) = solver.solve(&puzzle, board, Method::Rows, budget)? else {
            return Ok(UNSOLVABLE.to_owned());
        };
        let letter = |step| LETTERS.iter().find(|known| known.1 == step).map(|known| known.0);
        let moves: String = solution.moves()?.into_iter().filter_map(letter).collect();
        Ok(if moves.is_empty() { NO_MOVES.to_owned() } else { moves })
    }

    pub(super) fn check_moves(&self, mut board: Board, output: &str) -> Result<(), String> {
        let (size, moves) = (board.size(), output.split_ascii_whitespace().collect::<String>());
        let (puzzle, most) =
            (self.puzzle(size), MOVES_FACTOR * size.cells() * (size.rows() + size.cols()));
        if moves.is_empty() {
            return Err("there is no output".into());
        }
        let moves = if moves.eq_ignore_ascii_case(NO_MOVES) { "" } else { &moves };
        match (moves.eq_ignore_ascii_case(UNSOLVABLE), puzzle.is_solvable(&board)) {
            (true, false) => return Ok(()),
            (true, true) => return Err("the board can be solved".into()),
            (false, false) => return Err("the board cannot be solved".into()),
            (false, true) => {}
        }
        for (number, letter) in (1..).zip(moves.chars()) {
            let Some(&(_, step)) =
                LETTERS.iter().find(|known| known.0.eq_ignore_ascii_case(&letter))
            else {
                let letter = excerpt(&letter.to_string());
                return Err(format!("move {number} is `{letter}`, not U, D, L or R"));
            };
            board.slide(step).ok_or_else(|| format!("move {number} leaves the board"))?;
        }
        match moves.len() {
            _ if board != *puzzle.goal() => Err("the moves do not solve the board".into()),
            length if length > most => Err(format!("{length} moves, where {most} are allowed")),
            _ => Ok(()),
        }
    }
}

pub(super) const WRONG_SOLUTIONS: &[WrongSolution<Tiles>] = &[
    WrongSolution {
        name: "tile-directions",
        description: "the moves of the tiles, not of the blank",
        can_matter: |_| true,
        bait: Tiles::small_bait,
        answer: |task, board, budget| {
            let opposite = |letter| "UDLR".find(letter).map_or(letter, |at| LETTERS[at ^ 1].0);
            Ok(task.moves(board, budget)?.chars().map(opposite).collect())
        },
        patches: &[("letters[to - at]", "letters[at - to]")],
    },
    WrongSolution {
        name: "last-move-lost",
        description: "the last move left out",
        can_matter: |_| true,
        bait: Tiles::small_bait,
        answer: |task, board, budget| {
            let moves = task.moves(board, budget)?;
            Ok(moves.strip_suffix(char::is_uppercase).unwrap_or(&moves).to_owned())
        },
        patches: &[("zip(trail, trail[1:])", "zip(trail, trail[1:-1])")],
    },
    WrongSolution {
        name: "always-solvable",
        description: "every board taken to be solvable",
        can_matter: |_| true,
        bait: Tiles::small_bait,
        answer: |task, board, budget| Ok(task.moves(board, budget)?.replace(UNSOLVABLE, "")),
        patches: &[("return \"unsolvable\"", "return \"\"")],
    },
];
