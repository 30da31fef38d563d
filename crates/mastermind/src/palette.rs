//! The colours of a game, and the words that stand for them.

use std::collections::BTreeMap;
use std::str::FromStr;

use puzzle_toolkit_core::InputError;
use puzzle_toolkit_core::limits::{COLOURS, PEGS};
use puzzle_toolkit_core::text::excerpt;
use unicode_segmentation::UnicodeSegmentation;

use crate::Colour;
use crate::characters::{fold_name, fold_symbols, is_separator, narrow};

const DEFAULT_SYMBOLS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

/// The colours of a game, in order.
///
/// As text it is a count (`"8"` means A to H; after Z come 0 to 9), symbols (`"RGBYOP"`), ranges of
/// symbols (`"0-9"`, `"0-9A-F"`), or names (`"red,blue,teal"`).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Palette(std::sync::Arc<Inner>);

#[derive(Debug, PartialEq, Eq)]
struct Inner {
    colours: Vec<Colour>,
    /// Each colour's folded symbol. There are none if the colours go by name.
    symbols: Vec<String>,
    /// The colour of each folded name.
    names: BTreeMap<String, u8>,
}

impl Palette {
    /// If any label is longer than a grapheme, the colours go by name.
    pub(crate) fn new(colours: Vec<Colour>) -> Result<Self, InputError> {
        check_count(colours.len())?;
        let by_name = colours.iter().any(|colour| !is_one_grapheme(&colour.label));
        let (mut taken, mut names) = (BTreeMap::new(), BTreeMap::new());
        for (index, colour) in (0..).zip(&colours) {
            for word in colour.names.iter().chain([&colour.label]) {
                check_word(word, *word == colour.label)?;
                if *taken.entry(fold_name(word)).or_insert(index) != index {
                    return Err(InputError::new(format!(
                        "{} is used for two colours",
                        excerpt(word)
                    ))
                    .with_help("upper and lower case count as the same"));
                }
            }
            let own = colour.names.iter().chain(by_name.then_some(&colour.label));
            names.extend(own.map(|name| (fold_name(name), index)));
        }
        let symbols = colours.iter().filter(|_| !by_name).map(|colour| fold_symbols(&colour.label));
        let palette = Self(Inner { symbols: symbols.collect(), colours, names }.into());
        palette.check_runs()?;
        Ok(palette)
    }

    /// Rejects symbols that merge into another grapheme when concatenated, as the members of a
    /// family emoji do.
    fn check_runs(&self) -> Result<(), InputError> {
        let symbols = &self.0.symbols;
        for (long, colour) in symbols.iter().zip(self.colours()) {
            let mut tails = symbols.iter().filter_map(|short| long.strip_prefix(short));
            let starts_another = |tail: &str| {
                !tail.is_empty()
                    && symbols.iter().any(|next| tail.starts_with(next) || next.starts_with(tail))
            };
            if tails.any(starts_another) {
                let cause = format!(
                    "{} could also be read as several other colours",
                    excerpt(&colour.label)
                );
                return Err(InputError::new(cause));
            }
        }
        Ok(())
    }

    pub(crate) fn counted(count: usize) -> Result<Self, InputError> {
        check_count(count)?;
        Self::of_labels(DEFAULT_SYMBOLS[..count].graphemes(true))
    }

    fn of_labels<'a>(labels: impl Iterator<Item = &'a str> + Clone) -> Result<Self, InputError> {
        check_count(labels.clone().count())?;
        Self::new(labels.map(Colour::labelled).collect())
    }

    /// The colours, in order.
    pub fn colours(&self) -> &[Colour] {
        &self.0.colours
    }

    /// Whether codes are written as names split by spaces, and not as symbols run together.
    pub fn is_by_name(&self) -> bool {
        self.0.symbols.is_empty()
    }

    /// The symbols run together, or the names split by commas.
    pub fn symbols(&self) -> String {
        let labels: Vec<_> = self.colours().iter().map(Colour::label).collect();
        labels.join(if self.is_by_name() { "," } else { "" })
    }

    /// The number of the colour that `symbol` stands for, in either case.
    pub(crate) fn find(&self, symbol: char) -> Option<u8> {
        let folded = fold_symbols(symbol.encode_utf8(&mut [0; 4]));
        let is_same = |colour: &Colour| fold_symbols(&colour.label) == folded;
        self.colours().iter().position(is_same).map(|index| index as u8)
    }

    pub(crate) fn find_name(&self, word: &str) -> Option<u8> {
        if self.0.names.is_empty() { None } else { self.0.names.get(&fold_name(word)).copied() }
    }

    /// Every name, folded.
    pub(crate) fn names(&self) -> impl Iterator<Item = &str> {
        self.0.names.keys().map(String::as_str)
    }

    /// The colours of concatenated symbols, up to one more than the longest code has. Fails with
    /// the first symbol that is not a colour.
    pub(crate) fn find_run(&self, word: &str) -> Result<Vec<u8>, String> {
        let (folded, mut pegs) = (fold_symbols(word), Vec::new());
        let mut rest = folded.as_str();
        while pegs.len() <= PEGS && (!rest.is_empty() || pegs.is_empty()) {
            let matching =
                (0..).zip(&self.0.symbols).filter(|(_, symbol)| rest.starts_with(*symbol));
            let Some((colour, symbol)) = matching.max_by_key(|(_, symbol)| symbol.len()) else {
                let is_unknown = |typed: &&str| !self.0.symbols.contains(&fold_symbols(typed));
                return Err(word.graphemes(true).find(is_unknown).unwrap_or(word).to_owned());
            };
            pegs.push(colour);
            rest = &rest[symbol.len()..];
        }
        Ok(pegs)
    }

    /// Whether a guess can look like a number.
    pub(crate) fn has_digits(&self) -> bool {
        let is_digit = |word: &str| matches!(word.as_bytes(), [b'0'..=b'9']);
        self.0.symbols.iter().map(String::as_str).chain(self.names()).any(is_digit)
    }
}

