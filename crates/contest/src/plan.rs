//! Making the tests of a plan, and finding which of them catches which mistake.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use puzzle_toolkit_core::{Budget, InputError, Random, Reservation, Stop};

use crate::Error;
use crate::settings::{Group, Kind};
use crate::task::{Maker, Request, Sizes, Task, WrongSolution, clamp};

/// Tries for a test that is no duplicate, and for one that catches a mistake.
const RETRIES: usize = 40;
const BAITS: usize = 400;
/// A test on which a wrong program's answer takes more than this is not relied on to catch it.
const WRONG_ANSWER_BYTES: usize = 32 << 20;

/// An input and its answer.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Test {
    /// Its group and its place there, such as `uniform-03`. Its seed derives from this.
    pub name: String,
    /// Whether it is shown with the statement.
    pub is_sample: bool,
    /// The whole input file.
    pub input: String,
    /// The one line of the answer, without its end.
    pub answer: String,
}

impl Test {
    pub(crate) fn new<T: Task>(
        task: &T,
        name: String,
        instance: &T::Instance,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let (input, answer) = (task.write(instance), task.answer(instance, budget)?);
        Ok(Self { name, is_sample: false, input, answer })
    }

    /// Whether `output` is the answer, with any white space round it.
    pub fn accepts(&self, output: &str) -> bool {
        output.trim_ascii() == self.answer
    }
}

/// A common mistake that matters under the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Mistake {
    /// A short name, which its wrong solution has too.
    pub name: &'static str,
    /// What the mistake is.
    pub description: &'static str,
    /// The first of [`Plan::tests`] that a program with the mistake fails, if any.
    pub caught_by: Option<usize>,
}

/// The tests of a contest for one seed.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Plan {
    /// The samples, then the groups in order. No two have the same input.
    pub tests: Vec<Test>,
    /// The common mistakes, but for those that the rules make harmless.
    pub mistakes: Vec<Mistake>,
    /// The config's groups that got fewer tests than they ask for, as the rules allow no more.
    pub short_groups: Vec<String>,
}

/// A task with its `[contest]` table.
pub(crate) struct Setup<T: Task> {
    pub(crate) task: T,
    pub(crate) name: String,
    /// Each with the error that points at it.
    pub(crate) samples: Vec<(String, InputError)>,
    pub(crate) groups: Vec<Group<T>>,
    pub(crate) has_own_groups: bool,
}

impl<T: Task> Setup<T> {
    pub(crate) fn read_samples(&self, budget: &Budget) -> Result<Vec<T::Instance>, Error> {
        let read = |(text, place): &(String, InputError)| {
            self.task.read(text.as_bytes(), budget).map_err(|error| match error {
                Error::Input(fault) => {
                    let error = InputError::new(format!("{}: {fault}", place.cause()));
                    place.line().into_iter().fold(error, InputError::at_line).into()
                }
                stopped => stopped,
            })
        };
        self.samples.iter().map(read).collect()
    }

    pub(crate) fn plan(&self, seeded: &Random, budget: &Budget) -> Result<Plan, Error> {
        let (task, memory) = (&self.task, budget.reserve(0)?);
        let (tests, instances, seen) = Default::default();
        let mut draft = Draft { task, seeded, budget, tests, instances, seen, memory };
        for (index, sample) in self.read_samples(budget)?.into_iter().enumerate() {
            draft.add(format!("sample-{:02}", index + 1), sample)?;
        }
        if self.samples.is_empty() {
            let sizes = clamp(2, &task.sizes())..=clamp(3, &task.sizes());
            draft.fill("sample", T::KINDS[0].1, 2, &sizes)?;
        }
        draft.tests.iter_mut().for_each(|test| test.is_sample = true);
        let mut short_groups = Vec::new();
        for Group { name, kind, sizes } in &self.groups {
            match *kind {
                Kind::Traps => draft.set_traps(name, sizes)?,
                Kind::Made { maker, count } => {
                    if draft.fill(name, maker, count, sizes)? < count && self.has_own_groups {
                        short_groups.push(name.clone());
                    }
                }
            }
        }
        // A package must have secret data, even if the rules allow no test beyond the samples.
        if let Some(last) = draft.tests.last_mut() {
            last.is_sample = false;
        }
        Ok(Plan { mistakes: draft.mistakes()?, tests: draft.tests, short_groups })
    }

    /// A small test of any kind.
    pub(crate) fn random_test(
        &self,
        number: u64,
        seeded: &Random,
        budget: &Budget,
    ) -> Result<Test, Stop> {
        let (name, all) = (format!("random-{number}"), self.task.sizes());
        let random = &mut seeded.derive("stress").derive(&name);
        let (sizes, index) = (*all.start()..=clamp(all.start() + 9, &all), random.below(64));
        let mut maker = T::KINDS[random.below(T::KINDS.len())].1;
        let mut request = Request { sizes, index, retries: 0, random, budget };
        loop {
            match maker(&self.task, &mut request)? {
                Some(instance) => return Test::new(&self.task, name, &instance, budget),
                None => maker = T::KINDS[0].1,
            }
        }
    }
}

