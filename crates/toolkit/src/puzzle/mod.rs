//! What a puzzle supplies to get every verb.

mod controls;
mod family;
mod instance;
mod jobs;
mod presentation;

pub use self::controls::{Arrows, Controls};
pub use self::family::Family;
pub use self::instance::Instance;
pub use self::jobs::{Argument, Puzzle, Route, Wanted};
pub(crate) use self::jobs::{Stage, unfinished};
pub use self::presentation::{Label, Presentation, Replay};
pub(crate) use self::presentation::{length, moves_of};
