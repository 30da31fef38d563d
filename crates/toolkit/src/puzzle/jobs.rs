//! The work behind the verbs: core's searches, unless a puzzle has something faster.

use puzzle_toolkit_core::{
    self as core, Advice, Budget, Census, Count, Effort, Label, PuzzleSpace, Random, Route,
    Shortest, Unfinished,
};

use super::presentation::Presentation;
use crate::error::Error;

/// A puzzle that has every verb. No method is required: each default is a search of core, and a
/// puzzle writes its own where it has a faster kernel.
pub trait Puzzle: Presentation {
    /// Whether `start` can reach a goal.
    fn is_solvable(&self, start: &Self::State, budget: &Budget) -> Result<bool, Error> {
        Ok(core::is_solvable(self, start, budget)?)
    }

    /// An explanation of why it can or cannot, if there is a better one than a search.
    fn proof(&self, _start: &Self::State) -> Option<Proof> {
        None
    }

    /// A rule that was assumed because the user gave none, such as the goal. It is shown when a
    /// position is unsolvable.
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

    /// Called before each position of a batch is solved, with that position and those after it. A
    /// solver can build tables, or solve several in parallel.
    fn look_ahead(
        &self,
        _to_come: impl ExactSizeIterator<Item = Self::State> + Clone,
        _budget: &Budget,
    ) {
    }

    /// Messages for the user since the last call, such as that a table could not be saved.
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

    /// How many positions the [generator](Self::generator) can make, if that is quick to tell.
    fn population(&self, _wanted: Wanted, _budget: &Budget) -> Result<Option<Count>, Error> {
        Ok(None)
    }

    /// Makes one position after another. By default each has a random stream of its own.
    fn generator(
        &self,
        model: &Self::State,
        wanted: Wanted,
        seeded: Random,
    ) -> impl FnMut(&Budget) -> Result<Self::State, Error> {
        scrambles(self, model, wanted, seeded, |position, distance, budget| {
            along_solution(self, position, distance, budget)
        })
    }
}

/// A generator that calls [`Puzzle::scramble`] with a new random stream per position. For an exact
/// distance, `approach` then takes the position towards the goal until it is that far away.
pub(crate) fn scrambles<P: Puzzle>(
    puzzle: &P,
    model: &P::State,
    wanted: Wanted,
    seeded: Random,
    approach: impl Fn(P::State, usize, &Budget) -> Result<P::State, Error>,
) -> impl FnMut(&Budget) -> Result<P::State, Error> {
    let mut number = 0u64;
    move |budget| {
        number += 1;
        let distance = match wanted {
            Wanted::Solvable => 1,
            Wanted::AtLeast(distance) | Wanted::Exactly(distance) => distance,
            _ => {
                return Err(Error::input(
                    "only solvable positions of this puzzle can be generated",
                ));
            }
        };
        let random = &mut seeded.derive(&number.to_string());
        let Some(position) = puzzle.scramble(model, distance, random, budget)? else {
            let cause = format!("found no layout that needs {}", puzzle.count(distance as u64));
            return Err(Error::input(cause).with_advice("ask for a smaller distance"));
        };
        match wanted {
            Wanted::Exactly(_) => approach(position, distance, budget),
            _ => Ok(position),
        }
    }
}

/// How many states are `distance` moves from `start`, unless that takes long.
pub(crate) fn layer_size<S>(
    space: &S,
    start: &S::State,
    cells: usize,
    distance: usize,
    budget: &Budget,
) -> Result<Option<Count>, Error>
where
    S: PuzzleSpace<State: Ord + Send + Sync> + Sync,
{
    /// The cells of all the states that are generated: a fraction of a second's work.
    const MAX_CELLS: usize = 1 << 23;
    let layer = core::layer(space, start.clone(), distance, (MAX_CELLS / cells) as u64, budget)?;
    Ok(layer.map(|layer| layer.len().into()))
}

/// Follows a shortest solution of `position` until `distance` moves are left.
fn along_solution<P: Puzzle>(
    puzzle: &P,
    mut position: P::State,
    distance: usize,
    budget: &Budget,
) -> Result<P::State, Error> {
    let steps = puzzle.solve(&position, budget)?.expect("it is solvable").steps()?;
    let moves = steps.chunk_by(|&before, &step| puzzle.continues(before, step));
    let spare: usize = moves.rev().skip(distance).map(<[_]>::len).sum();
    steps[..spare].iter().for_each(|&step| puzzle.make(&mut position, step));
    Ok(position)
}

/// The error of a search that a limit ended, with the depth that it reached.
pub(crate) fn unfinished(puzzle: &impl Presentation, search: Unfinished) -> Error {
    let least = puzzle.count(search.depth as u64);
    Error::from(search.stop).with_cause(format!("{search}: a solution needs {least} or more"))
}

/// Why a position is solvable or not.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Proof {
    /// A few lines of prose.
    pub text: String,
    /// Two pieces whose exchange would make it solvable.
    pub swap: Option<(Label, Label)>,
}

impl From<String> for Proof {
    fn from(text: String) -> Self {
        Self { text, swap: None }
    }
}

/// Which positions to generate.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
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
