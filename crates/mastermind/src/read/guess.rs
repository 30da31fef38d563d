//! The words of a line, and the pegs that they spell.

use puzzle_toolkit_core::limits::PEGS;
use puzzle_toolkit_core::{Advice, InputError, Setting, text};

use super::Result;
use crate::characters::is_separator;
use crate::{Colour, Palette};

/// The words of `text`. The dash in `2-1` separates; the one in `2 -1` is a sign, and stays.
pub(super) fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    let signed = move |piece: &str| {
        let start = text::offset(text, piece);
        let is_sign = piece.starts_with(char::is_numeric) && text[..start].ends_with(" -");
        text[start - usize::from(is_sign)..start + piece.len()].trim_end_matches('.')
    };
    text::words(text)
        .flat_map(|word| word.split(is_separator))
        .map(signed)
        .filter(|it| !it.is_empty())
}

/// Whether `word` is meant as a number, even if it is `-1`, `#1` or `1.5`. A keycap emoji is not.
pub(super) fn is_numeric(word: &str) -> bool {
    word.starts_with(|c: char| "-#".contains(c) || c.is_ascii_digit()) && !word.contains('\u{20e3}')
}

/// The text from the first of `words` to the last.
pub(super) fn span<'a>(text: &'a str, words: &[&'a str]) -> &'a str {
    &text
        [text::offset(text, words[0])..text.len() - text::after(text, words[words.len() - 1]).len()]
}

/// The pegs in `text`. `length`, if known, tells a code from a name that is spelled like one.
pub(crate) fn pegs(palette: &Palette, length: Option<usize>, text: &str) -> Result<Vec<u8>> {
    if let Some(run) = palette.find_run(text.trim()).ok().filter(|it| Some(it.len()) == length) {
        return Ok(run);
    }
    let mut pegs = Vec::new();
    for word in words(text) {
        let run = palette.find_name(word).map_or_else(|| palette.find_run(word), |it| Ok(vec![it]));
        pegs.extend(run.map_err(|symbol| unknown_colour(palette, length, word, &symbol))?);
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
    symbol: &str,
) -> InputError {
    let names = palette.colours().iter().map(|colour| colour.name().unwrap_or(colour.label()));
    let names = text::excerpt_up_to(300, &names.collect::<Vec<_>>().join(", "));
    let (nearest, colours) = (text::nearest(word, palette.names()), Setting::new("colours"));
    let could_be_a_code = length == Some(word.chars().count()) && word == word.to_uppercase();
    let is_long = nearest.is_some() || length.is_some_and(|length| word.len() > length);
    let is_name = palette.names().next().is_some() && word.len() > 2 && !could_be_a_code && is_long;
    // Only a common name has a paint of its own.
    if !(palette.is_by_name() || is_name || Colour::labelled(word).display().is_some()) {
        let cause =
            format!("{} is not one of the colours {}", text::excerpt(symbol), palette.symbols());
        let advice = "for other colours, use " + colours + " or " + Setting::new("config");
        return InputError::new(cause).with_advice(advice);
    }
    let remedy = nearest.map_or(String::new(), |name| format!("did you mean {name}? "));
    let advice = Advice::from(format!("{remedy}The colours are {names}; list your own, as in "));
    let advice = advice + colours.to("red,blue,teal") + ", or give " + Setting::new("config");
    InputError::new(format!("{} is not a colour", text::excerpt(word))).with_advice(advice)
}
