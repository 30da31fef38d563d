//! The examples in a verb's help.

use crate::Family;

/// The examples of `verb`; for an empty one, the first of all.
pub(in crate::cli) fn examples<F: Family>(verb: &str) -> String {
    let start = format!("{} {verb}", F::NAME);
    let of_verb = include_str!("examples.txt").lines().filter(|line| line.starts_with(&start));
    let lines = of_verb.take(if verb.is_empty() { 1 } else { usize::MAX });
    let lines: Vec<_> = lines.map(|line| format!("\n  toolkit {line}")).collect();
    ["", "Example:", "Examples:"][lines.len().min(2)].to_owned() + &lines.concat()
}
