//! The `play` commands.
