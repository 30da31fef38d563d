//! Random solved layouts.

use puzzle_toolkit_core::Random;

use crate::bits::{Cells, Set};
use crate::packed::{Kind, Kinds};
use crate::puzzle::Puzzle;

/// The maximum number of piece placements per attempt.
const PLACINGS: usize = 2000;

/// Puts the goal's pieces in their places, and packs the others round them within their ranges.
pub(super) fn solved_layout(model: &Puzzle, kinds: &Kinds, random: &mut Random) -> Option<Puzzle> {
    let kind_of = |piece| {
        kinds.all.iter().find(|kind| kind.pieces.contains(&piece)).map(|kind| (piece, kind))
    };
    let (mut puzzle, mut loose): (_, Vec<_>) =
        (model.clone(), (0..model.pieces.len()).map(kind_of).collect());
    let mut wanted = Cells::default();
    for place in &model.goal {
        let may_take = |(piece, kind): &(usize, &Kind)| {
            model.may_take(&model.pieces[*piece], place) && kind.find(place.cells).is_some()
        };
        let found = loose.iter().flatten().position(may_take);
        puzzle.pieces[loose.remove(found?)?.0].cells = place.cells;
        wanted = wanted | place.cells;
    }
    let free = loose.iter().flatten().fold(Cells::default(), |all, (_, kind)| all | kind.range())
        & !wanted;
    let covered = loose.iter().flatten().map(|(_, kind)| kind.places[0].len()).sum();
    loose.extend((0..free.len().checked_sub(covered)?).map(|_| None));
    pack(&mut puzzle, &mut loose, free, &mut { PLACINGS }, random).then_some(puzzle)
}

/// Covers the first `free` cell with one of `loose`, where `None` is an empty cell, and goes on.
fn pack(
    puzzle: &mut Puzzle,
    loose: &mut [Option<(usize, &Kind)>],
    free: Cells,
    placings: &mut usize,
    random: &mut Random,
) -> bool {
    random.shuffle(loose);
    let (cell, mut tried) = (free.first(), Vec::new());
    for index in 0..loose.len() {
        let cells = match &loose[index] {
            Some((_, kind)) => kind.starting_at(cell).map(|place| kind.places[place]),
            None => Some(Cells::only(cell)),
        };
        let Some(cells) = cells.filter(|cells| !cells.meets(!free) && !tried.contains(cells))
        else {
            continue;
        };
        if *placings == 0 {
            return false;
        }
        *placings -= 1;
        tried.push(cells);
        let mut rest = loose.to_vec();
        if let Some((piece, _)) = rest.swap_remove(index) {
            puzzle.pieces[piece].cells = cells;
        }
        if pack(puzzle, &mut rest, free & !cells, placings, random) {
            return true;
        }
    }
    loose.is_empty()
}
