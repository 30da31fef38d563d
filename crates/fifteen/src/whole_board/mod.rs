//! The quick method on a board of moderate size: beam searches over all its tiles.

mod passes;
mod score;
mod space;

pub(crate) use self::passes::solve;
pub(crate) use self::space::fits;
