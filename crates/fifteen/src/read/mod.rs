//! Boards as people write them.
//!
//! A file does not say how it is laid out. So each way to read it is tried, the plainest first,
//! and one counts only if it turns the whole file into whole boards. If none does, the error is
//! that of the way which made sense of the most cells.
//!
//! The text goes through [`names`], which erases what the boards are called; [`scan`], which makes
//! paragraphs of rows; [`split`], which cuts those into boards; and [`rows`], which checks each.
//! Boards whose goal has labels are read by [`labelled`].

mod labelled;
mod layout;
mod names;
mod plain;
mod rows;
mod scan;
mod split;
mod words;

use std::sync::Arc;

use puzzle_toolkit_core::text::plural;
use puzzle_toolkit_core::{Advice, InputError};

pub(crate) use self::labelled::{Vocabulary, labelled_goal};
use self::names::Unnamed;
use self::rows::{Rows, Wanted};
use self::scan::{Paragraph, Scanner, Style};
use crate::labels::Labels;
use crate::{Board, Size};

const MOST_NOTES: usize = 5;
/// A way of reading that gives this many boards before it fails was the right way.
const CONVINCING_BOARDS: usize = 100;

/// The boards of one file; at least one.
#[derive(Clone, Debug)]
pub struct Boards {
    cells: Vec<u32>,
    sizes: Vec<Size>,
    /// Where each board begins in the text.
    offsets: Vec<u32>,
    /// The last board had its size from the file.
    ends_with_size_line: bool,
    goal: Option<Board>,
    labels: Option<Arc<Labels>>,
    notes: Notes,
}

/// What the first line of a file is taken for.
#[derive(Clone, Copy, PartialEq, Eq)]
enum FirstLine {
    Board,
    Count,
    SizeOfAll,
}

/// What an attempt saw that makes another one worth trying.
#[derive(Default)]
struct Evidence {
    gap: bool,
    run: bool,
    header: bool,
    convincing: bool,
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
    pub fn read(text: &str, size: Option<Size>) -> Result<Self, InputError> {
        check_length(text)?;
        let Unnamed { text: cells, goals } = Unnamed::new(text);
        // Judges end a series of boards, each after its size line, with the size `0 0`.
        let (body, last) = cells.trim_end().rsplit_once('\n').unwrap_or_default();
        let series = words::words(last).eq(["0", "0"]).then(|| Self::read_cells(body, size));
        let outcome = match series {
            Some(Ok(boards)) if boards.ends_with_size_line => Ok(boards),
            Some(Err(fault)) if body.contains('\n') => Err(fault),
            _ => Self::read_cells(&cells, size),
        };
        let labelled = |fault| labelled::with_own_goal(&cells, &goals, size).unwrap_or(Err(fault));
        Self::finish(outcome.or_else(labelled), &goals, text)
    }

    /// Reads every board in `text`. They must have the size and the tiles of `goal`.
    pub fn read_like(text: &str, goal: &Board) -> Result<Self, InputError> {
        if goal.is_numbered() {
            return Self::read(text, Some(goal.size()));
        }
        check_length(text)?;
        let Unnamed { text: cells, goals } = Unnamed::new(text);
        let fault = match labelled::read_boards(&cells, goal) {
            Ok(boards) => return Self::finish(Ok(boards), &goals, text),
            Err(fault) => fault,
        };
        // A row of letters may spell a title, such as `GOAL`.
        let likelier = |other: Fault| if other.score > fault.score { other } else { fault };
        Self::finish(labelled::read_boards(text, goal).map_err(likelier), &[], text)
    }

    fn finish(
        outcome: Result<Self, Fault>,
        goals: &[usize],
        text: &str,
    ) -> Result<Self, InputError> {
        let outcome = outcome.and_then(|boards| boards.set_goal_apart(goals));
        let mut boards = outcome.map_err(|fault| fault.into_error(text))?;
        for (offset, note) in &mut boards.notes.0 {
            *note = format!("line {}: {note}", text[..*offset].matches('\n').count() + 1);
        }
        Ok(boards)
    }

    fn board(&self, size: Size, cells: Vec<u32>) -> Board {
        match &self.labels {
            Some(labels) => Board::from_labels(size, cells, Arc::clone(labels)),
            None => Board::from_permutation(size, cells),
        }
    }

    fn empty() -> Self {
        let (cells, sizes, offsets, notes) = Default::default();
        Self { cells, sizes, offsets, ends_with_size_line: false, goal: None, labels: None, notes }
    }

