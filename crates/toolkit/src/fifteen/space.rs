//! Tiles of one size with one goal, and how they look.

use std::fmt::{self, Display, Formatter};
use std::io;
use std::sync::Arc;

use puzzle_toolkit_core::{Algorithm, Graph, InputError, PuzzleSpace, Solvability};
use puzzle_toolkit_draw::{Grid, Paint, Picture, Playback, Square};
use puzzle_toolkit_fifteen::textbook::NamedHeuristic;
use puzzle_toolkit_fifteen::{
    self as fifteen, Board, LabelledPuzzle, Method, MoveWriter, Notation, Puzzle, Slide,
};
use serde::{Serialize, Serializer};

use super::solvers::Solvers;
use crate::outcome::join;
use crate::puzzle::{Label, Presentation, Replay, moves_of};

/// What all the boards under some rules have in common.
#[derive(Clone, Debug, Default)]
pub(super) struct Shared {
    pub(super) method: Method,
    pub(super) search: Option<(Algorithm, NamedHeuristic)>,
    pub(super) notation: Notation,
    pub(super) reverse: bool,
    pub(super) solvers: Arc<Solvers>,
}

/// The library's puzzle for a goal.
#[derive(Debug)]
pub(super) enum Kernel {
    Numbered(Puzzle),
    Labelled(LabelledPuzzle),
}

/// Sliding tiles of one size, with one goal.
#[derive(Debug)]
pub struct TileSpace {
    pub(super) kernel: Kernel,
    pub(super) shared: Arc<Shared>,
    /// Whether nobody chose the size, and whether nobody chose the goal.
    pub(super) assumes_size: bool,
    pub(super) assumes_goal: bool,
}

impl TileSpace {
    /// The board to reach.
    pub fn goal_board(&self) -> &Board {
        match &self.kernel {
            Kernel::Numbered(puzzle) => puzzle.goal(),
            Kernel::Labelled(puzzle) => puzzle.goal(),
        }
    }
}

impl PuzzleSpace for TileSpace {
    type State = Board;
    type Move = Slide;

    const GRAPH: Graph = Puzzle::GRAPH;

    fn moves<'a>(&'a self, board: &Board) -> impl Iterator<Item = Slide> + use<'a> {
        board.slides().collect::<Vec<_>>().into_iter()
    }

    fn apply(&self, board: &Board, slide: Slide) -> Board {
        let mut after = board.clone();
        after.make(slide);
        after
    }

    fn is_goal(&self, board: &Board) -> bool {
        board == self.goal_board()
    }

    #[inline]
    fn solvability(&self, board: &Board) -> Solvability {
        match &self.kernel {
            Kernel::Numbered(puzzle) => puzzle.solvability(board),
            Kernel::Labelled(puzzle) => puzzle.solvability(board),
        }
    }

    fn heap_bytes(&self, board: &Board) -> usize {
        match &self.kernel {
            Kernel::Numbered(puzzle) => puzzle.heap_bytes(board),
            Kernel::Labelled(puzzle) => puzzle.heap_bytes(board),
        }
    }
}

impl From<fifteen::Label<'_>> for Label {
    fn from(label: fifteen::Label<'_>) -> Self {
        match label {
            fifteen::Label::Number(number) => Self::Number(number),
            fifteen::Label::Text(text) => Self::Text(text.into()),
        }
    }
}

/// The cells of a board, by their labels.
struct Row<'a>(&'a Board, &'a [u32]);

impl Serialize for Row<'_> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(self.1.iter().map(|&tile| self.0.label(tile)))
    }
}

/// What tells the tile on `cell` from all others: its number, or else that cell.
pub(super) fn piece(board: &Board, cell: usize) -> usize {
    if board.is_numbered() { board.cells()[cell] as usize } else { cell }
}

impl Presentation for TileSpace {
    fn grid(&self, board: &Board) -> Grid {
        let paints = Paint::tiles(self.goal_board());
        let mut squares = board.cells().iter().enumerate().map(|(cell, &tile)| match tile {
            0 => Square::Empty,
            _ => Square::piece(piece(board, cell), board.label(tile), paints[tile as usize]),
        });
        board.rows().map(|row| squares.by_ref().take(row.len()).collect()).collect()
    }

    #[inline]
    fn name(&self, board: &Board, steps: &[Slide]) -> Label {
        if board.is_numbered() {
            return Label::Number(board.cells()[steps[0].cell()]);
        }
        let (name, label) = (board.name(steps[0]), board.label(board.cells()[steps[0].cell()]));
        if name == label.to_string() { label.into() } else { Label::Text(name) }
    }

    fn size(&self, board: &Board) -> (usize, usize) {
        (board.size().rows(), board.size().cols())
    }

    fn rows(&self, board: &Board) -> impl Serialize {
        board.rows().map(|row| Row(board, row)).collect::<Vec<_>>()
    }

    fn write(&self, board: &Board, f: &mut Formatter<'_>) -> fmt::Result {
        board.fmt(f)
    }

    fn write_input(&self, board: &Board, f: &mut Formatter<'_>) -> fmt::Result {
        // Without its size, a single row of 4 or 9 cells would read back as a square.
        if board.size().is_line() && board.is_numbered() {
            f.write_str(board.to_task_file().trim_end())
        } else {
            board.fmt(f)
        }
    }

    #[inline]
    fn make(&self, board: &mut Board, slide: Slide) {
        board.make(slide);
    }

    fn write_moves(
        &self,
        start: &Board,
        steps: impl Iterator<Item = Slide>,
        f: &mut Formatter<'_>,
    ) -> fmt::Result {
        const STEPS_A_WRITE: usize = 1 << 16;
        if start.blanks().len() > 1 {
            return join(f, moves_of(self, start, steps, Self::name), " ");
        }
        let mut steps = steps.map(|slide| slide.way().opposite());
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
        let (notation, goal) = (self.shared.notation, self.goal_board());
        let forwards = || notation.play(text, start.clone());
        let (replay, due) = if !self.shared.reverse {
            (forwards()?, goal)
        } else if !start.is_numbered()
            && let Ok(fifteen::Replay { board, length, illegal: None, .. }) = forwards()
            && board == *goal
        {
            // A label can settle a move, and yet leave open which of two equal tiles goes back.
            return Ok(Replay::new(start.clone(), length, true, None));
        } else {
            (notation.play_backwards(text, goal.clone())?, start)
        };
        let has_arrived = replay.board == *due;
        Ok(Replay::new(replay.board, replay.length, has_arrived, replay.illegal))
    }

    fn picture(
        &self,
        start: &Board,
        steps: &[Slide],
        playback: Playback,
    ) -> Result<Picture, InputError> {
        Picture::slides(self.goal_board(), start, steps, playback)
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
