//! The tests that programs are graded on, and whose answers count.

use puzzle_toolkit_contest::{Dialogue, Subtask, Test};
use puzzle_toolkit_core::text::decode;
use puzzle_toolkit_core::{Advice, Budget, Random, Setting};

use super::run::{Judged, Run};
use super::stored::StoredTest;
use super::task::Task;
use crate::error::Error;
use crate::outcome::listed;

/// Whose answers count for stored tests.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "cli", derive(clap::ValueEnum))]
pub enum Answers {
    /// The answers in the folder's files. This works for any task, and needs no config.
    Stored,
    /// The answers that the toolkit computes from the config's rules.
    Computed,
}

/// The tests to grade on.
pub struct TestSet<'a> {
    pub(super) cases: Vec<Case<'a>>,
    pub(super) subtasks: Vec<Subtask>,
    pub(super) notes: Vec<Advice>,
}

/// A test, with what judges it.
pub(super) struct Case<'a> {
    pub(super) name: String,
    /// Those whose points depend on it. A sample has none.
    pub(super) subtasks: Vec<usize>,
    judge: Judge<'a>,
}

enum Judge<'a> {
    Task(&'a Task, Test),
    /// Files of any task, in any encoding.
    Comparison {
        input: Vec<u8>,
        answer: Vec<u8>,
    },
}

impl<'a> Case<'a> {
    fn of(task: &'a Task, test: Test) -> Self {
        let subtasks = if test.is_sample { Vec::new() } else { test.subtasks.clone() };
        Self { name: test.name.clone(), subtasks, judge: Judge::Task(task, test) }
    }

    pub(super) fn input(&self) -> &[u8] {
        match &self.judge {
            Judge::Task(_, test) => test.input.as_bytes(),
            Judge::Comparison { input, .. } => input,
        }
    }

    pub(super) fn answer(&self) -> &[u8] {
        match &self.judge {
            Judge::Task(_, test) => test.answer.as_bytes(),
            Judge::Comparison { answer, .. } => answer,
        }
    }

    pub(super) fn dialogue(&self) -> Option<Dialogue> {
        let Judge::Task(task, test) = &self.judge else { return None };
        task.dialogue(test)
    }

    pub(super) fn judge(&self, run: &Run) -> Judged {
        match &self.judge {
            Judge::Task(task, test) => task.judge(test, run),
            Judge::Comparison { answer, .. } => {
                run.judged(|output| is_same(output, answer).then_some(()).ok_or(None))
            }
        }
    }
}

/// Whether `output` has the words of `answer`: its bytes, or its text if Windows saved it otherwise.
fn is_same(output: &[u8], answer: &[u8]) -> bool {
    words(output).eq(words(answer))
        || decode(answer.to_vec()).is_ok_and(|text| words(output).eq(words(text.as_bytes())))
}

/// Files from DOS may end in Ctrl-Z.
fn words(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    text.split(|byte| byte.is_ascii_whitespace() || *byte == 0x1a).filter(|word| !word.is_empty())
}

impl<'a> TestSet<'a> {
    /// The tests of the plan.
    pub fn planned(task: &'a Task, seed: u64, budget: &Budget) -> Result<Self, Error> {
        let tests = task.0.plan(&Random::new(seed), budget)?.tests;
        let cases = tests.into_iter().map(|test| Case::of(task, test)).collect();
        Ok(Self { cases, subtasks: task.0.subtasks().to_vec(), notes: Vec::new() })
    }

