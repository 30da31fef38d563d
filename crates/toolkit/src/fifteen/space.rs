//! Tiles of one size with one goal, and how they look.

use std::fmt::{self, Display, Formatter};
use std::num::NonZero;
use std::sync::Arc;

use puzzle_toolkit_core::{Algorithm, Graph, InputError, Label, PuzzleSpace, Replay, Solvability};
use puzzle_toolkit_draw::{Grid, Paint, Picture, Playback, Square};
use puzzle_toolkit_fifteen::textbook::NamedHeuristic;
use puzzle_toolkit_fifteen::{AnyPuzzle, Board, Method, MoveWriter, Notation, Slide};
use serde::{Serialize, Serializer};

use super::solvers::Solvers;
use crate::puzzle::{Format, Presentation};

/// What all the boards under some rules have in common.
#[derive(Clone, Debug, Default)]
pub(super) struct Shared {
    pub(super) method: Method,
    pub(super) width: Option<NonZero<usize>>,
    pub(super) search: Option<(Algorithm, NamedHeuristic)>,
    pub(super) notation: Notation,
    pub(super) reverse: bool,
    pub(super) solvers: Arc<Solvers>,
}

/// Sliding tiles of one size, with one goal.
#[derive(Debug)]
pub struct TileSpace {
    pub(super) puzzle: AnyPuzzle,
    pub(super) shared: Arc<Shared>,
    /// Whether nobody chose the size, and whether nobody chose the goal.
    pub(super) assumes_size: bool,
    pub(super) assumes_goal: bool,
}

impl TileSpace {
    /// The board to reach.
    pub fn goal_board(&self) -> &Board {
        self.puzzle.goal()
    }
}

impl PuzzleSpace for TileSpace {
    type State = Board;
    type Move = Slide;

    const GRAPH: Graph = Graph::Reversible;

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
        self.puzzle.is_solvable(board).into()
    }

    fn heap_bytes(&self, board: &Board) -> usize {
        self.puzzle.heap_bytes(board)
    }
}

/// The cells of a board, by their labels.
struct Row<'a>(&'a Board, &'a [u32]);

impl Serialize for Row<'_> {
    fn serialize<S: Serializer>(&self, to: S) -> Result<S::Ok, S::Error> {
        to.collect_seq(self.1.iter().map(|&tile| self.0.label(tile)))
    }
}

impl Presentation for TileSpace {
    fn grid(&self, board: &Board) -> Grid {
        let paints = Paint::tiles(self.goal_board());
        let mut squares = board.cells().iter().enumerate().map(|(cell, &tile)| match tile {
            0 => Square::Empty,
            _ => Square::piece(board.piece(cell), board.label(tile), paints[tile as usize]),
        });
        board.rows().map(|row| squares.by_ref().take(row.len()).collect()).collect()
    }

    #[inline]
    fn name(&self, board: &Board, steps: &[Slide]) -> Label {
        board.move_label(steps[0])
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

    #[inline]
    fn export(&self, board: &Board, format: Format) -> Option<String> {
        match format {
            Format::Plain => board.needs_size_line().then(|| board.to_task_file()),
            Format::Config => None,
            Format::SolvabilityTest => Some(board.to_task_file()),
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
        let mut writer = MoveWriter::new(f, self.shared.notation, start.clone());
        writer.write(steps)?;
        writer.finish().map(drop)
    }

    /// Tiles by their names, or the directions that they slide in.
    fn read_steps(&self, start: &Board, text: &str) -> Result<Vec<Slide>, InputError> {
        let mut board = start.clone();
        let step = |word: &str| {
            let slide = board.read_move(word)?;
            board.make(slide);
            Ok(slide)
        };
        let words = text.split(|c: char| c.is_whitespace() || c == ',' || c == '-');
        words.filter(|word| !word.is_empty()).map(step).collect()
    }

    fn replay(&self, start: &Board, text: &str) -> Result<Replay<Board>, InputError> {
        let play = if self.shared.reverse { Notation::play_backwards } else { Notation::play };
        play(self.shared.notation, text, start, self.goal_board())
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
