//! The `mastermind` commands.
