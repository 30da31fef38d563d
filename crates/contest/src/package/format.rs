//! The layouts, and how each names its tests.

/// The layout of a package.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[cfg_attr(feature = "clap", derive(clap::ValueEnum))]
pub enum Format {
    /// An ICPC problem package in the legacy format, with a statement and programs.
    #[default]
    Kattis,
    /// Numbered `.dat` and `.rez` pairs.
    Olympiad,
    /// An ICPC problem package in the format 2025-09.
    #[cfg_attr(feature = "clap", value(name = "kattis-2025"))]
    Kattis2025,
    /// A task for the `italy_yaml` loader of CMS.
    Cms,
    /// A task for the judging system of the Latvian olympiad (LIO).
    Lio,
}

impl Format {
    /// Whether a test's file is named by its place among the tests, and not by its name in the plan.
    pub fn numbers_tests(self) -> bool {
        !matches!(self, Self::Kattis | Self::Kattis2025)
    }

    /// Whether a judge would take the file at `path` for a part of a test.
    pub fn is_test(self, path: &str) -> bool {
        let is_number = |word: &str| !word.is_empty() && word.bytes().all(|b| b.is_ascii_digit());
        match (self, path.rsplit_once('.').unwrap_or_default()) {
            (Self::Olympiad, (stem, "dat" | "rez")) => is_number(stem),
            (Self::Cms, (stem, "txt")) => ["input/input", "output/output"]
                .iter()
                .any(|lead| stem.strip_prefix(lead).is_some_and(is_number)),
            (Self::Kattis | Self::Kattis2025, (stem, "in" | "ans" | "interaction")) => {
                stem.starts_with("data/")
            }
            _ => false,
        }
    }
}
