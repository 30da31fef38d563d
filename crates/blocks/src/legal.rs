//! The legal moves of a layout, with the names of its pieces. Searches use the packed form instead.

use puzzle_toolkit_core::Direction;

use crate::bits::Set;
use crate::moves::Metric;
use crate::puzzle::Puzzle;
use crate::rules::Movement;

/// A place that a piece has reached.
#[derive(Clone, Copy)]
struct Place {
    /// The rows and the columns that it has travelled.
    offset: (i32, i32),
    /// The number of the place before, and the step from there.
    before: usize,
    heading: Direction,
}

impl Puzzle {
    /// Calls `visit` with the piece and the path of each move of `metric`. A piece has one path to each
    /// place that it can reach, and that is a shortest one.
    pub fn for_each_move(&self, metric: Metric, mut visit: impl FnMut(usize, &[Direction])) {
        let taken = self.pieces.iter().fold(self.tray.walls, |all, piece| all | piece.cells);
        let (rows, cols) = (self.tray.rows as i32, self.tray.cols as i32);
        let (mut cells, mut places, mut path) = (Vec::new(), Vec::new(), Vec::new());
        for (number, piece) in self.pieces.iter().enumerate() {
            let doors = self.doors_closed_to(&piece.name);
            let barred = doors.fold(taken & !piece.cells, |all, door| all | door.0);
            cells.clear();
            cells
                .extend(piece.cells.members().map(|cell| (cell as i32 / cols, cell as i32 % cols)));
            let fits = |(down, right): (i32, i32)| {
                cells.iter().map(|(row, col)| (row + down, col + right)).all(|(row, col)| {
                    (0..rows).contains(&row)
                        && (0..cols).contains(&col)
                        && !barred.contains((row * cols + col) as usize)
                })
            };
            let is_car = self.rules.movement == Movement::Along && cells.len() > 1;
            let lies_flat = is_car && cells.iter().all(|cell| cell.0 == cells[0].0);
            let is_upright = is_car && cells.iter().all(|cell| cell.1 == cells[0].1);
            places.clear();
            places.push(Place { offset: (0, 0), before: 0, heading: Direction::Up });
            let mut next = 0;
            while let Some(&Place { offset: from, heading, .. }) = places.get(next) {
                for way in Direction::ALL {
                    let (down, right) = way.offset();
                    let offset = (from.0 + down, from.1 + right);
                    let is_across = if down == 0 { is_upright } else { lies_flat };
                    let goes_on =
                        metric == Metric::Moves || metric == Metric::Slides && way == heading;
                    if (next == 0 || goes_on)
                        && !is_across
                        && fits(offset)
                        && places.iter().all(|place| place.offset != offset)
                    {
                        places.push(Place { offset, before: next, heading: way });
                        let back = std::iter::successors(places.last(), |it| places.get(it.before));
                        path.clear();
                        path.extend(back.take_while(|it| it.offset != (0, 0)).map(|it| it.heading));
                        path.reverse();
                        visit(number, &path);
                    }
                }
                next += 1;
            }
        }
    }

    /// Takes the piece with this number one cell further, which must be legal.
    pub fn step(&mut self, piece: usize, way: Direction) {
        let cells = &mut self.pieces[piece].cells;
        *cells = self.tray.shift(*cells, way).expect("the step is legal");
    }
}
