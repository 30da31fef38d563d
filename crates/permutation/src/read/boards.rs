//! Boards: drawn like the goal, or listed without its holes.

use puzzle_toolkit_core::text::{self, Line, Role, Syntax, Vocabulary, excerpt_up_to, plural};
use puzzle_toolkit_core::{InputError, fault};

use super::Result;
use super::goal::{HOLE, MARKS};
use crate::board::Board;
use crate::rules::{Goal, Rules};

/// The boards of a text; at least one.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Boards {
    /// In the order of the text.
    pub boards: Vec<Board>,
    /// What was skipped.
    pub notes: Vec<String>,
}

impl Rules {
    /// Reads the boards in `text`, which have the labels of the goal.
    pub fn read_boards(&self, text: &str) -> Result<Boards> {
        self.goal.boards(text).map_err(|error| error.located_in(text))
    }
}

impl Goal {
    pub(super) fn boards(&self, text: &str) -> Result<Boards> {
        let (mut boards, labels) = (Vec::new(), self.vocabulary());
        let marks = MARKS.chars().filter(|&it| it == '#' || self.labels.contains(&it.into()));
        let syntax = Syntax { symbols: &marks.collect::<String>(), no_lists: false };
        let lines = text::lines(text, syntax).map(|line| line.row_if(|it| labels.is_row(it)));
        let outline = text::paragraphs(lines, true, |paragraph| {
            let read = text::inside_margins(&mut paragraph.rows, |rows, _| self.cut(rows, &labels));
            boards.extend(read.map_err(|error| error.with_help(self.help()))?);
            Ok(boards.len())
        })?;
        for (nth, caption) in outline.roles.into_iter().rev() {
            if caption.role == Some(Role::Goal)
                && boards.len() > 1
                && boards.remove(nth) != self.board
            {
                let error = fault!(caption.text, "this goal differs from the puzzle's");
                return Err(
                    error.with_help("remove it from the file, or make it the puzzle's goal")
                );
            }
        }
        if boards.is_empty() {
            return Err(fault!(text, "there is no board here").with_help(self.help()));
        }
        let notes = outline.notes.into_iter().map(|note| note.located_in(text).to_string());
        Ok(Boards { boards, notes: notes.collect() })
    }

    /// The rows that have a cell. A row of holes says nothing.
    fn drawn_rows(&self) -> impl Iterator<Item = &[Option<u8>]> {
        self.shape.rows().filter(|row| row.iter().any(Option::is_some))
    }

    /// The boards of `lines`. Each ends where it has enough cells.
    fn cut(&self, lines: &[Line<'_>], labels: &Vocabulary<'_>) -> Result<Vec<Board>> {
        let (mut boards, mut rows, mut count) = (Vec::new(), Vec::new(), 0);
        for (y, line) in lines.iter().enumerate() {
            let mut row: Vec<_> = text::cells(line.text).collect();
            // An empty field of a table is a hole if the goal has one there, and else the blank.
            match self
                .drawn_rows()
                .nth(rows.len())
                .filter(|it| it.len() == row.len() && row.contains(&""))
            {
                Some(places) => {
                    let empty = row.iter_mut().zip(places).filter(|it| it.0.is_empty());
                    empty.for_each(|(cell, place)| *cell = place.map_or(HOLE, |_| "_"));
                }
                None => row = labels.cells(line.text),
            }
            let cells = row.iter().filter(|&&word| word != HOLE).count();
            rows.extend((cells > 0).then_some((line.text, row)));
            count += cells;
            if count >= self.board.len() || count > 0 && y + 1 == lines.len() {
                boards.push(self.board_of(&std::mem::take(&mut rows), labels)?);
                count = 0;
            }
        }
        Ok(boards)
    }

    fn help(&self) -> String {
        let word = |place: &Option<u8>| {
            place.map_or(HOLE, |it| &self.labels[usize::from(self.board[usize::from(it)])])
        };
        let rows = self.shape.rows().map(|row| row.iter().map(word).collect::<Vec<_>>().join(" "));
        let labels = excerpt_up_to(100, &rows.collect::<Vec<_>>().join("/"));
        format!("draw a board like the goal, or list it without the holes; the goal is {labels}")
    }

    /// `rows` have their text and their cells.
    fn board_of(&self, rows: &[(&str, Vec<&str>)], labels: &Vocabulary<'_>) -> Result<Board> {
        let words: Vec<_> =
            rows.iter().flat_map(|row| &row.1).filter(|&&word| word != HOLE).collect();
        let find = |word: &&&str| {
            labels.find(word).ok_or_else(|| InputError::about(word, "is not in the goal"))
        };
        let cells = words.iter().map(find).collect::<Result<Vec<_>>>()?;
        // A list is one row, or has a row for each cell.
        let drawn: Vec<_> = match rows.len() {
            1 => vec![&self.shape.places[..]],
            height if height == cells.len() => Vec::new(),
            _ => self.drawn_rows().collect(),
        };
        for ((text, row), places) in rows.iter().zip(drawn) {
            let holes = || row.iter().map(|&it| it == HOLE);
            let (found, wanted) =
                (holes().filter(|it| !it).count(), places.iter().flatten().count());
            if found != wanted && rows.len() > 1 {
                return Err(fault!(text, "this row has {}, not {wanted}", plural(found, "cell")));
            } else if found == wanted
                && found < row.len()
                && holes().ne(places.iter().map(Option::is_none))
            {
                return Err(fault!(text, "the holes of this row are not where the goal has them"));
            }
        }
        let goal: Vec<_> = self.board.iter().map(|&label| label.into()).collect();
        if cells.len() != goal.len() {
            return Err(fault!(
                rows[0].0,
                "this board has {}, not {}",
                plural(cells.len(), "cell"),
                goal.len()
            ));
        }
        labels
            .misfit(&goal, &cells)
            .map_or(Ok(()), |(index, error)| Err(error.at(words[index])))?;
        Ok(Board::new(&cells.iter().map(|&label| label as u8).collect::<Vec<_>>()))
    }
}
