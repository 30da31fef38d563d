//! Random boards. A seed must give the same board in every release, so the order of the draws is
//! fixed.

use puzzle_toolkit_core::{InputError, Random};

use crate::{Board, Puzzle};

/// Which boards to draw from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Class {
    /// Those that can reach the goal.
    Solvable,
    /// Those that cannot.
    Unsolvable,
    /// All of them.
    Any,
}

impl Puzzle {
    /// Draws a board of `class`, exactly uniformly. Fails if there is none.
    ///
    /// ```
    /// use puzzle_toolkit_core::Random;
    /// use puzzle_toolkit_fifteen::{Class, Puzzle};
    ///
    /// let puzzle = Puzzle::standard("3x5".parse()?);
    /// assert!(puzzle.is_solvable(&puzzle.random_board(Class::Solvable, &mut Random::new(1))?));
    /// # Ok::<(), puzzle_toolkit_core::InputError>(())
    /// ```
    pub fn random_board(&self, class: Class, random: &mut Random) -> Result<Board, InputError> {
        let size = self.size();
        let mut cells = self.goal().cells().to_vec();
        match class {
            Class::Unsolvable if size.cells() <= 2 => {
                return Err(InputError::new(format!("every {size} board is solvable"))
                    .with_help("an unsolvable board needs three cells or more"));
            }
            Class::Any => drop(random.shuffle(&mut cells)),
            Class::Solvable if size.is_line() => {
                cells.remove(self.goal().blank());
                cells.insert(random.below(size.cells()), 0);
            }
            // Half of the draws at least are unsolvable.
            Class::Unsolvable if size.is_line() => {
                while cells.iter().copied().filter(|&tile| tile != 0).eq(self.goal().tiles()) {
                    random.shuffle(&mut cells);
                }
            }
            Class::Solvable | Class::Unsolvable => {
                let swaps = random.shuffle(&mut cells);
                let blank = cells.iter().position(|&tile| tile == 0).unwrap_or_default();
                // Swapping two tiles pairs each board with one of the other class.
                if (swaps == self.parity_needed(blank)) != (class == Class::Solvable) {
                    let first = if blank < 2 { 2 } else { 0 };
                    cells.swap(first, first + 1);
                }
            }
        }
        Ok(Board::from_permutation(size, cells))
    }
}
