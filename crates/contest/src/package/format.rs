//! The layouts, and which paths belong to each.

/// The layout of a package.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// An ICPC problem package in the legacy format, with a statement and programs.
    #[default]
    Kattis,
    /// Numbered `.dat` and `.rez` pairs.
    Olympiad,
    /// An ICPC problem package in the format 2025-09.
    Kattis2025,
    /// A task for the `italy_yaml` loader of CMS.
    Cms,
    /// A task for the judge of the Latvian olympiad.
    Lio,
}

impl Format {
    /// Whether `path`, within a package, is one of its files or folders, or lies in one of those.
    #[doc(hidden)]
    pub fn covers(self, path: &str) -> bool {
        let top = match self {
            Self::Kattis | Self::Kattis2025 => {
                ".timelimit answer_validators data input_validators output_validator \
                 output_validators problem.yaml problem_statement statement submissions"
            }
            Self::Cms => "check input output sol statement task.yaml",
            Self::Lio => "riki risin task.yaml teksts testi",
            Self::Olympiad => "",
        };
        let first = path.split('/').next().unwrap_or_default();
        top.split(' ').any(|name| name == first) || first.ends_with(".zip") || self.is_test(path)
    }

    /// Whether `path` is named as the input or the answer of a test of some plan would be.
    #[doc(hidden)]
    pub fn is_test(self, path: &str) -> bool {
        let is_number = |word: &str| !word.is_empty() && word.bytes().all(|b| b.is_ascii_digit());
        match (self, path.rsplit_once('.').unwrap_or_default()) {
            (Self::Olympiad, (stem, "dat" | "rez")) => is_number(stem),
            (Self::Cms, (stem, "txt")) => ["input/input", "output/output"]
                .iter()
                .any(|lead| stem.strip_prefix(lead).is_some_and(is_number)),
            (Self::Kattis | Self::Kattis2025, (stem, "in" | "ans" | "interaction")) => {
                let is_numbered = stem.rsplit_once('-').is_some_and(|(_, last)| is_number(last));
                stem.starts_with("data/") && (is_numbered || stem.contains("traps-"))
            }
            _ => false,
        }
    }
}
