//! The programs of a package.

use puzzle_toolkit_fifteen::Goal;

use super::format::BoardFormat;
use super::moves::MOVES_FACTOR;
use super::rules::Tiles;
use crate::programs::{STRICT, Solution, VERDICT, include, link, patch};
use crate::sizes::Sizes;
use crate::task::{Judge, Programs};

fn python_goal(goal: &Goal) -> String {
    let standard = include_str!("../../programs/tiles_goal.py");
    let listing = |cells: &str| patch(standard, &[("[*range(1, rows * cols), 0]", cells)]);
    match goal {
        Goal::Spiral => include_str!("../../programs/tiles_spiral.py").to_owned(),
        Goal::BlankFirst => listing("list(range(rows * cols))"),
        Goal::Board(board) => listing(&format!("{:?}", board.cells())),
        _ => standard.to_owned(),
    }
}

fn checker(goal: &Goal) -> String {
    let standard = "for (int cell = 0; cell + 1 < rows * cols; cell++) cells[cell] = cell + 1;";
    let filling = match goal {
        Goal::Spiral => {
            "for (int tile = 1, row = 0, col = 0, down = 0, right = 1; tile < rows * cols; tile++) {
        cells[row * cols + col] = tile;
        int r = row + down, c = col + right;
        if (r < 0 || r >= rows || c < 0 || c >= cols || cells[r * cols + c]) {
            std::swap(down, right);
            right = -right;
        }
        row += down, col += right;
    }"
        }
        Goal::BlankFirst => "for (int cell = 0; cell < rows * cols; cell++) cells[cell] = cell;",
        Goal::Board(board) => {
            &format!("cells = {:?};", board.cells()).replace('[', "{").replace(']', "}")
        }
        _ => standard,
    };
    let factor = format!("MOVES_FACTOR = {MOVES_FACTOR}");
    let program = include_str!("../../programs/tiles_checker.cpp");
    include(&patch(program, &[(standard, filling), ("MOVES_FACTOR = 5", &factor)]), VERDICT)
}

fn validator(subtasks: &[Tiles]) -> String {
    let range = |sizes: &Sizes| format!("range({}, {})", sizes.start(), sizes.end() + 1);
    let line = |Tiles { format: BoardFormat { rows, cols }, .. }: &Tiles| {
        format!("    ({}, {}),\n", range(rows), range(cols))
    };
    let lines: String = subtasks.iter().map(line).collect();
    let program = include_str!("../../programs/tiles_validator.py");
    link(&patch(program, &[("    (range(1, 1001), range(1, 1001)),\n", &lines)]), &[STRICT])
}

pub(super) fn programs(subtasks: &[Tiles]) -> Programs {
    let goal = subtasks[0].rules.goal();
    let (solution, answer_pattern, judge) = match subtasks[0].wants_moves {
        true => (
            include_str!("../../programs/tiles_moves.py"),
            "[UDLR]+|solved|unsolvable",
            Judge::Checker(checker(goal)),
        ),
        false => {
            (include_str!("../../programs/tiles_solution.py"), "(un)?solvable", Judge::Comparison)
        }
    };
    let (source, earns) = (link(solution, &[&python_goal(goal)]), vec![true; subtasks.len()]);
    let solutions = vec![Solution { file: "solution.py", source, earns }];
    Programs { solutions, validator: validator(subtasks), answer_pattern, judge }
}
