//! Mastermind configs in TOML.

use std::ops::RangeInclusive;

use puzzle_toolkit_core::InputError;
use puzzle_toolkit_core::config::{file_name, parse_for};
use puzzle_toolkit_core::limits::CLUES;
use serde::Deserialize;
use serde::de::value::MapAccessDeserializer;
use serde::de::{Deserializer, IgnoredAny, MapAccess, SeqAccess, Visitor};
use toml::Spanned;

use crate::{Colour, Palette, Rules};

/// The rules, and the settings of a contest task or a game board that uses them.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Config {
    /// A line that describes the config.
    pub title: Option<String>,
    /// The rules.
    pub rules: Rules,
    /// The guesses that a player gets.
    pub rows: usize,
    /// How many clues a test of the task has, if the config says.
    pub clues: Option<RangeInclusive<usize>>,
    /// The file that a judge gives a program.
    pub input_file: String,
    /// The file that a judge expects back.
    pub output_file: String,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Keys {
    #[serde(rename = "puzzle")]
    _puzzle: IgnoredAny,
    title: Option<String>,
    length: Option<Spanned<usize>>,
    #[serde(alias = "colors")]
    colours: Spanned<Colours>,
    repeats: Option<Spanned<bool>>,
    leading_zero: Option<Spanned<bool>>,
    #[serde(default)]
    black_only: bool,
    rows: Option<Spanned<usize>>,
    clues: Option<Spanned<Vec<usize>>>,
    input_file: Option<Spanned<String>>,
    output_file: Option<Spanned<String>>,
    #[serde(rename = "contest")]
    _contest: Option<IgnoredAny>,
}

impl Config {
    /// Reads a config with `puzzle = "mastermind"`.
    pub fn from_toml(text: &str) -> Result<Self, InputError> {
        let keys: Keys = parse_for("mastermind", text)?;
        let palette = checked(text, keys.colours, Colours::into_palette)?;
        let mut rules = match keys.length {
            Some(length) => checked(text, length, |length| Rules::new(length, palette))?,
            None => Rules::new(4, palette)?,
        };
        if let Some(repeats) = keys.repeats {
            rules = checked(text, repeats, |repeats| rules.with_repeats(repeats))?;
        }
        if let Some(allowed) = keys.leading_zero {
            rules = checked(text, allowed, |allowed| rules.with_leading_zero(allowed))?;
        }
        let file = |name: Option<_>, default: &str| {
            name.map_or(Ok(default.to_owned()), |name| checked(text, name, file_name))
        };
        let config = Self {
            title: keys.title,
            rules: rules.with_black_only(keys.black_only),
            rows: keys.rows.map_or(Ok(10), |rows| checked(text, rows, row_count))?,
            clues: keys.clues.map(|clues| checked(text, clues, clue_range)).transpose()?,
            input_file: file(keys.input_file, "mastermind.dat")?,
            output_file: file(keys.output_file, "mastermind.rez")?,
        };
        if config.input_file.eq_ignore_ascii_case(&config.output_file) {
            return Err(InputError::new("`input_file` and `output_file` are the same file"));
        }
        Ok(config)
    }
}

/// Runs `check` on a value, and points its error at that value.
fn checked<T, U>(
    text: &str,
    value: Spanned<T>,
    check: impl FnOnce(T) -> Result<U, InputError>,
) -> Result<U, InputError> {
    let offset = value.span().start;
    check(value.into_inner()).map_err(|error| error.at_offset(text, offset))
}

fn row_count(rows: usize) -> Result<usize, InputError> {
    if (1..=CLUES).contains(&rows) {
        return Ok(rows);
    }
    Err(InputError::new(format!("a board has 1 to {CLUES} rows, not {rows}")))
}

fn clue_range(bounds: Vec<usize>) -> Result<RangeInclusive<usize>, InputError> {
    match bounds[..] {
        [least, most] if least <= most && most <= CLUES => Ok(least..=most),
        _ => Err(InputError::new(format!("`clues` must be [least, most], up to {CLUES}"))),
    }
}

enum Colours {
    Count(i64),
    Text(String),
    List(Vec<Entry>),
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct ColourKeys {
    symbol: String,
    #[serde(default)]
    names: Vec<String>,
    display: Option<Rgb>,
}

#[derive(Deserialize)]
#[serde(try_from = "String")]
struct Rgb([u8; 3]);

impl TryFrom<String> for Rgb {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let is_hex = |digits: &&str| digits.bytes().all(|byte| byte.is_ascii_hexdigit());
        let digits = text.strip_prefix('#').filter(|digits| digits.len() == 6).filter(is_hex);
        let value = digits.and_then(|digits| u32::from_str_radix(digits, 16).ok());
        let [_, red, green, blue] =
            value.ok_or("expected a colour such as \"#d62828\"")?.to_be_bytes();
        Ok(Self([red, green, blue]))
    }
}

impl Colours {
    fn into_palette(self) -> Result<Palette, InputError> {
        match self {
            Self::Count(count) => Palette::counted(
                count.try_into().map_err(|_| InputError::new("the count is negative"))?,
            ),
            Self::Text(text) => text.parse(),
            Self::List(list) => Palette::new(list.into_iter().map(|entry| entry.0).collect()),
        }
    }
}

/// By hand, because an untagged enum would hide which key of which table is wrong.
impl<'de> Deserialize<'de> for Colours {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct AnyForm;

        impl<'de> Visitor<'de> for AnyForm {
            type Value = Colours;

            fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str("a count, a string of symbols or a list of names or tables")
            }

            fn visit_i64<E>(self, count: i64) -> Result<Colours, E> {
                Ok(Colours::Count(count))
            }

            fn visit_str<E>(self, text: &str) -> Result<Colours, E> {
                Ok(Colours::Text(text.to_owned()))
            }

            fn visit_seq<A: SeqAccess<'de>>(self, mut list: A) -> Result<Colours, A::Error> {
                let entries = std::iter::from_fn(|| list.next_element().transpose());
                entries.collect::<Result<_, _>>().map(Colours::List)
            }
        }

        deserializer.deserialize_any(AnyForm)
    }
}

/// A colour in a list: a name, or a table.
struct Entry(Colour);

impl<'de> Deserialize<'de> for Entry {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct AnyForm;

        impl<'de> Visitor<'de> for AnyForm {
            type Value = Colour;

            fn expecting(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
                f.write_str("a name, or a table such as { symbol = \"R\", names = [\"red\"] }")
            }

            fn visit_str<E>(self, name: &str) -> Result<Colour, E> {
                Ok(Colour::labelled(name))
            }

            fn visit_map<A: MapAccess<'de>>(self, table: A) -> Result<Colour, A::Error> {
                let ColourKeys { symbol, names, display } =
                    ColourKeys::deserialize(MapAccessDeserializer::new(table))?;
                let plain = Colour::labelled(&symbol);
                Ok(Colour { names, display: display.map(|rgb| rgb.0).or(plain.display), ..plain })
            }
        }

        deserializer.deserialize_any(AnyForm).map(Self)
    }
}
