//! Titles in unknown words. Two kinds of them could mean a start and a goal, in any language.

use super::{Kind, Paragraph, is_in};
use crate::InputError;

/// Words that show a board to be a puzzle of its own.
const OWN: &str = "puzzle|level|case|test|example|problem|task|exercise|challenge|easy|medium|hard|\
                   solvable|unsolvable|impossible|another|other|next|second|two|more|exam|quiz|bonus|row";

/// The titles of a file's boards that say nothing known.
#[derive(Clone, Debug, Default)]
pub struct Titles<'a> {
    /// The first few different ones, each with the latest board that it stands above.
    unknown: Vec<(&'a str, usize)>,
    first: Option<&'a str>,
}

impl<'a> Titles<'a> {
    /// Takes in the titles of `paragraph`, which has so many boards `before` it: the labels of its
    /// rows, or else the last words above it.
    pub fn add(&mut self, paragraph: &Paragraph<'a>, before: usize) {
        let above = paragraph.prose.iter().rev();
        let above = above.filter(|line| line.kind == Kind::Prose || line.whole.starts_with("## "));
        let has_words = |text: &&str| text.contains(char::is_alphabetic);
        let mut above = above.map(|line| line.whole).find(has_words);
        for (nth, row) in paragraph.rows.iter().enumerate().take(3) {
            let title = Some(row.label()).filter(has_words).or(above.take());
            title.into_iter().for_each(|title| self.add_title(title, before + nth));
        }
    }

    fn add_title(&mut self, title: &'a str, before: usize) {
        let title = title.trim_matches(|c: char| !c.is_alphanumeric());
        let mut words = title.split(|c: char| !c.is_alphabetic());
        let is_lettered = words.clone().next_back().is_some_and(|last| last.len() == 1);
        if is_lettered || title.contains(char::is_numeric) || words.any(|it| is_in(OWN, it)) {
            return;
        }
        self.first = self.first.or((before == 0).then_some(title));
        match self.unknown.iter_mut().find(|known| known.0 == title) {
            Some(known) => known.1 = before,
            None => self.unknown.extend((self.unknown.len() < 3).then_some((title, before))),
        }
    }

    /// Refuses titles that may be a start's and a goal's. The first board's may be that of the file,
    /// and three or more different ones are names.
    pub fn check(&self) -> Result<(), InputError> {
        let mut later = self.unknown.iter().filter(|it| it.1 > 0 && Some(it.0) != self.first);
        let Some((title, _)) = later.next_back().filter(|_| self.unknown.len() < 3) else {
            return Ok(());
        };
        let help = "write `Goal` above a goal, or number the puzzles, as in `Puzzle 2`";
        Err(InputError::about(title, "may mark a goal, or another puzzle").with_help(help))
    }
}
