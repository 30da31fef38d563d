//! A game so far, and what to say when no code fits it.

use std::time::Duration;

use puzzle_toolkit_core::{Advice, Budget, Setting, Stop};
use puzzle_toolkit_mastermind::Game;
use serde::Serialize;

use crate::error::{Error, ErrorKind};

/// Nobody asked for the clues to blame, so finding them must not keep anyone waiting.
const BLAME_TIME: Duration = Duration::from_millis(700);
const MOST_BLAMED: usize = 20;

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

    /// Names clues that clash, in a game that no code fits.
    pub(super) fn blame(&self, budget: &Budget) -> Advice {
        let game = &self.game;
        let clash = game.clash(&budget.clone().with_time_limit(BLAME_TIME));
        let name = |&index: &usize| {
            format!("{} ({})", index + 1, game.rules().show_clue(&game.clues()[index]))
        };
        let mut names: Vec<_> = clash.clues.iter().take(MOST_BLAMED).map(name).collect();
        if clash.clues.len() > MOST_BLAMED {
            names.push(format!("{} more", clash.clues.len() - MOST_BLAMED));
        }
        Advice::from(match &names[..] {
            [others @ .., last] if !others.is_empty() => {
                let spare =
                    if clash.minimal { "" } else { " (there was no time to narrow them down)" };
                let others = others.join(", ");
                format!(
                    "no code fits: clues {others} and {last} clash{spare}; one of them is mis-scored"
                )
            }
            _ => {
                format!("no code fits: clue {} has an answer that no secret gives", names.concat())
            }
        })
    }

    /// The [`blame`](Self::blame) as a note, unless some code fits.
    pub(super) fn notes(&self, any_fits: bool, budget: &Budget) -> Vec<Advice> {
        (!any_fits).then(|| self.blame(budget)).into_iter().collect()
    }
}

/// Says what would bring a count within reach.
pub(super) fn out_of_reach(stop: Stop) -> Error {
    let error = Error::from(stop);
    let Some(more) = error.advice().cloned().filter(|_| error.kind() == ErrorKind::Limit) else {
        return error;
    };
    let easier = ". A count gets easier with fewer pegs or colours, and with clues that have no \
                  black peg or nearly all; ";
    let [list, limit] = [Setting::new("list"), Setting::new("limit").to("N")];
    error.with_advice(more + easier + list + " with " + limit + " may find codes without one")
}
