//! The kinds of test for tiles. Where both answers are possible, a group's tests alternate.

use puzzle_toolkit_core::{Random, Stop};
use puzzle_toolkit_fifteen::{Board, Class, Direction, Size};

use super::rules::{Tiles, reordered};
use crate::sizes::clamp;
use crate::task::{Maker, Request};

type Made = Result<Option<Board>, Stop>;

pub(super) const KINDS: &[(&str, Maker<Tiles>)] = &[
    ("uniform", |task, request| task.alternating(task.any_size(request), request)),
    ("smallest", Tiles::smallest),
    ("largest", Tiles::largest),
    ("even-width", |task, request| task.of_width(0, request)),
    ("odd-width", |task, request| task.of_width(1, request)),
    ("blank-in-each-row", Tiles::blank_in_each_row),
    ("solved", |task, request| Ok(Some(task.puzzle(task.any_size(request)).goal().clone()))),
    ("one-swap", Tiles::one_swap),
    ("single-row", |task, request| task.line(|side| (1, side), request)),
    ("single-column", |task, request| task.line(|side| (side, 1), request)),
];

impl Tiles {
    /// A uniform board with this answer; a solvable one where all are.
    pub(super) fn board(&self, size: Size, solvable: bool, random: &mut Random) -> Board {
        let class = if solvable || size.cells() <= 2 { Class::Solvable } else { Class::Unsolvable };
        self.puzzle(size).random_board(class, random).expect("the class has a board")
    }

    fn alternating(&self, size: Size, request: &mut Request<'_>) -> Made {
        Ok(Some(self.board(size, request.index.is_multiple_of(2), request.random)))
    }

    fn any_size(&self, request: &mut Request<'_>) -> Size {
        let sides = request.sizes.clone();
        self.size(request.draw(&sides), request.draw(&sides))
    }

    fn within(&self, (rows, cols): (usize, usize), request: &Request<'_>) -> Size {
        self.size(clamp(rows, &request.sizes), clamp(cols, &request.sizes))
    }

    fn smallest(&self, request: &mut Request<'_>) -> Made {
        // Each size gets two tests, one with each answer. The first gets one, as it may be 1x1, which
        // is always solvable.
        let (least, turn) =
            (request.sizes.start(), request.index.div_ceil(2) + request.retries / 8);
        self.alternating(self.within((least + turn / 2 % 2, least + turn % 2), request), request)
    }

    fn largest(&self, request: &mut Request<'_>) -> Made {
        let (most, turn) = (request.sizes.end(), request.index / 2);
        self.alternating(self.within((most - turn / 2 % 2, most - turn % 2), request), request)
    }

    fn of_width(&self, remainder: usize, request: &mut Request<'_>) -> Made {
        let drawn = self.any_size(request);
        let widths = [drawn.cols(), drawn.cols() + 1, drawn.cols() - 1].into_iter();
        let mut sizes = widths.map(|cols| self.within((drawn.rows(), cols), request));
        match sizes.find(|size| size.cols() % 2 == remainder) {
            Some(size) => self.alternating(size, request),
            None => Ok(None),
        }
    }

    /// On the group's largest board, each row with both answers; then again one column narrower.
    fn blank_in_each_row(&self, request: &mut Request<'_>) -> Made {
        let (most, turn) = (*request.sizes.end(), request.index / 2);
        let rows = self.size(most, most).rows();
        let size = self.within((most, most - turn / rows % 2), request);
        let mut board = self.board(size, request.index.is_multiple_of(2), request.random);
        while board.slide(Direction::Up).is_some() {}
        (0..turn % rows).for_each(|_| _ = board.slide(Direction::Down));
        Ok(Some(board))
    }

    /// First the goal with its last two tiles swapped; then any solvable board, with any two.
    fn one_swap(&self, request: &mut Request<'_>) -> Made {
        let mut size = self.any_size(request);
        if size.cells() < 3 {
            size = self.within((size.rows() + 2, size.cols() + 2), request);
        }
        let is_first = request.index + request.retries == 0;
        let board = match is_first {
            true => self.puzzle(size).goal().clone(),
            false => self.board(size, true, request.random),
        };
        let mut places: Vec<_> = (0..size.cells()).filter(|&at| at != board.blank()).collect();
        if !is_first {
            request.random.shuffle(&mut places);
        }
        Ok(places.last_chunk().map(|&[a, b]| reordered(&board, |cells| cells.swap(a, b))))
    }

    /// In turn: solvable; an even order that is not; solvable; any order that is not. The first two
    /// are as long as can be.
    fn line(&self, shape: fn(usize) -> (usize, usize), request: &mut Request<'_>) -> Made {
        let sides = request.sizes.clone();
        let (rows, cols) =
            shape(if request.index < 2 { *sides.end() } else { request.draw(&sides) });
        let size = self.size(rows, cols);
        if size.rows() > rows || size.cols() > cols {
            return Ok(None);
        }
        match request.index % 4 {
            1 => Ok(Some(self.even_line(size, request.random))),
            _ => self.alternating(size, request),
        }
    }

    /// A solvable line with three neighbouring tiles turned round, if it has three.
    fn even_line(&self, size: Size, random: &mut Random) -> Board {
        let board = self.board(size, true, random);
        let places: Vec<_> = (0..size.cells()).filter(|&at| at != board.blank()).collect();
        if places.len() < 3 {
            return board;
        }
        let three = &places[random.below(places.len() - 2)..];
        reordered(&board, |cells| three[1..3].iter().for_each(|&other| cells.swap(three[0], other)))
    }

    pub(super) fn small_bait(&self, request: &mut Request<'_>) -> Made {
        let least = *request.sizes.start().max(&2);
        let [rows, cols] = [(); 2].map(|()| least + request.random.below(3));
        self.alternating(self.within((rows, cols), request), request)
    }

    /// A board with just too many tiles for 16 bits.
    pub(super) fn wide_bait(&self, request: &mut Request<'_>) -> Made {
        let rows = self.within((257, 257), request).rows();
        let size = self.within((rows, (1 << 16) / rows + 2), request);
        if size.cells() > 1 << 16 { self.alternating(size, request) } else { Ok(None) }
    }

    pub(super) fn line_bait(&self, request: &mut Request<'_>) -> Made {
        let side = clamp(4 + request.random.below(4), &request.sizes);
        let size = [self.size(1, side), self.size(side, 1)].into_iter().find(|size| size.is_line());
        Ok(size.map(|size| self.even_line(size, request.random)))
    }
}
