//! Python's keywords and their types are made from the engine's options.
//!
//! After a change to an option, `UPDATE_BINDINGS=1 cargo test python_options` writes them anew.

use std::any::TypeId;
use std::fmt::Write;
use std::num::NonZero;

use clap::{Arg, ArgAction, Args, Command};
use puzzle_toolkit::options::{Configurable, DrawOptions, GenerateOptions, VerifyOptions};
use puzzle_toolkit::verbs::Details;
use puzzle_toolkit::{FromFamily, families, fifteen, mastermind};

const FILE: &str = "crates/python/puzzle_toolkit/_options.py";

const HEAD: &str = r#""""The keywords of each function. tests/toolkit/python_options.rs writes this file."""

# ruff: noqa: E501
# fmt: off

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping, Sequence
from typing import TYPE_CHECKING, Literal, Protocol

from ._types import Heuristic, Limits, Rows, Text

if TYPE_CHECKING:
    from typing_extensions import Unpack

    from ._engine import Position
    from ._results import Drawing
    from ._sliding import Census, Generated, Moves, Shortest, Solution, Verdict, Verified

    Board = Text | Rows | Generated | Position
    Boards = Text | Iterable[Board]

__all__ = ["Limits"]
"#;

/// The methods of `Verbs` in `_verbs.py`: the name, the parameters, the keywords and the result.
const VERBS: [[&str; 4]; 11] = [
    ["position", "board: Board | None = None", "Rules", "Position"],
    ["solvable", "board: Board | None = None", "Rules", "bool"],
    ["solvable_all", "boards: Boards", "Rules", "Iterator[bool]"],
    ["explain", "board: Board | None = None", "Rules", "Verdict"],
    ["solve", "board: Board | None = None", "Solve", "Solution"],
    ["solve_all", "boards: Boards", "Solve", "Iterator[Solution]"],
    ["count_shortest", "board: Board | None = None", "Rules", "Shortest"],
    ["verify", "board: Board | None = None, moves: Moves = \"\"", "Verify", "Verified"],
    ["census", "board: Board | None = None", "Rules", "Census"],
    [
        "generate",
        "board: Board | None = None, *, seed: int | None = None",
        "Generate",
        "list[Generated]",
    ],
    ["draw", "board: Board | None = None", "Draw", "Drawing"],
];

/// Every family takes a function as its heuristic, even where the command has no such flags.
const OWN_HEURISTIC: [(&str, &str); 2] = [
    ("    search: ", "Literal[\"astar\", \"idastar\", \"greedy\"] | None"),
    ("    heuristic: ", "Heuristic | None"),
];

fn python_type(option: &Arg) -> String {
    let values: Vec<_> =
        option.get_possible_values().iter().map(|it| format!("{:?}", it.get_name())).collect();
    let (literal, parsed) =
        (format!("Literal[{}]", values.join(", ")), option.get_value_parser().type_id());
    let numbers = [TypeId::of::<usize>(), TypeId::of::<u64>(), TypeId::of::<NonZero<usize>>()];
    let kind = match (option.get_id().as_str(), option.get_action()) {
        (_, ArgAction::SetTrue) => return "bool".into(),
        // `_jobs.py` spells these as the engine takes them.
        ("config", _) => "Text | Mapping[str, object]",
        ("goal", _) => "str | Rows",
        ("size", _) => "str | tuple[int, int]",
        ("colours", _) => "int | str | Sequence[str]",
        ("heuristic", ArgAction::Append) => {
            &format!("{literal} | Heuristic | Sequence[{literal} | Heuristic]")
        }
        ("heuristic", _) => &format!("{literal} | Heuristic"),
        // Python evaluates one strategy at a time.
        (name, ArgAction::Append) if name != "strategy" => {
            &format!("{literal} | Sequence[{literal}]")
        }
        _ if !values.is_empty() => &literal,
        _ if numbers.iter().any(|number| parsed == *number) => "int",
        _ => "str",
    };
    format!("{kind} | None")
}

/// The class of the keywords of `group`, such as `Solve`, which has those of the rules too.
fn class(puzzle: &str, group: &str, options: &[fn(Command) -> Command]) -> String {
    let base = if group == "Rules" { "Limits".into() } else { format!("{puzzle}Rules") };
    let command = options.iter().fold(Command::new(""), |command, add| add(command));
    let mut text = format!("\n\nclass {puzzle}{group}({base}, total=False):\n");
    writeln!(text, "    \"\"\"The keywords of `{}`.\"\"\"\n", group.to_lowercase()).unwrap();
    for option in command.get_arguments().filter(|option| !option.is_hide_set()) {
        let (name, help) = (option.get_id(), option.get_help().unwrap());
        writeln!(text, "    {name}: {}\n    \"\"\"{help}.\"\"\"", python_type(option)).unwrap();
    }
    text.trim_end().to_owned() + "\n"
}

struct Classes(String);

impl FromFamily for Classes {
    fn of<F: Configurable>() -> Self {
        let name = F::NAME[..1].to_uppercase() + &F::NAME[1..];
        let (method, notation) = (F::Method::augment_args, F::Notation::augment_args);
        let mut solve = class(&name, "Solve", &[method, notation, Details::augment_args]);
        for (keyword, rest) in OWN_HEURISTIC {
            if !solve.contains(keyword) {
                writeln!(solve, "{keyword}{rest}").unwrap();
            }
        }
        let mut text = [
            class(&name, "Rules", &[F::Rules::augment_args]),
            solve,
            class(&name, "Verify", &[VerifyOptions::<F>::augment_args]),
            class(&name, "Generate", &[GenerateOptions::<F>::augment_args]),
            class(&name, "Draw", &[DrawOptions::augment_args, method]),
            format!("\n\nclass {name}Verbs(Protocol):\n    \"\"\"`Verbs`, with these keywords.\"\"\"\n\n"),
        ]
        .concat();
        for [verb, parameters, group, result] in VERBS {
            let keywords = format!("**options: Unpack[{name}{group}]");
            writeln!(text, "    def {verb}(self, {parameters}, {keywords}) -> {result}: ...")
                .unwrap();
        }
        Self(text)
    }
}

#[test]
fn the_file_of_keywords_is_up_to_date() {
    let mut text = [
        HEAD.to_owned(),
        class("Mastermind", "Rules", &[mastermind::RuleOptions::augment_args]),
        class("Mastermind", "Hint", &[mastermind::HintOptions::augment_args]),
        class("Mastermind", "Evaluate", &[mastermind::EvaluateOptions::augment_args]),
        class("Mastermind", "Generate", &[mastermind::GenerateOptions::augment_args]),
        class("Mastermind", "Sheet", &[mastermind::SheetOptions::augment_args]),
        class("Mastermind", "Draw", &[DrawOptions::augment_args]),
    ]
    .concat();
    text.extend(families::<Classes>().into_iter().map(|classes| classes.0));
    text += &class("Fifteen", "Compare", &[fifteen::CompareOptions::augment_args]);
    if std::env::var_os("UPDATE_BINDINGS").is_some() {
        std::fs::write(FILE, &text).unwrap();
    }
    assert!(std::fs::read_to_string(FILE).unwrap() == text, "run this with UPDATE_BINDINGS=1");
}
