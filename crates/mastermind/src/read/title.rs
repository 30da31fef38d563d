//! Telling a title from a mistyped clue.

use puzzle_toolkit_core::InputError;

use super::words::{Word, spell};
use crate::Rules;

/// Whether `line`, which `rest` follows, is far enough from any clue to be skipped.
pub(super) fn is_title(
    rules: &Rules,
    length: Option<usize>,
    line: &[Word<'_>],
    rest: &[Word<'_>],
) -> bool {
    is_column_header(line)
        || !(has_an_answer(rules, length, line, rest) || is_nearly_a_guess(rules, length, line))
}

pub(super) fn is_column_header(line: &[Word<'_>]) -> bool {
    let is_label = |word: &Word<'_>| word.text.eq_ignore_ascii_case("guess");
    line.len() > 1 && line.iter().any(is_label) && line.iter().all(|word| word.number().is_none())
}

/// Refuses a header that puts white before black, under which every answer would be misread.
pub(super) fn check_column_order(line: &[Word<'_>]) -> Result<(), InputError> {
    let column = |name: &str| {
        line.iter().position(|word| word.text.to_lowercase().trim_end_matches('s') == name)
    };
    match (column("white"), column("black")) {
        (Some(white), Some(black)) if white < black => Err(line[0]
            .error("the columns have white before black")
            .with_help("a clue is a guess, then black, then white")),
        _ => Ok(()),
    }
}

fn has_an_answer(
    rules: &Rules,
    length: Option<usize>,
    line: &[Word<'_>],
    rest: &[Word<'_>],
) -> bool {
    let is_number = |word: &&Word<'_>| word.is_numeric();
    let wanted = if rules.black_only() { 1 } else { 2 };
    let numbers = line.iter().filter(is_number).count();
    let is_year = |word: &Word<'_>| word.number().is_some_and(|year| (1900..2200).contains(&year));
    if numbers < line.len() && !rules.palette().has_digits() && line.iter().any(is_year) {
        return false;
    }
    // A word as long as a code, with an answer on the lines below, is a guess in other colours.
    let is_small = |word: &&Word<'_>| word.number().is_some_and(|number| Some(number) <= length);
    let is_answered_below = matches!(line, [word] if Some(word.text.chars().count()) == length)
        && rest.iter().take_while(is_small).count() >= wanted;
    line.iter().rev().take_while(is_number).count() >= wanted
        || 2 * numbers > line.len()
        || is_answered_below
}

/// Whether the line starts with a guess, or is one but for a single slip.
fn is_nearly_a_guess(rules: &Rules, length: Option<usize>, line: &[Word<'_>]) -> bool {
    let palette = rules.palette();
    let starts_with = |words: usize| spell(palette, length, &line[..words]).map(|pegs| pegs.len());
    if (1..=line.len()).map_while(|words| starts_with(words).ok()).any(|pegs| Some(pegs) == length)
    {
        return true;
    }
    let (mut good, mut bad) = (0usize, 0);
    for word in line.iter().filter(|word| palette.has_digits() || word.number().is_none()) {
        if palette.find_name(word.text).is_some() {
            good += 1;
        } else {
            let known = word.text.chars().filter(|&symbol| palette.find(symbol).is_some()).count();
            (good, bad) = (good + known, bad + word.text.chars().count() - known);
        }
    }
    bad <= 1 && good > bad && length.is_none_or(|length| (good + bad).abs_diff(length) <= 1)
}
