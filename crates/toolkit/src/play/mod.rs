//! Games in progress: moves, hints, undo and the review, behind a [`View`] that any front end draws.
//!
//! ```
//! use puzzle_toolkit::{Budget, Family, Tiles};
//!
//! let mut session = Tiles::default().board("1 2 3/4 5 6/0 7 8")?.play(1)?;
//! for line in ["7", "hint"] {
//!     session.run(session.interpret(line), &Budget::unlimited());
//! }
//! assert_eq!(session.message().as_str(), "Hint: 8 left. The goal is 1 move away.");
//! assert_eq!(session.view().status, "1 move");
//! # Ok::<(), puzzle_toolkit::Error>(())
//! ```

mod command;
mod game;
mod pegs;
mod pointer;
mod session;
mod solitaire;
mod view;
mod walkthrough;

pub use self::command::{Command, Word};
pub use self::game::Change;
pub use self::pointer::Pull;
pub use self::session::{Finished, Job, Session};
pub use self::view::{Board, GridBoard, Motion, Peg, PegBoard, PegRow, Review, View};
pub use self::walkthrough::{Frame, Walkthrough};
