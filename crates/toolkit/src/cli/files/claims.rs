//! The files that this command reads and writes, so that no output replaces an input or another output.
//!
//! Files are compared by identity, not by name, so links and other paths to a file count too.

use std::collections::BTreeSet;
use std::fs::{self, Metadata};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, MutexGuard, PoisonError};

use super::target::unwritable;
use crate::Error;

static CLAIMS: Mutex<Claims> = Mutex::new(Claims { inputs: BTreeSet::new(), outputs: Vec::new() });

const ALSO_INPUT: &str = "this command reads that file too";

struct Claims {
    inputs: BTreeSet<Identity>,
    outputs: Vec<Identity>,
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
enum Identity {
    /// The device and the inode.
    #[cfg(unix)]
    File(u64, u64),
    /// A path with no link in it.
    Path(PathBuf),
}

impl Identity {
    /// `None` for a terminal, a pipe or a device, which loses nothing by being shared.
    #[cfg(unix)]
    fn of(_: &Path, file: &Metadata) -> Option<Self> {
        use std::os::unix::fs::MetadataExt;
        file.is_file().then(|| Self::File(file.dev(), file.ino()))
    }

    #[cfg(not(unix))]
    fn of(path: &Path, file: &Metadata) -> Option<Self> {
        fs::canonicalize(path).ok().filter(|_| file.is_file()).map(Self::Path)
    }

    fn at(path: &Path) -> Option<Self> {
        Self::of(path, &fs::metadata(path).ok()?)
    }
}

fn claims() -> MutexGuard<'static, Claims> {
    CLAIMS.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Records that `path` is read. Fails if it is an output.
pub(in crate::cli) fn claim_input(path: &Path) -> Result<(), Error> {
    claim_input_as(path, path.display())
}

/// The same for the file that standard input comes from, if there is one.
pub(in crate::cli) fn claim_standard_input() -> Result<(), Error> {
    claim_input_as(Path::new("/dev/stdin"), "standard input")
}

fn claim_input_as(path: &Path, name: impl std::fmt::Display) -> Result<(), Error> {
    let (Some(file), mut claims) = (Identity::at(path), claims()) else { return Ok(()) };
    if claims.outputs.contains(&file) {
        let error = Error::input("this file is both an input and an output").named(name);
        return Err(error.with_advice("write the result to another file"));
    }
    claims.inputs.insert(file);
    Ok(())
}

/// Fails if `real`, a path with no link in it, is an input or an output already.
pub(super) fn check_unclaimed(real: &Path) -> io::Result<()> {
    let (file, claims) = (Identity::at(real).unwrap_or(Identity::Path(real.into())), claims());
    if claims.inputs.contains(&file) {
        Err(io::Error::other(ALSO_INPUT))
    } else if claims.outputs.contains(&file) {
        Err(io::Error::other("this command already writes another output there"))
    } else {
        Ok(())
    }
}

/// Records that `real` is replaced.
pub(super) fn claim_output(real: &Path) -> io::Result<()> {
    check_unclaimed(real)?;
    claims().outputs.push(Identity::at(real).unwrap_or(Identity::Path(real.into())));
    Ok(())
}

/// Records that an open descriptor is written to. Several outputs may share it, as they append.
pub(super) fn claim_stream(path: &Path) -> io::Result<()> {
    let (Some(file), mut claims) = (Identity::at(path), claims()) else { return Ok(()) };
    if claims.inputs.contains(&file) {
        return Err(io::Error::other(ALSO_INPUT));
    }
    claims.outputs.push(file);
    Ok(())
}

/// Records the file that standard output is sent to, if there is one.
pub(in crate::cli) fn claim_standard_output() -> Result<(), Error> {
    claim_stream(Path::new("/dev/stdout"))
        .map_err(|error| unwritable(Path::new("standard output"), &error))
}
