//! The textbook searches, with no folding and no database.

use puzzle_toolkit_core::{Algorithm, Budget, Effort, PuzzleSpace, Unfinished};

use super::guided::Guided;
use crate::bits::Set;
use crate::packed::{BlockSpace, Shift, State};

pub(super) fn search<S: Set, const WORDS: usize>(
    algorithm: Algorithm,
    space: &BlockSpace<S, WORDS>,
    start: State<WORDS>,
    effort: &mut Effort,
    budget: &Budget,
) -> Result<Option<Vec<Shift>>, Unfinished> {
    let path = algorithm.run(&Guided::new(space), start, goals(space, budget), effort, budget)?;
    // The list of goals ends early if the budget does.
    Ok(budget.check().map(|()| path)?)
}

/// Every way to pack the pieces with the goal's in their places, by backtracking.
fn goals<S: Set, const WORDS: usize>(
    space: &BlockSpace<S, WORDS>,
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
