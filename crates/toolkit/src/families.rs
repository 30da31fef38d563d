//! The one list of the built-in families. The command, Python and the page all use it.

use crate::blocks::Blocks;
use crate::fifteen::Tiles;
use crate::options::Configurable;
use crate::permutation::Permutations;

/// What a front end needs of a family, such as the functions that run its verbs.
pub trait FromFamily {
    /// The value for the family `F`.
    fn of<F: Configurable + Clone + Send + Sync + 'static>() -> Self;
}

/// A value for each built-in family. Mastermind has verbs of its own, and is not among them.
pub fn families<T: FromFamily>() -> Vec<T> {
    vec![T::of::<Tiles>(), T::of::<Blocks>(), T::of::<Permutations>()]
}
