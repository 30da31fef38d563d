//! Explains why a board with labels is solvable or not.

use puzzle_toolkit_core::Label;

use super::puzzle::LabelledPuzzle;
use crate::Board;

impl LabelledPuzzle {
    /// The argument behind [`is_solvable`](Self::is_solvable), and two tiles whose exchange would
    /// make an unsolvable board solvable, if there are such and their labels tell which.
    ///
    /// # Panics
    /// If `board` has other tiles than the goal.
    pub fn explain(&self, board: &Board) -> (String, Option<[Label<&str>; 2]>) {
        assert_eq!(board.labels(), self.goal.labels(), "the board and the goal differ in tiles");
        if self.are_all_different() {
            let numbered = Self::without_labels(board);
            let argument = self.numbered.explain(&numbered).labelled_as(board);
            let swap = argument.fixing_swap().map(|(a, b)| [a, b].map(|it| self.goal.label(it)));
            return (argument.to_string(), swap);
        }
        (if self.size().is_line() { self.by_order(board) } else { self.by_twins() }, None)
    }

    fn by_order(&self, board: &Board) -> String {
        let mut pairs = (1..).zip(board.tiles().zip(self.goal.tiles()));
        let here = match pairs.find(|(_, (found, due))| found != due) {
            Some((place, (found, due))) => {
                let [found, due] = [found, due].map(|tile| board.label(tile));
                format!(
                    "Without the blanks, tile number {place} is {found} here, but {due} in the goal."
                )
            }
            None => "Here they are in the goal's order, so each can slide to its place.".into(),
        };
        format!("In a single row or column, tiles can never pass each other.\n{here}")
    }

    fn by_twins(&self) -> String {
        if self.copies().len() <= 2 {
            return "No two tiles differ, so it is enough to slide any tile to each place.".into();
        }
        let reason = match (1..).zip(&self.copies()[1..]).find(|(_, copies)| **copies > 1) {
            Some((tile, _)) => format!(
                "But two tiles here are both {}. Number them one way, then the other: that is a swap,\n\
                 so one of the two numberings can reach the goal. The labels cannot tell them apart.",
                self.goal.label(tile)
            ),
            None => "But here there is more than one blank. Bring two of them and two tiles into a square\n\
                     of four cells: the tiles can go round it and change places, which is such a swap."
                .into(),
        };
        format!(
            "With one blank and tiles that all differ, just half of the boards can reach the goal,\n\
             and a swap of any two tiles turns a board of one half into a board of the other.\n\
             {reason}\nSo every board with these tiles is solvable."
        )
    }
}
