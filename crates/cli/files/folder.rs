//! A folder of files that all appear together, or none of them.

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use tempfile::{Builder, TempDir};

use super::seal::{is_sealed, seal};
use super::target::{TEMPORARY_PREFIX, claim, unwritable};
use crate::Error;
use crate::cli::interrupt::{self, Cleanup};

/// No package has files deeper than this.
const DEPTH: usize = 4;

/// Files that appear in a folder only on [`commit`](Self::commit), once all are written.
pub(in crate::cli) struct NewFolder {
    /// As the user gave it, and with no link in it.
    path: PathBuf,
    real: PathBuf,
    /// Holds `new`, and during a commit what that displaces.
    scratch: TempDir,
    new: PathBuf,
    force: bool,
    _cleanup: Cleanup,
}

/// A file that is in the folder already.
pub(in crate::cli) struct Earlier {
    /// Its path in the folder, with `/` between the parts.
    pub(in crate::cli) name: String,
    /// Whether the toolkit is known to have written it as it is.
    pub(in crate::cli) is_ours: bool,
    /// Whether a new file has its name.
    pub(in crate::cli) is_in_the_way: bool,
}

impl NewFolder {
    /// Without `force`, nothing that is in the folder already gets replaced.
    pub(in crate::cli) fn create(path: &Path, force: bool) -> Result<Self, Error> {
        let create = || {
            let absolute = std::path::absolute(path)?;
            // Staging on the same disk lets a rename move the files; the folder itself is made last.
            let nearest = absolute.ancestors().find(|folder| folder.exists()).unwrap_or(&absolute);
            let missing = absolute.strip_prefix(nearest).unwrap_or(Path::new(""));
            let real: PathBuf = fs::canonicalize(nearest)?.join(missing).components().collect();
            claim(&real, false)?;
            let (scratch, _cleanup) = interrupt::undisturbed(|cleanups| {
                let scratch = Builder::new().prefix(TEMPORARY_PREFIX).tempdir_in(nearest)?;
                let cleanup = cleanups.remove(scratch.path());
                io::Result::Ok((scratch, cleanup))
            })?;
            let new = scratch.path().join("new");
            fs::create_dir(&new)?;
            Ok(Self { path: path.to_owned(), real, scratch, new, force, _cleanup })
        };
        create().map_err(|error| unwritable(path, &error))
    }

    /// Adds the file `name`, which may lie in a subfolder.
    pub(in crate::cli) fn write(
        &self,
        name: &str,
        contents: impl AsRef<[u8]>,
    ) -> Result<(), Error> {
        let (staged, path, contents) =
            (self.new.join(name), self.path.join(name), contents.as_ref());
        if !self.force && path.symlink_metadata().is_ok() {
            let error = Error::input("exists already").named(path.display());
            return Err(
                error.with_advice("choose another --out-dir, or replace its files with --force")
            );
        }
        let write = || {
            claim(&self.real.join(name), false)?;
            // Never the scratch folder itself, which must stay gone once it is cleaned up.
            for folder in
                Path::new(name).ancestors().skip(1).collect::<Vec<_>>().into_iter().rev().skip(1)
            {
                let _ = fs::create_dir(self.new.join(folder));
            }
            let mut file = File::create(&staged)?;
            file.write_all(contents)?;
            seal(&file, name, contents);
            Ok(())
        };
        write().map_err(|error| unwritable(&path, &error))
    }

    /// Lets the new file `name` be run, where that takes a permission.
    pub(in crate::cli) fn make_executable(&self, name: &str) -> Result<(), Error> {
        let allow = || {
            #[allow(unused_mut)]
            let mut permissions = fs::metadata(self.new.join(name))?.permissions();
            #[cfg(unix)]
            {
                use std::os::unix::fs::PermissionsExt;
                permissions.set_mode(permissions.mode() | (permissions.mode() & 0o444) >> 2);
            }
            fs::set_permissions(self.new.join(name), permissions)
        };
        allow().map_err(|error| unwritable(&self.path.join(name), &error))
    }

