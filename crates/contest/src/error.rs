//! Why there is no result.

use puzzle_toolkit_core::{InputError, Stop};

/// Why there is no result.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// A config or a test is not as it must be.
    #[error(transparent)]
    Input(#[from] InputError),
    /// The budget ran out.
    #[error(transparent)]
    Stopped(#[from] Stop),
}
