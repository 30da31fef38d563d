//! What the words round the boards say that could change an answer: a goal, or a shape.

use puzzle_toolkit_core::InputError;
use puzzle_toolkit_core::text::{self, Caption, Kind, Paragraph, Role, is_in, words};

use super::Result;
use super::words::tile;
use super::{Boards, GOAL, SIZE};
use crate::{Goal, Rules, Size};

/// Words with which a sentence may describe a goal.
const GOAL_WORDS: &str = "blank|empty|gap|zero|spiral|snake|clockwise|reverse";

#[derive(Default)]
pub(super) struct Captions<'a> {
    /// Each with the number of boards before it.
    all: Vec<(usize, Caption<'a>)>,
    /// The goals of lines such as `Goal: spiral`.
    named: Vec<(Goal, &'a str)>,
}

impl<'a> Captions<'a> {
    /// Takes in the words above `paragraph`, which has so many boards `before` it.
    pub(super) fn add(
        &mut self,
        paragraph: &Paragraph<'a>,
        before: usize,
        size: Option<Size>,
    ) -> Result<()> {
        let (mut caption, mut numbers) = (paragraph.caption, Vec::new());
        for line in &paragraph.prose {
            let digits = line.whole.split(|c: char| !c.is_ascii_digit());
            numbers.extend(digits.filter_map(|it| Some((it.parse::<usize>().ok()?, line.whole))));
            let (label, value) =
                line.whole.split_once([':', '=']).unwrap_or((line.whole, line.whole));
            if !Caption::read(label).is_some_and(|it| it.is_strong && it.role == Some(Role::Goal)) {
                continue;
            }
            let name: Vec<_> =
                value.split(|c: char| !c.is_alphabetic()).filter(|it| !it.is_empty()).collect();
            let describes = name.iter().any(|word| is_in(GOAL_WORDS, word))
                || words(value).filter_map(tile).count() > 3;
            if let Some(goal) = Goal::named(&name.join("-").to_lowercase()) {
                self.named.push((goal, line.whole));
                caption.take_if(|caption| line.whole.contains(caption.text));
            } else if describes && line.kind != Kind::Comment {
                let advice =
                    "put # before it, and unless the goal is the standard one give " + GOAL;
                return Err(InputError::about(line.whole, "describes a goal").with_advice(advice));
            }
        }
        self.all.extend(caption.map(|caption| (before, caption)));
        // A flat list is taken to be square, unless the words above it have two other sides.
        let cells = || paragraph.rows.first().map_or(0, |row| words(row.text).count());
        let is_other =
            |a: usize, b: usize| a != b && a.min(b) > 1 && a.checked_mul(b) == Some(cells());
        match numbers.windows(2).take(99).find(|it| size.is_none() && is_other(it[0].0, it[1].0)) {
            Some(&[(rows, line), (cols, _)]) => {
                let advice = "say it, as in " + SIZE.to(format!("{rows}x{cols}"));
                Err(InputError::about(line, "may give the size of the list below")
                    .with_advice(advice))
            }
            _ => Ok(()),
        }
    }

    /// Takes the goal out of `boards`, unless that would leave none. Returns the words that name it.
    pub(super) fn set_goal_apart(self, boards: &mut Boards) -> Result<Option<&'a str>> {
        let (count, size) = (boards.sizes.len(), boards.sizes[0]);
        let roles = text::roles(&self.all, count)?;
        let (mut goals, starts): (Vec<_>, Vec<_>) =
            roles.into_iter().partition(|it| it.1.role == Some(Role::Goal));
        if goals.is_empty() && self.named.is_empty() && (1..count).contains(&starts.len()) {
            return Err(starts[0].1.error("marks a start, but another board has no such caption"));
        } else if goals.len() == count {
            goals.clear();
        }
        let (mut found, mut others) = (Vec::new(), Boards::default());
        for (goal, line) in self.named {
            found.push((Rules::new(None, goal)?.puzzle(size)?.goal().clone(), line));
        }
        for (nth, board) in boards.iter().enumerate().take(if goals.is_empty() { 0 } else { count })
        {
            if let Ok(at) = goals.binary_search_by_key(&nth, |goal| goal.0) {
                found.push((board, goals[at].1.text));
            } else {
                others.cells.extend(board.cells());
                others.sizes.push(board.size());
            }
        }
        if !goals.is_empty() {
            (boards.cells, boards.sizes) = (others.cells, others.sizes);
        }
        let Some((goal, line)) = found.first() else { return Ok(None) };
        if let Some((_, line)) = found.iter().find(|other| other.0 != *goal) {
            let error = InputError::new("this goal differs from the one before").at(line);
            return Err(error.with_help("put each goal in a file of its own, with its boards"));
        } else if let Some(size) = boards.sizes.iter().find(|&&size| size != goal.size()) {
            return Err(InputError::about(
                line,
                &format!("is {}, but a board is {size}", goal.size()),
            ));
        }
        boards.goal = Some(goal.clone());
        Ok(Some(line))
    }
}
