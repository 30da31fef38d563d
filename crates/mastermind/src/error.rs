use puzzle_toolkit_core::{InputError, Stop};

/// Why work that can both be refused and run out gave no result.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The request cannot be met.
    #[error(transparent)]
    Input(#[from] InputError),
    /// The budget ran out.
    #[error(transparent)]
    Stopped(#[from] Stop),
}
