//! Configs in TOML.

use std::collections::BTreeMap;
use std::sync::Arc;

use puzzle_toolkit_core::text::excerpt;
use puzzle_toolkit_core::{InputError, config};
use serde::Deserialize;
use serde::de::IgnoredAny;
use toml::Spanned;

use super::drawing::{Drawing, Source, cells_of, is_name};
use super::layout::{goal_of, implied_goal, layout};
use crate::puzzle::Puzzle;
use crate::rules::{Exit, Matching, Movement, Rules};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Keys {
    #[serde(rename = "puzzle")]
    _puzzle: IgnoredAny,
    title: Option<String>,
    #[serde(default, rename = "match")]
    matching: Matching,
    #[serde(default)]
    movement: Movement,
    #[serde(default)]
    doors: BTreeMap<String, Spanned<String>>,
    exit: Option<Exit>,
    start: Option<Spanned<String>>,
    floor: Option<Spanned<String>>,
    goal: Option<Spanned<String>>,
}

/// A config: rules, and perhaps a start and a goal. The default has pieces that move freely, and
/// neither of those.
#[derive(Clone, Debug, Default)]
pub struct Config {
    pub(super) rules: Arc<Rules>,
    pub(super) start: Option<Puzzle>,
    pub(super) goal: Option<Drawing>,
    /// Whether that goal was given in place of the config's own, so that it holds for every layout.
    pub(super) is_goal_set: bool,
}

impl Config {
    /// Reads a config with `puzzle = "blocks"`. An error points at the cell at fault.
    pub fn from_toml(text: &str) -> Result<Self, InputError> {
        let Keys { title, matching, movement, doors, exit, start, floor, goal, .. } =
            config::parse_for("blocks", text)?;
        for (symbol, owner) in &doors {
            if !is_name(symbol) || doors.values().any(|piece| piece.get_ref() == symbol) {
                return Err(InputError::new(format!(
                    "`{}` cannot stand for a door",
                    excerpt(symbol)
                ))
                .at_offset(text, owner.span().start)
                .with_help(r#"write the door's symbol, then its piece: doors = { "-" = "X" }"#));
            }
        }
        let doors = doors.into_iter().map(|(symbol, owner)| (symbol, owner.into_inner())).collect();
        let (rules, source) =
            (Arc::new(Rules { matching, movement, doors, exit }), Arc::from(text));
        let read = |key, value: Option<_>| {
            value.map(|value| drawing(&source, key, &value, &rules)).transpose()
        };
        let (start, floor, goal) =
            (read("start", start)?, read("floor", floor)?, read("goal", goal)?);
        let puzzle = |start| {
            let puzzle = layout(&start, floor.as_ref(), &rules)?;
            let goal = goal
                .as_ref()
                .map_or_else(|| implied_goal(&puzzle, &start), |goal| goal_of(&puzzle, goal))?;
            Ok::<_, InputError>(Puzzle { title, goal, ..puzzle })
        };
        Ok(Self { start: start.map(puzzle).transpose()?, rules, goal, is_goal_set: false })
    }

    /// Its own puzzle, if it has a start.
    pub fn start(&self) -> Option<&Puzzle> {
        self.start.as_ref()
    }
}

impl Puzzle {
    /// Reads a [`Config`] that has a start.
    pub fn from_toml(text: &str) -> Result<Self, InputError> {
        let missing = || {
            InputError::new("the key `start` is missing")
                .with_help("draw the layout under that key")
        };
        Config::from_toml(text)?.start.ok_or_else(missing)
    }
}

fn drawing(
    config: &Arc<str>,
    key: &'static str,
    value: &Spanned<String>,
    rules: &Rules,
) -> Result<Drawing, InputError> {
    let (span, text) = (value.span(), value.get_ref().as_str());
    // Where escapes make the string differ from its source, its start must do.
    let start = config[span.clone()].find(text);
    let locate = |cell: &str| {
        span.start + start.map_or(0, |start| start + cell.as_ptr().addr() - text.as_ptr().addr())
    };
    let rows: Vec<_> = text.lines().map(str::trim).filter(|row| !row.is_empty()).collect();
    let rows = match rows[..] {
        // `to_toml` ends every row with a line break, and there `/` can name a piece.
        [line] if line.contains('/') && !text.contains('\n') => split_rows(line).unwrap_or(rows),
        [line] if rules.exit.is_some() => card(line).unwrap_or(rows),
        _ => rows,
    };
    Drawing::read(
        Source { text: config.clone(), offset: span.start, key: Some(key) },
        &cells_of(&rows),
        locate,
        rules,
    )
}

/// The parts between slashes, if they are rows of one length. Otherwise `/` names a piece.
fn split_rows(line: &str) -> Option<Vec<&str>> {
    let rows: Vec<_> = line.split('/').map(str::trim).collect();
    let cells = cells_of(&rows);
    cells.iter().all(|row| row.len() == cells[0].len() && !row.is_empty()).then_some(rows)
}

/// The rows of a Rush Hour card that is written as one word.
pub(crate) fn card(word: &str) -> Option<Vec<&str>> {
    const SIDE: usize = 6;
    let is_card = word.len() == SIDE * SIDE
        && word.bytes().all(|byte| byte.is_ascii_graphic() && !b"/,;|".contains(&byte));
    is_card.then(|| (0..SIDE).map(|row| &word[row * SIDE..][..SIDE]).collect())
}
