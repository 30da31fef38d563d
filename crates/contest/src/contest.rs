//! One contest, whichever its task.

use std::borrow::Cow;
use std::time::Duration;

use puzzle_toolkit_core::config::Header;
use puzzle_toolkit_core::{Budget, InputError, Random, Stop};

use crate::codes::{Breaking, Codes};
use crate::metadata::Metadata;
use crate::package::Problem;
use crate::settings::{Table, error_at};
use crate::setup::Setup;
use crate::task::Task;
use crate::tiles::Tiles;
use crate::{Dialogue, Error, Format, Package, Plan, Subtask, Test, shrink};

/// A task with a plan for its tests: counting or breaking codes for a Mastermind config, and
/// deciding solvability or solving for a tile config.
pub struct Contest(AnySetup);

enum AnySetup {
    Codes(Setup<Codes>),
    Breaking(Setup<Breaking>),
    Tiles(Setup<Tiles>),
}

macro_rules! with_setup {
    ($contest:expr, |$setup:ident| $work:expr) => {
        match &$contest.0 {
            AnySetup::Codes($setup) => $work,
            AnySetup::Breaking($setup) => $work,
            AnySetup::Tiles($setup) => $work,
        }
    };
}

fn setup<T: Task>(text: &str, table: &Table, header: Header) -> Result<Setup<T>, InputError> {
    let subtasks = table.subtasks(text)?;
    let tasks = T::from_config(text, table)?;
    let sample = |sample: &toml::Spanned<String>| {
        // The end of a TOML string is no part of the test.
        (format!("{}\n", sample.get_ref().trim_end()), error_at(text, sample, "in this sample"))
    };
    let name = table.name.clone().or(header.title).filter(|name| !name.trim().is_empty());
    let name = name.as_deref().unwrap_or(tasks[0].name(table.language));
    Ok(Setup {
        metadata: Metadata::read(text, table, name)?,
        samples: table.samples.iter().map(sample).collect(),
        groups: table.groups(text, &tasks)?,
        subtasks,
        tasks,
    })
}

impl Contest {
    /// Reads a Mastermind or tile config. Without a `[contest]` table it gets a default plan.
    pub fn from_toml(text: &str) -> Result<Self, InputError> {
        let header = Header::read(text, &["mastermind", "fifteen"])?;
        let table = Table::read(text)?;
        Ok(Self(match header.puzzle.as_str() {
            "fifteen" => AnySetup::Tiles(setup(text, &table, header)?),
            _ => match table.task(text, ["count", "break"])? {
                "count" => AnySetup::Codes(setup(text, &table, header)?),
                _ => AnySetup::Breaking(setup(text, &table, header)?),
            },
        }))
    }

    /// The same if the config's task is `count` and it has subtasks, whose rules replace its own.
    pub fn counting_subtasks(text: &str) -> Result<Option<Self>, InputError> {
        let has_subtasks = !Table::read(text)?.subtasks.is_empty();
        let contest = has_subtasks.then(|| Self::from_toml(text)).transpose()?;
        Ok(contest.filter(|contest| matches!(contest.0, AnySetup::Codes(_))))
    }

    /// Checks that `file` is a valid input of some subtask, to the byte.
    pub fn validate(&self, file: &[u8], budget: &Budget) -> Result<(), Error> {
        with_setup!(self, |setup| setup.read(file, budget).map(drop))
    }

    /// Those of the config, or else one of 100 points.
    pub fn subtasks(&self) -> &[Subtask] {
        with_setup!(self, |setup| &setup.subtasks)
    }

    /// How long a program may take on one test.
    pub fn time_limit(&self) -> Duration {
        with_setup!(self, |setup| setup.metadata.time_limit())
    }

    /// The bytes of memory that a program may use.
    pub fn memory_limit(&self) -> u64 {
        with_setup!(self, |setup| (setup.metadata.memory_limit() as u64) << 20)
    }

    /// Holds an input file to the format, to the byte, and answers it. The test counts for every
    /// subtask whose limits it keeps to.
    pub fn read_test(&self, name: &str, file: &[u8], budget: &Budget) -> Result<Test, Error> {
        with_setup!(self, |setup| {
            let (instance, subtasks) = setup.read(file, budget)?;
            let test = Test::new(&setup.tasks[subtasks[0]], 0, name.into(), &instance, budget)?;
            Ok(Test { subtasks, ..test })
        })
    }

