//! What a game supplies to be played. Undo, restart and the commands' words come from the session.

use puzzle_toolkit_core::Budget;

use super::command::Command;
use super::view::View;
use crate::error::Error;

/// A state of play. It is copied for undo, and so that work on it can be abandoned.
pub(super) trait Game: Send + Sync {
    fn copy(&self) -> Box<dyn Game>;
    fn view(&self) -> View;
    /// The board in plain text, with a last line break unless it is empty.
    fn describe(&self) -> String;
    /// The aim, and how to make a move with the keys or by typing.
    fn instructions(&self, has_keys: bool) -> String;
    /// Whether it has a use for `command`.
    fn knows(&self, command: &Command) -> bool;
    /// Whether `text` is a move, although it may spell a command too.
    fn is_move(&self, _text: &str) -> bool {
        false
    }
    /// May take long. On failure the state is thrown away.
    fn act(&mut self, command: Command, budget: &Budget) -> Result<Reply, Error>;

    /// Whether there is work for [`think`](Self::think).
    fn must_think(&self) -> bool {
        false
    }
    /// The computer's turn.
    fn think(&mut self, _budget: &Budget) -> Result<Reply, Error> {
        Change::None.saying("")
    }
    /// The game as a file that can be read back, if it has such a form.
    fn record(&self) -> Option<String> {
        None
    }
}

pub(super) struct Reply {
    pub(super) change: Change,
    pub(super) message: String,
    /// What to type to make the same move, if one was made.
    pub(super) line: Option<String>,
}

impl Reply {
    pub(super) fn moved(line: String, message: impl Into<String>) -> Result<Self, Error> {
        Ok(Self { change: Change::Move, message: message.into(), line: Some(line) })
    }
}

/// What a command did to a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Change {
    /// Nothing that undo should take back.
    None,
    /// A move was made.
    Move,
    /// A game began. Undo and restart go back no further than this.
    NewGame,
}

impl Change {
    pub(super) fn saying(self, message: impl Into<String>) -> Result<Reply, Error> {
        Ok(Reply { change: self, message: message.into(), line: None })
    }
}
