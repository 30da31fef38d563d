//! Rows that belong together, with the words above them.

use super::caption::Caption;
use super::cells::{counts_up, is_bar, is_delimiter, offset, unboxed, words};
use super::lexer::{Form, Kind, Line};
use crate::InputError;

/// Rows with no gap or prose between them, or the rows that one line holds.
#[derive(Clone, Debug, Default)]
pub struct Paragraph<'a> {
    /// The prose and the comments since the paragraph before.
    pub prose: Vec<Line<'a>>,
    /// What those, or the label of the first row, say of a start or a goal.
    pub caption: Option<Caption<'a>>,
    /// There are none only at the end of a text, where it closes with prose.
    pub rows: Vec<Line<'a>>,
}

impl Paragraph<'_> {
    /// A note for each line of prose that is skipped. Like an error, it points at its text.
    pub fn titles(&self) -> impl Iterator<Item = InputError> {
        let words =
            self.prose.iter().filter(|it| it.kind == Kind::Prose && it.form != Form::Member);
        let titles = words.filter(|line| Caption::read(line.whole).is_none_or(|it| !it.is_plain));
        let note = |text: &str| format!("skipped the title `{}`", super::excerpt(text.trim()));
        titles.map(move |line| InputError::new(note(line.whole)).at(line.whole))
    }
}

/// Groups `lines`, whose prose the puzzle has marked. With `joins_lone_rows`, a row that stands
/// alone goes on over the next gap, as in a file with double spacing.
pub fn paragraphs<'a>(
    lines: impl Iterator<Item = Line<'a>>,
    joins_lone_rows: bool,
) -> impl Iterator<Item = Result<Paragraph<'a>, InputError>> {
    let (mut lines, mut held, mut is_under_row) = (lines.fuse(), None, false);
    std::iter::from_fn(move || {
        let mut it = Paragraph { rows: Vec::with_capacity(8), ..Paragraph::default() };
        // The rows since the latest gap; and whether the caption touches the paragraph before.
        let (mut run, mut touches) = (0, false);
        while let Some(line) = held.take().or_else(|| lines.next()) {
            if (line.kind, line.form) == (Kind::Row, Form::Digits) {
                // The fast path: such a line has no label and no parts.
                it.rows.push(line);
                (run, is_under_row) = (run + 1, true);
                continue;
            } else if line.kind == Kind::Unclosed {
                let error = InputError::new("this bracket is never closed").at(line.text);
                return Some(Err(error.with_help("is the file cut off?")));
            } else if line.kind == Kind::Empty && line.text.contains(is_bar) {
                continue;
            } else if matches!(line.kind, Kind::Gap | Kind::Empty) {
                let is_lone = joins_lone_rows && run <= 1 && line.form != Form::Member;
                let is_below = touches && it.rows.is_empty() && line.whole.is_empty();
                it.caption.iter_mut().for_each(|caption| caption.is_below |= is_below);
                (run, is_under_row) = (0, false);
                if it.rows.is_empty() || is_lone { continue } else { break }
            }
            let (caption, parts) = (Caption::of(&line), rows_in(&line));
            let is_heading = line.kind == Kind::Prose || line.whole.starts_with("## ");
            let has_role = caption.is_some_and(|it| it.is_plain || it.is_strong);
            if !it.rows.is_empty() && (is_heading || has_role || !parts.is_empty()) {
                held = Some(line);
                break;
            }
            let rank = |caption: Option<Caption<'_>>| caption.map(|it| (it.is_plain, it.is_strong));
            if caption.is_some() && it.rows.is_empty() && rank(caption) >= rank(it.caption) {
                // A colon points at what follows.
                let has_colon = line.whole.trim_end_matches('*').ends_with(':');
                (it.caption, touches) = (caption, is_under_row && !has_colon);
            }
            if line.kind != Kind::Row {
                it.prose.push(line);
                continue;
            }
            (run, is_under_row) = (run + 1, true);
            if !parts.is_empty() {
                it.rows.extend(parts.into_iter().map(|text| line.part(text)));
                break;
            }
            it.rows.push(line);
        }
        (!it.rows.is_empty() || !it.prose.is_empty()).then_some(Ok(it))
    })
}

/// The rows of a line that holds several: between slashes, or between semicolons or bars if
/// something else splits the cells.
fn rows_in<'a>(line: &Line<'a>) -> Vec<&'a str> {
    let split = |is_mark: fn(char) -> bool, fewest: usize| {
        let text = Some(line.text).filter(|it| line.kind == Kind::Row && it.contains(is_mark))?;
        let parts = unboxed(text).split(is_mark).filter(|part| words(part).next().is_some());
        let are_rows = parts.clone().all(|part| words(part).nth(fewest - 1).is_some());
        (are_rows && parts.clone().nth(1).is_some()).then(|| parts.collect())
    };
    split(|c| c == '/', 1).or_else(|| split(|c| c == ';' || is_bar(c), 2)).unwrap_or_default()
}

/// `rows` without their first column, if that counts them or is a list's bullets.
pub fn without_row_numbers<'a>(rows: &[Line<'a>]) -> Option<Vec<Line<'a>>> {
    let firsts = || rows.iter().map(|row| words(row.text).next().unwrap_or_default());
    let are_bullets = ["-", "*"].iter().any(|mark| firsts().all(|first| first == *mark));
    let rest = |row: &Line<'a>| {
        let (inside, first) = (unboxed(row.text), words(unboxed(row.text)).next()?);
        let after =
            inside[offset(inside, first) + first.len()..].trim_start_matches(['"', '*', ' ']);
        let text = after.strip_prefix(is_delimiter).unwrap_or(after);
        (!text.is_empty()).then_some(Line { text, whole: text, ..*row })
    };
    let is_margin = rows.first()?.form != Form::Nested && (are_bullets || counts_up(firsts()));
    is_margin.then(|| rows.iter().map(rest).collect())?
}
