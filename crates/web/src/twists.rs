//! Dragging in a permutation puzzle that has named moves, where nothing slides into a gap.

use std::cmp::Reverse;

use puzzle_toolkit::options::{Configurable, Host};
use puzzle_toolkit::play::Pull;
use puzzle_toolkit::{
    Budget, Error, Family, Grid, Permutations, Presentation, PuzzleSpace, Square,
};

use crate::link::Link;
use crate::play::Spot;

/// Rows down and columns to the right.
type Offset = (i32, i32);

struct Twist {
    name: String,
    /// How far it takes the piece on each cell, in reading order.
    offsets: Vec<Offset>,
}

/// The moves of a puzzle.
pub(crate) struct Twists(Vec<Twist>);

/// The pieces in reading order: the cell of each, and its number.
fn pieces(grid: &Grid) -> Vec<(Offset, usize)> {
    let squares = (0..).zip(grid).flat_map(|(row, cells)| {
        (0..).zip(cells).filter_map(move |(col, square)| Some(((row, col), square.id()?)))
    });
    squares.collect()
}

impl Twists {
    /// None for any other puzzle. `grid` is a position of it.
    pub(crate) fn of(link: &Link, grid: &Grid) -> Result<Option<Self>, Error> {
        if link.puzzle != Permutations::NAME || grid.concat().contains(&Square::Empty) {
            return Ok(None);
        }
        // Pieces can be followed only if all their labels differ.
        let cells = pieces(grid);
        let numbers: Vec<_> = (1..=cells.len()).map(|number| number.to_string()).collect();
        let rules = link.rules().with("goal", Some(numbers.join(" "))).options()?;
        let solved = Permutations::new(&rules, &Host::default())?.model(&Budget::unlimited())?;
        let (puzzle, goal) = (solved.puzzle(), solved.position());
        let twist = |step| {
            let mut offsets = vec![(0, 0); cells.len()];
            for (to, home) in pieces(&puzzle.grid(&puzzle.apply(goal, step))) {
                let (from, _) = cells[home];
                offsets[home] = (to.0 - from.0, to.1 - from.1);
            }
            Twist { name: puzzle.name(goal, &[step]).to_string(), offsets }
        };
        Ok(Some(Self(puzzle.moves(goal).map(twist).collect())))
    }

    /// Each move takes the piece on `held` to where it ends, and one that shifts its whole row or
    /// column round may be repeated. Moves that take more pieces along come first.
    pub(crate) fn pulls(&self, grid: &Grid, held: Spot) -> Vec<Pull> {
        let (cells, held) = (pieces(grid), (held.0 as i32, held.1 as i32));
        let Some(cell) = cells.iter().position(|it| it.0 == held) else { return Vec::new() };
        let (rows, cols) = (grid.len() as i32, grid[0].len() as i32);
        let wrapped = |(down, right): Offset| (down.rem_euclid(rows), right.rem_euclid(cols));
        let mut pulls = Vec::new();
        for Twist { name, offsets } in self.0.iter().filter(|it| it.offsets[cell] != (0, 0)) {
            let own = offsets[cell];
            let along = cells.iter().zip(offsets).filter(|it| wrapped(*it.1) == wrapped(own));
            let (along, ways): (Vec<(Offset, usize)>, Vec<Offset>) = along.unzip();
            let is_in_line = |at: Offset| if own.0 == 0 { at.0 == held.0 } else { at.1 == held.1 };
            let line = if own.0 == 0 { cols } else { rows };
            let wraps = (own.0 == 0 || own.1 == 0)
                && along.iter().filter(|it| is_in_line(it.0)).count() == line as usize;
            // A piece at the edge is dragged the way that most of its line goes.
            let share = |way: &Offset| (ways.iter().filter(|it| *it == way).count(), *way == own);
            let way = ways.iter().copied().max_by_key(share).filter(|_| wraps).unwrap_or(own);
            let pieces: Vec<_> =
                along.iter().filter(|it| wraps || it.0 == held).map(|it| it.1).collect();
            let turns = if wraps { (line - 1) / (way.0 + way.1).abs() } else { 1 };
            pulls.extend((1..=turns).map(|turn| Pull {
                from: (way.0 * (turn - 1), way.1 * (turn - 1)),
                to: (way.0 * turn, way.1 * turn),
                pieces: pieces.clone(),
                wraps,
                line: vec![&**name; turn as usize].join(" "),
            }));
        }
        pulls.sort_by_cached_key(|it| Reverse(it.pieces.len()));
        pulls
    }
}
