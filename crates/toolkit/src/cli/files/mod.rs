//! Files that are written whole or not at all, and never in place of an input or of someone's work.

mod claims;
mod file;
mod folder;
mod lock;
mod staging;
mod target;

pub(super) use self::claims::{claim_input, claim_standard_input, claim_standard_output};
pub(super) use self::file::NewFile;
pub(super) use self::folder::NewFolder;
pub(super) use self::lock::Lock;
