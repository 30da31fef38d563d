//! Generated instances, as files to download.

use puzzle_toolkit::{Budget, Error, Test};
use serde::{Deserialize, Serialize};

use crate::link::Link;

const MAX_INSTANCES: u64 = 10_000;
/// Each byte is held here, in the worker, in the page and in the download.
const COPIES: usize = 4;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "lowercase")]
pub enum Form {
    /// What `generate` prints, or a file for each instance where they cannot share one.
    Text,
    /// What it writes to a folder: numbered tests with their answers.
    Tests,
}

/// Names and contents.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Batch(pub(crate) Vec<(String, String)>);

/// Refuses a `count` of instances that is 0 or too large.
pub(crate) fn check_count(count: u64) -> Result<(), Error> {
    let refusal = || Error::input(format!("the page makes from 1 to {MAX_INSTANCES} at a time"));
    (1..=MAX_INSTANCES).contains(&count).then_some(()).ok_or_else(refusal)
}

impl Batch {
    /// Collects the `count` tests.
    pub(crate) fn of(
        link: &Link,
        form: Form,
        count: u64,
        tests: impl Iterator<Item = Result<impl Test, Error>>,
        budget: &Budget,
    ) -> Result<Self, Error> {
        check_count(count)?;
        let (mut files, mut texts, mut memory) = (Vec::new(), Vec::new(), budget.reserve(0)?);
        for (number, test) in (1..).zip(tests) {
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
