//! New Rush Hour cards, by hill climbing on the cars.

use puzzle_toolkit_core::{Budget, Direction, Random, Stop, random_farthest};

use crate::bits::{Cells, Set};
use crate::geometry::Shape;
use crate::moves::Metric;
use crate::packed::with_space;
use crate::puzzle::{Piece, Puzzle};
use crate::search::Guided;

/// The cards in a row that may be no harder than the hardest of all, before the search is given up;
/// and no harder than the hardest of one climb, before that starts again.
const TRIES: usize = 4000;
const PATIENCE: usize = 600;
/// The share of the cells that cars cover. Sparse cards are easy, and have too many positions.
const LEAST_PER_CENT: usize = 62;
const MAX_PER_CENT: usize = 84;

/// Changes a few cars at a time, and keeps the change unless the hardest position gets easier.
pub(super) fn generate(
    mut bare: Puzzle,
    metric: Metric,
    distance: usize,
    random: &mut Random,
    budget: &Budget,
) -> Result<Option<(usize, Puzzle)>, Stop> {
    let is_needed = |name: &String| {
        bare.goal.iter().any(|it| it.name == *name)
            || bare.rules.doors.values().any(|it| it == name)
    };
    bare.pieces = bare.pieces.iter().filter(|piece| is_needed(&piece.name)).cloned().collect();
    let (mut best, mut best_moves, mut failures) = (bare.clone(), 0, 0);
    let (mut record, mut tried, mut last_try) = (None::<(usize, Puzzle)>, 0, TRIES);
    while tried < last_try {
        tried += 1;
        budget.report("trying cars", tried as u64, None)?;
        let mut card = changed(best.clone(), bare.pieces.len(), random);
        let hardest = with_space!(&card, metric, |space| {
            let hardest = random_farthest(
                &Guided::new(&space),
                &[space.encode(&card)],
                usize::MAX,
                random,
                budget,
            )?;
            hardest.map(|(moves, state)| (space.decode(&state, &mut card), moves).1)
        });
        failures = if hardest > Some(best_moves) { 0 } else { failures + 1 };
        if let Some(moves) =
            hardest.filter(|&it| record.as_ref().is_none_or(|record| it > record.0))
        {
            // A distance of over twice the record is not worth more than one climb.
            let patience = if distance > 2 * moves { PATIENCE } else { TRIES };
            (record, last_try) = (Some((moves, card.clone())), tried + patience);
        }
        match hardest {
            Some(moves) if moves >= distance => break,
            _ if failures == PATIENCE => (best, best_moves, failures) = (bare.clone(), 0, 0),
            Some(moves) if moves >= best_moves => (best, best_moves) = (card, moves),
            _ => {}
        }
    }
    Ok(record.map(|(moves, card)| (moves, lettered(card, bare.pieces.len()))))
}

/// `card` with a car or two taken out, but for the first `kept`, and with new ones put in.
fn changed(mut card: Puzzle, kept: usize, random: &mut Random) -> Puzzle {
    for _ in 0..(1 + random.below(2)).min(card.pieces.len() - kept) {
        card.pieces.swap_remove(kept + random.below(card.pieces.len() - kept));
    }
    let (tray, covered) = (card.tray, |pieces: &[Piece]| {
        pieces.iter().fold(Cells::default(), |all, it| all | it.cells)
    });
    let share = LEAST_PER_CENT + random.below(MAX_PER_CENT - LEAST_PER_CENT);
    for _ in 0..8 * tray.cells() {
        let taken = covered(&card.pieces) | covered(&card.doors) | tray.walls;
        if 100 * taken.len() >= share * tray.cells() {
            break;
        }
        // One in four is a lorry.
        let shape = Shape::line(
            2 + isize::from(random.below(4) == 0),
            [Direction::Right, Direction::Down][random.below(2)],
        );
        let place =
            tray.place(&shape, random.below(tray.cells())).filter(|cells| !cells.meets(taken));
        card.pieces.extend(place.map(|cells| Piece { name: String::new(), cells }));
    }
    card
}

/// Names the cars after the first `kept` in reading order.
fn lettered(mut card: Puzzle, kept: usize) -> Puzzle {
    card.pieces[kept..].sort_by_key(|piece| piece.cells.first());
    // `X` would take the exit from a car `A`.
    let is_free = |name: &String| {
        name != "X" && !card.pieces().any(|it| it == name) && !card.rules.doors.contains_key(name)
    };
    let names = ('A'..='Z').map(String::from).chain((1..).map(|number| format!("C{number}")));
    let names: Vec<_> = names.filter(is_free).take(card.pieces.len()).collect();
    card.pieces[kept..].iter_mut().zip(names).for_each(|(piece, name)| piece.name = name);
    card.pieces.sort_by_key(|piece| piece.cells.first());
    card
}
