//! Boards as people write them.
//!
//! Core's lexer gives paragraphs of rows, once [`words`] has told rows from prose. Each becomes a
//! [`table`] of numbers, which is [`cut`] into boards, and each [`board`] is checked. Then the [`goal`] is
//! set apart. For a goal with labels, [`labelled`] supplies the words.

mod bare;
mod board;
mod cut;
mod goal;
mod labelled;
mod table;
mod words;

use std::sync::Arc;

use puzzle_toolkit_core::text::{self, Form, Kind, Line, Syntax, Vocabulary};
use puzzle_toolkit_core::{InputError, Setting, fault};

use self::cut::Header;
pub(crate) use self::labelled::{labelled_goal, vocabulary};
use self::table::{Spelling, Table};
use crate::labels::Labels;
use crate::{Board, Size};

const SIZE: Setting = Setting::new("size");
const GOAL: Setting = Setting::new("goal");

type Result<T> = std::result::Result<T, InputError>;

/// The boards of one file; at least one.
#[derive(Clone, Debug, Default)]
pub struct Boards {
    cells: Vec<u32>,
    sizes: Vec<Size>,
    goal: Option<Board>,
    labels: Option<Arc<Labels>>,
    notes: Vec<String>,
}

impl Boards {
    /// Reads every board in `text`. If `size` is given, they must all have it.
    ///
    /// Rows may be on lines, split by `/`, in brackets or in a drawn box; a flat list is square
    /// unless its size is known. Bytes from a file go through [`puzzle_toolkit_core::text`] first.
    /// Boards are [numbered](Board::is_numbered), unless the text has a [goal](Self::goal) that is not.
    ///
    /// ```
    /// use puzzle_toolkit_fifteen::Boards;
    ///
    /// let boards = Boards::read("1 2\n3 *\n\n[[1, 2, 0], [4, 5, 3]]", None)?;
    /// let sizes: Vec<_> = boards.iter().map(|board| board.size().to_string()).collect();
    /// assert_eq!(sizes, ["2x2", "2x3"]);
    /// # Ok::<(), puzzle_toolkit_core::InputError>(())
    /// ```
    pub fn read(text: &str, size: Option<Size>) -> Result<Self> {
        Self::read_numbered(text, size, false)
    }

    /// Like [`read`](Self::read) where the goal has been chosen, so that words which only may stand
    /// for another goal are titles.
    pub fn read_starts(text: &str, size: Option<Size>) -> Result<Self> {
        Self::read_numbered(text, size, true)
    }

    fn read_numbered(text: &str, size: Option<Size>, has_goal: bool) -> Result<Self> {
        if let Some(boards) = bare::bare_grids(text, size) {
            return Ok(boards);
        }
        let reader = Reader { wanted: size, has_goal, ..Reader::default() };
        reader.read(text).or_else(|error| {
            let Some(goal) = labelled::own_goal(text, size) else { return Err(error) };
            match Self::read_like(text, &goal) {
                Ok(boards) if boards.goal.is_some() => Ok(boards),
                // Numbers that fit no other board are more likely a slip than labels.
                Err(other) if goal.labels().is_some_and(|labels| !labels.are_numbers) => Err(other),
                _ => Err(error),
            }
        })
    }

    /// Reads every board in `text`. They must have the size and the tiles of `goal`.
    pub fn read_like(text: &str, goal: &Board) -> Result<Self> {
        let wanted = Some(goal.size());
        let Some(labels) = goal.labels() else { return Self::read_starts(text, wanted) };
        let labelled = Some((goal, &vocabulary(labels, goal.size())));
        let boards = Self { labels: Some(Arc::clone(labels)), ..Self::default() };
        Reader { wanted, labelled, has_goal: true, boards, ..Reader::default() }.read(text)
    }

    fn board(&self, size: Size, cells: Vec<u32>) -> Board {
        match &self.labels {
            Some(labels) => Board::from_labels(size, cells, Arc::clone(labels)),
            None => Board::from_permutation(size, cells),
        }
    }

    fn push(&mut self, size: Size, cells: &[u32]) {
        self.cells.extend(cells);
        self.sizes.push(size);
    }

