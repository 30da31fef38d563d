//! `contest grade`. The caller compiles and runs the programs, and this scores them.

use std::time::Duration;

use puzzle_toolkit_contest::Dialogue;
use puzzle_toolkit_core::{Advice, Budget};

use super::grades::{FirstFailure, Grades, Score, SubtaskScore, printable};
use super::run::{Evidence, Run, Verdict};
use super::test_set::TestSet;
use crate::error::Error;

/// After this many time-outs, the rest of a subtask is skipped.
const TIME_OUTS: usize = 3;

impl TestSet<'_> {
    /// Scores `programs`. `prepare` gets the place of each in turn, and gives what runs it on an
    /// input file, or in a dialogue. With `explain`, each first failure keeps its [`Evidence`].
    pub fn grade<R: FnMut(&[u8], Option<Dialogue>) -> Result<Run, Error>>(
        self,
        programs: &[String],
        explain: bool,
        budget: &Budget,
        mut prepare: impl FnMut(usize) -> Result<R, Error>,
    ) -> Result<Grades, Error> {
        let Self { cases, subtasks, mut notes } = self;
        let has_tests = |subtask| cases.iter().any(|case| case.subtasks.contains(&subtask));
        let has_tests: Vec<_> = (0..subtasks.len()).map(has_tests).collect();
        for (subtask, _) in subtasks.iter().zip(&has_tests).filter(|found| !found.1) {
            let note = format!(
                "the subtask `{}` has no secret test, so no program can earn its points",
                subtask.name
            );
            notes.push(note.into());
        }
        let (mut scores, total) = (Vec::new(), (programs.len() * cases.len()) as u64);
        for (index, program) in programs.iter().enumerate() {
            let mut run = prepare(index)?;
            let (mut earned, mut time_outs) = (has_tests.clone(), vec![0; subtasks.len()]);
            let (mut passed, mut slowest) = (0, Duration::ZERO);
            let (mut verdict, mut first_failure) = (Verdict::Accepted, None);
            for (done, case) in (index * cases.len()..).zip(&cases) {
                budget.report("grading", done as u64, Some(total))?;
                let is_given_up = |&subtask: &usize| time_outs[subtask] >= TIME_OUTS;
                if !case.subtasks.is_empty() && case.subtasks.iter().all(is_given_up) {
                    continue;
                }
                let run = run(case.input(), case.dialogue())?;
                let judged = case.judge(&run);
                slowest = slowest.max(run.time);
                if judged.verdict == Verdict::Accepted {
                    passed += 1;
                    continue;
                }
                for &subtask in &case.subtasks {
                    earned[subtask] = false;
                    time_outs[subtask] += usize::from(judged.verdict == Verdict::TimeOut);
                }
                if first_failure.is_none() {
                    verdict = judged.verdict;
                    notes.extend(
                        judged.advice.map(|it| Advice::from(printable(program) + " ") + it),
                    );
                    let ran = !matches!(verdict, Verdict::CompileError | Verdict::CannotRun);
                    let (input, answer) =
                        if ran { (case.input(), case.answer()) } else { Default::default() };
                    first_failure = Some(FirstFailure {
                        test: ran.then(|| case.name.clone()),
                        cause: judged.account,
                        evidence: explain.then(|| Evidence::new(input, answer, &run)),
                    });
                }
            }
            let earned = subtasks.iter().zip(earned).map(|(subtask, is_earned)| SubtaskScore {
                name: subtask.name.clone(),
                points: if is_earned { subtask.points } else { 0 },
            });
            let subtasks: Vec<_> = earned.collect();
            scores.push(Score {
                program: program.clone(),
                points: subtasks.iter().map(|subtask| subtask.points).sum(),
                passed,
                tests: cases.len(),
                verdict,
                subtasks,
                first_failure,
                slowest: slowest.as_millis() as f64 / 1000.0,
            });
        }
        Ok(Grades { scores, notes })
    }
}
