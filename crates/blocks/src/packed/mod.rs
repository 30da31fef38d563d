//! The puzzle in a form that searches fast: a state of a few machine words, and tables for its moves.

mod kinds;
mod packings;
mod space;
mod state;

pub(crate) use self::kinds::{Kind, Kinds};
pub(crate) use self::packings::{estimate_packings, goals};
pub(crate) use self::space::{BlockSpace, Shift, with_space};
pub(crate) use self::state::State;