pub(crate) fn fingerprint(input: &str) -> u64 {
    BuildHasherDefault::<DefaultHasher>::default().hash_one(input)
}

/// A plan being made.
struct Draft<'a, T: Task> {
    task: &'a T,
    seeded: &'a Random,
    budget: &'a Budget,
    tests: Vec<Test>,
    instances: Vec<T::Instance>,
    seen: HashSet<u64>,
    memory: Reservation,
}

impl<T: Task> Draft<'_, T> {
    /// Adds a test, unless it is a duplicate.
    fn add(&mut self, name: String, instance: T::Instance) -> Result<bool, Stop> {
        self.budget.report("making tests", self.tests.len() as u64, None)?;
        let test = Test::new(self.task, name, &instance, self.budget)?;
        if !self.seen.insert(fingerprint(&test.input)) {
            return Ok(false);
        }
        // An instance is no larger than its text.
        self.memory.grow(2 * test.input.capacity())?;
        self.tests.push(test);
        self.instances.push(instance);
        Ok(true)
    }

    /// Adds up to `count` tests, and tells how many.
    fn fill(
        &mut self,
        group: &str,
        maker: Maker<T>,
        count: usize,
        sizes: &Sizes,
    ) -> Result<usize, Stop> {
        let before = self.tests.len();
        'group: for index in 0..count {
            let name = format!("{group}-{:02}", index + 1);
            let (random, budget) = (&mut self.seeded.derive(&name), self.budget);
            for retries in 0..RETRIES {
                let mut request = Request { sizes: sizes.clone(), index, retries, random, budget };
                let Some(instance) = maker(self.task, &mut request)? else { break 'group };
                if self.add(name.clone(), instance)? {
                    break;
                }
            }
        }
        Ok(self.tests.len() - before)
    }

    fn wrong_solutions(&self) -> impl Iterator<Item = &'static WrongSolution<T>> + use<T> {
        let wrong_solutions: Vec<_> =
            T::WRONG_SOLUTIONS.iter().filter(|wrong| (wrong.can_matter)(self.task)).collect();
        wrong_solutions.into_iter()
    }

    fn set_traps(&mut self, group: &str, sizes: &Sizes) -> Result<(), Stop> {
        for wrong in self.wrong_solutions() {
            let name = format!("{group}-{}", wrong.name);
            let mut random = self.seeded.derive(&name);
            for _ in 0..RETRIES {
                let Some(trap) = self.find_trap(wrong, sizes, &mut random)? else { break };
                if self.add(name.clone(), trap)? {
                    break;
                }
            }
        }
        Ok(())
    }

    fn find_trap(
        &self,
        wrong: &WrongSolution<T>,
        sizes: &Sizes,
        random: &mut Random,
    ) -> Result<Option<T::Instance>, Stop> {
        let (task, budget) = (self.task, self.budget);
        for index in 0..BAITS {
            budget.check()?;
            let mut request = Request { sizes: sizes.clone(), index, retries: 0, random, budget };
            if let Some(bait) = (wrong.bait)(task, &mut request)?
                && self.catches(wrong, &bait, &task.answer(&bait, budget)?)?
            {
                return Ok(Some(bait));
            }
        }
        Ok(None)
    }

    fn catches(
        &self,
        wrong: &WrongSolution<T>,
        instance: &T::Instance,
        answer: &str,
    ) -> Result<bool, Stop> {
        match (wrong.answer)(
            self.task,
            instance,
            &self.budget.clone().with_memory_allowance(WRONG_ANSWER_BYTES),
        ) {
            Ok(printed) => Ok(printed != answer),
            Err(Stop::Memory) if self.budget.memory_left() >= WRONG_ANSWER_BYTES => Ok(false),
            Err(stop) => Err(stop),
        }
    }

    fn mistakes(&self) -> Result<Vec<Mistake>, Stop> {
        let mut mistakes = Vec::new();
        for wrong in self.wrong_solutions() {
            let mut caught_by = None;
            for (index, (test, instance)) in self.tests.iter().zip(&self.instances).enumerate() {
                if self.catches(wrong, instance, &test.answer)? {
                    caught_by = Some(index);
                    break;
                }
            }
            let (sizes, random) = (self.task.sizes(), &mut self.seeded.derive(wrong.name));
            if caught_by.is_some() || self.find_trap(wrong, &sizes, random)?.is_some() {
                mistakes.push(Mistake {
                    name: wrong.name,
                    description: wrong.description,
                    caught_by,
                });
            }
        }
        Ok(mistakes)
    }
}
