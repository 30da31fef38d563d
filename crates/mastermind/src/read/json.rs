//! Games in the JSON that the toolkit writes: objects with `"clues": [["ZPMD", 2, 1], …]`.

use puzzle_toolkit_core::text;
use serde::Deserialize;

use super::games::lacks;
use super::{Reading, Result};
use crate::{Answer, Clue, Game, Rules};

#[derive(Deserialize)]
struct Object {
    clues: Vec<(String, u8, Option<u8>)>,
}

pub(super) fn read(rules: &Rules, is_open: bool, text: &str) -> Result<Vec<Reading>> {
    let reading = |object: Result<_>| {
        let (line, object) = object
            .map_err(|error| error.with_help(r#"write {"clues": [[guess, black, white], …]}"#))?;
        let game = game(rules, is_open, object).map_err(|error| error.at_line(line))?;
        Ok(Reading { game, line, skipped: Vec::new() })
    };
    text::json_objects(text).map(reading).collect()
}

fn game(rules: &Rules, is_open: bool, object: Object) -> Result<Game> {
    let first = object.clues.first().filter(|_| is_open);
    let rules = first.map_or(Ok(rules.clone()), |clue| rules.clone().with_length_of(&clue.0))?;
    let mut game = Game::new(rules.clone());
    for (nth, (guess, black, white)) in (1..).zip(object.clues) {
        let white = white.or(rules.black_only().then_some(0)).ok_or_else(|| lacks(nth, "white"))?;
        game.push(Clue { guess: rules.parse_code(&guess)?, answer: Answer { black, white } })?;
    }
    Ok(game)
}
