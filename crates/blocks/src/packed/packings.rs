//! The ways to put the pieces on the board, whether moves lead there or not.

use puzzle_toolkit_core::{Budget, PuzzleSpace, Random};

use super::space::PackedSpace;
use super::state::State;
use crate::bits::Set;

const SAMPLES: usize = 200;

/// Every way to pack the pieces with the goal's in their places, by backtracking. The list ends
/// early if the budget does.
pub(crate) fn goals<S: Set, const WORDS: usize>(
    space: &PackedSpace<S, WORDS>,
    budget: &Budget,
) -> impl Iterator<Item = State<WORDS>> {
    let holders = space.targets.concat();
    let wanted =
        holders.iter().fold(S::default(), |cells, &(slot, to)| cells | space.slots[slot].cells(to));
    // The place of each slot so far, each with the cells that are then taken.
    let (mut placed, mut next, mut tries) = (Vec::<(usize, S)>::new(), 0, 0u64);
    std::iter::from_fn(move || {
        loop {
            tries += 1;
            if tries % 4096 == 0 {
                budget.check().ok()?;
            }
            let (number, taken) = (placed.len(), placed.last().map_or(S::default(), |last| last.1));
            let Some(slot) = space.slots.get(number) else {
                let state = space.state_of(placed.iter().map(|it| it.0));
                next = placed.pop()?.0 + 1;
                if space.is_goal(&state) {
                    return Some(state);
                }
                continue;
            };
            let is_due = space
                .targets
                .iter()
                .any(|holders| matches!(holders[..], [(only, _)] if only == number));
            let fits = |&place: &usize| {
                !slot.cells(place).meets(taken)
                    && (holders.contains(&(number, place))
                        || !(is_due || slot.cells(place).meets(wanted)))
            };
            next = match (next..space.kinds.all[slot.kind].places.len()).find(fits) {
                Some(place) => {
                    placed.push((place, taken | slot.cells(place)));
                    // The places of a kind are in order.
                    if space.slots.get(number + 1).is_some_and(|it| it.kind == slot.kind) {
                        place + 1
                    } else {
                        0
                    }
                }
                None => placed.pop()?.0 + 1,
            };
        }
    })
}

/// About how many packings there are, partial ones included: Knuth's estimate of a search tree from
/// random descents.
pub(crate) fn estimate_packings<S: Set, const WORDS: usize>(space: &PackedSpace<S, WORDS>) -> f64 {
    let (mut random, mut total) = (Random::new(0), 0.0);
    for _ in 0..SAMPLES {
        let (mut taken, mut ways) = (S::default(), 1.0);
        let kinds = space.slots.chunk_by(|a, b| a.kind == b.kind);
        for (alike, slot) in kinds.flat_map(|kin| (1..).zip(kin)) {
            let places =
                (0..space.kinds.all[slot.kind].places.len()).map(|place| slot.cells(place));
            let free: Vec<_> = places.filter(|cells| !cells.meets(taken)).collect();
            if free.is_empty() {
                break;
            }
            // Pieces that are alike make one packing in any order.
            ways *= free.len() as f64 / f64::from(alike);
            (total, taken) = (total + ways, taken | free[random.below(free.len())]);
        }
    }
    total / SAMPLES as f64
}
