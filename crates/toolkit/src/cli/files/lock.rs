//! `toolkit.lock`: the list of the files that the toolkit wrote into a folder.
//!
//! It is all that `--force` goes by. Only contents count, so a copy or a checkout of the folder is
//! as good as the original.

use std::collections::BTreeMap;
use std::fmt;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Component, Path};

use twox_hash::XxHash3_64;

use crate::Error;
use crate::core::InputError;
use crate::core::text::excerpt;

const FORMAT: &str = "1";
/// Enough for ten million files.
const MAX_BYTES: u64 = 512 << 20;
/// The toolkit writes no larger file, as that is the limit of a zip archive.
const MAX_FILE_BYTES: u64 = 4 << 30;

#[derive(Clone, Default)]
pub(in crate::cli) struct Lock {
    pub(super) seed: Option<u64>,
    /// Whether a run is moving its files in, or was killed while it did.
    pub(in crate::cli) is_unfinished: bool,
    /// Whether its lines end in CR LF. Then a checkout has changed those of the other files too.
    pub(super) has_crlf: bool,
    /// The hash of each file, by its path in the folder. An unfinished lock has the old and the new.
    pub(super) files: BTreeMap<String, Vec<u64>>,
    /// The subtask of each test, by its input file, as some formats do not show it in the name. The
    /// samples are subtask 0. If there is only one other, its tests are left out.
    pub(in crate::cli) subtasks: BTreeMap<String, usize>,
}

pub(super) fn hash(contents: &[u8]) -> u64 {
    XxHash3_64::oneshot(contents)
}

impl Lock {
    pub(in crate::cli) const NAME: &str = "toolkit.lock";

    /// The lock of `folder`, if it has one.
    pub(in crate::cli) fn read(folder: &Path) -> Result<Option<Self>, Error> {
        let path = folder.join(Self::NAME);
        let refusal = |cause: String| Error::input(cause).named(path.display());
        let file = match fs::symlink_metadata(&path) {
            Err(_) => return Ok(None),
            Ok(found) if found.is_file() => File::open(&path),
            Ok(_) => Err(io::Error::other("it is not an ordinary file")),
        };
        let mut bytes = Vec::new();
        file.and_then(|file| file.take(MAX_BYTES).read_to_end(&mut bytes))
            .map_err(|error| refusal(format!("cannot be read: {error}")))?;
        let lock = Self::parse(String::from_utf8_lossy(&bytes).trim_start_matches('\u{feff}'));
        lock.map(Some).map_err(|fault| Error::from(fault).named(path.display()))
    }

    fn parse(text: &str) -> Result<Self, InputError> {
        let damaged = |cause: String| {
            InputError::new(cause).with_help(
                "restore the lock file, or delete it; without it, --force replaces only files that would not change",
            )
        };
        let lines = (1..).zip(text.lines().map(str::trim));
        let mut lines = lines.filter(|(_, line)| !line.is_empty() && !line.starts_with('#'));
        match lines.next().map(|(number, line)| (number, line.strip_prefix("format "))) {
            Some((_, Some(FORMAT))) => {}
            Some((number, Some(other))) => {
                let cause = format!("this version does not know format {}", excerpt(other));
                return Err(InputError::new(cause)
                    .at_line(number)
                    .with_help("use a newer toolkit"));
            }
            first => {
                let line = first.map_or(1, |first| first.0);
                return Err(damaged(format!("expected `format {FORMAT}`")).at_line(line));
            }
        }
        let mut lock = Self { has_crlf: text.contains("\r\n"), ..Self::default() };
        for (number, line) in lines {
            let fault =
                || damaged(format!("`{}` is not a valid line in a lock file", excerpt(line)));
            lock.add_line(line).ok_or_else(|| fault().at_line(number))?;
        }
        Ok(lock)
    }

    fn add_line(&mut self, line: &str) -> Option<()> {
        // A lock from someone else must not reach outside its folder.
        let is_inside =
            |name: &str| Path::new(name).components().all(|it| matches!(it, Component::Normal(_)));
        match line.split_whitespace().collect::<Vec<_>>()[..] {
            ["unfinished"] => self.is_unfinished = true,
            ["seed", seed] => self.seed = Some(seed.parse().ok()?),
            ["subtask", number, name] => {
                _ = self.subtasks.insert(name.into(), number.parse().ok()?)
            }
            [hash, name] if hash.len() == 16 && is_inside(name) => {
                let hash = u64::from_str_radix(hash, 16).ok()?;
                self.files.entry(name.into()).or_default().push(hash);
            }
            _ => return None,
        }
        Some(())
    }

    /// The hashes that the file at `path` may have had when it was written. There are none unless it
    /// is an ordinary file that can be read.
    pub(super) fn hashes_of(&self, path: &Path) -> Vec<u64> {
        let is_small = |found: fs::Metadata| found.is_file() && found.len() < MAX_FILE_BYTES;
        let bytes = path.symlink_metadata().is_ok_and(is_small).then(|| fs::read(path).ok());
        let Some(mut bytes) = bytes.flatten() else { return Vec::new() };
        let mut hashes = vec![hash(&bytes)];
        if self.has_crlf {
            bytes.retain(|&byte| byte != b'\r');
            hashes.push(hash(&bytes));
        }
        hashes
    }

    /// Whether the toolkit wrote the file `name` with these contents.
    pub(super) fn has(&self, name: &str, hash: u64) -> bool {
        self.files.get(name).is_some_and(|hashes| hashes.contains(&hash))
    }

    /// Adds the files of `other`.
    pub(super) fn merge(&mut self, other: &Self) {
        for (name, hashes) in &other.files {
            let known = self.files.entry(name.clone()).or_default();
            known.extend(hashes);
            known.sort_unstable();
            known.dedup();
        }
    }
}

impl fmt::Display for Lock {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "# The files that toolkit wrote here. Keep this with them: --force needs it.")?;
        writeln!(f, "format {FORMAT}")?;
        if self.is_unfinished {
            writeln!(f, "unfinished")?;
        }
        self.seed.iter().try_for_each(|seed| writeln!(f, "seed {seed}"))?;
        self.subtasks
            .iter()
            .try_for_each(|(name, number)| writeln!(f, "subtask {number} {name}"))?;
        for (name, hashes) in &self.files {
            hashes.iter().try_for_each(|hash| writeln!(f, "{hash:016x} {name}"))?;
        }
        Ok(())
    }
}
