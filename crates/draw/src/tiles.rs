//! Sliding tiles as a scene.

use puzzle_toolkit_core::InputError;
use puzzle_toolkit_fifteen::{Board, Direction, Puzzle};

use crate::picture::check_parts;
use crate::scene::{Piece, Scene, Slide};
use crate::{Paint, Picture, Playback};

impl Picture {
    /// A board, and any `moves` from it. A tile has the colour of the row where it belongs.
    pub fn tiles(
        puzzle: &Puzzle,
        board: &Board,
        moves: &[Direction],
        playback: Playback,
    ) -> Result<Self, InputError> {
        let (size, cols) = (board.size(), board.size().cols());
        if size != puzzle.size() {
            return Err(InputError::new(format!("the board is {size}, not {}", puzzle.size())));
        }
        check_parts(size.cells() + moves.len())?;
        let spot = |cell: usize| ((cell / cols) as i32, (cell % cols) as i32);
        let [places, homes] = [board, puzzle.goal()].map(|board| {
            let mut places = vec![0; size.cells()];
            board.cells().iter().enumerate().for_each(|(cell, &tile)| places[tile as usize] = cell);
            places
        });
        let piece = |tile: usize| {
            let (cells, paint) = (vec![spot(places[tile])], Paint::tile(homes[tile] / cols));
            Piece { label: tile.to_string(), cells, paint }
        };
        let mut board = board.clone();
        let slide = |&direction: &Direction| {
            let to = spot(board.blank());
            let tile = board.slide(direction).ok_or(InputError::new("a move leaves the board"))?;
            let from = spot(board.blank());
            let path = vec![(to.0 - from.0, to.1 - from.1)];
            Ok(Slide { piece: tile as usize - 1, path, caption: format!("tile {tile}") })
        };
        let scene = Scene {
            kind: "Sliding tiles",
            size: (size.rows() as i32, cols as i32),
            pieces: (1..size.cells()).map(piece).collect(),
            slides: moves.iter().map(slide).collect::<Result<_, InputError>>()?,
            ..Scene::default()
        };
        scene.draw(playback)
    }
}
