//! Positions and moves as people read and write them.

use std::fmt::{self, Formatter};

use puzzle_toolkit_core::text::{self, excerpt, plural};
use puzzle_toolkit_core::{InputError, Label, PuzzleSpace, Replay};
use puzzle_toolkit_draw::{Grid, Picture, Playback, Square};
use serde::Serialize;

use crate::outcome::join;

/// A kind of file that `generate` writes a position as.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Format {
    /// Text that reads back under the same rules, where that of [`Presentation::write`] would not.
    Plain,
    /// A config that holds the rules too. It is preferred for a single position.
    Config,
    /// The input of a test whose answer is `solvable` or `unsolvable`, instead of a solution.
    SolvabilityTest,
}

/// How a [`PuzzleSpace`] looks. Two methods are required, and the others are made from those.
///
/// The moves of the space are called *steps* here, as several may count as one move.
pub trait Presentation:
    PuzzleSpace<State: Ord + Send + Sync, Move: PartialEq + Send + Sync> + Send + Sync + Sized + 'static
{
    /// What is on each cell, row by row.
    fn grid(&self, position: &Self::State) -> Grid;

    /// The move that `steps` make from `position`, as one word. There is just one step unless
    /// [`continues`](Self::continues) says otherwise.
    fn name(&self, position: &Self::State, steps: &[Self::Move]) -> Label;

    /// The rows and the columns.
    fn size(&self, position: &Self::State) -> (usize, usize) {
        let grid = self.grid(position);
        (grid.len(), grid.first().map_or(0, Vec::len))
    }

    /// The position as data: a list of rows.
    fn rows(&self, position: &Self::State) -> impl Serialize {
        let row = |row: &Vec<Square>| row.iter().map(|square| square.label().to_owned()).collect();
        self.grid(position).iter().map(row).collect::<Vec<Vec<_>>>()
    }

    /// Writes the position, one row per line, with no last line break.
    fn write(&self, position: &Self::State, f: &mut Formatter<'_>) -> fmt::Result {
        let grid = self.grid(position);
        let width = grid.iter().flatten().map(|square| square.label().chars().count()).max();
        let width = width.unwrap_or(0);
        let row = |row: &Vec<Square>| {
            let cells: Vec<_> = row.iter().map(|cell| format!("{:width$}", cell.label())).collect();
            cells.join(if width > 1 { " " } else { "" }).trim_end().to_owned()
        };
        join(f, grid.iter().map(row), "\n")
    }

    /// The position as a file in `format`. `None` if the puzzle has no such format.
    fn export(&self, _position: &Self::State, _format: Format) -> Option<String> {
        None
    }

    /// Fails where a position comes with no goal, and so can only be drawn and counted from.
    fn require_goal(&self, _position: &Self::State) -> Result<(), InputError> {
        Ok(())
    }

    /// A heading for its picture.
    fn title(&self, _position: &Self::State) -> Option<String> {
        None
    }

    /// Whether `step` belongs to the same move as the one `before` it.
    fn continues(&self, _before: Self::Move, _step: Self::Move) -> bool {
        false
    }

    /// Calls `visit` with the steps of each legal move. Write your own if a move can have several.
    fn for_each_move(&self, position: &Self::State, mut visit: impl FnMut(&[Self::Move])) {
        self.moves(position).for_each(|step| visit(&[step]));
    }

    /// If pieces with different names are interchangeable: a value that is equal for all positions
    /// that differ only in that way. It is only compared.
    fn canonical(&self, _position: &Self::State) -> Option<Self::State> {
        None
    }

    /// A number of moves with its unit, such as `3 moves`.
    fn count(&self, moves: u64) -> String {
        plural(moves as usize, "move")
    }

    /// Makes a step. Write your own where a position is too large to copy for each.
    fn make(&self, position: &mut Self::State, step: Self::Move) {
        *position = self.apply(position, step);
    }

    /// Writes the moves that `steps` make from `start`, on one line.
    fn write_moves(
        &self,
        start: &Self::State,
        steps: impl Iterator<Item = Self::Move>,
        f: &mut Formatter<'_>,
    ) -> fmt::Result {
        join(f, moves_of(self, start, steps, Self::name), " ")
    }

    /// The steps of the moves in `text`, which are split by spaces, commas or lines. A word that
    /// names no legal step is an error.
    fn read_steps(&self, start: &Self::State, text: &str) -> Result<Vec<Self::Move>, InputError> {
        let words = text::move_words(text, ",;");
        let mut position = start.clone();
        let step = |word: &str| {
            let name = |step| self.name(&position, &[step]).to_string();
            let Some(step) = self.moves(&position).find(|&step| name(step) == word) else {
                let legal: Vec<_> = self.moves(&position).take(50).map(name).collect();
                return Err(InputError::new(format!("`{}` is not a move here", excerpt(word)))
                    .at(word)
                    .located_in(text)
                    .with_help(format!("the moves are {}", excerpt(&legal.join(" ")))));
            };
            self.make(&mut position, step);
            Ok(step)
        };
        words.map(step).collect()
    }

    /// Plays the moves in `text`. Write your own to tell an illegal move from a mistyped one.
    fn replay(&self, start: &Self::State, text: &str) -> Result<Replay<Self::State>, InputError> {
        let (steps, mut position) = (self.read_steps(start, text)?, start.clone());
        steps.iter().for_each(|&step| self.make(&mut position, step));
        let has_arrived = self.is_goal(&position);
        Ok(Replay::new(position, length(self, &steps), has_arrived, None))
    }

    /// The position, and any `steps` from it.
    fn picture(
        &self,
        start: &Self::State,
        steps: &[Self::Move],
        playback: Playback,
    ) -> Result<Picture, InputError> {
        let frame = |puzzle: &Self, before: &Self::State, steps: &[Self::Move]| {
            let after = steps.iter().fold(before.clone(), |at, &step| puzzle.apply(&at, step));
            (puzzle.name(before, steps).to_string(), puzzle.grid(&after))
        };
        Picture::frames(
            &self.grid(start),
            moves_of(self, start, steps.iter().copied(), frame),
            playback,
        )
    }
}

/// The moves that `steps` make.
pub(crate) fn length<P: Presentation>(puzzle: &P, steps: &[P::Move]) -> u64 {
    steps.chunk_by(|&before, &step| puzzle.continues(before, step)).count() as u64
}

/// Groups `steps` into moves, and calls `view` with each and the position before it.
pub(crate) fn moves_of<P: Presentation, T>(
    puzzle: &P,
    start: &P::State,
    steps: impl Iterator<Item = P::Move>,
    mut view: impl FnMut(&P, &P::State, &[P::Move]) -> T,
) -> impl Iterator<Item = T> {
    let (mut position, mut steps, mut run) = (start.clone(), steps.peekable(), Vec::new());
    std::iter::from_fn(move || {
        run.clear();
        run.push(steps.next()?);
        while let Some(step) = steps.next_if(|&step| puzzle.continues(run[run.len() - 1], step)) {
            run.push(step);
        }
        let seen = view(puzzle, &position, &run);
        run.iter().for_each(|&step| puzzle.make(&mut position, step));
        Some(seen)
    })
}
