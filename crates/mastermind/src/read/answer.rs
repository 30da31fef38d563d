//! Answers with labels: `1A2B`, `2 black, 1 white`, `+1 -2`, `●●○`, or a riddle's sentence.

use puzzle_toolkit_core::limits::PEGS;
use puzzle_toolkit_core::text::{is_in, whole_number};

use crate::characters::is_separator;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Label {
    Black,
    White,
    /// Black, and beside it `B` is white.
    Strike,
    /// White, but it says nothing of `B`.
    Ball,
    /// Black and white in words. With the number 0, they do not say that no colour is right.
    Placed,
    Misplaced,
    B,
    /// Pegs of a right colour, wherever they are.
    Right,
}

/// The one table of labels, for answers and for headers. Words are as [`stem`] leaves them.
const LABELS: [(Label, &str); 9] = [
    (Label::Black, "black|red|bull|exact|+|●|⚫|⬛|■|schwarz|noir|negro"),
    (Label::White, "w|white|c|cow|○|⚪|⬜|□|weiss|weiß|blanc|blanco"),
    (Label::Strike, "a|s|strike"),
    (Label::Ball, "-|ball|partial"),
    (Label::Placed, "right right place|right place|place"),
    (Label::Misplaced, "right wrong place|wrong place|right not place|right not right place"),
    (Label::Misplaced, "misplaced|right misplaced|out place"),
    (Label::B, "b"),
    (Label::Right, "right"),
];
const SYNONYMS: [(&str, &str); 3] = [
    ("right", "correct|correctly|well"),
    ("wrong", "wrongly|incorrect|incorrectly"),
    ("place", "placed|position|spot"),
];
pub(super) const FILLERS: &str = "and|are|both|but|color|colour|digit|got|in|is|its|number|num|of|\
                                  peg|the|their|these|result|answer|feedback|score|count";
const NUMBERS: [&str; 11] = [
    "zero|no|none|nothing",
    "one",
    "two",
    "three",
    "four",
    "five",
    "six",
    "seven",
    "eight",
    "nine",
    "ten",
];

/// A number of pegs, perhaps with a label.
pub(super) type Part = (usize, Option<Label>);

/// `word` in lower case and in the singular, or the table's word for the same thing.
pub(super) fn stem(word: &str) -> String {
    let mut word = word.to_lowercase();
    if word.len() > 3 && word.ends_with('s') && !word.ends_with("ss") {
        word.pop();
    }
    SYNONYMS.iter().find(|synonym| is_in(synonym.1, &word)).map_or(word, |it| it.0.into())
}

impl Label {
    /// The label of `phrase`: stems with spaces between, and no fillers.
    pub(super) fn of(phrase: &str) -> Option<Self> {
        LABELS.iter().find(|entry| is_in(entry.1, phrase)).map(|entry| entry.0)
    }

    /// 0 for black and 1 for white, if that is clear where `others` are used with it.
    pub(super) fn side(self, others: &[Self]) -> Option<usize> {
        match (self, others.contains(&Self::White), others.contains(&Self::Strike)) {
            (Self::Black | Self::Strike | Self::Placed, ..) | (Self::B, true, false) => Some(0),
            (Self::White | Self::Ball | Self::Misplaced, ..) | (Self::B, false, true) => Some(1),
            _ => None,
        }
    }
}

/// The answer that all of `text` is, if it has labels.
pub(super) fn labelled(text: &str) -> Option<Vec<Part>> {
    text.contains(|c: char| !c.is_ascii_digit() && !c.is_whitespace()).then_some(())?;
    let part = |number: &usize, phrase: &str| Some((*number, Some(Label::of(phrase)?)));
    match &tokens(text)[..] {
        [Ok(0)] if !text.contains('0') => Some(vec![(0, Some(Label::Right))]),
        [Err(drawn)] if !drawn.contains(char::is_alphabetic) => {
            let marks: Vec<_> = drawn.split(' ').collect();
            marks.chunk_by(|a, b| a == b).map(|same| part(&same.len(), same[0])).collect()
        }
        [Ok(n), Err(a)] | [Err(a), Ok(n)] => Some(vec![part(n, a)?]),
        // `Three are right, but only one is in its place`.
        [Ok(all), Err(a), Ok(black), Err(b)]
            if a == "right only" && Label::of(b) == Some(Label::Placed) =>
        {
            Some(vec![(*black, Some(Label::Black)), (all.checked_sub(*black)?, Some(Label::White))])
        }
        [Ok(n), Err(a), Ok(m), Err(b)] | [Err(a), Ok(n), Err(b), Ok(m)] => {
            Some(vec![part(n, a)?, part(m, b)?])
        }
        _ => None,
    }
}

