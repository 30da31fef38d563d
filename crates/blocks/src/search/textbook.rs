//! The textbook searches, with no folding and no database.

use puzzle_toolkit_core::{Algorithm, Budget, Effort, Unfinished};

use super::guided::Guided;
use crate::bits::Set;
use crate::packed::{PackedSpace, Shift, State, goals};

pub(super) fn search<S: Set, const WORDS: usize>(
    algorithm: Algorithm,
    space: &PackedSpace<S, WORDS>,
    start: State<WORDS>,
    effort: &mut Effort,
    budget: &Budget,
) -> Result<Option<Vec<Shift>>, Unfinished> {
    let path = algorithm.run(&Guided::new(space), start, goals(space, budget), effort, budget)?;
    // The list of goals ends early if the budget does.
    Ok(budget.check().map(|()| path)?)
}
