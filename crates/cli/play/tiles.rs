//! Sliding tiles in play.

use std::sync::{Arc, Mutex, PoisonError};

use puzzle_toolkit_core::text::{excerpt, plural};
use puzzle_toolkit_core::{Budget, Random, limits};
use puzzle_toolkit_draw::Paint;
use puzzle_toolkit_fifteen::{Board, Class, Direction, Method, Puzzle, Solver};
use ratatui::layout::Size;

use super::game::{Drawing, painted};
use super::grid::{self, Rows, Square};
use super::sliding::{Route, Slider, way};
use crate::failure::Failure;

#[derive(Clone)]
pub(super) struct Tiles {
    puzzle: Arc<Puzzle>,
    board: Board,
    /// It keeps its tables from one hint to the next.
    solver: Arc<Mutex<Solver>>,
}

impl Tiles {
    pub(super) fn new(puzzle: Puzzle, board: Board, solver: Solver) -> Result<Self, Failure> {
        if board.size().cells() > limits::PLAY_CELLS {
            let cause = format!("a board to play on has {} cells at most", limits::PLAY_CELLS);
            return Err(Failure::usage(cause));
        }
        Ok(Self { puzzle: puzzle.into(), board, solver: Arc::new(solver.into()) })
    }

    fn squares(&self, board: &Board) -> Rows {
        let mut home_rows = vec![0; board.cells().len()];
        for (row, tiles) in self.puzzle.goal().rows().enumerate() {
            tiles.iter().for_each(|&tile| home_rows[tile as usize] = row);
        }
        let square = |&tile: &u32| match tile {
            0 => Square::Empty,
            _ => {
                let style = painted(Paint::tile(home_rows[tile as usize]));
                Square::Piece { label: tile.to_string(), style, is_selected: false }
            }
        };
        board.rows().map(|row| row.iter().map(square).collect()).collect()
    }
}

impl Slider for Tiles {
    /// The way that the blank goes.
    type Step = Direction;

    fn title(&self) -> String {
        format!("Sliding tiles, {}", self.board.size())
    }

    fn instructions(&self, has_keys: bool) -> String {
        if has_keys {
            return "Put the tiles in the order of the goal.\nAn arrow key slides a tile that way, into the gap.".into();
        }
        let goal = self.puzzle.goal();
        format!(
            "Type the numbers of tiles to slide them into the gap, which is 0. The goal:\n{goal:#}"
        )
    }

    fn draw(&self, room: Size) -> Drawing {
        let (blank, cols) = (self.board.blank(), self.board.size().cols());
        let [board, goal] = [&self.board, self.puzzle.goal()].map(|board| self.squares(board));
        grid::draw(&board, &goal, (blank / cols, blank % cols), room)
    }

    fn describe(&self) -> String {
        format!("{:#}\n", self.board)
    }

    fn is_solved(&self) -> bool {
        self.board == *self.puzzle.goal()
    }

    fn count(&self, moves: usize) -> String {
        plural(moves, "move")
    }

    fn name(&self, steps: &[Direction]) -> String {
        let tile = self.board.clone().slide(steps[0]).unwrap_or_default();
        format!("{tile} {}", way(steps[0].opposite()))
    }

    fn read(&self, text: &str) -> Result<Vec<Direction>, Failure> {
        let mut board = self.board.clone();
        let step = |word: &str| {
            let slides =
                |direction: &Direction| way(direction.opposite()).eq_ignore_ascii_case(word);
            let direction = match (word.parse(), Direction::ALL.into_iter().find(slides)) {
                (Ok(tile), _) => {
                    board.direction_of(tile).ok_or(format!("{tile} is not next to the gap"))
                }
                (_, Some(direction)) => Ok(direction),
                _ => Err(format!("`{}` is neither a tile nor a command", excerpt(word))),
            };
            let direction = direction.map_err(Failure::usage)?;
            board.slide(direction);
            Ok(direction)
        };
        let words = text.split(|c: char| c.is_whitespace() || c == ',' || c == '-');
        words.filter(|word| !word.is_empty()).map(step).collect()
    }

    fn arrow(&mut self, direction: Direction) -> Result<Direction, String> {
        Ok(direction.opposite())
    }

    fn make(&mut self, &step: &Direction) -> Result<(), Failure> {
        let blocked = || Failure::usage(format!("no tile can slide {}", way(step.opposite())));
        self.board.slide(step).map(drop).ok_or_else(blocked)
    }

    fn solve(&self, budget: &Budget) -> Result<Option<Route<Direction>>, Failure> {
        let mut solver = self.solver.lock().unwrap_or_else(PoisonError::into_inner);
        let solution = solver.solve(&self.puzzle, &self.board, Method::Auto, budget)?;
        solution.map(|mut found| Ok(Route::new(found.moves()?, found.is_optimal()))).transpose()
    }

    fn shuffled(&self, random: &mut Random, _: &Budget) -> Result<Self, Failure> {
        loop {
            let board = self.puzzle.random_board(Class::Solvable, random)?;
            if board != *self.puzzle.goal() || board.size().cells() == 1 {
                return Ok(Self { board, ..self.clone() });
            }
        }
    }
}
