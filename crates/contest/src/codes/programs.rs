//! The programs of a package.

use puzzle_toolkit_core::{Budget, Count, Stop};

use super::format::read_clues;
use super::rules::Codes;
use crate::Plan;
use crate::escape::{cpp, quoted};
use crate::programs::{STRICT, Solution, VERDICT, include, link, patch};
use crate::strict::Lines;
use crate::task::{Judge, Programs, Task};

fn gap(task: &Codes) -> &'static str {
    if task.rules().palette().is_by_name() { " " } else { "" }
}

fn labels(task: &Codes) -> Vec<&str> {
    task.rules().palette().colours().iter().map(|colour| colour.label()).collect()
}

fn python_rules(subtasks: &[&Codes]) -> String {
    let line = |task: &&Codes| {
        let (labels, (least, most)) = (labels(task), task.sizes().into_inner());
        let not_first = task.rules().not_first().map_or("", |colour| labels[usize::from(colour)]);
        let stated = task.stated.as_deref().unwrap_or_default();
        let [stated, colours, gap, not_first] =
            [stated, &labels.join(" "), gap(task), not_first].map(quoted);
        let length = task.rules().length();
        format!(
            "    (Rules({stated}, {length}, {colours}, {gap}, {not_first}), {least}, {most}),\n"
        )
    };
    let (rules, truth) = (subtasks[0].rules(), |holds| if holds { "True" } else { "False" });
    patch(
        include_str!("../../programs/codes_rules.py"),
        &[
            ("REPEATS = True", &format!("REPEATS = {}", truth(rules.repeats()))),
            ("WHITES = True", &format!("WHITES = {}", truth(!rules.black_only()))),
            (
                "    (Rules(\"\", 4, \"M Z B S P D\", \"\", \"\"), 1, 8),\n",
                &subtasks.iter().map(line).collect::<String>(),
            ),
        ],
    )
}

/// The part of the C++ solutions that reads the input.
fn cpp_input(task: &Codes) -> String {
    let rules = task.rules();
    let flags = format!(
        "STATES_RULES = {}, REPEATS = {}, WHITES = {}, LEADING_ZERO = {}",
        task.stated.is_some(),
        rules.repeats(),
        !rules.black_only(),
        rules.leading_zero()
    );
    patch(
        include_str!("../../programs/codes_input.hpp"),
        &[
            ("STATES_RULES = false, REPEATS = true, WHITES = true, LEADING_ZERO = true", &flags),
            ("length = 4", &format!("length = {}", rules.length())),
            ("\"MZBSPD\"", &cpp(&rules.palette().symbols())),
        ],
    )
}

/// The number of codes of `pegs` pegs in the task's colours, and the number of their histograms.
fn rows_and_histograms(task: &Codes, pegs: usize) -> (f64, f64) {
    let colours = task.rules().colours() as f64;
    let histograms = (1..=pegs).map(|peg| (colours - 1.0) / peg as f64 + 1.0).product();
    (colours.powi(pegs as i32), histograms)
}

/// Whether the solution in Python is quick enough. This and the tests below compare a rough count
/// of steps with what the program does in about a second.
fn python_reaches(task: &Codes) -> bool {
    task.rules().secrets() <= Count::from(1_000_000u32)
}

fn listing_reaches(task: &Codes) -> bool {
    rows_and_histograms(task, task.rules().length()).0 <= 2e7
}

fn few_clues_reach(task: &Codes) -> bool {
    let (codes, histograms) = rows_and_histograms(task, task.rules().length());
    let blacks = (task.rules().length() as f64 / 2.0).powi(*task.sizes().end() as i32);
    codes.min(histograms * blacks) <= 1e6 && codes < 1e19
}

fn halves_reach(task: &Codes) -> bool {
    let (halves, histograms) = rows_and_histograms(task, task.rules().length().div_ceil(2));
    halves <= 2e6 && histograms <= 3000.0
}

