//! A temporary folder in which files are written before they are moved into place.

use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};

use super::lock::hash;
use super::target::TEMPORARY_PREFIX;
use crate::cli::interrupt::{self, Cleanup};

/// A file in the staging folder, which the run that owns the folder keeps locked.
const OWNER: &str = "owner";

/// Dropping it removes it, with the files that were moved out of the way.
pub(super) struct Staging {
    root: PathBuf,
    owner: Option<File>,
    /// Each rename so far, to undo.
    moved: Vec<(PathBuf, PathBuf)>,
    _cleanup: Cleanup,
}

impl Staging {
    /// The name of the staging folder for the output at `relative`, a path from the folder that
    /// holds both. It is the same in every run, so the next run finds what a killed one left.
    pub(super) fn name(relative: &Path) -> String {
        format!("{TEMPORARY_PREFIX}{:016x}", hash(relative.as_os_str().as_encoded_bytes()))
    }

    pub(super) fn create(root: PathBuf) -> io::Result<Self> {
        if root.symlink_metadata().is_ok_and(|found| found.is_dir()) {
            // If nobody holds the lock, the run that made this folder is dead.
            drop(take_ownership(&root)?);
            fs::remove_dir_all(&root)?;
        }
        let (owner, _cleanup) = interrupt::with_cleanup_lock(|cleanups| {
            fs::create_dir(&root)?;
            io::Result::Ok((take_ownership(&root)?, cleanups.remove(&root)))
        })?;
        let staging = Self { root, owner: Some(owner), moved: Vec::new(), _cleanup };
        fs::create_dir(staging.files())?;
        Ok(staging)
    }

    /// The folder of the new files.
    pub(super) fn files(&self) -> PathBuf {
        self.root.join("new")
    }

    /// `name` may be in a subfolder.
    pub(super) fn write(&self, name: &str, contents: &[u8]) -> io::Result<()> {
        // Not `create_dir_all`, which would bring the root back after a signal has removed it.
        let files = self.files();
        name.match_indices('/').for_each(|(end, _)| _ = fs::create_dir(files.join(&name[..end])));
        fs::write(files.join(name), contents)
    }

    /// Moves `from` to `to`, where nothing is.
    pub(super) fn rename(&mut self, from: PathBuf, to: PathBuf) -> io::Result<()> {
        match fs::rename(&from, &to) {
            Err(error) if error.kind() == ErrorKind::NotFound => {
                to.parent().into_iter().try_for_each(fs::create_dir_all)?;
                fs::rename(&from, &to)?;
            }
            outcome => outcome?,
        }
        self.moved.push((from, to));
        Ok(())
    }

    /// Moves the file at `path` out of the way, if there is one.
    pub(super) fn remove(&mut self, path: PathBuf) -> io::Result<()> {
        match path.symlink_metadata() {
            Ok(_) => self.rename(path, self.root.join(self.moved.len().to_string())),
            Err(_) => Ok(()),
        }
    }

    /// Gives the file at `path` new `contents` in one step, so that it is never missing.
    pub(super) fn replace(&self, path: &Path, contents: &str) -> io::Result<()> {
        let next = self.root.join("next");
        fs::write(&next, contents)?;
        fs::rename(next, path)
    }

    /// Takes back every rename, and returns whether that worked.
    pub(super) fn undo(&mut self) -> bool {
        self.moved.drain(..).rev().filter(|(from, to)| fs::rename(to, from).is_err()).count() == 0
    }
}

fn take_ownership(root: &Path) -> io::Result<File> {
    let owner = File::options().append(true).create(true).open(root.join(OWNER))?;
    match owner.try_lock() {
        Err(TryLockError::WouldBlock) => Err(io::Error::other("another command is writing it")),
        // A disk that has no locks can still be written to.
        _ => Ok(owner),
    }
}

impl Drop for Staging {
    fn drop(&mut self) {
        let _ = fs::remove_dir_all(&self.root);
        // Windows removes a folder only when its files are closed.
        self.owner = None;
        let _ = fs::remove_dir(&self.root);
    }
}
