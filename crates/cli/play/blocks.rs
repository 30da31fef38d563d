//! Sliding blocks in play.

use puzzle_toolkit_blocks::{self as blocks, Cell, Metric, Move, Puzzle, read_moves};
use puzzle_toolkit_core::{Budget, Random};
use puzzle_toolkit_draw::Paint;
use puzzle_toolkit_fifteen::Direction;
use ratatui::layout::Size;
use ratatui::style::Style;

use super::game::{Drawing, painted};
use super::grid::{self, Rows, Square};
use super::sliding::{Route, Slider, way};
use crate::blocks::MetricName;
use crate::failure::Failure;

const WAYS: [(Direction, blocks::Direction); 4] = [
    (Direction::Up, blocks::Direction::Up),
    (Direction::Down, blocks::Direction::Down),
    (Direction::Left, blocks::Direction::Left),
    (Direction::Right, blocks::Direction::Right),
];
/// A new game is the hardest of this many layouts, where they are quick to solve.
const CANDIDATES: usize = 8;
const CANDIDATE_BYTES: usize = 4 << 20;

#[derive(Clone)]
pub(super) struct Blocks {
    puzzle: Puzzle,
    metric: MetricName,
    /// The piece that the arrow keys move.
    selected: String,
}

impl Blocks {
    pub(super) fn new(puzzle: Puzzle, metric: MetricName) -> Self {
        let selected = puzzle.pieces().last().unwrap_or_default().to_owned();
        let mut blocks = Self { puzzle, metric, selected };
        blocks.select(true);
        blocks
    }

    fn can_go(&self, piece: &str, direction: blocks::Direction) -> bool {
        self.puzzle.after(&Move::new(piece, [direction])).is_ok()
    }

    /// The pieces in reading order, from the one after the selected one round to that itself.
    fn in_turn(&self) -> Vec<String> {
        let mut names: Vec<String> = Vec::new();
        for cell in self.puzzle.board().into_iter().flatten() {
            if let Cell::Piece(name) = cell
                && !names.iter().any(|known| known == name)
            {
                names.push(name.to_owned());
            }
        }
        let selected = names.iter().position(|name| *name == self.selected).unwrap_or(0);
        names.rotate_left(selected + 1);
        names
    }

    fn squares(&self, rows: Vec<Vec<Cell<'_>>>, selected: Option<&str>) -> Rows {
        let paints = Paint::blocks(&self.puzzle);
        let square = |cell| match cell {
            Cell::Empty => Square::Empty,
            Cell::Wall => Square::Wall,
            Cell::Piece(name) => {
                let paint = self.puzzle.pieces().zip(&paints).find(|piece| piece.0 == name);
                let style = paint.map_or(Style::new(), |(_, &paint)| painted(paint));
                Square::Piece { label: name.to_owned(), style, is_selected: selected == Some(name) }
            }
        };
        rows.into_iter().map(|row| row.into_iter().map(square).collect()).collect()
    }
}

fn steps_of(whole: &Move) -> Vec<Move> {
    whole.path().iter().map(|&direction| Move::new(whole.piece(), [direction])).collect()
}

impl Slider for Blocks {
    type Step = Move;

    fn title(&self) -> String {
        self.puzzle.title().unwrap_or("Sliding blocks").to_owned()
    }

