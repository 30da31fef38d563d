//! The census, on the numbers of the group's elements where those stand for boards one to one.

use puzzle_toolkit_core::group::{Ranked, Ranking, inverse};
use puzzle_toolkit_core::{
    Budget, Census, PerfectIndex, PuzzleSpace, Stop, census, compact_census,
};

use crate::board::Board;
use crate::puzzle::Puzzle;
use crate::walks::{perm, site};

/// A board is a site, and the element that it is when its blank has walked home.
struct Elements {
    ranking: Ranking,
    /// For each site: the site that each step leads to, and its move in the ranking if it has one.
    steps: Vec<Vec<(usize, Option<usize>)>>,
}

impl Puzzle {
    /// Counts the boards by the moves that they need to reach the goal.
    pub fn census(&self, budget: &Budget) -> Result<Census, Stop> {
        let bits = if self.orbit.is_regular() { 3 } else { 8 * size_of::<Board>() };
        let depths = if self.reachable() * bits / 8u8 > budget.memory_left().into() {
            return Err(Stop::Memory);
        } else if self.orbit.is_regular() {
            // An element and its inverse need as many moves, so the direction makes no difference.
            let (elements, home) = self.elements(budget)?;
            compact_census(&elements, &(home, Ranked::default()), budget)?.depths
        } else {
            census(&self.rules.backwards(), self.rules.goal().clone(), budget)?.depths
        };
        Ok(Census { depths, classes: self.classes(budget)? })
    }

    /// The elements, and the number of the goal's site.
    fn elements(&self, budget: &Budget) -> Result<(Elements, usize), Stop> {
        let Self { rules, walks, .. } = self;
        let sites = (0..walks.homeward.len()).filter(|&site| walks.homeward[site].is_some());
        let (sites, mut moves): (Vec<_>, _) = (sites.collect(), Vec::new());
        let number = |site| sites.binary_search(&site).expect("it is linked to the home");
        let steps_at = |&here: &usize| {
            let steps =
                rules.entering.get(here).cloned().unwrap_or_else(|| rules.steps().collect());
            let steps = steps.into_iter().map(|step| rules.action(step)).map(|action| {
                let there = if rules.has_blank() { action.shifts[0].0.into() } else { 0 };
                let element = match rules.has_blank() {
                    true => perm(rules, &walks.closed(here, &[action.letter], there)),
                    false => action.perm(rules.cells()),
                };
                // A step along the tree of walks changes only the site.
                let nth = (!element.is_sorted()).then_some(moves.len());
                moves.extend(nth.map(|_| inverse(&element)));
                (number(there), nth)
            });
            steps.collect()
        };
        let steps = sites.iter().map(steps_at).collect();
        let ranking = Ranking::new(self.orbit.group(), &moves, budget)?;
        Ok((Elements { ranking, steps }, number(site(rules, rules.goal()))))
    }
}

impl PuzzleSpace for Elements {
    type State = (usize, Ranked);
    type Move = (usize, Option<usize>);

    #[inline]
    fn moves<'a>(&'a self, state: &Self::State) -> impl Iterator<Item = Self::Move> + use<'a> {
        self.steps[state.0].iter().copied()
    }

    #[inline]
    fn apply(&self, &(_, element): &Self::State, (site, nth): Self::Move) -> Self::State {
        (site, nth.map_or(element, |nth| self.ranking.multiply(nth, element)))
    }

    /// A census has no use for a goal.
    fn is_goal(&self, _: &Self::State) -> bool {
        false
    }
}

impl PerfectIndex for Elements {
    fn state_count(&self) -> u64 {
        self.ranking.order() * self.steps.len() as u64
    }

    #[inline]
    fn index_of(&self, &(site, element): &Self::State) -> u64 {
        site as u64 * self.ranking.order() + self.ranking.rank(element)
    }

    #[inline]
    fn state_at(&self, index: u64) -> Self::State {
        let order = self.ranking.order();
        ((index / order) as usize, self.ranking.unrank(index % order))
    }
}
