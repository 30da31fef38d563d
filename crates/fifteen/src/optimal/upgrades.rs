//! When to build a stronger pattern database or duplicate pruner.
//!
//! Costs are counted in search nodes. An upgrade is made once the search has cost as much as the
//! upgrade would. So an easy board does not wait for tables, and a hard one soon gets them.

use puzzle_toolkit_core::{Budget, Stop};

use super::heuristics::{Heuristics, PRUNERS, SharedState, Strength};

/// Building this many placements of a pattern takes as long as searching a node.
const PLACEMENTS_PER_NODE: u64 = 3;
/// So does loading this many bytes.
const LOADED_BYTES_PER_NODE: u64 = 400;
/// The first databases save so much more than later ones that their cost is divided by this.
const FIRST_DATABASES_DISCOUNT: u64 = 8;
/// A catalogue saves little until a search can afford trials, so its cost is multiplied by this.
const CATALOGUE_PREMIUM: u64 = 4;
/// A few hard boards say little about the rest of a file. So when deciding on a build, the average
/// work per board is taken as if this many more boards had been solved at no cost.
const PRIOR_BOARDS: u64 = 30;

/// The heuristics that a search uses, and the work done towards stronger ones.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Upgrades {
    pub(super) strength: Strength,
    /// Nodes generated with the present databases.
    pub(super) spent: u64,
    /// Boards solved with them.
    pub(super) solved: u64,
    /// The first level of databases that did not fit the memory.
    too_large: Option<usize>,
    /// The same for the pruners.
    too_large_pruner: Option<usize>,
    is_repeatable: bool,
}

impl Upgrades {
    /// For a search that may give up. Whether it does must depend on the board alone, so these
    /// upgrades ignore the cache and other boards, and a lack of memory ends the work.
    pub(crate) fn repeatable() -> Self {
        Self { is_repeatable: true, ..Self::default() }
    }

    /// The nodes that may be spent before an upgrade is due.
    pub(super) fn allowance(&self, heuristics: &Heuristics, shared: &SharedState) -> u64 {
        let offers = self.databases(heuristics, shared).chain(self.pruners());
        let costs = offers.map(|(_, cost)| cost).chain(self.catalogue(heuristics));
        costs.map(|cost| cost.saturating_sub(self.spent)).min().unwrap_or(u64::MAX)
    }

    /// Makes the strongest upgrade that `nodes` more would pay for.
    pub(super) fn upgrade(
        &mut self,
        nodes: u64,
        heuristics: &mut Heuristics,
        shared: &mut SharedState,
        budget: &Budget,
    ) -> Result<(), Stop> {
        let work = self.spent.saturating_add(nodes);
        let is_paid = |&(_, cost): &(usize, u64)| cost <= work;
        if let Some((level, _)) = self.databases(heuristics, shared).filter(is_paid).last() {
            match heuristics.fetch_databases(level, shared, budget) {
                Ok(()) => (self.strength.databases, self.spent, self.solved) = (Some(level), 0, 0),
                Err(Stop::Memory) if !self.is_repeatable => {
                    let name = heuristics.levels[level].partition.name();
                    shared.note(format!("the {name} tables would help, but need more memory"));
                    self.too_large = Some(level);
                }
                Err(stop) => return Err(stop),
            }
        } else if self.catalogue(heuristics).is_some_and(|cost| cost <= work) {
            heuristics.fetch_catalogue(shared, budget)?;
            self.strength.has_catalogue = true;
        } else if let Some((level, _)) = self.pruners().filter(is_paid).last() {
            match heuristics.fetch_pruner(level, budget) {
                Ok(()) => self.strength.pruner = level,
                Err(Stop::Memory) if !self.is_repeatable => self.too_large_pruner = Some(level),
                Err(stop) => return Err(stop),
            }
        }
        Ok(())
    }

    /// The levels of the stronger databases, each with its cost.
    fn databases(
        &self,
        heuristics: &Heuristics,
        shared: &SharedState,
    ) -> impl Iterator<Item = (usize, u64)> {
        let first = self.strength.databases.map_or(0, |level| level + 1);
        (first..self.too_large.unwrap_or(heuristics.levels.len())).map(move |number| {
            let level = &heuristics.levels[number];
            let build = level.partition.placements() / PLACEMENTS_PER_NODE;
            // The cost is shared by the remaining boards, which are assumed to be as hard as the
            // solved ones.
            let shares = |prior: u64| (shared.boards_ahead / (self.solved + prior)).max(1);
            let cost = match level.stored_bytes {
                _ if self.is_repeatable => build,
                _ if level.databases.is_some() => 0,
                Some(bytes) => bytes / LOADED_BYTES_PER_NODE / shares(1),
                None => build / shares(PRIOR_BOARDS),
            };
            (number, if number == 0 { cost / FIRST_DATABASES_DISCOUNT } else { cost })
        })
    }

    /// The cost of loading the catalogue, if that is the next step.
    fn catalogue(&self, heuristics: &Heuristics) -> Option<u64> {
        let is_next = !self.is_repeatable
            && !self.strength.has_catalogue
            && self.strength.databases? + 1 == heuristics.levels.len();
        let bytes: u64 = heuristics.catalogue.iter().filter_map(|level| level.stored_bytes).sum();
        (is_next && bytes > 0).then_some(CATALOGUE_PREMIUM * bytes / LOADED_BYTES_PER_NODE)
    }

    /// The levels of the stronger pruners, each with its cost.
    fn pruners(&self) -> impl Iterator<Item = (usize, u64)> {
        let levels = self.strength.pruner + 1..self.too_large_pruner.unwrap_or(PRUNERS.len());
        levels.map(|level| (level, PRUNERS[level].1))
    }
}
