//! A Mastermind board.

use puzzle_toolkit_core::text::plural;
use puzzle_toolkit_core::{Count, InputError};
use puzzle_toolkit_mastermind::{Answer, Code, Game, Rules};

use crate::picture::{check_parts, text};
use crate::{Paint, Picture};

const PITCH: i32 = 46;
const KEY_PITCH: i32 = 16;
/// The room for a row's number, and the width of a character of its count.
const NUMBERS: i32 = 44;
const ADVANCE: i32 = 9;
const INK: &str = "#3d2d1f";

impl Picture {
    /// A game, a clue a row. Beside each goes its number in `codes_left`, if there is one, and
    /// below them the `solution`.
    pub fn mastermind(
        game: &Game,
        codes_left: &[Count],
        solution: Option<&Code>,
    ) -> Result<Self, InputError> {
        let (rules, clues) = (game.rules(), game.clues());
        check_parts(2 * rules.length() * clues.len())?;
        let length = rules.length() as i32;
        let keys_left = NUMBERS + length * PITCH + 10;
        let board_width = keys_left + (length + 1) / 2 * KEY_PITCH + 12;
        let counts: Vec<_> = codes_left.iter().map(|count| format!("{count} left")).collect();
        let counts_width =
            counts.iter().map(|count| 12 + ADVANCE * count.len() as i32).max().unwrap_or(0);
        let rows = clues.len().max(1) as i32;
        let mut height = rows * PITCH + 12;
        let mut body = panel(0, board_width, height);
        for (row, clue) in (0..).zip(clues) {
            let y = 6 + row * PITCH + PITCH / 2;
            body += &text((NUMBERS / 2, y), 14, INK, &(row + 1).to_string());
            body += &pegs(rules, &clue.guess, y);
            body += &keys(clue.answer, length, (keys_left, y));
            if let Some(count) = counts.get(row as usize) {
                body += &text((board_width + counts_width / 2 + 6, y), 14, INK, count);
            }
        }
        if let Some(code) = solution {
            rules.code(code.pegs())?;
            let y = height + 14 + PITCH / 2;
            let is_only = codes_left.last().is_some_and(|count| *count == Count::from(1u8));
            body += &panel(height + 8, board_width, PITCH + 12);
            body += &text((NUMBERS / 2 + 2, y), 14, INK, if is_only { "=" } else { "e.g." });
            body += &pegs(rules, code, y);
            height += PITCH + 20;
        }
        let description = format!("Mastermind, with {}", plural(clues.len(), "clue"));
        Ok(Self { width: board_width + counts_width, height, description, body })
    }
}

fn panel(top: i32, width: i32, height: i32) -> String {
    format!(
        "<rect y=\"{top}\" width=\"{width}\" height=\"{height}\" rx=\"10\" fill=\"#d2b48c\"/>\n"
    )
}

fn circle((x, y): (i32, i32), radius: i32, fill: impl std::fmt::Display) -> String {
    format!("<circle cx=\"{x}\" cy=\"{y}\" r=\"{radius}\" fill=\"{fill}\" stroke=\"{INK}\"/>")
}

fn pegs(rules: &Rules, code: &Code, y: i32) -> String {
    let peg = |((place, &peg), symbol): ((i32, &u8), char)| {
        let (at, paint) =
            ((NUMBERS + place * PITCH + PITCH / 2, y), Paint::peg(rules.palette(), peg));
        circle(at, 18, paint) + &text(at, 18, paint.ink(), &symbol.to_string())
    };
    (0..).zip(code.pegs()).zip(rules.show(code).chars()).map(peg).collect()
}

/// The black pegs, the white ones and the empty holes, in two rows.
fn keys(Answer { black, white }: Answer, length: i32, (left, y): (i32, i32)) -> String {
    let across = (length + 1) / 2;
    let key = |hole: i32| {
        let at = (
            left + hole % across * KEY_PITCH + KEY_PITCH / 2,
            y + (2 * (hole / across) - 1) * KEY_PITCH / 2,
        );
        match hole - i32::from(black) {
            ..0 => circle(at, 6, "#000"),
            after if after < white.into() => circle(at, 6, "#fff"),
            _ => circle(at, 1, INK),
        }
    };
    (0..length).map(key).collect::<String>() + "\n"
}
