//! The statement and the programs of a package.

use puzzle_toolkit_fifteen::Goal;

use super::BoardFormat;
use crate::python::{self, STRICT};
use crate::task::Sizes;

pub(super) fn solution(goal: &Goal) -> String {
    let listing = |cells: &str| {
        let standard = include_str!("../../programs/tiles_goal.py");
        python::patch(standard, &[("[*range(1, rows * cols), 0]", cells)])
    };
    let goal = match goal {
        Goal::Spiral => include_str!("../../programs/tiles_spiral.py").to_owned(),
        Goal::BlankFirst => listing("list(range(rows * cols))"),
        Goal::Board(board) => listing(&format!("{:?}", board.cells())),
        _ => include_str!("../../programs/tiles_goal.py").to_owned(),
    };
    python::link(include_str!("../../programs/tiles_solution.py"), &[&goal])
}

pub(super) fn validator(BoardFormat { rows, cols }: &BoardFormat) -> String {
    let sizes = format!("ROWS = {}\nCOLS = {}", python::pair(rows), python::pair(cols));
    let program = include_str!("../../programs/tiles_validator.py");
    python::link(
        &python::patch(program, &[("ROWS = (1, 1000)\nCOLS = (1, 1000)", &sizes)]),
        &[STRICT],
    )
}

pub(super) fn statement(goal: &Goal, BoardFormat { rows, cols }: &BoardFormat) -> String {
    let goal = match goal {
        Goal::BlankFirst => {
            "the top left cell is blank and the tiles follow it in increasing order,
row by row, each row from left to right."
                .to_owned()
        }
        Goal::Spiral => {
            "the tiles run in increasing order along a clockwise spiral, which starts in
the top left corner, goes along the top row, winds inwards and ends with the blank."
                .to_owned()
        }
        Goal::Board(board) => format!(
            "it looks like this, with $0$ for the blank:\n\n\\begin{{verbatim}}\n{board:#}\n\\end{{verbatim}}"
        ),
        _ => "the tiles are in increasing order, row by row, each row from left to right, and the
bottom right cell is blank."
            .to_owned(),
    };
    let bounds = |name: &str, range: &Sizes| match range.clone().into_inner() {
        (least, most) if least == most => format!("${name} = {least}$"),
        (least, most) => format!("${least} \\le {name} \\le {most}$"),
    };
    let (rows, cols) = (bounds("R", rows), bounds("C", cols));
    format!(
        "A tray has $R$ rows and $C$ columns. One cell is blank, and the others hold tiles numbered from
$1$ to $RC - 1$. A move takes a tile that shares a side with the blank cell and slides it there.

The tray is solved when {goal}

Someone may have taken the tiles out and put them back in any order. Can the tray still be solved?

\\section*{{Input}}

The first line holds $R$ and $C$ ({rows}, {cols}). Each of the next $R$ lines holds the $C$ numbers
of one row, with $0$ for the blank. Every number from $0$ to $RC - 1$ appears exactly once.

\\section*{{Output}}

Print \\texttt{{solvable}} if some sequence of moves, perhaps an empty one, solves the tray. Otherwise
print \\texttt{{unsolvable}}.
"
    )
}