    /// Takes out the board that follows each of `titles`, unless that would leave none.
    fn set_goal_apart(self, titles: &[usize]) -> Result<Self, Fault> {
        let after = |&title: &usize| self.offsets.partition_point(|&at| (at as usize) < title);
        let mut numbers: Vec<_> = titles.iter().map(after).collect();
        if numbers.last() == Some(&self.sizes.len()) {
            return Err(Fault::new(titles[titles.len() - 1], "no board follows this title"));
        }
        numbers.dedup();
        if numbers.is_empty() || numbers.len() == self.sizes.len() {
            return Ok(self);
        }
        let goal = self.iter().nth(numbers[0]).expect("a board follows each title");
        let mut others = Self::empty();
        for (number, board) in self.iter().enumerate() {
            let fault = |cause: String| Fault::new(self.offsets[number] as usize, cause);
            let (size, is_goal) = (board.size(), numbers.binary_search(&number).is_ok());
            if size != goal.size() {
                return Err(fault(format!(
                    "this board is {size}, but the goal is {}",
                    goal.size()
                )));
            } else if !is_goal {
                others.cells.extend(board.cells());
                others.sizes.push(size);
            } else if board != goal {
                return Err(fault("this goal differs from the one before".into())
                    .help("put each goal in a file of its own, with its boards"));
            }
        }
        (others.goal, others.labels, others.notes) = (Some(goal), self.labels, self.notes);
        others.notes.add(titles[0], || "this board is taken as the goal".into());
        Ok(others)
    }

    /// Tries each way to read a text that has no names in it.
    fn read_cells(text: &str, size: Option<Size>) -> Result<Self, Fault> {
        let wanted = size.map(|size| Wanted { size, in_file: false });
        let runs = [(0, false), (1, false), (4, false), (4, true)];
        let ways = runs.into_iter().flat_map(|(run_words, b_is_blank)| {
            let styles = [1, 2, usize::MAX].map(|gap| Style { run_words, b_is_blank, gap });
            let firsts = [FirstLine::Board, FirstLine::Count, FirstLine::SizeOfAll];
            firsts.into_iter().flat_map(move |first| styles.map(|style| (style, first)))
        });
        let mut boards = Self::empty();
        let mut evidence = Evidence::default();
        let outcome = first_that_reads(ways, &mut boards, |(style, first), boards| {
            let is_futile = evidence.convincing
                || (style.gap > 1 && !evidence.gap)
                || (style.run_words > 0 && !evidence.run)
                || (first != FirstLine::Board && !evidence.header);
            if is_futile {
                return None;
            }
            let mut scanner = Scanner::new(text, style);
            let outcome = boards.attempt(text, &mut scanner, first, wanted, &mut evidence);
            evidence.gap |= scanner.met_gap;
            evidence.run |= scanner.met_run;
            evidence.convincing |= boards.sizes.len() >= CONVINCING_BOARDS;
            outcome.transpose()
        });
        outcome.map(|()| boards)
    }

    /// About the most memory that [`read`](Self::read) takes for `text`.
    pub fn bytes_to_read(text: &str) -> usize {
        let cost = |chunk: &[u8]| {
            // A chunk's counts fit a byte, so the loops take many at once.
            let count = |is: fn(u8) -> bool| {
                usize::from(chunk.iter().fold(0u8, |sum, &byte| sum.wrapping_add(is(byte).into())))
            };
            // A cell takes a separator. A letter may be a cell by itself, so it counts as one.
            let (rows, cells) =
                (count(|it| it == b'\n' || it == b'/'), count(|it| !it.is_ascii_digit()));
            // In short rows, the digits of a long number may be cells that run together.
            let digits = if rows > 1 { chunk.len().saturating_sub(3 * cells) } else { 0 };
            8 * cells + 16 * (rows + digits)
        };
        let chunks = text.as_bytes().chunks(64);
        // Names are erased in a copy of the text.
        chunks.map(cost).sum::<usize>() + usize::from(names::may_have_names(text)) * text.len()
    }

