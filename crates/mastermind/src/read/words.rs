//! The words of a clue file, and the pegs that they spell.

use puzzle_toolkit_core::limits::{CLUES, PEGS};
use puzzle_toolkit_core::{Advice, InputError, Setting, text};

use crate::Palette;

#[derive(Clone, Copy, Debug)]
pub(super) struct Word<'a> {
    pub(super) text: &'a str,
    pub(super) line: usize,
}

impl<'a> Word<'a> {
    /// Without the `.0` that spreadsheets and data frames give a whole number.
    pub(super) fn digits(self) -> &'a str {
        match self.text.split_once('.') {
            Some((whole, "0" | "00")) => whole,
            _ => self.text,
        }
    }

    /// Its value, if it is all digits. One too big to hold is past every limit anyway.
    pub(super) fn number(self) -> Option<usize> {
        let digits = self.digits();
        let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        is_number.then(|| digits.parse().unwrap_or(usize::MAX))
    }

    /// Whether it is meant as a number, even if it is `-1` or `1.5`.
    pub(super) fn is_numeric(self) -> bool {
        self.text.starts_with(|first: char| first == '-' || first.is_ascii_digit())
    }

    pub(super) fn error(self, cause: impl Into<String>) -> InputError {
        InputError::new(cause).at_line(self.line)
    }
}

pub(crate) fn is_separator(character: char) -> bool {
    character.is_whitespace() || ",;:|/=>-–—→()[]\"'“”".contains(character)
}

pub(super) fn split(text: &str) -> Result<Vec<Word<'_>>, InputError> {
    const MOST: usize = CLUES * (PEGS + 4);
    let mut words = Vec::new();
    for (line, content) in text::lines(text).filter(|(_, content)| !is_separator_hint(content)) {
        words.extend(split_line(without_label(content)).map(|text| Word { text, line }).take(MOST));
        if words.len() >= MOST {
            let cause = format!("more text than the limit of {CLUES} clues can take");
            return Err(InputError::new(cause).at_line(line));
        }
    }
    Ok(words)
}

/// Drops a leading `1.`, `2)` or `Guess 3:`, which would be taken for pegs where colours are digits.
fn without_label(line: &str) -> &str {
    let start = line.trim_start();
    let word = start.get(..6).filter(|word| word.eq_ignore_ascii_case("guess "));
    let numbered = &start[word.map_or(0, str::len)..];
    let after = numbered.trim_start_matches(|c: char| c.is_ascii_digit());
    let marks: &[char] = if word.is_some() { &['.', ')', ':'] } else { &['.', ')'] };
    let rest = after.strip_prefix(marks).filter(|_| after.len() < numbered.len());
    rest.filter(|rest| rest.starts_with([' ', '\t']) && split_line(rest).next().is_some())
        .unwrap_or(line)
}

/// The line with which a CSV file tells Excel its separator.
fn is_separator_hint(line: &str) -> bool {
    line.strip_prefix("sep=").is_some_and(|separator| separator.trim_end().len() <= 1)
}

pub(super) fn split_line(line: &str) -> impl Iterator<Item = &str> {
    let pieces = line.split(is_separator).filter(|piece| !piece.is_empty());
    let signed = move |piece: &str| {
        let start = piece.as_ptr().addr() - line.as_ptr().addr();
        // The dash in `2-1` separates; the one in `2 -1` is a sign, and must not get lost.
        let before = line[..start].strip_suffix('-');
        let is_sign = piece.starts_with(|c: char| c.is_ascii_digit())
            && before.is_some_and(|before| before.chars().next_back().is_none_or(is_separator));
        line[start - usize::from(is_sign)..start + piece.len()].trim_end_matches('.')
    };
    pieces.map(signed).filter(|word| !word.is_empty())
}

/// The pegs in `text`. `length`, if known, tells a code from a name that is spelled like one.
pub(crate) fn pegs(
    palette: &Palette,
    length: Option<usize>,
    text: &str,
) -> Result<Vec<u8>, InputError> {
    let words: Vec<_> = split_line(text).map(|text| Word { text, line: 0 }).collect();
    spell(palette, length, &words)
}

pub(super) fn spell(
    palette: &Palette,
    length: Option<usize>,
    words: &[Word<'_>],
) -> Result<Vec<u8>, InputError> {
    let mut pegs = Vec::new();
    for word in words {
        let symbols = word.text.chars().map(|symbol| palette.find(symbol).ok_or(symbol));
        let symbols = symbols.take(PEGS + 1).collect::<Result<Vec<_>, _>>();
        match symbols {
            Ok(whole) if words.len() == 1 && Some(whole.len()) == length => return Ok(whole),
            _ if let Some(colour) = palette.find_name(word.text) => pegs.push(colour),
            Ok(run) => pegs.extend(run),
            Err(symbol) => return Err(unknown_colour(palette, length, word.text, symbol)),
        }
        if pegs.len() > PEGS {
            return Err(InputError::new(format!("more pegs than the limit of {PEGS}")));
        }
    }
    Ok(pegs)
}

fn unknown_colour(
    palette: &Palette,
    length: Option<usize>,
    word: &str,
    symbol: char,
) -> InputError {
    let names = palette.colours().iter().flat_map(|colour| &colour.names).map(String::as_str);
    let could_be_a_code = length == Some(word.chars().count()) && word == word.to_uppercase();
    let other_colours =
        |lead| Advice::from(lead) + Setting::new("colours") + " or " + Setting::new("config");
    if let Some(name) = text::nearest(word, names).filter(|_| word.len() > 2 && !could_be_a_code) {
        return InputError::new(format!("{} is not a colour", text::excerpt(word)))
            .with_advice(other_colours(format!("did you mean {name}? Else pick colours with ")));
    }
    let symbol = text::excerpt(&symbol.to_string());
    InputError::new(format!("{symbol} is not one of the colours {}", palette.symbols()))
        .with_advice(other_colours("for other colours, use ".to_owned()))
}
