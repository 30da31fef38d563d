//! The `blocks` commands.
