//! Configs in TOML.

use std::collections::BTreeMap;
use std::sync::Arc;

use puzzle_toolkit_core::{InputError, Setting, config, limits};
use serde::Deserialize;
use serde::de::IgnoredAny;
use toml::Spanned;

use super::Result;
use super::drawing::{Drawing, is_name};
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
    car: Option<String>,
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
    pub(super) goal: Option<Drawing<'static>>,
    /// Whether that goal was given in place of the config's own, so that it holds for every layout.
    pub(super) is_goal_set: bool,
    /// The car that was named in place of the config's own.
    pub(super) set_car: Option<String>,
}

impl Config {
    /// Reads a config with `puzzle = "blocks"`. An error points at the cell at fault.
    pub fn from_toml(text: &str) -> Result<Self> {
        Self::from_toml_with_car(text, None)
    }

    /// The same, with `car` as the one that must leave by the exit. The config's own start is left
    /// without a goal if it has no such car.
    pub fn from_toml_with_car(text: &str, car: Option<&str>) -> Result<Self> {
        Self::parse(text, car.map(str::to_owned)).map_err(|error| error.located_in(text))
    }

    fn parse(text: &str, set_car: Option<String>) -> Result<Self> {
        if text.len() > limits::CONFIG_BYTES {
            return Err(InputError::new("a config is larger than the limit of 0.5 MiB"));
        }
        let Keys { title, matching, movement, doors, exit, car, start, floor, goal, .. } =
            config::parse_for("blocks", text)?;
        let (car, goal) = (set_car.clone().or(car), goal.filter(|_| set_car.is_none()));
        if car.is_some() && exit.is_none() {
            let advice = "for Rush Hour, give " + Setting::new("config").to("rush-hour");
            return Err(InputError::new("a car is named, but there is no exit").with_advice(advice));
        }
        for (symbol, owner) in &doors {
            if !is_name(symbol) || doors.values().any(|piece| piece.get_ref() == symbol) {
                let error = InputError::about(symbol, "cannot be used as a door symbol");
                let help = r#"write the door's symbol, then its piece: doors = { "-" = "X" }"#;
                return Err(error.at(&text[owner.span()]).with_help(help));
            }
        }
        let doors = doors.into_iter().map(|(symbol, owner)| (symbol, owner.into_inner())).collect();
        let rules = Arc::new(Rules { matching, movement, doors, exit, car });
        let read = |key, value: Spanned<String>| {
            drawing(&text[value.span()], key, value.get_ref(), &rules)
        };
        let keys = [("start", start), ("floor", floor), ("goal", goal)];
        let [start, floor, goal] = keys.map(|(key, it)| it.map(|it| read(key, it)).transpose());
        let (start, floor, goal) = (start?, floor?, goal?);
        let puzzle = |start| {
            let puzzle = layout(&start, floor.as_ref(), &rules)?;
            let goal = match &goal {
                Some(goal) => goal_of(&puzzle, goal)?,
                None if set_car.is_some() => implied_goal(&puzzle, &start).unwrap_or_default(),
                None => implied_goal(&puzzle, &start)?,
            };
            Ok::<_, InputError>(Puzzle { title, goal, ..puzzle })
        };
        let (start, goal) = (start.map(puzzle).transpose()?, goal.map(|goal| goal.moved_to("")));
        Ok(Self { start, rules, goal, is_goal_set: false, set_car })
    }

    /// Its own puzzle, if it has a start.
    pub fn start(&self) -> Option<&Puzzle> {
        self.start.as_ref()
    }

    pub(super) fn into_start(self) -> Result<Puzzle> {
        let missing = InputError::new("the key `start` is missing");
        let start = self.start.ok_or(missing.with_help("draw the layout under that key"))?;
        let car = self.set_car.filter(|_| !start.has_goal());
        let Some(car) = car else { return Ok(start) };
        let names: Vec<_> = start.pieces.iter().map(|piece| &*piece.name).collect();
        let help = format!("the cars are {}", names.join(" "));
        Err(InputError::about(&car, "is not a car that can reach the exit").with_help(help))
    }

    /// The layout in `rows`, read as a config's `start` is: with no title, and nothing in doubt.
    pub fn exact_layout(&self, rows: &str) -> Result<Puzzle> {
        let start = drawing(rows, "start", rows, &self.rules)?;
        let puzzle = layout(&start, None, &self.rules)?;
        let goal = self.goal.as_ref().map(|goal| goal_of(&puzzle, goal));
        Ok(Puzzle { goal: goal.unwrap_or_else(|| implied_goal(&puzzle, &start))?, ..puzzle })
    }
}

impl Puzzle {
    /// Reads a [`Config`] that has a start.
    pub fn from_toml(text: &str) -> Result<Self> {
        Config::from_toml(text)?.into_start()
    }
}

/// The drawing in the string `value`, which is written as `source`.
fn drawing<'a>(
    source: &'a str,
    key: &'static str,
    value: &str,
    rules: &Rules,
) -> Result<Drawing<'a>> {
    let (key, empty) = (Some(key), rules.exit.map(|_| "o"));
    if let Some(at) = source.find(value) {
        return Drawing::read(
            (source, key),
            &rows(&source[at..][..value.len()], rules),
            empty,
            rules,
        );
    }
    // Where escapes make the string differ from its source, errors point at its start.
    let drawing = Drawing::read((value, key), &rows(value, rules), empty, rules);
    Ok(drawing.map_err(|error| error.at(source))?.moved_to(source))
}

fn rows<'a>(text: &'a str, rules: &Rules) -> Vec<Vec<&'a str>> {
    let rows: Vec<_> = text.lines().map(str::trim).filter(|row| !row.is_empty()).collect();
    cells_of(&match rows[..] {
        // `to_toml` ends every row with a line break, and there `/` can name a piece.
        [line] if line.contains('/') && !text.contains('\n') => split_rows(line).unwrap_or(rows),
        [line] if rules.exit.is_some() => card(line).unwrap_or(rows),
        _ => rows,
    })
}

/// The cells of each row: words if any row has a space, and else characters.
fn cells_of<'a>(rows: &[&'a str]) -> Vec<Vec<&'a str>> {
    let in_words = rows.iter().any(|row| row.contains(char::is_whitespace));
    let split = move |word: &'a str| word.split_inclusive(move |_| !in_words);
    rows.iter().map(|row| row.split_whitespace().flat_map(split).collect()).collect()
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
