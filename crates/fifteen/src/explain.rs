//! Explains why a board is solvable or not, in a form that can be checked by hand.

use std::fmt;

use puzzle_toolkit_core::text::plural;

use crate::{Board, Puzzle};

/// Nobody checks more tiles than this by hand.
const MAX_LISTED: usize = 100;

/// Why a board is solvable or not. Its `Display` is a few lines of prose.
#[derive(Clone, Debug)]
pub struct Explanation<'a> {
    puzzle: &'a Puzzle,
    board: &'a Board,
    /// A board whose labels name the tiles.
    labelled: &'a Board,
}

impl Puzzle {
    /// The argument behind [`is_solvable`](Self::is_solvable).
    ///
    /// # Panics
    /// If `board` has another size than the puzzle.
    pub fn explain<'a>(&'a self, board: &'a Board) -> Explanation<'a> {
        assert_eq!(board.size(), self.size(), "the board and the goal differ in size");
        Explanation { puzzle: self, board, labelled: board }
    }
}

impl<'a> Explanation<'a> {
    pub(crate) fn labelled_as(self, labelled: &'a Board) -> Self {
        Self { labelled, ..self }
    }

    /// Two tiles whose exchange makes an unsolvable board solvable, if there are such.
    pub fn fixing_swap(&self) -> Option<(u32, u32)> {
        let Self { puzzle, board, .. } = *self;
        if puzzle.is_solvable(board) {
            return None;
        }
        if puzzle.size().is_line() {
            let mut wrong = board.tiles().zip(puzzle.goal().tiles()).filter(|(a, b)| a != b);
            return wrong.next().filter(|_| wrong.count() == 1);
        }
        // Any two will do. The best are two that stand in each other's places.
        let pairs = board.cells().iter().copied().zip(puzzle.goal().cells().iter().copied());
        let mut wrong = pairs.filter(|&(found, due)| found != due && found != 0 && due != 0);
        let crossed = wrong.clone().find(|&(found, due)| board.cells()[puzzle.home(found)] == due);
        crossed.or_else(|| wrong.next()).or_else(|| board.tiles().zip(board.tiles().skip(1)).next())
    }

    /// For each tile in reading order, how many later ones come before it in the goal.
    fn inversions(&self) -> Vec<u32> {
        let homes: Vec<_> = self.board.tiles().map(|tile| self.puzzle.home(tile) as u32).collect();
        // A Fenwick tree over the homes that have been passed.
        let mut passed = vec![0u32; homes.len() + 2];
        let mut counts = vec![0; homes.len()];
        for (count, &home) in counts.iter_mut().zip(&homes).rev() {
            let (mut below, mut above) = (home as usize, home as usize + 1);
            while below > 0 {
                *count += passed[below];
                below &= below - 1;
            }
            while above < passed.len() {
                passed[above] += 1;
                above += above & above.wrapping_neg();
            }
        }
        counts
    }

    fn write_order_argument(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "In a single row or column, tiles can never pass each other.")?;
        match self.board.tiles().zip(self.puzzle.goal().tiles()).find(|(a, b)| a != b) {
            Some((found, due)) => {
                let [found, due] = [found, due].map(|tile| self.labelled.label(tile));
                write!(f, "Here {found} comes before {due}, but in the goal it comes after.")
            }
            None => write!(f, "Here they are in the goal's order, so only the blank has to move."),
        }
    }

    fn write_parity_argument(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { puzzle, board, .. } = *self;
        let (size, counts) = (board.size(), self.inversions());
        let inversions: u64 = counts.iter().copied().map(u64::from).sum();
        let is_sorted = self.labelled.is_numbered() && puzzle.goal().tiles().is_sorted();
        let earlier = if is_sorted { "are smaller" } else { "come before it in the goal" };
        writeln!(f, "Read the tiles row by row, and skip the blank.")?;
        writeln!(f, "For each, count the later tiles that {earlier}.")?;
        if counts.len() < MAX_LISTED {
            let label = |tile| self.labelled.label(tile);
            let widths = board.tiles().map(|tile| label(tile).to_string().chars().count());
            let width = widths.fold(2, usize::max);
            if !is_sorted {
                write_row(f, "goal", width, puzzle.goal().tiles().map(label))?;
            }
            write_row(f, "tile", width, board.tiles().map(label))?;
            write_row(f, "count", width, counts.iter())?;
        }
        writeln!(
            f,
            "The counts add up to {inversions}. A sideways move does not change that sum."
        )?;
        let passed = plural(size.cols() - 1, "other");
        write!(f, "A move up or down takes a tile past {passed}, so it changes the sum by an ")?;
        let total = if size.cols() % 2 == 1 {
            writeln!(f, "even number.")?;
            write!(f, "So the sum stays even, or stays odd. Here it is {inversions}")?;
            inversions
        } else {
            let rows = size.locate(board.blank()).0.abs_diff(size.locate(puzzle.home(0)).0);
            let total = inversions + rows as u64;
            writeln!(f, "odd number,")?;
            writeln!(
                f,
                "and it changes by one how many rows the blank is from its row in the goal."
            )?;
            write!(f, "So sum + rows stays even, or stays odd. ")?;
            write!(f, "Here it is {inversions} + {rows} = {total}")?;
            total
        };
        writeln!(f, "; in the goal it is 0.")?;
        if total % 2 == 0 {
            write!(f, "Both are even, and the row method solves every such board.")
        } else {
            write!(f, "Odd never becomes even, so no moves lead to the goal.")
        }
    }
}

fn write_row(
    f: &mut fmt::Formatter<'_>,
    heading: &str,
    width: usize,
    mut items: impl Iterator<Item: fmt::Display>,
) -> fmt::Result {
    write!(f, "  {heading:5}")?;
    items.try_for_each(|item| write!(f, " {item:>width$}"))?;
    writeln!(f)
}

impl fmt::Display for Explanation<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.board.size().is_line() {
            self.write_order_argument(f)?;
        } else {
            self.write_parity_argument(f)?;
        }
        match self.fixing_swap() {
            Some((a, b)) => {
                let [a, b] = [a, b].map(|tile| self.labelled.label(tile));
                write!(f, "\nSwapping tiles {a} and {b} would make it solvable.")
            }
            None if self.puzzle.is_solvable(self.board) => Ok(()),
            None => write!(f, "\nNo single swap of two tiles would make it solvable."),
        }
    }
}
