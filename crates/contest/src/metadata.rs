//! What a package says of its problem, besides the task.

use std::time::Duration;

use puzzle_toolkit_core::{InputError, Random};

use crate::escape::one_line;
use crate::settings::{Table, error_at};
use crate::statement::Language;

/// The time limit of a task whose config has none.
pub const DEFAULT_SECONDS: u64 = 3;
/// The memory limit of a task whose config has none.
pub const DEFAULT_MEBIBYTES: usize = 512;

/// Those that the ICPC format knows.
const LICENSES: [&str; 7] =
    ["unknown", "public domain", "cc0", "cc by", "cc by-sa", "educational", "permission"];

pub(crate) struct Metadata {
    pub(crate) name: String,
    pub(crate) language: Language,
    pub(crate) author: Option<String>,
    pub(crate) license: Option<String>,
    pub(crate) uuid: Option<String>,
    /// For a format that needs a UUID: the same whenever the config is.
    pub(crate) derived_uuid: String,
    pub(crate) seed: Option<u64>,
    pub(crate) seconds: Option<f64>,
    mebibytes: Option<usize>,
}

impl Metadata {
    pub(crate) fn read(text: &str, table: &Table, name: &str) -> Result<Self, InputError> {
        let is_uuid = |uuid: &String| {
            uuid.split('-').map(str::len).eq([8, 4, 4, 4, 12])
                && uuid.chars().all(|c| c == '-' || c.is_ascii_hexdigit())
        };
        let is_license = |license: &String| LICENSES.contains(&&*license.to_lowercase());
        let licenses = format!("one of: {}", LICENSES.join(", "));
        let (random, mut derived_uuid) = (&mut Random::new(0).derive(text), String::new());
        for letter in "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx".chars() {
            let digit = char::from(b"0123456789abcdef"[random.below(16)]);
            derived_uuid.push(if letter == 'x' { digit } else { letter });
        }
        Ok(Self {
            name: one_line(name),
            language: table.language,
            author: table.author.as_deref().map(one_line).filter(|author| !author.is_empty()),
            license: checked(text, &table.license, is_license, &licenses)?
                .map(|license| license.to_lowercase()),
            uuid: checked(text, &table.uuid, is_uuid, &format!("a UUID, such as {derived_uuid}"))?,
            derived_uuid,
            seed: table.seed,
            seconds: checked(
                text,
                &table.time_limit,
                |seconds| (0.001..=3600.0).contains(seconds),
                "seconds, from 0.001 to 3600",
            )?,
            mebibytes: checked(
                text,
                &table.memory_limit,
                |size| (1..=1 << 20).contains(size),
                "MiB, from 1 to 1048576",
            )?,
        })
    }

    pub(crate) fn time_limit(&self) -> Duration {
        Duration::from_secs_f64(self.seconds.unwrap_or(DEFAULT_SECONDS as f64))
    }

    /// In MiB.
    pub(crate) fn memory_limit(&self) -> usize {
        self.mebibytes.unwrap_or(DEFAULT_MEBIBYTES)
    }
}

fn checked<V: Clone>(
    text: &str,
    value: &Option<toml::Spanned<V>>,
    is_valid: impl Fn(&V) -> bool,
    expected: &str,
) -> Result<Option<V>, InputError> {
    match value {
        Some(value) if !is_valid(value.get_ref()) => {
            Err(error_at(text, value, format!("expected {expected}")))
        }
        _ => Ok(value.as_ref().map(|value| value.get_ref().clone())),
    }
}
