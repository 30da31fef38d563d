//! Python programs that stand alone, made from the files in `programs/`.

use crate::task::Sizes;

/// Text to find, and what to put in its place.
pub(crate) type Patch<'a> = (&'a str, &'a str);

pub(crate) const STRICT: &str = include_str!("../programs/strict.py");

pub(crate) fn patch(program: &str, patches: &[Patch<'_>]) -> String {
    patches.iter().fold(program.to_owned(), |program, (old, new)| {
        assert!(program.contains(old), "the program has no {old:?}");
        program.replacen(old, new, 1)
    })
}

/// Puts `modules` in place of the lines that import from them.
pub(crate) fn link(program: &str, modules: &[&str]) -> String {
    let (head, rest) = program.split_once("\nfrom ").expect("it imports a module");
    let body = rest.split_once("\n\n").expect("code follows the imports").1.trim_start();
    let gap = if modules[0].starts_with("def ") { "\n" } else { "" };
    format!("{head}\n{gap}{}\n\n{body}", modules.join("\n\n"))
}

pub(crate) fn pair(range: &Sizes) -> String {
    format!("({}, {})", range.start(), range.end())
}
