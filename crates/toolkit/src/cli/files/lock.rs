//! `toolkit.lock`: the list of the files that the toolkit wrote into a folder.
//!
//! It is all that `--force` goes by. Only contents count, so a copy or a checkout of the folder is
//! as good as the original.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;
use std::fs::{self, File};
use std::hash::Hasher;
use std::io::{self, Read};
use std::path::{Component, Path};

use twox_hash::XxHash3_64;

use crate::core::InputError;
use crate::core::text::excerpt;
use crate::{Budget, Error, Input};

const FORMAT: &str = "1";
/// Enough for ten million files.
const MAX_BYTES: usize = 512 << 20;

#[derive(Clone, Default)]
pub(in crate::cli) struct Lock {
    pub(super) seed: Option<u64>,
    /// Whether a run is moving its files in, or was killed while it did.
    pub(super) is_unfinished: bool,
    /// The hash of each file, by its path in the folder. An unfinished lock has the old and the new.
    pub(super) files: BTreeMap<String, Vec<u64>>,
    /// The input files of the tests that earn no points. Some formats do not show it in the name.
    pub(in crate::cli) samples: BTreeSet<String>,
}

pub(super) fn hash(contents: &[u8]) -> u64 {
    XxHash3_64::oneshot(contents)
}

/// `None` if `path` is not an ordinary file that can be read.
pub(super) fn hash_of_file(path: &Path) -> Option<u64> {
    path.symlink_metadata().ok().filter(|found| found.is_file())?;
    let (mut file, mut hasher, mut buffer) =
        (File::open(path).ok()?, XxHash3_64::new(), [0; 1 << 14]);
    loop {
        match file.read(&mut buffer).ok()? {
            0 => return Some(hasher.finish()),
            length => hasher.write(&buffer[..length]),
        }
    }
}

impl Lock {
    pub(in crate::cli) const NAME: &str = "toolkit.lock";

    /// The lock of `folder`, if it has one.
    pub(in crate::cli) fn read(folder: &Path, budget: &Budget) -> Result<Option<Self>, Error> {
        let path = folder.join(Self::NAME);
        let refusal = |cause: String| Error::input(cause).named(path.display());
        let file = match fs::symlink_metadata(&path) {
            Err(_) => return Ok(None),
            Ok(found) if found.is_file() => File::open(&path),
            Ok(_) => Err(io::Error::other("it is not an ordinary file")),
        };
        let file = file.map_err(|error| refusal(format!("cannot be read: {error}")))?;
        let input = Input::read(path.display().to_string(), file, MAX_BYTES, budget)?;
        Self::parse(input.text()?)
            .map(Some)
            .map_err(|fault| Error::from(fault).named(path.display()))
    }

    fn parse(text: &str) -> Result<Self, InputError> {
        let damaged = |cause: String| {
            InputError::new(cause).with_help(
                "restore the lock, or delete it; then only files that would not change count as the toolkit's",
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
        let mut lock = Self::default();
        for (number, line) in lines {
            let fault = || damaged(format!("`{}` is no line of a lock", excerpt(line)));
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
            ["sample", name] => _ = self.samples.insert(name.into()),
            [hash, name] if hash.len() == 16 && is_inside(name) => {
                let hash = u64::from_str_radix(hash, 16).ok()?;
                self.files.entry(name.into()).or_default().push(hash);
            }
            _ => return None,
        }
        Some(())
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
        self.samples.iter().try_for_each(|name| writeln!(f, "sample {name}"))?;
        for (name, hashes) in &self.files {
            hashes.iter().try_for_each(|hash| writeln!(f, "{hash:016x} {name}"))?;
        }
        Ok(())
    }
}
