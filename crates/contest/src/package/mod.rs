//! The files that a judge imports.

mod cms;
mod files;
mod format;
mod kattis;
mod lio;
mod page;
mod problem;

use std::borrow::Cow;

use puzzle_toolkit_core::Budget;

pub use self::files::{Build, Package};
pub use self::format::Format;
pub use self::page::STATEMENT_FILES;
pub(crate) use self::problem::Problem;
use self::problem::padded;

impl<'a> Problem<'_, 'a> {
    pub(crate) fn package(
        &self,
        format: Format,
        name: &str,
        budget: &Budget,
    ) -> Result<Package<'a>, crate::Error> {
        let mut short_name = name.to_ascii_lowercase();
        short_name.retain(|letter| letter.is_ascii_alphanumeric());
        let short_name = if short_name.is_empty() { "task".into() } else { short_name };
        let mut package = Package { short_name, ..Package::default() };
        match format {
            Format::Kattis => self.kattis(&mut package, false),
            Format::Kattis2025 => self.kattis(&mut package, true),
            Format::Cms => self.cms(&mut package)?,
            Format::Lio => self.lio(&mut package, budget)?,
            Format::Olympiad => {
                for (number, test) in (1..).zip(self.tests) {
                    let stem = padded(number, self.tests.len().max(10));
                    package.add_test(test, format!("{stem}.dat"), format!("{stem}.rez"));
                }
                return Ok(package);
            }
        }
        if self.programs.solutions.iter().all(|solution| solution.earns.contains(&false)) {
            let note = "the reference solution exceeds the guess or time limit; add your own accepted solution";
            package.notes.push(note.into());
        }
        Ok(package)
    }

    pub(crate) fn legacy_files(&self) -> Vec<(String, Cow<'a, str>)> {
        let mut package = Package::default();
        self.kattis(&mut package, false);
        let text = |contents| match contents {
            Cow::Borrowed(bytes) => String::from_utf8_lossy(bytes),
            Cow::Owned(bytes) => String::from_utf8_lossy(&bytes).into_owned().into(),
        };
        package.files.into_iter().map(|(path, contents)| (path, text(contents))).collect()
    }
}
