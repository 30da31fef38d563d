//! The options of the verbs. Each is declared once, as a field with its default and its help.
//!
//! The command's flags come from these structs through clap, and Python's keywords and the keys of
//! the page's links through serde.

mod common;
mod configurable;
mod host;
mod verbs;

#[cfg(feature = "cli")]
pub(crate) use self::common::one_of;
pub use self::common::{NoOptions, Options};
pub(crate) use self::configurable::method_and_search;
pub use self::configurable::{Configurable, Detached};
pub use self::host::Host;
pub use self::verbs::{DrawOptions, GenerateOptions, SolvableOptions, SolveOptions, VerifyOptions};
