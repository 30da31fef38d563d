//! Generated instances, as files to download.

use puzzle_toolkit::{Budget, Error, Test};
use serde::{Deserialize, Serialize};

use crate::link::Link;

const MOST_INSTANCES: u64 = 10_000;
/// Each byte is held here, in the worker, in the page and in the download.
const COPIES: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Form {
    /// What `generate` prints, or a file for each instance where they cannot share one.
    Text,
    /// What it writes to a folder: numbered tests with their answers.
    Tests,
}

/// Names and contents.
#[derive(Debug, Serialize)]
pub struct Batch(pub(crate) Vec<(String, String)>);

/// The instances that a link asks for, up to `most`.
pub(crate) fn count(link: &Link, most: u64) -> Result<u64, Error> {
    let count = Some(link.count.unwrap_or(1)).filter(|count| (1..=most).contains(count));
    count.ok_or_else(|| Error::input(format!("the page makes from 1 to {most} at a time")))
}

impl Batch {
    /// Collects the tests that `make` gives when it is told how many.
    pub(crate) fn of<Tests: Iterator<Item = Result<impl Test, Error>>>(
        link: &Link,
        form: Form,
        budget: &Budget,
        make: impl FnOnce(u64) -> Tests,
    ) -> Result<Self, Error> {
        let count = count(link, MOST_INSTANCES)?;
        let (mut files, mut texts, mut memory) = (Vec::new(), Vec::new(), budget.reserve(0)?);
        for (number, test) in (1..).zip(make(count)) {
            let test = test?;
            let text = format!("{test}\n");
            memory.grow(COPIES * text.len())?;
            match form {
                Form::Tests => files.extend(test.files(budget)?.numbered(number, count)),
                Form::Text if test.shares_a_file() => texts.push(text),
                Form::Text => files.push((format!("{}-{number}.toml", link.puzzle), text)),
            }
        }
        if !texts.is_empty() {
            files.push((format!("{}-{}.txt", link.puzzle, link.seed), texts.join("\n")));
        }
        Ok(Self(files))
    }
}
