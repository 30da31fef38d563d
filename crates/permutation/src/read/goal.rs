//! A goal, which fixes the shape and the labels of its boards.

use puzzle_toolkit_core::text::{self, Syntax, Vocabulary, words};
use puzzle_toolkit_core::{InputError, fault, limits};

use super::Result;
use crate::board::{BLANK, Board, Shape};
use crate::rules::Goal;

pub(super) const HOLE: &str = "#";
/// Where tiles slide, these are blanks. But beside the first, the last two are labels.
const BLANKS: [&str; 4] = ["_", ".", "0", "*"];
/// Marks that may be cells, and are then no border or comment.
pub(super) const MARKS: &str = "#_*+-";

/// Whether `word` can be a label or name a move, and so be told from the marks round it.
pub(super) fn is_name(word: &str) -> bool {
    let is_plain = |c: char| {
        c == '_'
            || !(c.is_ascii_punctuation()
                || c.is_whitespace()
                || "’′•\u{fffd}".contains(c)
                || ('─'..='╿').contains(&c))
    };
    (1..=limits::PIECE_NAME).contains(&word.chars().count())
        && word.chars().all(is_plain)
        && words(word).eq([word])
}

impl Goal {
    /// With `has_blank`, one cell must be the blank.
    pub(super) fn read(text: &str, has_blank: bool) -> Result<Self> {
        let (mut rows, lines) =
            (Vec::new(), text::lines(text, Syntax { symbols: MARKS, no_lists: false }));
        text::paragraphs(lines, true, |paragraph| {
            rows.extend(&paragraph.rows);
            match paragraph.prose.iter().find(|line| line.whole.contains(char::is_alphanumeric)) {
                Some(line) => Err(InputError::about(line.whole, "is not a row of the goal")),
                None => Ok(1),
            }
        })?;
        let grid = text::grid(&rows).map_err(|error| error.with_help("write # for a hole"))?;
        let (all, cols) = (grid.concat(), grid.first().map_or(0, Vec::len));
        if let Some(cell) = all.get(limits::PERMUTATION_PLACES) {
            return Err(fault!(
                cell,
                "more than the limit of {} cells and holes",
                limits::PERMUTATION_PLACES
            ));
        }
        Self::of(&all, cols, has_blank)
            .map_err(|error| if all.is_empty() { error.at(text) } else { error })
    }

    fn of(words: &[&str], cols: usize, has_blank: bool) -> Result<Self> {
        let cells: Vec<_> = words.iter().copied().filter(|&word| word != HOLE).collect();
        if let Some(word) = cells.get(limits::PERMUTATION_CELLS) {
            return Err(fault!(word, "more than the limit of {} cells", limits::PERMUTATION_CELLS));
        } else if cells.is_empty() {
            return Err(fault!(words.first().unwrap_or(&""), "the goal has no cells"));
        }
        let blank = BLANKS.into_iter().find(|mark| cells.contains(mark)).filter(|_| has_blank);
        let is_blank = |word: &&str| {
            blank.is_some_and(|blank| {
                BLANKS[..if blank == BLANKS[0] { 2 } else { 4 }].contains(word)
            })
        };
        if let Some(second) = cells.iter().copied().filter(is_blank).nth(1) {
            let help = "write # for a hole; for a board with several blanks, use `toolkit blocks`";
            return Err(fault!(second, "this is a second blank").with_help(help));
        } else if has_blank && blank.is_none() {
            let help = "write _ for the blank; a puzzle with none needs a config with [moves]";
            return Err(
                fault!(cells[0], "the goal has no blank for tiles to slide into").with_help(help)
            );
        }
        let (mut labels, mut board) =
            (Vec::from_iter(blank.map(|_| BLANKS[0].to_owned())), Vec::new());
        for word in cells {
            if !is_name(word) && !["+", "-", "*", "."].contains(&word) {
                let help =
                    format!("a label has up to {} letters, digits or emoji", limits::PIECE_NAME);
                return Err(InputError::about(word, "cannot be a label").with_help(help));
            }
            let known = if is_blank(&word) {
                Some(BLANK.into())
            } else {
                labels.iter().position(|it| it == word)
            };
            board.push(known.unwrap_or(labels.len()) as u8);
            labels.extend(known.is_none().then(|| word.to_owned()));
        }
        let mut numbers = 0..=u8::MAX;
        let places =
            words.iter().map(|&word| if word == HOLE { None } else { numbers.next() }).collect();
        Ok(Self { shape: Shape { cols, places }, labels, board: Board::new(&board) })
    }

    /// The labels, and after them the hole.
    pub(crate) fn vocabulary(&self) -> Vocabulary<'_> {
        let labels = self.labels.iter().map(String::as_str).chain([HOLE]).collect();
        let is_blank: fn(&str) -> bool = match self.labels[0] == BLANKS[0] {
            true => |word| BLANKS.contains(&word) || text::is_in("null|none", word),
            false => |_| false,
        };
        let rows = self.shape.rows().map(|row| row.iter().flatten().count());
        let whole = [self.shape.cols, self.board.len(), self.shape.places.len()];
        Vocabulary::new(labels, is_blank, rows.chain(whole).collect())
    }
}
