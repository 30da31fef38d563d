//! Files that are written whole or not at all, and never in place of someone else's.

mod file;
mod folder;
mod seal;
mod target;

pub(super) use self::file::NewFile;
pub(super) use self::folder::{Earlier, NewFolder};
pub(super) use self::target::claim_standard_output;