    fn instructions(&self, has_keys: bool) -> String {
        let how = match has_keys {
            true => {
                "Tab or Space picks a piece, which is shown in [brackets]; the arrows slide it."
            }
            false => "Type a piece and its way in U, D, L and R, such as a:DLL.",
        };
        let row = |row: &Vec<Cell<'_>>| {
            row.iter().map(|cell| cell.symbol()).collect::<Vec<_>>().join(" ")
        };
        let goal: Vec<_> = self.puzzle.goal().iter().map(row).collect();
        let goal =
            if has_keys { String::new() } else { format!(" The goal:\n{}", goal.join("\n")) };
        format!("Bring the pieces that the goal shows to their places.\n{how}{goal}")
    }

    fn draw(&self, room: Size) -> Drawing {
        let rows = self.puzzle.board();
        let at = rows.iter().flatten().position(|cell| cell.symbol() == self.selected).unwrap_or(0);
        let focus = (at / rows[0].len(), at % rows[0].len());
        let (board, goal) =
            (self.squares(rows, Some(&self.selected)), self.squares(self.puzzle.goal(), None));
        grid::draw(&board, &goal, focus, room)
    }

    fn describe(&self) -> String {
        self.puzzle.to_string()
    }

    fn is_solved(&self) -> bool {
        self.puzzle.is_solved()
    }

    fn count(&self, moves: usize) -> String {
        self.metric.count(moves)
    }

    fn cost(&self, previous: Option<&Move>, step: &Move) -> usize {
        Metric::from(self.metric).cost(previous, step)
    }

    fn name(&self, steps: &[Move]) -> String {
        let path: Vec<_> = steps.iter().flat_map(Move::path).copied().collect();
        let words = path.iter().flat_map(|step| WAYS.iter().find(|pair| pair.1 == *step));
        let words: Vec<_> = words.map(|pair| way(pair.0)).collect();
        format!("{} ({})", Move::new(steps[0].piece(), path), words.join(", "))
    }

    fn read(&self, text: &str) -> Result<Vec<Move>, Failure> {
        let moves: Result<Vec<_>, _> = read_moves(text).collect();
        let unread = |error: puzzle_toolkit_core::InputError| {
            Failure::usage(error.cause()).with_help(error.help().unwrap_or_default())
        };
        Ok(moves.map_err(unread)?.iter().flat_map(steps_of).collect())
    }

    /// If the selected piece is stuck, one that can go that way is selected, but not moved.
    fn arrow(&mut self, direction: Direction) -> Result<Move, String> {
        let step = WAYS.iter().find(|pair| pair.0 == direction).expect("all four are listed").1;
        if self.can_go(&self.selected, step) {
            return Ok(Move::new(&self.selected, [step]));
        }
        let way = way(direction);
        let able = self.in_turn().into_iter().find(|piece| self.can_go(piece, step));
        self.selected = able.ok_or(format!("No piece can go {way}."))?;
        Err(format!("Picked {}, which can go {way}: press again.", self.selected))
    }

    fn select(&mut self, forwards: bool) {
        let mut others = self.in_turn();
        let current = others.pop();
        if !forwards {
            others.reverse();
        }
        let is_free = |piece: &String| WAYS.iter().any(|pair| self.can_go(piece, pair.1));
        self.selected = others.into_iter().find(is_free).or(current).unwrap_or_default();
    }

    fn point_at(&mut self, step: &Move) {
        self.selected = step.piece().to_owned();
    }

    fn make(&mut self, step: &Move) -> Result<(), Failure> {
        self.puzzle = self.puzzle.after(step).map_err(|why| Failure::usage(why.to_string()))?;
        self.point_at(step);
        Ok(())
    }

    fn solve(&self, budget: &Budget) -> Result<Option<Route<Move>>, Failure> {
        let solution = crate::blocks::solve(&self.puzzle, self.metric, budget)?;
        Ok(solution.map(|moves| Route::new(moves.iter().flat_map(steps_of).collect(), true)))
    }

    fn shuffled(&self, random: &mut Random, budget: &Budget) -> Result<Self, Failure> {
        let (metric, mut hardest) = (self.metric.into(), None);
        for _ in 0..CANDIDATES {
            let Some(puzzle) = self.puzzle.generate(metric, 1, random, budget)? else { break };
            let solution =
                puzzle.solve(metric, &budget.clone().with_memory_allowance(CANDIDATE_BYTES));
            let length = solution.map_or(usize::MAX, |moves| moves.map_or(0, |moves| moves.len()));
            if hardest.as_ref().is_none_or(|(longest, _)| length > *longest) {
                hardest = Some((length, puzzle));
            }
            if length == usize::MAX {
                break;
            }
        }
        let (_, puzzle) = hardest.ok_or(Failure::usage("these pieces make no other puzzle"))?;
        Ok(Self::new(puzzle, self.metric))
    }
}