/// A code that fits each test with too many codes for the validator to count, as a Python list.
fn known_codes(subtasks: &[Codes], plan: &Plan, budget: &Budget) -> Result<String, Stop> {
    let mut lines = String::new();
    for test in &plan.tests {
        let task = &subtasks[test.subtasks[0]];
        if rows_and_histograms(task, task.rules().length()).0 > 1e9 {
            let clues = &test.input[task.stated.as_ref().map_or(0, |line| line.len() + 1)..];
            let game =
                read_clues(&task.config, Lines::new(clues.as_bytes())).expect("a test is valid");
            let code = game.first_code(budget)?.expect("some code fits a test");
            lines += &format!("\n    {},", quoted(&task.rules().show(&code)));
        }
    }
    Ok(format!("[{lines}{}]", if lines.is_empty() { "" } else { "\n" }))
}

pub(super) fn counting(subtasks: &[Codes], plan: &Plan, budget: &Budget) -> Result<Programs, Stop> {
    let rules = python_rules(&subtasks.iter().collect::<Vec<_>>());
    let count = include_str!("../../programs/codes_count.py");
    let earns = |reaches: fn(&Codes) -> bool| subtasks.iter().map(reaches).collect::<Vec<_>>();
    let source = link(include_str!("../../programs/codes_solution.py"), &[&rules, count]);
    let mut solutions =
        vec![Solution { file: "solution.py", source, earns: earns(python_reaches) }];
    // The programs in C++ take each byte of a guess for a peg.
    let is_bytes = subtasks.iter().flat_map(labels).all(|label| label.len() == 1);
    if is_bytes && !subtasks.iter().all(python_reaches) {
        let input = cpp_input(&subtasks[0]);
        let mut add = |file, program, reaches| {
            solutions.push(Solution {
                file,
                source: include(program, &input),
                earns: earns(reaches),
            });
        };
        add("list_all.cpp", include_str!("../../programs/codes_list_all.cpp"), listing_reaches);
        add("few_clues.cpp", include_str!("../../programs/codes_few_clues.cpp"), few_clues_reach);
        let halves = include_str!("../../programs/codes_meet_in_the_middle.cpp");
        add("meet_in_the_middle.cpp", halves, halves_reach);
    }
    // Where none is sure to be quick enough, the one that is right at any size must serve.
    if solutions.iter().all(|solution| solution.earns.contains(&false)) {
        solutions[0].earns.fill(true);
    }
    let validator = include_str!("../../programs/codes_validator.py");
    let known = format!("list[str] = {}", known_codes(subtasks, plan, budget)?);
    let validator = patch(validator, &[("list[str] = []", &known)]);
    let fit = include_str!("../../programs/codes_fit.py");
    Ok(Programs {
        solutions,
        validator: link(&validator, &[&rules, count, fit, STRICT]),
        answer_pattern: "[1-9][0-9]*",
        judge: Judge::Comparison,
    })
}

/// `earns` tells in which subtasks the solution needs few enough guesses.
pub(super) fn breaking(subtasks: &[&Codes], earns: Vec<bool>, samples: Vec<String>) -> Programs {
    let rules = python_rules(subtasks);
    let line = |task: &&Codes| {
        let (stated, gap) = (cpp(task.stated.as_deref().unwrap_or_default()), cpp(gap(task)));
        let colours = labels(task).into_iter().map(cpp).collect::<Vec<_>>().join(", ");
        let (length, guesses) = (task.rules().length(), *task.sizes().end());
        format!("    {{{stated}, {gap}, {length}, {guesses}, {{{colours}}}}},\n")
    };
    let interactor = patch(
        include_str!("../../programs/breaking_interactor.cpp"),
        &[
            ("WHITES = true", &format!("WHITES = {}", !subtasks[0].rules().black_only())),
            (
                "    {\"4 MZ 10\", \"\", 4, 10, {\"M\", \"Z\"}},\n",
                &subtasks.iter().map(line).collect::<String>(),
            ),
        ],
    );
    let source = link(include_str!("../../programs/breaking_solution.py"), &[&rules]);
    Programs {
        solutions: vec![Solution { file: "solution.py", source, earns }],
        validator: link(include_str!("../../programs/breaking_validator.py"), &[&rules, STRICT]),
        answer_pattern: ".+",
        judge: Judge::Interactor(include(&interactor, VERDICT), samples),
    }
}
