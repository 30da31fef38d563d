//! The `draw` commands.
