//! Parsing one board, one goal or a config.

use std::str::FromStr;

use puzzle_toolkit_core::{InputError, config, text};
use serde::Deserialize;
use serde::de::IgnoredAny;
use toml::Spanned;

use crate::{Board, Boards, Goal, Rules, Size, read};

/// Reads one board, in any form that [`Boards::read`] takes.
impl FromStr for Board {
    type Err = InputError;

    fn from_str(text: &str) -> Result<Self, InputError> {
        Boards::read(text, None)?.single()
    }
}

impl Goal {
    /// Reads `standard`, `blank-first`, `spiral` or a board, which must have `size` if one is given.
    /// Its tiles may be letters or words and may repeat, and it may have several blanks.
    pub fn read(goal: &str, size: Option<Size>) -> Result<Self, InputError> {
        let word = goal.trim().to_lowercase();
        if let Some(named) = Self::named(&word) {
            return Ok(named);
        }
        let has_digits = word.contains(|c: char| c.is_ascii_digit());
        let numbered = has_digits.then(|| read::numbered_goal(goal, size));
        if let Some(Ok(board)) = numbered {
            return Ok(Self::Board(board));
        }
        let is_one_word = !word.contains([' ', '\t', '\n', '/', ',', '_']);
        let meant = text::nearest(&word, Self::NAMED.map(|named| named.0));
        match (read::labelled_goal(goal, size), numbered) {
            (Ok(board), _) => return Ok(Self::Board(board)),
            (_, Some(Err(error))) if is_one_word => {
                return Err(error);
            }
            (Err(error), _) if !is_one_word && meant.is_none() => return Err(error),
            _ => {}
        }
        let help = match meant {
            Some(meant) => format!("did you mean `{meant}`?"),
            None => "a goal is standard, blank-first, spiral or a board".to_owned(),
        };
        Err(InputError::new(format!("unknown goal `{}`", text::excerpt(goal))).with_help(help))
    }
}

impl Rules {
    /// Reads a config.
    ///
    /// ```
    /// use puzzle_toolkit_fifteen::{Goal, Rules};
    ///
    /// let rules = Rules::from_toml("puzzle = 'fifteen'\nsize = '3x5'\ngoal = 'spiral'")?;
    /// assert_eq!((rules.size(), rules.goal()), (Some("3x5".parse()?), &Goal::Spiral));
    /// # Ok::<(), puzzle_toolkit_core::InputError>(())
    /// ```
    pub fn from_toml(toml: &str) -> Result<Self, InputError> {
        #[derive(Deserialize)]
        #[serde(deny_unknown_fields)]
        struct Keys {
            #[serde(rename = "puzzle")]
            _puzzle: IgnoredAny,
            #[serde(rename = "title")]
            _title: Option<IgnoredAny>,
            #[serde(rename = "contest")]
            _contest: Option<IgnoredAny>,
            size: Option<Spanned<toml::Value>>,
            goal: Option<Spanned<toml::Value>>,
        }
        fn read_key<T>(
            toml: &str,
            value: Option<Spanned<toml::Value>>,
            read: impl FnOnce(&str) -> Result<T, InputError>,
        ) -> Result<Option<T>, InputError> {
            let Some(value) = value else { return Ok(None) };
            // A bare side, or a goal as an array of rows, reads just as it is written.
            let written = value.get_ref().as_str().unwrap_or(&toml[value.span()]);
            read(written).map(Some).map_err(|error| error.at_offset(toml, value.span().start))
        }
        let keys: Keys = config::parse_for("fifteen", toml)?;
        let size = read_key(toml, keys.size, str::parse)?;
        let goal = read_key(toml, keys.goal, |goal| Goal::read(goal, size))?;
        Self::new(size, goal.unwrap_or_default())
    }
}
