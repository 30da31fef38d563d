//! Making the tests of a plan, and finding which of them catches which mistake.

use std::collections::HashSet;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};

use puzzle_toolkit_core::{Budget, InputError, Random, Reservation, Stop};

use crate::groups::{Group, Kind};
use crate::metadata::Metadata;
use crate::settings::Subtask;
use crate::sizes::{Sizes, clamp};
use crate::task::{Maker, Request, Task, WrongSolution};
use crate::{Error, Mistake, Plan, Test};

/// Tries for a test that is no duplicate, and for one that catches a mistake.
const RETRIES: usize = 40;
const BAITS: usize = 400;
/// The memory for working out what a wrong program prints. A test that needs more is not counted
/// as catching it.
const WRONG_ANSWER_BYTES: usize = 32 << 20;

impl Test {
    pub(crate) fn new<T: Task>(
        task: &T,
        subtask: usize,
        name: String,
        instance: &T::Instance,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let (input, answer) = (task.write(instance), task.answer(instance, budget)?);
        Ok(Self { name, is_sample: false, input, answer, subtasks: vec![subtask] })
    }
}

/// An instance, and the subtasks whose limits it keeps to: at least one.
type Admitted<T> = (<T as Task>::Instance, Vec<usize>);

/// A task with its `[contest]` table.
pub(crate) struct Setup<T: Task> {
    pub(crate) metadata: Metadata,
    /// Each input, with an error that points at its place in the config, in case it is invalid.
    pub(crate) samples: Vec<(String, InputError)>,
    /// `tasks` and `groups` have an entry for each of these.
    pub(crate) subtasks: Vec<Subtask>,
    pub(crate) tasks: Vec<T>,
    pub(crate) groups: Vec<Vec<Group<T>>>,
}

impl<T: Task> Setup<T> {
    pub(crate) fn read(&self, file: &[u8], budget: &Budget) -> Result<Admitted<T>, Error> {
        let (mut first, mut subtasks, mut faults) = (None, Vec::new(), Vec::new());
        for (subtask, task) in self.tasks.iter().enumerate() {
            match task.read(file, budget) {
                Ok(instance) => {
                    first.get_or_insert(instance);
                    subtasks.push(subtask);
                }
                Err(Error::Input(fault)) => faults.push(fault),
                Err(stopped) => return Err(stopped),
            }
        }
        // The subtask that read furthest is likeliest to be the one meant.
        let fault = faults.into_iter().max_by_key(|fault| fault.line().unwrap_or(usize::MAX));
        first.map(|first| (first, subtasks)).ok_or_else(|| fault.expect("a subtask failed").into())
    }

    pub(crate) fn read_samples(&self, budget: &Budget) -> Result<Vec<Admitted<T>>, Error> {
        let read = |(text, place): &(String, InputError)| {
            self.read(text.as_bytes(), budget).map_err(|error| match error {
                Error::Input(fault) => {
                    let error = InputError::new(format!("{}: {fault}", place.cause()));
                    place.line().into_iter().fold(error, InputError::at_line).into()
                }
                stopped => stopped,
            })
        };
        self.samples.iter().map(read).collect()
    }