    /// Stored tests. Without `answers`, a stored answer that the toolkit disputes is an error. Only
    /// [`Answers::Stored`] needs no `task`.
    pub fn stored(
        task: Option<&'a Task>,
        stored: impl IntoIterator<Item = Result<StoredTest, Error>>,
        answers: Option<Answers>,
        budget: &Budget,
    ) -> Result<Self, Error> {
        let subtasks = task.map_or(vec![Subtask::whole()], |task| task.0.subtasks().to_vec());
        let mut set = Self { cases: Vec::new(), subtasks, notes: Vec::new() };
        let (mut unusable, mut memory) = (Vec::new(), budget.reserve(0)?);
        for stored in stored {
            budget.report("reading tests", set.cases.len() as u64, None)?;
            let stored = stored?;
            let file = stored.file.clone();
            let case = match (answers, task) {
                (Some(Answers::Stored), _) => set.as_stored(task, stored, budget)?,
                (_, Some(task)) => set.answered_anew(task, stored, answers.is_some(), budget)?,
                (_, None) => {
                    let advice = Advice::from("give ") + Setting::new("config") + ", or ";
                    let error = Error::input("the task is unknown");
                    return Err(error.with_advice(advice + answers_are("stored")));
                }
            };
            let Some(case) = case else {
                unusable.push(file);
                continue;
            };
            memory.grow(case.input().len() + case.answer().len())?;
            set.cases.push(case);
        }
        let files = listed(unusable.iter().cloned());
        match answers {
            _ if unusable.is_empty() => Ok(set),
            Some(_) => Err(Error::input(format!("there is no answer file for {files}"))
                .with_advice(
                    "put each answer next to its input, named like 01.rez, 01.ans or 01.out",
                )),
            None => Err(Error::input(format!(
                "the toolkit's answer differs from the stored one for {files}"
            ))
            .with_advice(
                Advice::from("`contest check` shows both answers; then choose which to use, with ")
                    + answers_are("stored")
                    + " or "
                    + answers_are("computed"),
            )),
        }
    }

    /// `None` if the test has no answer file.
    fn as_stored(
        &self,
        task: Option<&Task>,
        stored: StoredTest,
        budget: &Budget,
    ) -> Result<Option<Case<'a>>, Error> {
        let without_config = || Advice::from("leave out ") + Setting::new("config");
        let subtasks = match (task, stored.subtask) {
            (Some(task), _) if !task.0.has_one_answer() => {
                let error = Error::input("this task has more than one correct output");
                let advice = Advice::from("use ") + answers_are("computed") + ", or ";
                return Err(error.with_advice(
                    advice + without_config() + " to compare with the stored answers anyway",
                ));
            }
            (_, Some(0)) => Vec::new(),
            (_, Some(number)) if number <= self.subtasks.len() => vec![number - 1],
            (Some(task), _) if self.subtasks.len() > 1 => {
                let (_, test) = task.check_one(stored.clone(), budget)?;
                let advice = "put the tests into folders subtask1, subtask2 and so on, or ";
                let unknown =
                    Error::input("it is not within the limits of any subtask").named(&stored.file);
                test.ok_or(unknown.with_advice(Advice::from(advice) + without_config()))?.subtasks
            }
            _ => vec![0],
        };
        let StoredTest { file, input, answer, .. } = stored;
        let Some(answer) = answer else { return Ok(None) };
        Ok(Some(Case { name: file, subtasks, judge: Judge::Comparison { input, answer } }))
    }

    /// `None` if the stored answer is wrong, unless the toolkit `may_overrule` it.
    fn answered_anew(
        &mut self,
        task: &'a Task,
        stored: StoredTest,
        may_overrule: bool,
        budget: &Budget,
    ) -> Result<Option<Case<'a>>, Error> {
        let (number, has_answer) = (stored.subtask, stored.answer.is_some());
        let (checked, test) = task.check_one(stored, budget)?;
        let Some(mut test) = test else {
            let fault = checked.input.fault.expect("an input that makes no test has a fault");
            let advice =
                "`contest check` lists the faults of all tests; to grade another task, use ";
            let error = Error::from(fault).named(checked.file);
            return Err(error.with_advice(Advice::from(advice) + answers_are("stored")));
        };
        if has_answer && checked.right == Some(false) && !may_overrule {
            return Ok(None);
        }
        self.notes
            .extend(checked.faults().map(|fault| (fault + "; graded as if corrected").into()));
        // A judge counts a test only for the subtask that it was made for.
        if let Some(own) = test.subtasks.iter().find(|&&own| Some(own + 1) == number) {
            test.subtasks = vec![*own];
        }
        test.is_sample = number == Some(0);
        Ok(Some(Case::of(task, test)))
    }
}

fn answers_are(whose: &str) -> Setting {
    Setting::new("answers").to(whose)
}
