//! The statement and the programs of a package.

use puzzle_toolkit_mastermind::{Colour, Rules};

use crate::escape::{latex, quoted};
use crate::python::{self, STRICT};
use crate::task::Sizes;

fn counter(rules: &Rules) -> String {
    let truth = |holds| if holds { "True" } else { "False" };
    let colours = rules.palette().colours();
    let labels: Vec<_> = colours.iter().map(|colour| quoted(colour.label())).collect();
    let gap = if rules.palette().is_by_name() { " " } else { "" };
    let not_first = rules.not_first().map_or("", |colour| colours[usize::from(colour)].label());
    python::patch(
        include_str!("../../programs/codes_count.py"),
        &[
            ("LENGTH = 4", &format!("LENGTH = {}", rules.length())),
            ("REPEATS = True", &format!("REPEATS = {}", truth(rules.repeats()))),
            ("WHITES = True", &format!("WHITES = {}", truth(!rules.black_only()))),
            ("GAP = \"\"", &format!("GAP = {}", quoted(gap))),
            ("NOT_FIRST = \"\"", &format!("NOT_FIRST = {}", quoted(not_first))),
            (r#""M", "Z", "B", "S", "P", "D""#, &labels.join(", ")),
        ],
    )
}

pub(super) fn solution(rules: &Rules) -> String {
    python::link(include_str!("../../programs/codes_solution.py"), &[&counter(rules)])
}

pub(super) fn validator(rules: &Rules, clues: &Sizes) -> String {
    let program = include_str!("../../programs/codes_validator.py");
    let program = python::patch(program, &[("(1, 8)", &python::pair(clues))]);
    python::link(&program, &[&counter(rules), STRICT])
}

pub(super) fn statement(rules: &Rules, clues: &Sizes) -> String {
    let describe = |colour: &Colour| {
        let name = colour.name().map(|name| format!(" ({})", latex(name))).unwrap_or_default();
        format!("\\texttt{{{}}}{name}", latex(colour.label()))
    };
    let colours = rules.palette().colours().iter().map(describe).collect::<Vec<_>>().join(", ");
    let (length, least, most) = (rules.length(), clues.start(), clues.end());
    let repeats = match rules.repeats() {
        true => "A colour may appear in it any number of times.",
        false => "No colour appears in it twice.",
    };
    let zero = rules.not_first().map_or("", |_| " It does not start with \\texttt{0}.");
    let written = match rules.palette().is_by_name() {
        true => "its colours, with one space between them",
        false => "its symbols, with no spaces",
    };
    let (whites, lines) = match rules.black_only() {
        true => ("", "two lines: the guess, and its number of black pegs"),
        false => (
            "\nThose places are then set aside in both codes. Of the pegs that remain, as many as can
be are paired off, a peg of the guess with a peg of the secret that has the same colour, and
no peg twice. Each such pair earns a \\emph{white} peg.",
            "three lines: the guess, its number of black pegs, and its number of white pegs",
        ),
    };
    format!(
        "Your friend has hidden a secret code: a row of ${length}$ coloured pegs. The colours are
{colours}.
{repeats}{zero}

A guess is a row of the same length. It earns a \\emph{{black}} peg for each place in which it has
the same colour as the secret.{whites}

You have made some guesses and have been told what each earned. How many codes could still be
the secret?

\\section*{{Input}}

The first line holds the number of guesses $N$ (${least} \\le N \\le {most}$). Each guess then takes
{lines}. A guess is written as {written}.

At least one code agrees with all the answers.

\\section*{{Output}}

Print the number of codes that agree with all the answers.
"
    )
}
