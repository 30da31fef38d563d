//! What a puzzle supplies to be played. Keys, undo, help and both front ends come from elsewhere.

use puzzle_toolkit_core::Budget;
use puzzle_toolkit_draw::Paint;
use puzzle_toolkit_fifteen::Direction;
use ratatui::layout::Size;
use ratatui::style::{Color, Style};
use ratatui::text::Line;

use crate::failure::Failure;

/// A state of play. It is cloned for undo, and so that work on it can be abandoned.
pub(super) trait Game: Clone + Send + 'static {
    /// Whether pieces slide, under the arrow keys. If not, moves are typed.
    const SLIDES: bool;

    fn title(&self) -> String;
    /// The counters, on one line.
    fn status(&self) -> String;
    /// What to type now.
    fn prompt(&self) -> String;
    /// Whether what is typed now must not be shown.
    fn is_secret(&self) -> bool {
        false
    }
    /// Whether no move is left to make.
    fn is_over(&self) -> bool;
    /// The aim, and how to make a move with the keys or by typing.
    fn instructions(&self, has_keys: bool) -> String;

    /// The board, to fit in `room` if it can.
    fn draw(&self, room: Size) -> Drawing;
    /// The board in plain text.
    fn describe(&self) -> String;

    /// Whether `text` is a move, although it may spell a command too.
    fn is_move(&self, text: &str) -> bool;
    /// Whether there is work for [`Action::Think`].
    fn must_think(&self) -> bool {
        false
    }
    /// May take long. On failure the state is thrown away.
    fn act(&mut self, action: Action, budget: &Budget) -> Result<Reply, Failure>;
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) enum Action {
    /// A typed move.
    Enter(String),
    /// The way that a piece is to go.
    Arrow(Direction),
    /// Picks the next piece, or the one before.
    Select {
        forwards: bool,
    },
    Hint,
    /// Tells how many codes are left.
    Count,
    /// Makes the next move of a solution.
    Advance,
    New,
    /// The computer's turn.
    Think,
}

pub(super) struct Reply {
    pub(super) change: Change,
    pub(super) message: String,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Change {
    /// Nothing that undo should take back.
    None,
    Move,
    /// Undo and restart go back no further than this.
    NewGame,
}

impl Change {
    pub(super) fn saying(self, message: impl Into<String>) -> Result<Reply, Failure> {
        Ok(Reply { change: self, message: message.into() })
    }
}

pub(super) struct Drawing {
    pub(super) lines: Vec<Line<'static>>,
    /// The line to keep in sight.
    pub(super) focus: usize,
}

/// In the 256 colours that nearly every terminal has.
pub(super) fn painted(paint: Paint) -> Style {
    let nearest = |paint: Paint| {
        let level = |value: u8| if value < 48 { 0 } else { (value.max(75) - 35) / 40 };
        let [red, green, blue] = paint.rgb().map(level);
        Color::Indexed(16 + 36 * red + 6 * green + blue)
    };
    Style::new().bg(nearest(paint)).fg(nearest(paint.ink()))
}
