//! Python and C++ programs that stand alone, made from the files in `programs/`.

/// Text to find, and what to put in its place.
pub(crate) type Patch<'a> = (&'a str, &'a str);

pub(crate) const STRICT: &str = include_str!("../programs/strict.py");
pub(crate) const VERDICT: &str = include_str!("../programs/verdict.hpp");

/// A program that solves the task, or some of its subtasks.
pub(crate) struct Solution {
    pub(crate) file: &'static str,
    pub(crate) source: String,
    /// Whether it is good enough for each subtask.
    pub(crate) earns: Vec<bool>,
}

pub(crate) fn patch(program: &str, patches: &[Patch<'_>]) -> String {
    patches.iter().fold(program.to_owned(), |program, (old, new)| {
        assert!(program.contains(old), "the program has no {old:?}");
        program.replacen(old, new, 1)
    })
}

/// Puts Python `modules` in place of the lines that import from them.
pub(crate) fn link(program: &str, modules: &[&str]) -> String {
    fn after_imports(text: &str) -> &str {
        match text.strip_prefix("from ") {
            Some(rest) => rest.split_once("\n\n").expect("code follows").1.trim_start(),
            None => text,
        }
    }
    let (head, rest) = program.split_at(program.find("\nfrom ").expect("it imports a module") + 1);
    let parts: Vec<_> = modules.iter().copied().chain([rest]).map(after_imports).collect();
    format!("{head}\n{}", parts.join("\n\n"))
}

/// Puts a C++ `header` in place of the line that includes it.
pub(crate) fn include(program: &str, header: &str) -> String {
    let (head, rest) = program.split_once("#include \"").expect("it includes a header");
    format!("{head}{header}{}", rest.split_once('\n').expect("code follows").1)
}
