//! A folder of tests, which changes all together or not at all, and never loses a user's work.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use walkdir::WalkDir;

use super::claims::check_unclaimed;
use super::lock::{Lock, hash};
use super::staging::Staging;
use super::target::unwritable;
use crate::Error;
use crate::cli::failure::note;
use crate::cli::interrupt;
use crate::outcome::listed;

/// No package has files deeper than this.
const MAX_DEPTH: usize = 4;

/// Files that appear in a folder only on [`commit`](Self::commit), once all are written.
pub(in crate::cli) struct NewFolder {
    /// As the user gave it, and with no link in it.
    path: PathBuf,
    real: PathBuf,
    staging: Staging,
    force: bool,
    /// The lock that the folder has, and the one that it will get.
    old: Option<Lock>,
    new: Lock,
    /// Edited files that stay, because the toolkit's own version of them is unchanged.
    kept: BTreeSet<String>,
    /// Files that would have to go, but are not known to be the toolkit's.
    refused: BTreeSet<String>,
}

impl NewFolder {
    /// Whether `path` holds files, other than those of a run that was killed.
    pub(in crate::cli) fn is_in_use(path: &Path) -> Result<bool, Error> {
        let own = [Lock::NAME, &Staging::name(Path::new(""))];
        let mut entries = fs::read_dir(path).into_iter().flatten().flatten();
        Ok(entries.any(|entry| own.iter().all(|name| entry.file_name() != *name))
            && !Lock::read(path)?.is_some_and(|lock| lock.is_unfinished))
    }

    /// Without `force`, no file gets replaced, unless a killed run left the folder unfinished.
    pub(in crate::cli) fn create(path: &Path, seed: u64, force: bool) -> Result<Self, Error> {
        let stage = || {
            let absolute = std::path::absolute(path)?;
            // Staging on the same disk lets a rename move the files; the folder itself is made last.
            let nearest = absolute.ancestors().find(|folder| folder.exists()).unwrap_or(&absolute);
            let missing = absolute.strip_prefix(nearest).unwrap_or(Path::new(""));
            let nearest = fs::canonicalize(nearest)?;
            let real: PathBuf = nearest.join(missing).components().collect();
            if missing.iter().any(|part| part == "..") {
                return Err(std::io::Error::other("it leads through a folder that does not exist"));
            }
            check_unclaimed(&real)?;
            check_unclaimed(&real.join(Lock::NAME))?;
            Ok((real, Staging::create(nearest.join(Staging::name(missing)))?))
        };
        let (real, staging) = stage().map_err(|error| unwritable(path, &error))?;
        let old = Lock::read(path)?;
        let force = force || old.as_ref().is_some_and(|lock| lock.is_unfinished);
        let (new, kept, refused) =
            (Lock { seed: Some(seed), ..Lock::default() }, BTreeSet::new(), BTreeSet::new());
        Ok(Self { path: path.to_owned(), real, staging, force, old, new, kept, refused })
    }

    /// The folder's path from the root, with no link in it.
    pub(in crate::cli) fn real(&self) -> &Path {
        &self.real
    }

    pub(in crate::cli) fn has_lock(&self) -> bool {
        self.old.is_some()
    }

    /// Records the subtask of the test with the input file `name`. A sample's is 0.
    pub(in crate::cli) fn mark_subtask(&mut self, name: &str, number: usize) {
        self.new.subtasks.insert(name.to_owned(), number);
    }

    /// The names and contents of the files that the user has added to the subfolders of the new ones, or
    /// under one of the `other_names`.
    pub(in crate::cli) fn added_files(
        &self,
        other_names: &[&str],
    ) -> Result<Vec<(String, Vec<u8>)>, Error> {
        let top = |name: &str| name.split_once('/').map(|(top, _)| top.to_owned());
        let tops: BTreeSet<_> = self.new.files.keys().filter_map(|name| top(name)).collect();
        let is_added = |name: &String| {
            (top(name).is_some_and(|top| tops.contains(&top)) || other_names.contains(&&**name))
                && !name.contains("/.")
                && self.old.iter().chain([&self.new]).all(|lock| !lock.files.contains_key(name))
                && self.real.join(name).is_file()
        };
        let read = |name: String| match fs::read(self.real.join(&name)) {
            Ok(contents) => Ok((name, contents)),
            Err(error) => Err(Error::input(format!("cannot be read: {error}"))
                .named(self.path.join(name).display())),
        };
        self.names().filter(is_added).map(read).collect()
    }

