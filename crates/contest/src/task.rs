//! What a task must supply for plans, packages and shrinking to work on it.

use std::ops::RangeInclusive;

use puzzle_toolkit_core::{Budget, InputError, Random, Stop};

use crate::Error;
use crate::python::Patch;
use crate::settings::Table;

/// Numbers of clues, or lengths of a side.
pub(crate) type Sizes = RangeInclusive<usize>;

/// What is asked of a kind of test.
pub(crate) struct Request<'a> {
    pub(crate) sizes: Sizes,
    /// The test's place in its group, from 0.
    pub(crate) index: usize,
    /// How many tries for this test gave a duplicate.
    pub(crate) retries: usize,
    pub(crate) random: &'a mut Random,
    pub(crate) budget: &'a Budget,
}

impl Request<'_> {
    pub(crate) fn draw(&mut self, range: &Sizes) -> usize {
        range.start() + self.random.below(range.end() - range.start() + 1)
    }
}

pub(crate) fn clamp(size: usize, range: &Sizes) -> usize {
    size.clamp(*range.start(), *range.end())
}

/// Makes a test of some kind. `None` if the rules allow none.
pub(crate) type Maker<T> = fn(&T, &mut Request<'_>) -> Result<Option<<T as Task>::Instance>, Stop>;

/// A program with a common mistake: in Rust, to find a test that catches it, and in Python, for
/// the package.
pub(crate) struct WrongSolution<T: Task> {
    pub(crate) name: &'static str,
    pub(crate) description: &'static str,
    /// False if the rules plainly make it harmless.
    pub(crate) can_matter: fn(&T) -> bool,
    /// Makes small tests that are likely to catch it.
    pub(crate) bait: Maker<T>,
    /// What a program with the mistake prints.
    pub(crate) answer: fn(&T, &T::Instance, &Budget) -> Result<String, Stop>,
    /// Turns the accepted solution into that program.
    pub(crate) patches: &'static [Patch<'static>],
}

pub(crate) trait Task: Sized + 'static {
    type Instance: Clone;

    /// The `puzzle` key of the configs that this task is for.
    const PUZZLE: &str;
    /// The name of the problem, where the config gives none.
    const NAME: &str;
    /// The key that sets the sizes of a group.
    const SIZE_KEY: &str;
    /// The first kind is uniform, and never fails.
    const KINDS: &[(&str, Maker<Self>)];
    const WRONG_SOLUTIONS: &[WrongSolution<Self>];
    /// The groups of a config that lists none, in TOML.
    const DEFAULT_PLAN: &str;

    /// Reads the config `text`, whose `[contest]` table is `table`.
    fn from_config(text: &str, table: &Table) -> Result<Self, InputError>;

    fn sizes(&self) -> Sizes;
    /// The input file and the output file.
    fn files(&self) -> (&str, &str);

    /// Holds a file to the format, to the byte, and to the task's promises.
    fn read(&self, file: &[u8], budget: &Budget) -> Result<Self::Instance, Error>;
    fn write(&self, instance: &Self::Instance) -> String;
    fn answer(&self, instance: &Self::Instance, budget: &Budget) -> Result<String, Stop>;
    /// Valid instances that are strictly simpler, the boldest first.
    fn simpler<'a>(
        &'a self,
        instance: &'a Self::Instance,
        budget: &Budget,
    ) -> Result<impl Iterator<Item = Self::Instance> + 'a, Stop>;

    /// In LaTeX, without the name.
    fn statement(&self) -> String;
    /// In Python.
    fn solution(&self) -> String;
    /// In Python.
    fn validator(&self) -> String;
}