    /// The tests of each subtask are in the order of their groups, or else `by_name`.
    pub(crate) fn plan(
        &self,
        seeded: &Random,
        by_name: bool,
        budget: &Budget,
    ) -> Result<Plan, Error> {
        let (tasks, memory) = (&self.tasks[..], budget.reserve(0)?);
        let (subtask, tests, seen, trapped) = Default::default();
        let mut draft = Draft { tasks, subtask, seeded, budget, tests, seen, trapped, memory };
        for (index, (sample, subtasks)) in self.read_samples(budget)?.into_iter().enumerate() {
            draft.subtask = subtasks[0];
            draft.add(format!("sample-{:02}", index + 1), sample)?;
        }
        if self.samples.is_empty() {
            let sizes = clamp(2, &tasks[0].sizes())..=clamp(3, &tasks[0].sizes());
            draft.fill("sample", T::KINDS[0].1, 2, &sizes)?;
        }
        draft.tests.iter_mut().for_each(|(test, _)| test.is_sample = true);
        let (mut short_groups, mut unfinished_traps, mut mutants) = (Vec::new(), Vec::new(), 0);
        for (subtask, groups) in self.groups.iter().enumerate() {
            let before = draft.tests.len();
            let prefix =
                if tasks.len() > 1 { format!("subtask{}/", subtask + 1) } else { String::new() };
            draft.subtask = subtask;
            for Group { name, kind, sizes, is_own } in groups {
                let name = format!("{prefix}{name}");
                match *kind {
                    Kind::Traps => {
                        draft.set_traps(&name, sizes)?;
                        let (killed, is_cut_short) = draft.kill_mutants(&name, sizes)?;
                        mutants += killed;
                        unfinished_traps.extend(is_cut_short.then_some(name));
                    }
                    Kind::Made { maker, count } => {
                        if draft.fill(&name, maker, count, sizes)? < count && *is_own {
                            short_groups.push(name);
                        }
                    }
                }
            }
            // A subtask with no test would give its points away, so it may repeat an earlier test.
            if tasks.len() > 1 && draft.tests.len() == before {
                let seen = std::mem::take(&mut draft.seen);
                draft.fill(&format!("{prefix}again"), T::KINDS[0].1, 1, &tasks[subtask].sizes())?;
                draft.seen.extend(seen);
            }
            if by_name {
                draft.tests[before..].sort_by(|a, b| a.0.name.cmp(&b.0.name));
            }
        }
        // A package must have secret data, even if the rules allow no test beyond the samples.
        if let Some((last, _)) = draft.tests.last_mut() {
            last.is_sample = false;
        }
        let mistakes = draft.mistakes()?;
        let tests = draft.tests.into_iter().map(|(test, _)| test).collect();
        Ok(Plan { tests, mistakes, mutants, unfinished_traps, short_groups })
    }

