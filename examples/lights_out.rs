//! A whole command for a new puzzle, on the public API alone.
//!
//! In Lights Out, a press flips a light and its neighbours, and the aim is to put them all out.

use puzzle_toolkit::{
    Budget, Controls, Error, Family, Graph, Grid, InputError, Instance, Label, Paint, Presentation,
    Puzzle, PuzzleSpace, Reading, Solvability, Square,
};

const MOST_SIDE: usize = 5;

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

    /// Boards are split by empty lines, and rows by lines or `/`.
    fn parse(
        &self,
        text: &str,
        _: &Budget,
    ) -> Result<Reading<impl ExactSizeIterator<Item = Instance<Panel>> + Clone + use<>>, Error>
    {
        let boards = text.trim().split("\n\n").map(|board| read_board(text, board.trim()));
        Ok(Reading::of(boards.collect::<Result<Vec<_>, _>>()?))
    }

    fn model(&self, _: &Budget) -> Result<Instance<Panel>, Error> {
        Ok(Instance::new(Panel { rows: 3, cols: 3 }, 0))
    }
}

/// Reads `board`, which is a part of `text`.
fn read_board(text: &str, board: &str) -> Result<Instance<Panel>, InputError> {
    let (mut panel, mut lights) = (Panel { rows: 0, cols: 0 }, 0);
    for row in board.split(['\n', '/']) {
        let fault = |cause: &str| {
            InputError::new(cause).at_offset(text, row.as_ptr().addr() - text.as_ptr().addr())
        };
        let cells: Vec<_> = row.chars().filter(|cell| !cell.is_whitespace()).collect();
        if cells.is_empty() || cells.iter().any(|cell| !"01".contains(*cell)) {
            return Err(fault("a row is made of 0 and 1").with_help("such as 010/111/010"));
        } else if cells.len() > MOST_SIDE || panel.rows == MOST_SIDE {
            return Err(fault("a board has 5 rows and 5 columns at most"));
        } else if panel.rows > 0 && cells.len() != panel.cols {
            return Err(fault("this row is not as long as the first"));
        }
        for (cell, light) in (panel.cells()..).zip(&cells) {
            lights |= u32::from(*light == '1') << cell;
        }
        panel = Panel { rows: panel.rows + 1, cols: cells.len() };
    }
    Ok(Instance::new(panel, lights))
}

fn main() -> std::process::ExitCode {
    puzzle_toolkit::cli::run::<LightsOut>()
}
