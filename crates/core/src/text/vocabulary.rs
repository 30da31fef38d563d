//! Boards whose cells are the labels of a goal, each as often as the goal has it.

use std::cell::OnceCell;

use rustc_hash::FxHashMap;

use super::{Line, characters, excerpt, whole_number, words};
use crate::InputError;

/// The labels of a goal, and the words that stand for each.
#[derive(Debug)]
pub struct Vocabulary<'a> {
    labels: Vec<&'a str>,
    exact: FxHashMap<&'a str, u32>,
    /// Labels as [`fold`] leaves them, with `None` where two are then the same.
    folded: OnceCell<FxHashMap<String, Option<u32>>>,
    /// Whether a word that is no label stands for label 0.
    is_blank: fn(&str) -> bool,
    /// How many cells a line may have.
    widths: Vec<usize>,
    /// Each label is one character, so they may run together.
    may_run: bool,
}

/// `word` without its case, leading zeros, or the mark that asks for an emoji in colour.
fn fold(word: &str) -> String {
    whole_number(word)
        .map_or_else(|| word.to_lowercase().replace('\u{fe0f}', ""), |it| it.to_string())
}

impl<'a> Vocabulary<'a> {
    /// `is_blank` knows other ways to write the first of `labels`. A line has one of `widths` cells.
    pub fn new(labels: Vec<&'a str>, is_blank: fn(&str) -> bool, widths: Vec<usize>) -> Self {
        let exact = labels.iter().copied().zip(0..).collect();
        let may_run = labels.iter().all(|label| characters(label).nth(1).is_none());
        Self { labels, exact, folded: OnceCell::new(), is_blank, widths, may_run }
    }

    /// The number of the label that `word` stands for.
    pub fn find(&self, word: &str) -> Option<u32> {
        let folded = || {
            let mut all = FxHashMap::default();
            for (&label, &number) in &self.exact {
                all.entry(fold(label)).and_modify(|it| *it = None).or_insert(Some(number));
            }
            all
        };
        let alike = || *self.folded.get_or_init(folded).get(&fold(word))?;
        self.exact.get(word).copied().or_else(alike).or_else(|| (self.is_blank)(word).then_some(0))
    }

    /// The words of `row`; or its characters, if those fit the goal better.
    pub fn cells<'t>(&self, row: &'t str) -> Vec<&'t str> {
        let all: Vec<_> = words(row).collect();
        let are_known = all.iter().all(|word| self.find(word).is_some());
        let is_run = self.may_run
            && !(are_known && self.widths.contains(&all.len()))
            && (self.widths.contains(&characters(row).count()) || !are_known && all.len() == 1);
        if is_run { characters(row).collect() } else { all }
    }

    /// Whether `line` is nearly a row, or a whole board. Skipping any other leaves a board short.
    pub fn is_row(&self, line: &Line<'_>) -> bool {
        let (text, cells) = (line.text, self.cells(line.text));
        let known =
            cells.iter().filter(|word| self.exact.contains_key(*word) || (self.is_blank)(word));
        let (fits, is_near) = (self.widths.contains(&cells.len()), 2 * known.count() > cells.len());
        // `date` may be a row of tiles, but `Date` is a word.
        let is_cased = text.contains(char::is_lowercase) && text.contains(char::is_uppercase);
        let is_tidy = !is_cased && cells.iter().all(|word| self.find(word).is_some());
        let is_spread = is_tidy && cells.iter().any(|it| (self.is_blank)(it))
            || cells.len() == words(text).count()
            || text.contains('/')
            || cells.len() > 7;
        let is_value = line.has_name() && cells.len() < 4;
        !is_value && (is_near && (fits || is_spread) || is_tidy && fits)
    }

    /// The first of `cells` that is one too many for `goal`, and why.
    pub fn misfit(&self, goal: &[u32], cells: &[u32]) -> Option<(usize, InputError)> {
        let mut left = vec![0i32; self.labels.len()];
        goal.iter().for_each(|&label| left[label as usize] += 1);
        let mut take = |label: u32| left.get_mut(label as usize).map(|it| (*it -= 1, *it).1);
        let index = (0..cells.len()).filter(|&index| take(cells[index]) < Some(0)).min()?;
        let missing = left.iter().position(|&left| left > 0).unwrap_or_default();
        let name = |label: usize| match *self.labels.get(label).unwrap_or(&"") {
            name if label == 0 && (self.is_blank)(name) => "blank".to_owned(),
            name => excerpt(name),
        };
        let (extra, missing) = (name(cells[index] as usize), name(missing));
        let cause = format!("one {extra} too many for the goal, and one {missing} is missing");
        Some((index, InputError::new(cause)))
    }
}