    /// A small test of any kind. The subtasks take turns.
    pub(crate) fn random_test(
        &self,
        number: u64,
        seeded: &Random,
        budget: &Budget,
    ) -> Result<Test, Stop> {
        let subtask = (number % self.tasks.len() as u64) as usize;
        let task = &self.tasks[subtask];
        let (name, all) = (format!("random-{number}"), task.sizes());
        let random = &mut seeded.derive("stress").derive(&name);
        let (sizes, index) = (*all.start()..=clamp(all.start() + 9, &all), random.below(64));
        let mut maker = T::KINDS[random.below(T::KINDS.len())].1;
        let mut request = Request { sizes, index, retries: 0, random, budget };
        loop {
            match maker(task, &mut request)? {
                Some(instance) => return Test::new(task, subtask, name, &instance, budget),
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
    tasks: &'a [T],
    /// The one whose tests are being made.
    subtask: usize,
    seeded: &'a Random,
    budget: &'a Budget,
    tests: Vec<(Test, T::Instance)>,
    seen: HashSet<u64>,
    /// The mistakes that have a trap, with its subtask.
    trapped: HashSet<(&'static str, usize)>,
    memory: Reservation,
}

impl<T: Task> Draft<'_, T> {
    /// Adds a test, unless it is a duplicate.
    fn add(&mut self, name: String, instance: T::Instance) -> Result<bool, Stop> {
        self.budget.report("making tests", self.tests.len() as u64, None)?;
        let test =
            Test::new(&self.tasks[self.subtask], self.subtask, name, &instance, self.budget)?;
        if !self.seen.insert(fingerprint(&test.input)) {
            return Ok(false);
        }
        // An instance is no larger than its text.
        self.memory.grow(2 * test.input.capacity())?;
        self.tests.push((test, instance));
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
                let Some(instance) = maker(&self.tasks[self.subtask], &mut request)? else {
                    break 'group;
                };
                if self.add(name.clone(), instance)? {
                    break;
                }
            }
        }
        Ok(self.tests.len() - before)
    }

    fn set_traps(&mut self, group: &str, sizes: &Sizes) -> Result<(), Stop> {
        let task = &self.tasks[self.subtask];
        for wrong in task.wrong_solutions().iter().filter(|wrong| (wrong.can_matter)(task)) {
            let name = format!("{group}-{}", wrong.name);
            let mut random = self.seeded.derive(&name);
            for _ in 0..RETRIES {
                let Some(trap) = self.find_trap(task, wrong, sizes, &mut random)? else { break };
                if self.add(name.clone(), trap)? {
                    self.trapped.insert((wrong.name, self.subtask));
                    break;
                }
            }
        }
        Ok(())
    }

    /// Tells how many mutants the new tests fail, and whether some were left for want of tests.
    fn kill_mutants(&mut self, group: &str, sizes: &Sizes) -> Result<(usize, bool), Stop> {
        let (task, name) = (&self.tasks[self.subtask], format!("{group}-mutants"));
        // These tests are drawn together, so drawing one again would change all later ones. Only a
        // sample is worth that: a copy of a secret test is left out, as that test does its work.
        let samples = self.tests.iter().filter(|(test, _)| test.is_sample);
        let samples: Vec<_> = samples.map(|(test, _)| &test.input).collect();
        let is_new = |instance: &T::Instance| !samples.contains(&&task.write(instance));
        let found =
            task.mutant_tests(sizes, &is_new, &mut self.seeded.derive(&name), self.budget)?;
        let others = self.tests.iter().filter(|(test, _)| test.subtasks != [self.subtask]);
        let others: HashSet<_> = others.map(|(test, _)| fingerprint(&test.input)).collect();
        for (number, instance) in (1..).zip(found.instances) {
            // A test of another subtask does nothing for this one.
            let input = fingerprint(&task.write(&instance));
            if others.contains(&input) {
                self.seen.remove(&input);
            }
            self.add(format!("{name}-{number:02}"), instance)?;
        }
        Ok((found.killed, found.is_cut_short))
    }

    fn find_trap(
        &self,
        task: &T,
        wrong: &WrongSolution<T>,
        sizes: &Sizes,
        random: &mut Random,
    ) -> Result<Option<T::Instance>, Stop> {
        let budget = self.budget;
        for index in 0..BAITS {
            budget.check()?;
            let mut request = Request { sizes: sizes.clone(), index, retries: 0, random, budget };
            let Some(bait) = (wrong.bait)(task, &mut request)? else { continue };
            let test = Test::new(task, 0, String::new(), &bait, budget)?;
            if self.catches(task, wrong, &bait, &test)? {
                return Ok(Some(bait));
            }
        }
        Ok(None)
    }

    fn catches(
        &self,
        task: &T,
        wrong: &WrongSolution<T>,
        instance: &T::Instance,
        test: &Test,
    ) -> Result<bool, Stop> {
        let allowance = self.budget.clone().with_memory_allowance(WRONG_ANSWER_BYTES);
        match (wrong.answer)(task, instance, &allowance) {
            Ok(printed) => Ok(task.judge(&test.input, &test.answer, &printed).is_err()),
            Err(Stop::Memory) if self.budget.memory_left() >= WRONG_ANSWER_BYTES => Ok(false),
            Err(stop) => Err(stop),
        }
    }

    fn mistakes(&self) -> Result<Vec<Mistake>, Stop> {
        let mut mistakes = Vec::new();
        for wrong @ WrongSolution { name, description, can_matter, .. } in
            self.tasks[0].wrong_solutions()
        {
            let mut caught_by = None;
            for (index, (test, instance)) in self.tests.iter().enumerate() {
                let task = &self.tasks[test.subtasks[0]];
                if !test.is_sample
                    && can_matter(task)
                    && self.catches(task, wrong, instance, test)?
                {
                    caught_by = Some(index);
                    break;
                }
            }
            let mut matters = caught_by.is_some();
            for task in self.tasks.iter().filter(|task| can_matter(task)) {
                let random = &mut self.seeded.derive(name);
                matters = matters || self.find_trap(task, wrong, &task.sizes(), random)?.is_some();
            }
            let earns_nothing = match self.tasks.len() {
                1 => caught_by.is_some(),
                all => (0..all).all(|subtask| self.trapped.contains(&(name, subtask))),
            };
            if matters {
                mistakes.push(Mistake { name, description, caught_by, earns_nothing });
            }
        }
        Ok(mistakes)
    }
}
