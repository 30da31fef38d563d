//! What a codemaker may type.

use puzzle_toolkit_core::text::plural;
use puzzle_toolkit_mastermind::{Answer, Code, Rules};

use crate::error::Error;

/// Rows are counted from 0.
pub(super) enum Entry {
    /// To the guess that waits, or to the one given.
    Answer(Option<Code>, Answer),
    /// Played instead of the one that waits.
    Guess(Code),
    Edit(usize, Option<Code>, Answer),
    Delete(usize),
}

pub(super) fn read(rules: &Rules, text: &str, rows: usize) -> Result<Entry, Error> {
    let words = text.split(|c: char| c.is_whitespace() || c == ',');
    let words: Vec<_> = words.filter(|word| !word.is_empty()).collect();
    let row = |word: Option<&&str>| {
        let row = word.and_then(|word| number(word)).and_then(|row| row.checked_sub(1));
        let wrong = || {
            Error::input(format!("name a row by its number; the board has {}", plural(rows, "row")))
        };
        row.filter(|&row| row < rows).ok_or_else(wrong)
    };
    let example = if rules.black_only() { "2" } else { "2 1" };
    let unread = |prefix: &str| {
        Error::input(format!(
            "type an answer such as `{prefix}{example}`; to play a different guess, type it before the answer"
        ))
    };
    match words.first().map(|word| word.to_lowercase()).as_deref() {
        Some("delete") if words.len() == 2 => Ok(Entry::Delete(row(words.get(1))?)),
        // With enough colours EDIT is a guess too, but then only an answer follows it.
        Some("edit") if words.len() > 1 && !matches!(clue(rules, &words), Some(Ok(_))) => {
            let row = row(words.get(1))?;
            let (guess, answer) = clue(rules, &words[2..]).ok_or_else(|| unread("edit 1 "))??;
            Ok(Entry::Edit(row, guess, answer))
        }
        _ => match (clue(rules, &words), rules.parse_code(text)) {
            (Some(Ok((guess, answer))), _) => Ok(Entry::Answer(guess, answer)),
            (_, Ok(guess)) => Ok(Entry::Guess(guess)),
            (Some(Err(error)), _) => Err(error),
            (None, _) => Err(unread("")),
        },
    }
}

/// An answer, perhaps after a guess. `None` if the words do not end in one.
fn clue(rules: &Rules, words: &[&str]) -> Option<Result<(Option<Code>, Answer), Error>> {
    let (guess, numbers) =
        words.split_at(words.len().checked_sub(2 - usize::from(rules.black_only()))?);
    let pegs = |word: &&str| u8::try_from(number(word)?).ok();
    let answer = Answer { black: pegs(&numbers[0])?, white: numbers.get(1).map_or(Some(0), pegs)? };
    // Where colours are digits, a short guess looks like too many black pegs.
    if guess.is_empty()
        && usize::from(answer.black) > rules.length()
        && rules.parse_code(&words.join(" ")).is_ok()
    {
        return None;
    }
    let guess = (!guess.is_empty()).then(|| rules.parse_code(&guess.join(" "))).transpose();
    Some(guess.map(|guess| (guess, answer)).map_err(Error::from))
}

/// `0012` is a guess, not a number.
fn number(word: &str) -> Option<usize> {
    word.parse().ok().filter(|number: &usize| number.to_string() == word)
}
