//! Rules with their group, which decides and counts with no search.

use std::sync::{Mutex, OnceLock};

use puzzle_toolkit_core::group::{Factoriser, Group, Orbit, Perm, compose};
use puzzle_toolkit_core::permutation::arrangements;
use puzzle_toolkit_core::{Budget, Count, Reservation, Stop};

use crate::board::Board;
use crate::optimal::Tables;
use crate::rules::Rules;
use crate::walks::{Walks, perm, site};

/// A puzzle that is ready for every job. It keeps the tables that solving builds.
#[derive(Debug)]
pub struct Puzzle {
    pub(crate) rules: Rules,
    pub(crate) walks: Walks,
    /// What each loop of the walks does.
    pub(crate) generators: Vec<Perm>,
    pub(crate) orbit: Orbit,
    pub(crate) tables: Mutex<Tables>,
    pub(crate) factoriser: OnceLock<Factoriser>,
    _memory: Reservation,
}

fn generators(rules: &Rules, walks: &Walks) -> Vec<Perm> {
    walks.loops.iter().map(|letters| perm(rules, letters)).collect()
}

impl Puzzle {
    /// Works out the group of `rules`.
    pub fn new(rules: Rules, budget: &Budget) -> Result<Self, Stop> {
        let _memory = budget.reserve(rules.cells().pow(2) * (rules.cells() + 128))?;
        let walks = Walks::new(&rules, site(&rules, rules.goal()));
        let generators = generators(&rules, &walks);
        let group = Group::new(rules.cells(), &generators, &[], budget)?;
        let orbit = Orbit::new(group, rules.goal(), budget)?;
        let (tables, factoriser) = Default::default();
        Ok(Self { rules, walks, generators, orbit, tables, factoriser, _memory })
    }

    /// Its goal and its moves.
    pub fn rules(&self) -> &Rules {
        &self.rules
    }

    /// The number of boards that can reach the goal.
    pub fn reachable(&self) -> Count {
        self.orbit.size() * self.walks.homeward.iter().flatten().count()
    }

    /// The number of all boards that have the labels of the goal.
    pub fn arrangements(&self) -> Count {
        let mut labels = self.rules.goal().to_vec();
        labels.sort_unstable();
        let orders = labels.chunk_by(u8::eq).map(|same| arrangements(same.len(), same.len()));
        arrangements(labels.len(), labels.len()) / orders.product::<Count>()
    }

    /// The number of sets of boards that reach each other, if all labels differ.
    pub fn classes(&self, budget: &Budget) -> Result<Option<Count>, Stop> {
        if !self.rules.are_labels_distinct() {
            return Ok(None);
        }
        let mut is_counted: Vec<_> = self.walks.homeward.iter().map(Option::is_some).collect();
        let per_site = self.arrangements() / is_counted.len();
        let mut classes = &per_site / self.orbit.group().order();
        // A blank that is cut off from its home has a group of its own.
        while let Some(home) = is_counted.iter().position(|&it| !it) {
            let walks = Walks::new(&self.rules, home);
            let generators = generators(&self.rules, &walks);
            classes += &per_site / Group::new(is_counted.len(), &generators, &[], budget)?.order();
            is_counted.iter_mut().zip(&walks.homeward).for_each(|(it, walk)| *it |= walk.is_some());
        }
        Ok(Some(classes))
    }

    /// Whether `board` can reach the goal.
    pub fn is_solvable(&self, board: &Board, budget: &Budget) -> Result<bool, Stop> {
        Ok(self.transporter(board, budget)?.is_some())
    }

    /// `board` after its blank has walked home, if it can.
    pub(crate) fn at_home(&self, board: &Board) -> Option<Perm> {
        let walk = self.walks.homeward[site(&self.rules, board)].as_ref()?;
        Some(compose(board, &perm(&self.rules, walk)))
    }

    /// An element of the group that takes `board` from [there](Self::at_home) to the goal.
    pub(crate) fn transporter(&self, board: &Board, budget: &Budget) -> Result<Option<Perm>, Stop> {
        self.at_home(board).map_or(Ok(None), |board| self.orbit.transporter(&board, budget))
    }
}
