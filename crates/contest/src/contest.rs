//! One contest, whichever its task.

use std::borrow::Cow;

use puzzle_toolkit_core::config::Header;
use puzzle_toolkit_core::{Budget, InputError, Random, Stop};

use crate::codes::Codes;
use crate::plan::Setup;
use crate::settings::{Table, error_at};
use crate::task::Task;
use crate::tiles::Tiles;
use crate::{Plan, Test, package, shrink};

/// Why there is no result.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// A config or a test is not as it must be.
    #[error(transparent)]
    Input(#[from] InputError),
    /// The budget ran out.
    #[error(transparent)]
    Stopped(#[from] Stop),
}

/// A task with a plan for its tests: counting codes for a Mastermind config, and deciding
/// solvability for a tile config.
pub struct Contest(AnySetup);

enum AnySetup {
    Codes(Setup<Codes>),
    Tiles(Setup<Tiles>),
}

macro_rules! with_setup {
    ($contest:expr, |$setup:ident| $work:expr) => {
        match &$contest.0 {
            AnySetup::Codes($setup) => $work,
            AnySetup::Tiles($setup) => $work,
        }
    };
}

fn setup<T: Task>(text: &str, header: Header) -> Result<Setup<T>, InputError> {
    let table = Table::read(text)?;
    let task = T::from_config(text, &table)?;
    let groups = table.groups(text, &task)?;
    let sample = |sample: &toml::Spanned<String>| {
        // The end of a TOML string is no part of the test.
        (format!("{}\n", sample.get_ref().trim_end()), error_at(text, sample, "in this sample"))
    };
    let (samples, has_own_groups) =
        (table.samples.iter().map(sample).collect(), table.has_groups());
    let name = table.name.or(header.title).filter(|name| !name.trim().is_empty());
    Ok(Setup { task, name: name.unwrap_or(T::NAME.into()), samples, groups, has_own_groups })
}

impl Contest {
    /// Reads a Mastermind or tile config. Without a `[contest]` table it gets a default plan.
    pub fn from_toml(text: &str) -> Result<Self, InputError> {
        let header = Header::read(text, &[Codes::PUZZLE, Tiles::PUZZLE])?;
        Ok(Self(match header.puzzle.as_str() {
            Codes::PUZZLE => AnySetup::Codes(setup(text, header)?),
            _ => AnySetup::Tiles(setup(text, header)?),
        }))
    }

    /// Checks that the config's samples are valid tests, as [`plan`](Self::plan) does first.
    pub fn check_samples(&self, budget: &Budget) -> Result<(), Error> {
        with_setup!(self, |setup| setup.read_samples(budget).map(drop))
    }

    /// The names of the task's input file and output file.
    pub fn files(&self) -> (&str, &str) {
        with_setup!(self, |setup| setup.task.files())
    }

    /// Makes the tests. Each draws from a stream that depends only on `seeded` and its name.
    pub fn plan(&self, seeded: &Random, budget: &Budget) -> Result<Plan, Error> {
        with_setup!(self, |setup| setup.plan(seeded, budget))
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
        with_setup!(self, |setup| shrink::shrink(&setup.task, test, budget, &mut still_fails))
    }

    /// The paths and contents of an ICPC problem package in the legacy format. It has a wrong
    /// solution for each mistake that `plan` catches.
    pub fn kattis_package<'a>(&self, plan: &'a Plan) -> Vec<(String, Cow<'a, str>)> {
        with_setup!(self, |setup| package::kattis(&setup.task, &setup.name, plan))
    }
}
