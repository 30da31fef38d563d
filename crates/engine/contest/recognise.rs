//! Telling an earlier package from someone's own files, by nothing but names and contents.
//!
//! Its seed is unknown, so tests are known only by their form, and by being a whole plan's worth.

use std::collections::HashSet;

use puzzle_toolkit_core::Budget;

use super::package::{Format, Package};
use super::task::Task;
use crate::error::Error;
use crate::presets::PRESETS;

/// Rules whose statements and programs have lines that no preset's have.
const OTHER_RULES: [&str; 4] = [
    "puzzle = 'mastermind'\ncolours = 4\nblack_only = true",
    "puzzle = 'fifteen'\nsize = 3\ngoal = 'spiral'",
    "puzzle = 'fifteen'\nsize = 3\ngoal = 'blank-first'",
    "puzzle = 'fifteen'\ngoal = '2 1/3 0'",
];

/// Lines that the programs of a release had, and today's have not.
const EARLIER_LINES: [&str; 5] = [
    "COLOURS = \"\"",
    "Clue = tuple[str, int, int]",
    "guess, black = next(words), int(next(words))",
    "guess = lines[top]",
    "require(len(guess) == LENGTH and set(guess) <= set(COLOURS), \"\")",
];

impl Package<'_> {
    /// Which of `paths` belong to an earlier package of this format, as the toolkit wrote them.
    /// `read` gives the text of each.
    ///
    /// Texts are known whatever their rules. Tests are known if they are all there, for this plan or
    /// for that of a preset.
    pub fn recognise<'a>(
        &self,
        paths: impl Iterator<Item = &'a str>,
        read: impl Fn(&str) -> Option<String>,
        budget: &Budget,
    ) -> Result<HashSet<String>, Error> {
        let (format, paths): (_, HashSet<_>) = (self.format(), paths.collect());
        let (mut known, mut stock_lines) =
            (HashSet::new(), HashSet::from(EARLIER_LINES.map(skeleton)));
        let is_data = |path: &str| format == Format::Olympiad || path.starts_with("data/");
        let mut stock_paths = HashSet::new();
        let mut compare = |model: &Package<'_>| {
            let (tests, texts): (Vec<_>, Vec<_>) =
                model.files().into_iter().partition(|file| is_data(&file.0));
            let is_there = |path: &String| paths.contains(path.as_str());
            if tests.iter().all(|test| is_there(&test.0)) {
                let is_test = |path: &String| {
                    read(path).is_some_and(|text| is_input(&text) || is_answer(&text))
                };
                known.extend(tests.into_iter().map(|test| test.0).filter(is_test));
            }
            for (path, text) in texts {
                stock_lines.extend(text.lines().map(skeleton));
                stock_paths.extend(is_there(&path).then_some(path));
            }
            let is_stock = |text: String| {
                !text.is_empty() && text.lines().all(|line| stock_lines.contains(&skeleton(line)))
            };
            known.extend(
                stock_paths.iter().filter(|path| read(path).is_some_and(is_stock)).cloned(),
            );
            known.len() == paths.len()
        };
        let configs = PRESETS.iter().map(|preset| preset.1).chain(OTHER_RULES);
        let mut tasks = configs.filter_map(|config| Task::new(config, budget).ok());
        let mut is_done = compare(self);
        while !is_done && let Some(task) = tasks.next() {
            is_done = compare(&task.package("", format, 0, budget)?);
        }
        // Tests alone make no package of a format that has programs too.
        if format == Format::Kattis && known.iter().all(|path| is_data(path)) {
            known.clear();
        }
        Ok(known)
    }
}

/// A line without what a config puts into it: numbers, names and colours.
fn skeleton(line: &str) -> String {
    match ["\\texttt{", "\\problemname{"].into_iter().find(|lead| line.starts_with(lead)) {
        Some(lead) => lead.to_owned(),
        None if line.starts_with("%% plainproblemname") => String::new(),
        None => {
            let unquoted = line.split('"').step_by(2).flat_map(str::chars);
            unquoted.filter(|c| !c.is_ascii_digit() && !" ,".contains(*c)).collect()
        }
    }
}

/// The number of clues and two or three lines for each, or `ROWS COLS` and the rows.
fn is_input(text: &str) -> bool {
    let Some((first, rest)) =
        text.split_once('\n').filter(|_| text.ends_with('\n') && !text.contains('\r'))
    else {
        return false;
    };
    let (numbers, lines) =
        (first.split(' ').map(str::parse).collect::<Result<Vec<u32>, _>>(), rest.lines().count());
    match numbers.as_deref() {
        Ok(&[clues]) => [2, 3].map(|each| each * clues as usize).contains(&lines),
        Ok(&[rows, _]) => rows as usize == lines,
        _ => false,
    }
}

fn is_answer(text: &str) -> bool {
    let is_count = |line: &str| !line.is_empty() && line.bytes().all(|byte| byte.is_ascii_digit());
    text.strip_suffix('\n')
        .is_some_and(|line| is_count(line) || ["solvable", "unsolvable"].contains(&line))
}