impl FromStr for Palette {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        match text.as_bytes() {
            [b'1'..=b'9'] | [b'1'..=b'9', b'0'..=b'9'] => {
                Self::counted(text.parse().expect("one or two digits"))
            }
            _ if text.contains(',') => Self::of_labels(text.split(',').map(str::trim)),
            _ => Self::of_labels(without_ranges(text)?.graphemes(true)),
        }
    }
}

/// `text` with each range, such as `A-D`, written out.
fn without_ranges(text: &str) -> Result<String, InputError> {
    let (mut symbols, mut rest) = (String::new(), text);
    while let Some((before, after)) = rest.split_once('-') {
        let ends = before.chars().next_back().zip(after.chars().next());
        let is_range = |&(first, last): &(char, char)| {
            let kinds = ['0'..='9', 'a'..='z', 'A'..='Z'];
            first < last && kinds.iter().any(|kind| kind.contains(&first) && kind.contains(&last))
        };
        let Some((first, last)) = ends.filter(is_range) else {
            return Err(InputError::new(format!("{} is not a range of symbols", excerpt(text)))
                .with_help(
                    "a range goes from a lower to a higher digit or letter, such as 0-9 or A-H",
                ));
        };
        symbols.extend(before.chars().chain((first..=last).skip(1)));
        rest = &after[1..];
        // `1-10` means ten numbers, not the range `1-1` and then `0`.
        if last.is_ascii_digit() && rest.starts_with(|next: char| next.is_ascii_digit()) {
            return Err(InputError::new(format!("{} has a number of two digits", excerpt(text)))
                .with_help("a symbol is one character: use 0-9, or letters as in A-L"));
        }
    }
    Ok(symbols + rest)
}

pub(crate) fn is_one_grapheme(word: &str) -> bool {
    word.graphemes(true).take(2).count() == 1
}

fn check_word(word: &str, is_label: bool) -> Result<(), InputError> {
    let barred = if is_label { "#.\u{fffd}" } else { "#." };
    // The lexer takes these off as markup or borders.
    let is_markup = |c: char| "`•¦{}".contains(c) || ('─'..='╿').contains(&c);
    let is_unreadable =
        |c: char| is_separator(c) || is_markup(c) || c.is_control() || barred.contains(c);
    if fold_name(word).is_empty() || word.chars().map(narrow).any(is_unreadable) {
        return Err(InputError::new(format!("{:?} is not a valid colour", excerpt(word)))
            .with_help(
                "use letters or digits, with no spaces or punctuation; separate names with commas",
            ));
    }
    if word.starts_with(|first: char| first.is_ascii_digit())
        && !(is_label && is_one_grapheme(word))
    {
        return Err(InputError::new(format!("the name {} starts with a digit", excerpt(word))));
    }
    Ok(())
}

fn check_count(count: usize) -> Result<(), InputError> {
    if (1..=COLOURS).contains(&count) {
        return Ok(());
    }
    Err(InputError::new(format!("a game has 1 to {COLOURS} colours, not {count}")))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn colours_are_graphemes_ranges_or_names() {
        for (text, labels) in [
            ("3", "A B C"),
            ("1-4", "1 2 3 4"),
            ("8-9a-cX", "8 9 a b c X"),
            ("R, G,B", "R G B"),
            ("red,blue, teal", "red blue teal"),
            ("❤️💙👍👍🏽🇱🇻", "❤️ 💙 👍 👍🏽 🇱🇻"),
        ] {
            let palette: Palette = text.parse().unwrap();
            let found: Vec<_> = palette.colours().iter().map(Colour::label).collect();
            assert_eq!(
                (found.join(" "), palette.is_by_name()),
                (labels.into(), text.contains("red"))
            );
            assert_eq!(palette.symbols().parse(), Ok(palette));
        }
        let named: Palette = "Teal,sludge".parse().unwrap();
        let paints: Vec<_> = named.colours().iter().map(Colour::display).collect();
        assert_eq!(paints, [Some([0, 128, 128]), None]);
    }

    #[test]
    fn doubtful_colours_are_refused() {
        for (text, cause) in [
            ("9-0", "not a range"),
            ("A-z", "not a range"),
            ("1-10", "not a range"),
            ("0-12", "two digits"),
            ("red,,blue", "not a valid colour"),
            ("1`3", "not a valid colour"),
            ("1│3", "not a valid colour"),
            ("red,Red", "two colours"),
            ("10,20", "starts with a digit"),
            ("❤️❤", "two colours"),
            ("👩💻👩\u{200d}💻", "several other colours"),
        ] {
            assert!(text.parse::<Palette>().unwrap_err().cause().contains(cause), "{text}");
        }
    }
}
