//! Telling a title from a mistyped clue. A title is skipped, so any doubt makes the line a clue.

use puzzle_toolkit_core::limits::PEGS;
use unicode_segmentation::UnicodeSegmentation;

use super::guess;
use super::labels::Labelled;
use super::words::{Line, Word};
use crate::Rules;

/// Whether `line`, which holds no valid guess and which `rest` follows, is far from any clue.
/// `length` is that of a code, if the file is not what gives it.
pub(super) fn is_title(
    rules: &Rules,
    length: Option<usize>,
    line: &Line<'_>,
    rest: &[Line<'_>],
) -> bool {
    let words = &line.words[..];

    let pegs = words.iter().filter(|word| rules.palette().has_digits() || word.number.is_none());
    let ends_in_labels =
        |at| Labelled::read(line.after(at)).is_some_and(|answer| answer.pegs() <= rules.length());
    names_columns(words)
        || !(has_an_answer(rules, length, words, rest)
            || spells_nearly(rules, length, pegs.map(|word| word.text))
            || holds_a_clue(rules, length, words)
            || (0..words.len().min(PEGS + 4)).any(ends_in_labels))
}

/// Whether the words head columns, by whatever names.
pub(super) fn names_columns(words: &[Word<'_>]) -> bool {
    words.len() > 1
        && words.iter().any(|word| word.text.eq_ignore_ascii_case("guess"))
        && !words.iter().any(|word| word.is_numeric())
}

fn has_an_answer(
    rules: &Rules,
    length: Option<usize>,
    line: &[Word<'_>],
    rest: &[Line<'_>],
) -> bool {
    let is_number = |word: &&Word<'_>| word.is_numeric();
    let wanted = if rules.black_only() { 1 } else { 2 };
    let numbers = line.iter().filter(is_number).count();
    let is_year = |word: &Word<'_>| word.number.is_some_and(|year| (1900..2200).contains(&year));
    if numbers < line.len() && !rules.palette().has_digits() && line.iter().any(is_year) {
        return false;
    }
    // A word as long as a code, with an answer on the lines below, is a guess in other colours.
    let is_small = |word: &&Word<'_>| word.number.is_some_and(|number| Some(number) <= length);
    let below = rest.iter().flat_map(|line| &line.words).take(wanted);
    let is_answered_below = matches!(line, [word] if Some(word.text.chars().count()) == length)
        && below.take_while(is_small).count() == wanted;
    line.iter().rev().take_while(is_number).count() >= wanted
        || 2 * numbers > line.len()
        || is_answered_below
}

/// Whether something like a guess, and a number after it, stand among other words.
fn holds_a_clue(rules: &Rules, length: Option<usize>, line: &[Word<'_>]) -> bool {
    let is_like_a_guess = |text: &str| text.len() > 1 && spells_nearly(rules, length, [text]);
    let is_small = |word: &Word<'_>| word.number.is_some_and(|n| n <= length.unwrap_or(PEGS));
    let names = line.iter().filter(|word| rules.palette().find_name(word.text).is_some()).count();
    let runs_into_its_answer = |word: &Word<'_>| {
        let guess = word.text.split(|c: char| c.is_ascii_digit() || "+●○".contains(c)).next();
        guess.is_some_and(|guess| guess.len() < word.text.len() && is_like_a_guess(guess))
    };
    let starts_with_digits = rules.palette().has_digits()
        && line[0].number.is_some_and(|number| number > 9)
        && guess::width(rules.palette(), &line[0])
            .is_some_and(|pegs| pegs.abs_diff(rules.length()) <= 1);
    line.windows(2).any(|pair| is_like_a_guess(pair[0].text) && is_small(&pair[1]))
        || line.windows(3).any(|run| !run[0].is_numeric() && run[1..].iter().all(is_small))
        || line.iter().any(runs_into_its_answer)
        || (names > 1 && line.iter().any(is_small))
        || starts_with_digits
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
        } else if palette.is_by_name() {
            bad += 1;
        } else {
            for symbol in word.graphemes(true).take(2 * PEGS) {
                *(if palette.find_run(symbol).is_ok() { &mut good } else { &mut bad }) += 1;
            }
        }
    }
    bad <= 1 && good > bad && length.is_none_or(|length| (good + bad).abs_diff(length) <= 1)
}
