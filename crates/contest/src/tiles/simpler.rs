//! Boards that are simpler than a given one: with fewer cells, or with more tiles at home.

use puzzle_toolkit_core::Random;
use puzzle_toolkit_fifteen::Board;

use super::rules::{Tiles, reordered};

/// A board with more cells than this is not worth a run of the program for each tile.
const READABLE_CELLS: usize = 64;

impl Tiles {
    /// A few fixed boards of each of the smallest sizes. Most mistakes show on one of them.
    pub(super) fn tiny_boards<'a>(&'a self, than: &Board) -> impl Iterator<Item = Board> + use<'a> {
        let least = self.size(1, 1);
        let grown = |more: usize| self.size(least.rows() + more / 4, least.cols() + more % 4);
        let mut sizes: Vec<_> = (0..16).map(grown).collect();
        sizes.retain(|size| size.cells() < than.size().cells());
        sizes.sort_by_key(|size| size.cells());
        sizes.into_iter().flat_map(move |size| {
            (0..8).map(move |seed| self.board(size, seed % 2 == 0, &mut Random::new(seed)))
        })
    }

    /// Corners of `board` that hold the blank, with the tiles renumbered in the same order.
    pub(super) fn cropped<'a>(&'a self, board: &'a Board) -> impl Iterator<Item = Board> + 'a {
        let (rows, cols) = (board.size().rows(), board.size().cols());
        let cuts = |side: usize| [side / 2, side / 8, 2, 1].map(|cut| side.saturating_sub(cut));
        let pairs = cuts(rows).into_iter().zip(cuts(cols));
        let sizes = pairs.flat_map(move |(fewer, narrower)| [(fewer, cols), (rows, narrower)]);
        let sizes = sizes.map(|(rows, cols)| self.size(rows, cols));
        sizes.filter(|&size| size != board.size()).flat_map(move |size| {
            let top = (board.blank() / cols + 1).saturating_sub(size.rows());
            let left = (board.blank() % cols + 1).saturating_sub(size.cols());
            let kept = board.rows().skip(top).take(size.rows());
            let kept: Vec<u32> =
                kept.flat_map(|row| &row[left..][..size.cols()]).copied().collect();
            let mut order: Vec<_> = (0..kept.len()).collect();
            order.sort_unstable_by_key(|&cell| kept[cell]);
            let mut cells = vec![0; kept.len()];
            (0..).zip(&order).for_each(|(tile, &cell)| cells[cell] = tile);
            let cropped = Board::new(size, cells).expect("the tiles were renumbered");
            // Cropping may change the answer, and a swap changes it back.
            let swapped =
                order[1..].last_chunk().map(|&[a, b]| reordered(&cropped, |c| c.swap(a, b)));
            [cropped].into_iter().chain(swapped)
        })
    }

    /// `board` with one tile swapped home, or two.
    pub(super) fn tidier<'a>(&'a self, board: &'a Board) -> impl Iterator<Item = Board> + 'a {
        let cells = if board.size().cells() <= READABLE_CELLS { board.size().cells() } else { 0 };
        let changes = (0..cells).flat_map(|first| [(first, 2), (first, 1)]);
        let tidied = changes.map(move |(first, swaps)| {
            let puzzle = self.puzzle(board.size());
            let goal = puzzle.goal().cells();
            reordered(board, |tiles| {
                for _ in 0..swaps {
                    if let Some(home) = (first..cells).find(|&at| tiles[at] != goal[at]) {
                        let now = tiles.iter().position(|&tile| tile == goal[home]);
                        tiles.swap(home, now.expect("every tile is somewhere"));
                    }
                }
            })
        });
        tidied.filter(move |tidied| tidied != board)
    }
}
