//! The tests of a contest, and the mistakes that they catch.

/// An input and its answer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Test {
    /// Its group and its place there, such as `uniform-03`, or `subtask2/uniform-03` where there
    /// are several subtasks. Its seed derives from this.
    pub name: String,
    /// Whether it is shown with the statement. A sample earns and costs no points.
    pub is_sample: bool,
    /// The whole input file.
    pub input: String,
    /// The one line of the answer, without its end.
    pub answer: String,
    /// The places in [`Contest::subtasks`](crate::Contest::subtasks) of those that it counts for.
    /// A test of a plan has one.
    pub subtasks: Vec<usize>,
}

impl Test {
    /// Whether `output` is the answer, with any white space round it. Where a task has many right
    /// answers, ask [`Contest::judge`](crate::Contest::judge).
    pub fn accepts(&self, output: &str) -> bool {
        output.trim_ascii() == self.answer
    }
}

/// A common mistake that matters under the rules.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mistake {
    /// A short name, which its wrong solution has too.
    pub name: &'static str,
    /// What the mistake is.
    pub description: &'static str,
    /// The first of [`Plan::tests`] that is secret and fails a program with the mistake, if any.
    pub caught_by: Option<usize>,
    /// Whether a program with the mistake is known to fail in every subtask.
    pub(crate) earns_nothing: bool,
}

/// The tests of a contest for one seed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Plan {
    /// The samples, then the secret tests. Few, if any, have the same input.
    pub tests: Vec<Test>,
    /// The common mistakes, but for those that the rules make harmless.
    pub mistakes: Vec<Mistake>,
    /// The mutants of a right solution that the traps fail, added up over the subtasks.
    pub mutants: usize,
    /// The groups of traps that reached their limit of tests with mutants still alive.
    pub unfinished_traps: Vec<String>,
    /// The config's groups that got fewer tests than they ask for, as the rules allow no more.
    pub short_groups: Vec<String>,
}
