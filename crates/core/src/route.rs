//! A solution that may be computed while it is read.

use crate::{Effort, Stop};

/// Some steps of a [`Route`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Stage<Step> {
    /// What they do, if the method has stages that people can follow.
    pub name: Option<String>,
    /// The steps; none if there was nothing to do.
    pub steps: Vec<Step>,
}

/// A path to the goal, in stages, so that a long one need not be held in memory.
pub struct Route<'a, Step> {
    /// The stages that are left. Each may be computed only when it is asked for.
    pub stages: Box<dyn Iterator<Item = Result<Stage<Step>, Stop>> + 'a>,
    /// The route is proved shortest if it has at most this many moves.
    pub lower_bound: u64,
    /// The work of the search, if it was counted.
    pub effort: Option<Effort>,
}

impl<'a, Step: 'a> Route<'a, Step> {
    /// Steps that are known to be a shortest path.
    pub fn shortest(steps: Vec<Step>) -> Self {
        Self::of(steps, u64::MAX)
    }

    /// Steps, where no path has fewer moves than `lower_bound`.
    pub fn of(steps: Vec<Step>, lower_bound: u64) -> Self {
        Self::staged([Ok(Stage { name: None, steps })].into_iter(), lower_bound)
    }

    /// A path in `stages`, where no path has fewer moves than `lower_bound`.
    pub fn staged(
        stages: impl Iterator<Item = Result<Stage<Step>, Stop>> + 'a,
        lower_bound: u64,
    ) -> Self {
        Self { stages: Box::new(stages), lower_bound, effort: None }
    }

    /// The same, with the work of the search that found it.
    #[must_use]
    pub fn with_effort(self, effort: Effort) -> Self {
        Self { effort: Some(effort), ..self }
    }

    /// All the steps that are left.
    pub fn steps(&mut self) -> Result<Vec<Step>, Stop> {
        self.stages.try_fold(Vec::new(), |mut steps, stage| {
            steps.extend(stage?.steps);
            Ok(steps)
        })
    }
}
