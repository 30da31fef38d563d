//! A task for the `italy_yaml` loader of CMS.

use puzzle_toolkit_core::InputError;

use super::files::{Build, Package};
use super::problem::{Problem, unfit};
use crate::escape::quoted;
use crate::task::Judge;

/// CMS names tests with three digits, and deals them to subtasks in the order of those names.
const MAX_TESTS: usize = 1000;

impl<'a> Problem<'_, 'a> {
    pub(super) fn cms(&self, package: &mut Package<'a>) -> Result<(), InputError> {
        let count = self.tests.len();
        if count > MAX_TESTS {
            return Err(unfit(format!("CMS supports up to {MAX_TESTS} tests, not {count}")));
        }
        let groups = self.test_groups();
        let scores = groups.iter().filter(|group| !group.1.is_empty());
        let scores: Vec<_> =
            scores.map(|(points, tests)| [*points as usize, tests.len()]).collect();
        let public: Vec<_> = (0..groups[0].1.len()).map(|index| index.to_string()).collect();
        let [name, title, public] =
            [&package.short_name, &self.metadata.name, &public.join(",")].map(|text| quoted(text));
        let (seconds, memory) = (self.seconds(), self.metadata.memory_limit());
        let (language, credits) = (self.metadata.language.code(), self.credits());
        let yaml = format!(
            "name: {name}\ntitle: {title}\n{credits}primary_language: {language}\n\
             time_limit: {seconds}\nmemory_limit: {memory}\ninfile: \"\"\noutfile: \"\"\n\
             n_input: {count}\npublic_testcases: {public}\ntoken_mode: disabled\n\
             score_mode: max_subtask\nscore_type: GroupMin\nscore_type_parameters: {scores:?}\n"
        );
        package.add("task.yaml", yaml);
        for (index, test) in self.tests.iter().enumerate() {
            let (input, answer) =
                (format!("input/input{index}.txt"), format!("output/output{index}.txt"));
            package.add_test(test, input, answer);
        }
        // The loader of an interactive task needs this folder, so even a weak solution goes in.
        let first = &self.programs.solutions[0];
        for solution in self.solutions().filter(|other| other.file != first.file).chain([first]) {
            package.add(format!("sol/{}", solution.file), solution.source.clone());
        }

        let (source, product) = ("statement/statement.typ", "statement/statement.pdf");
        package.add(source, self.typst());
        let command = vec!["typst", "compile", source, product];
        package.builds.push(Build { source, product, command, is_executable: false });
        let (program, source, product) = match &self.programs.judge {
            Judge::Comparison => return Ok(()),
            Judge::Checker(program) => (program, "check/checker.cpp", "check/checker"),
            Judge::Interactor(program, _) => (program, "check/manager.cpp", "check/manager"),
        };
        package.add(source, format!("#define CMS 1\n{program}"));
        let command = vec!["g++", "-O2", "-static", "-s", "-o", product, source];
        package.builds.push(Build { source, product, command, is_executable: true });
        Ok(())
    }
}
