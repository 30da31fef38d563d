//! The engine's messages in the page's words.

use puzzle_toolkit::{Advice, Error, ErrorKind, Origin, Setting};
use serde::Serialize;

use crate::link::DAMAGED;

/// The settings that the page has a control for, and what it calls them.
const CONTROLS: [(&str, &str); 9] = [
    ("colours", "“Colours”"),
    ("length", "“Pegs”"),
    ("size", "“Rows” and “Columns”"),
    ("goal", "“Goal”"),
    ("distance", "number of moves"),
    ("config", "the preset"),
    ("level", "“Level”"),
    ("count", "“How many”"),
    ("method", "“Method”:"),
];

/// What the engine says to someone at a terminal, and what the page says instead.
const GESTURES: [(&str, &str); 2] = [("click where", "tap where"), ("type hint", "take a hint")];

fn spell(setting: &Setting) -> String {
    let value = setting.value.as_ref().map_or(String::new(), |value| format!(" {value}"));
    match CONTROLS.iter().find(|control| control.0 == setting.name) {
        Some((_, control)) => format!("{control}{value}"),
        None => format!("the command line’s “{}{value}”", setting.name),
    }
}

/// `text` with quotation marks for each pair of backticks.
pub(crate) fn plain(text: &str) -> String {
    let mut text = GESTURES.iter().fold(text.to_owned(), |text, (from, to)| text.replace(from, to));
    while text.matches('`').nth(1).is_some() {
        text = text.replacen('`', "“", 1).replacen('`', "”", 1);
    }
    text
}

fn sentence(text: &str) -> String {
    let text = plain(text);
    let mut letters = text.chars();
    let first = letters.next().into_iter().flat_map(char::to_uppercase);
    let stop = (!text.is_empty() && !text.ends_with(['.', '?', '!'])).then_some('.');
    first.chain(letters).chain(stop).collect()
}

pub(crate) fn note(advice: &Advice) -> String {
    sentence(&advice.worded(spell))
}

/// Why a job gave no result.
#[derive(Debug, Serialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub(crate) struct Failure {
    pub(crate) cause: String,
    #[cfg_attr(feature = "typescript", ts(optional = nullable))]
    advice: Option<String>,
    /// The line at fault.
    #[cfg_attr(feature = "typescript", ts(optional = nullable))]
    quotation: Option<String>,
    /// Whether the link is at fault, so that nothing on the screen can mend it.
    #[cfg_attr(feature = "typescript", ts(as = "Option<bool>", optional))]
    is_damaged: bool,
}

impl From<Error> for Failure {
    fn from(error: Error) -> Self {
        let cause = match (error.kind(), error.origin()) {
            (ErrorKind::Input, Some(Origin::Named(name))) => {
                format!("In {name}, {}", error.fault())
            }
            (ErrorKind::Input, Some(Origin::Setting(it))) => {
                format!("In {}: {}", spell(it), error.cause())
            }
            _ => error.fault().to_string(),
        };
        let quotation = error.quotation().map(|quotation| quotation.text.clone());
        let is_damaged = error.cause().starts_with(DAMAGED);
        Self { cause: sentence(&cause), advice: error.advice().map(note), quotation, is_damaged }
    }
}
