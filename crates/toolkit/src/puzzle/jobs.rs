//! The work behind the verbs: core's searches, unless a puzzle has something faster.

use puzzle_toolkit_core::{
    self as core, Advice, Budget, Census, Count, Effort, Random, Shortest, Stop, Unfinished,
};

use super::presentation::{Label, Presentation};
use crate::error::Error;
use crate::outcome::TestFiles;

/// A puzzle that has every verb. No method is required: each default is a search of core, and a
/// puzzle writes its own where it has a faster kernel.
pub trait Puzzle: Presentation {
    /// Whether `start` can reach a goal.
    fn is_solvable(&self, start: &Self::State, budget: &Budget) -> Result<bool, Error> {
        Ok(core::is_solvable(self, start, budget)?)
    }

    /// Why it can or cannot, where there is more to say than that a search tells.
    fn argument(&self, _start: &Self::State) -> Option<Argument> {
        None
    }

    /// What to tell someone who is surprised that a position is unsolvable: a rule that was
    /// assumed for them.
    #[doc(hidden)]
    fn assumption(&self) -> Option<Advice> {
        None
    }

    /// A way from `start` to a goal, if there is one.
    fn solve<'a>(
        &'a self,
        start: &Self::State,
        budget: &'a Budget,
    ) -> Result<Option<Route<'a, Self::Move>>, Error> {
        let (start, mut effort) = (start.clone(), Effort::default());
        let path =
            core::shortest_path_within(self, start, usize::MAX, u64::MAX, &mut effort, budget);
        let path = path.map_err(|search| unfinished(self, search))?.found();
        Ok(path.map(|steps| Route::shortest(steps).with_effort(effort)))
    }

    /// Lets a solver prepare for a batch. It gets the positions still to be solved, the next first.
    #[doc(hidden)]
    fn look_ahead(&self, _to_come: impl ExactSizeIterator<Item = Self::State>, _budget: &Budget) {}

    /// What the user should hear about the work since this was last asked.
    #[doc(hidden)]
    fn take_notes(&self) -> Vec<Advice> {
        Vec::new()
    }

    /// The length of the shortest solutions and how many there are, if there are any.
    fn count_shortest(
        &self,
        start: &Self::State,
        budget: &Budget,
    ) -> Result<Option<Shortest>, Error> {
        Ok(core::count_shortest(self, start.clone(), budget)?)
    }

    /// The positions at each distance from `start`.
    fn census(&self, start: &Self::State, budget: &Budget) -> Result<Census, Error> {
        Ok(core::census(self, start.clone(), budget)?)
    }

    /// The number of sets of positions that reach each other, if it is known.
    #[doc(hidden)]
    fn classes(&self) -> Option<Count> {
        None
    }

    /// A random solvable position that is like `model`, and needs `distance` moves or more.
    ///
    /// The default draws from what `model` can reach. It compiles only for
    /// [reversible](core::Graph::Reversible) moves, so any other puzzle writes its own.
    fn scramble(
        &self,
        model: &Self::State,
        distance: usize,
        random: &mut Random,
        budget: &Budget,
    ) -> Result<Option<Self::State>, Error> {
        Ok(core::random_instance(self, std::slice::from_ref(model), distance, random, budget)?)
    }

    /// Makes one position after another. By default each has a random stream of its own.
    fn generator(
        &self,
        model: &Self::State,
        wanted: Wanted,
        seeded: Random,
    ) -> impl FnMut(&Budget) -> Result<Self::State, Error> {
        let mut number = 0u64;
        move |budget| {
            number += 1;
            let distance = match wanted {
                Wanted::Solvable => 1,
                Wanted::AtLeast(distance) | Wanted::Exactly(distance) => distance,
                _ => return Err(Error::input("only solvable positions of this puzzle are drawn")),
            };
            let random = &mut seeded.derive(&number.to_string());
            let Some(position) = self.scramble(model, distance, random, budget)? else {
                let cause = format!("found no layout that needs {}", self.count(distance as u64));
                return Err(Error::input(cause).with_advice("ask for a smaller distance"));
            };
            match wanted {
                Wanted::Exactly(_) => self.at_distance(position, distance, budget),
                _ => Ok(position),
            }
        }
    }

    /// A position that needs exactly `distance` moves, on the way from one that needs as many or
    /// more.
    #[doc(hidden)]
    fn at_distance(
        &self,
        mut position: Self::State,
        distance: usize,
        budget: &Budget,
    ) -> Result<Self::State, Error> {
        // A shortest solution passes a position at every smaller distance.
        let steps = self.solve(&position, budget)?.expect("it is solvable").steps()?;
        let moves = steps.chunk_by(|&before, &step| self.continues(before, step));
        let spare: usize = moves.rev().skip(distance).map(<[_]>::len).sum();
        steps[..spare].iter().for_each(|&step| self.make(&mut position, step));
        Ok(position)
    }

    /// The position as a test, where a test asks for something else than a solution.
    #[doc(hidden)]
    fn test(&self, _position: &Self::State) -> Option<TestFiles> {
        None
    }
}

