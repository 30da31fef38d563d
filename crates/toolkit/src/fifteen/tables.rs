//! Pattern databases that are kept between runs.

use std::path::PathBuf;
use std::{fmt, io};

use puzzle_toolkit_core::Budget;
use puzzle_toolkit_fifteen::{CachedTables, Size, TableCache};
use serde::Serialize;

use super::family::Tiles;
use crate::error::Error;
use crate::outcome::Outcome;
use crate::puzzle::Family;

/// A file of pattern databases.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct StoredTables {
    /// Its length.
    pub bytes: u64,
    /// Where it is.
    #[serde(serialize_with = "lossily")]
    pub path: PathBuf,
    /// The boards that it serves, such as `4x4`.
    pub size: String,
}

fn lossily<S: serde::Serializer>(path: &std::path::Path, to: S) -> Result<S::Ok, S::Error> {
    to.collect_str(&path.display())
}

impl Tiles {
    /// Makes sure that `cache` holds the strongest databases for the size (4x4 by default) and the
    /// goal, and lists them.
    pub fn build_tables(
        &self,
        cache: &TableCache,
        budget: &Budget,
    ) -> Result<Vec<StoredTables>, Error> {
        let puzzle = &self.rules.puzzle(self.model(budget)?.position().size())?;
        let files = stored(cache, "written", cache.build(puzzle, budget)?)?;
        if files.is_empty() {
            return Err(Error::input(format!("there are no tables for {}", puzzle.size()))
                .with_advice(
                    "tables are available from 2x2 up to 25 cells; other boards are solved without them",
                ));
        }
        Ok(files)
    }
}

/// The files in `cache` for boards of `size`, or for all.
pub fn list_tables(cache: &TableCache, size: Option<Size>) -> Result<Vec<StoredTables>, Error> {
    stored(cache, "used", cache.list(size))
}

/// Removes what [`list_tables`] lists, and returns that.
pub fn clear_tables(cache: &TableCache, size: Option<Size>) -> Result<Vec<StoredTables>, Error> {
    stored(cache, "used", cache.clear(size))
}

fn stored(
    cache: &TableCache,
    use_made: &str,
    files: io::Result<Vec<CachedTables>>,
) -> Result<Vec<StoredTables>, Error> {
    let unusable = |error: io::Error| {
        Error::input(format!("cannot be {use_made}: {}", error.kind()))
            .named(cache.folder().display())
    };
    let file = |CachedTables { path, size, bytes, .. }| StoredTables {
        bytes,
        path,
        size: size.to_string(),
    };
    Ok(files.map_err(unusable)?.into_iter().map(file).collect())
}

impl fmt::Display for StoredTables {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "{} {:6.1} MB  {}", self.size, self.bytes as f64 / 1e6, self.path.display())
    }
}

impl Outcome for StoredTables {}
