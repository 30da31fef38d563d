//! Games in progress for the page.

use puzzle_toolkit::play::{Change, Command, Session, View};
use puzzle_toolkit::{Budget, Direction, Error};
use serde::{Deserialize, Serialize};

use crate::link::Link;
use crate::words::note;

/// A row and a column.
pub(crate) type Spot = (usize, usize);

/// What the page can ask of a game.
#[derive(Debug, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Action {
    /// Changes nothing.
    Look,
    /// The computer's move, if it is its turn.
    Think,
    /// A command's word, or a move.
    Type(String),
    /// `U`, `D`, `L` or `R`.
    Arrow(char),
    /// On one cell, that is a tap.
    Drag(Spot, Spot),
    /// Picks the next piece that can move.
    PickNext,
    /// Picks the one before.
    PickPrevious,
}

/// A game after an [`Action`].
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Turn {
    pub(crate) view: View,
    pub(crate) message: String,
    /// The value of the key `moves` that leads here.
    pub(crate) moves: String,
}

/// Unlike [`Session::run`], it leaves out the computer's turn, which the page asks for by itself.
fn obey(session: &mut Session, command: Command, budget: &Budget) -> Change {
    session.obey(command).map_or(Change::None, |job| session.finish(job.run(budget)))
}

pub(crate) fn replay(session: &mut Session, link: &Link, budget: &Budget) -> Result<(), Error> {
    link.replay(&mut |line| match obey(session, Command::Enter(line.into()), budget) {
        Change::Move => Ok(()),
        _ => Err(session.message().as_str().trim_end_matches('.').into()),
    })
}

pub(crate) fn act(session: &mut Session, action: Action, budget: &Budget) -> Turn {
    let command = match action {
        Action::Look => None,
        Action::Think => {
            if let Some(job) = session.computers_turn() {
                session.finish(job.run(budget));
            }
            None
        }
        Action::Type(line) => Some(session.interpret(&line)),
        Action::Arrow(letter) => Direction::from_letter(letter).map(Command::Arrow),
        Action::Drag(from, to) => Some(Command::Drag(from, to)),
        Action::PickNext => Some(Command::PickNext),
        Action::PickPrevious => Some(Command::PickPrevious),
    };
    if let Some(command) = command {
        obey(session, command, budget);
    }
    let moves = session.transcript().join(",");
    Turn { view: session.view(), message: note(session.message()), moves }
}
