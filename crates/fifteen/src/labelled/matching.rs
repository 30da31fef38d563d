//! Matching equal tiles to their homes, which turns a board with labels into a numbered one.

use puzzle_toolkit_core::permutation;

use super::puzzle::LabelledPuzzle;
use crate::{Board, Direction, Size, Slide};

/// Up to this many equal tiles, every exchange of two homes is tried.
const MAX_EXCHANGED: usize = 200;

/// The cells of each tile, the blank first, in reading order.
fn places(board: &Board, copies: &[u32]) -> Vec<Vec<usize>> {
    let mut places: Vec<_> = copies.iter().map(|&n| Vec::with_capacity(n as usize)).collect();
    board.cells().iter().enumerate().for_each(|(cell, &tile)| places[tile as usize].push(cell));
    places
}

impl LabelledPuzzle {
    /// The numbered board whose cells have these `homes`.
    fn number(&self, homes: &[usize]) -> Board {
        let numbers = homes.iter().map(|&home| self.numbered.goal().cells()[home]);
        Board::from_permutation(self.size(), numbers.collect())
    }

    /// All solvable numberings of `board`, unless there are over `most` numberings or several blanks.
    pub(super) fn all_matchings(&self, board: &Board, most: u64) -> Option<Vec<Board>> {
        let times = |count: u64, &copies: &u32| {
            (1..=u64::from(copies))
                .try_fold(count, |count, n| Some(count * n).filter(|&c| c <= most))
        };
        let count = self.copies().iter().try_fold(1, times).filter(|_| self.copies()[0] == 1)?;
        let [from, to] = [board, &self.goal].map(|board| places(board, self.copies()));
        let matching = |mut number: u64| {
            let mut homes = vec![0; self.size().cells()];
            for (from, to) in from.iter().zip(&to) {
                let (mut order, orders) =
                    (vec![0; to.len()], (1..=to.len() as u64).product::<u64>());
                permutation::unrank(number % orders, &mut order);
                number /= orders;
                from.iter().zip(order).for_each(|(&cell, nth)| homes[cell] = to[usize::from(nth)]);
            }
            self.number(&homes)
        };
        Some((0..count).map(matching).filter(|board| self.numbered.is_solvable(board)).collect())
    }

    /// Makes a few opening moves on a solvable `board`. Returns them with a solvable numbering of
    /// the resulting board, in which each tile has a nearby home. The board must not be a single
    /// row or column.
    pub(super) fn good_matching(&self, board: &mut Board) -> (Vec<Slide>, Board) {
        let size = self.size();
        let mut opening = Vec::new();
        if self.copies()[0] > 1 {
            approach(board, &mut self.near_homes(board), &mut opening);
        }
        loop {
            let mut homes = self.near_homes(board);
            let numbered = self.number(&homes);
            if self.numbered.is_solvable(&numbered) {
                return (opening, numbered);
            }
            // Exchanging the homes of two equal tiles fixes the parity. So does exchanging those of
            // two blanks, unless one is the numbered blank and is an odd number of steps from the
            // other.
            let mends = |&[a, b]: &[usize; 2]| {
                ![a, b].contains(&numbered.blank()) || size.distance(a, b).is_multiple_of(2)
            };
            let added = |&[a, b]: &[usize; 2]| {
                let cost = |x, y| (size.distance(a, x) + size.distance(b, y)) as i64;
                cost(homes[b], homes[a]) - cost(homes[a], homes[b])
            };
            let places = places(board, self.copies());
            let neighbours = places.iter().flat_map(|cells| cells.array_windows().copied());
            let pairs = neighbours.chain(places[0].array_windows().map(|&[a, _, b]| [a, b]));
            if let Some([a, b]) = pairs.filter(mends).min_by_key(added) {
                homes.swap(a, b);
                return (opening, self.number(&homes));
            }
            // Only two blanks are alike, and any move makes their distance even.
            let slide = board.slides().next().expect("the board is not solved, so it has a tile");
            board.make(slide);
            opening.push(slide);
        }
    }

    /// A home for what is on each cell.
    fn near_homes(&self, board: &Board) -> Vec<usize> {
        let mut homes: Vec<_> = (0..self.size().cells()).collect();
        let [from, to] = [board, &self.goal].map(|board| places(board, self.copies()));
        for (mut from, mut to) in from.into_iter().zip(to) {
            // A tile that stands on a home keeps it.
            let is_wrong = |&cell: &usize| board.cells()[cell] != self.goal.cells()[cell];
            from.retain(is_wrong);
            to.retain(is_wrong);
            pair_by_halves(self.size(), &mut from, &mut to);
            from.into_iter().zip(to).for_each(|(cell, home)| homes[cell] = home);
        }
        homes
    }
}

/// Reorders two lists of cells so that cells with the same index are near each other. It splits
/// both lists in half along the longer side of their bounding box, and recurses.
fn pair_by_halves(size: Size, from: &mut [usize], to: &mut [usize]) {
    if from.len() <= MAX_EXCHANGED {
        return pair_by_exchanges(size, from, to);
    }
    let spread = |axis: fn((usize, usize)) -> usize| {
        let all = from.iter().chain(&*to).map(|&cell| axis(size.locate(cell)));
        all.clone().max().unwrap_or(0) - all.min().unwrap_or(0)
    };
    let (is_tall, half) = (spread(|at| at.0) > spread(|at| at.1), from.len() / 2);
    for cells in [&mut *from, &mut *to] {
        cells.sort_unstable_by_key(|&cell| (if is_tall { 0 } else { size.locate(cell).1 }, cell));
    }
    pair_by_halves(size, &mut from[..half], &mut to[..half]);
    pair_by_halves(size, &mut from[half..], &mut to[half..]);
}

/// Exchanges pairs of homes while that lowers the total distance, for a few rounds.
fn pair_by_exchanges(size: Size, from: &[usize], to: &mut [usize]) {
    const ROUNDS: usize = 4;
    for _ in 0..ROUNDS {
        for (a, b) in (0..from.len()).flat_map(|a| (0..a).map(move |b| (a, b))) {
            let cost = |x, y| size.distance(from[a], x) + size.distance(from[b], y);
            if cost(to[b], to[a]) < cost(to[a], to[b]) {
                to.swap(a, b);
            }
        }
    }
}

/// Makes moves that take a tile nearer its home, while there are any. With many blanks this covers
/// much of the distance, and wastes no move.
fn approach(board: &mut Board, homes: &mut [usize], made: &mut Vec<Slide>) {
    let (size, mut blanks) = (board.size(), board.blanks().collect::<Vec<_>>());
    while let Some(blank) = blanks.pop() {
        let is_gain = |&slide: &Slide| {
            let home = homes[slide.cell()];
            board.target(slide).is_some()
                && size.distance(blank, home) < size.distance(slide.cell(), home)
        };
        let slides = Direction::ALL.into_iter().filter_map(|way| Slide::of_blank(size, blank, way));
        let Some(slide) = slides.into_iter().find(is_gain) else { continue };
        board.make(slide);
        homes.swap(blank, slide.cell());
        made.push(slide);
        let around = Direction::ALL.into_iter().filter_map(|way| size.neighbour(blank, way));
        blanks.extend(around.filter(|&cell| board.cells()[cell] == 0));
    }
}
