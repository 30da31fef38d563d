//! Games in the JSON that the toolkit writes: objects with `"clues": [["ZPMD", 2, 1], …]`.

use puzzle_toolkit_core::{Advice, InputError, Setting, text};
use serde::Deserialize;

use super::games::Games;
use super::guess;
use crate::{Answer, Clue, Game, Rules};

#[derive(Deserialize)]
struct Object {
    clues: Vec<(String, u8, Option<u8>)>,
}

pub(super) fn is_json(text: &str) -> bool {
    text.trim_start().strip_prefix('{').is_some_and(|rest| rest.trim_start().starts_with('"'))
}

pub(super) fn read(rules: &Rules, length: Option<usize>, text: &str) -> Result<Games, InputError> {
    let mut objects = serde_json::Deserializer::from_str(text).into_iter::<Object>();
    let (mut games, mut line, mut start) = (Vec::new(), 1, 0);
    while let Some(object) = objects.next() {
        let object = object.map_err(|error| {
            let message = error.to_string();
            let cause = message.rsplit_once(" at line ").map_or(&*message, |parts| parts.0);
            InputError::new(format!("not a game in JSON: {}", text::excerpt(cause)))
                .at_line(error.line().max(1))
                .with_help(r#"write {"clues": [[guess, black, white], …]}"#)
        })?;
        let source = &text[start..objects.byte_offset()];
        let lines_in = |text: &str| text.matches('\n').count();
        let first_line = line + lines_in(source) - lines_in(source.trim_start());
        games.push((
            first_line,
            game(rules, length, object).map_err(|error| error.at_line(first_line))?,
        ));
        (line, start) = (line + lines_in(source), objects.byte_offset());
    }
    Ok(games)
}

fn game(rules: &Rules, length: Option<usize>, object: Object) -> Result<Game, InputError> {
    let rules = match (length, object.clues.first()) {
        (None, Some((guess, ..))) => {
            rules.clone().with_length(guess::pegs(rules.palette(), None, guess)?.len())?
        }
        _ => rules.clone(),
    };
    let mut game = Game::new(rules.clone());
    for (number, (guess, black, white)) in (1..).zip(object.clues) {
        let Some(white) = white.or(rules.black_only().then_some(0)) else {
            let advice = Advice::from("for clues of one number, use ") + Setting::new("black-only");
            return Err(
                InputError::new(format!("clue {number} has no white number")).with_advice(advice)
            );
        };
        game.push(Clue { guess: rules.parse_code(&guess)?, answer: Answer { black, white } })?;
    }
    Ok(game)
}
