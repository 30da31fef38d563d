//! A whole command for a new puzzle, on the public API alone.
//!
//! In Lights Out, a press flips a light and its neighbours, and the aim is to put them all out.

use puzzle_toolkit::core::text::grids;
use puzzle_toolkit::{
    Budget, Controls, Error, Family, Graph, Grid, InputError, Instance, Label, Paint, Presentation,
    Puzzle, PuzzleSpace, Reading, Solvability, Square,
};

const MAX_SIDE: usize = 5;

/// A board of one size. A state has a bit for each light that is on, in reading order.
struct Panel {
    rows: usize,
    cols: usize,
}

impl Panel {
    fn cells(&self) -> usize {
        self.rows * self.cols
    }
}

impl PuzzleSpace for Panel {
    type State = u32;
    /// The cell that is pressed.
    type Move = usize;

    const GRAPH: Graph = Graph::Reversible;

    fn moves<'a>(&'a self, _: &u32) -> impl Iterator<Item = usize> + use<'a> {
        0..self.cells()
    }

    fn apply(&self, lights: &u32, cell: usize) -> u32 {
        let (light, row) = (1 << cell, ((1 << self.cols) - 1) << (cell - cell % self.cols));
        let across = (light << 1 | light >> 1) & row;
        let along = (light << self.cols | light >> self.cols) & ((1 << self.cells()) - 1);
        lights ^ (light | across | along)
    }

    fn is_goal(&self, &lights: &u32) -> bool {
        lights == 0
    }

    /// Once the top row's presses are chosen, a light that is on forces the press below it.
    fn solvability(&self, &lights: &u32) -> Solvability {
        let chase = |top: u32| {
            (0..self.cells()).fold(lights, |now, cell| {
                let wanted = cell.checked_sub(self.cols).map_or(top >> cell, |above| now >> above);
                if wanted & 1 == 1 { self.apply(&now, cell) } else { now }
            })
        };
        (0..1 << self.cols).any(|top| chase(top) == 0).into()
    }
}

impl Presentation for Panel {
    fn grid(&self, lights: &u32) -> Grid {
        let square = |cell| match lights >> cell & 1 {
            1 => Square::piece(cell, 1, Paint::hex(0xf5d020)),
            _ => Square::piece(cell, 0, Paint::hex(0x555555)),
        };
        let row = |row| (0..self.cols).map(|col| square(row * self.cols + col)).collect();
        (0..self.rows).map(row).collect()
    }

    /// A column's letter and a row's number: `a1` is at the top left.
    fn name(&self, _: &u32, presses: &[usize]) -> Label {
        let (row, col) = (presses[0] / self.cols, presses[0] % self.cols);
        Label::Text(format!("{}{}", char::from(b'a' + col as u8), row + 1))
    }
}

// Core's searches do every job, and moves are typed.
impl Puzzle for Panel {}
impl Controls for Panel {}

#[derive(Default)]
struct LightsOut;

impl Family for LightsOut {
    type Puzzle = Panel;

    const NAME: &str = "lights_out";

    fn parse(
        &self,
        text: &str,
        _: &Budget,
    ) -> Result<Reading<impl ExactSizeIterator<Item = Instance<Panel>> + Clone + use<>>, Error>
    {
        let boards = grids(text, "01")?.into_iter().map(read_board);
        Ok(Reading::of(boards.collect::<Result<Vec<_>, _>>()?))
    }

    fn model(&self, _: &Budget) -> Result<Instance<Panel>, Error> {
        Ok(Instance::new(Panel { rows: 3, cols: 3 }, 0))
    }
}

fn read_board(rows: Vec<Vec<&str>>) -> Result<Instance<Panel>, InputError> {
    let panel = Panel { rows: rows.len(), cols: rows[0].len() };
    if panel.rows.max(panel.cols) > MAX_SIDE {
        return Err(InputError::new("a board has 5 rows and 5 columns at most").at(rows[0][0]));
    }
    let lights =
        rows.concat().iter().rfold(0, |lights, &cell| lights << 1 | u32::from(cell == "1"));
    Ok(Instance::new(panel, lights))
}

fn main() -> std::process::ExitCode {
    puzzle_toolkit::cli::run::<LightsOut>()
}