    /// The paths of all that is in the folder now, in order.
    fn names(&self) -> impl Iterator<Item = String> {
        let entries = WalkDir::new(&self.real).max_depth(MAX_DEPTH).sort_by_file_name();
        entries.into_iter().flatten().filter_map(|entry| {
            Some(entry.path().strip_prefix(&self.real).ok()?.to_str()?.replace('\\', "/"))
        })
    }

    /// Adds the file `name`, which may be in a subfolder. If the user's edit of it is to stay in
    /// its place, this gives the edited contents.
    pub(in crate::cli) fn write(
        &mut self,
        name: &str,
        contents: &[u8],
    ) -> Result<Option<Vec<u8>>, Error> {
        let (real, new) = (self.real.join(name), hash(contents));
        let failed = |error| unwritable(&self.path.join(name), &error);
        check_unclaimed(&real).map_err(failed)?;
        self.new.files.insert(name.to_owned(), vec![new]);
        if real.symlink_metadata().is_ok() {
            if !self.force {
                let error = Error::input("exists already").named(self.path.join(name).display());
                return Err(error
                    .with_advice("choose another --out-dir, or replace its files with --force"));
            }
            match &self.hashes_of(name)[..] {
                found if found.contains(&new) || self.wrote(name, found) => {}
                [_, ..] if self.is_unchanged(name) => {
                    self.kept.insert(name.to_owned());
                    return fs::read(real).map(Some).map_err(failed);
                }
                _ => _ = self.refused.insert(name.to_owned()),
            }
        }
        self.staging.write(name, contents).map(|()| None).map_err(failed)
    }

    fn hashes_of(&self, name: &str) -> Vec<u64> {
        self.old.as_ref().unwrap_or(&self.new).hashes_of(&self.real.join(name))
    }

    fn wrote(&self, name: &str, hashes: &[u64]) -> bool {
        self.old.as_ref().is_some_and(|lock| hashes.iter().any(|&hash| lock.has(name, hash)))
    }

    /// Whether the toolkit's version is the one in the old lock. After a kill that may have two, and
    /// it is unknown which of them the user edited.
    fn is_unchanged(&self, name: &str) -> bool {
        self.old.as_ref().is_some_and(|old| old.files.get(name) == self.new.files.get(name))
    }

    /// Lets the new file `name` be run, where that takes a permission.
    #[cfg_attr(not(unix), allow(unused_variables))]
    pub(in crate::cli) fn make_executable(&self, name: &str) -> Result<(), Error> {
        #[cfg(unix)]
        {
            use std::os::unix::fs::PermissionsExt;
            let path = self.staging.files().join(name);
            let mode = fs::metadata(&path).map(|file| file.permissions().mode());
            let mode = mode.map(|mode| PermissionsExt::from_mode(mode | (mode & 0o444) >> 2));
            mode.and_then(|mode| fs::set_permissions(path, mode))
                .map_err(|error| unwritable(&self.path.join(name), &error))?;
        }
        Ok(())
    }

    /// Moves the new files in, and the stale ones out. On failure all is put back.
    ///
    /// If it `is_strict`, a file that `is_test` but is not in the lock is refused: a judge would take
    /// it for one of the new tests.
    pub(in crate::cli) fn commit(
        mut self,
        is_test: impl Fn(&str) -> bool,
        is_strict: bool,
    ) -> Result<(), Error> {
        let stale = self.stale(|name| is_strict && is_test(name))?;
        // A corrected answer must not stay beside a new input, nor the other way round.
        let test =
            |name: &str| name.rsplit_once('.').unwrap_or_default().0.replace("output", "input");
        let changed =
            self.new.files.keys().filter(|name| is_test(name) && !self.is_unchanged(name));
        let changed: BTreeSet<_> = changed.map(|name| test(name)).collect();
        let split = self.kept.iter().filter(|name| is_test(name) && changed.contains(&test(name)));
        self.refused.extend(split.cloned());
        if !self.refused.is_empty() {
            return Err(self.refusal());
        }
        interrupt::with_cleanup_lock(|_| match self.real.exists() {
            true => self.update(&stale),
            // One rename, so that a kill leaves all of a new folder or none of it.
            false => (self.staging.write(Lock::NAME, self.new.to_string().as_bytes()))
                .and_then(|()| self.staging.rename(self.staging.files(), self.real.clone()))
                .map_err(|error| unwritable(&self.path, &error)),
        })?;
        if !self.kept.is_empty() {
            note(format_args!("kept your edits to {}", self.paths(&self.kept)));
        }
        Ok(())
    }

