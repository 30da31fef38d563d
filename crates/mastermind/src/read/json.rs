//! Games in the JSON that the toolkit writes: objects with `"clues": [["ZPMD", 2, 1], …]`.

use puzzle_toolkit_core::{Advice, InputError, Setting, text};
use serde::Deserialize;

use super::{Context, Reading, Result, guess};
use crate::{Answer, Clue, Game};

#[derive(Deserialize)]
struct Object {
    clues: Vec<(String, u8, Option<u8>)>,
}

pub(super) fn read(context: Context<'_>, text: &str) -> Result<Vec<Reading>> {
    let reading = |object: Result<_>| {
        let (line, object) = object
            .map_err(|error| error.with_help(r#"write {"clues": [[guess, black, white], …]}"#))?;
        let game = game(context, object).map_err(|error| error.at_line(line))?;
        Ok(Reading { game, line, skipped: Vec::new() })
    };
    text::json_objects(text).map(reading).collect()
}

fn game(Context { rules, length }: Context<'_>, object: Object) -> Result<Game> {
    let rules = match (length, object.clues.first()) {
        (None, Some((guess, ..))) => {
            rules.clone().with_length(guess::pegs(rules.palette(), None, guess)?.len())?
        }
        _ => rules.clone(),
    };
    let mut game = Game::new(rules.clone());
    for (number, (guess, black, white)) in (1..).zip(object.clues) {
        let Some(white) = white.or(rules.black_only().then_some(0)) else {
            let advice =
                Advice::from("if clues have only a black count, use ") + Setting::new("black-only");
            return Err(
                InputError::new(format!("clue {number} has no white number")).with_advice(advice)
            );
        };
        game.push(Clue { guess: rules.parse_code(&guess)?, answer: Answer { black, white } })?;
    }
    Ok(game)
}
