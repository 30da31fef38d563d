//! A game so far.

use std::time::Duration;

use puzzle_toolkit_core::{Advice, Setting, Stop};
use puzzle_toolkit_mastermind::Game;
use serde::Serialize;

use crate::error::Error;

/// A user is warned of a count that looks longer than this.
pub(super) const LONG_WAIT: Duration = Duration::from_secs(60);

/// A game so far. The verbs that take a clue file are its methods.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clues {
    pub(super) game: Game,
}

impl From<Game> for Clues {
    fn from(game: Game) -> Self {
        Self { game }
    }
}

/// A clue as data: the guess, its blacks, and its whites unless the rules leave them out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Row(pub String, pub u8, pub Option<u8>);

impl Clues {
    /// The rules and the clues.
    pub fn game(&self) -> &Game {
        &self.game
    }

    /// The clues as data.
    pub fn rows(&self) -> Vec<Row> {
        let rules = self.game.rules();
        let white = |pegs| (!rules.black_only()).then_some(pegs);
        let clues = self.game.clues().iter();
        clues
            .map(|it| Row(rules.show(&it.guess), it.answer.black, white(it.answer.white)))
            .collect()
    }
}

/// Says what would bring a count within reach.
pub(super) fn out_of_reach(stop: Stop) -> Error {
    let easier = ". A count gets easier with fewer pegs or colours, and with clues that have no \
                  black peg or nearly all; ";
    let estimate = Advice::from("`count` with ") + Setting::new("estimate") + " works on any board";
    let list =
        Advice::from(", and ") + Setting::new("list") + " with " + Setting::new("limit").to("N");
    Error::from(stop).and_advice(Advice::from(easier) + estimate + list + " may still find codes")
}
