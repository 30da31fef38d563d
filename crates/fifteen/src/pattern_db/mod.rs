//! Additive, blank-aware pattern databases, at one bit per entry. Users know them as "tables".
//!
//! A pattern is a few tiles. Its database gives the fewest moves of those tiles that bring them
//! home, when the other tiles cost nothing to move. It knows which region of the free cells has the
//! blank, so a move of a pattern's tile changes the entry by exactly one. The two values that can
//! follow differ in their second lowest bit, and that bit is all that is stored.

mod build;
mod cache;
mod databases;
mod index;
mod partition;

pub use self::cache::{CachedTables, TableCache};
pub(crate) use self::databases::{Bits, Database, Databases, Placement};
pub(crate) use self::index::Lookup;
pub(crate) use self::partition::{Frame, MAX_CELLS, MAX_PATTERNS, Partition};