    /// Reads the file in one way. `None` if its first line cannot be what `first` says.
    fn attempt(
        &mut self,
        text: &str,
        scanner: &mut Scanner<'_>,
        first: FirstLine,
        mut wanted: Option<Wanted>,
        evidence: &mut Evidence,
    ) -> Result<Option<()>, Fault> {
        let mut paragraph = Paragraph::default();
        scanner.next(&mut paragraph, &mut self.notes)?;
        if paragraph.rows.is_empty() {
            return Err(Fault::new(0, "there is no board here")
                .help("write a row of tiles on each line, with 0 for the blank"));
        }
        let top = Rows { text, cells: &paragraph.cells, rows: &paragraph.rows };
        let (offset, number, size_line) = (top.offset(0), top.lone_number(), top.size_line(wanted));
        evidence.header |= size_line.is_some();
        // The fast way through a line of numbers does not ask whether they are groups of digits.
        evidence.run |= top.filled(0).count() <= 4;
        let (mut skip, mut count, mut bonus) = (1, None, top.header_score());
        match (first, size_line) {
            (FirstLine::Board, _) => (skip, bonus) = (0, 0),
            (FirstLine::Count, _) if number.is_some() => count = number,
            (FirstLine::SizeOfAll, Some(size)) => wanted = Some(size?),
            _ => return Ok(None),
        }
        while !paragraph.rows.is_empty() {
            let rows = &paragraph.rows[std::mem::take(&mut skip)..];
            if !rows.is_empty() {
                let grid = Rows { text, cells: &paragraph.cells, rows };
                grid.read_all(wanted, count, self).map_err(|fault| fault.scored(bonus))?;
            }
            scanner.next(&mut paragraph, &mut self.notes).map_err(|fault| fault.scored(bonus))?;
        }
        let found = self.sizes.len();
        if found == 0 || count.is_some_and(|count| count != found) {
            let cause = match (count, self.sizes.first()) {
                (Some(count), Some(size)) => format!(
                    "{count} is neither the side of the board, which is {size}, nor the number of \
                     boards, which is {found}"
                ),
                _ => "no board follows this line".to_owned(),
            };
            return Err(Fault::new(offset, cause).scored(bonus + 1));
        }
        let is_side =
            |side| self.sizes.iter().all(|size| (size.rows(), size.cols()) == (side, side));
        if number.is_some_and(|side| found > 1 && found < side && is_side(side)) {
            let boards = plural(found, "board");
            self.notes.add(offset, || format!("taken as the side, not a count: {boards} follow"));
        }
        Ok(Some(()))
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

    /// The board titled goal, target or final, if the file has others too. It is their goal, has
    /// their size, and is not among them.
    pub fn goal(&self) -> Option<&Board> {
        self.goal.as_ref()
    }

    /// The board, if there is just one, and no [`goal`](Self::goal) that would be lost.
    pub fn single(mut self) -> Result<Board, InputError> {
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
        self.notes.0.iter().map(|note| note.1.as_str())
    }
}

/// Offsets are held in 32 bits.
fn check_length(text: &str) -> Result<(), InputError> {
    u32::try_from(text.len())
        .map(drop)
        .map_err(|_| InputError::new("the text is larger than 4 GiB"))
}

/// Tries each of `ways` that applies until one reads, and takes back what the others added.
fn first_that_reads<Way>(
    ways: impl Iterator<Item = Way>,
    into: &mut Boards,
    mut read: impl FnMut(Way, &mut Boards) -> Option<Result<(), Fault>>,
) -> Result<(), Fault> {
    let before = (into.cells.len(), into.sizes.len(), into.notes.0.len());
    let mut best: Option<Fault> = None;
    for way in ways {
        match read(way, into) {
            Some(Ok(())) => return Ok(()),
            Some(Err(fault)) => {
                let fault = fault.scored(into.cells.len() - before.0);
                best = best.filter(|best| best.score >= fault.score).or(Some(fault));
            }
            None => {}
        }
        into.cells.truncate(before.0);
        into.sizes.truncate(before.1);
        into.offsets.truncate(before.1);
        into.notes.0.truncate(before.2);
    }
    Err(best.expect("the first way always applies"))
}

/// Messages, each with the place in the text that it is about.
#[derive(Clone, Debug, Default)]
struct Notes(Vec<(usize, String)>);

impl Notes {
    fn add(&mut self, offset: usize, note: impl FnOnce() -> String) {
        if self.0.len() < MOST_NOTES {
            self.0.push((offset, note()));
        }
    }
}

/// Why one way of reading failed. Finding its line takes a pass over the text, so that waits.
struct Fault {
    offset: usize,
    cause: String,
    help: Option<Advice>,
    /// How many cells made sense.
    score: usize,
}

impl Fault {
    fn new(offset: usize, cause: impl Into<String>) -> Self {
        Self { offset, cause: cause.into(), help: None, score: 0 }
    }

    fn help(self, help: impl Into<Advice>) -> Self {
        Self { help: Some(help.into()), ..self }
    }

    fn scored(self, more: usize) -> Self {
        Self { score: self.score + more, ..self }
    }

    fn into_error(self, text: &str) -> InputError {
        let error = InputError::new(self.cause).at_offset(text, self.offset);
        self.help.into_iter().fold(error, InputError::with_advice)
    }
}
