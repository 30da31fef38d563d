//! Finding the tests in a folder and below it.

use std::collections::BTreeSet;
use std::fmt::Display;
use std::fs::{self, File};
use std::io::Read;
use std::path::Path;

use crate::contest::StoredTest;
use crate::core::limits::BOARD_FILE_BYTES;
use crate::{Budget, Error};

type Stored = Box<dyn Iterator<Item = Result<StoredTest, Error>>>;

/// The tests in the order of their paths, each read when its turn comes. Zip archives are looked
/// into only if there are no loose tests, as they often hold the same ones.
pub(super) fn tests_in(folder: &Path, budget: &Budget) -> Result<Stored, Error> {
    let mut names = BTreeSet::new();
    list(folder, "", &mut names, budget)?;
    let root = folder.to_owned();
    let read = move |name: &str| read_all(File::open(root.join(name)), &root.join(name));
    let mut loose = paired(folder, names.clone(), read).peekable();
    if loose.peek().is_some() {
        return Ok(Box::new(loose));
    }
    let archives = names.iter().filter(|name| name.ends_with(".zip"));
    let archives =
        archives.map(|name| zipped(&folder.join(name))).collect::<Result<Vec<_>, _>>()?;
    let mut tests = archives.into_iter().flatten().peekable();
    if tests.peek().is_none() {
        return Err(Error::input("no tests are here")
            .named(folder.display())
            .with_advice("inputs are named like 01.dat, 01.in, name.i01a or input/input0.txt"));
    }
    Ok(Box::new(tests))
}

fn zipped(path: &Path) -> Result<Stored, Error> {
    let file = File::open(path).map_err(|error| unreadable(path, error))?;
    let mut archive = zip::ZipArchive::new(file).map_err(|error| unreadable(path, error))?;
    let names = (0..archive.len())
        .filter_map(|index| Some(archive.by_index_raw(index).ok()?.name().ok()?.to_string()));
    let (names, root) = (names.collect(), path.to_owned());
    Ok(paired(path, names, move |name| read_all(archive.by_name(name), &root.join(name))))
}

fn paired(
    root: &Path,
    names: BTreeSet<String>,
    read: impl FnMut(&str) -> Result<Vec<u8>, Error> + 'static,
) -> Stored {
    let root = root.to_owned();
    let placed = move |test: StoredTest| StoredTest {
        file: root.join(&test.file).display().to_string(),
        ..test
    };
    Box::new(StoredTest::among(names, read).map(move |test| test.map(&placed)))
}

/// Adds the ordinary files below `folder`. Hidden ones are left out, and so are links to folders,
/// which may lead in a circle.
fn list(
    folder: &Path,
    prefix: &str,
    names: &mut BTreeSet<String>,
    budget: &Budget,
) -> Result<(), Error> {
    budget.check()?;
    for entry in fs::read_dir(folder).map_err(|error| unreadable(folder, error))? {
        let entry = entry.map_err(|error| unreadable(folder, error))?;
        let name = entry.file_name().to_string_lossy().into_owned();
        if name.starts_with('.') {
            continue;
        } else if entry.file_type().is_ok_and(|kind| kind.is_dir()) {
            list(&entry.path(), &format!("{prefix}{name}/"), names, budget)?;
        } else if entry.path().is_file() {
            names.insert(format!("{prefix}{name}"));
        }
    }
    Ok(())
}

fn read_all(source: Result<impl Read, impl Display>, path: &Path) -> Result<Vec<u8>, Error> {
    let mut source = source.map_err(|error| unreadable(path, error))?.take(BOARD_FILE_BYTES as u64);
    let mut bytes = Vec::new();
    match source.read_to_end(&mut bytes).map_err(|error| unreadable(path, error))? {
        BOARD_FILE_BYTES => Err(unreadable(path, "it is larger than any test")),
        _ => Ok(bytes),
    }
}

fn unreadable(path: &Path, error: impl Display) -> Error {
    Error::input(format!("cannot be read: {error}")).named(path.display())
}
