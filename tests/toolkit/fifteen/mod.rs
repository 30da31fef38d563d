//! The `fifteen` commands.
