//! ICPC problem packages, in the legacy format and in that of 2025-09.

use super::files::Package;
use super::page::Page;
use super::problem::{Problem, padded, yaml_lines};
use crate::escape::quoted;
use crate::programs::patch;
use crate::statement::{self, Language};
use crate::task::Judge;

impl<'a> Problem<'_, 'a> {
    pub(super) fn kattis(&self, package: &mut Package<'a>, is_2025: bool) {
        let (name, language) = (&self.metadata.name, self.metadata.language);
        let pick = |legacy, newer| if is_2025 { newer } else { legacy };
        package.add("problem.yaml", if is_2025 { self.yaml_2025() } else { self.legacy_yaml() });
        let folder = pick("problem_statement", "statement");
        let path = format!("{folder}/problem.{}.tex", language.code());
        let samples = self.tests.iter().filter(|test| test.is_sample);
        let samples: String = samples.map(|test| &test.input[..]).collect();
        let (latex, rare) = statement::latex(name, &self.statement, &samples);
        package.page = Some(Page {
            source: (path.clone(), latex.clone()),
            name: name.clone(),
            language,
            limits: self.limit_blocks(),
            samples: self.sample_blocks(),
        });
        package.add(path, latex);
        package.notes.extend(rare.map(|rare| {
            format!(
                "for characters such as `{rare}`, the statement needs LuaLaTeX, fontspec and the \
                 DejaVu fonts; LaTeX stops with an error at any character that it cannot draw"
            )
        }));
        package.add("input_validators/validate.py", self.programs.validator.clone());
        if is_2025 && !matches!(self.programs.judge, Judge::Interactor(..)) {
            let program = include_str!("../../programs/answer_validator.py");
            let program = patch(program, &[("[0-9]+", self.programs.answer_pattern)]);
            package.add("answer_validators/validate.py", program);
        }
        if let Judge::Checker(source) | Judge::Interactor(source, _) = &self.programs.judge {
            let folder = pick("output_validators/judge", "output_validator");
            package.add(format!("{folder}/judge.cpp"), format!("#define KATTIS\n{source}"));
        }
        for solution in self.solutions() {
            let is_partial = solution.earns.contains(&false);
            let folder =
                if is_partial { pick("partially_accepted", "rejected") } else { "accepted" };
            package.add(format!("submissions/{folder}/{}", solution.file), solution.source.clone());
        }
        // In the newer format `wrong_answer` rules out a time-out in any subtask.
        let is_slow = self.programs.solutions[0].earns.contains(&false);
        for (file, source) in &self.wrong_solutions {
            let folder = if is_2025 && is_slow { "rejected" } else { "wrong_answer" };
            package.add(format!("submissions/{folder}/{file}"), source.clone());
        }
        self.add_data(package, is_2025);
        if is_2025 {
            self.add_groups_2025(package)
        } else {
            self.add_legacy_groups(package)
        }

        let seconds = self.seconds();
        if !is_2025 && self.metadata.seconds.is_some() {
            package.add(".timelimit", format!("{seconds}\n"));
        }
        package.extras = vec![
            (".timelimit".into(), format!("{seconds}\n")),
            ("domjudge-problem.ini".into(), format!("timelimit = {seconds}\n")),
            ("problem.html".into(), statement::html(name, language, &self.whole_statement())),
        ];
        let is_owned = |license: &str| !["unknown", "public domain"].contains(&license);
        if self.metadata.author.is_none() && self.metadata.license.as_deref().is_some_and(is_owned)
        {
            package.notes.push("judges require an `author` with this `license`".into());
        }
    }

    fn is_scored(&self) -> bool {
        self.subtasks.len() > 1
    }

    fn subtask_folder(&self, subtask: usize) -> String {
        match self.is_scored() {
            true => format!("data/secret/subtask{}", padded(subtask + 1, self.subtasks.len())),
            false => "data/secret".into(),
        }
    }

    /// A secret test is named as in the plan, so adding one renames no other.
    fn add_data(&self, package: &mut Package<'a>, is_2025: bool) {
        let samples = self.tests.iter().filter(|test| test.is_sample).count();
        for (index, test) in self.tests.iter().enumerate() {
            let name = test.name.rsplit('/').next().unwrap_or_default();
            let stem = match test.is_sample {
                true => format!("data/sample/sample-{}", padded(index + 1, samples.max(10))),
                false => format!("{}/{name}", self.subtask_folder(test.subtasks[0])),
            };
            package.add_test(test, format!("{stem}.in"), format!("{stem}.ans"));
            if is_2025 && matches!(self.programs.judge, Judge::Interactor(..)) {
                // The interactor reads no answer, and BAPCtools wants none.
                package.files.pop();
                package.add(format!("{stem}.ans"), "");
            }
            if let (true, Judge::Interactor(_, games)) = (test.is_sample, &self.programs.judge) {
                package.add(format!("{stem}.interaction"), games[index].clone());
                // The input file holds the secret, so contestants get each side's lines instead.
                for (lead, ending) in [('<', "in"), ('>', "ans")].into_iter().filter(|_| is_2025) {
                    let lines = games[index].split_inclusive('\n');
                    let side: String = lines.filter_map(|line| line.strip_prefix(lead)).collect();
                    package.add(format!("{stem}.{ending}.download"), side);
                }
            }
        }
    }

    fn total(&self) -> u32 {
        self.subtasks.iter().map(|subtask| subtask.points).sum()
    }

    fn legacy_yaml(&self) -> String {
        let mut yaml = format!("name: {}\n{}", quoted(&self.metadata.name), self.credits());
        if self.is_scored() {
            yaml += "type: scoring\ngrading:\n  show_test_data_groups: true\n";
        }
        yaml += &format!("limits:\n  memory: {}\n", self.metadata.memory_limit());
        yaml + match self.programs.judge {
            Judge::Comparison => "validator_flags: case_sensitive\n",
            Judge::Checker(_) => "validation: custom\n",
            Judge::Interactor(..) => "validation: custom interactive\n",
        }
    }

    fn add_legacy_groups(&self, package: &mut Package<'a>) {
        if !self.is_scored() {
            return;
        }
        let mut add = |folder: &str, on_reject: &str, most: u32, flags: &str, rest: &str| {
            let yaml =
                format!("on_reject: {on_reject}\nrange: 0 {most}\ngrader_flags: {flags}\n{rest}");
            package.add(format!("{folder}/testdata.yaml"), yaml);
        };
        add("data", "continue", self.total(), "ignore_sample", "");
        add("data/sample", "continue", 0, "first_error", "accept_score: 0\n");
        add("data/secret", "continue", self.total(), "first_error accept_if_any_accepted", "");
        for (index, subtask) in self.subtasks.iter().enumerate() {
            let (points, number) = (subtask.points, index + 1);
            let rest = format!("accept_score: {points}\ninput_validator_flags: \"{number}\"\n");
            add(&self.subtask_folder(index), "break", points, "min", &rest);
        }
    }

    fn yaml_2025(&self) -> String {
        let metadata = self.metadata;
        let mut name = quoted(&metadata.name);
        if metadata.language != Language::English {
            name = format!("{{{}: {name}}}", metadata.language.code());
        }
        // The format wants a list for two types, but DOMjudge fails on one, and splits a string.
        let kind = match (self.is_scored(), matches!(self.programs.judge, Judge::Interactor(..))) {
            (false, false) => "pass-fail",
            (false, true) => "interactive",
            (true, false) => "scoring",
            (true, true) => "scoring interactive",
        };
        let uuid = Some(metadata.uuid.as_ref().unwrap_or(&metadata.derived_uuid).clone());
        let keys = [("uuid", &uuid), ("credits", &metadata.author), ("license", &metadata.license)];
        let (keys, seconds, memory) = (yaml_lines(keys), self.seconds(), metadata.memory_limit());
        // A time limit must be a multiple of the resolution, which is 1 s by default.
        let resolution = match seconds.fract() == 0.0 {
            true => String::new(),
            false => format!("  time_resolution: {seconds}\n"),
        };
        format!(
            "problem_format_version: 2025-09\ntype: {kind}\nname: {name}\n{keys}\
             limits:\n  time_limit: {seconds:?}\n{resolution}  memory: {memory}\n"
        )
    }

    fn add_groups_2025(&self, package: &mut Package<'a>) {
        let comparison = match self.programs.judge {
            Judge::Comparison => "output_validator_args: [case_sensitive]\n",
            _ => "",
        };
        let mut add = |folder: &str, keys: String| {
            if !keys.is_empty() || !comparison.is_empty() {
                package.add(format!("{folder}/test_group.yaml"), keys + comparison);
            }
        };
        add("data/sample", String::new());
        if !self.is_scored() {
            return add("data/secret", String::new());
        }
        add("data/secret", format!("max_score: {}\nscore_aggregation: sum\n", self.total()));
        for (index, subtask) in self.subtasks.iter().enumerate() {
            let (points, number) = (subtask.points, index + 1);
            let keys = format!(
                "max_score: {points}\nscore_aggregation: pass-fail\n\
                 input_validator_args: [\"{number}\"]\n"
            );
            add(&self.subtask_folder(index), keys);
        }
    }
}