    /// Judges all that a program printed for a `test` of this contest. The error says what is
    /// wrong, if there is more to say than that it is not the answer.
    pub fn judge(&self, test: &Test, output: &str) -> Result<(), Option<String>> {
        with_setup!(self, |setup| setup.tasks[test.subtasks[0]].judge(
            &test.input,
            &test.answer,
            output
        ))
    }

    /// Whether a program talks to the judge, and is not shown the input file.
    pub fn is_interactive(&self) -> bool {
        matches!(self.0, AnySetup::Breaking(_))
    }

    /// The judge's side of a `test` of this contest, if the task is interactive.
    pub fn dialogue(&self, test: &Test) -> Option<Dialogue> {
        let AnySetup::Breaking(setup) = &self.0 else { return None };
        setup.tasks[test.subtasks[0]].dialogue(&test.answer)
    }

    /// Checks that the config's samples are valid tests, as [`plan`](Self::plan) does first.
    pub fn check_samples(&self, budget: &Budget) -> Result<(), Error> {
        with_setup!(self, |setup| setup.read_samples(budget).map(drop))
    }

    /// The names of the task's input file and output file.
    pub fn files(&self) -> (&str, &str) {
        with_setup!(self, |setup| setup.tasks[0].files())
    }

    /// Makes the tests. Each draws from a stream that depends only on `seeded` and its name.
    pub fn plan(&self, seeded: &Random, budget: &Budget) -> Result<Plan, Error> {
        with_setup!(self, |setup| setup.plan(seeded, false, budget))
    }

    /// The same tests, in the order in which a judge of this `format` runs them.
    pub fn plan_for(
        &self,
        format: Format,
        seeded: &Random,
        budget: &Budget,
    ) -> Result<Plan, Error> {
        with_setup!(self, |setup| setup.plan(seeded, !format.numbers_tests(), budget))
    }

    /// The config's own seed, if it has one.
    pub fn seed(&self) -> Option<u64> {
        with_setup!(self, |setup| setup.metadata.seed)
    }

    /// Whether a test has only one right output, so that comparing is enough to judge it.
    pub fn has_one_answer(&self) -> bool {
        match &self.0 {
            AnySetup::Codes(_) => true,
            AnySetup::Breaking(_) => false,
            AnySetup::Tiles(setup) => !setup.tasks[0].wants_moves,
        }
    }

    /// A small test outside the plan, which depends only on `seeded` and `number`.
    pub fn random_test(&self, number: u64, seeded: &Random, budget: &Budget) -> Result<Test, Stop> {
        with_setup!(self, |setup| setup.random_test(number, seeded, budget))
    }

    /// Replaces `test` with ever simpler valid ones that `still_fails` holds for. If the budget
    /// runs out, `test` is the simplest so far.
    pub fn shrink(
        &self,
        test: &mut Test,
        budget: &Budget,
        mut still_fails: impl FnMut(&Test) -> bool,
    ) -> Result<(), Error> {
        let subtask = test.subtasks[0];
        with_setup!(self, |setup| shrink::shrink(
            &setup.tasks[subtask],
            test,
            budget,
            &mut still_fails
        ))
    }

    /// The paths and contents of an ICPC problem package in the legacy format. It has a wrong
    /// solution for each mistake that `plan` catches.
    pub fn kattis_package<'a>(&self, plan: &'a Plan) -> Vec<(String, Cow<'a, str>)> {
        let problem = self.problem(plan, &Budget::unlimited()).expect("there is no limit");
        problem.legacy_files()
    }

    /// The files that a judge of this `format` imports. It will know the task as `short_name`, of
    /// which only the ASCII letters and digits are kept.
    pub fn package<'a>(
        &self,
        plan: &'a Plan,
        format: Format,
        short_name: &str,
        budget: &Budget,
    ) -> Result<Package<'a>, Error> {
        self.problem(plan, budget)?.package(format, short_name, budget)
    }

    fn problem<'a>(&self, plan: &'a Plan, budget: &Budget) -> Result<Problem<'_, 'a>, Stop> {
        with_setup!(self, |setup| Problem::new(setup, plan, budget))
    }
}
