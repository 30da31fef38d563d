//! Boards: drawn like the goal, or listed without its holes.

use puzzle_toolkit_core::text::{self, Caption, Line, Role, Syntax, excerpt_up_to, plural, words};
use puzzle_toolkit_core::{InputError, fault, limits};

use super::Result;
use super::goal::{HOLE, MARKS, characters};
use crate::board::Board;
use crate::rules::{Goal, Rules};

const MAX_NOTES: usize = 5;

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
    fn is_cell(&self, word: &str) -> bool {
        word == HOLE || self.find(word).is_some()
    }

    /// The words of `row`; or its characters, if each label has just one and some run together.
    fn cells<'a>(&self, row: &'a str) -> Vec<&'a str> {
        let all: Vec<_> = words(row).take(limits::PERMUTATION_PLACES + 1).collect();
        let are_cells = |all: &[&str]| all.iter().all(|word| self.is_cell(word));
        if are_cells(&all) || self.labels.iter().any(|label| characters(label).len() > 1) {
            return all;
        }
        Some(characters(row)).filter(|split| all.len() == 1 || are_cells(split)).unwrap_or(all)
    }

    /// The cells of `row`, which is the `nth` of its board. An empty field of a table is what the goal
    /// has there if that is a hole, and else the blank.
    fn fields<'a>(&self, row: &'a str, nth: usize) -> Vec<&'a str> {
        let fields: Vec<_> = text::cells(row).take(self.shape.cols + 1).collect();
        let places = self
            .drawn_rows()
            .nth(nth)
            .filter(|it| it.len() == fields.len() && fields.contains(&""));
        let field = |(&field, place): (&&'a str, &Option<u8>)| match place {
            _ if !field.is_empty() => field,
            Some(_) => "_",
            None => HOLE,
        };
        places.map_or_else(
            || self.cells(row),
            |places| fields.iter().zip(places).map(field).collect(),
        )
    }

    /// The rows that have a cell. A row of holes says nothing.
    fn drawn_rows(&self) -> impl Iterator<Item = &[Option<u8>]> {
        self.shape.rows().filter(|row| row.iter().any(Option::is_some))
    }

    /// A mistyped row must not pass for prose, but the rest of its board would then be too short. So
    /// only a line that could be a whole row need be taken for one.
    fn is_row(&self, line: &Line<'_>) -> bool {
        let (cells, cols) = (self.cells(line.text), self.shape.cols);
        let known = cells.iter().filter(|word| self.is_cell(word)).count();
        let is_exact =
            cells.iter().all(|word| *word == HOLE || self.labels.iter().any(|it| it == word));
        let is_long = cells.len() + 1 >= cols.min(self.board.len());
        let is_caption = || Caption::read(line.text).is_some_and(|it| it.is_plain);
        let is_value = line.label().contains(char::is_alphabetic) && !is_long;
        let is_worded =
            cells.len() > words(line.text).count() && line.text.contains(char::is_lowercase);
        let is_near = if is_worded { known + 1 >= cells.len() } else { 2 * known > cells.len() };
        !cells.is_empty() && !is_value && (is_exact || is_near && is_long && !is_caption())
    }

    pub(super) fn boards(&self, text: &str) -> Result<Boards> {
        let (mut read, mut captions, mut rows) = (Boards::default(), Vec::new(), Vec::new());
        let marks = MARKS.chars().filter(|&it| it == '#' || self.labels.contains(&it.into()));
        let syntax = Syntax { symbols: &marks.collect::<String>(), no_lists: false };
        let lines = text::lines(text, syntax).map(|line| line.row_if(|it| self.is_row(it)));
        for paragraph in text::paragraphs(lines, true) {
            let paragraph = paragraph?;
            let titles = paragraph.titles().take(MAX_NOTES - read.notes.len());
            read.notes.extend(titles.map(|note| note.located_in(text).to_string()));
            captions.extend(paragraph.caption.map(|caption| (read.boards.len(), caption)));
            let mut count = 0;
            for line in &paragraph.rows {
                let row = self.fields(line.text, rows.len());
                let cells = row.iter().filter(|&&word| word != HOLE).count();
                rows.extend((cells > 0).then_some(row));
                count += cells;
                if count >= self.board.len() {
                    read.boards.push(self.board_of(&std::mem::take(&mut rows))?);
                    count = 0;
                }
            }
            if !rows.is_empty() {
                self.board_of(&rows)?;
            }
        }
        for (nth, caption) in text::roles(&captions, read.boards.len())?.into_iter().rev() {
            if caption.role == Some(Role::Goal)
                && read.boards.len() > 1
                && read.boards.remove(nth) != self.board
            {
                let help = "remove it from the file, or make it the puzzle's goal";
                return Err(
                    fault!(caption.text, "this goal differs from the puzzle's").with_help(help)
                );
            }
        }
        let nothing = || fault!(text, "there is no board here").with_help(self.help());
        Some(read).filter(|read| !read.boards.is_empty()).ok_or_else(nothing)
    }

    fn help(&self) -> String {
        let word = |place: &Option<u8>| {
            place.map_or(HOLE, |it| &self.labels[usize::from(self.board[usize::from(it)])])
        };
        let rows = self.shape.rows().map(|row| row.iter().map(word).collect::<Vec<_>>().join(" "));
        let labels = excerpt_up_to(100, &rows.collect::<Vec<_>>().join("/"));
        format!("draw a board like the goal, or list it without the holes; the goal is {labels}")
    }

    fn board_of(&self, rows: &[Vec<&str>]) -> Result<Board> {
        let fail = |error: InputError| Err(error.with_help(self.help()));
        let words: Vec<_> = rows.iter().flatten().copied().filter(|&word| word != HOLE).collect();
        let mut labels = Vec::new();
        for word in &words {
            let Some(label) = self.find(word) else {
                return fail(InputError::about(word, "is not in the goal"));
            };
            labels.push(label);
        }
        // A list is one row, or has a row for each cell.
        let is_list = rows.len() == 1 || rows.len() == words.len();
        let drawn: Vec<_> = match is_list {
            true if rows.len() == 1 => vec![&self.shape.places[..]],
            true => Vec::new(),
            false => self.drawn_rows().collect(),
        };
        for (row, places) in rows.iter().zip(drawn) {
            let (found, wanted) =
                (row.iter().filter(|&&it| it != HOLE).count(), places.iter().flatten().count());
            let has_holes_right =
                row.iter().map(|&it| it == HOLE).eq(places.iter().map(Option::is_none));
            if found != wanted && !is_list {
                return fail(fault!(
                    row[0],
                    "this row has {}, not {wanted}",
                    plural(found, "cell")
                ));
            } else if found == wanted && found < row.len() && !has_holes_right {
                return fail(fault!(
                    row[0],
                    "the holes of this row are not where the goal has them"
                ));
            }
        }
        if words.len() != self.board.len() {
            return fail(fault!(
                words[0],
                "this board has {}, not {}",
                plural(words.len(), "cell"),
                self.board.len()
            ));
        }
        let mut left = [0; 256];
        self.board.iter().for_each(|&label| left[usize::from(label)] += 1);
        labels.iter().for_each(|&label| left[usize::from(label)] -= 1);
        let extra = labels.iter().rposition(|&label| left[usize::from(label)] < 0);
        let Some((extra, missing)) = extra.zip(left.iter().position(|&it| it > 0)) else {
            return Ok(Board::new(&labels));
        };
        let [word, missing] = [words[extra], &self.labels[missing]];
        Err(fault!(word, "one {word} too many for the goal, and one {missing} is missing"))
    }
}
