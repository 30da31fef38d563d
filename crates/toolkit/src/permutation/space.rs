//! A permutation puzzle, and how it looks.

use std::fmt::{self, Formatter};
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use puzzle_toolkit_core::{
    Algorithm, Budget, InputError, Label, PuzzleSpace, Replay, Setting, Solvability,
};
use puzzle_toolkit_draw::{Grid, Paint, Square};
use puzzle_toolkit_permutation::{Board, Method, Puzzle, Rules, Step};
use serde::Serialize;

use crate::outcome::join;
use crate::puzzle::{Format, Presentation};

/// A goal and its moves, with a method of solving.
#[derive(Debug)]
pub struct PermutationSpace {
    pub(super) puzzle: Arc<Puzzle>,
    pub(super) method: Method,
    pub(super) search: Option<Algorithm>,
    pub(super) title: Option<String>,
    /// The options that state its rules.
    pub(super) settings: Arc<[Setting]>,
    /// Whether a census was asked for from another board than the goal.
    pub(super) has_ignored_start: AtomicBool,
}

impl PermutationSpace {
    pub(super) fn rules(&self) -> &Rules {
        self.puzzle.rules()
    }

    /// The rows of `board`, with what `view` makes of each cell or hole.
    fn table<T>(&self, view: impl Fn(Option<usize>) -> T) -> Vec<Vec<T>> {
        let row =
            |row: &[Option<u8>]| row.iter().map(|place| view(place.map(usize::from))).collect();
        self.rules().shape().rows().map(row).collect()
    }

    /// The number of the piece on `cell`: the cell of the goal that has as many of its label before it.
    pub(super) fn piece(&self, board: &Board, cell: usize) -> usize {
        let before = board[..cell].iter().filter(|&&label| label == board[cell]).count();
        let mut homes = (0..board.len()).filter(|&home| self.rules().goal()[home] == board[cell]);
        homes.nth(before).expect("the board has the labels of the goal")
    }

    /// Distinct pieces are coloured by their row in the goal. Equal ones share a colour, which is
    /// their own if all labels are colours.
    fn paint(&self, label: u8, home: usize) -> Paint {
        let rules = self.rules();
        let mut tiles = rules.goal().iter().filter(|&&it| !rules.is_blank(it));
        let named = Paint::named(rules.label(label));
        match named.filter(|_| tiles.all(|&it| Paint::named(rules.label(it)).is_some())) {
            Some(paint) => paint,
            None if rules.are_labels_distinct() => Paint::tile(rules.shape().place(home as u8).0),
            None => Paint::tile(label.into()),
        }
    }
}

impl PuzzleSpace for PermutationSpace {
    type State = Board;
    type Move = Step;

    fn moves<'a>(&'a self, board: &Board) -> impl Iterator<Item = Step> + use<'a> {
        self.rules().moves(board)
    }

    fn apply(&self, board: &Board, step: Step) -> Board {
        self.rules().apply(board, step)
    }

    fn is_goal(&self, board: &Board) -> bool {
        self.rules().is_goal(board)
    }

    fn solvability(&self, board: &Board) -> Solvability {
        self.puzzle
            .is_solvable(board, &Budget::unlimited())
            .map_or(Solvability::Unknown, Into::into)
    }

    fn heap_bytes(&self, board: &Board) -> usize {
        board.heap_bytes()
    }
}

impl Presentation for PermutationSpace {
    fn grid(&self, board: &Board) -> Grid {
        self.table(|place| match place {
            None => Square::Wall,
            Some(cell) if self.rules().is_blank(board[cell]) => Square::Empty,
            Some(cell) => {
                let (label, piece) = (board[cell], self.piece(board, cell));
                Square::piece(piece, self.rules().label(label), self.paint(label, piece))
            }
        })
    }

    fn name(&self, board: &Board, steps: &[Step]) -> Label {
        self.rules().name(board, steps[0])
    }

    fn size(&self, _: &Board) -> (usize, usize) {
        self.rules().shape().size()
    }

    fn rows(&self, board: &Board) -> impl Serialize {
        self.table(|place| {
            place.map_or(Label::Text("#".into()), |it| self.rules().typed_label(board[it]))
        })
    }

    /// The alternate form lines up the columns.
    fn write(&self, board: &Board, f: &mut Formatter<'_>) -> fmt::Result {
        let rules = self.rules();
        let widths = board.iter().map(|&label| rules.label(label).chars().count());
        let width = widths.max().filter(|_| f.alternate()).unwrap_or(0);
        let rows =
            self.table(|it| format!("{:>width$}", it.map_or("#", |it| rules.label(board[it]))));
        join(f, rows.iter().map(|row| row.join(" ")), "\n")
    }

    fn export(&self, board: &Board, format: Format) -> Option<String> {
        let text = fmt::from_fn(|f| self.write(board, f));
        (format == Format::SolvabilityTest).then(|| format!("{text}\n"))
    }

    fn title(&self, _: &Board) -> Option<String> {
        self.title.clone()
    }

    fn read_steps(&self, start: &Board, text: &str) -> Result<Vec<Step>, InputError> {
        let mut steps = Vec::new();
        match self.rules().play(start, text, |step| steps.push(step))?.illegal {
            Some(illegal) => Err(InputError::new(illegal.reason)),
            None => Ok(steps),
        }
    }

    fn replay(&self, start: &Board, text: &str) -> Result<Replay<Board>, InputError> {
        self.rules().play(start, text, drop)
    }
}
