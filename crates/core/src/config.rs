//! TOML configs, with errors that name the line and suggest the key that was meant.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use toml::Spanned;
use toml::de::{DeTable, Deserializer};

use crate::InputError;
use crate::text::{excerpt, nearest};

/// The keys that every config has, whatever its puzzle.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Header {
    /// Which puzzle the config is for.
    pub puzzle: String,
    /// A line that describes the config.
    pub title: Option<String>,
}

impl Header {
    /// Reads the header of a config that must be for one of `puzzles`, and ignores the other keys.
    pub fn read(text: &str, puzzles: &[&str]) -> Result<Self, InputError> {
        Self::of(table(text)?, text, puzzles)
    }

    fn of(table: Spanned<DeTable<'_>>, text: &str, puzzles: &[&str]) -> Result<Self, InputError> {
        #[derive(Deserialize)]
        struct Keys {
            puzzle: Option<Spanned<String>>,
            title: Option<String>,
        }
        let Keys { puzzle, title } = keys(table, text)?;
        let lines: Vec<_> = puzzles.iter().map(|name| format!("puzzle = \"{name}\"")).collect();
        let help = format!("this needs a config with {}", lines.join(" or "));
        match puzzle {
            None => Err(InputError::new("the key `puzzle` is missing").with_help(help)),
            Some(name) if puzzles.contains(&name.get_ref().as_str()) => {
                Ok(Self { puzzle: name.into_inner(), title })
            }
            Some(name) => {
                let typed = excerpt(name.get_ref());
                let cause = match nearest(&typed, puzzles.iter().copied()) {
                    Some(meant) => format!("the puzzle is spelled \"{meant}\", not \"{typed}\""),
                    None => format!("this config is for \"{typed}\""),
                };
                Err(InputError::new(cause).at_offset(text, name.span().start).with_help(help))
            }
        }
    }
}

/// Reads TOML into `T`. Give `T` `#[serde(deny_unknown_fields)]`, and a mistyped key gets a
/// suggestion.
pub fn parse<T: DeserializeOwned>(text: &str) -> Result<T, InputError> {
    keys(table(text)?, text)
}

/// Like [`parse`], for a config whose [`Header`] must say that it is for `puzzle`.
pub fn parse_for<T: DeserializeOwned>(puzzle: &str, text: &str) -> Result<T, InputError> {
    let table = table(text)?;
    Header::of(table.clone(), text, &[puzzle])?;
    keys(table, text)
}

/// Checks the name of a file that a config gives. A config from someone else must not reach
/// outside the current folder.
pub fn file_name(name: String) -> Result<String, InputError> {
    let is_plain = |c: char| c.is_alphanumeric() || "._-".contains(c);
    if name.starts_with(char::is_alphanumeric) && name.chars().all(is_plain) && name.len() < 256 {
        return Ok(name);
    }
    Err(InputError::new(format!("{:?} is not a plain file name", excerpt(&name)))
        .with_help("use letters, digits, dots, dashes and underscores"))
}

fn table(text: &str) -> Result<Spanned<DeTable<'_>>, InputError> {
    let help = match text.contains(['“', '”', '‘', '’']) {
        true => r#"TOML needs straight quotes, as in key = "text""#,
        false => {
            r#"in TOML, write key = "text", with """ round several lines and quotes round a key like "R'""#
        }
    };
    DeTable::parse(text).map_err(|error| located(&error, text).with_help(help))
}

fn keys<T: DeserializeOwned>(table: Spanned<DeTable<'_>>, text: &str) -> Result<T, InputError> {
    T::deserialize(Deserializer::from(table)).map_err(|error| located(&error, text))
}

fn located(error: &toml::de::Error, text: &str) -> InputError {
    let message = error.message().trim();
    let fault = unknown_name(message).unwrap_or_else(|| {
        InputError::new(message.lines().map(clip).collect::<Vec<_>>().join(": "))
    });
    match error.span() {
        Some(span) => fault.at_offset(text, span.start),
        None => fault,
    }
}

/// Serde quotes the whole of a wrong value, however long.
fn clip(line: &str) -> String {
    match line.rsplit_once(", expected") {
        Some((found, expected)) => {
            format!("{}, expected {}", excerpt(found), in_plain_words(expected.trim()))
        }
        None => line.chars().take(200).collect(),
    }
}

fn in_plain_words(rust_type: &str) -> &str {
    match rust_type {
        "u8" | "u16" | "u32" | "u64" | "usize" => "a whole number",
        "a sequence" => "a list",
        "a map" => "a table",
        _ if rust_type.starts_with("struct ") => "a table",
        _ => rust_type,
    }
}

/// Rewrites serde's "unknown field `a`, expected one of `b`, `c`".
fn unknown_name(message: &str) -> Option<InputError> {
    let (kind, rest) = match message.strip_prefix("unknown field `") {
        Some(rest) => ("key", rest),
        None => ("value", message.strip_prefix("unknown variant `")?),
    };
    let (typed, expected) = rest.rsplit_once("`, expected ")?;
    let known: Vec<&str> = expected.split('`').skip(1).step_by(2).collect();
    let help = match nearest(typed, known.iter().copied()) {
        Some(meant) => format!("did you mean `{meant}`?"),
        None => format!("the {kind}s here are {}", known.join(", ")),
    };
    Some(InputError::new(format!("unknown {kind} `{}`", excerpt(typed))).with_help(help))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[derive(Debug, Deserialize, PartialEq)]
    #[serde(deny_unknown_fields)]
    struct Keys {
        length: Option<u8>,
        repeats: Option<bool>,
    }

    #[test]
    fn a_mistyped_key_gets_its_line_and_a_suggestion() {
        let error = parse::<Keys>("repeats = true\nlenght = 4\n").unwrap_err();
        assert_eq!(error.to_string(), "line 2: unknown key `lenght`");
        assert_eq!(error.help(), Some("did you mean `length`?"));
    }

    #[test]
    fn a_config_for_another_puzzle_is_refused() {
        let error = Header::read("\npuzzle = \"blocks\"", &["fifteen"]).unwrap_err();
        assert_eq!(error.to_string(), "line 2: this config is for \"blocks\"");
        let error = Header::read("puzzle = 'Blocks'", &["blocks"]).unwrap_err();
        assert_eq!(error.cause(), "the puzzle is spelled \"blocks\", not \"Blocks\"");
    }
}
