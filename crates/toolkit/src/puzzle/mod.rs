//! What a puzzle supplies to get every verb.

mod controls;
mod family;
mod instance;
mod jobs;
mod presentation;

pub(crate) use puzzle_toolkit_core::Stage;
pub use puzzle_toolkit_core::{Label, Replay, Route};

pub use self::controls::{Arrows, Controls, Interface};
pub use self::family::Family;
pub use self::instance::Instance;
pub use self::jobs::{Proof, Puzzle, Wanted};
pub(crate) use self::jobs::{layer_size, scrambles, unfinished};
pub use self::presentation::{Format, Presentation};
pub(crate) use self::presentation::{length, moves_of};
