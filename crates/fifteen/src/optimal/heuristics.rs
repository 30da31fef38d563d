//! The pattern databases and duplicate pruners of one puzzle, built or loaded on demand.

use puzzle_toolkit_core::{Advice, Budget, Setting, Stop};

use super::duplicates::DuplicatePruner;
use super::patterns::{PatternSpace, View};
use crate::pattern_db::{Databases, Frame, Partition, TableCache};
use crate::{Puzzle, Size};

/// Larger databases are saved to the cache only on request.
const MAX_BYTES_UNASKED: usize = 100_000_000;
/// For each level of pruner, the longest run of moves that it knows, and its cost in search nodes.
pub(super) const PRUNERS: [(usize, u64); 4] =
    [(2, 0), (8, 20_000), (11, 1_000_000), (14, 60_000_000)];

/// The state that a solver shares between its puzzles.
#[derive(Debug, Default)]
pub(crate) struct SharedState {
    pub(crate) cache: Option<TableCache>,
    pub(crate) boards_ahead: u64,
    pub(crate) notes: Vec<Advice>,
}

/// Which levels a search uses. The default is Manhattan distance, with only reversals pruned.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Strength {
    pub(super) databases: Option<usize>,
    pub(super) has_catalogue: bool,
    pub(super) pruner: usize,
}

#[derive(Debug)]
pub(super) struct Heuristics {
    size: Size,
    frame: Option<Frame>,
    /// From the quickest to build to the strongest.
    pub(super) levels: Vec<Level>,
    /// The stored partitions of the frame's catalogue, which go with the last level.
    pub(super) catalogue: Vec<Level>,
    pruners: [Option<DuplicatePruner>; PRUNERS.len()],
}

#[derive(Debug)]
pub(super) struct Level {
    pub(super) partition: Partition,
    /// The length of its file in the cache, if it has one.
    pub(super) stored_bytes: Option<u64>,
    pub(super) databases: Option<Databases>,
}

impl Heuristics {
    pub(super) fn new(puzzle: &Puzzle, shared: &SharedState) -> Self {
        let frame = Frame::new(puzzle.size(), puzzle.home(0));
        let level = |partition| Level {
            stored_bytes: shared.cache.as_ref().and_then(|cache| cache.stored_bytes(&partition)),
            partition,
            databases: None,
        };
        let levels = frame.iter().flat_map(Frame::partitions).map(level).collect();
        let mut catalogue: Vec<_> = frame.iter().flat_map(Frame::catalogue).map(level).collect();
        catalogue.retain(|level| level.stored_bytes.is_some());
        let pruners = std::array::from_fn(|level| (level == 0).then(DuplicatePruner::of_reversals));
        Self { size: puzzle.size(), frame, levels, catalogue, pruners }
    }

    pub(super) fn pruner(&self, strength: Strength) -> &DuplicatePruner {
        self.pruners[strength.pruner].as_ref().expect("a level is fetched before it is used")
    }

    /// `None` if `strength` has no databases.
    pub(super) fn space<'a>(
        &'a self,
        puzzle: &'a Puzzle,
        strength: Strength,
    ) -> Option<PatternSpace<'a>> {
        let databases = self.levels[strength.databases?].databases.as_ref()?;
        Some(PatternSpace::new(puzzle, self.frame.as_ref()?, databases, self.pruner(strength)))
    }

    /// The views of all the databases of `strength`, if that has the catalogue.
    pub(super) fn catalogue_views(
        &self,
        puzzle: &Puzzle,
        strength: Strength,
    ) -> Option<Vec<View<'_>>> {
        let frame = self.frame.as_ref().filter(|_| strength.has_catalogue)?;
        let levels = self.levels.last().into_iter().chain(&self.catalogue);
        let loaded = levels.filter_map(|level| level.databases.as_ref());
        Some(loaded.flat_map(|databases| View::all(puzzle, frame, databases)).collect())
    }

    /// Loads the catalogue's undamaged databases, using at most half of the remaining memory.
    pub(super) fn fetch_catalogue(
        &mut self,
        shared: &mut SharedState,
        budget: &Budget,
    ) -> Result<(), Stop> {
        let Some(cache) = shared.cache.clone() else { return Ok(()) };
        let budget = budget.clone().with_memory_allowance(budget.memory_left() / 2);
        for Level { partition, databases, .. } in &mut self.catalogue {
            let name = partition.name();
            match cache.load(partition, &budget) {
                Ok(None) => shared.note(format!(
                    "the stored {name} tables are damaged; `tables build` mends them"
                )),
                Ok(Some(mut loaded)) => {
                    let last = self.levels.last().and_then(|level| level.databases.as_ref());
                    last.into_iter().for_each(|last| loaded.share_indexes(last));
                    *databases = Some(loaded);
                }
                Err(Stop::Memory) => {
                    shared.note(format!("the {name} tables would help, but need more memory"));
                    break;
                }
                Err(stop) => return Err(stop),
            }
        }
        Ok(())
    }

    pub(super) fn fetch_pruner(&mut self, level: usize, budget: &Budget) -> Result<(), Stop> {
        if self.pruners[level].is_none() {
            self.pruners[level] = Some(DuplicatePruner::new(self.size, PRUNERS[level].0, budget)?);
        }
        Ok(())
    }

    pub(super) fn fetch_databases(
        &mut self,
        level: usize,
        shared: &mut SharedState,
        budget: &Budget,
    ) -> Result<(), Stop> {
        let level = &mut self.levels[level];
        if level.databases.is_none() {
            level.databases = Some(shared.load_or_build(level, budget)?);
        }
        Ok(())
    }
}

impl SharedState {
    pub(super) fn note(&mut self, note: impl Into<Advice>) {
        self.notes.push(note.into());
    }

    fn load_or_build(&mut self, level: &Level, budget: &Budget) -> Result<Databases, Stop> {
        let (partition, was_stored) = (&level.partition, level.stored_bytes.is_some());
        let Some(cache) = self.cache.clone() else { return Databases::build(partition, budget) };
        if let Some(databases) = cache.load(partition, budget)? {
            return Ok(databases);
        }
        let (databases, name) = (Databases::build(partition, budget)?, partition.name());
        if was_stored {
            self.note(format!("the stored {name} tables were damaged, and are built anew"));
        }
        if databases.bytes() > MAX_BYTES_UNASKED && !was_stored {
            let note = format!(
                "the {name} tables were built for this run only; to keep them ({} MB), run \
                 `tables build` with ",
                databases.bytes() / 1_000_000
            );
            let size = Setting::new("size").to(partition.size);
            self.note(Advice::from(note) + size + " and the same goal");
        } else if let Err(error) = cache.save(&databases, budget) {
            budget.check()?;
            let (folder, cause) = (cache.folder().display(), error.kind());
            self.note(format!("cannot keep tables in {folder} ({cause}); working from memory"));
        }
        Ok(databases)
    }
}
