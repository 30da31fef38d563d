//! The colourings that a group takes to a goal, by backtracking down its chain.

use super::chain::Group;
use super::perm::{Perm, compose, identity, merge, orbits, unordered_hash};
use crate::{Budget, Count, Stop};

/// A goal, in which points may have equal colours, and the colourings that a [`Group`] takes to it.
#[derive(Clone, Debug)]
pub struct Orbit {
    group: Group,
    goal: Perm,
    /// For each level and one more: the orbits of its points, and the [`digest`] of the goal on those.
    partitions: Vec<(Vec<u8>, u64)>,
    /// For each level: how many elements of its transversal begin an element that keeps the goal.
    symmetries: Vec<usize>,
}

/// A hash of how often each colour is in each orbit, which no element of the level can change.
fn digest(orbits: &[u8], colouring: &[u8]) -> u64 {
    unordered_hash(orbits.iter().copied().zip(colouring.iter().copied()))
}

impl Orbit {
    /// The orbit of `goal`, which has a colour for each point of `group`.
    pub fn new(group: Group, goal: &[u8], budget: &Budget) -> Result<Self, Stop> {
        let (degree, depth) = (group.degree, group.levels.len());
        let generators = group.levels.iter().map(|level| &level.generators[..]).chain([&[][..]]);
        let partitions = generators.map(|generators| orbits(degree, generators));
        let partitions = partitions.map(|orbits| (orbits.clone(), digest(&orbits, goal))).collect();
        let mut orbit = Self { group, goal: goal.into(), partitions, symmetries: vec![1; depth] };
        // The orbits of the elements that were found to keep the goal. Deeper levels go first,
        // because the search needs their counts.
        let mut alike = identity(degree);
        for depth in (0..depth).rev() {
            let base = orbit.group.levels[depth].base;
            for element in &orbit.group.levels[depth].transversal {
                let point = usize::from(element[base]);
                if goal[point] == goal[base]
                    && alike[point] != alike[base]
                    && let Some(rest) = orbit.finish(depth + 1, &compose(goal, element), budget)?
                {
                    merge(&mut alike, &compose(element, &rest));
                }
            }
            orbit.symmetries[depth] = alike.iter().filter(|&&it| it == alike[base]).count();
        }
        Ok(orbit)
    }

    /// The group.
    pub fn group(&self) -> &Group {
        &self.group
    }

    /// The goal.
    pub fn goal(&self) -> &[u8] {
        &self.goal
    }

    /// The number of colourings.
    pub fn size(&self) -> Count {
        self.group.order() / self.symmetries.iter().copied().product::<Count>()
    }

    /// Whether only the identity keeps the goal, so that each colouring has just one element.
    pub fn is_regular(&self) -> bool {
        self.symmetries.iter().all(|&count| count == 1)
    }

    /// An element that takes `colouring` to the goal, if there is one.
    pub fn transporter(&self, colouring: &[u8], budget: &Budget) -> Result<Option<Perm>, Stop> {
        self.finish(0, colouring, budget)
    }

    /// The same, among the elements of the level at `depth`.
    pub(super) fn finish(
        &self,
        depth: usize,
        colouring: &[u8],
        budget: &Budget,
    ) -> Result<Option<Perm>, Stop> {
        match self.may_finish(depth, colouring) {
            true => self.search(depth, colouring, budget),
            false => Ok(None),
        }
    }

    fn may_finish(&self, depth: usize, colouring: &[u8]) -> bool {
        let (orbits, wanted) = &self.partitions[depth];
        digest(orbits, colouring) == *wanted
    }

    fn search(
        &self,
        depth: usize,
        colouring: &[u8],
        budget: &Budget,
    ) -> Result<Option<Perm>, Stop> {
        if *colouring == *self.goal {
            return Ok(Some(identity(colouring.len())));
        }
        let Some(level) = self.group.levels.get(depth) else { return Ok(None) };
        let fits = |it: &&Perm| colouring[usize::from(it[level.base])] == self.goal[level.base];
        let choices = level.transversal.iter().filter(fits).map(|it| (it, compose(colouring, it)));
        let mut choices = choices.filter(|choice| self.may_finish(depth + 1, &choice.1));
        let attempt = |(element, after): (&Perm, Perm)| {
            Ok(self.search(depth + 1, &after, budget)?.map(|rest| compose(element, &rest)))
        };
        if let Some(found) = choices.next().map_or(Ok(None), attempt)? {
            return Ok(Some(found));
        }
        budget.check()?;
        // If any choice works then as many do as the goal has symmetries, so the last few can go.
        let mut others: Vec<_> = choices.collect();
        others.truncate((others.len() + 1).saturating_sub(self.symmetries[depth]));
        others.into_iter().find_map(|choice| attempt(choice).transpose()).transpose()
    }
}
