//! Sliding tiles as a scene.

use puzzle_toolkit_core::InputError;
use puzzle_toolkit_fifteen::{self as fifteen, Board, Direction, Puzzle};

use crate::picture::check_parts;
use crate::scene::{Piece, PieceMove, Scene};
use crate::{Paint, Picture, Playback};

/// A goal with so few different tiles has a colour for each.
const FEW_TILES: usize = 6;

impl Paint {
    /// The colour of each tile of `goal`, indexed by its number. Tiles are coloured by their home
    /// row; if the goal has only a few different tiles, which repeat, each has a colour of its own.
    pub fn tiles(goal: &Board) -> Vec<Self> {
        let mut rows = vec![0; goal.cells().iter().max().map_or(0, |&tile| tile as usize + 1)];
        for (cell, &tile) in goal.cells().iter().enumerate().rev() {
            rows[tile as usize] = cell / goal.size().cols();
        }
        let (tiles, different) = (goal.cells().len() - goal.blanks().len(), rows.len() - 1);
        let has_own = different < tiles && different <= FEW_TILES;
        let paint = |(tile, row): (usize, _)| {
            Self::tile(if has_own { tile.saturating_sub(1) } else { row })
        };
        rows.into_iter().enumerate().map(paint).collect()
    }
}

impl Picture {
    /// A board, and any `moves` from it. A tile has the colour of the row where it belongs.
    pub fn tiles(
        puzzle: &Puzzle,
        board: &Board,
        moves: &[Direction],
        playback: Playback,
    ) -> Result<Self, InputError> {
        let mut blank = board.blank();
        let slide = |&way: &Direction| {
            fifteen::Slide::of_blank(board.size(), blank, way).inspect(|slide| blank = slide.cell())
        };
        let slides = moves.iter().map(slide).collect::<Option<Vec<_>>>();
        let slides = slides.ok_or(InputError::new("a move leaves the board"))?;
        Self::slides(puzzle.goal(), board, &slides, playback)
    }

    /// The same for any `goal`, also one with labels.
    pub fn slides(
        goal: &Board,
        board: &Board,
        moves: &[fifteen::Slide],
        playback: Playback,
    ) -> Result<Self, InputError> {
        let (size, cols) = (board.size(), board.size().cols());
        if size != goal.size() {
            return Err(InputError::new(format!("the board is {size}, not {}", goal.size())));
        }
        check_parts(size.cells() + moves.len())?;
        let mut tiles: Vec<_> =
            board.cells().iter().copied().zip(0..).filter(|it| it.0 != 0).collect();
        tiles.sort_unstable();
        let (paints, mut piece_on) = (Paint::tiles(goal), vec![0; size.cells()]);
        tiles.iter().enumerate().for_each(|(piece, &(_, cell))| piece_on[cell] = piece);
        let piece = |&(tile, cell): &(u32, usize)| {
            let cells = vec![((cell / cols) as i32, (cell % cols) as i32)];
            let paint = paints.get(tile as usize).copied().unwrap_or(Paint::tile(0));
            Piece { label: board.label(tile).to_string(), cells, paint }
        };
        let mut now = board.clone();
        let slide = |&slide: &fifteen::Slide| {
            let tile = now.make(slide).ok_or(InputError::new("a move is not legal"))?;
            let (piece, path) = (piece_on[slide.cell()], vec![slide.way().offset()]);
            piece_on[slide.destination(size)] = piece;
            Ok(PieceMove { piece, path, caption: format!("tile {}", now.label(tile)) })
        };
        let scene = Scene {
            kind: "Sliding tiles",
            size: (size.rows() as i32, cols as i32),
            pieces: tiles.iter().map(piece).collect(),
            slides: moves.iter().map(slide).collect::<Result<_, InputError>>()?,
            ..Scene::default()
        };
        scene.draw(playback)
    }
}
