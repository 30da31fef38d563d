//! The tables and the pruner at hand for one puzzle, and when to get better ones.
//!
//! Costs are counted in search nodes. Something is fetched once the search without it would cost
//! as much as fetching it, so neither an easy board nor a hard one waits long for nothing.

use puzzle_toolkit_core::{Advice, Budget, Setting, Stop};

use super::pruner::Pruner;
use crate::tables::{Frame, Plan, TableCache, Tables};
use crate::{Puzzle, Size};

/// Larger tables are written only on request.
const MOST_BYTES_UNASKED: usize = 100_000_000;
const PLACEMENTS_A_NODE: u64 = 3;
const LOADED_BYTES_A_NODE: u64 = 400;
/// The first tables gain so much more than later ones that they are fetched this much sooner.
const FIRST_TABLES_HASTE: u64 = 8;
/// A few hard boards say little about the rest: before a build, they are averaged with this many.
const CAUTION: u64 = 30;
/// The longest run that each pruner knows, and the nodes that repay making it.
const PRUNERS: [(usize, u64); 4] = [(2, 0), (8, 20_000), (11, 1_000_000), (14, 60_000_000)];

#[derive(Debug)]
pub(crate) struct Stock {
    size: Size,
    frame: Option<Frame>,
    pub(crate) tables: Option<Tables>,
    pub(crate) pruner: Pruner,
    /// The stronger tables, each with the length of its file if it has one.
    offers: Vec<(Plan, Option<u64>)>,
    pruners: &'static [(usize, u64)],
    /// Nodes spent with the present tables.
    pub(super) spent: u64,
    /// Boards solved with them.
    pub(super) solved: u64,
}

/// What every [`Stock`] of a solver shares.
#[derive(Debug, Default)]
pub(crate) struct Supply {
    pub(crate) cache: Option<TableCache>,
    pub(crate) boards_ahead: u64,
    pub(crate) notes: Vec<Advice>,
}

impl Stock {
    pub(crate) fn new(puzzle: &Puzzle, supply: &Supply) -> Self {
        let frame = Frame::new(puzzle.size(), puzzle.home(0));
        let offer = |plan| {
            let bytes = supply.cache.as_ref().and_then(|cache| cache.stored_bytes(&plan));
            (plan, bytes)
        };
        let offers = frame.iter().flat_map(Frame::plans).map(offer).collect();
        let (size, pruner, pruners) = (puzzle.size(), Pruner::of_reversals(), &PRUNERS[1..]);
        Self { size, frame, tables: None, pruner, offers, pruners, spent: 0, solved: 0 }
    }

    pub(crate) fn frame_and_tables(&self) -> Option<(&Frame, &Tables)> {
        self.frame.as_ref().zip(self.tables.as_ref())
    }

    /// The nodes that may be spent before something better is worth fetching.
    pub(super) fn allowance(&self, supply: &Supply) -> u64 {
        let tables = self.offers.iter().map(|offer| self.cost(offer, supply));
        let least = tables.chain(self.pruners.first().map(|pruner| pruner.1)).min();
        least.map_or(u64::MAX, |cost| cost.saturating_sub(self.spent))
    }

    /// Fetches the best of what `nodes` more would pay for.
    pub(super) fn improve(
        &mut self,
        nodes: u64,
        supply: &mut Supply,
        budget: &Budget,
    ) -> Result<(), Stop> {
        let work = self.spent.saturating_add(nodes);
        if let Some(best) = self.offers.iter().rposition(|offer| self.cost(offer, supply) <= work) {
            return self.fetch(best, supply, budget);
        }
        if let Some(best) = self.pruners.iter().rposition(|pruner| pruner.1 <= work) {
            match Pruner::new(self.size, self.pruners[best].0, budget) {
                Err(Stop::Memory) => {}
                pruner => self.pruner = pruner?,
            }
            self.pruners = &self.pruners[best + 1..];
        }
        Ok(())
    }

    /// Makes sure of some tables, if the puzzle has any and they fit the memory.
    pub(crate) fn fetch_first(&mut self, supply: &mut Supply, budget: &Budget) -> Result<(), Stop> {
        if self.tables.is_none() && !self.offers.is_empty() {
            self.fetch(0, supply, budget)?;
        }
        Ok(())
    }

    fn cost(&self, (plan, stored): &(Plan, Option<u64>), supply: &Supply) -> u64 {
        // The boards ahead are taken to be like those behind.
        let repeats = |more: u64| (supply.boards_ahead / (self.solved + more)).max(1);
        let cost = match stored {
            Some(bytes) => bytes / LOADED_BYTES_A_NODE / repeats(1),
            None => plan.placements() / PLACEMENTS_A_NODE / repeats(CAUTION),
        };
        let is_first = self.tables.is_none() && self.offers[0].0 == *plan;
        if is_first { cost / FIRST_TABLES_HASTE } else { cost }
    }

    fn fetch(&mut self, offer: usize, supply: &mut Supply, budget: &Budget) -> Result<(), Stop> {
        let (plan, stored) = &self.offers[offer];
        match supply.tables(plan, stored.is_some(), budget) {
            Ok(tables) => {
                (self.tables, self.spent, self.solved) = (Some(tables), 0, 0);
                self.offers.drain(..=offer);
            }
            Err(Stop::Memory) => {
                let name = plan.name();
                supply
                    .notes
                    .push(format!("the {name} tables would help, but need more memory").into());
                self.offers.truncate(offer);
            }
            Err(stop) => return Err(stop),
        }
        Ok(())
    }
}

impl Supply {
    fn tables(&mut self, plan: &Plan, was_stored: bool, budget: &Budget) -> Result<Tables, Stop> {
        let Some(cache) = &self.cache else { return Tables::build(plan, budget) };
        if let Some(tables) = cache.load(plan, budget)? {
            return Ok(tables);
        }
        let (tables, name, size) = (Tables::build(plan, budget)?, plan.name(), plan.size);
        if was_stored {
            self.notes
                .push(format!("the stored {name} tables were damaged, and are built anew").into());
        }
        if tables.bytes() > MOST_BYTES_UNASKED && !was_stored {
            let note = format!(
                "the {name} tables were built for this run only; to keep them ({} MB), run \
                 `tables build` with ",
                tables.bytes() / 1_000_000
            );
            self.notes
                .push(Advice::from(note) + Setting::new("size").to(size) + " and the same goal");
        } else if let Err(error) = cache.save(&tables, budget) {
            budget.check()?;
            let folder = cache.folder().display();
            self.notes.push(
                format!("cannot keep tables in {folder} ({}); working from memory", error.kind())
                    .into(),
            );
        }
        Ok(tables)
    }
}