    /// About the most memory that [`read`](Self::read) takes for `text`.
    pub fn bytes_to_read(text: &str) -> usize {
        let cost = |chunk: &[u8]| {
            // A chunk's counts fit a byte, so the loops take many at once.
            let count = |is: fn(u8) -> bool| chunk.iter().map(|&it| u8::from(is(it))).sum::<u8>();
            let rows = usize::from(count(|it| matches!(it, b'\n' | b'/' | b']')));
            // A cell takes a separator. A letter may be a cell by itself, so it counts as one.
            let cells = usize::from(count(|it| !it.is_ascii_digit()));
            // In short rows, the digits of a long number may be cells that run together.
            let digits = if rows > 1 { chunk.len().saturating_sub(3 * cells) } else { 0 };
            8 * cells + 16 * digits + 2 * (size_of::<Line<'_>>() + 8) * rows
        };
        text.as_bytes().chunks(64).map(cost).sum()
    }

    /// The boards, in the order of the file.
    pub fn iter(&self) -> impl ExactSizeIterator<Item = Board> + Clone {
        let mut end = 0;
        self.sizes.iter().map(move |&size| {
            end += size.cells();
            self.board(size, self.cells[end - size.cells()..end].to_vec())
        })
    }

    /// Like [`iter`](Self::iter), for a caller that does not keep this. Clones are cheap.
    pub fn into_boards(self) -> impl ExactSizeIterator<Item = Board> + Clone {
        let (mut all, mut end) = (Arc::new(self), 0);
        (0..all.sizes.len()).map(move |index| {
            let (size, is_alone) = (all.sizes[index], all.sizes.len() == 1);
            end += size.cells();
            // A file's only board may be huge, so it is not copied unless a clone still needs it.
            let cells = match is_alone.then(|| Arc::get_mut(&mut all)).flatten() {
                Some(all) => std::mem::take(&mut all.cells),
                None => all.cells[end - size.cells()..end].to_vec(),
            };
            all.board(size, cells)
        })
    }

    /// The goal that the file names, or the board that it captions so if it has others too. It has
    /// their size, and is not among them.
    pub fn goal(&self) -> Option<&Board> {
        self.goal.as_ref()
    }

    /// The board, if there is just one, and no [`goal`](Self::goal) that would be lost.
    pub fn single(mut self) -> Result<Board> {
        if self.goal.is_some() {
            return Err(InputError::new("this needs one board, not a board and its goal"));
        }
        match self.sizes[..] {
            [size] => {
                let cells = std::mem::take(&mut self.cells);
                Ok(self.board(size, cells))
            }
            _ => Err(InputError::new(format!("this needs one board, not {}", self.sizes.len()))),
        }
    }

    /// The first few things that were skipped or assumed, each with its line.
    pub fn notes(&self) -> impl Iterator<Item = &str> {
        self.notes.iter().map(String::as_str)
    }
}

/// Reads a numbered goal. It has no margins and no closing words, as those may be labels.
pub(crate) fn numbered_goal(text: &str, size: Option<Size>) -> Result<Board> {
    Reader { wanted: size, is_goal: true, ..Reader::default() }.read(text)?.single()
}

/// A file as far as it has been read.
#[derive(Default)]
struct Reader<'a, 'v> {
    wanted: Option<Size>,
    labelled: Option<(&'v Board, &'v Vocabulary<'v>)>,
    /// The text is a goal.
    is_goal: bool,
    /// The goal has been chosen elsewhere.
    has_goal: bool,
    boards: Boards,
    /// What was assumed. Like errors, notes point at their text.
    notes: Vec<InputError>,
    headers: Vec<Header<'a>>,
    table: Table<'a, 'v>,
}

impl<'a> Reader<'a, '_> {
    fn read(mut self, text: &'a str) -> Result<Boards> {
        let notes = self.read_all(text).map_err(|error| error.located_in(text))?;
        let notes = notes.into_iter().map(|note| note.located_in(text).to_string()).collect();
        Ok(Boards { notes, ..self.boards })
    }

    /// Returns the notes.
    fn read_all(&mut self, text: &'a str) -> Result<Vec<InputError>> {
        let (labels, mut hints) = (self.labelled.map(|it| it.1), goal::Hints::default());
        let is_row = |line: &Line<'_>| {
            line.form == Form::Digits || line.form == Form::Nested || words::is_row(line, labels)
        };
        let lines = text::lines(text, labels.map_or(Syntax::default(), |_| labelled::SYNTAX));
        let outline = text::paragraphs(lines.map(|line| line.row_if(is_row)), true, |it| {
            if self.wanted.is_none() && !it.prose.is_empty() {
                goal::check_shape(it)?;
            }
            hints.add(it, self.boards.sizes.len());
            text::inside_margins(&mut it.rows, |rows, is_inside| self.read_rows(rows, is_inside))
                .map_err(|error| goal::explain(error, it))?;
            match it.prose.iter().find(|line| line.kind == Kind::Prose && line.form == Form::Text) {
                Some(line) if self.is_goal && it.rows.is_empty() => Err(text::skipped(line.whole)),
                _ => Ok(self.boards.sizes.len()),
            }
        })?;
        self.check_headers()?;
        if self.boards.sizes.is_empty() {
            return Err(fault!(text, "there is no board here").with_advice(self.tiles()));
        }
        let goal = hints.set_goal_apart(&outline.roles, &mut self.boards, self.has_goal)?;
        let goal = goal.map(|line| fault!(line, "this is taken as the goal"));
        Ok(outline.notes.into_iter().chain(self.notes.drain(..)).chain(goal).collect())
    }

    /// Adds the boards of `rows`, or changes nothing. Where they are what `is_inside` the margins, a
    /// blank or a count that has to be inferred as well would be one guess too many.
    fn read_rows(&mut self, rows: &mut Vec<Line<'a>>, is_inside: bool) -> Result<()> {
        let (cells, boards) = (self.boards.cells.len(), self.boards.sizes.len());
        let (notes, headers, labelled) = (self.notes.len(), self.headers.len(), self.labelled);
        let run_length = words::run_length(rows);
        let mut read = |spelling| {
            // The table borrows the rows by a swap, as there may be millions.
            std::mem::swap(rows, &mut self.table.lines);
            self.table.fill(spelling);
            let mut outcome = self.cut();
            std::mem::swap(rows, &mut self.table.lines);
            let is_plain = self.table.has_blank && self.headers.len() == headers && !self.is_goal;
            if is_inside && !(is_plain && self.boards.cells.len() > cells + 3) {
                outcome = Err(InputError::new("these are no margins"));
            }
            if outcome.is_err() {
                self.boards.cells.truncate(cells);
                self.boards.sizes.truncate(boards);
                self.notes.truncate(notes);
                self.headers.truncate(headers);
            }
            outcome
        };
        match (labelled, run_length) {
            (Some((_, labels)), _) => read(Spelling::Labels(labels)),
            (_, Some(length @ 9..)) => read(Spelling::Run(length)),
            (_, Some(length)) => {
                read(Spelling::Run(length)).or_else(|it| read(Spelling::Numbers).or(Err(it)))
            }
            _ => read(Spelling::Numbers),
        }
    }
}