/// The numbers of `text`, and the stems and marks between them.
fn tokens(text: &str) -> Vec<Result<usize, String>> {
    let (all, mut tokens, mut at) = (text.chars().take(300).collect::<Vec<_>>(), Vec::new(), 0);
    let kind = |c: &char| (c.is_ascii_digit(), c.is_alphabetic());
    for piece in all.chunk_by(|a, b| a.is_alphanumeric() && kind(a) == kind(b)) {
        let is_skipped = !piece[0].is_alphanumeric() && !is_significant(&all, at);
        let word = stem(&String::from_iter(piece));
        let number = whole_number(&word).or(NUMBERS.iter().position(|it| is_in(it, &word)));
        match (number, tokens.last_mut()) {
            (Some(number), _) => tokens.push(Ok(number)),
            _ if is_skipped || is_in(FILLERS, &word) => {}
            (_, Some(Err(phrase))) => *phrase = format!("{phrase} {word}"),
            _ => tokens.push(Err(word)),
        }
        at += piece.len();
    }
    tokens
}

/// Whether the mark at `at` says something. The dashes in `ZPMD-2`, `2-1` and `->` only separate.
fn is_significant(text: &[char], at: usize) -> bool {
    let [before, after] = [at.wrapping_sub(1), at + 1].map(|at| *text.get(at).unwrap_or(&'x'));
    match text[at] {
        '-' if text.contains(&'+') => [before, after].iter().any(|c| "+-0123456789".contains(*c)),
        // In `-2 black` the dash is kept, and so the answer is refused.
        '-' => after.is_ascii_digit() && !before.is_alphanumeric(),
        '.' => after.is_ascii_digit(),
        // `a)` and `b)` are the items of a list, which may be in either order.
        ')' => "aA".contains(before) && !text.contains(&'('),
        mark => !is_separator(mark) && !"!*`&\u{fe0f}".contains(mark),
    }
}

/// Black and white, or why they are in doubt. `in_file` are the labels of the whole file.
pub(super) fn settle(
    parts: &[Part],
    in_file: &[Label],
    black_only: bool,
) -> Result<[u8; 2], String> {
    let in_line: Vec<_> = parts.iter().filter_map(|part| part.1).collect();
    let (mut numbers, is_nothing) = ([None; 2], matches!(parts, [(0, _)]));
    for (nth, &(number, label)) in parts.iter().enumerate() {
        let side = label.map_or(Some(nth), |it| it.side(&in_line).or(it.side(in_file)));
        let cause = match (side.or((black_only || is_nothing).then_some(0)), label) {
            (_, Some(Label::Placed | Label::Misplaced)) if is_nothing && !black_only => {
                "this answer is incomplete: it gives only one kind of peg".to_owned()
            }
            _ if number > PEGS => format!("{number} is more than the number of pegs in a guess"),
            (Some(side), _) if numbers[side].replace(number as u8).is_none() => continue,
            (Some(_), _) => "the answer gives one kind of peg twice".to_owned(),
            (_, Some(Label::Right)) if parts.len() > 1 => {
                format!("\"{number} right\" could mean those in place, the misplaced ones, or both")
            }
            (_, Some(Label::Right)) => {
                format!("\"{number} right\" does not say how many are in place")
            }
            _ => format!("{number}B could mean pegs in place (black, bulls) or misplaced (balls)"),
        };
        return Err(cause);
    }
    Ok(numbers.map(Option::unwrap_or_default))
}
