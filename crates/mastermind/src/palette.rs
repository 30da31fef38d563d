//! The colours of a game: their symbols, their names and how they look.

use std::str::FromStr;

use puzzle_toolkit_core::InputError;
use puzzle_toolkit_core::limits::COLOURS;
use puzzle_toolkit_core::text::excerpt;

use crate::read::is_separator;

const DEFAULT_SYMBOLS: &str = "ABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";

/// One colour of peg.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Colour {
    pub(crate) symbol: char,
    pub(crate) names: Vec<String>,
    pub(crate) display: Option<[u8; 3]>,
}

impl Colour {
    /// The character that stands for it in a code.
    pub fn symbol(&self) -> char {
        self.symbol
    }

    /// The first of the names that the config gives it.
    pub fn name(&self) -> Option<&str> {
        self.names.first().map(String::as_str)
    }

    /// Its red, green and blue, if the config gives them.
    pub fn display(&self) -> Option<[u8; 3]> {
        self.display
    }
}

/// The colours of a game, in order.
///
/// As text it is a count (`"8"` means A to H; after Z come 0 to 9) or the symbols (`"RGBYOP"`).
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Palette(Vec<Colour>);

impl Palette {
    pub(crate) fn new(colours: Vec<Colour>) -> Result<Self, InputError> {
        check_count(colours.len())?;
        let mut taken = std::collections::HashMap::new();
        for (index, colour) in colours.iter().enumerate() {
            let symbol = colour.symbol.to_string();
            for word in colour.names.iter().chain([&symbol]) {
                let is_unreadable = |c: char| is_separator(c) || c.is_control() || "#.".contains(c);
                if word.is_empty() || word.contains(is_unreadable) {
                    let cause = format!("{:?} cannot stand for a colour", excerpt(word));
                    return Err(InputError::new(cause)
                        .with_help("use letters or digits, with no spaces or punctuation"));
                }
                if *word != symbol && word.starts_with(|first: char| first.is_ascii_digit()) {
                    return Err(InputError::new(format!(
                        "the name {} starts with a digit",
                        excerpt(word)
                    )));
                }
                if *taken.entry(fold(word)).or_insert(index) != index {
                    let cause = format!("{} stands for two colours", excerpt(word));
                    return Err(
                        InputError::new(cause).with_help("upper and lower case count as the same")
                    );
                }
            }
        }
        Ok(Self(colours))
    }

    pub(crate) fn counted(count: usize) -> Result<Self, InputError> {
        check_count(count)?;
        Self::of_symbols(&DEFAULT_SYMBOLS[..count])
    }

    fn of_symbols(symbols: &str) -> Result<Self, InputError> {
        check_count(symbols.chars().count())?;
        let plain = |symbol| Colour { symbol, names: Vec::new(), display: None };
        Self::new(symbols.chars().map(plain).collect())
    }

    /// The colours, in order.
    pub fn colours(&self) -> &[Colour] {
        &self.0
    }

    /// The symbols, run together.
    pub fn symbols(&self) -> String {
        self.0.iter().map(Colour::symbol).collect()
    }

    /// The number of the colour that `symbol` stands for, in either case.
    pub fn find(&self, symbol: char) -> Option<u8> {
        let same = |colour: &Colour| colour.symbol.to_lowercase().eq(symbol.to_lowercase());
        self.0.iter().position(same).map(|index| index as u8)
    }

    pub(crate) fn find_name(&self, word: &str) -> Option<u8> {
        let word = fold(word);
        let is_named = |colour: &Colour| colour.names.iter().any(|name| fold(name) == word);
        self.0.iter().position(is_named).map(|index| index as u8)
    }

    /// Whether a guess can look like a number.
    pub(crate) fn has_digits(&self) -> bool {
        self.0.iter().any(|colour| colour.symbol.is_ascii_digit())
    }
}

impl FromStr for Palette {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        match text.as_bytes() {
            [b'1'..=b'9'] | [b'1'..=b'9', b'0'..=b'9'] => {
                Self::counted(text.parse().expect("one or two digits"))
            }
            _ => Self::of_symbols(text),
        }
    }
}

fn check_count(count: usize) -> Result<(), InputError> {
    if (1..=COLOURS).contains(&count) {
        return Ok(());
    }
    Err(InputError::new(format!("a game has 1 to {COLOURS} colours, not {count}")))
}

/// Lower case, without the combining accents that some systems store apart from their letters.
fn fold(word: &str) -> String {
    let letters = word.chars().filter(|c| !('\u{300}'..='\u{36f}').contains(c));
    letters.flat_map(char::to_lowercase).collect()
}
