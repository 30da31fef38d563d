//! Putting drawings together as a puzzle.

use std::sync::Arc;

use puzzle_toolkit_core::{Direction, Setting};

use super::Result;
use super::drawing::{Drawing, join};
use crate::bits::Set;
use crate::puzzle::{Piece, Puzzle};
use crate::rules::{Matching, Movement, Rules};

/// The puzzle of `start`, with no goal yet. The `floor` shows doors that pieces hide.
pub(super) fn layout(
    start: &Drawing<'_>,
    floor: Option<&Drawing<'_>>,
    rules: &Arc<Rules>,
) -> Result<Puzzle> {
    let Drawing { tray, pieces, doors, .. } = start.clone();
    let mut puzzle =
        Puzzle { title: None, tray, pieces, goal: Vec::new(), doors, rules: rules.clone() };
    if let Some(floor) = floor {
        check_tray(&puzzle, floor)?;
        if let Some(Piece { name, cells }) = floor.pieces.first() {
            return Err(floor
                .cell_error(*cells, &format!("`{name}` is not a door"))
                .with_help("draw only doors here"));
        }
        for door in &floor.doors {
            let others = puzzle.doors.iter().filter(|other| other.name != door.name);
            let taken = others.fold(tray.walls, |taken, other| taken | other.cells) & door.cells;
            if !taken.is_empty() {
                return Err(floor.cell_error(taken, "`start` has a wall or another door here"));
            }
            join(&mut puzzle.doors, &door.name, door.cells);
        }
    }
    puzzle.doors.sort();
    for Piece { name, cells } in &puzzle.doors {
        let owner = &rules.doors[name];
        if !puzzle.pieces().any(|piece| piece == owner) {
            return Err(start.cell_error(
                *cells,
                &format!("the door `{name}` is for piece `{owner}`, but there is none"),
            ));
        }
    }
    puzzle.pieces.iter().try_for_each(|piece| check_doors(&puzzle, piece, start))?;
    Ok(puzzle)
}

fn check_doors(
    puzzle: &Puzzle,
    Piece { name, cells }: &Piece,
    drawing: &Drawing<'_>,
) -> Result<()> {
    match puzzle.barring_door(name, *cells) {
        Some(owner) => {
            Err(drawing.cell_error(*cells, &format!("`{name}` lies on a door of piece `{owner}`")))
        }
        None => Ok(()),
    }
}

/// What messages about `other` call the start.
fn the_start(other: &Drawing<'_>) -> &'static str {
    if other.source.1.is_some() { "`start`" } else { "the layout" }
}

fn check_tray(puzzle: &Puzzle, other: &Drawing<'_>) -> Result<()> {
    let [size, its_size] =
        [puzzle.tray, other.tray].map(|tray| format!("{}x{}", tray.rows, tray.cols));
    if size != its_size {
        return Err(other
            .error(&format!("the board is {its_size}, but in {} it is {size}", the_start(other))));
    }
    let new_walls = other.tray.walls & !puzzle.tray.walls;
    if !new_walls.is_empty() {
        return Err(other.cell_error(new_walls, &format!("{} has no wall here", the_start(other))));
    }
    Ok(())
}

/// The places that `goal` draws, if it is a goal for `puzzle`.
pub(super) fn goal_of(puzzle: &Puzzle, goal: &Drawing<'_>) -> Result<Vec<Piece>> {
    let (tray, start) = (puzzle.tray, the_start(goal));
    check_tray(puzzle, goal)?;
    if goal.pieces.is_empty() {
        return Err(goal.error("no piece is drawn").with_help("draw one where it must end up"));
    }
    for Piece { name, cells } in &goal.doors {
        let known = puzzle.doors.iter().find(|door| door.name == *name);
        let new = known.map_or(*cells, |known| *cells & !known.cells);
        if !new.is_empty() {
            return Err(goal.cell_error(new, &format!("{start} has no such door here")));
        }
    }
    let mut unused: Vec<_> = puzzle.pieces.iter().collect();
    for place @ Piece { name, cells } in &goal.pieces {
        if cells.meets(tray.walls) {
            return Err(goal.cell_error(*cells & tray.walls, &format!("`{name}` lies on a wall")));
        }
        let found = unused.iter().position(|piece| puzzle.may_take(piece, place));
        let cause = match (found.map(|index| unused.swap_remove(index)), puzzle.rules.matching) {
            (Some(_), Matching::Shape) => continue,
            (Some(piece), _) if tray.shape_of(piece.cells) == tray.shape_of(*cells) => {
                check_doors(puzzle, place, goal)?;
                continue;
            }
            (Some(_), _) => format!("piece `{name}` has a different shape in {start}"),
            (None, Matching::Name) => format!("{start} has no piece `{name}`"),
            (None, Matching::Shape) => format!("{start} has too few pieces shaped like `{name}`"),
        };
        let help =
            format!("draw pieces of {start} in the same orientation, and `.` everywhere else");
        return Err(goal.cell_error(*cells, &cause).with_help(help));
    }
    Ok(goal.pieces.clone())
}

/// The goal that the rules give a layout by themselves, which may be none.
pub(super) fn implied_goal(puzzle: &Puzzle, start: &Drawing<'_>) -> Result<Vec<Piece>> {
    if puzzle.rules.exit.is_none() {
        return Ok(Vec::new());
    }
    let missing = || {
        let names = puzzle.rules.car.as_deref().unwrap_or("X` or `A");
        let advice = "name the car that must leave with " + Setting::new("car");
        start.error(&format!("there is no car `{names}`")).with_advice(advice)
    };
    let place = puzzle.at_exit().ok_or_else(missing)?;
    let car = puzzle.pieces.iter().find(|piece| piece.name == place.name).ok_or_else(missing)?;
    if puzzle.rules.movement == Movement::Along
        && puzzle.tray.is_across(car.cells, Direction::Right)
    {
        let cause = format!("car `{}` cannot slide towards the exit", car.name);
        let advice = "turn the card so that the exit is on the right, or name another car with ";
        return Err(start.cell_error(car.cells, &cause).with_advice(advice + Setting::new("car")));
    }
    Ok(vec![place])
}