/// The error of a search that a limit ended, with how deep it came.
pub(crate) fn unfinished(puzzle: &impl Presentation, search: Unfinished) -> Error {
    let least = puzzle.count(search.depth as u64);
    Error::from(search.stop).with_cause(format!("{search}: a solution needs {least} or more"))
}

/// Why a position is solvable or not.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Argument {
    /// A few lines of prose.
    pub text: String,
    /// Two pieces whose exchange would make it solvable.
    pub swap: Option<(Label, Label)>,
}

impl From<String> for Argument {
    fn from(text: String) -> Self {
        Self { text, swap: None }
    }
}

/// Which positions to generate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub enum Wanted {
    /// Those that can reach the goal.
    #[default]
    Solvable,
    /// Those that cannot.
    Unsolvable,
    /// Either.
    Any,
    /// Those whose shortest solutions have this many moves or more.
    AtLeast(usize),
    /// Those whose shortest solutions have this many moves.
    Exactly(usize),
}

/// Some steps of a [`Route`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Stage<Step> {
    /// What they do, where a method has stages that people can follow.
    pub(crate) name: Option<String>,
    /// The steps; none if there was nothing to do.
    pub(crate) steps: Vec<Step>,
}

impl<Step> Stage<Step> {
    /// Steps that do what `name` says.
    pub(crate) fn named(name: impl Into<String>, steps: Vec<Step>) -> Self {
        Self { name: Some(name.into()), steps }
    }
}

/// A way to the goal.
pub struct Route<'a, Step> {
    /// A stage may be worked out only when it is asked for.
    pub(crate) stages: Box<dyn Iterator<Item = Result<Stage<Step>, Stop>> + 'a>,
    /// The route is shortest if it has no more moves than this.
    pub(crate) proved: u64,
    pub(crate) effort: Option<Effort>,
}

impl<'a, Step: 'a> Route<'a, Step> {
    /// Steps that are known to be a shortest way.
    pub fn shortest(steps: Vec<Step>) -> Self {
        Self::of(steps, u64::MAX)
    }

    /// Steps, where no way has fewer moves than `lower_bound`.
    pub fn of(steps: Vec<Step>, lower_bound: u64) -> Self {
        Self::staged([Ok(Stage { name: None, steps })].into_iter(), lower_bound)
    }

    /// A way in `stages`, where none has fewer moves than `lower_bound`.
    pub(crate) fn staged(
        stages: impl Iterator<Item = Result<Stage<Step>, Stop>> + 'a,
        lower_bound: u64,
    ) -> Self {
        Self { stages: Box::new(stages), proved: lower_bound, effort: None }
    }

    /// The same, with the work of the search that found it.
    #[must_use]
    pub fn with_effort(self, effort: Effort) -> Self {
        Self { effort: Some(effort), ..self }
    }

    /// All the steps that are left.
    pub(crate) fn steps(&mut self) -> Result<Vec<Step>, Stop> {
        self.stages.try_fold(Vec::new(), |mut steps, stage| {
            steps.extend(stage?.steps);
            Ok(steps)
        })
    }
}
