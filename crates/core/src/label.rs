//! The name of a move or a piece.

use std::fmt;

use serde::Serialize;

/// The name of a move or a piece. It serialises as a number or a string.
///
/// `Label<&str>` borrows its text, so that writing a large board allocates nothing per cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Label<Text = String> {
    /// Such as a tile's.
    Number(u32),
    /// Such as `a:DLL`.
    Text(Text),
}

impl Label<&str> {
    /// The same label, with its own copy of the text.
    pub fn into_owned(self) -> Label {
        match self {
            Self::Number(number) => Label::Number(number),
            Self::Text(text) => Label::Text(text.into()),
        }
    }
}

impl<Text: fmt::Display> fmt::Display for Label<Text> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Number(number) => number.fmt(f),
            Self::Text(text) => text.fmt(f),
        }
    }
}
