//! `draw`.

use puzzle_toolkit_core::Budget;
use puzzle_toolkit_draw::{Picture, Playback};

use super::clues::{Clues, out_of_reach};
use crate::error::Error;
use crate::outcome::Drawing;

impl Clues {
    /// A picture of the game. Given a playback, its `solution` adds the rows one by one, each with
    /// the codes that it leaves, and then a code that fits.
    pub fn draw(
        &self,
        solution: Option<Playback>,
        title: Option<&str>,
        budget: &Budget,
    ) -> Result<Drawing, Error> {
        let game = &self.game;
        // First, so that a game that is too large is refused before it is counted.
        let still = Picture::mastermind(game)?;
        let Some(playback) = solution else { return Ok(Drawing::new(&still, title, None)) };
        let counts = game.count_after_each(budget).map_err(out_of_reach)?;
        let code = game.first_code(budget).map_err(out_of_reach)?;
        let is_won = game.clues().last().is_some_and(|clue| game.rules().is_win(clue.answer));
        let shown = code.as_ref().filter(|_| !is_won);
        let picture = Picture::mastermind_solution(game, &counts, shown, playback)?;
        Ok(Drawing::new(&picture, title, code.is_none().then(|| self.misfit(budget).note)))
    }
}
