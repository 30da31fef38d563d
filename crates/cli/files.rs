//! Files that are written whole or not at all.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::{Builder, NamedTempFile, TempDir};

use crate::Error;
use crate::cli::interrupt::RemoveOnInterrupt;

const TEMPORARY_PREFIX: &str = ".toolkit-";

pub(crate) fn unwritable(path: &Path, error: &io::Error) -> Error {
    // The full message of `tempfile` names a file that the user never asked for.
    let cause = error.to_string();
    let cause = cause.split(" at path ").next().unwrap_or_default();
    Error::input(format!("cannot be written: {cause}")).named(path.display())
}

/// A file that takes its name only on [`commit`](Self::commit).
pub(crate) struct NewFile {
    path: PathBuf,
    target: Target,
}

enum Target {
    Temporary {
        file: NamedTempFile,
        _guard: RemoveOnInterrupt,
    },
    /// A device or a pipe, which must not be replaced.
    Special(File),
}

impl NewFile {
    pub(crate) fn create(path: &Path) -> Result<Self, Error> {
        Self::try_create(path).map_err(|error| unwritable(path, &error))
    }

    fn try_create(path: &Path) -> io::Result<Self> {
        let existing = fs::metadata(path).ok();
        if existing.as_ref().is_some_and(|found| !found.is_file()) {
            let target = Target::Special(File::options().write(true).open(path)?);
            return Ok(Self { path: path.to_owned(), target });
        }
        // A link stays a link: the file behind it is the one to replace.
        let path = fs::canonicalize(path).or_else(|_| std::path::absolute(path))?;
        let folder = path.parent().unwrap_or(&path);
        // `tempfile` would make the file private; a result gets the usual permissions.
        let file = Builder::new()
            .prefix(TEMPORARY_PREFIX)
            .make_in(folder, |name| File::create_new(name))?;
        if let Some(existing) = existing {
            if existing.permissions().readonly() {
                return Err(io::ErrorKind::PermissionDenied.into());
            }
            file.as_file().set_permissions(existing.permissions())?;
        }
        let _guard = RemoveOnInterrupt::new(file.path());
        Ok(Self { path, target: Target::Temporary { file, _guard } })
    }

    /// Writes all of the file, and commits it.
    pub(crate) fn commit_with(mut self, contents: &str) -> Result<(), Error> {
        self.write_all(contents.as_bytes()).map_err(|error| unwritable(&self.path, &error))?;
        self.commit()
    }

    pub(crate) fn commit(self) -> Result<(), Error> {
        if let Target::Temporary { file, _guard } = self.target {
            file.persist(&self.path).map_err(|failed| unwritable(&self.path, &failed.error))?;
        }
        Ok(())
    }
}

impl Write for NewFile {
    fn write(&mut self, bytes: &[u8]) -> io::Result<usize> {
        match &mut self.target {
            Target::Temporary { file, .. } => file.as_file().write(bytes),
            Target::Special(file) => file.write(bytes),
        }
    }

    fn flush(&mut self) -> io::Result<()> {
        Ok(())
    }
}

/// Files that appear in a folder only on [`commit`](Self::commit), once all are written.
pub(crate) struct NewFolder {
    path: PathBuf,
    staging: TempDir,
    force: bool,
    _guard: RemoveOnInterrupt,
}

impl NewFolder {
    /// Without `force`, nothing that is in the folder already gets replaced.
    pub(crate) fn create(path: &Path, force: bool) -> Result<Self, Error> {
        let absolute = std::path::absolute(path).map_err(|error| unwritable(path, &error))?;
        // Staging on the same disk lets a rename move the files; the folder itself is made last.
        let nearest = absolute.ancestors().find(|folder| folder.exists()).unwrap_or(&absolute);
        let staging = Builder::new().prefix(TEMPORARY_PREFIX).tempdir_in(nearest);
        let staging = staging.map_err(|error| unwritable(path, &error))?;
        let _guard = RemoveOnInterrupt::new(staging.path());
        Ok(Self { path: path.to_owned(), staging, force, _guard })
    }

    /// Adds the file `name`, which may lie in a subfolder.
    pub(crate) fn write(
        &self,
        name: impl AsRef<Path>,
        contents: impl AsRef<[u8]>,
    ) -> Result<(), Error> {
        let (staged, path) = (self.staging.path().join(&name), self.path.join(&name));
        if !self.force && path.symlink_metadata().is_ok() {
            return Err(Error::input("exists already")
                .with_advice("choose another --out-dir, or replace its files with --force")
                .named(path.display()));
        }
        fs::create_dir_all(staged.parent().unwrap_or(&staged))
            .and_then(|()| fs::write(&staged, contents))
            .map_err(|error| unwritable(&path, &error))
    }

    /// Moves the files in. A subfolder replaces one of its name as a whole.
    pub(crate) fn commit(self) -> Result<(), Error> {
        let move_in = || {
            if let (Some(parent), false) = (self.path.parent(), self.path.exists()) {
                fs::create_dir_all(parent)?;
                // One rename, so that a kill leaves all of a new folder or none of it.
                if fs::rename(self.staging.path(), &self.path).is_ok() {
                    return Ok(());
                }
            }
            fs::create_dir_all(&self.path)?;
            for entry in fs::read_dir(self.staging.path())?.collect::<io::Result<Vec<_>>>()? {
                let target = self.path.join(entry.file_name());
                if self.force && entry.file_type()?.is_dir() && target.is_dir() {
                    fs::remove_dir_all(&target)?;
                }
                fs::rename(entry.path(), target)?;
            }
            Ok(())
        };
        move_in().map_err(|error| unwritable(&self.path, &error))
    }
}
