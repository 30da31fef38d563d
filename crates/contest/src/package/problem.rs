//! A problem in no judge's format, and what the formats share.

use puzzle_toolkit_core::{Budget, InputError, Stop};

use crate::metadata::Metadata;
use crate::programs::{Solution, patch};
use crate::setup::Setup;
use crate::statement::{self, Block};
use crate::task::{Judge, Programs, Task};
use crate::{Plan, Subtask, Test};

/// `number` with as many digits as `most` has, so that names sort as their numbers do.
pub(super) fn padded(number: usize, most: usize) -> String {
    format!("{number:0width$}", width = most.to_string().len())
}

/// What a package is made of, whatever its task and its format.
pub(crate) struct Problem<'s, 'a> {
    pub(super) metadata: &'s Metadata,
    pub(super) subtasks: &'s [Subtask],
    pub(super) tests: &'a [Test],
    pub(super) statement: Vec<Block>,
    pub(super) programs: Programs,
    /// The file and the source of each wrong solution that earns no points.
    pub(super) wrong_solutions: Vec<(String, String)>,
}

impl<'s, 'a> Problem<'s, 'a> {
    pub(crate) fn new<T: Task>(
        Setup { metadata, subtasks, tasks, .. }: &'s Setup<T>,
        plan: &'a Plan,
        budget: &Budget,
    ) -> Result<Self, Stop> {
        let (language, programs) = (metadata.language, T::programs(tasks, plan, budget)?);
        let mut statement = T::statement(tasks, language);
        if subtasks.len() > 1 {
            statement.push(Block::heading(language, "Subtasks", "Apakšuzdevumi"));
            for (number, (Subtask { name, points }, task)) in (1..).zip(subtasks.iter().zip(tasks))
            {
                let (word, limits) = (language.pick("points", "punkti"), task.limits(language));
                statement.push(Block::Paragraph(format!(
                    "{number}. {name} ({word}: {points}): {limits}."
                )));
            }
        }
        let failing = tasks[0].wrong_solutions().iter().filter(|wrong| {
            plan.mistakes.iter().any(|known| known.name == wrong.name && known.earns_nothing)
        });
        let wrong_solutions = failing.map(|wrong| {
            let program = patch(&programs.solutions[0].source, wrong.patches);
            let file = format!("{}.py", wrong.name.replace('-', "_"));
            (file, format!("# Wrong on purpose: {}.\n{program}", wrong.description))
        });
        let wrong_solutions = wrong_solutions.collect();
        Ok(Self { metadata, subtasks, tests: &plan.tests, statement, programs, wrong_solutions })
    }

    /// Those that earn some points.
    pub(super) fn solutions(&self) -> impl Iterator<Item = &Solution> {
        self.programs.solutions.iter().filter(|solution| solution.earns.contains(&true))
    }

    /// The samples, worth nothing, and then the other tests of each subtask, with its points.
    pub(super) fn test_groups(&self) -> Vec<(u32, Vec<&'a Test>)> {
        let mut groups = vec![(0, Vec::new())];
        groups.extend(self.subtasks.iter().map(|subtask| (subtask.points, Vec::new())));
        for test in self.tests {
            groups[if test.is_sample { 0 } else { test.subtasks[0] + 1 }].1.push(test);
        }
        groups
    }

    /// The statement with the limits, the samples and the author, for a judge that adds nothing.
    pub(super) fn whole_statement(&self) -> Vec<Block> {
        [self.limit_blocks(), self.statement.clone(), self.sample_blocks()].concat()
    }

    /// The author, if there is one, and the limits.
    pub(super) fn limit_blocks(&self) -> Vec<Block> {
        let language = self.metadata.language;
        let (seconds, memory) = (self.seconds(), self.metadata.memory_limit());
        let limits = language.pick(
            format!("Time limit: {seconds} s. Memory limit: {memory} MiB. Use standard input and output."),
            format!("Laika ierobežojums: {seconds} s. Atmiņas ierobežojums: {memory} MiB. Jālieto standarta ievads un izvads."),
        );
        let author = self.metadata.author.iter();
        let author = author.map(|name| format!("{}: {name}", language.pick("Author", "Autors")));
        author.chain([limits]).map(Block::Paragraph).collect()
    }

    pub(super) fn sample_blocks(&self) -> Vec<Block> {
        let (language, mut blocks) = (self.metadata.language, Vec::new());
        for (index, test) in self.tests.iter().filter(|test| test.is_sample).enumerate() {
            let mut show = |english: &str, latvian, text: &str| {
                blocks.push(Block::Heading(format!(
                    "{} {}",
                    language.pick(english, latvian),
                    index + 1
                )));
                blocks.push(Block::Verbatim(text.trim_end().to_owned()));
            };
            if let Judge::Interactor(_, games) = &self.programs.judge {
                let (read, print) = language.pick(("read:  ", "print: "), ("lasa:   ", "izvada: "));
                let line = |line: &str| {
                    format!("{}{}\n", if line.starts_with('<') { read } else { print }, &line[1..])
                };
                show("Sample", "Piemērs", &games[index].lines().map(line).collect::<String>());
            } else {
                show("Sample input", "Ievaddatu piemērs", &test.input);
                show("Sample output", "Izvaddatu piemērs", &test.answer);
            }
        }
        blocks
    }

    pub(super) fn typst(&self) -> String {
        statement::typst(&self.metadata.name, self.metadata.language, &self.whole_statement())
    }

    pub(super) fn seconds(&self) -> f64 {
        self.metadata.time_limit().as_secs_f64()
    }

    /// The author, the licence and the UUID, for a format that has no use for them itself.
    pub(super) fn credits(&self) -> String {
        let Metadata { author, license, uuid, .. } = self.metadata;
        yaml_lines([("author", author), ("license", license), ("uuid", uuid)])
    }
}

/// A line for each key that has a value.
pub(super) fn yaml_lines<const N: usize>(keys: [(&str, &Option<String>); N]) -> String {
    let line = |(key, value): (&str, &Option<String>)| {
        value.as_ref().map(|value| format!("{key}: {}\n", crate::escape::quoted(value)))
    };
    keys.into_iter().filter_map(line).collect()
}

pub(super) fn unfit(cause: String) -> InputError {
    InputError::new(cause).with_help("change the config, or choose another format")
}
