//! Pattern databases on disk.
//!
//! A file holds the tables and then one checksum per chunk. The checksums also cover the format,
//! the partition and the chunk's number, so there is no header to parse and one file cannot be
//! mistaken for another. A file is copied into memory as it is checked, so later changes to it do
//! no harm.

use std::fs::{self, File};
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use puzzle_toolkit_core::{Budget, Stop};
use rayon::prelude::*;
use twox_hash::XxHash3_64;

use super::databases::Databases;
use super::partition::{Frame, Partition};
use crate::{Puzzle, Size};

/// Raise this whenever the same partition would give other bytes.
const FORMAT: u32 = 1;
const CHUNK_BYTES: usize = 1 << 19;
const CHUNKS_PER_TASK: usize = 8;
const PREFIX: &str = "tiles-";

/// A folder in which pattern databases ("tables") are kept between runs. Many processes may share it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct TableCache {
    folder: PathBuf,
}

/// A file in a [`TableCache`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct CachedTables {
    /// Where it is.
    pub path: PathBuf,
    /// The size of board that it is for, with no more rows than columns. It also serves the
    /// transposed size.
    pub size: Size,
    /// Its length.
    pub bytes: u64,
}

impl TableCache {
    /// The cache in `folder`, which is made when it is first written to.
    pub fn new(folder: impl Into<PathBuf>) -> Self {
        Self { folder: folder.into() }
    }

    /// The folder.
    pub fn folder(&self) -> &Path {
        &self.folder
    }

    /// Makes sure that the cache holds all the tables of `puzzle`, and lists them. Single rows and
    /// boards of more than 25 cells have none. The inner error is a failure to write.
    pub fn build(
        &self,
        puzzle: &Puzzle,
        budget: &Budget,
    ) -> Result<io::Result<Vec<CachedTables>>, Stop> {
        let mut files = Vec::new();
        let frame = Frame::new(puzzle.size(), puzzle.home(0));
        for partition in frame.iter().flat_map(|it| [it.partitions(), it.catalogue()].concat()) {
            if self.load(&partition, budget)?.is_none() {
                // Creates the file first, so that an unwritable folder fails before the long build.
                let saved = match self.temporary(&partition).map(drop) {
                    Ok(()) => self.save(&Databases::build(&partition, budget)?, budget),
                    unwritable => unwritable,
                };
                if let Err(error) = saved {
                    return budget.check().map(|()| Err(error));
                }
            }
            files.extend(describe(self.path(&partition)));
        }
        Ok(Ok(files))
    }

    /// The files for boards of `size`, or for all: also those of other releases and unfinished ones.
    pub fn list(&self, size: Option<Size>) -> io::Result<Vec<CachedTables>> {
        let entries = match fs::read_dir(&self.folder) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => return Ok(Vec::new()),
            entries => entries?.collect::<io::Result<Vec<_>>>()?,
        };
        let sides = |size: Size| (size.rows().min(size.cols()), size.cells());
        let mut files: Vec<_> = entries.iter().filter_map(|entry| describe(entry.path())).collect();
        files.retain(|file| size.is_none_or(|size| sides(size) == sides(file.size)));
        files.sort_by_key(|file| (sides(file.size), file.bytes, file.path.clone()));
        Ok(files)
    }

    /// Removes what [`list`](Self::list) lists, and returns that.
    pub fn clear(&self, size: Option<Size>) -> io::Result<Vec<CachedTables>> {
        let files = self.list(size)?;
        files.iter().try_for_each(|file| fs::remove_file(&file.path))?;
        Ok(files)
    }

    /// The length of the partition's file, if there is one.
    pub(crate) fn stored_bytes(&self, partition: &Partition) -> Option<u64> {
        fs::metadata(self.path(partition)).ok().filter(fs::Metadata::is_file).map(|file| file.len())
    }

    /// `None` if the file is missing or damaged.
    pub(crate) fn load(
        &self,
        partition: &Partition,
        budget: &Budget,
    ) -> Result<Option<Databases>, Stop> {
        let Some(stored) = self.stored_bytes(partition) else { return Ok(None) };
        let mut tables = Databases::empty(partition, budget)?;
        let (path, bytes) = (self.path(partition), tables.bytes());
        let open_at = |offset: usize| {
            let mut file = File::open(&path).ok()?;
            file.seek(SeekFrom::Start(offset as u64)).ok().map(|_| file)
        };
        let mut sums = vec![[0; 8]; bytes.div_ceil(CHUNK_BYTES)];
        let is_sound = stored == (bytes + 8 * sums.len()) as u64
            && open_at(bytes)
                .is_some_and(|mut file| file.read_exact(sums.as_flattened_mut()).is_ok())
            && tables.bits.par_chunks_mut(CHUNKS_PER_TASK * CHUNK_BYTES).enumerate().all(
                |(task, part)| {
                    let first = task * CHUNKS_PER_TASK;
                    let Some(mut file) = open_at(first * CHUNK_BYTES) else { return false };
                    (first..).zip(part.chunks_mut(CHUNK_BYTES)).all(|(number, chunk)| {
                        budget.check().is_ok()
                            && file.read_exact(chunk).is_ok()
                            && checksum(partition, number, chunk) == sums[number]
                    })
                },
            );
        budget.check()?;
        Ok(is_sound.then_some(tables))
    }

    /// Writes under a temporary name, so that no reader ever sees half a file.
    pub(crate) fn save(&self, tables: &Databases, budget: &Budget) -> io::Result<()> {
        let (mut file, mut sums) = (self.temporary(&tables.partition)?, Vec::new());
        for (number, chunk) in tables.bits.chunks(CHUNK_BYTES).enumerate() {
            budget.check().map_err(io::Error::other)?;
            file.as_file_mut().write_all(chunk)?;
            sums.extend(checksum(&tables.partition, number, chunk));
        }
        file.as_file_mut().write_all(&sums)?;
        file.persist(self.path(&tables.partition)).map(drop).map_err(|failed| failed.error)
    }

    fn temporary(&self, partition: &Partition) -> io::Result<tempfile::NamedTempFile> {
        fs::create_dir_all(&self.folder)?;
        let prefix = format!("{PREFIX}{}-", partition.size);
        let mut builder = tempfile::Builder::new();
        builder
            .prefix(&prefix)
            .suffix(".unfinished")
            .make_in(&self.folder, |path| File::create_new(path))
    }

    fn path(&self, partition: &Partition) -> PathBuf {
        let Partition { size, blank, .. } = partition;
        self.folder
            .join(format!("{PREFIX}{size}-blank{blank}-{}-v{FORMAT}.table", partition.name()))
    }
}

fn describe(path: PathBuf) -> Option<CachedTables> {
    path.extension().filter(|&ending| ending == "table" || ending == "unfinished")?;
    let size = path.file_name()?.to_str()?.strip_prefix(PREFIX)?.split('-').next()?.parse().ok()?;
    let bytes = fs::metadata(&path).ok().filter(fs::Metadata::is_file)?.len();
    Some(CachedTables { path, size, bytes })
}

fn checksum(partition: &Partition, number: usize, chunk: &[u8]) -> [u8; 8] {
    let numbers =
        [partition.size.rows(), partition.size.cols(), partition.blank, number].map(|n| n as u32);
    let key: Vec<_> = [FORMAT]
        .iter()
        .chain(&numbers)
        .chain(&partition.patterns)
        .flat_map(|n| n.to_le_bytes())
        .collect();
    XxHash3_64::oneshot_with_seed(XxHash3_64::oneshot(&key), chunk).to_le_bytes()
}