    /// The files of earlier runs that are to be removed. Without `force` they stay in the lock.
    fn stale(&mut self, is_test: impl Fn(&str) -> bool) -> Result<Vec<String>, Error> {
        let mut names: BTreeSet<_> =
            self.old.iter().flat_map(|lock| lock.files.keys().cloned()).collect();
        if self.force {
            names.extend(self.names().filter(|name| is_test(name)));
        }
        names.retain(|name| {
            !self.new.files.contains_key(name) && self.real.join(name).symlink_metadata().is_ok()
        });
        if let (Some(old), false) = (&self.old, self.force) {
            self.new.files.extend(names.into_iter().map(|it| (it.clone(), old.files[&it].clone())));
            return Ok(Vec::new());
        }
        for name in &names {
            let real = self.real.join(name);
            check_unclaimed(&real).map_err(|error| unwritable(&self.path.join(name), &error))?;
            // Through a link, a lock from someone else could reach any file.
            let is_inside = fs::canonicalize(&real).is_ok_and(|path| path.starts_with(&self.real));
            if !is_inside || !self.wrote(name, &self.hashes_of(name)) {
                self.refused.insert(name.clone());
            }
        }
        Ok(names.into_iter().collect())
    }

    fn paths(&self, names: &BTreeSet<String>) -> String {
        listed(names.iter().map(|name| self.path.join(name).display().to_string()))
    }

    fn refusal(&self) -> Error {
        let (cause, advice) = match &self.old {
            Some(_) => (
                "these files were edited, or the toolkit did not write them",
                "move, rename or delete them, or choose another --out-dir",
            ),
            None => (
                "there is no toolkit.lock to show that the toolkit wrote these files",
                "write to a new --out-dir, and copy your own files and edits there; later runs keep them",
            ),
        };
        let other_seed = self.old.as_ref().and_then(|lock| lock.seed);
        let other_seed = other_seed.filter(|&seed| Some(seed) != self.new.seed);
        let hint = other_seed.map(|seed| format!("; the folder was made with --seed {seed}"));
        Error::input(format!("nothing was written, as {cause}: {}", self.paths(&self.refused)))
            .with_advice(advice.to_owned() + &hint.unwrap_or_default())
    }

    /// While files move, the lock lists both the old and the new ones. So after a kill, the next
    /// run still knows each of them, whatever its seed.
    fn update(&mut self, stale: &[String]) -> Result<(), Error> {
        let mut both = Lock { is_unfinished: true, ..self.new.clone() };
        self.old.iter().for_each(|old| both.merge(old));
        self.set_lock(&both)?;
        let outcome = self.move_files(stale).and_then(|()| self.set_lock(&self.new));
        if outcome.is_err() && self.staging.undo() {
            match &self.old {
                Some(old) => _ = self.set_lock(old),
                None => _ = fs::remove_file(self.real.join(Lock::NAME)),
            }
        }
        outcome
    }

    fn set_lock(&self, lock: &Lock) -> Result<(), Error> {
        let written = self.staging.replace(&self.real.join(Lock::NAME), &lock.to_string());
        written.map_err(|error| unwritable(&self.path.join(Lock::NAME), &error))
    }

    fn move_files(&mut self, stale: &[String]) -> Result<(), Error> {
        let failed = |name: &str, error| unwritable(&self.path.join(name), &error);
        // Stale ones go first, as a disk that ignores case may have one under a new file's name.
        for name in stale {
            self.staging.remove(self.real.join(name)).map_err(|error| failed(name, error))?;
        }
        for name in self.new.files.keys() {
            let (new, place) = (self.staging.files().join(name), self.real.join(name));
            if new.exists() {
                (self.staging.remove(place.clone()).and_then(|()| self.staging.rename(new, place)))
                    .map_err(|error| failed(name, error))?;
            }
        }
        // A judge takes an empty folder for a group with no tests.
        for name in stale {
            for (end, _) in name.rmatch_indices('/') {
                let _ = fs::remove_dir(self.real.join(&name[..end]));
            }
        }
        Ok(())
    }
}
