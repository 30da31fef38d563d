//! Telling an earlier package from someone's own files, by nothing but names and contents.
//!
//! Its seed is unknown, so tests are known only by their form, and by being a whole plan's worth.

use std::collections::HashSet;

use puzzle_toolkit_contest::Format;
use puzzle_toolkit_core::Budget;

use super::package::{Package, PackagedTest};
use super::task::Task;
use crate::error::Error;
use crate::outcome::numbered;
use crate::presets::PRESETS;

/// Rules whose statements and programs have lines that no preset's have.
const OTHER_RULES: [&str; 4] = [
    "puzzle = 'mastermind'\ncolours = 4\nblack_only = true",
    "puzzle = 'fifteen'\nsize = 3\ngoal = 'spiral'",
    "puzzle = 'fifteen'\nsize = 3\ngoal = 'blank-first'",
    "puzzle = 'fifteen'\ngoal = '2 1/3 0'",
];

/// Lines that the texts of version 0.1.0 had, and today's have not.
const EARLIER_LINES: &str = include_str!("earlier_lines.txt");
/// Parts of the names of tests that the plans of that version had not.
const LATER_TESTS: [&str; 6] =
    ["each-clue-", "-clue-limit", "-code-missed", "-overflow-", "-row-missed", "-cell-missed"];

impl Package {
    /// The paths that version 0.1.0 gave to the data of this plan.
    fn earlier_data(&self) -> Vec<String> {
        let is_earlier =
            |test: &&PackagedTest| !LATER_TESTS.iter().any(|it| test.name.contains(it));
        let tests: Vec<_> = self.tests.iter().filter(is_earlier).collect();
        let paths = |(number, test): (u64, &&PackagedTest)| match test.input.rsplit_once('/') {
            Some((folder, _)) => ["in", "ans"].map(|end| format!("{folder}/{}.{end}", test.name)),
            None => ["dat", "rez"].map(|end| numbered(number, tests.len() as u64, end)),
        };
        (1..).zip(&tests).flat_map(paths).collect()
    }

    /// Which of `paths` belong to an earlier package of this `format`, as the toolkit wrote them.
    /// `read` gives the text of each.
    ///
    /// Texts are known whatever their rules. Tests are known if they are all there, for this plan or
    /// for that of a preset.
    pub(crate) fn recognise<'a>(
        &self,
        format: Format,
        paths: impl Iterator<Item = &'a str>,
        read: impl Fn(&str) -> Option<String>,
        budget: &Budget,
    ) -> Result<HashSet<String>, Error> {
        let paths: HashSet<_> = paths.collect();
        let mut stock_lines: HashSet<_> = EARLIER_LINES.lines().map(skeleton).collect();
        let (mut known, mut stock_paths) = (HashSet::new(), HashSet::new());
        let mut compare = |model: &Package| {
            let (tests, texts): (Vec<_>, Vec<_>) =
                model.files().partition(|file| format.is_test(file.0));
            let tests = tests.into_iter().map(|test| test.0.to_owned()).collect();
            for data in [tests, model.earlier_data()] {
                if data.iter().all(|path| paths.contains(path.as_str())) {
                    let is_test = |path: &String| {
                        read(path).is_some_and(|text| is_input(&text) || is_answer(&text))
                    };
                    known.extend(data.into_iter().filter(is_test));
                }
            }
            for (path, text) in texts {
                stock_lines.extend(str::from_utf8(text).unwrap_or_default().lines().map(skeleton));
                stock_paths.extend(paths.contains(path).then(|| path.to_owned()));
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
        let mut is_done = paths.is_empty() || compare(self);
        while !is_done && let Some(task) = tasks.next() {
            is_done = compare(&task.package("", format, 0, budget)?);
        }
        // Tests alone make no package of a format that has programs too.
        if format != Format::Olympiad && known.iter().all(|path| format.is_test(path)) {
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
    // A line that states the rules may come first.
    has_counted_lines(text)
        || text.split_once('\n').is_some_and(|(first, rest)| {
            first.contains(' ') && first.starts_with(char::is_numeric) && has_counted_lines(rest)
        })
}

fn has_counted_lines(text: &str) -> bool {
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
