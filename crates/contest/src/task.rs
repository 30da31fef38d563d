//! What a task must supply for plans, packages and shrinking to work on it.

use puzzle_toolkit_core::{Budget, InputError, Random, Stop};

use crate::programs::{Patch, Solution};
use crate::settings::Table;
use crate::sizes::Sizes;
use crate::statement::{Block, Language};
use crate::{Error, Plan};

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
    /// Turns the solution in Python into that program.
    pub(crate) patches: &'static [Patch<'static>],
}

/// Tests that together fail the mutants of a right solution: programs that differ from it in one
/// small way.
pub(crate) struct MutantTests<I> {
    pub(crate) instances: Vec<I>,
    /// The number of mutants that fail at least one.
    pub(crate) killed: usize,
    /// Whether the limit on such tests left some mutants alive.
    pub(crate) is_cut_short: bool,
}

impl<I> Default for MutantTests<I> {
    fn default() -> Self {
        Self { instances: Vec::new(), killed: 0, is_cut_short: false }
    }
}

/// A task under the limits of one subtask. What concerns the whole problem takes all `subtasks`.
pub(crate) trait Task: Sized + 'static {
    type Instance: Clone;

    /// The key that sets the sizes of a group.
    const SIZE_KEY: &str;
    /// The first kind is uniform, and never fails.
    const KINDS: &[(&str, Maker<Self>)];
    /// The groups of a config that lists none, in TOML.
    const DEFAULT_PLAN: &str;

    /// Reads the config `text`, whose `[contest]` table is `table`: one task for each subtask.
    fn from_config(text: &str, table: &Table) -> Result<Vec<Self>, InputError>;

    /// The name of the problem, where the config gives none.
    fn name(&self, language: Language) -> &'static str;
    fn sizes(&self) -> Sizes;
    /// The input file and the output file.
    fn files(&self) -> (&str, &str);
    fn wrong_solutions(&self) -> &'static [WrongSolution<Self>];
    /// Instances of these sizes, for each of which `is_new` holds.
    fn mutant_tests(
        &self,
        _sizes: &Sizes,
        _is_new: &dyn Fn(&Self::Instance) -> bool,
        _random: &mut Random,
        _budget: &Budget,
    ) -> Result<MutantTests<Self::Instance>, Stop> {
        Ok(MutantTests::default())
    }

    /// Holds a file to the format, to the byte, and to the task's promises.
    fn read(&self, file: &[u8], budget: &Budget) -> Result<Self::Instance, Error>;
    fn write(&self, instance: &Self::Instance) -> String;
    fn answer(&self, instance: &Self::Instance, budget: &Budget) -> Result<String, Stop>;
    /// Judges the `output` for an `input` that has this `answer`. The error may say what is wrong.
    fn judge(&self, _input: &str, answer: &str, output: &str) -> Result<(), Option<String>> {
        compare(answer, output)
    }
    /// Valid instances that are strictly simpler, the boldest first.
    fn simpler<'a>(
        &'a self,
        instance: &'a Self::Instance,
        budget: &Budget,
    ) -> Result<impl Iterator<Item = Self::Instance> + 'a, Stop>;

    /// What the statement says of this subtask's inputs.
    fn limits(&self, language: Language) -> String;
    /// Without the name and the subtasks.
    fn statement(subtasks: &[Self], language: Language) -> Vec<Block>;
    fn programs(subtasks: &[Self], plan: &Plan, budget: &Budget) -> Result<Programs, Stop>;
}

/// Judges a task that has only one right answer.
pub(crate) fn compare(answer: &str, output: &str) -> Result<(), Option<String>> {
    if output.trim_ascii() == answer { Ok(()) } else { Err(None) }
}

/// The programs of a package.
pub(crate) struct Programs {
    /// The first is in Python, and the wrong solutions are made from it.
    pub(crate) solutions: Vec<Solution>,
    /// In Python.
    pub(crate) validator: String,
    /// A regular expression for the line of an answer file.
    pub(crate) answer_pattern: &'static str,
    pub(crate) judge: Judge,
}

/// How outputs are judged. The programs are in C++.
pub(crate) enum Judge {
    Comparison,
    Checker(String),
    /// With a game for each sample: `<` starts the judge's lines, and `>` the program's.
    Interactor(String, Vec<String>),
}
