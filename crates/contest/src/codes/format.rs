//! The format of a clue file, to the byte.

use puzzle_toolkit_core::text::excerpt;
use puzzle_toolkit_core::{Budget, InputError, limits};
use puzzle_toolkit_mastermind::{Answer, Clue, Config, Game, Rules};

use crate::Error;
use crate::strict::Lines;

/// Holds `file` to the task's format, to the byte, and to its promise that some code fits.
///
/// The number of clues is free unless `config` gives a range. [`Error::Input`] tells the first fault.
pub fn validate_clues(config: &Config, file: &[u8], budget: &Budget) -> Result<Game, Error> {
    let (mut lines, mut game) = (Lines::new(file), Game::new(config.rules.clone()));
    let allowed = config.clues.clone().unwrap_or(0..=limits::CLUES);
    for _ in 0..lines.number_line("the number of clues", &allowed)? {
        game.push(read_clue(&config.rules, &mut lines)?)?;
    }
    lines.finish()?;
    match game.first_code(budget)? {
        Some(_) => Ok(game),
        None => Err(InputError::new("no code fits these clues").into()),
    }
}

fn read_clue(rules: &Rules, lines: &mut Lines<'_>) -> Result<Clue, InputError> {
    let (line, length) = (lines.next("a guess")?, rules.length());
    let guess =
        rules.parse_code(line).ok().filter(|guess| rules.show(guess) == line).ok_or_else(|| {
            let symbols = rules.palette().symbols();
            lines
                .error(format!("expected a guess ({length} of {symbols}), not `{}`", excerpt(line)))
        })?;
    let black = lines.number_line("the black pegs", &(0..=length))?;
    let white = match rules.black_only() {
        true => 0,
        false => lines.number_line("the white pegs", &(0..=length - black))?,
    };
    Ok(Clue { guess, answer: Answer { black: black as u8, white: white as u8 } })
}
