//! The legal moves of a layout, with the names of its pieces. Searches use the packed form instead.

use puzzle_toolkit_core::Direction;

use crate::bits::{Cells, Set};
use crate::moves::Metric;
use crate::puzzle::Puzzle;
use crate::rules::Movement;

impl Puzzle {
    /// Calls `visit` with the piece and the path of each move of `metric`. A piece has one path to each
    /// place that it can reach, and that is a shortest one.
    pub fn for_each_move(&self, metric: Metric, mut visit: impl FnMut(usize, &[Direction])) {
        let taken = self.pieces.iter().fold(Cells::default(), |all, piece| all | piece.cells);
        // A place, the one before it, and the step between them.
        let (mut places, mut path) = (Vec::<(Cells, usize, Direction)>::new(), Vec::new());
        for (number, piece) in self.pieces.iter().enumerate() {
            let others = taken & !piece.cells;
            let is_allowed = Direction::ALL.map(|way| {
                self.rules.movement == Movement::Free || !self.tray.is_across(piece.cells, way)
            });
            places.clear();
            places.push((piece.cells, 0, Direction::Up));
            let mut next = 0;
            while let Some(&(from, _, heading)) = places.get(next) {
                let goes_on = |way| match metric {
                    Metric::Steps => next == 0,
                    Metric::Slides => next == 0 || way == heading,
                    Metric::Moves => true,
                };
                for way in
                    Direction::ALL.into_iter().filter(|&it| is_allowed[it as usize] && goes_on(it))
                {
                    let is_open = |&to: &Cells| {
                        !to.meets(others)
                            && self.barring_door(&piece.name, to).is_none()
                            && places.iter().all(|place| place.0 != to)
                    };
                    let Some(to) = self.tray.shift(from, way).filter(is_open) else { continue };
                    places.push((to, next, way));
                    let back =
                        std::iter::successors(Some(places.len() - 1), |&at| Some(places[at].1));
                    path.clear();
                    path.extend(back.take_while(|&at| at > 0).map(|at| places[at].2));
                    path.reverse();
                    visit(number, &path);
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
