//! A Mastermind board.

use puzzle_toolkit_core::text::plural;
use puzzle_toolkit_core::{Count, InputError};
use puzzle_toolkit_mastermind::{Answer, Code, Game, Rules};

use crate::picture::{check_parts, fitting_size, text};
use crate::scene::fraction;
use crate::strip::{FRAME_GAP, STRIP_WIDTH};
use crate::{Paint, Picture, Playback};

const PITCH: i32 = 46;
const KEY_PITCH: i32 = 16;
/// The room for a row's number, and the width of a character of its count.
const NUMBERS: i32 = 44;
const ADVANCE: i32 = 9;
const INK: &str = "#3d2d1f";
/// An animation adds a row each second, and rests this long on the whole game.
const PAUSE_SECONDS: usize = 3;

impl Picture {
    /// A game, one clue per row.
    pub fn mastermind(game: &Game) -> Result<Self, InputError> {
        let board = PegBoard::new(game, &[], None)?;
        Ok(board.picture([board.panels.as_str(), &board.rows.concat()].concat()))
    }

    /// A game that unfolds row by row. Beside each goes its number in `codes_left`, and below them
    /// the `solution`. An animation begins with the whole game, for viewers that cannot play it.
    pub fn mastermind_solution(
        game: &Game,
        codes_left: &[Count],
        solution: Option<&Code>,
        playback: Playback,
    ) -> Result<Self, InputError> {
        let board = PegBoard::new(game, codes_left, solution)?;
        if playback == Playback::Animation || board.rows.is_empty() {
            return Ok(board.animation());
        }
        check_parts(game.rules().length() * board.rows.len() * (board.rows.len() + 1))?;
        Ok(board.strip())
    }
}

/// An empty board, and what each row adds to it.
struct PegBoard {
    width: i32,
    height: i32,
    clues: usize,
    panels: String,
    rows: Vec<String>,
}

impl PegBoard {
    fn new(game: &Game, codes_left: &[Count], solution: Option<&Code>) -> Result<Self, InputError> {
        let (rules, clues) = (game.rules(), game.clues());
        check_parts(2 * rules.length() * clues.len())?;
        let length = rules.length() as i32;
        let keys_left = NUMBERS + length * PITCH + 10;
        let board_width = keys_left + (length + 1) / 2 * KEY_PITCH + 12;
        let noun = |count: &Count| if count.bits() == 1 { "code" } else { "codes" };
        let counts: Vec<_> =
            codes_left.iter().map(|count| format!("{count} {} left", noun(count))).collect();
        let counts_width =
            counts.iter().map(|count| 12 + ADVANCE * count.len() as i32).max().unwrap_or(0);
        let mut height = clues.len().max(1) as i32 * PITCH + 12;
        let (mut panels, mut rows) = (panel(0, board_width, height), Vec::new());
        for (number, clue) in (0..).zip(clues) {
            let y = 6 + number * PITCH + PITCH / 2;
            let mut row = text((NUMBERS / 2, y), 14, INK, &(number + 1).to_string());
            row += &pegs(rules, &clue.guess, y);
            row += &keys(clue.answer, length, (keys_left, y));
            if let Some(count) = counts.get(number as usize) {
                row += &text((board_width + counts_width / 2 + 6, y), 14, INK, count);
            }
            rows.push(row);
        }
        if let Some(code) = solution {
            rules.code(code.pegs())?;
            let y = height + 14 + PITCH / 2;
            let is_only = codes_left.last().is_some_and(|count| *count == Count::from(1u8));
            panels += &panel(height + 8, board_width, PITCH + 12);
            let label = text((NUMBERS / 2 + 2, y), 14, INK, if is_only { "=" } else { "e.g." });
            rows.push(label + &pegs(rules, code, y));
            height += PITCH + 20;
        }
        Ok(Self { width: board_width + counts_width, height, clues: clues.len(), panels, rows })
    }

    fn picture(&self, body: String) -> Picture {
        let description = format!("Mastermind, with {}", plural(self.clues, "clue"));
        Picture { width: self.width, height: self.height, description, body }
    }

    fn animation(&self) -> Picture {
        let end = PAUSE_SECONDS + self.rows.len() + 1;
        let group = |(second, row): (usize, &String)| {
            format!(
                "<g>{row}<animate attributeName=\"opacity\" calcMode=\"discrete\" dur=\"{end}s\" \
                 repeatCount=\"indefinite\" keyTimes=\"0;{};{}\" values=\"1;0;1\"/></g>\n",
                fraction(PAUSE_SECONDS, end),
                fraction(second, end)
            )
        };
        let rows: String = (PAUSE_SECONDS + 1..).zip(&self.rows).map(group).collect();
        self.picture(self.panels.clone() + &rows)
    }

    fn strip(&self) -> Picture {
        let frames = self.rows.len() as i32;
        let (pitch_x, pitch_y) = (self.width + FRAME_GAP, self.height + FRAME_GAP);
        let across = (STRIP_WIDTH / pitch_x).clamp(1, frames);
        let (mut defs, mut shown, mut body) = (String::new(), String::new(), String::new());
        for (frame, row) in (0..).zip(&self.rows) {
            defs += &format!("<g id=\"r{frame}\">{row}</g>\n");
            shown += &format!("<use href=\"#r{frame}\"/>");
            let (x, y) = (frame % across * pitch_x, frame / across * pitch_y);
            body += &format!(
                "<g transform=\"scale(.5) translate({x} {y})\">{}{shown}</g>\n",
                self.panels
            );
        }
        Picture {
            width: (across * pitch_x - FRAME_GAP) / 2,
            height: ((frames + across - 1) / across * pitch_y - FRAME_GAP) / 2,
            ..self.picture(format!("<defs>\n{defs}</defs>\n{body}"))
        }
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
    let palette = rules.palette();
    // Names share the size at which the longest fits on a peg.
    let sizes = palette.colours().iter().map(|colour| fitting_size(colour.label(), 38, 18));
    let size = sizes.min().filter(|_| palette.is_by_name()).unwrap_or(18);
    let peg = |(place, &peg): (i32, &u8)| {
        let (at, paint) = ((NUMBERS + place * PITCH + PITCH / 2, y), Paint::peg(palette, peg));
        circle(at, 18, paint)
            + &text(at, size, paint.ink(), palette.colours()[usize::from(peg)].label())
    };
    (0..).zip(code.pegs()).map(peg).collect()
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
