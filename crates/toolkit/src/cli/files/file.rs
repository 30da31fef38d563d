//! A file that takes its name only when it is whole.

use std::fs::{self, File, Metadata};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};

use tempfile::{Builder, NamedTempFile};

use super::claims::{claim_output, claim_stream};
use super::target::{TEMPORARY_PREFIX, Target, unwritable};
use crate::Error;
use crate::cli::interrupt::{self, Cleanup};

/// A file that takes its name only on [`commit`](Self::commit).
pub(in crate::cli) struct NewFile {
    /// As the user gave it.
    path: PathBuf,
    state: State,
}

enum State {
    Staged {
        file: NamedTempFile,
        real: PathBuf,
        /// False if a new file in its place would lose the old one's owner or its other names.
        can_replace: bool,
        _cleanup: Cleanup,
    },
    Stream(File),
}

impl NewFile {
    pub(in crate::cli) fn create(path: &Path) -> Result<Self, Error> {
        let state = Target::of(path).and_then(|target| match target {
            Target::Ordinary(real) => stage(real),
            Target::Stream(file) => claim_stream(path).map(|()| State::Stream(file)),
        });
        Ok(Self { path: path.to_owned(), state: state.map_err(|error| unwritable(path, &error))? })
    }

    /// Writes all of the file, and commits it.
    pub(in crate::cli) fn commit_with(mut self, contents: impl AsRef<[u8]>) -> Result<(), Error> {
        self.write_all(contents.as_ref()).map_err(|error| unwritable(&self.path, &error))?;
        self.commit()
    }

    pub(in crate::cli) fn commit(self) -> Result<(), Error> {
        let State::Staged { file, real, can_replace, _cleanup } = self.state else { return Ok(()) };
        let outcome = interrupt::with_cleanup_lock(|_| match can_replace {
            true => file.persist(real).map(drop).map_err(|failed| failed.error),
            false => overwrite(file, &real),
        });
        outcome.map_err(|error| unwritable(&self.path, &error))
    }
}

fn stage(real: PathBuf) -> io::Result<State> {
    claim_output(&real)?;
    let existing = fs::metadata(&real).ok();
    if existing.as_ref().is_some_and(|old| old.permissions().readonly()) {
        return Err(io::ErrorKind::PermissionDenied.into());
    }
    let (file, _cleanup) = interrupt::with_cleanup_lock(|cleanups| {
        // `tempfile` would make the file private; a result gets the usual permissions.
        let folder = real.parent().unwrap_or(&real);
        let create =
            |name: &Path| File::options().read(true).write(true).create_new(true).open(name);
        let file = Builder::new().prefix(TEMPORARY_PREFIX).make_in(folder, create)?;
        let cleanup = cleanups.remove(file.path());
        io::Result::Ok((file, cleanup))
    })?;
    let can_replace = existing.as_ref().is_none_or(|old| take_owner(file.as_file(), old));
    existing.into_iter().try_for_each(|old| file.as_file().set_permissions(old.permissions()))?;
    Ok(State::Staged { file, real, can_replace, _cleanup })
}

/// Whether `new` can stand in for the `old` file in all but its contents.
#[cfg(unix)]
fn take_owner(new: &File, old: &Metadata) -> bool {
    use std::os::unix::fs::{MetadataExt, fchown};
    old.nlink() == 1 && fchown(new, Some(old.uid()), Some(old.gid())).is_ok()
}

#[cfg(not(unix))]
fn take_owner(_: &File, _: &Metadata) -> bool {
    true
}

/// The old file is cut to length only afterwards, so a full disk is unlikely to stop the copy.
fn overwrite(mut new: NamedTempFile, real: &Path) -> io::Result<()> {
    let mut old = File::options().write(true).open(real)?;
    new.rewind()?;
    let length = io::copy(new.as_file_mut(), &mut old)?;
    old.set_len(length)
}

impl Write for NewFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match &mut self.state {
            State::Staged { file, .. } => file.as_file().write(bytes),
            State::Stream(file) => file.write(bytes),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}
