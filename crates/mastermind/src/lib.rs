//! Mastermind on any board: clue files, exact counting and code-breaking strategies.
