//! The format of a clue file, to the byte.

use puzzle_toolkit_core::text::excerpt;
use puzzle_toolkit_core::{Budget, InputError, limits};
use puzzle_toolkit_mastermind::{Answer, Clue, Code, Config, Game, Rules};

use crate::Error;
use crate::strict::Lines;

/// Holds `file` to the task's format, to the byte, and to its promise that some code fits.
///
/// The number of clues is free unless `config` gives a range. [`Error::Input`] tells the first fault.
pub fn validate_clues(config: &Config, file: &[u8], budget: &Budget) -> Result<Game, Error> {
    read_game(config, Lines::new(file), budget)
}

/// The line that states the rules, such as `4 MZBSPD`.
pub(super) fn stated(rules: &Rules) -> String {
    format!("{} {}", rules.length(), rules.palette().symbols())
}

pub(super) fn read_stated(stated: &str, lines: &mut Lines<'_>) -> Result<(), InputError> {
    match lines.next("the rules")? {
        line if line == stated => Ok(()),
        line => {
            let line = excerpt(line);
            Err(lines.error(format!("expected the rules, such as `{stated}`, not `{line}`")))
        }
    }
}

/// A code exactly as the rules show it.
pub(super) fn read_code(rules: &Rules, line: &str, wanted: &str) -> Result<Code, String> {
    rules.parse_code(line).ok().filter(|code| rules.show(code) == line).ok_or_else(|| {
        let (length, symbols) = (rules.length(), rules.palette().symbols());
        format!("expected {wanted} ({length} of {symbols}), not `{}`", excerpt(line))
    })
}

pub(super) fn read_clues(config: &Config, mut lines: Lines<'_>) -> Result<Game, InputError> {
    let mut game = Game::new(config.rules.clone());
    let allowed = config.clues.clone().unwrap_or(0..=limits::CLUES);
    for _ in 0..lines.number_line("the number of clues", &allowed)? {
        game.push(read_clue(&config.rules, &mut lines)?)?;
    }
    lines.finish()?;
    Ok(game)
}

/// The same, if some code fits.
pub(super) fn read_game(config: &Config, lines: Lines<'_>, budget: &Budget) -> Result<Game, Error> {
    let game = read_clues(config, lines)?;
    match game.first_code(budget)? {
        Some(_) => Ok(game),
        None => Err(InputError::new("no code fits these clues").into()),
    }
}

fn read_clue(rules: &Rules, lines: &mut Lines<'_>) -> Result<Clue, InputError> {
    let (line, length) = (lines.next("a guess")?, rules.length());
    let guess = read_code(rules, line, "a guess").map_err(|fault| lines.error(fault))?;
    let black = lines.number_line("the black pegs", &(0..=length))?;
    let white = match rules.black_only() {
        true => 0,
        false => lines.number_line("the white pegs", &(0..=length - black))?,
    };
    Ok(Clue { guess, answer: Answer { black: black as u8, white: white as u8 } })
}
