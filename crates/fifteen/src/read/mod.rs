//! Boards as people write them.
//!
//! Core's lexer gives paragraphs of rows, once [`words`] has told rows from prose. Each becomes a
//! [`table`] of numbers, which is [`cut`] into boards, and each [`board`] is checked. [`captions`] then
//! set the goal apart. For a goal with labels, [`labelled`] supplies the words.

mod bare;
mod board;
mod captions;
mod cut;
mod holes;
mod labelled;
mod numbers;
mod table;
mod words;

use std::sync::Arc;

use puzzle_toolkit_core::text::{self, Form, Line, Syntax};
use puzzle_toolkit_core::{InputError, Setting, fault};

use self::captions::Captions;
pub(crate) use self::labelled::{Vocabulary, labelled_goal};
use self::table::Table;
use crate::labels::Labels;
use crate::{Board, Size};

const MAX_NOTES: usize = 5;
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
        if size.is_none() {
            holes::check_comments(text, false)?;
        }
        let reader = Reader { wanted: size, has_goal, ..Reader::default() };
        let boards = reader.read(text).or_else(|error| {
            let Some(goal) = labelled::own_goal(text, size) else { return Err(error) };
            if size.is_none() {
                holes::check_comments(text, true)?;
            }
            match Self::read_like(text, &goal) {
                Ok(boards) if boards.goal.is_some() => Ok(boards),
                // Numbers that fit no other board are more likely a slip than labels.
                Err(other) if goal.labels().is_some_and(|labels| !labels.are_numbers) => Err(other),
                _ => Err(error),
            }
        });
        boards.map_err(|error| holes::explain(error, text))
    }

    /// Reads every board in `text`. They must have the size and the tiles of `goal`.
    pub fn read_like(text: &str, goal: &Board) -> Result<Self> {
        let wanted = Some(goal.size());
        let Some(labels) = goal.labels() else { return Self::read_starts(text, wanted) };
        let vocabulary = Some(&Vocabulary::new(labels, goal.size()));
        Reader { wanted, vocabulary, has_goal: true, ..Reader::default() }.read(text)
    }

    fn board(&self, size: Size, cells: Vec<u32>) -> Board {
        match &self.labels {
            Some(labels) => Board::from_labels(size, cells, Arc::clone(labels)),
            None => Board::from_permutation(size, cells),
        }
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
    holes::check_comments(text, false)?;
    Reader { wanted: size, is_goal: true, ..Reader::default() }.read(text)?.single()
}

/// A file as far as it has been read.
#[derive(Default)]
struct Reader<'a, 'v> {
    wanted: Option<Size>,
    vocabulary: Option<&'v Vocabulary<'v>>,
    /// The text is a goal.
    is_goal: bool,
    /// The goal has been chosen elsewhere.
    has_goal: bool,
    boards: Boards,
    /// What was skipped or assumed. Like errors, notes point at their text.
    notes: Vec<InputError>,
    lines: SizeLines<'a>,
    /// Each line of one number: the boards before it, the number and the line.
    numbers: Vec<(usize, usize, &'a str)>,
    /// A bit for each tile. All are clear between scans.
    seen: Vec<u64>,
}

#[derive(Clone, Copy, Default)]
struct SizeLines<'a> {
    /// The size of the next board.
    next: Option<(Size, &'a str)>,
    /// The size that stands above the first.
    first: Option<Size>,
    /// Whether the latest board had one.
    was_sized: bool,
}

impl<'a> Reader<'a, '_> {
    fn note(&mut self, note: InputError) {
        self.notes.extend((self.notes.len() < MAX_NOTES).then_some(note));
    }

    fn read(mut self, text: &'a str) -> Result<Boards> {
        self.read_all(text).map_err(|error| error.located_in(text))?;
        let notes = self.notes.into_iter().map(|note| note.located_in(text).to_string()).collect();
        Ok(Boards { notes, ..self.boards })
    }

    fn read_all(&mut self, text: &'a str) -> Result<()> {
        // A table counts its cells in 32 bits.
        u32::try_from(text.len()).map_err(|_| InputError::new("the text is larger than 4 GiB"))?;
        let vocabulary = self.vocabulary;
        self.boards.labels = vocabulary.map(|it| Arc::clone(it.labels));
        let is_row = |line: &Line<'_>| match vocabulary {
            Some(vocabulary) => vocabulary.is_row(line),
            None => line.form == Form::Digits || words::is_row(line),
        };
        let lines = text::lines(text, vocabulary.map_or(Syntax::default(), |_| labelled::SYNTAX));
        let (mut table, mut captions) = (Table::default(), Captions::default());
        for paragraph in text::paragraphs(lines.map(|line| line.row_if(is_row)), true) {
            let (paragraph, before) = (paragraph?, self.boards.sizes.len());
            for title in paragraph.titles().take(MAX_NOTES - self.notes.len()) {
                if self.is_goal && paragraph.rows.is_empty() {
                    return Err(title);
                }
                self.note(title);
            }
            captions.add(&paragraph, before)?;
            if self.wanted.is_none() && !paragraph.prose.is_empty() {
                captions::check_sides(&paragraph)?;
            }
            self.read_paragraph(&mut table, paragraph.rows)?;
        }
        self.check_numbers()?;
        if self.boards.sizes.is_empty() {
            return Err(fault!(text, "there is no board here").with_advice(board::TILES + GOAL));
        }
        let goal = captions.set_goal_apart(&mut self.boards, self.has_goal)?;
        if let Some(line) = goal {
            // The line was noted as a skipped title before its role was known.
            let title = InputError::new("").at(line).located_in(text).line();
            self.notes.retain(|note| {
                !note.cause().starts_with("skipped")
                    || note.clone().located_in(text).line() != title
            });
            self.note(fault!(line, "this is taken as the goal"));
        }
        Ok(())
    }

    /// Reads `rows` as they stand, or else without the numbers in their margins. Those repeat
    /// tiles, so just one of these readings can give boards.
    fn read_paragraph(&mut self, table: &mut Table<'a>, rows: Vec<Line<'a>>) -> Result<()> {
        let (cells, boards, notes) =
            (self.boards.cells.len(), self.boards.sizes.len(), self.notes.len());
        let (numbers, lines) = (self.numbers.len(), self.lines);
        table.fill(rows, self.vocabulary);
        let Err(error) = self.cut(table, false) else { return Ok(()) };
        let is_wide = table.lines.len() > 1 && table.words(0).len() + 1 >= table.words(1).len();
        let is_numbered = is_wide && text::counts_up(table.words(0));
        let is_numbered = is_numbered && table.lines[0].form != Form::Nested;
        let below = is_numbered.then(|| table.lines[1..].to_vec());
        let inside = below.as_deref().and_then(text::without_row_numbers);
        let readings = [text::without_row_numbers(&table.lines), below, inside];
        for rows in readings.into_iter().flatten().filter(|_| !self.is_goal).collect::<Vec<_>>() {
            self.boards.cells.truncate(cells);
            self.boards.sizes.truncate(boards);
            self.notes.truncate(notes);
            self.numbers.truncate(numbers);
            self.lines = lines;
            table.fill(rows, self.vocabulary);
            // A blank or a count that has to be inferred as well would be one guess too many.
            let is_large = table.cells(&(0..table.lines.len())).len() > 3;
            if is_large && self.cut(table, true).is_ok() && self.numbers.len() == numbers {
                return Ok(());
            }
        }
        Err(error)
    }
}
