//! Telling a title from a mistyped clue.

use puzzle_toolkit_core::InputError;
use puzzle_toolkit_core::limits::PEGS;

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
        || !(has_an_answer(rules, length, line, rest)
            || is_nearly_a_guess(rules, length, line)
            || holds_a_clue(rules, length, line))
}

pub(super) fn is_column_header(line: &[Word<'_>]) -> bool {
    let is_label = |word: &Word<'_>| word.text.eq_ignore_ascii_case("guess");
    line.len() > 1 && line.iter().any(is_label) && line.iter().all(|word| word.number().is_none())
}

/// Refuses a header that puts white before black, under which every answer would be misread.
pub(super) fn check_column_order(rules: &Rules, line: &[Word<'_>]) -> Result<(), InputError> {
    let column = |english: &str| {
        // A config that names these two colours tells what they are in its own language.
        let colour = rules.palette().find_name(english).map(usize::from);
        let names = colour.iter().flat_map(|&colour| &rules.palette().colours()[colour].names);
        let names = names.map(String::as_str).chain([english]);
        let stems: Vec<_> =
            names.map(|name| name.chars().take(4).collect::<String>().to_lowercase()).collect();
        line.iter().map(|word| word.text.to_lowercase()).position(|word| {
            word == english[..1] || stems.iter().any(|stem| word.starts_with(stem))
        })
    };
    // A longer line is more likely a list of the colours.
    if line.len() > 5 && !is_column_header(line) {
        return Ok(());
    }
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
    let words = line.iter().filter(|word| palette.has_digits() || word.number().is_none());
    spells_nearly(rules, length, words.map(|word| word.text))
}

/// Whether something like a guess, and a number after it, stand among other words.
fn holds_a_clue(rules: &Rules, length: Option<usize>, line: &[Word<'_>]) -> bool {
    let is_like_a_guess = |text: &str| text.len() > 1 && spells_nearly(rules, length, [text]);
    let is_small = |word: &Word<'_>| word.number().is_some_and(|n| n <= length.unwrap_or(PEGS));
    let names = line.iter().filter(|word| rules.palette().find_name(word.text).is_some()).count();
    let runs_into_its_answer = |word: &Word<'_>| {
        let guess = word.text.trim_end_matches(|c: char| c.is_ascii_digit());
        (1..=2).contains(&(word.text.len() - guess.len())) && is_like_a_guess(guess)
    };
    line.windows(2).any(|pair| is_like_a_guess(pair[0].text) && is_small(&pair[1]))
        || line.windows(3).any(|run| !run[0].is_numeric() && run[1..].iter().all(is_small))
        || line.iter().any(runs_into_its_answer)
        || (names > 1 && line.iter().any(is_small))
}

/// Whether `words` are the pegs of a code, but for a single slip.
fn spells_nearly<'a>(
    rules: &Rules,
    length: Option<usize>,
    words: impl IntoIterator<Item = &'a str>,
) -> bool {
    let (palette, mut good, mut bad) = (rules.palette(), 0usize, 0);
    for word in words {
        if palette.find_name(word).is_some() {
            good += 1;
        } else {
            let known = word.chars().filter(|&symbol| palette.find(symbol).is_some()).count();
            (good, bad) = (good + known, bad + word.chars().count() - known);
        }
    }
    bad <= 1 && good > bad && length.is_none_or(|length| (good + bad).abs_diff(length) <= 1)
}
