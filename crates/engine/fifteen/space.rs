//! Tiles of one size with one goal, and how they look.

use std::fmt::{self, Display, Formatter};
use std::io;
use std::sync::Arc;

use puzzle_toolkit_core::{Direction, Graph, InputError, PuzzleSpace, Solvability};
use puzzle_toolkit_draw::{Grid, Paint, Picture, Playback, Square};
use puzzle_toolkit_fifteen::{Board, Method, MoveWriter, Notation, Puzzle};
use serde::Serialize;

use super::solvers::Solvers;
use crate::puzzle::{Label, Presentation, Replay};

/// What all the boards under some rules have in common.
#[derive(Debug, Default)]
pub(super) struct Shared {
    pub(super) method: Method,
    pub(super) notation: Notation,
    pub(super) reverse: bool,
    pub(super) solvers: Solvers,
}

/// Sliding tiles of one size, with one goal. A step is the way that the blank goes.
#[derive(Debug)]
pub struct TileSpace {
    pub(super) puzzle: Puzzle,
    pub(super) shared: Arc<Shared>,
    /// Whether nobody chose the size, and whether nobody chose the goal.
    pub(super) assumes_size: bool,
    pub(super) assumes_goal: bool,
}

impl PuzzleSpace for TileSpace {
    type State = Board;
    type Move = Direction;

    const GRAPH: Graph = Puzzle::GRAPH;

    fn moves<'a>(&'a self, board: &Board) -> impl Iterator<Item = Direction> + use<'a> {
        self.puzzle.moves(board)
    }

    fn apply(&self, board: &Board, step: Direction) -> Board {
        self.puzzle.apply(board, step)
    }

    fn is_goal(&self, board: &Board) -> bool {
        self.puzzle.is_goal(board)
    }

    fn solvability(&self, board: &Board) -> Solvability {
        self.puzzle.solvability(board)
    }

    fn heap_bytes(&self, board: &Board) -> usize {
        self.puzzle.heap_bytes(board)
    }
}

/// The tile that a legal `step` slides.
pub(super) fn tile_slid(board: &Board, step: Direction) -> u32 {
    let (down, right) = step.offset();
    let offset = down as isize * board.size().cols() as isize + right as isize;
    board.cells()[board.blank().wrapping_add_signed(offset)]
}

impl Presentation for TileSpace {
    fn grid(&self, board: &Board) -> Grid {
        let mut home_rows = vec![0; board.cells().len()];
        for (row, tiles) in self.puzzle.goal().rows().enumerate() {
            tiles.iter().for_each(|&tile| home_rows[tile as usize] = row);
        }
        let square = |&tile: &u32| match tile as usize {
            0 => Square::Empty,
            tile => Square::piece(tile, tile, Paint::tile(home_rows[tile])),
        };
        board.rows().map(|row| row.iter().map(square).collect()).collect()
    }

    #[inline]
    fn name(&self, board: &Board, steps: &[Direction]) -> Label {
        Label::Number(tile_slid(board, steps[0]))
    }

    fn size(&self, board: &Board) -> (usize, usize) {
        (board.size().rows(), board.size().cols())
    }

    fn rows(&self, board: &Board) -> impl Serialize {
        board.rows().collect::<Vec<_>>()
    }

    fn write(&self, board: &Board, f: &mut Formatter<'_>) -> fmt::Result {
        board.fmt(f)
    }

    fn write_input(&self, board: &Board, f: &mut Formatter<'_>) -> fmt::Result {
        // Without its size, a single row of 4 or 9 cells would read back as a square.
        if board.size().is_line() {
            f.write_str(board.to_task_file().trim_end())
        } else {
            board.fmt(f)
        }
    }

    #[inline]
    fn make(&self, board: &mut Board, step: Direction) {
        board.slide(step);
    }

    fn write_moves(
        &self,
        start: &Board,
        mut steps: impl Iterator<Item = Direction>,
        f: &mut Formatter<'_>,
    ) -> fmt::Result {
        const STEPS_A_WRITE: usize = 1 << 16;
        let mut writer = MoveWriter::new(TextSink(f), self.shared.notation, start.clone());
        loop {
            let some: Vec<_> = steps.by_ref().take(STEPS_A_WRITE).collect();
            writer.write(&some).map_err(|_| fmt::Error)?;
            if some.len() < STEPS_A_WRITE {
                return writer.finish().map(drop).map_err(|_| fmt::Error);
            }
        }
    }

    fn replay(&self, start: &Board, text: &str) -> Result<Replay<Board>, InputError> {
        let (notation, goal) = (self.shared.notation, self.puzzle.goal());
        let (replay, due) = match self.shared.reverse {
            true => (notation.play_backwards(text, goal.clone())?, start),
            false => (notation.play(text, start.clone())?, goal),
        };
        let has_arrived = replay.board == *due;
        Ok(Replay::new(replay.board, replay.length, has_arrived, replay.illegal))
    }

    fn picture(
        &self,
        start: &Board,
        steps: &[Direction],
        playback: Playback,
    ) -> Result<Picture, InputError> {
        Picture::tiles(&self.puzzle, start, steps, playback)
    }
}

/// Passes on text that comes as bytes.
struct TextSink<'a, 'b>(&'a mut Formatter<'b>);

impl io::Write for TextSink<'_, '_> {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        let text = str::from_utf8(bytes).map_err(io::Error::other)?;
        self.0.write_str(text).map(|()| bytes.len()).map_err(io::Error::other)
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
