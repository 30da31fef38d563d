//! What the words round the boards say that could change an answer: a goal, or a shape.

use puzzle_toolkit_core::text::{
    Caption, Form, Kind, Line, Paragraph, Role, characters, has_word, words,
};
use puzzle_toolkit_core::{InputError, fault};

use super::board::HOLES;
use super::words::tile;
use super::{Boards, GOAL, Result, SIZE};
use crate::{Goal, Rules};

/// A sentence may describe a goal if it has a shape, or a place and a demand.
const SHAPES: &str = "spiral|snake|clockwise|anticlockwise|counterclockwise";
const PLACES: &str = "first|top|left|centre|center|middle|reverse|descending|backwards";
const DEMANDS: &str = "goal|target|must|should|end|ends|finish|solved|final|arrange|sort|want";
/// Words that show a board to be a puzzle of its own.
const OWN: &str = "puzzle|board|level|case|test|example|problem|task|exercise|challenge|easy|medium|\
                   hard|solvable|unsolvable|another|other|next|second|two|exam|bonus|a|b|c";

/// What a file's prose says of its goal, besides captions.
#[derive(Default)]
pub(super) struct Hints<'a> {
    /// The goals of lines such as `Goal: spiral`.
    named: Vec<(Goal, &'a str)>,
    /// A sentence that may describe a goal.
    sentence: Option<&'a str>,
    /// The first few different titles in unknown words, each with the number of boards before it.
    titles: Vec<(usize, &'a str)>,
}

/// What a line such as `Goal: spiral` or `# Goal: 0 1 2 3` gives as the goal. A number of moves is none.
fn value(line: &str) -> Option<&str> {
    let (label, value) = line.split_once([':', '='])?;
    Caption::read(label).filter(|it| it.is_strong && it.role == Some(Role::Goal))?;
    let value = value.trim_matches([' ', '"', '*', '.']);
    let is_count = has_word("move|moves|steps", value) || matches!(value.parse(), Ok(1..=1000));
    (!value.is_empty() && !is_count).then_some(value)
}

fn goal(value: &str) -> Option<Goal> {
    let board = || super::numbered_goal(value, None).ok().map(Goal::Board);
    let named = Goal::named(&value.replace([' ', '_'], "-").to_lowercase());
    named.or_else(|| (!value.contains([':', '='])).then(board)?)
}

impl<'a> Hints<'a> {
    /// Takes in the words above `paragraph`, which has so many boards `before` it.
    pub(super) fn add(&mut self, paragraph: &mut Paragraph<'a>, before: usize) {
        paragraph.prose.retain(|&Line { whole, kind, form, .. }| {
            let has = |list| (kind, form) == (Kind::Prose, Form::Text) && has_word(list, whole);
            let has_tiles = has("goal|target") && ('0'..='3').all(|it| whole.contains(it));
            let has_value = kind == Kind::Prose && value(whole).is_some();
            let is_demand = has(SHAPES) || has(PLACES) && has(DEMANDS) || has_tiles || has_value;
            self.sentence = self.sentence.or(is_demand.then_some(whole));
            let Some(goal) = value(whole).and_then(goal) else { return true };
            paragraph.caption.take_if(|caption| whole.contains(caption.text));
            self.named.push((goal, whole));
            false
        });
        let is_title = |it: &&Line<'_>| it.kind == Kind::Prose || it.whole.starts_with("## ");
        let above = paragraph.prose.iter().rfind(is_title).map_or("", |it| it.whole);
        for (nth, row) in paragraph.rows.iter().take(2).enumerate() {
            let title = if row.has_name() || nth > 0 { row.label() } else { above };
            let title = title.trim_matches(|c: char| !c.is_alphanumeric());
            let is_own =
                title.is_empty() || title.contains(char::is_numeric) || has_word(OWN, title);
            if !is_own && self.titles.len() < 3 && self.titles.iter().all(|it| it.1 != title) {
                self.titles.push((before + nth, title));
            }
        }
    }

    /// Takes the goal out of `boards`, unless that would leave none. Returns the words that name it.
    /// Unless the file or the caller `has_goal`, words that may stand for one are refused.
    pub(super) fn set_goal_apart(
        self,
        roles: &[(usize, Caption<'a>)],
        boards: &mut Boards,
        has_goal: bool,
    ) -> Result<Option<&'a str>> {
        let (count, size) = (boards.sizes.len(), boards.sizes[0]);
        let (goals, starts): (Vec<_>, Vec<_>) =
            roles.iter().partition(|it| it.1.role == Some(Role::Goal));
        let mut found = Vec::new();
        for (goal, line) in self.named {
            found.push((Rules::new(None, goal)?.puzzle(size)?.goal().clone(), line));
        }
        if (1..count).contains(&goals.len()) {
            let all = boards.clone();
            (boards.cells, boards.sizes) = Default::default();
            for (nth, board) in all.iter().enumerate() {
                match goals.binary_search_by_key(&nth, |goal: &&(usize, Caption<'_>)| goal.0) {
                    Ok(at) => found.push((board, goals[at].1.text)),
                    Err(_) => boards.push(board.size(), board.cells()),
                }
            }
        }
        let Some((goal, line)) = found.first() else {
            // Two kinds of title could be a start's and a goal's, in any language. Three are names.
            let title = self.titles.last().filter(|it| it.0 > 0 && self.titles.len() < 3);
            let (text, problem) = match (starts.first(), self.sentence, title) {
                (Some(start), ..) if starts.len() < count => {
                    (start.1.text, "marks a start, but another board has no such caption")
                }
                (_, Some(sentence), _) if !has_goal => (sentence, "may describe a goal"),
                (None, _, Some(title)) if !has_goal => {
                    (title.1, "may mark a goal, or another puzzle")
                }
                _ => return Ok(None),
            };
            let advice = "put # before it, write `Goal` above a goal, or give " + GOAL;
            return Err(InputError::about(text, problem).with_advice(advice));
        };
        if let Some((_, line)) = found.iter().find(|other| other.0 != *goal) {
            let error = fault!(line, "this goal differs from the one before");
            return Err(error.with_help("put each goal in a separate file, with its boards"));
        } else if let Some(size) = boards.sizes.iter().find(|&&size| size != goal.size()) {
            return Err(fault!(line, "this goal is {}, but a board is {size}", goal.size()));
        }
        boards.goal = Some(goal.clone());
        Ok(Some(line))
    }
}

/// Refuses words that may give the rows below them another shape: two sides of a flat list that would
/// be read as a square, or a comment that is one more row, with `#` for a hole.
pub(super) fn check_shape<'a>(Paragraph { prose, rows, .. }: &Paragraph<'a>) -> Result<()> {
    let Some(width) = rows.first().map(|row| words(row.text).count()) else { return Ok(()) };
    let numbers = prose.iter().flat_map(|line| line.whole.split(|c: char| !c.is_numeric()));
    let all: Vec<_> = numbers.filter_map(|it| it.parse::<u8>().ok()).map(usize::from).collect();
    let is_other = |it: &&[usize]| it[0] != it[1] && it[0].min(it[1]) > 1 && it[0] * it[1] == width;
    if let Some([a, b]) = all.windows(2).find(is_other).filter(|_| width.isqrt().pow(2) == width) {
        let error = fault!(rows[0].text, "the words above may give the size of this list");
        return Err(error.with_advice("give the size, as in " + SIZE.to(format!("{a}x{b}"))));
    }
    let cells =
        |text| if width > 1 { words(text).collect() } else { characters(text).collect::<Vec<_>>() };
    let is_row = |line: &&Line<'a>| {
        let (row, width) = (cells(line.whole), cells(rows[0].text).len());
        let is_next =
            |cell: &&str| tile(cell).is_some_and(|it| it as usize / width.max(1) == rows.len());
        row.len() == width && row.iter().any(is_next)
    };
    let is_near = |line: &&Line<'_>| rows[0].number.abs_diff(line.number) as usize <= rows.len();
    prose.iter().filter(is_near).take(9).filter(is_row).find_map(hole).map_or(Ok(()), Err)
}

/// Replaces `error` with a clearer one if a `#` among the tiles has cut a row short.
pub(super) fn explain(error: InputError, paragraph: &Paragraph<'_>) -> InputError {
    paragraph.rows.iter().take(20).find_map(hole).unwrap_or(error)
}

fn hole(line: &Line<'_>) -> Option<InputError> {
    let is_row = words(line.whole).all(|it| tile(it.trim_matches('#')).is_some());
    let error = || InputError::about(line.whole, "may have a hole, but # starts a comment here");
    let help = format!("write 0 for the blank, and // before a comment; {HOLES}");
    (is_row && line.whole.contains('#')).then(|| error().with_help(help))
}
