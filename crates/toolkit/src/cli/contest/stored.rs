//! Finding the tests in a folder and below it.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt::Display;
use std::fs::{self, File};
use std::io::Read;
use std::path::{MAIN_SEPARATOR, Path};

use walkdir::{DirEntry, WalkDir};

use crate::cli::files::{Lock, claim_input};
use crate::contest::StoredTest;
use crate::core::limits::BOARD_FILE_BYTES;
use crate::{Budget, Error};

type Stored = Box<dyn Iterator<Item = Result<StoredTest, Error>>>;

/// The tests in the order of their paths, each read when its turn comes. Zip archives are looked
/// into only if there are no loose tests, as they often hold the same ones.
pub(super) fn tests_in(folder: &Path, budget: &Budget) -> Result<Stored, Error> {
    let names = list(folder, budget)?;
    claim_input(&folder.join(Lock::NAME))?;
    let Lock { subtasks, is_unfinished, .. } = Lock::read(folder)?.unwrap_or_default();
    if is_unfinished {
        let error =
            Error::input("the command that wrote this folder was killed before it finished");
        return Err(error.named(folder.display()).with_advice("run that command again"));
    }
    let root = folder.to_owned();
    let read = move |name: &str| {
        let path = root.join(name);
        claim_input(&path).and_then(|()| read_all(File::open(&path), &path))
    };
    let mut loose = paired(folder, names.clone(), &subtasks, read).peekable();
    if loose.peek().is_some() {
        return Ok(Box::new(loose));
    }
    let archives = names.iter().filter(|name| name.ends_with(".zip"));
    let archives = archives
        .map(|name| zipped(&folder.join(name), &subtasks))
        .collect::<Result<Vec<_>, _>>()?;
    let mut tests = archives.into_iter().flatten().peekable();
    if tests.peek().is_none() {
        return Err(Error::input("no tests were found")
            .named(folder.display())
            .with_advice("inputs are named like 01.dat, 01.in, name.i01a or input/input0.txt"));
    }
    Ok(Box::new(tests))
}

fn zipped(path: &Path, subtasks: &BTreeMap<String, usize>) -> Result<Stored, Error> {
    claim_input(path)?;
    let file = File::open(path).map_err(|error| unreadable(path, error))?;
    let mut archive = zip::ZipArchive::new(file).map_err(|error| unreadable(path, error))?;
    let names = (0..archive.len())
        .filter_map(|index| Some(archive.by_index_raw(index).ok()?.name().ok()?.to_string()));
    let (names, root) = (names.collect(), path.to_owned());
    Ok(paired(path, names, subtasks, move |name| read_all(archive.by_name(name), &root.join(name))))
}

fn paired(
    root: &Path,
    names: BTreeSet<String>,
    subtasks: &BTreeMap<String, usize>,
    read: impl FnMut(&str) -> Result<Vec<u8>, Error> + 'static,
) -> Stored {
    let (root, subtasks) = (root.to_owned(), subtasks.clone());
    let placed = move |test: StoredTest| StoredTest {
        subtask: subtasks.get(&test.file).copied().or(test.subtask),
        file: root.join(&test.file).display().to_string(),
        ..test
    };
    Box::new(StoredTest::among(names, read).map(move |test| test.map(&placed)))
}

/// The ordinary files below `folder`. Hidden ones are left out, and so are links to folders, which
/// may lead in a circle.
fn list(folder: &Path, budget: &Budget) -> Result<BTreeSet<String>, Error> {
    fs::read_dir(folder).map_err(|error| unreadable(folder, error))?;
    let is_shown = |entry: &DirEntry| !entry.file_name().as_encoded_bytes().starts_with(b".");
    let mut names = BTreeSet::new();
    for entry in WalkDir::new(folder).min_depth(1).into_iter().filter_entry(is_shown) {
        budget.check()?;
        let path = entry.map_err(|error| unreadable(folder, error))?.into_path();
        if let (true, Ok(name)) = (path.is_file(), path.strip_prefix(folder)) {
            names.insert(name.to_string_lossy().replace(MAIN_SEPARATOR, "/"));
        }
    }
    Ok(names)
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