    /// The files in the folder whose names are `wanted`, which is asked of subfolders too.
    pub(in crate::cli) fn earlier(
        &self,
        wanted: impl Fn(&str) -> bool,
    ) -> Result<Vec<Earlier>, Error> {
        let mut names = Vec::new();
        if self.force && self.real.is_dir() {
            list(&self.real, "", &wanted, &mut names)
                .map_err(|error| unwritable(&self.path, &error))?;
        }
        let earlier = |name: String| Earlier {
            is_ours: is_sealed(&self.real, &name),
            is_in_the_way: self.new.join(&name).exists(),
            name,
        };
        Ok(names.into_iter().map(earlier).collect())
    }

    /// The error for a file that would have to go.
    pub(in crate::cli) fn refusal(&self, file: &Earlier) -> Error {
        Error::input("this may be your own work, and the toolkit removes only what it wrote")
            .with_advice("move or delete the file, or choose another --out-dir")
            .named(self.path.join(&file.name).display())
    }

    /// Moves the new files in and the `stale` ones out. On failure all is put back.
    pub(in crate::cli) fn commit<'a>(
        self,
        stale: impl Iterator<Item = &'a Earlier>,
    ) -> Result<(), Error> {
        let mut done = Vec::new();
        interrupt::undisturbed(|_| {
            let outcome = self.move_in(stale, &mut done);
            if outcome.is_err() {
                done.iter().rev().for_each(|(from, to)| _ = fs::rename(to, from));
            }
            outcome
        })
    }

    /// Each rename goes into `done`.
    fn move_in<'a>(
        &self,
        stale: impl Iterator<Item = &'a Earlier>,
        done: &mut Vec<(PathBuf, PathBuf)>,
    ) -> Result<(), Error> {
        let failed = |name: &Path, error| unwritable(&self.path.join(name), &error);
        let mut rename = |from: PathBuf, to: Option<PathBuf>| {
            let to = to.unwrap_or_else(|| self.scratch.path().join(done.len().to_string()));
            fs::rename(&from, &to).map(|()| done.push((from, to)))
        };
        for Earlier { name, .. } in stale {
            rename(self.real.join(name), None).map_err(|error| failed(name.as_ref(), error))?;
        }
        let mut names = vec![PathBuf::new()];
        while let Some(name) = names.pop() {
            let [new, place]: [PathBuf; 2] =
                [&self.new, &self.real].map(|root| root.join(&name).components().collect());
            let mut step = || match (place.symlink_metadata(), new.is_dir()) {
                // One rename, so that a kill leaves all of a new folder or none of it.
                (Err(_), _) => {
                    place.parent().into_iter().try_for_each(fs::create_dir_all)?;
                    rename(new.clone(), Some(place.clone()))
                }
                (Ok(_), true) if place.is_dir() => fs::read_dir(&new)?.try_for_each(|entry| {
                    entry.map(|entry| names.push(name.join(entry.file_name())))
                }),
                (Ok(old), false) if old.is_file() && self.force => {
                    rename(place.clone(), None)?;
                    rename(new.clone(), Some(place.clone()))
                }
                _ => Err(io::Error::other("something else has that name")),
            };
            step().map_err(|error| failed(&name, error))?;
        }
        Ok(())
    }
}

/// Adds the files below `root`'s subfolder `prefix`, in order.
fn list(
    root: &Path,
    prefix: &str,
    wanted: &impl Fn(&str) -> bool,
    names: &mut Vec<String>,
) -> io::Result<()> {
    let mut entries = fs::read_dir(root.join(prefix))?.collect::<io::Result<Vec<_>>>()?;
    entries.sort_by_key(fs::DirEntry::file_name);
    for entry in entries {
        let name = format!("{prefix}{}", entry.file_name().to_string_lossy());
        if !wanted(&name) {
            continue;
        } else if !entry.path().is_dir() {
            names.push(name);
        } else if name.split('/').count() < DEPTH {
            list(root, &format!("{name}/"), wanted, names)?;
        }
    }
    Ok(())
}
