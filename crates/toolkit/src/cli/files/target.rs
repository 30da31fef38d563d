//! Where a path leads.

use std::fs::{self, File};
use std::io;
use std::path::{Path, PathBuf};

use crate::Error;

pub(super) const TEMPORARY_PREFIX: &str = ".toolkit-";
/// As many as Linux follows.
const MAX_LINKS: usize = 40;

pub(super) fn unwritable(path: &Path, error: &io::Error) -> Error {
    // The full message of `tempfile` names a file that the user never asked for.
    let cause = error.to_string();
    let cause = cause.split(" at path ").next().unwrap_or_default();
    Error::input(format!("cannot be written: {cause}")).named(path.display())
}

pub(super) enum Target {
    /// An ordinary file or none, at this path with no link in it.
    Ordinary(PathBuf),
    /// A device, a pipe or a descriptor that the process was given. These are written in place.
    Stream(File),
}

impl Target {
    /// Follows links one by one, so that a dangling one still tells where the file is to be.
    pub(super) fn of(path: &Path) -> io::Result<Self> {
        let mut path = std::path::absolute(path)?;
        for _ in 0..MAX_LINKS {
            let (Some(folder), Some(name)) = (path.parent(), path.file_name()) else { break };
            let folder = fs::canonicalize(folder)?;
            let real = folder.join(name);
            if folder.ends_with("fd") && (folder.starts_with("/proc") || folder.starts_with("/dev"))
            {
                return descriptor(&real).map(Self::Stream);
            }
            match fs::symlink_metadata(&real) {
                Ok(found) if found.is_symlink() => path = folder.join(fs::read_link(&real)?),
                Ok(found) if !found.is_file() => break,
                _ => return Ok(Self::Ordinary(real)),
            }
        }
        // For a folder or a circle of links, this fails with the right words.
        File::options().write(true).open(path).map(Self::Stream)
    }
}

/// Opening a descriptor by its name starts at the top of its file. A copy shares its offset.
fn descriptor(path: &Path) -> io::Result<File> {
    #[cfg(unix)]
    {
        use std::os::fd::AsFd;
        if path.ends_with("1") {
            return io::stdout().as_fd().try_clone_to_owned().map(File::from);
        } else if path.ends_with("2") {
            return io::stderr().as_fd().try_clone_to_owned().map(File::from);
        }
    }
    File::options().append(true).open(path)
}
