//! Sliding blocks as a scene.

use puzzle_toolkit_blocks::{Cell, Move, Puzzle};
use puzzle_toolkit_core::InputError;

use crate::picture::check_parts;
use crate::scene::{Piece, PieceMove, Scene, Spot};
use crate::{Paint, Picture, Playback};

/// The cells with this symbol, in reading order.
fn cells_of(rows: &[Vec<Cell<'_>>], symbol: &str) -> Vec<Spot> {
    let cells = (0..).zip(rows).flat_map(|(row, cells)| (0..).zip(cells).map(move |c| (row, c)));
    cells
        .filter(|(_, (_, cell))| cell.symbol() == symbol)
        .map(|(row, (col, _))| (row, col))
        .collect()
}

impl Paint {
    /// The colour of each of the [`pieces`](Puzzle::pieces) of `puzzle`. Pieces of one shape share
    /// a colour. If the goal names only a few pieces, those are red.
    pub fn blocks(puzzle: &Puzzle) -> Vec<Self> {
        let (board, goal, mut shapes) = (puzzle.board(), puzzle.goal(), Vec::new());
        let is_wanted = |name: &str| !cells_of(&goal, name).is_empty();
        let are_few =
            2 * puzzle.pieces().filter(|name| is_wanted(name)).count() <= puzzle.pieces().len();
        let paint = |name| {
            if are_few && is_wanted(name) {
                return Self::hex(0xd1493f);
            }
            let cells = cells_of(&board, name);
            let shape: Vec<_> =
                cells.iter().map(|at| (at.0 - cells[0].0, at.1 - cells[0].1)).collect();
            if !shapes.contains(&shape) {
                shapes.push(shape.clone());
            }
            Self::tile(shapes.iter().take_while(|known| **known != shape).count())
        };
        puzzle.pieces().map(paint).collect()
    }
}

impl Picture {
    /// A position, and any `moves` from it. Dashes mark the places of a goal that has only a few.
    pub fn blocks(puzzle: &Puzzle, moves: &[Move], playback: Playback) -> Result<Self, InputError> {
        check_parts(moves.iter().map(|step| step.path().len()).sum())?;
        let replayed = moves.iter().try_fold(puzzle.clone(), |position, step| position.after(step));
        replayed.map_err(|illegal| InputError::new(format!("a move is illegal: {illegal}")))?;
        let (board, goal) = (puzzle.board(), puzzle.goal());
        let piece = |(name, paint): (&str, _)| Piece {
            label: name.to_owned(),
            cells: cells_of(&board, name),
            paint,
        };
        let slide = |step: &Move| PieceMove {
            piece: puzzle.pieces().take_while(|&name| name != step.piece()).count(),
            path: step.path().iter().map(|way| way.offset()).collect(),
            caption: step.to_string(),
        };
        let wanted = goal.iter().flatten().filter(|cell| matches!(cell, Cell::Piece(_)));
        let mut marks: Vec<_> = wanted.map(|cell| cells_of(&goal, cell.symbol())).collect();
        marks.sort();
        marks.dedup();
        if marks.len() > 3 {
            marks.clear();
        }
        let scene = Scene {
            kind: "Sliding blocks",
            size: (board.len() as i32, board[0].len() as i32),
            walls: cells_of(&board, Cell::Wall.symbol()),
            doors: puzzle.doors().map(|(row, col, _)| (row as i32, col as i32)).collect(),
            marks,
            pieces: puzzle.pieces().zip(Paint::blocks(puzzle)).map(piece).collect(),
            slides: moves.iter().map(slide).collect(),
        };
        scene.draw(playback)
    }
}
