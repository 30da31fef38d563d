//! The `contest` commands.
