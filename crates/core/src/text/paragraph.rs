//! Rows that belong together, with the words above them.

use super::caption::{Caption, roles};
use super::cells::{is_bar, unboxed, words};
use super::lexer::{Form, Kind, Line};
use crate::InputError;

/// How many notes of one kind a file gets.
pub const MAX_NOTES: usize = 5;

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

/// What the words round the boards of a file say.
#[derive(Clone, Debug, Default)]
pub struct Outline<'a> {
    /// The captions that give a role, each with the number of boards before it.
    pub roles: Vec<(usize, Caption<'a>)>,
    /// The first few lines that were skipped. Like errors, notes point at their text.
    pub notes: Vec<InputError>,
    boards: usize,
}

/// Groups `lines`, whose prose the puzzle has marked, and has the puzzle `read` each paragraph. That
/// returns the number of boards so far. With `joins_lone_rows`, a row that stands alone goes on over
/// the next gap, as in a file with double spacing.
pub fn paragraphs<'a>(
    lines: impl Iterator<Item = Line<'a>>,
    joins_lone_rows: bool,
    mut read: impl FnMut(&mut Paragraph<'a>) -> Result<usize, InputError>,
) -> Result<Outline<'a>, InputError> {
    let (mut it, mut outline, mut titles) = (Paragraph::default(), Outline::default(), Vec::new());
    let mut close = |it: &mut Paragraph<'a>| {
        let before = std::mem::replace(&mut outline.boards, read(it)?);
        outline.roles.extend(it.caption.take().map(|caption| (before, caption)));
        let prose =
            it.prose.drain(..).filter(|it| it.kind == Kind::Prose && it.form != Form::Member);
        titles.extend(prose.map(|it| it.whole).take(MAX_NOTES - titles.len()));
        it.rows.clear();
        Ok(())
    };
    // The rows since the latest gap; and whether the caption touches the paragraph before.
    let (mut run, mut touches) = (0, false);
    for line in lines {
        match line.kind {
            // The fast path: such a line has no label and no parts.
            Kind::Row if line.form == Form::Digits => (it.rows.push(line), run += 1).0,
            Kind::Unclosed => return Err(InputError::about(line.text, "is never closed")),
            Kind::Empty if line.text.contains(is_bar) => {}
            Kind::Gap | Kind::Empty => {
                let is_below = touches && it.rows.is_empty() && line.whole.is_empty();
                it.caption.iter_mut().for_each(|caption| caption.is_below |= is_below);
                let is_lone = joins_lone_rows && run <= 1 && line.form != Form::Member;
                if !it.rows.is_empty() && !is_lone {
                    close(&mut it)?;
                }
                run = 0;
            }
            Kind::Row | Kind::Prose | Kind::Comment => {
                let (caption, parts) = (Caption::of(&line), rows_in(&line));
                let is_heading = line.kind == Kind::Prose || line.whole.starts_with("## ");
                let has_role = caption.is_some_and(|it| it.is_plain || it.is_strong);
                if !it.rows.is_empty() && (is_heading || has_role || !parts.is_empty()) {
                    close(&mut it)?;
                }
                let rank = |it: Option<Caption<'_>>| it.map(|it| (it.is_plain, it.is_strong));
                if caption.is_some() && it.rows.is_empty() && rank(caption) >= rank(it.caption) {
                    // A colon points at what follows.
                    let has_colon = line.whole.trim_end_matches('*').ends_with(':');
                    (it.caption, touches) = (caption, run > 0 && !has_colon);
                }
                run += usize::from(line.kind == Kind::Row);
                if line.kind != Kind::Row {
                    it.prose.push(line);
                } else if parts.is_empty() {
                    it.rows.push(line);
                } else {
                    it.rows.extend(parts.into_iter().map(|text| line.part(text)));
                    close(&mut it)?;
                }
            }
        }
    }
    close(&mut it)?;
    outline.roles = roles(&outline.roles, outline.boards)?;
    titles.retain(|title| !outline.roles.iter().any(|role| title.starts_with(role.1.text)));
    Ok(Outline { notes: titles.into_iter().map(skipped).collect(), ..outline })
}

/// The note for a line of prose.
pub fn skipped(title: &str) -> InputError {
    crate::fault!(title, "skipped the title `{}`", super::excerpt(title.trim()))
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
