use puzzle_toolkit_core::{InputError, Stop};

/// Why a generator or a strategy gave no result.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Error {
    /// The request cannot be met.
    #[error(transparent)]
    Input(#[from] InputError),
    /// No code fits the clues, so there is nothing to guess.
    #[error("no code fits the clues")]
    NoCodeFits,
    /// No strategy wins every game within the guesses allowed.
    #[error("no strategy wins every game within that many guesses")]
    TooFewGuesses,
    /// The budget ran out.
    #[error(transparent)]
    Stopped(#[from] Stop),
}
