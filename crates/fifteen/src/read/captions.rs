//! What the words round the boards say that could change an answer: a goal, or a shape.

use puzzle_toolkit_core::text::{self, Caption, Kind, Line, Paragraph, Role, Titles, is_in, words};
use puzzle_toolkit_core::{InputError, fault};

use super::words::{is_distinct, run, tile};
use super::{Boards, GOAL, Result, SIZE, numbered_goal};
use crate::{Goal, Rules};

/// Words with which a sentence may describe a goal.
const GOAL_WORDS: &str = "blank|empty|gap|zero|spiral|snake|clockwise|reverse";
/// With no word for a goal, a sentence describes one if it has a shape, or a place and a demand.
const SHAPES: &str = "spiral|snake|clockwise|anticlockwise|counterclockwise|boustrophedon";
const PLACES: &str = "first|top|upper|left|centre|center|middle|reverse|descending|backwards";
const DEMANDS: &str = "must|should|end|ends|finish|finishes|belongs|solved|final|arrange|sort|want";

#[derive(Default)]
pub(super) struct Captions<'a> {
    /// Each with the number of boards before it.
    all: Vec<(usize, Caption<'a>)>,
    /// The goals of lines such as `Goal: spiral`.
    named: Vec<(Goal, &'a str)>,
    /// A sentence that may describe a goal, though it has no word for one.
    sentence: Option<&'a str>,
    titles: Titles<'a>,
}

impl<'a> Captions<'a> {
    /// Takes in the words above `paragraph`, which has so many boards `before` it.
    pub(super) fn add(&mut self, paragraph: &Paragraph<'a>, before: usize) -> Result<()> {
        let mut caption = paragraph.caption;
        for &Line { whole, kind, .. } in &paragraph.prose {
            let (label, value) = whole.split_once([':', '=']).unwrap_or((whole, whole));
            if !Caption::read(label).is_some_and(|it| it.is_strong && it.role == Some(Role::Goal)) {
                let all = || whole.split(|c: char| !c.is_alphabetic()).take(100);
                let has = |list| kind == Kind::Prose && all().any(|word| is_in(list, word));
                let is_demand = has(SHAPES) || has(PLACES) && has(DEMANDS);
                self.sentence = self.sentence.or(is_demand.then_some(whole));
                continue;
            }
            let name = || value.split(|c: char| !c.is_alphabetic()).filter(|it| !it.is_empty());
            let is_run = |it| run(it).is_some_and(|it| it.len() > 3 && is_distinct(it));
            let has_tiles = words(value).filter_map(tile).count() > 3 || words(value).any(is_run);
            let board = (has_tiles && name().next().is_none()).then(|| numbered_goal(value, None));
            let named = Goal::named(&name().collect::<Vec<_>>().join("-").to_lowercase());
            if let Some(goal) = named.or_else(|| board?.ok().map(Goal::Board)) {
                self.named.push((goal, whole));
                caption.take_if(|caption| whole.contains(caption.text));
            } else if kind == Kind::Prose && (has_tiles || name().any(|it| is_in(GOAL_WORDS, it))) {
                return Err(in_words(whole, "describes a goal"));
            }
        }
        self.titles.add(paragraph, before);
        self.all.extend(caption.map(|caption| (before, caption)));
        Ok(())
    }

    /// Takes the goal out of `boards`, unless that would leave none. Returns the words that name it.
    /// Unless the file or the caller `has_goal`, words that may stand for one are refused.
    pub(super) fn set_goal_apart(
        self,
        boards: &mut Boards,
        has_goal: bool,
    ) -> Result<Option<&'a str>> {
        let (count, size) = (boards.sizes.len(), boards.sizes[0]);
        let roles = text::roles(&self.all, count)?;
        let is_goal = |it: &(_, Caption<'_>)| it.1.role == Some(Role::Goal);
        let (mut goals, starts): (Vec<_>, Vec<_>) = roles.into_iter().partition(is_goal);
        let lacks_goal = goals.is_empty() && self.named.is_empty();
        if lacks_goal && (1..count).contains(&starts.len()) {
            return Err(starts[0].1.error("marks a start, but another board has no such caption"));
        } else if lacks_goal && !has_goal {
            self.sentence.map_or(Ok(()), |it| Err(in_words(it, "may describe a goal")))?;
            if count > 1 && starts.is_empty() && boards.sizes.iter().all(|&other| other == size) {
                self.titles.check()?;
            }
        } else if goals.len() == count {
            goals.clear();
        }
        let (mut found, mut others) = (Vec::new(), Boards::default());
        for (goal, line) in self.named {
            found.push((Rules::new(None, goal)?.puzzle(size)?.goal().clone(), line));
        }
        if !goals.is_empty() {
            for (nth, board) in boards.iter().enumerate() {
                if let Ok(at) = goals.binary_search_by_key(&nth, |goal| goal.0) {
                    found.push((board, goals[at].1.text));
                } else {
                    others.cells.extend(board.cells());
                    others.sizes.push(board.size());
                }
            }
            (boards.cells, boards.sizes) = (others.cells, others.sizes);
        }
        let Some((goal, line)) = found.first() else { return Ok(None) };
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

fn in_words(sentence: &str, problem: &str) -> InputError {
    let advice = "put # before it, and if the goal is not the standard one, give it as ";
    InputError::about(sentence, problem).with_advice(advice + GOAL)
}

/// Refuses a flat list that would be read as a square, if the words above it have two other sides.
pub(super) fn check_sides(paragraph: &Paragraph<'_>) -> Result<()> {
    let cells = paragraph.rows.first().map_or(0, |row| words(row.text).count());
    let all = paragraph.prose.iter().flat_map(|line| line.whole.split(|c: char| !c.is_numeric()));
    let all: Vec<_> =
        all.filter_map(|it| Some((usize::from(it.parse::<u8>().ok()?), it))).collect();
    let is_other = |a: usize, b: usize| a != b && a.min(b) > 1 && a * b == cells;
    match all.windows(2).find(|it| is_other(it[0].0, it[1].0)) {
        Some(&[(rows, at), (cols, _)]) if cells.isqrt().pow(2) == cells => {
            let error = fault!(at, "this may give the size of the list below");
            Err(error.with_advice("give the size, as in " + SIZE.to(format!("{rows}x{cols}"))))
        }
        _ => Ok(()),
    }
}
