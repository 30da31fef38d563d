//! A task for the judge of the Latvian olympiad, whose loader compiles the statement and the checker.

use puzzle_toolkit_core::Budget;

use super::files::{Package, zipped};
use super::problem::{Problem, padded, unfit};
use crate::Error;
use crate::escape::quoted;
use crate::task::Judge;

/// A letter tells the tests of a group apart.
const GROUP_TESTS: usize = 26;

impl<'a> Problem<'_, 'a> {
    /// A subtask is one group if it fits, and else shares its points among as few as can hold it.
    pub(super) fn lio(&self, package: &mut Package<'a>, budget: &Budget) -> Result<(), Error> {
        let (name, groups) = (package.short_name.clone(), self.test_groups());
        let points: Vec<_> = groups.iter().map(|group| group.0).collect();
        let total: u32 = points.iter().sum();
        if total != 100 {
            return Err(unfit(format!("LIO needs points that total 100, not {total}")).into());
        } else if !self.tests.iter().all(|test| test.input.is_ascii()) {
            return Err(
                unfit("LIO needs tests in ASCII, which these colours are not".into()).into()
            );
        } else if groups[0].1.is_empty() {
            return Err(unfit("LIO needs a sample besides the only test".into()).into());
        }

        let (seconds, memory) = (self.seconds(), self.metadata.memory_limit());
        let (language, credits) = (self.metadata.language.code(), self.credits());
        let mut yaml = format!(
            "name: \"{name}\"\ntitle: {}\n{credits}statements:\n  - [teksts/{name}.typ, {language}]\n\
             primary_statements: [{language}]\ntime_limit: {seconds}\nmemory_limit: {memory}\n\
             tests_archive: testi/tests.zip\n",
            quoted(&self.metadata.name)
        );
        match &self.programs.judge {
            Judge::Comparison => {}
            Judge::Checker(source) => {
                yaml += "checker: riki/checker.cpp\n";
                package.add("riki/checker.cpp", source.clone());
            }
            Judge::Interactor(source, _) => {
                yaml += "task_type: Communication\ninteractor: riki/interactor.cpp\n";
                package.add("riki/interactor.cpp", source.clone());
            }
        }
        yaml += &format!("subtask_points: {points:?}\ntests_groups:\n");
        let mut archive = Package::default();
        let parts = |tests: &[_]| tests.len().div_ceil(GROUP_TESTS);
        // The loader publishes the inputs of groups 0 and 1, so samples must fill both.
        let copies = if parts(&groups[0].1) == 1 { groups[0].1.len() } else { 0 };
        let last = groups.iter().map(|group| parts(&group.1)).sum::<usize>() + copies.min(1) - 1;
        let mut group = 0;
        for (subtask, (points, tests)) in groups.iter().enumerate() {
            let mut chunks: Vec<_> = tests.chunks(tests.len().div_ceil(parts(tests))).collect();
            if subtask == 0 && copies > 0 {
                chunks.push(tests);
            }
            for (part, tests) in chunks.iter().enumerate() {
                // A contestant sees the verdicts of a public group, but not its tests.
                let public = subtask == 0 || part == 0;
                let points = (*points as usize + part) / chunks.len();
                yaml += &format!(
                    "  - groups: {group}\n    points: {points}\n    public: {public}\n    subtask: {subtask}\n"
                );
                for (letter, test) in ('a'..).zip(*tests) {
                    let code = format!("{}{letter}", padded(group, last.max(10)));
                    archive.add_test(test, format!("{name}.i{code}"), format!("{name}.o{code}"));
                }
                group += 1;
            }
        }
        if groups[1..].iter().any(|group| parts(&group.1) > 1) {
            let note = format!("LIO scores each group of up to {GROUP_TESTS} tests by itself");
            package.notes.push(note + ", so a program may earn part of a subtask");
        }
        package.add("task.yaml", yaml);
        package.add(format!("teksts/{name}.typ"), self.typst());
        for solution in self.solutions() {
            package.add(format!("risin/{}", solution.file), solution.source.clone());
        }
        let files = archive.files.iter().map(|(path, contents)| (&path[..], &contents[..]));
        package.files.push(("testi/tests.zip".into(), zipped(files, |_| false, budget)?.into()));
        archive.inputs.drain(copies..2 * copies);
        (package.inputs, package.subtasks) = (archive.inputs, archive.subtasks);
        Ok(())
    }
}
