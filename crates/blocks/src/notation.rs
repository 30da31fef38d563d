//! Reading moves as people write them.

use puzzle_toolkit_core::text::{self, excerpt};
use puzzle_toolkit_core::{Direction, InputError, limits};

use crate::moves::Move;
use crate::puzzle::Puzzle;
use crate::rules::Movement;

/// Reads moves such as `a:DLL`, `a:dl2` or `aL2`, with spaces, commas, semicolons or line breaks between
/// them, and `#` comments; or numbered steps such as `1. slide a down, left 2`.
pub fn read_moves(text: &str) -> impl Iterator<Item = Result<Move, InputError>> {
    read_with(text, |_| None)
}

impl Puzzle {
    /// Like [`read_moves`]. Where pieces move along their length, `B+3` is a move too: `+` is down or
    /// right, and `-` is up or left.
    pub fn read_moves(&self, text: &str) -> impl Iterator<Item = Result<Move, InputError>> {
        read_with(text, |name| {
            let piece = self.pieces.iter().find(|piece| piece.name == name);
            let is_across = |way| piece.is_none_or(|piece| self.tray.is_across(piece.cells, way));
            let way = [(Direction::Down, Direction::Right), (Direction::Right, Direction::Down)]
                .into_iter()
                .find(|ways| is_across(ways.0));
            way.map(|ways| ways.1).filter(|_| self.rules.movement == Movement::Along)
        })
    }
}

/// `plus` gives the way that `+` takes a piece, if it has just one.
fn read_with(
    text: &str,
    plus: impl Fn(&str) -> Option<Direction>,
) -> impl Iterator<Item = Result<Move, InputError>> {
    text::move_words(text, "").flat_map(split_word).map(move |word| {
        let signed = || {
            let (piece, cells) = read_signed(word)?;
            let way = plus(piece).map(|way| if cells < 0 { way.opposite() } else { way })?;
            Some(Move::new(piece, vec![way; cells.unsigned_abs()]))
        };
        read_move(word).or_else(signed).ok_or_else(|| {
            let help = match read_signed(word) {
                Some(_) => "+ and - work only for a piece that moves along its length; write the direction, as in a:DD",
                None => "write a piece, a colon and its directions (U, D, L or R), such as a:DLL",
            };
            InputError::new(format!("`{}` is not a move", excerpt(word))).at(word).located_in(text).with_help(help)
        })
    })
}

fn read_signed(word: &str) -> Option<(&str, isize)> {
    let (piece, cells) = word.split_at(word.rfind(['+', '-']).filter(|&at| at > 0)?);
    Some((
        piece,
        cells
            .parse()
            .ok()
            .filter(|cells: &isize| (1..=limits::BLOCK_CELLS).contains(&cells.unsigned_abs()))?,
    ))
}

/// A piece's name may hold a comma, so one divides only where it follows a whole move.
fn split_word(mut rest: &str) -> impl Iterator<Item = &str> {
    const SEPARATORS: [char; 2] = [',', ';'];
    std::iter::from_fn(move || {
        if rest.trim_start_matches(SEPARATORS).is_empty() {
            return None;
        }
        let mut ends = rest.match_indices(SEPARATORS).take(limits::PIECE_NAME + 1);
        let is_move = |word| read_move(word).is_some() || read_signed(word).is_some();
        let end = ends.find(|&(end, _)| !rest[..end].contains(' ') && is_move(&rest[..end]));
        let (word, after) = end.map_or((rest, ""), |(end, _)| (&rest[..end], &rest[end + 1..]));
        rest = after;
        Some(word)
    })
}

fn read_move(word: &str) -> Option<Move> {
    // A numbered step says `a down, left 2` for `a:dl2`.
    if let Some((piece, legs)) = word.split_once(' ') {
        let letter = |word: &str| {
            Direction::from_word(word).map_or(word.to_owned(), |way| way.letter().into())
        };
        return read_move(&format!(
            "{piece}:{}",
            legs.split([' ', ',']).map(letter).collect::<String>()
        ));
    }
    // The back of a Rush Hour card says `CL3` for `C:L3`.
    let letters = word.trim_end_matches(|c: char| c.is_ascii_digit()).len();
    let as_on_a_card =
        || word.split_at_checked(letters.checked_sub(1)?).filter(|_| letters < word.len());
    let (piece, mut way) = word.rsplit_once(':').or_else(as_on_a_card)?;
    if !(1..=limits::PIECE_NAME).contains(&piece.chars().take(limits::PIECE_NAME + 1).count()) {
        return None;
    }
    let mut path = Vec::new();
    while let Some(letter) = way.chars().next() {
        let direction = Direction::from_letter(letter)?;
        let rest = way[1..].trim_start_matches(|c: char| c.is_ascii_digit());
        let digits = &way[1..way.len() - rest.len()];
        let times: usize = if digits.is_empty() { 1 } else { digits.parse().ok()? };
        // No piece needs to visit more cells than there are.
        if !(1..=limits::BLOCK_CELLS - path.len()).contains(&times) {
            return None;
        }
        path.extend(std::iter::repeat_n(direction, times));
        way = rest;
    }
    (!path.is_empty()).then(|| Move::new(piece, path))
}
