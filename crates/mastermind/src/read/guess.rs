//! The pegs that words spell.

use std::ops::Range;

use puzzle_toolkit_core::limits::PEGS;
use puzzle_toolkit_core::{Advice, InputError, Setting, text};

use super::words::{self, Word};
use crate::{Colour, Palette};

/// The pegs in `text`. `length`, if known, tells a code from a name that is spelled like one.
pub(crate) fn pegs(
    palette: &Palette,
    length: Option<usize>,
    text: &str,
) -> Result<Vec<u8>, InputError> {
    spell(palette, length, &words::split(text, 0).take(PEGS + 1).collect::<Vec<_>>())
}

pub(super) fn spell(
    palette: &Palette,
    length: Option<usize>,
    words: &[Word<'_>],
) -> Result<Vec<u8>, InputError> {
    let mut pegs = Vec::new();
    for word in words {
        match palette.find_run(word.text) {
            Ok(whole) if words.len() == 1 && Some(whole.len()) == length => return Ok(whole),
            _ if let Some(colour) = palette.find_name(word.text) => pegs.push(colour),
            Ok(run) => pegs.extend(run),
            Err(symbol) => return Err(unknown_colour(palette, length, word.text, &symbol)),
        }
        if pegs.len() > PEGS {
            return Err(InputError::new(format!("more pegs than the limit of {PEGS}")));
        }
    }
    Ok(pegs)
}

/// How many pegs `word` stands for, if it is a name or symbols.
pub(super) fn width(palette: &Palette, word: &Word<'_>) -> Option<usize> {
    let named = palette.find_name(word.text).map(|_| 1);
    named.or_else(|| palette.find_run(word.text).ok().map(|run| run.len()))
}

/// The first words that spell a code of `length`: one word, or several that are not part of a
/// longer row of pegs. A number after them may be the answer, and so is no peg.
pub(super) fn find(palette: &Palette, length: usize, words: &[Word<'_>]) -> Option<Range<usize>> {
    // The pegs in the present row of pegs, and where it starts.
    let (mut pegs, mut start) = (0, 0);
    for (at, word) in words.iter().enumerate() {
        let Some(more) = width(palette, word) else {
            (pegs, start) = (0, at + 1);
            continue;
        };
        pegs += more;
        let is_peg = |next: &Word<'_>| !next.is_numeric() && width(palette, next).is_some();
        if pegs == length && !words.get(at + 1).is_some_and(is_peg) {
            return Some(start..at + 1);
        }
        if more == length && length > 1 {
            return Some(at..at + 1);
        }
    }
    None
}

fn unknown_colour(
    palette: &Palette,
    length: Option<usize>,
    word: &str,
    symbol: &str,
) -> InputError {
    let other_colours = |lead: String| {
        Advice::from(lead) + Setting::new("colours") + " or " + Setting::new("config")
    };
    let names = palette.colours().iter().map(|colour| colour.name().unwrap_or(colour.label()));
    let names = text::excerpt_up_to(300, &names.collect::<Vec<_>>().join(", "));
    let nearest = text::nearest(word, palette.names());
    // Only a common name has a paint of its own.
    if Colour::labelled(word).display().is_some() && nearest.is_none() {
        let advice = Advice::from(format!("the colours are {names}; list your own, as in "));
        return InputError::new(format!("{word} is not a colour of this game")).with_advice(
            advice
                + Setting::new("colours").to("red,blue,teal")
                + ", or give "
                + Setting::new("config"),
        );
    }
    let has_names = palette.names().next().is_some();
    let could_be_a_code = length == Some(word.chars().count()) && word == word.to_uppercase();
    let is_meant_as_a_name = word.len() > 2
        && !could_be_a_code
        && (nearest.is_some() || length.is_some_and(|length| word.len() > length));
    if !(palette.is_by_name() || has_names && is_meant_as_a_name) {
        let cause =
            format!("{} is not one of the colours {}", text::excerpt(symbol), palette.symbols());
        return InputError::new(cause).with_advice(other_colours("for other colours, use ".into()));
    }
    let remedy = match nearest {
        _ if !word.is_ascii() && palette.names().any(|name| !name.is_ascii()) => {
            "if its letters look wrong, save the file as UTF-8. ".to_owned()
        }
        Some(name) => format!("did you mean {name}? "),
        None => "check its spelling. ".to_owned(),
    };
    InputError::new(format!("{} is not a colour", text::excerpt(word)))
        .with_advice(other_colours(format!("{remedy}The colours are {names}; for others, use ")))
}
